// The controls that show a person, or change their name or face.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Person, PORTRAITS, type Portrait } from "../../model/people/people.ts";
import { LONGEST_NAME } from "../../model/typed.ts";
import { t } from "../../text/index.ts";
import { personName } from "../../text/people.ts";
import { type Action, button } from "../controls.ts";
import { personFace } from "../faces.ts";
import { type IconName, icon } from "../icons.ts";
import { go } from "../navigation.ts";

/** One of a row of people, of whom one is chosen. */
export function personChip(
  person: Person,
  act: string,
  chosenId: string,
  choose: (id: string) => void,
): TemplateResult {
  return html`<button type="button" data-act=${act} data-subject=${person.id} aria-pressed=${person.id === chosenId} @click=${() => choose(person.id)}>
    ${personFace(person.portrait)}<span>${personName(person)}</span>
  </button>`;
}

export function personItem(
  person: Person,
  act: string,
  detail: string,
  press: () => void,
): TemplateResult {
  return html`<button type="button" class="item person" data-act=${act} data-subject=${person.id} @click=${press}>
    ${personFace(person.portrait)}<span><b>${personName(person)}</b>${detail ? html`<small>${detail}</small>` : nothing}</span>
  </button>`;
}

/** A row that is not a button, with one that acts on it. */
export function personRow(person: Person, detail: string, action: Action): TemplateResult {
  return html`<div class="item person" data-subject=${person.id}>
    ${personFace(person.portrait)}<span><b>${personName(person)}</b>${detail ? html`<small>${detail}</small>` : nothing}</span>${button(action)}
  </div>`;
}

export function portraitChoice(
  chosen: Portrait,
  choose: (portrait: Portrait) => void,
  taken: Portrait[] = [],
): TemplateResult {
  return html`<div class="portraits" role="radiogroup" aria-label=${t("people.face")}>
    ${PORTRAITS.map(
      (portrait) => html`<label>
        <input type="radio" class="covering" name="portrait" value=${portrait} aria-label=${t(`portrait.${portrait}`)} ?disabled=${portrait !== chosen && taken.includes(portrait)} .checked=${live(portrait === chosen)} @change=${() => choose(portrait)} />
        ${personFace(portrait)}
      </label>`,
    )}
  </div>`;
}

/** `live` leaves the field alone when it already holds the text, which an IME depends on. */
export function nameField(
  name: string,
  text: string,
  edit: (text: string) => void,
): TemplateResult {
  const typed = (event: Event) => edit((event.target as HTMLInputElement).value);
  return html`<label class="field"><b>${t("people.name")}</b>
    <input type="text" name=${name} placeholder=${t("beat.name.optional")} maxlength=${LONGEST_NAME} autocomplete="off" enterkeyhint="done" .value=${live(text)} @input=${typed} />
  </label>`;
}

export function plainChip(
  act: string,
  label: string,
  glyph: IconName,
  chosen: boolean,
  press: () => void,
): TemplateResult {
  return html`<button type="button" data-act=${act} aria-pressed=${chosen} @click=${press}>
    <span class="portrait" aria-hidden="true">${icon(glyph)}</span><span>${label}</span>
  </button>`;
}

export function peopleAction(): Action {
  return { act: "people", icon: "person", label: t("people.title"), press: () => go("#people") };
}
