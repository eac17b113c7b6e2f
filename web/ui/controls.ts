// The controls and page furniture that all screens share.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { t } from "../text/index.ts";
import { type IconName, icon } from "./icons.ts";
import { goBack } from "./navigation.ts";

export interface Action {
  label: string;
  /** Goes into `data-act`. */
  act: string;
  press: () => void;
  icon?: IconName;
  disabled?: boolean;
}

export function button(action: Action, kind = ""): TemplateResult {
  return html`<button type="button" class="button ${kind}" data-act=${action.act} ?disabled=${action.disabled} @click=${() => action.press()}>
    ${action.icon ? icon(action.icon) : nothing}<span>${action.label}</span>
  </button>`;
}

export function iconButton(action: Action & { icon: IconName }, kind = ""): TemplateResult {
  return html`<button type="button" class="button square ${kind}" data-act=${action.act} aria-label=${action.label} title=${action.label} ?disabled=${action.disabled} @click=${() => action.press()}>
    ${icon(action.icon)}
  </button>`;
}

/** A wide button with a line of explanation. */
export function menuItem(action: Action, detail = ""): TemplateResult {
  return html`<button type="button" class="item" data-act=${action.act} ?disabled=${action.disabled} @click=${() => action.press()}>
    ${action.icon ? icon(action.icon) : nothing}
    <span><b>${action.label}</b>${detail ? html`<small>${detail}</small>` : nothing}</span>
  </button>`;
}

export function toggle(
  name: string,
  label: string,
  detail: string,
  on: boolean,
  set: (on: boolean) => void,
): TemplateResult {
  return html`<label class="toggle">
    <span><b>${label}</b>${detail ? html`<small>${detail}</small>` : nothing}</span>
    <input type="checkbox" role="switch" name=${name} .checked=${live(on)} @change=${() => set(!on)} />
  </label>`;
}

/** Radio buttons in a row. */
export function segments<T extends string>(
  name: string,
  label: string,
  options: (readonly [value: T, label: string | TemplateResult])[],
  chosen: string,
  choose: (value: T) => void,
): TemplateResult {
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${options.map(
      ([value, text]) => html`<label>
        <input type="radio" class="covering" name=${name} value=${value} .checked=${live(value === chosen)} @change=${() => choose(value)} />
        <span>${text}</span>
      </label>`,
    )}
  </div>`;
}

export function panel(title: string, body: unknown): TemplateResult {
  return html`<section class="panel"><h2>${title}</h2>${body}</section>`;
}

/** A scrolling screen with a title, a way back, and perhaps a bar of actions at its foot. */
export function page(title: string, body: TemplateResult, foot?: TemplateResult): TemplateResult {
  return html`<div class="page">
    <header>
      ${iconButton({ act: "back", icon: "back", label: t("back"), press: goBack }, "bare")}
      <h1 tabindex="-1">${title}</h1>
    </header>
    <div class="scroll" tabindex="0" role="region" aria-label=${title}><div class="column">${body}</div></div>
    ${foot ? html`<footer>${foot}</footer>` : nothing}
  </div>`;
}

export function dropdown<T extends string>(
  name: string,
  label: string,
  options: (readonly [value: T, label: string | TemplateResult])[],
  chosen: string,
  choose: (value: T) => void,
): TemplateResult {
  const changed = (event: Event) => choose((event.target as HTMLSelectElement).value as T);
  return html`<select name=${name} aria-label=${label} @change=${changed}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** A fold at the foot of the screen would open out of sight, as if the tap had done nothing. */
export function revealOpenedFolds(): void {
  addEventListener("click", ({ target }) => {
    const fold = target instanceof Element && target.closest("summary")?.closest("details");
    if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });
}
