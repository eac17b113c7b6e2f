// The stored form of a game. See docs/formats.md before changing anything here.

import * as v from "valibot";
import { catalog } from "../../generated/catalog.ts";
import type { GameRecord, Opened, Replayed, SheetRecord } from "../../generated/messages.ts";
import { parseJson } from "../json.ts";
import {
  onItsDate,
  SHEET_FORMAT,
  SHEET_VERSION,
  StoredDate,
  StoredSheet,
  unscoredSummary,
} from "../pad/record.ts";
import { Tags, withoutSecret } from "./tags.ts";

/** Earlier releases leave version 2 alone. Only short games, head starts and score sheets need it. */
export const VERSION = 2;

/** Every letter that some animal has a card for. */
export const LETTERS = [...new Set(Object.values(catalog.letters).flat())];

const Count = v.pipe(v.number(), v.integer());
const Cell = v.tuple([Count, Count]);
const LATEST_TIME = 8e15;
const Time = v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME)), 0);

const Draft = v.object({
  mode: v.picklist(["pair", "mixed", "replace"]),
  tile: v.nullable(Count),
  disc: v.nullable(Count),
  cell: v.nullable(Cell),
  rotation: Count,
  home: v.nullable(v.union([Cell, v.literal("bag")])),
  /** The discs marked for replacing. */
  slots: v.array(Count),
});
export type Draft = v.InferOutput<typeof Draft>;

export const NO_DRAFT: Draft = {
  mode: "pair",
  tile: null,
  disc: null,
  cell: null,
  rotation: 0,
  home: null,
  slots: [],
};

/** Enough to list a game without the engine. The record or packed game is the truth. */
const Summary = v.object({
  deal: v.optional(Count),
  /** A score sheet has this in place of a deal. It is `stale` until the engine has seen a change. */
  date: v.optional(StoredDate),
  stale: v.optional(v.boolean()),
  faces: v.array(v.picklist([...LETTERS, ...catalog.variants])),
  rules: v.picklist(catalog.rule_sets),
  house: v.array(v.picklist(catalog.house_rules)),
  assisted: v.boolean(),
  /** The seats that have ever been a junior's. */
  juniors: v.optional(v.array(Count)),
  round: Count,
  /** The turns that each seat has, in a short game. */
  length: v.optional(Count),
  /** The seat to move, and the turns completed over all seats. */
  seat: v.optional(Count),
  turns: v.optional(Count),
  /** The challenge of the trail that the game is an attempt at. */
  trail: v.optional(v.object({ id: v.string(), marks: Count })),
  /** The achievements that each seat earned. Without it, the game is measured again. */
  won: v.fallback(v.optional(v.pipe(v.string(), v.regex(/^[\w-]{7,25}$/))), undefined),
  seats: v.pipe(
    v.array(
      v.object({
        player: v.picklist(catalog.players),
        name: v.string(),
        /** With the head start. */
        total: Count,
        head_start: v.optional(Count),
        rank: Count,
        animals: v.array(Count),
      }),
    ),
    v.minLength(1),
  ),
});
export type Summary = v.InferOutput<typeof Summary>;

/** Of a summary or a view. */
export function isShort({ length = catalog.turns }: { length?: number }): boolean {
  return length < catalog.turns;
}

/** The one card that stands in for all five, if there is one. */
export function variantOf({ faces }: Summary): "family" | "intermediate" | undefined {
  const [face] = faces;
  return face === "family" || face === "intermediate" ? face : undefined;
}

/** What a seat has scored by itself, which is what best scores and averages go by. */
export function earned({ total, head_start = 0 }: { total: number; head_start?: number }): number {
  return total - head_start;
}

// Only the game itself is indispensable: damage to any other field costs that field alone.
const common = {
  version: v.picklist([1, VERSION]),
  updated: Time,
  /** Stands for `updated` in lists, if the clock was behind some other game's time. */
  order: v.fallback(v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))), undefined),
  summary: v.fallback(v.nullable(Summary), null),
  tags: v.fallback(Tags, {}),
};

const StoredOpen = v.object({
  ...common,
  record: v.looseObject({ steps: v.array(v.string()) }),
  revision: v.fallback(v.string(), ""),
  draft: v.fallback(Draft, NO_DRAFT),
});
const StoredFinished = v.object({ ...common, packed: v.string() });
const StoredPad = v.object({ ...common, record: StoredSheet });
const HasSheet = v.object({
  record: v.object({ format: v.literal(SHEET_FORMAT), version: v.number() }),
});
const HasPacked = v.object({ packed: v.pipe(v.unknown(), v.check(Boolean)) });
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) });

// `kind` is added when a save is read, and is never stored.
export type RecordSave = { kind: "open" } & v.InferOutput<typeof StoredOpen>;
export type PackedSave = { kind: "finished" } & v.InferOutput<typeof StoredFinished>;
type Pad = Omit<v.InferOutput<typeof StoredPad>, "summary"> & { summary: Summary };
/** A game that was played with the real box. It has figures, and no moves. */
export type SheetSave = ({ kind: "open" } & Pad) | ({ kind: "finished" } & Pad);
export type OpenSave = RecordSave | ({ kind: "open" } & Pad);
export type FinishedSave = PackedSave | ({ kind: "finished" } & Pad);
export type GameSave = RecordSave | PackedSave;
export type Save = OpenSave | FinishedSave;
export type Unreadable = { kind: "damaged" } | { kind: "newer" };
export type Loaded = Save | Unreadable | { kind: "missing" };

export function isReadable(loaded: Loaded): loaded is Save {
  return loaded.kind === "open" || loaded.kind === "finished";
}

export function isSheet(loaded: Loaded): loaded is SheetSave {
  return "record" in loaded && loaded.record.format === SHEET_FORMAT;
}

/** A finished game that can be replayed. */
export function isPacked(loaded: Loaded): loaded is PackedSave {
  return "packed" in loaded;
}

/** Every save starts with one, for which its mark can stand. */
const STARTS = [
  { opening: '{"version":1,"updated":', mark: "~" },
  { opening: '{"version":2,"updated":', mark: "^" },
];

export function shortened(text: string): string {
  const start = STARTS.find(({ opening }) => text.startsWith(opening));
  return start ? start.mark + text.slice(start.opening.length) : text;
}

export function inFull(text: string): string {
  const start = STARTS.find(({ mark }) => text.startsWith(mark));
  return start ? start.opening + text.slice(start.mark.length) : text;
}

export function parseSave(text: string): Save | Unreadable;
export function parseSave(text: string | null): Loaded;
export function parseSave(text: string | null): Loaded {
  if (text === null) return { kind: "missing" };
  // A tab of an earlier release restores a deleted game's text as it finds it.
  const data = parseJson(inFull(text));
  if (v.is(Newer, data)) return { kind: "newer" };
  if (v.is(HasSheet, data)) {
    if (data.record.version > SHEET_VERSION) return { kind: "newer" };
    const { success, output } = v.safeParse(StoredPad, data);
    if (!success) return { kind: "damaged" };
    const { record, summary } = output;
    const fits = summary?.date === record.date && summary.seats.length === record.seats.length;
    return sheetSave(record, fits ? summary : unscoredSummary(record), output);
  }
  if (v.is(HasPacked, data)) {
    const { success, output } = v.safeParse(StoredFinished, data);
    return success ? { kind: "finished", ...output } : { kind: "damaged" };
  }
  const { success, output } = v.safeParse(StoredOpen, data);
  return success ? { kind: "open", ...output } : { kind: "damaged" };
}

export function saveText(save: Save): string {
  return JSON.stringify({ ...save, kind: undefined });
}

/** What the page adds to the engine's account of a game. */
interface Notes {
  updated: number;
  order?: number;
  tags: Tags;
  draft?: Draft;
}

export function sheetSave(record: SheetRecord, summary: Summary, notes: Notes): SheetSave {
  const { updated, order, tags } = notes;
  const pad: Pad = { version: VERSION, updated, order, summary, tags, record };
  return record.over ? { kind: "finished", ...pad } : { kind: "open", ...pad };
}

export function saveOf(game: Opened, notes: Notes): GameSave;
export function saveOf(game: Opened | Replayed, notes: Notes): Save;
export function saveOf(game: Opened | Replayed, notes: Notes): Save {
  const { record, summary, packed } = game;
  if (record?.format === SHEET_FORMAT) return sheetSave(record, summary, onItsDate(record, notes));
  const { updated, order, tags, draft = NO_DRAFT } = notes;
  const version = isShort(summary) || summary.seats.some((seat) => seat.head_start) ? VERSION : 1;
  const common = { version, updated, ...(order && { order }), summary, tags } as const;
  if (packed) return { kind: "finished", ...common, packed };
  const { revision } = "view" in game ? game.view : game;
  return { kind: "open", ...common, record: { ...(record as GameRecord) }, revision, draft };
}

const Exported = v.pick(StoredOpen, ["updated", "order", "tags", "draft"]);

/** What an export says about a game. One that has no time gets `otherwise`. */
export function readNotes(notes: unknown, otherwise: number): Notes {
  const { updated, order, draft, tags } = v.parse(Exported, notes);
  const rest = { draft, tags: withoutSecret(tags) };
  // There must be numbers left for the games that follow.
  return { ...rest, updated: updated || otherwise, order: order && Math.min(order, LATEST_TIME) };
}

/** Games are listed by this, the highest first. */
export function placeOf({ order, updated }: Save): number {
  return order ?? updated;
}

/** Differs between any two moments of a game. */
export function moment(save: Save): string {
  if (isSheet(save)) return JSON.stringify(save.record);
  return save.kind === "finished" ? save.packed : save.revision;
}

/** The game itself, as the engine takes it. */
export function gameOf(save: Save): string | object {
  return isPacked(save) ? save.packed : save.record;
}
