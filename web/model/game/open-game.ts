// One open game: its save, the engine's view of it, and the draft of the turn being made.
// The save is the truth. The engine can be lost at any time, and is then given the save again.

import type { GameRecord, Move, Opened, View } from "../../generated/messages.ts";
import type { Device } from "../device.ts";
import { Refusal, type ReplyOf, type RunOptions } from "../engine.ts";
import { sameJson } from "../json.ts";
import { traitsOf } from "../modes/all-modes.ts";
import type { Traits } from "../modes/traits.ts";
import { seatHelp, showsPoints } from "../people/help.ts";
import { FIRST_HELP, type Help } from "../people/people.ts";
import { type Sitter, sittersOf, withLooks } from "../people/sitters.ts";
import type { Draft, GameSave } from "../storage/save-format.ts";
import { isReadable, isSheet, moment, NO_DRAFT, saveOf } from "../storage/save-format.ts";
import type { Tags } from "../storage/tags.ts";
import { confirmSave } from "../storage/verify.ts";
import { cachedView, cacheView } from "../storage/view-cache.ts";
import { isCancellation, Task } from "../task.ts";
import { type HelpTags, wasAssisted, withHelp, withJunior } from "./assistance.ts";
import { type Details, type GameOp, runAt } from "./calls.ts";
import { fitting, preview } from "./draft.ts";
import { viewingSeat } from "./viewer.ts";

type StepOp = "play" | "undo" | "assist" | "mark_junior";
/** What a step does to the tags of the save that it starts from. */
type Marking = (save: GameSave) => HelpTags;

export type Failure =
  { kind: "missing" | "damaged" | "newer" } | { kind: "refused" | "fault"; error: unknown };

/**
 * `opening`: there is no view yet. `stepping`: a step of ours is with the engine. `following`: a
 * friend's is, and the view before it stays on show.
 */
export type Status = "opening" | "ready" | "stepping" | "following" | Failure;

/** `caught-up`: another tab had played on. `rescued`: the save's spare copy had to be used. */
export type GameNews = "caught-up" | "rescued" | "stepped";

/** All that an open game reaches of the page. */
export interface GameHost {
  /** The game has a new view, or has lost it. `before` is null unless the one led to the other. */
  moved(before: View | null): void;
  tell(news: GameNews): void;
  /** Anything at all that a screen could show has changed. */
  changed(): void;
  /** `quiet` if the player has been told in another way, or has no need to be. */
  failed(error: unknown, options: { quiet: boolean }): void;
  afterPaint(action: () => void): void;
  /** Null if the page is in view. A hidden tab's storage can lag, so it makes no step. */
  untilInView(): Promise<unknown> | null;
}

/** All in a save that its view depends on. Tags can change without a step. */
function basisOf(id: string, save: GameSave): string {
  const { here, standIns, looks, live } = traitsOf(id, save);
  const names = live && save.summary?.seats.map(({ name }) => name);
  return JSON.stringify([moment(save), here, standIns, looks, live, names]);
}

export class OpenGame {
  readonly id: string;
  view: View | null = null;
  record: GameRecord | null = null;
  draft = NO_DRAFT;
  /** The latest change to `view` was made on another device. */
  arrived = false;
  readonly #device: Device;
  readonly #host: GameHost;
  #status: Status = "opening";
  #save: GameSave | null = null;
  #basis = "";
  /** The engine's seats behind `view`, and the looks that they were given. */
  #seats: { bare: View["seats"]; looks: unknown } | null = null;
  readonly #waiters: (() => void)[] = [];
  /** Taking another save cancels whatever was asked about the one before. */
  readonly #current = new Task();
  readonly #preparing = new Task();

  /** It shows nothing until it is first reconciled. */
  constructor(id: string, device: Device, host: GameHost) {
    this.id = id;
    this.#device = device;
    this.#host = host;
  }

  get status(): Status {
    return this.#status;
  }

  get failure(): Failure | null {
    return typeof this.#status === "object" ? this.#status : null;
  }

  get busy(): boolean {
    return this.#status === "stepping" || this.#status === "following";
  }

  /** Resolves once the game is ready or has failed. */
  async settled(): Promise<void> {
    while (this.busy || this.#status === "opening") {
      await new Promise<void>((resolve) => this.#waiters.push(resolve));
    }
  }

  get save(): GameSave | null {
    return this.#save;
  }

  /** What the game's mode makes of it. */
  get traits(): Traits {
    return traitsOf(this.id, this.#save ?? { kind: "open", summary: null, tags: {} });
  }

  get sitters(): Sitter[] {
    return this.#save ? sittersOf(this.#device.people, this.id, this.#save) : [];
  }

  helpOf(seat: number): Help {
    return this.#save ? seatHelp(this.#device.people, this.id, this.#save, seat) : FIRST_HELP;
  }

  get counting(): boolean {
    return showsPoints(this.helpOf(viewingSeat(this.view)));
  }

  /** Whether scores so far are shown too, and not only what a move gains. */
  get totalling(): boolean {
    return this.counting && !this.traits.suspense;
  }

  /** Whether the seat to move is out of the records for its help already. */
  get helped(): boolean {
    return !!this.#save && wasAssisted(this.#save, this.view?.seat ?? 0);
  }

  /** Takes over whatever is stored, if that differs from what is shown, and says whether it did. */
  reconcile(): boolean {
    const ours = this.#save;
    const stored = this.#device.gameStore.load(this.id);
    if (!isReadable(stored)) {
      // Ours may be the only good copy, and the next tap stores it again.
      if (this.failure || (ours && stored.kind !== "newer")) return false;
      this.#fail(stored);
    } else if (isSheet(stored)) {
      if (this.failure) return false;
      this.#fail({ kind: "refused", error: new Refusal("a-sheet", {}) });
    } else if (ours && basisOf(this.id, stored) === this.#basis) {
      this.#save = { ...ours, tags: stored.tags };
      this.#followLooks();
      return false;
    } else {
      const { live } = this.traits;
      this.#take(stored, !!live && this.view !== null);
      if (ours && !live) this.#host.tell("caught-up");
    }
    return true;
  }

  setDraft(draft: Draft): void {
    if (this.busy || this.reconcile()) return;
    this.draft = draft;
    this.#keep({});
    this.#prepare();
  }

  retag(changes: Tags): void {
    if (!this.reconcile()) this.#keep(changes);
  }

  play(move: Move): Promise<void> {
    return this.#step("play", { move });
  }

  /** The step that `undo` would take back is a junior's. */
  get undoIsFree(): boolean {
    return !!this.view?.undo && this.helpOf(this.view.undo.seat) === "junior";
  }

  undo(): Promise<void> {
    // Everyone has seen the draw that is taken back. A junior neither pays nor makes others pay.
    const seats = this.undoIsFree ? [] : [...(this.view?.seats.keys() ?? [])];
    const paying = seats.filter((seat) => this.helpOf(seat) !== "junior");
    return this.#step("undo", {}, (save) => withHelp(save, paying));
  }

  /** Mark the game as assisted for the seat to move. */
  assist(): Promise<void> {
    const seat = this.view?.seat ?? 0;
    return this.#step("assist", {}, (save) => withHelp(save, [seat]));
  }

  /** The seat to move is a junior's for the rest of this game, as far as records go. */
  markJunior(): Promise<void> {
    const seat = this.view?.seat ?? 0;
    return this.#step("mark_junior", {}, (save) => withJunior(save, seat));
  }

  /** Run a call about the moment `view`. If the game has moved on, it may end as cancelled. */
  run<K extends GameOp>(
    view: View,
    op: K,
    details: Details<K>,
    options: RunOptions = {},
  ): Promise<ReplyOf<K>> {
    const reopen = () => {
      if (this.view?.revision !== view.revision) AbortSignal.abort().throwIfAborted();
      return this.#open(options.signal);
    };
    return runAt(this.#device.engine, view, op, details, { ...options, reopen });
  }

  async #step<K extends StepOp>(op: K, details: Details<K>, marking?: Marking): Promise<void> {
    const before = this.view;
    const hidden = this.#host.untilInView();
    if (hidden) await hidden;
    if (!before || before.revision !== this.view?.revision || this.busy) return;
    const steps = this.record?.steps;
    const outcome = this.reconcile()
      ? "overtaken"
      : await this.#tryStep(before, op, details, marking);
    if (outcome !== "overtaken" || !this.traits.live) return;
    // A friend who only changes their name, or leaves, has not moved the game on.
    await this.settled();
    const unmoved = sameJson(steps, this.record?.steps) && this.view?.mover === before.mover;
    if (unmoved) await this.#step(op, details, marking);
  }

  async #tryStep<K extends StepOp>(
    before: View,
    op: K,
    details: Details<K>,
    marking?: Marking,
  ): Promise<"ended" | "overtaken"> {
    const { signal } = this.#current;
    this.#preparing.cancel();
    this.#become("stepping");
    try {
      const opened: Opened = await this.run(before, op, details, { signal });
      if (signal.aborted || this.reconcile()) return "overtaken";
      // Being marked as helped changes nothing on the table.
      if (op === "play" || op === "undo") this.draft = NO_DRAFT;
      const save = this.#save;
      const tags = { ...save?.tags, ...(save && marking?.(save)) };
      this.#storePlayed(saveOf(opened, { updated: this.#device.now(), tags, draft: this.draft }));
      this.#show(opened, before, false);
      this.#host.tell("stepped");
    } catch (error) {
      if (signal.aborted) return "overtaken";
      if (!isCancellation(error)) this.#host.failed(error, { quiet: false });
    }
    if (!signal.aborted) this.#become("ready");
    return "ended";
  }

  /** While the finger is on its way to Done, the engine works out what Done will show. */
  #prepare(): void {
    const signal = this.#preparing.restart();
    const { view } = this;
    const move = view && preview(view, this.draft).move;
    if (!move) return;
    this.#host.afterPaint(() => {
      // If it fails, Done fails in the same way, and says so.
      this.run(view, "prepare", { move }, { signal }).catch((error) => {
        if (!isCancellation(error)) this.#host.failed(error, { quiet: true });
      });
    });
  }

  /** Save the draft, and these tags. */
  #keep(changes: Tags): void {
    if (!this.#save) return;
    const kept = { ...this.#save, tags: { ...this.#save.tags, ...changes } };
    // A finished game keeps the date on which it ended.
    if (kept.kind === "finished") this.#store(kept);
    else this.#storePlayed({ ...kept, draft: this.draft, updated: this.#device.now() });
  }

  #storePlayed(save: GameSave): void {
    this.#store(this.#device.gameStore.inFront(this.id, save));
  }

  #store(save: GameSave): void {
    this.#hold(save);
    this.#device.gameStore.store(this.id, save);
    this.#host.changed();
  }

  #hold(save: GameSave): void {
    this.#save = save;
    this.#basis = basisOf(this.id, save);
  }

  /** A live game moves on all the time, so it is `followed`: its view stays until the next is ready. */
  #take(save: GameSave, followed: boolean): void {
    const signal = this.#current.restart();
    const { gameStore } = this.#device;
    this.#hold(save);
    if (gameStore.find(this.id)?.rescued) this.#host.tell("rescued");
    if (followed) {
      this.#become("following");
    } else {
      const cached = save.kind === "open" && cachedView(gameStore, save.revision, this.traits.here);
      const draft = save.kind === "open" ? save.draft : NO_DRAFT;
      this.view = cached ? this.#withLooks(cached) : null;
      this.draft = this.view ? fitting(this.view, draft) : draft;
      this.#become(this.view ? "ready" : "opening");
      this.#host.moved(null);
    }
    this.#replay(save, signal).catch((error) => signal.aborted || this.#giveUp(save, error));
  }

  /** Has the engine confirm the save. A cached view was only a head start. */
  async #replay(save: GameSave, signal: AbortSignal): Promise<void> {
    const { gameStore } = this.#device;
    const opened = await this.#open(signal);
    // A step from the cached view may have overtaken it.
    if (signal.aborted || !this.#save || moment(this.#save) !== moment(save)) return;
    confirmSave(gameStore, this.id, save, opened.view);
    if (this.reconcile()) return;

    const before = this.view;
    const followed = this.#status === "following";
    const stale = followed && opened.view.steps !== before?.steps;
    this.draft = fitting(opened.view, stale ? NO_DRAFT : this.draft);
    const fresh = saveOf(opened, { ...this.#save, draft: this.draft });
    const stored = gameStore.find(this.id);
    const outdated = moment(fresh) !== moment(save) || !save.summary || stored?.rescued;
    if (stored && outdated) this.#store(fresh);
    else this.#save = { ...this.#save, summary: fresh.summary };

    // A live game's names and stand-ins may have changed since its view was cached.
    const shown = before?.revision === opened.view.revision && !this.traits.live;
    this.record = opened.record;
    this.#become(this.#status === "stepping" ? "stepping" : "ready");
    if (!shown) this.#show(opened, followed && !before?.over ? before : null, followed);
  }

  #giveUp(save: GameSave, error: unknown): void {
    if (!(error instanceof Refusal)) {
      this.#host.failed(error, { quiet: false });
      this.#fail({ kind: "fault", error });
      return;
    }
    this.#device.gameStore.markUnreadable(this.id, save, error);
    const left = this.#device.gameStore.load(this.id);
    if (isSheet(left)) this.reconcile();
    else if (isReadable(left)) this.#take(left, false);
    else this.#fail(left.kind === "damaged" ? { kind: "refused", error } : left);
  }

  #fail(failure: Failure): void {
    this.#current.cancel();
    this.#save = null;
    this.view = null;
    this.#become(failure);
    this.#host.moved(null);
  }

  #become(status: Status): void {
    this.#status = status;
    for (const wake of this.#waiters.splice(0)) wake();
    this.#host.changed();
  }

  #show({ record, view }: Opened, before: View | null, arrived: boolean): void {
    const shown = this.#withLooks(view);
    this.record = record;
    this.view = shown;
    this.arrived = arrived;
    this.#host.afterPaint(() => {
      if (this.view === shown && !view.over) cacheView(this.#device.gameStore, view);
    });
    this.#host.moved(before);
  }

  #withLooks(view: View): View {
    this.#seats = { bare: view.seats, looks: this.#looks };
    return { ...view, seats: withLooks(view.seats, this.sitters, this.traits.looks) };
  }

  get #looks(): unknown {
    return this.sitters.map(({ seat, person }) => [seat, person.id, person.name, person.portrait]);
  }

  /** A seat can be given to someone else, or its person renamed, without a step. */
  #followLooks(): void {
    if (!this.view || !this.#seats || sameJson(this.#seats.looks, this.#looks)) return;
    this.view = this.#withLooks({ ...this.view, seats: this.#seats.bare });
    this.#host.moved(null);
  }

  #open(signal?: AbortSignal): Promise<Opened> {
    const { engine } = this.#device;
    const save = this.#save;
    const { here, standIns } = this.traits;
    return save?.kind === "finished"
      ? engine.run("unpack", { packed: save.packed, here }, { signal })
      : engine.run("open", { record: save?.record, here, stand_ins: standIns }, { signal });
  }
}
