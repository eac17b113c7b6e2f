// An answer from the engine that a screen waits for.
import { html, type TemplateResult } from "lit-html";
import { insisting } from "../engine/insisting.ts";
import { t } from "../text/index.ts";
import { errorText } from "../text/words.ts";
import { engineProgress } from "./progress.ts";
import { redraw } from "./redraw.ts";

export class Asking<T> {
  answer: T | undefined;
  #failure: { error: unknown } | undefined;

  constructor(question: () => Promise<T>) {
    insisting(question)
      .then((answer) => {
        this.answer = answer;
      })
      .catch((error) => {
        this.#failure = { error };
      })
      .finally(redraw);
  }

  /** The answer as `show` puts it, or why there is none. */
  view(show: (answer: T) => TemplateResult): TemplateResult {
    if (this.answer !== undefined) return show(this.answer);
    if (this.#failure) return html`<p role="alert">${errorText(this.#failure.error)}</p>`;
    return html`<div class="awaited" role="status"><span class="unseen">${t("wait")}</span>${engineProgress()}</div>`;
  }
}
