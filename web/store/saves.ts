// Saved games, one entry each, so that damage to one cannot touch another.
import * as v from "valibot";
import type { Opened, View } from "../generated/messages.ts";
import {
  type Draft,
  FinishedSave,
  OpenSave,
  type Save,
  summarise,
  type Tags,
  VERSION,
} from "./format.ts";
import {
  CACHE_KEY,
  keysAfter,
  read,
  readText,
  remove,
  write,
  writeCache,
  writeText,
} from "./storage.ts";

export type Shelf = "game" | "done";
export type Trouble = "damaged" | "newer";

export interface Entry<S = Save> {
  id: string;
  shelf: Shelf;
  /** An entry that cannot be read is reported, and left as it is. */
  save: S | Trouble;
}

function parse<S>(schema: v.GenericSchema<unknown, S>, data: unknown): S | Trouble {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)) return "newer";
  const parsed = v.safeParse(schema, data);
  return parsed.success ? parsed.output : "damaged";
}

function entry<S>(shelf: Shelf, schema: v.GenericSchema<unknown, S>, id: string): Entry<S> {
  return { id, shelf, save: parse(schema, read(`${shelf}.${id}`)) };
}

function latestFirst<S extends Save>(entries: Entry<S>[]): Entry<S>[] {
  const time = ({ save }: Entry<S>) => (typeof save === "string" ? -1 : save.updated);
  return entries.sort((a, b) => time(b) - time(a));
}

export function rawText({ shelf, id }: Pick<Entry, "shelf" | "id">): string | null {
  return readText(`${shelf}.${id}`);
}

export function openGames(): Entry<OpenSave>[] {
  const ids = keysAfter("game.").filter((id) => findGame(id)?.shelf === "game");
  return latestFirst(ids.map((id) => entry("game", OpenSave, id)));
}

export function finishedGames(): Entry<FinishedSave>[] {
  return latestFirst(keysAfter("done.").map((id) => entry("done", FinishedSave, id)));
}

export function findGame(id: string): Entry | null {
  const stored = (shelf: Shelf) => rawText({ shelf, id }) !== null;
  const finished = stored("done") ? entry("done", FinishedSave, id) : null;
  if (finished && typeof finished.save !== "string") return finished;
  return stored("game") ? entry("game", OpenSave, id) : finished;
}

export function storeGame(id: string, save: Save): void {
  if ("record" in save) write(`game.${id}`, save);
  // The last good save of the open game stays until its successor is safely on the disk.
  else if (write(`done.${id}`, save)) remove(`game.${id}`);
}

export function saveOf({ record, view, packed }: Opened, draft: Draft, tags: Tags): Save {
  const common = { version: VERSION, updated: Date.now(), summary: summarise(view), tags } as const;
  if (packed) return { ...common, packed };
  return { ...common, record: { ...record }, revision: view.revision, draft };
}

/** Delete a game, and give back the way to undo that. */
export function deleteGame({ shelf, id }: Pick<Entry, "shelf" | "id">): () => void {
  const text = rawText({ shelf, id });
  remove(`${shelf}.${id}`);
  if (shelf === "done") remove(`game.${id}`);
  return () => {
    if (text !== null && rawText({ shelf, id }) === null) writeText(`${shelf}.${id}`, text);
  };
}

// The bundle's address holds a hash of its content, so no other build ever trusts this cache.
const BUILD = import.meta.url;

/** Keep the latest view, so that the next start can show the board before the engine is up. */
export function cacheView(view: View): void {
  const text = JSON.stringify(view);
  writeCache({ build: BUILD, check: checksum(text), text });
}

export function cachedView(revision: string): View | null {
  const cache = read(CACHE_KEY);
  const Cache = v.object({ build: v.literal(BUILD), check: v.number(), text: v.string() });
  if (!v.is(Cache, cache) || checksum(cache.text) !== cache.check) return null;
  const view: View = JSON.parse(cache.text);
  return view.revision === revision ? view : null;
}

function checksum(text: string): number {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) | 0;
  return sum;
}
