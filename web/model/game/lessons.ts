// What the guide says, the one thing that it rings, and what it keeps off the screen. Each lesson
// waits for the moment that it applies to.

import { catalog } from "../../generated/catalog.ts";
import type { Animal, Cell, View } from "../../generated/messages.ts";
import type { Draft } from "../storage/save-format.ts";
import { preview } from "./draft.ts";
import { sameCell } from "./hexes.ts";
import { gainOf, makesPattern, onKeystone, type Proposal, proposals } from "./proposals.ts";

/** What is to be tapped next. */
export type Target =
  | { at: "market" | "token" | "done" | "new-tile" }
  | { at: "pair" | "tile" | "disc"; slot: number }
  | { at: "hex"; cell: Cell };

export interface Lesson {
  /** As stored in the `guide` tag once it has been seen. */
  name: string;
  key: PhraseKey;
  animal?: Animal;
  n?: number;
  /** The move that shows it. Only a lesson that opens a turn has one. */
  proposal?: Proposal;
}

/** The parts of the play screen that wait for a lesson. An animal stands for its card. */
export type Part =
  | Animal
  | "undo"
  | "seats"
  | "bag"
  | "corridors"
  | "rotate"
  | "majorities"
  | "score"
  | "tokens"
  | "help";

export interface Moment {
  view: View;
  draft: Draft;
  /** In earlier turns. */
  seen: string[];
  /** The player is shown gains, and tiles land in their best rotation. */
  counting: boolean;
  /** It is the guide's own game, which starts with a bare screen. */
  gradual: boolean;
  /** The guide may propose moves. Where a score is compared with others', that would be a hint. */
  leading: boolean;
}

export interface Guidance {
  /** What the turn began with. */
  opener: Lesson | null;
  lesson: Lesson | null;
  target: Target | null;
}

/** Among the lessons seen, it says that the guide was switched on in the middle of the game. */
export const MIDWAY = "midway";
/** In its own game the guide chooses the first moves, for what they show and not for their worth. */
export const LED_TURNS = 4;
/** If chance has not shown a lesson by this turn, it is told. */
const TOLD_FROM = 8;

type Due = Lesson | false | undefined;

const lesson = (name: string, key: PhraseKey): Lesson => ({ name, key });

const cardLesson = (animal: Animal, key: PhraseKey): Lesson => ({ name: animal, key, animal });

function led(name: string, key: PhraseKey, proposal: Proposal | undefined): Lesson {
  return { name, key, proposal, animal: proposal?.animal };
}

function firstDue(lessons: Due[], seen: string[]): Lesson | null {
  return lessons.find((due) => due && !seen.includes(due.name)) || null;
}

function welcome({ seen }: Moment, pairs: Proposal[]): Lesson {
  const bear = pairs.find(({ animal, home }) => animal === "bear" && !home.tiles);
  if (bear) return led("pair", "guide.pair.led", bear);
  return lesson("pair", seen.includes(MIDWAY) ? "guide.pair.midway" : "guide.pair");
}

/** A token is worth a point, so the guide spends one only where that pays. */
function worthMixing({ view, leading }: Moment, pairs: Proposal[]): Proposal | undefined {
  const [best] = leading && view.offer?.mixed ? proposals(view, true) : [];
  return best && pairs.every((pair) => gainOf(best) > gainOf(pair)) ? best : undefined;
}

/** The lessons that open a turn, in order of urgency. */
function openers(moment: Moment, pairs: Proposal[]): Due[] {
  const { view, seen, gradual, counting } = moment;
  const { round, offer, seats, log } = view;
  const earns = ({ tile, home }: Proposal) => onKeystone(view, tile, home);
  // A token would be one idea too many, but a new animal is welcome to bring its card.
  const rank = (pair: Proposal) => 2 * Number(earns(pair)) + Number(seen.includes(pair.animal));
  const ranked = pairs.toSorted((a, b) => rank(a) - rank(b));
  const pattern = ranked.find(
    ({ home, animal }) => seen.includes(animal) && makesPattern(home, animal),
  );
  const growing = ranked.find(({ fit }) => fit.gain > 0);
  const crowning = ranked.find(({ fit }) => (fit.bonus ?? 0) > 0);
  const earning = ranked.find(earns);
  const mix = worthMixing(moment, pairs);
  const solo = seats.length === 1;
  const bonus = solo ? "guide.bonus.solo" : "guide.bonus";
  const late = round >= TOLD_FROM;
  return [
    gradual && round === view.length - 1 && lesson("end", "guide.last"),
    log.at(-1)?.kind === "overpopulation" && lesson("crowding", "guide.crowding"),
    !!offer?.redraw.length && lesson("crowding", "guide.crowding.choice"),
    pattern && led("pattern", "guide.pattern", pattern),
    led("corridor", "guide.corridor", growing),
    !view.house.includes("no-majorities") && led("bonus", bonus, crowning),
    counting && !solo && lesson("score", "guide.score"),
    !!offer?.mixed && led("token", mix ? "guide.token.led" : "guide.token", mix),
    (!!earning || !moment.leading || late) && led("keystone", "guide.keystone", earning),
    solo && lesson("slide", "guide.slide"),
    ...(gradual ? catalog.animals : []).map((animal) => ({
      ...cardLesson(animal, "guide.animal"),
      proposal: pairs.find((pair) => pair.animal === animal),
    })),
    late && lesson("token", "guide.token"),
    late && lesson("crowding", "guide.crowding.later"),
    late && lesson("end", "guide.last"),
  ];
}

function openerOf(moment: Moment): Lesson | null {
  const { view, seen, leading } = moment;
  const pairs = leading ? proposals(view, false) : [];
  if (!seen.includes("done") && !seen.includes("pair")) return welcome(moment, pairs);
  return firstDue(openers(moment, pairs), seen);
}

/** The next tap of the proposed move, for as long as the draft keeps to it. */
function nextTap({ tile, disc, cell, home }: Proposal, draft: Draft): Target | null {
  if (draft.mode === "replace") return null;
  if (draft.tile !== tile || draft.disc !== disc) {
    if (draft.mode === "mixed") {
      if (draft.cell || tile === disc) return null;
      return draft.tile === tile ? { at: "disc", slot: disc } : { at: "tile", slot: tile };
    }
    if (draft.tile !== null) return null;
    return tile === disc ? { at: "pair", slot: tile } : { at: "token" };
  }
  if (!draft.cell) return { at: "hex", cell };
  if (draft.home) return { at: "done" };
  if (!home.tiles) return { at: "hex", cell: home.cell };
  return sameCell(cell, draft.cell) ? { at: "new-tile" } : null;
}

/** The words for a ringed tap, where there is nothing new to say. */
function following({ name, proposal }: Lesson, draft: Draft, { at }: Target): Lesson {
  const step = (key: PhraseKey) => ({ name, key, animal: proposal?.animal });
  if (at === "tile" || at === "disc") return step("guide.follow.mix");
  if (at === "done") return step("help.ready");
  if (at === "new-tile") return step("guide.follow.new");
  return step(draft.cell ? "guide.follow.home" : "guide.follow.cell");
}

/** The first turn, in which each tap is a lesson. */
function firstSteps({ view, draft, gradual, seen }: Moment, ringed: boolean): Lesson | null {
  const { animal, hex, homes } = preview(view, draft);
  if (!animal || draft.tile === null) return null;
  if (draft.home && hex) return lesson("done", gradual ? "guide.done.led" : "guide.done");
  if (ringed)
    return hex ? cardLesson(animal, "guide.home.led") : lesson("cell", "guide.follow.cell");
  if (hex) return homes.length > 0 ? lesson("home", "guide.home") : null;
  if (!gradual || seen.includes(animal)) return lesson("cell", "prompt.place");
  return cardLesson(animal, "guide.animal.first");
}

/** The lessons about a later turn that is under way, in order of urgency. */
function steps({ view, draft, seen, counting }: Moment, ringed: boolean): Due[] {
  const { animal, hex, homes, home, rotations } = preview(view, draft);
  if (!animal || draft.tile === null) return [];
  // Whoever has settled the disc first needs the prompt, which says that the tile is still to lay.
  if (!hex) return [!draft.home && cardLesson(animal, "guide.animal")];
  if (homes.length === 0) return [{ name: "bag", key: "prompt.no-home", animal }];
  // Beside the buttons there is room only for the gist of a card.
  if (!draft.home) return [!ringed && cardLesson(animal, "guide.animal.gist")];
  const tied = { name: "tied", key: "guide.tied", n: home?.cards[animal] } as const;
  return [
    !!home && onKeystone(view, draft.tile, home) && lesson("keystone", "guide.earned"),
    !!home && makesPattern(home, animal) && tied,
    seen.includes("corridor") &&
      rotations > 1 &&
      lesson("rotate", counting ? "guide.rotate" : "guide.rotate.bare"),
  ];
}

export function guidanceAt(moment: Moment): Guidance {
  const { draft, seen } = moment;
  const opener = openerOf(moment);
  const target = opener?.proposal ? nextTap(opener.proposal, draft) : null;
  if (draft.mode === "pair" && draft.tile === null) {
    const anyPair = opener?.name === "pair" ? ({ at: "market" } as const) : null;
    return { opener, lesson: opener, target: target ?? anyPair };
  }
  const ringed = target !== null;
  const step = seen.includes("done")
    ? firstDue(steps(moment, ringed), seen)
    : firstSteps(moment, ringed);
  if (step?.name === "done") return { opener, lesson: step, target: { at: "done" } };
  return { opener, lesson: step ?? (opener && target && following(opener, draft, target)), target };
}

/** The lessons that a player who is shown this has met. */
export function namesIn({ opener, lesson }: Guidance): string[] {
  return [opener, lesson].flatMap((met) => met?.name ?? []);
}

/** What is still off the screen. `told` are the lessons of this turn so far. */
export function untaught(moment: Moment, told: string[]): Part[] {
  const { view, draft, seen, gradual, counting } = moment;
  if (!gradual) return [];
  const known = new Set([...seen, ...told]);
  if (known.has("end")) return [];
  const own = view.seats[view.own[0] ?? 0];
  const { animal, homes } = preview(view, draft);
  const met = (kind: Animal) => known.has(kind) || own?.hexes.some(({ disc }) => disc === kind);
  // On the first turn the card waits for the sentence that speaks of it.
  const inHand = view.turns > 0 || draft.cell ? animal : null;
  const shown: [Part, unknown][] = [
    ...catalog.animals.map((kind): [Part, unknown] => [kind, met(kind) || kind === inHand]),
    ["undo", view.turns > 0 || draft.tile !== null],
    ["seats", view.turns > 0],
    ["bag", view.turns > 0 || (draft.cell && homes.length === 0) || known.has("home")],
    ["corridors", known.has("corridor")],
    ["rotate", known.has("rotate") || (!counting && known.has("corridor"))],
    ["majorities", known.has("bonus")],
    ["score", known.has("score") || (!counting && known.has("bonus"))],
    ["tokens", own?.tokens || known.has("keystone") || known.has("token")],
    ["help", false],
  ];
  return shown.flatMap(([part, visible]) => (visible ? [] : part));
}
