// Gets games out of the browser as files.
import type { GameRecord } from "../generated/messages.ts";
import { download } from "../ui/files.ts";
import { type Entry, openGames, rawText } from "./saves.ts";

function fileName(id: string): string {
  return `mossmori-${id.replace(/[^0-9a-f]/g, "")}.json`;
}

/** The file that `mossmori replay` reads. */
export function exportRecord(id: string, record: GameRecord | object): void {
  download(fileName(id), `${JSON.stringify(record, null, 1)}\n`);
}

/** An entry exactly as it is stored, for a save that cannot be opened. */
export function exportEntry(entry: Pick<Entry, "shelf" | "id">): void {
  download(fileName(entry.id), rawText(entry) ?? "");
}

export function exportLatest(): void {
  const [latest] = openGames();
  if (latest && typeof latest.save !== "string") exportRecord(latest.id, latest.save.record);
}
