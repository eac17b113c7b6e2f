// One person's figures, from the games that count. Scores and ranks are the engine's.

import { catalog } from "../../generated/catalog.ts";
import type { Face, Player } from "../../generated/messages.ts";
import { traitsOf } from "../modes/all-modes.ts";
import type { Words } from "../modes/traits.ts";
import type { Person } from "../people/people.ts";
import { earned, isSheet, isShort, variantOf } from "../storage/save-format.ts";
import type { GameHistory, Result } from "./history.ts";

export interface Outcomes {
  won: number;
  tied: number;
  lost: number;
}

export function counted(results: Result[]): Result[] {
  return results.filter(({ exclusion }) => !exclusion);
}

export function mean(numbers: number[]): number {
  return numbers.reduce((sum, n) => sum + n, 0) / numbers.length;
}

export function atTable({ save }: Result): boolean {
  return isSheet(save);
}

/** What the usual kind of game is like, the weightiest first. */
const USUAL: ((result: Result) => boolean)[] = [
  (result) => !atTable(result),
  ({ summary }) => !isShort(summary),
  ({ summary }) => !variantOf(summary),
  ({ summary }) => variantOf(summary) !== "family",
];

/** Those whose scores compare: of the usual kind, or else of the nearest that somebody has. */
export function ofOneKind(results: Result[]): Result[] {
  return USUAL.reduce((left, usual) => (left.some(usual) ? left.filter(usual) : left), results);
}

/** The earliest of the highest. */
export function best(results: Result[]): Result | undefined {
  return results.toSorted((a, b) => earned(b.score) - earned(a.score))[0];
}

/** Scores compare only at one length, one size of table and with one kind of card. */
export function bests(results: Result[]): { label: Words; result: Result }[] {
  const variant = ({ summary }: Result) => variantOf(summary);
  const sized = (n: number) => (r: Result) => !variant(r) && r.summary.seats.length === n;
  const kinds: [Words, (result: Result) => boolean][] = [
    [{ key: "records.solo" }, sized(1)],
    ...[2, 3, 4].map((n): (typeof kinds)[0] => [{ key: "records.table", values: { n } }, sized(n)]),
    [{ key: "cards.family" }, (result) => variant(result) === "family"],
    [{ key: "cards.intermediate" }, (result) => variant(result) === "intermediate"],
    [{ key: "daily.kind" }, ({ id, save }) => traitsOf(id, save).day !== null],
  ];
  return [false, true].flatMap((short) =>
    kinds.flatMap(([kind, fits]) => {
      const result = best(results.filter((it) => fits(it) && isShort(it.summary) === short));
      const label: Words = short ? { key: "records.short", values: { kind } } : kind;
      return result ? [{ label, result }] : [];
    }),
  );
}

/** The points scored with one animal: on one card, or on any. */
export function animalPoints(results: Result[], animal: number, face?: Face): number[] {
  const onCard = results.filter(({ summary }) => !face || summary.faces[animal] === face);
  return onCard.map(({ score }) => score.animals[animal] ?? 0);
}

/** Each opponent at a table is finished above, level with or below. */
function tally(meetings: [own: number, theirs: number][]): Outcomes {
  const count = (sign: number) =>
    meetings.filter(([own, theirs]) => Math.sign(theirs - own) === sign).length;
  return { won: count(1), tied: count(0), lost: count(-1) };
}

export function played({ won, tied, lost }: Outcomes): number {
  return won + tied + lost;
}

export function tallyAgainst(results: Result[], level: Player): Outcomes {
  return tally(
    results.flatMap(({ summary, score }) =>
      summary.seats
        .filter(({ player }) => player === level)
        .map(({ rank }): [number, number] => [score.rank, rank]),
    ),
  );
}

export function tallies(results: Result[]): (Outcomes & { level: Player })[] {
  const levels = catalog.players.filter((player) => player !== "human");
  return levels.map((level) => ({ level, ...tallyAgainst(results, level) })).filter(played);
}

/** Only games that count for both, so that it reads the same from either side. */
export function headToHead(history: GameHistory, one: Person, other: Person): Outcomes {
  return tally(
    counted(history.of(one)).flatMap(({ id, score }) =>
      counted(history.inGame(id))
        .filter(({ person }) => person.id === other.id && other.id !== one.id)
        .map((theirs): [number, number] => [score.rank, theirs.score.rank]),
    ),
  );
}
