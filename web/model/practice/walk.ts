// One seat's way through a finished game. Its stops are the start, each choice, and the end.
import type {
  GameReview,
  JudgedChoice,
  Land,
  Replay,
  ReplayStep,
} from "../../generated/messages.ts";

export function isFault({ grade }: Pick<JudgedChoice, "grade">): boolean {
  return grade === "slip" || grade === "mistake";
}

export class Walk {
  readonly replay: Replay;
  readonly seat: number;
  /** A turn with a redraw has several. */
  readonly steps: ReplayStep[];

  constructor(replay: Replay, seat: number) {
    this.replay = replay;
    this.seat = seat;
    this.steps = replay.steps.filter((step) => step.seat === seat);
  }

  /** The last stop. The first is 0. */
  get end(): number {
    return this.steps.length + 1;
  }

  stepAt(stop: number): ReplayStep | undefined {
    return this.steps[stop - 1];
  }

  /** Every seat's steps up to that stop. */
  #past(stop: number): ReplayStep[] {
    const last = stop >= this.end ? Number.POSITIVE_INFINITY : (this.stepAt(stop)?.index ?? -1);
    return this.replay.steps.filter(({ index }) => index <= last);
  }

  landAt(stop: number, seat = this.seat): Land {
    const latest = this.#past(stop).findLast((step) => step.seat === seat);
    return latest?.land ?? { hexes: this.replay.starters[seat] ?? [], ties: [], sights: [] };
  }

  totalsAt(stop: number): number[] {
    return this.#past(stop).at(-1)?.totals ?? this.replay.totals;
  }

  /** The first choice of a turn. A turn that the game does not have is its start. */
  stopOfTurn(turn: number): number {
    return this.steps.findIndex((step) => step.turn === turn) + 1;
  }

  stopOfIndex(index: number): number {
    return this.steps.findIndex((step) => step.index === index) + 1;
  }

  /** The stop that stands for `stop` of another seat's walk. */
  stopLike(other: Walk, stop: number): number {
    return stop >= other.end ? this.end : this.stopOfTurn(other.stepAt(stop)?.turn ?? 0);
  }

  /** The next slip or mistake after `stop` and after the `led` turns, or else the end. */
  nextFault({ turns }: GameReview, stop: number, led: number): number {
    const from = Math.max(stop, this.stopOfTurn(led + 1) - 1);
    const found = turns.findIndex((choice, n) => n >= from && isFault(choice));
    return found < 0 ? this.end : found + 1;
  }
}
