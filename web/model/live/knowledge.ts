// What a device or the relay knows of a live game, and which of two accounts wins. Both orders
// are total, so every device ends with the same, in whatever order it hears the others.

import type { Head } from "../../generated/messages.ts";
import type { Claim, Roster } from "./tag.ts";

export interface Knowledge {
  epoch: number;
  head: Head;
  roster: Roster;
}

function lowerWins(a: string, b: string): number {
  return a < b ? 1 : a > b ? -1 : 0;
}

/** Above zero if `a` wins the seat. The last test only parts two tabs that edited at once. */
function compareClaims(a?: Claim | null, b?: Claim | null): number {
  if (a === b) return 0;
  if (!a || !b) return Number(!!a) - Number(!!b);
  const rest = ({ left, standIn, again, name, face }: Claim) =>
    JSON.stringify([!left, !standIn, !again, name, face]);
  return (
    a.order - b.order ||
    a.played - b.played ||
    lowerWins(a.id, b.id) ||
    a.edits - b.edits ||
    lowerWins(rest(a), rest(b))
  );
}

export function mergedRoster(ours: Roster, theirs: Roster): Roster {
  return ours.map((claim, seat) =>
    compareClaims(theirs[seat], claim) > 0 ? (theirs[seat] ?? null) : claim,
  );
}

export function rosterCovers(ours: Roster, theirs: Roster): boolean {
  return theirs.every((claim, seat) => compareClaims(ours[seat], claim) >= 0);
}

/** Above zero if `a` wins a fork: the newer claim's moves, then the longer game, then the lower hash. */
export function compareGames(a: Knowledge, b: Knowledge): number {
  return (
    a.epoch - b.epoch ||
    a.head.choices - b.head.choices ||
    lowerWins(a.head.hash, b.head.hash) ||
    Number(a.head.assisted) - Number(b.head.assisted)
  );
}

/** Whether `theirs` has nothing to add to `ours`. */
export function covers(ours: Knowledge, theirs: Knowledge): boolean {
  return compareGames(ours, theirs) >= 0 && rosterCovers(ours.roster, theirs.roster);
}

export function combined(a: Knowledge | null, b: Knowledge): Knowledge {
  if (!a) return b;
  const { epoch, head } = compareGames(a, b) >= 0 ? a : b;
  return { epoch, head, roster: mergedRoster(a.roster, b.roster) };
}
