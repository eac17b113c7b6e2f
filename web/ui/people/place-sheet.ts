// The one place where a seat is set up: who takes it, their face, their help and their head start.

import { html, nothing, type TemplateResult } from "lit-html";
import { catalog } from "../../generated/catalog.ts";
import type { Player } from "../../generated/messages.ts";
import type { Person } from "../../model/people/people.ts";
import type { PlannedSeat, SettledSeat } from "../../model/people/table-plan.ts";
import { seatedAt, takenFaces } from "../../model/people/table-plan.ts";
import { resultsOf } from "../../model/records/history.ts";
import { nameKey, tidyName } from "../../model/typed.ts";
import { device, people } from "../../platform/device.ts";
import { t } from "../../text/index.ts";
import { personName } from "../../text/people.ts";
import { seatName } from "../../text/seats.ts";
import { signed } from "../../text/words.ts";
import { button, dropdown } from "../controls.ts";
import { personFace } from "../faces.ts";
import { icon } from "../icons.ts";
import { redraw } from "../redraw.ts";
import { closeSheet, closing, openSheet } from "../sheet.ts";
import { nameField, portraitChoice } from "./controls.ts";
import { helpChoice } from "./help.ts";
import { opponentsView, opponentText } from "./opponents.ts";

/** A table that is being laid. The optional parts are those of a game on the screen. */
export interface Seating {
  seats(): PlannedSeat[];
  /** As they will be: see `seatsAsSettled`. */
  shown(): SettledSeat[];
  /** It must redraw. */
  change(seats: PlannedSeat[]): void;
  remove(seat: number): void;
  computers?: boolean;
  /** The game's length, by which the computers' usual scores go. */
  turns?(): number;
  /** Whether the seat has a level of help. */
  isHelped?(seat: number): boolean;
  /** Whether a person in the seat would be a friend who is yet to join. */
  isInvited?(seat: number): boolean;
  /** Whether the seat's person plays on another device, where they choose their own face. */
  isAway?(seat: number): boolean;
  setHeadStart?(seat: number, points: number): void;
}

export function placeName(seating: Seating, index: number): string {
  const seats = seating.shown();
  const friend = seats[index]?.player === "human" && seating.isInvited?.(index);
  return friend ? t("live.friend") : seatName(seats, index);
}

function edit(seating: Seating, index: number, changes: Partial<PlannedSeat>): void {
  seating.change(seating.seats().map((seat, n) => (n === index ? { ...seat, ...changes } : seat)));
}

function castView(seating: Seating, index: number): TemplateResult {
  const seats = seating.seats();
  const sit = (person?: Person) => seating.change(seatedAt(seats, index, person));
  const choice = (person: Person) => {
    const seated = seats.findIndex((seat) => seat.person === person.id);
    const face = seats[seated]?.portrait ?? person.portrait;
    // A name that has been typed for someone is theirs only once the game starts.
    const name = person.name || tidyName(seats[seated]?.name ?? "");
    return html`<button type="button" class=${seated >= 0 ? `seat-${seated}` : "standing"} data-act="sit" data-subject=${person.id} aria-pressed=${seated === index} @click=${() => sit(person)}>
      ${personFace(face)}<b>${personName({ ...person, name, portrait: face })}</b>
    </button>`;
  };
  const guest = !seats[index]?.person;
  return html`<div class="cast" role="group" aria-label=${t("people.title")}>
    ${people.all.map(choice)}
    <button type="button" class="standing" data-act="guest" aria-pressed=${guest} @click=${() => sit()}>
      <span class="portrait" aria-hidden="true">${icon("person")}</span><b>${t("setup.someone")}</b>
    </button>
  </div>`;
}

/** For a seat whose person has no name yet. */
export function placeNameField(seating: Seating, index: number): TemplateResult | typeof nothing {
  const { person, name: typed = "" } = seating.seats()[index] ?? {};
  if (people.present(person)?.name) return nothing;
  const name = seating.shown()[index]?.name ?? "";
  const numbered = tidyName(typed) && nameKey(name) !== nameKey(typed);
  return html`${nameField(`name-${index + 1}`, typed, (name) => edit(seating, index, { name }))}
    ${numbered ? html`<p class="error" role="status">${t("setup.name.taken", { name })}</p>` : nothing}`;
}

function personView(seating: Seating, index: number, seat: SettledSeat): TemplateResult {
  if (seating.isInvited?.(index)) return html`<p class="quiet">${t("live.friend.detail")}</p>`;
  const faces = portraitChoice(
    seat.portrait ?? "frog",
    (portrait) => edit(seating, index, { portrait }),
    takenFaces(people, seating.shown(), index),
  );
  const help = helpChoice(seat.help, (help) => edit(seating, index, { help }));
  return html`${castView(seating, index)}${placeNameField(seating, index)}
    ${seating.isAway?.(index) ? nothing : html`<div class="seat-${index}">${faces}</div>`}
    ${seating.isHelped?.(index) ? help : nothing}`;
}

function computerView(
  seating: Seating,
  index: number,
  level: Exclude<Player, "human">,
): TemplateResult {
  const first = people.present(seating.seats().find(({ person }) => person)?.person);
  return html`${opponentsView(level, seating.turns?.(), (player) => edit(seating, index, { player }))}
    <p class="quiet opponent-detail">${opponentText(level, first ? resultsOf(device, first) : [])}</p>`;
}

export function headStartField(
  label: string,
  points: number,
  set: (points: number) => void,
): TemplateResult {
  const options = Array.from(
    { length: catalog.most_head_start + 1 },
    (_, n) => [String(n), n > 0 ? signed(n) : t("setup.head.none")] as const,
  );
  return html`<div class="field">
    <b>${label}</b>${dropdown("head-start", label, options, String(points), (text) => set(Number(text)))}
  </div>`;
}

function placeBody(seating: Seating, index: number): TemplateResult {
  const seats = seating.shown();
  const seat = seats[index];
  if (!seat) return html``;
  const { player, headStart = 0 } = seat;
  const company = seats.length > 1;
  const press = closing(() => {
    seating.remove(index);
    // The button that opened the sheet may have gone with the seat.
    redraw(() => document.querySelector<HTMLElement>(".places button")?.focus());
  });
  return html`${player === "human" ? personView(seating, index, seat) : computerView(seating, index, player)}
    ${seating.setHeadStart && (company || headStart > 0) ? headStartField(t("setup.head"), headStart, (points) => seating.setHeadStart?.(index, points)) : nothing}
    <div class="buttons">
      ${company ? button({ act: "remove-seat", label: t("setup.remove"), press }) : nothing}
      ${button({ act: "keep-seat", label: t("people.done"), press: closeSheet }, "primary")}
    </div>`;
}

/** Each change holds as it is made, however the sheet is closed. */
export function openPlace(seating: Seating, index: number): void {
  const title = () => t("setup.taken", { n: index + 1 });
  openSheet({ name: "place", title, body: () => placeBody(seating, index) });
}
