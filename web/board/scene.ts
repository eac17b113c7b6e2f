// What the painter is handed. It knows nothing of turns, rules or scores.
import type { Animal, Cell, GroupView, HexView } from "../generated/messages.ts";

export interface Badge {
  cell: Cell;
  text: string;
  tone: "gain" | "loss" | "plain";
}

/** Hexes picked out to explain a score. */
export interface Mark {
  cells: Cell[];
  others: Cell[];
  /** The position that `cells` stand round. */
  centre?: Cell | null;
  counts: boolean;
  text: string;
}

export interface Scene {
  hexes: HexView[];
  /** Free positions; they light up while a tile is in hand. */
  spots?: { cell: Cell; lit: boolean; text: string }[];
  homes?: { cell: Cell; animal: Animal }[];
  /** The tile that is being placed. */
  drafted?: Cell | null;
  /** The tile and the disc of the seat's last move. */
  last?: { tile: Cell; disc: Cell | null } | null;
  badges?: Badge[];
  /** With marks, all other hexes fade. */
  marks?: Mark[] | null;
  /** A lone piece has no thickness. */
  flat?: boolean;
  /** A card's diagram is tiny, so it has blank tiles and large discs. */
  diagram?: boolean;
}

/** The pixels by which outlines and numbers can reach past the hexes. */
export function overhang({ marks }: Scene): number {
  return marks ? 6 : 0;
}

export function groupMarks(groups: GroupView[]): Mark[] {
  return groups
    .filter((group) => group.cells.length > 0)
    .map(({ cells, others, centre, counts, points, running }) => ({
      cells,
      others,
      centre,
      counts,
      // A tally's groups show what each adds, which is not a number in the card's table.
      text: running === null ? String(points) : `+${points}`,
    }));
}

export function corridorMarks(cells: Cell[]): Mark[] {
  return [{ cells, others: [], counts: true, text: String(cells.length) }];
}
