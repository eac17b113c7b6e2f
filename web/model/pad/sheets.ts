// Begins, changes, scores and finishes a sheet. Each change is made to the sheet as it is stored
// now, and is stored at once, so two tabs lose none of each other's taps.

import { catalog } from "../../generated/catalog.ts";
import type { ScoredSheet, SheetRecord } from "../../generated/messages.ts";
import { padFacts } from "../../generated/pad.ts";
import { localDate, readDate } from "../dates.ts";
import type { Device } from "../device.ts";
import { Refusal, type RunOptions } from "../engine.ts";
import { newId } from "../ids.ts";
import { sameJson } from "../json.ts";
import { readableOnly } from "../storage/game-store.ts";
import { isSheet, type SheetSave, saveText, sheetSave } from "../storage/save-format.ts";
import type { Tags } from "../storage/tags.ts";
import {
  type FigureKey,
  onItsDate,
  SHEET_FORMAT,
  SHEET_VERSION,
  type SheetTerms,
  unscoredSummary,
} from "./record.ts";

export interface NewSheet extends SheetTerms {
  seats: { name: string; head_start?: number }[];
}

/** So long after another tab's change to a sheet, its next key may still be on the way here. */
const TYPING_MS = 2000;
/** By tab, the `edited` of the last change that it made. */
const EDITED_HERE = new WeakMap<Device, number>();

/** The engine would refuse a sheet past these, and it would then count as damaged. */
function checkLimits({ date, seats }: SheetRecord): void {
  const { largest_figure, farthest_disc, most_discs } = padFacts;
  const within = (limit: number) => (n: number) => Number.isInteger(n) && Math.abs(n) <= limit;
  if (readDate(date) !== date) throw new Refusal("bad-date", { text: date });
  for (const { figures, discs } of seats) {
    const places = discs.map(([q, r]) => Math.max(Math.abs(q), Math.abs(r)));
    if (
      !Object.values(figures).every(within(largest_figure)) ||
      !places.every(within(farthest_disc))
    ) {
      throw new Refusal("too-large", {});
    }
    for (const animal of catalog.animals) {
      if (discs.filter((disc) => disc[2] === animal).length > most_discs) {
        throw new Refusal("too-many-discs", { animal, limit: most_discs });
      }
    }
  }
}

/** `tags` say whose the seats are, as a game's do. Gives the sheet's id. */
export function createSheet(device: Device, table: NewSheet, tags: Tags): string {
  const { gameStore, now } = device;
  const { faces, house, turns, first } = table;
  const id = newId();
  const edited = Math.floor(now());
  EDITED_HERE.set(device, edited);
  const seats = table.seats.map(({ name, head_start = 0 }) => ({
    name,
    head_start,
    figures: {},
    discs: [],
  }));
  const record: SheetRecord = {
    format: SHEET_FORMAT,
    version: SHEET_VERSION,
    id,
    date: localDate(edited),
    edited,
    over: false,
    faces,
    house,
    turns,
    first,
    seats,
  };
  const save = sheetSave(record, unscoredSummary(record), { updated: edited, tags });
  gameStore.store(id, gameStore.inFront(id, save));
  return id;
}

/** Null once it is deleted, or if it cannot be read. */
export function storedSheet({ gameStore }: Device, id: string): SheetSave | null {
  const save = gameStore.readable(id);
  return save && isSheet(save) ? save : null;
}

/**
 * `change` alters a copy of the record. A finished sheet stays finished and keeps its place in the
 * history, unless its date changes; follow a correction with `scoreSheet`, which renews its totals.
 */
export function editSheet(device: Device, id: string, change: (sheet: SheetRecord) => void): void {
  const { gameStore, now } = device;
  const before = storedSheet(device, id);
  if (!before) return;
  const record = structuredClone(before.record);
  change(record);
  if (sameJson(record, before.record)) return;
  // A correction is later than what it corrects, whatever the clock says.
  record.edited = Math.max(Math.floor(now()), before.record.edited + 1);
  checkLimits(record);
  EDITED_HERE.set(device, record.edited);
  const placed = before.kind === "finished";
  const notes = placed ? before : { updated: now(), tags: before.tags };
  const save = sheetSave(record, unscoredSummary(record, before.summary), onItsDate(record, notes));
  const latest = !placed && save.updated === notes.updated;
  gameStore.store(id, latest ? gameStore.inFront(id, save) : save);
  // The store journals only open games, since no other finished one changes.
  if (placed) gameStore.journal.put(id, saveText(save));
}

/** Null leaves it blank. */
export function setFigure(
  device: Device,
  id: string,
  { seat, key }: { seat: number; key: FigureKey },
  figure: number | null,
): void {
  editSheet(device, id, ({ seats }) => {
    const figures = seats[seat]?.figures ?? {};
    if (figure === null) delete figures[key];
    else figures[key] = figure;
  });
}

/** Storing it from here might then put back the figure that the other tab has just replaced. */
function isTypedElsewhere(device: Device, { edited }: SheetRecord): boolean {
  return EDITED_HERE.get(device) !== edited && Math.abs(device.now() - edited) < TYPING_MS;
}

/** Scores the sheet as it is stored when the answer comes, and renews the totals that lists show. */
export async function scoreSheet(
  device: Device,
  id: string,
  options?: RunOptions,
): Promise<ScoredSheet> {
  const asked = storedSheet(device, id);
  if (!asked) throw new Refusal("unknown-game", {});
  const scored = await device.engine.run("score_sheet", { sheet: asked.record }, options);
  const save = storedSheet(device, id);
  if (!save || !sameJson(save.record, asked.record)) return scoreSheet(device, id, options);
  if (save.summary.stale && !isTypedElsewhere(device, save.record)) {
    device.gameStore.store(id, { ...save, summary: scored.summary });
  }
  return scored;
}

/** The count. The sheet enters the history only once the engine has given its totals. */
export async function finishSheet(
  device: Device,
  id: string,
  options?: RunOptions,
): Promise<ScoredSheet> {
  await scoreSheet(device, id, options);
  editSheet(device, id, (sheet) => {
    sheet.over = true;
  });
  return scoreSheet(device, id, options);
}

/** Renews the totals of sheets whose page was closed in mid-correction. Says whether there was any. */
export async function scoreStaleSheets(device: Device, options?: RunOptions): Promise<boolean> {
  const { gameStore } = device;
  const stale = readableOnly(gameStore.finished()).filter(
    ({ save }) => isSheet(save) && save.summary.stale && !isTypedElsewhere(device, save.record),
  );
  for (const { id, save } of stale) {
    await scoreSheet(device, id, options).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      if (storedSheet(device, id) === save) gameStore.markUnreadable(id, save, error);
    });
  }
  return stale.length > 0;
}
