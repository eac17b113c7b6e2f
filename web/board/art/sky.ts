// The sky behind a finished land: far ridges and a wood in the haze, by day or at dusk.
import { at, fill, oval, polygon, type Random, type Shape, seeded } from "./shapes.ts";

const DAY = {
  air: ["#a9d6e2", "#d3e6dc", "#f9e9c0"],
  sun: "#fff8dc",
  cloud: "#fffdf5",
  ridges: ["#b4bfd3", "#9fb7bf", "#8fb89f"],
  wood: "#76a888",
  paper: "#f4eedf",
};
const DUSK: typeof DAY = {
  air: ["#0c1626", "#1c2c48", "#6a5262"],
  sun: "#f3ecd0",
  cloud: "#56597a",
  ridges: ["#333b58", "#253649", "#1c3336"],
  wood: "#152a25",
  paper: "#181e1a",
};

/** The sky is this high in its own units, and its ridges stand round the `HORIZON`. */
const HEIGHT = 100;
const HORIZON = 46;

function ridge(width: number, base: number, rise: number, random: Random): string {
  const points = [];
  for (let x = -10, up = false; x < width + 30; up = !up) {
    const run = 7 + 8 * random();
    const y = base - rise * (up ? 0.55 + 0.45 * random() : 0.3 * random());
    points.push({ x, y }, { x: x + run / 2, y: base - rise * (0.35 + 0.2 * random()) });
    x += run;
  }
  return polygon([...points, { x: width + 30, y: HEIGHT }, { x: -10, y: HEIGHT }]);
}

function wood(width: number, base: number, random: Random): string {
  const points = [];
  for (let x = -2; x < width + 4; x += 1.7) {
    const y = base + 2.2 * Math.sin(x / 13);
    const tall = 2.6 + 2.6 * random();
    const tier = (dx: number, up: number) => ({ x: x + dx, y: y - up * tall });
    points.push(tier(0, 0), tier(0.55, 0.45), tier(0.3, 0.42), tier(0.85, 1));
    points.push(tier(1.4, 0.42), tier(1.15, 0.45));
  }
  return polygon([...points, { x: width + 4, y: HEIGHT }, { x: -2, y: HEIGHT }]);
}

export const CLOUD =
  "M-9 0a2.2 2.2 0 0 1 2.6-2.5a3.7 3.7 0 0 1 6.8-1.6a2.7 2.7 0 0 1 4.4 1.5A2.6 2.6 0 0 1 9 0z";

/** A sky from the origin to (`width`, `height`). At its foot it has faded into the page's paper. */
export function sky(width: number, height: number, dusk: boolean): Shape[] {
  const { air, sun, cloud, ridges, wood: trees, paper } = dusk ? DUSK : DAY;
  const scale = height / HEIGHT;
  const across = width / scale;
  const whole = `M0 0H${across}V${HEIGHT}H0z`;
  const random = seeded(4);
  const stars = Array.from({ length: dusk ? Math.round(across * 0.7) : 0 }, () =>
    fill(oval(across * random(), 36 * random() ** 1.5, 0.07 + 0.13 * random()), "#fff8dcb0"),
  );
  const mist = (colour: string, top: number) => ({
    top,
    bottom: top + 26,
    colours: [colour, air[1] ?? paper],
  });
  const shapes = [
    fill(whole, { top: 0, bottom: HORIZON - 4, colours: air }),
    ...stars,
    ...[12, 9.5, 7.2].map((radius) =>
      fill(oval(0.2 * across, 24, radius), sun + (dusk ? "0a" : "30")),
    ),
    fill(oval(0.2 * across, 24, dusk ? 4 : 5.2), sun),
    ...[
      [0.33, 28.5, 0.75],
      [0.84, 21, 1],
      [0.7, 25, 0.55],
    ].map(([x = 0, y = 0, size = 1]) =>
      at({ x: x * across, y }, size, [fill(CLOUD, `${cloud}a8`)]),
    ),
    ...ridges.map((colour, n) => {
      const base = HORIZON - 2 + 6 * n;
      return fill(ridge(across, base, 13 - 3.5 * n, seeded(n, 9)), mist(colour, base - 6));
    }),
    fill(wood(across, HORIZON + 17, seeded(2)), trees),
  ];
  const fade = fill(whole, {
    top: HORIZON + 14,
    bottom: HEIGHT - 6,
    colours: [`${paper}00`, `${paper}b8`, paper],
  });
  // The scenery stops short, or it would show as a hairline where the foot falls between pixels.
  const clip = `M0 0H${across}V${HEIGHT - 3}H0z`;
  return [
    { scale, clip, shapes },
    { scale, shapes: [fade] },
  ];
}
