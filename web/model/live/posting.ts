// When a device speaks. A relay counts requests, and a household shares one allowance, so a turn
// is one message and the computers' turns after it are one more.

import { DAY_MS } from "../dates.ts";
import { covers, type Knowledge, rosterCovers } from "./knowledge.ts";
import { nextPerson, peopleInTurn, phaseOf } from "./phase.ts";
import type { Stored } from "./stored.ts";
import { type Claim, heldSeats, isPerson } from "./tag.ts";

/** `now` for what only this device can tell, and `soon` for what another might tell first. */
export type Need = "now" | "soon" | null;

/** A change of name or face is not among these: it comes a letter at a time. */
const PRESSING: (keyof Claim)[] = ["id", "order", "played", "again"];

/** In a quick game no post waits this long for an answer. One that does is parked. */
export const PARK_AFTER_MS = 5 * 60_000;
export const REPEAT_AFTER_MS = DAY_MS;

/** `held` is what the relay is known to have. */
export function needToPost({ save, live }: Stored, known: Knowledge, held: Knowledge | null): Need {
  const own = heldSeats(live);
  // After a restart every device finds the relay empty at once.
  if (!held) return known.head.turns === 0 && own.length > 0 ? "now" : "soon";
  const told = (seat: number) =>
    PRESSING.every((key) => known.roster[seat]?.[key] === held.roster[seat]?.[key]);
  if (!own.every(told)) return "now";
  if (covers(held, known)) return null;
  const movesOnly = held.epoch === known.epoch && rosterCovers(held.roster, known.roster);
  if (!save.summary || !movesOnly) return "soon";

  const { seats, seat = 0 } = save.summary;
  const open = save.kind === "open";
  const people = peopleInTurn(save.summary, live);
  const last = people.at(-1) ?? 0;
  const computersSince = (seat - last - 1 + seats.length) % seats.length;
  const lead = known.head.turns - held.head.turns;
  if (lead > computersSince) return "soon";
  if (open && !people.includes(seat)) return null;
  if (lead > 0) return own.includes(last) ? "now" : "soon";
  // New discs and a hint go with the turn that they belong to.
  const begun = known.head.choices > held.head.choices || known.head.hash === held.head.hash;
  return open && own.includes(seat) && begun ? null : "soon";
}

/** Whether somebody may be waiting for what this device has said, so that it bears repeating. */
export function isAwaited({ save, live }: Stored): boolean {
  const own = heldSeats(live);
  const { summary } = save;
  if (!summary) return false;
  const phase = phaseOf(save, live);
  if (phase !== "over") return phase !== "playing" || !own.includes(nextPerson(summary, live));
  const lastToMove = ((summary.seat ?? 0) || summary.seats.length) - 1;
  const { roster } = live;
  const offered = roster.some((claim) => claim?.again) && !roster.some((claim) => claim?.begun);
  return roster.some((claim, seat) => {
    if (own.includes(seat) || !isPerson(claim) || claim.again) return false;
    return offered || (!claim.done && seat !== lastToMove);
  });
}
