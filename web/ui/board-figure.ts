// A finished board under its player's name and score, as on the results, a replay and a comparison.
import { html, type TemplateResult } from "lit-html";
import { picture } from "../board/picture.ts";
import type { Scene } from "../board/scene.ts";
import { t } from "../text/index.ts";
import { icon } from "./icons.ts";
import { redraw } from "./redraw.ts";

interface Enlargement {
  large: boolean;
  toggle: () => void;
}

/** Which of several boards, if any, the player has tapped to see larger. */
export class Enlarging {
  #seat: number | null = null;

  of(seat: number): Enlargement {
    const toggle = () => {
      this.#seat = this.#seat === seat ? null : seat;
      redraw();
    };
    return { large: this.#seat === seat, toggle };
  }
}

interface Figure {
  name: string;
  scene: Scene;
  score: TemplateResult;
  mark?: TemplateResult;
  lit: boolean;
  crowned?: boolean;
  enlarging?: Enlargement | null;
  below?: TemplateResult | false | null;
}

export function boardFigure(figure: Figure): TemplateResult {
  const { name, scene, score, mark, lit, crowned, enlarging, below } = figure;
  const shown = picture(scene, t("play.board", { name }));
  return html`<figure class="final ${lit ? "won" : ""} ${enlarging?.large ? "enlarged" : ""}">
    <figcaption>
      ${mark}<span class="name">${name}</span>${crowned ? icon("crown") : null}
      <span class="figures">${score}</span>
    </figcaption>
    ${enlarging ? html`<button data-act="enlarge" aria-pressed=${enlarging.large} @click=${enlarging.toggle}>${shown}</button>` : shown}
    ${below || null}
  </figure>`;
}
