// What the analysis board is showing, and what each of its controls does.

import type {
  GameReview,
  JudgedChoice,
  Replay,
  ReplayStep,
  View,
} from "../../generated/messages.ts";
import { LED_TURNS } from "../../model/game/lessons.ts";
import { isGuidedGame } from "../../model/modes/all-modes.ts";
import { isFault, Walk } from "../../model/practice/walk.ts";
import { remembered } from "../../platform/screen-memory.ts";
import { Verdict } from "../../table/verdict/verdict.ts";
import { t } from "../../text/index.ts";
import { logText } from "../../text/log.ts";
import { habitName } from "../../text/reasons.ts";
import { sentences } from "../../text/words.ts";
import { announce } from "../../ui/announce.ts";
import { screenSignal } from "../../ui/navigation.ts";
import { redraw } from "../../ui/redraw.ts";
import { Findings } from "./findings.ts";

const AUTOPLAY_MS = 1100;

export class Analysis {
  /** Of the game's end, with its people as they are called today. */
  readonly view: View;
  walk: Walk;
  findings: Findings;
  stop: number;
  /** The figures behind the lesson are on show. */
  explaining = false;
  readonly #packed: string;
  /** The faults whose answer has been shown, by their place in the game. */
  readonly #answered: Set<number>;
  #verdict: Verdict | null = null;
  #timer = 0;

  /** It opens at `turn`, or without one on its lesson, unless it is being returned to. */
  constructor(packed: string, replay: Replay, view: View, seat: number, turn: number | null) {
    this.#packed = packed;
    this.view = view;
    this.walk = new Walk(replay, seat);
    this.findings = new Findings(packed, seat);
    const opening = turn === null ? this.walk.end : this.walk.stopOfTurn(turn);
    this.stop = remembered("stop", () => this.stop) ?? opening;
    this.#answered = new Set(remembered("answered", () => [...this.#answered]));
    screenSignal().addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get review(): GameReview | undefined {
    return this.findings.full.value?.review;
  }

  get step(): ReplayStep | undefined {
    return this.walk.stepAt(this.stop);
  }

  get choice(): JudgedChoice | undefined {
    return this.review?.turns[this.stop - 1];
  }

  /** The answer to a slip or a mistake is kept back until it is asked for. */
  get verdict(): Verdict | null {
    const { choice } = this;
    if (!choice) return null;
    if (this.#verdict?.judgement !== choice) {
      const revealed = !isFault(choice) || this.#answered.has(choice.index);
      this.#verdict = new Verdict(choice, "verdict.played", revealed);
      const before = this.review?.turns.slice(0, this.stop - 1) ?? [];
      if (isFault(choice)) this.#verdict.earlier = before.filter(isFault);
    }
    return this.#verdict;
  }

  get playing(): boolean {
    return this.#timer !== 0;
  }

  get title(): string {
    const { step, stop } = this;
    if (step) return t("review.turn", { n: step.turn });
    return t(stop === 0 ? "review.beginning" : "review.end");
  }

  /** What happened at this stop. */
  get story(): string {
    return sentences(this.step?.log.map((event) => logText(this.view, event)) ?? []);
  }

  /** The whole stop, for a screen reader. */
  get speech(): string {
    const lesson = this.stop === this.walk.end && this.review?.lesson;
    const more = lesson
      ? habitName(lesson.habit)
      : sentences([this.story, this.verdict?.speech ?? ""]);
    return t("review.speech", { title: this.title, more });
  }

  /** For the slider, which speaks for itself. */
  seek(stop: number, playing = false): void {
    clearTimeout(this.#timer);
    this.stop = Math.max(0, Math.min(this.walk.end, stop));
    const more = playing && this.stop < this.walk.end;
    this.#timer = more ? setTimeout(() => this.seek(this.stop + 1, true), AUTOPLAY_MS) : 0;
    redraw();
  }

  goTo(stop: number): void {
    this.seek(stop);
    announce(this.speech);
  }

  /** The stop of the next slip or mistake, or else the end. From the end it is the first. */
  get nextFault(): number | undefined {
    const { review, walk, stop } = this;
    const led = isGuidedGame(this.view) ? LED_TURNS : 0;
    return review && walk.nextFault(review, stop === walk.end ? 0 : stop, led);
  }

  toNextFault(): void {
    if (this.nextFault) this.goTo(this.nextFault);
  }

  toggleFigures(): void {
    this.explaining = !this.explaining;
    redraw();
  }

  togglePlaying(): void {
    if (this.playing) this.seek(this.stop);
    else this.seek(this.stop < this.walk.end ? this.stop + 1 : 0, true);
  }

  reveal(): void {
    const { verdict, choice } = this;
    if (!verdict || !choice) return;
    this.seek(this.stop);
    this.#answered.add(choice.index);
    verdict.reveal();
    announce(verdict.speech);
  }

  turnTo(seat: number): void {
    const before = this.walk;
    this.findings.full.cancel();
    this.findings = new Findings(this.#packed, seat);
    this.walk = new Walk(before.replay, seat);
    this.seek(this.walk.stopLike(before, this.stop));
  }
}
