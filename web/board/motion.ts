// Motion is the difference between two scenes. It is only ever painted, so input never waits.
import type { HexView } from "../generated/messages.ts";
import { centreOf, keyOf, type Point, sameCell } from "./geometry.ts";
import type { Offset, Offsets } from "./painter.ts";
import type { Scene } from "./scene.ts";

export type Piece = "tile" | "disc";

const DURATION = 200;

/** How much of a movement that began at `start` is still to go, from 1 down to 0. */
export function remaining(start: number, now: number): number {
  return Math.max(0, Math.min(1, 1 - (now - start) / DURATION)) ** 3;
}

/** The sixths of a turn that lead from one tile to the other, or null if they differ. */
function spinBetween(from: HexView, to: HexView): number | null {
  if (from.animals.join() !== to.animals.join()) return null;
  const turn = (from.edges + from.edges).indexOf(to.edges);
  return turn < 0 ? null : turn > 3 ? turn - 6 : turn;
}

export class Motion {
  readonly #moving = { tiles: new Map<string, Offset>(), discs: new Map<string, Offset>() };
  #start = 0;

  /** Start the pieces that differ. New ones come from where `origin` says. */
  change(before: Scene, after: Scene, origin: (piece: Piece) => Point | null): void {
    const find = (scene: Scene, hex: HexView) =>
      scene.hexes.find((h) => sameCell(h.cell, hex.cell));
    const lifted = before.hexes.find((hex) => !find(after, hex));
    const emptied = before.hexes.find((hex) => hex.disc && !find(after, hex)?.disc);
    const started: Offsets = { tiles: new Map(), discs: new Map() };
    for (const hex of after.hexes) {
      const old = find(before, hex);
      const from = (point: Point | null, spin = 0): Offset => {
        const { x, y } = centreOf(hex.cell);
        return { x: (point?.x ?? x) - x, y: (point?.y ?? y) - y, spin };
      };
      const source = old ?? lifted;
      const spin = source ? spinBetween(source, hex) : null;
      if (!source || spin === null) started.tiles.set(keyOf(hex.cell), from(origin("tile")));
      else if (spin || !old) started.tiles.set(keyOf(hex.cell), from(centreOf(source.cell), -spin));
      if (hex.disc && hex.disc !== old?.disc) {
        started.discs.set(keyOf(hex.cell), from(emptied ? centreOf(emptied.cell) : origin("disc")));
      }
    }
    if (started.tiles.size + started.discs.size === 0) return;
    Object.assign(this.#moving, started);
    this.#start = performance.now();
  }

  stop(): void {
    this.#start = Number.NEGATIVE_INFINITY;
  }

  /** Where the moving pieces are now, or undefined when all is at rest. */
  offsets(now: number): Offsets | undefined {
    const left = remaining(this.#start, now);
    if (!left) return undefined;
    const scaled = (moving: Map<string, Offset>) =>
      new Map(
        [...moving].map(([key, { x, y, spin }]) => [
          key,
          { x: x * left, y: y * left, spin: spin * left },
        ]),
      );
    return { tiles: scaled(this.#moving.tiles), discs: scaled(this.#moving.discs) };
  }
}
