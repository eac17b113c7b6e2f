// What moves over the land: pieces that travel, a tile that settles, a pattern that is tied.
import type { HexView } from "../../generated/messages.ts";
import { sameCell } from "../../model/game/hexes.ts";
import { IVORY } from "../art/palette.ts";
import { disc, signs, tie } from "../art/pieces.ts";
import { type Art, line, oval, square, xy } from "../art/shapes.ts";
import { centreOf, type Point, towards } from "../geometry.ts";
import { landOf, scenerySize, terrainsOf } from "../land.ts";
import type { Stamp } from "../painter.ts";
import type { Scene } from "../scene.ts";
import { answer } from "./answers.ts";
import type { Change, Journey, Piece } from "./changes.ts";
import { type Act, type Layer, layer, type Pose, swell } from "./layers.ts";

/** Milliseconds for a piece to travel, and then for what its arrival sets off. */
const TRAVEL = 200;
const SETTLE = 240;
const FLOURISH = 520;

const RING: Art = {
  name: "ring",
  box: square(0.6),
  shapes: () => [line(oval(0, 0, 0.54), IVORY, 0.06)],
};

/** Ripples on these edges of a tile. */
function currents(directions: number[]): Art {
  const ripple = (radius: number, spread: number) => (direction: number) => {
    const from = towards(direction - spread, radius + 0.2);
    const bend = towards(direction, radius - 0.16);
    const to = towards(direction + spread, radius + 0.2);
    return `M${xy(from)}Q${xy(bend)} ${xy(to)}`;
  };
  return {
    name: `currents ${directions}`,
    box: square(1.2),
    shapes: () => [
      line(directions.map(ripple(0.8, 0.36)).join(""), "#fffaf0d0", 0.07),
      line(directions.map(ripple(0.96, 0.22)).join(""), "#fffaf080", 0.055),
    ],
  };
}

/** The sign or the disc on a tile, which stays upright while the tile turns. */
function topOf(hex: HexView): Stamp {
  return { art: hex.disc ? disc(hex.disc) : signs(hex), ...centreOf(hex.cell) };
}

/** A travelling piece is held above the land until the last moment. */
function carried(stamps: Stamp[], { hex, from }: Journey, spin = 0): Layer {
  const at = centreOf(hex.cell);
  const start = from ?? at;
  const pose = (share: number): Pose => {
    const left = (1 - share) ** 3;
    const height = Math.sqrt(left);
    return {
      x: left * (start.x - at.x),
      y: left * (start.y - at.y) - 0.3 * height,
      scale: 1 + 0.14 * height,
      spin: spin * left,
    };
  };
  return { stamps, at, duration: TRAVEL, pose };
}

/** A tile in the air has rims all round. */
function flyingTile(journey: Journey, hex: HexView, k: number): Layer[] {
  const { shadows, sides, grounds, scenery } = landOf([hex], scenerySize(k));
  const face = [...grounds, ...scenery];
  if (!journey.spin) return [carried([...shadows, ...sides, ...face, topOf(hex)], journey)];
  return [
    carried(shadows, journey),
    carried(face, journey, journey.spin),
    carried([topOf(hex)], journey),
  ];
}

/** The pieces travel. `origin` says where a new one comes from. */
export function flight(
  change: Change,
  k: number,
  origin: (piece: Piece) => Point | null,
  untouched: boolean,
): Act {
  const layers: Layer[] = [];
  const sent = (piece: Piece, way: Journey) => ({ ...way, from: way.from ?? origin(piece) });
  if (change.tile) {
    const { hex } = change.tile;
    const bare = sameCell(hex.cell, change.disc?.hex.cell) ? { ...hex, disc: null } : hex;
    layers.push(...flyingTile(sent("tile", change.tile), bare, k));
  }
  if (change.disc) layers.push(carried([topOf(change.disc.hex)], sent("disc", change.disc)));
  const ties = change.ties.map(({ key }) => key);
  const { tile, disc } = change;
  return { layers, lifted: { tile: tile?.hex.cell, disc: disc?.hex.cell, ties, untouched } };
}

/** The rims of a tile that has come down are washed away, where its corridors join. */
function flowing(hex: HexView, { hexes }: Scene, k: number): Layer[] {
  const at = centreOf(hex.cell);
  const joins = terrainsOf(hexes).find(({ cell }) => sameCell(cell, hex.cell))?.joins ?? [];
  const joined = joins.flatMap((joined, direction) => (joined ? direction : []));
  if (joined.length === 0) return [];
  const { grounds, scenery } = landOf([hex], scenerySize(k));
  const stamps = [...grounds, ...scenery, topOf(hex)];
  const inwards = (share: number): Pose => ({ scale: 1.3 - 0.7 * share, alpha: swell(share) });
  return [
    { stamps, at, duration: SETTLE, pose: (share) => ({ alpha: 1 - share }) },
    layer(currents(joined), at, SETTLE, inwards),
  ];
}

/** What the pieces' arrival sets off. */
export function arrival(
  { tile, disc: landed, groups, ties }: Change,
  scene: Scene,
  k: number,
): Act {
  const growing = (share: number): Pose => {
    const grown = Math.min(1, 3 * share);
    return { scale: 0.3 + 0.7 * grown, alpha: grown };
  };
  const spreading = (share: number): Pose => ({ scale: 1 + 0.6 * share, alpha: 1 - share });
  const layers = [
    ...(tile ? flowing(tile.hex, scene, k) : []),
    ...ties.map((one) => layer(tie(one.animal, one.direction), one.middle, FLOURISH, growing)),
    ...(landed && groups.length > 0
      ? [layer(RING, centreOf(landed.hex.cell), SETTLE, spreading)]
      : []),
    ...groups.flatMap((group) => answer(group, landed && centreOf(landed.hex.cell))),
  ];
  const hopping = groups.flatMap(({ cells }) => cells);
  return { layers, lifted: { hopping, ties: ties.map(({ key }) => key) } };
}
