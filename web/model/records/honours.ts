// Each seat's one honour: a step in its person's own record, or else what the engine saw on its board.

import { catalog } from "../../generated/catalog.ts";
import type { Honour, Player } from "../../generated/messages.ts";
import type { Words } from "../modes/traits.ts";
import { earned, isShort, variantOf } from "../storage/save-format.ts";
import type { GameHistory, Result } from "./history.ts";
import { atTable } from "./records.ts";

export interface Award {
  words: Words;
  /** It is about the person's past, and not only this game. */
  record: boolean;
}

const BOARD = {
  corridor: { own: "honour.corridor", leading: "honour.corridor.most" },
  animal: { own: "honour.animal", leading: "honour.animal.most" },
} as const;

const BEST = {
  best: { holds: "honour.best", outdone: "honour.best.then" },
  "best-short": { holds: "honour.best-short", outdone: "honour.best-short.then" },
  "best-table": { holds: "honour.best-table", outdone: "honour.best-table.then" },
  "best-alone": { holds: "honour.best-alone", outdone: "honour.best-alone.then" },
  "best-against": { holds: "honour.best-against", outdone: "honour.best-against.then" },
} as const;

function boardWords({ measure, of, reached, leads }: Honour): Words {
  const kind = measure === "card" ? "animal" : "corridor";
  const subject = { key: `${kind === "animal" ? "many" : "a"}.${of}` } as Words;
  return { key: BOARD[kind][leads ? "leading" : "own"], values: { n: reached, of: subject } };
}

const faces = (level: Player) => (result: Result) =>
  result.summary.seats.some(({ player }) => player === level);

const beats =
  (level: Player) =>
  ({ summary, score }: Result) =>
    summary.seats.some(({ player, rank }) => player === level && rank > score.rank);

/**
 * The most notable first. Only a game that counts sets a record, but it must outdo every earlier
 * one, assisted or not, or the words would be untrue.
 */
function records(result: Result, all: Result[]): Words[] {
  if (result.exclusion) return [];
  const at = all.lastIndexOf(result);
  const before = all.slice(0, at);
  const since = all.slice(at + 1);
  const { rank } = result.score;
  const total = earned(result.score);
  const best = (kind: keyof typeof BEST, fits: (r: Result) => boolean) => {
    const like = (other: Result) =>
      isShort(other.summary) === (kind === "best-short") &&
      atTable(other) === (kind === "best-table") &&
      // As in the records, a score with a simpler card is none for the usual cards to beat.
      (!!variantOf(result.summary) || !variantOf(other.summary)) &&
      fits(other);
    if (!like(result) || !before.some(like)) return null;
    if (before.some((earlier) => earned(earlier.score) >= total && like(earlier))) return null;
    const outdone = since.some((later) => like(later) && earned(later.score) > total);
    return BEST[kind][outdone ? "outdone" : "holds"];
  };
  const levels = catalog.levels.toReversed();
  const against = (level: Player) => ({ name: { key: `player.${level}` } as Words });
  const firstWin = (level: Player) =>
    rank === 1 && beats(level)(result) && !before.some(beats(level));
  return [
    ...levels.map((level) => ({
      key: firstWin(level) ? ("honour.first-win" as const) : null,
      values: against(level),
    })),
    { key: best("best", () => true) },
    { key: best("best-short", () => true) },
    { key: best("best-table", () => true) },
    ...levels.map((level) => ({ key: best("best-against", faces(level)), values: against(level) })),
    { key: best("best-alone", ({ summary }) => summary.seats.length === 1) },
  ].flatMap(({ key, ...rest }) => (key ? { key, ...rest } : []));
}

/** By seat, for the game `id` with the engine's `honours`. Higher places choose first. */
export function awards(history: GameHistory, id: string, honours: Honour[]): Award[] {
  const given = honours.map((honour) => ({ words: boardWords(honour), record: false }));
  for (const result of history.inGame(id).toSorted((a, b) => a.score.rank - b.score.rank)) {
    const free = ({ key }: Words) => !given.some(({ words }) => words.key === key);
    const words = records(result, history.of(result.person)).find(free);
    if (words) given[result.seat] = { words, record: true };
  }
  return given;
}
