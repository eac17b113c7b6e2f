// Whose game a hint or a step taken back has spoilt. The engine knows only that someone's is.
import type { Save } from "../storage/save-format.ts";
import type { Tags } from "../storage/tags.ts";

type Game = Pick<Save, "summary" | "tags">;
export type HelpTags = Pick<Tags, "helped" | "assistedJuniors">;

/** Without the tag, an assisted game is so for every seat. */
export function wasHelped(game: Game, seat: number): boolean {
  if (wasJunior(game, seat)) return true;
  return !!game.summary?.assisted && (game.tags.helped?.includes(seat) ?? true);
}

/** Whether the seat has been a junior's at any time in this game. If so, it `wasHelped` too. */
export function wasJunior({ summary }: Pick<Game, "summary">, seat: number): boolean {
  return !!summary?.juniors?.includes(seat);
}

/** Whether it has had help other than a junior's, which keeps it out of its person's records. */
export function wasAssisted(game: Game, seat: number): boolean {
  return wasJunior(game, seat)
    ? !!game.tags.assistedJuniors?.includes(seat)
    : wasHelped(game, seat);
}

/** The tags once `seats` have had a hint, or seen a step taken back. */
export function withHelp(game: Game, seats: number[]): HelpTags {
  const all = [...(game.summary?.seats.keys() ?? seats)];
  const assisted = all.filter((seat) => seats.includes(seat) || wasAssisted(game, seat));
  const juniors = assisted.filter((seat) => wasJunior(game, seat));
  return {
    helped: all.filter((seat) => seats.includes(seat) || wasHelped(game, seat)),
    ...(juniors.length > 0 && { assistedJuniors: juniors }),
  };
}

/** The tags once `seat` is a junior's. That does not make up for any help that it had before. */
export function withJunior(game: Game, seat: number): HelpTags {
  const { helped } = withHelp(game, [seat]);
  if (!wasAssisted(game, seat)) return { helped };
  return { helped, assistedJuniors: [...(game.tags.assistedJuniors ?? []), seat] };
}
