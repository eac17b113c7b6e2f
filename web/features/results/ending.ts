// What every ending shows: the lands under the sky, the count, and then the places and honours.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Mark } from "../../board/scene.ts";
import { catalog } from "../../generated/catalog.ts";
import type { Habitat } from "../../generated/messages.ts";
import type { SeatTally, Tally } from "../../model/game/tally.ts";
import { peopleAt } from "../../model/people/seats.ts";
import type { Award } from "../../model/records/honours.ts";
import { remembered } from "../../platform/screen-memory.ts";
import { t } from "../../text/index.ts";
import { wordsText } from "../../text/mode-words.ts";
import { isYou, seatName, verdict } from "../../text/seats.ts";
import { announce } from "../../ui/announce.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { seatFace } from "../../ui/faces.ts";
import { habitatIcon } from "../../ui/icons.ts";
import { goHome } from "../../ui/navigation.ts";
import { redraw } from "../../ui/redraw.ts";
import { corridorCell } from "../../ui/scoring/score-cells.ts";
import { cue } from "../../ui/sound/feedback.ts";
import { valleyPicture } from "../../ui/valley.ts";
import {
  type Category,
  categoryMarks,
  categoryName,
  categoryRule,
  isHabitat,
  isTopic,
  longest,
} from "./categories.ts";
import { Count } from "./count.ts";
import { NewPictures } from "./new-pictures.ts";
import { openScoreSheet, openWorking } from "./score-sheet.ts";
import { PLACES, standingsView } from "./standings.ts";

/** In characters. A longer one is set smaller, to leave the standings their room. */
const LONG_TITLE = 18;

/** What differs between a game on the screen and a score sheet. Only `land` shows during the count. */
export interface EndingParts {
  /** By seat. */
  awards: Award[];
  /** A seat's picture, with the `marks` of the `category` that is being counted or explained. */
  land: (seat: number, marks: Mark[] | null, category: Category | null) => unknown;
  /** For the foot of the score sheet. */
  facts: string;
  legend: string;
  /** In place of who has won. */
  title?: string;
  underTitle: () => unknown;
  overStandings?: () => unknown;
  underStandings: () => unknown;
  actions: () => unknown;
}

export class Ending {
  tally: Tally;
  readonly #count: Count;
  /** The seat whose land is on show, where there is room for only one. */
  #shown: number;
  #chosen: Category | null = null;
  readonly #staged: boolean;
  readonly #pictures = new NewPictures();

  /** Only what has just ended is `staged`. `seat` is shown first. */
  constructor(tally: Tally, staged: boolean, seat: number) {
    this.tally = tally;
    this.#staged = staged;
    this.#count = new Count(tally.seats, () => this.#counted());
    // Only a seat that was chosen is remembered, since a corrected sheet may have another winner.
    this.#shown = remembered("seat", () => (this.#shown === seat ? null : this.#shown)) ?? seat;
    this.#chosen = remembered("figure", () => this.#chosen) ?? null;
    if (staged) this.#count.start();
  }

  get shown(): number {
    return this.#shown;
  }

  /** `id` is the save's. Call it whenever the games or their people may have changed. */
  refresh(id: string): void {
    this.#pictures.refresh(id);
  }

  leave(): void {
    this.#count.stop();
  }

  key({ key }: KeyboardEvent): void {
    if (key === "Escape") this.#count.skip();
  }

  get #category(): Category | null {
    return this.#count.running ? this.#count.category : this.#chosen;
  }

  get #seat(): SeatTally {
    return this.tally.seats[this.#shown] as SeatTally;
  }

  #counted(): void {
    const { running } = this.#count;
    if (!running) announce(verdict(this.tally.seats));
    if (!running) announce(this.#pictures.words);
    cue(running ? "disc" : "end");
    redraw(() => !running && document.querySelector("h1")?.focus());
  }

  /** A second tap on a figure puts its explanation away. */
  #choose(seat: number, figure: Category | null): void {
    this.#count.skip();
    const current = figure === "land" ? isHabitat(this.#chosen) : figure === this.#chosen;
    const again = current && seat === this.#shown;
    this.#shown = seat;
    this.#chosen = again ? null : figure === "land" ? longest(this.#seat) : figure;
    redraw(() => figure && document.querySelector(".vista")?.scrollIntoView({ block: "nearest" }));
  }

  #habitat(habitat: Habitat): TemplateResult {
    return html`<button data-act="habitat" data-subject=${habitat} aria-pressed=${habitat === this.#chosen} @click=${() => this.#choose(this.#shown, habitat)}>
      ${habitatIcon(habitat)}<span class="unseen">${t(`habitat.${habitat}`)}</span><b>${corridorCell(this.#seat.corridors[habitat])}</b>
    </button>`;
  }

  #caption(): TemplateResult | typeof nothing {
    const tally = this.tally;
    const category = this.#category;
    const { running } = this.#count;
    if (!category) return running ? html`<div class="caption unsaid"></div>` : nothing;
    const press = () => isTopic(category) && openWorking(tally, this.#seat, category);
    return html`<div class="caption">
      <div><h2>${categoryName(tally, category)}</h2> <p>${categoryRule(tally, category)}</p></div>
      ${!running && isTopic(category) ? iconButton({ act: "working", icon: "info", label: t("results.working"), press }, "bare") : nothing}
      ${!running && isHabitat(category) ? html`<div class="parts">${catalog.habitats.map((habitat) => this.#habitat(habitat))}</div>` : nothing}
    </div>`;
  }

  #land({ land }: EndingParts, seat: SeatTally, index: number): TemplateResult {
    const { seats } = this.tally;
    return html`<div class=${index === this.#shown ? "shown" : ""}>
      ${land(index, categoryMarks(seat, this.#category), this.#category)}
      ${seats.length > 1 ? seatFace(seats, index) : nothing}
    </div>`;
  }

  /** Where only one land is on show and it did not win, this stands over it in the title's place. */
  #placing(): TemplateResult | typeof nothing {
    const place = PLACES[this.#seat.rank - 1];
    if (this.#count.running || !place || this.#seat.rank === 1) return nothing;
    const name = seatName(this.tally.seats, this.#shown);
    const text = t(isYou(this.tally.seats, this.#shown) ? "results.placed.you" : "results.placed", {
      name,
      place: t(place),
    });
    return html`<p class="placing ${text.length > LONG_TITLE ? "long" : ""}">${text}</p>`;
  }

  #skipping(): TemplateResult {
    const press = () => this.#count.skip();
    // Where "Play again" will be stays empty, so that a tap too many cannot start a game.
    const skip = button({ act: "skip", icon: "skip", label: t("skip"), press });
    return html`${skip}<span class="button bare"></span>`;
  }

  view(parts: EndingParts): TemplateResult {
    const tally = this.tally;
    const count = this.#count;
    const title = count.running ? t("results.counting") : (parts.title ?? verdict(tally.seats));
    const winners = [...tally.seats.keys()].filter((seat) => tally.seats[seat]?.rank === 1);
    const crowned = winners.length === 1 && winners[0] === this.#shown && !count.running;
    const crowning = crowned && !parts.title ? parts.awards[this.#shown] : null;
    const standings = standingsView({
      tally,
      count,
      awards: parts.awards.map((award) => (award === crowning ? null : award)),
      shown: this.#shown,
      category: this.#category,
      choose: (seat, category) => this.#choose(seat, category),
    });
    // Where the title says who has won, the standings come first.
    const early = tally.seats.length === 1 || !!parts.title;
    const pictures = this.#pictures.view(peopleAt(tally.seats).length > 1);
    const sheet = () => {
      count.skip();
      this.#chosen = null;
      openScoreSheet(tally, parts.facts, (category) => this.#choose(this.#shown, category));
    };
    return html`<div class="page results seats-${tally.seats.length} ${count.running ? "counting" : ""} ${this.#staged ? "staged" : ""}">
      ${valleyPicture("count")}
      <header>
        ${iconButton({ act: "leave", icon: "home", label: t("menu.home"), press: goHome }, "bare")}
        <div>
          ${parts.title ? nothing : this.#placing()}
          <h1 tabindex="-1" class=${title.length > LONG_TITLE ? "long" : ""}>${title}</h1>
          ${crowning ? html`<p class="honour" data-honour>${wordsText(crowning.words)}</p>` : nothing}
          ${count.running ? nothing : parts.underTitle()}
        </div>
        ${iconButton({ act: "sheet", icon: "aids", label: t("results.sheet"), press: sheet }, "bare")}
      </header>
      <div class="scroll">
        <div class="vista">
          <div class="lands">${tally.seats.map((seat, index) => this.#land(parts, seat, index))}</div>
          ${this.#caption()}
        </div>
        <div class="reckoning">
          ${tally.tie_break && !count.running ? html`<p class="tie">${t("results.tie-break")}</p>` : nothing}
          ${count.running ? nothing : [parts.overStandings?.(), early ? pictures : nothing]}
          ${standings}
          <p class="quiet tip">${count.running ? "" : parts.legend}</p>
          ${count.running ? nothing : [early ? nothing : pictures, parts.underStandings()]}
        </div>
      </div>
      <footer>${count.running ? this.#skipping() : parts.actions()}</footer>
    </div>`;
  }
}
