// Where hexes are drawn. World units: a hex reaches 1 from its centre to each corner.

import { catalog } from "../generated/catalog.ts";
import type { Cell } from "../generated/messages.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Pixels are `k * world + (x, y)`, measured from the centre of the canvas. */
export interface Lens extends Point {
  k: number;
}

export const HALF_WIDTH = Math.sqrt(3) / 2;
export const SIXTH = Math.PI / 3;

export function keyOf([q, r]: Cell): string {
  return `${q},${r}`;
}

export function sameCell(a: Cell | string | null | undefined, b: Cell | null | undefined): boolean {
  return Array.isArray(a) && !!b && a[0] === b[0] && a[1] === b[1];
}

export function centreOf([q, r]: Cell): Point {
  return { x: HALF_WIDTH * (2 * q + r), y: 1.5 * r };
}

export function around([q, r]: Cell): Cell[] {
  return catalog.directions.map(([dq, dr]) => [q + dq, r + dr]);
}

/** The point `distance` from a hex's centre towards edge `direction`; halves are corners. */
export function towards(direction: number, distance: number): Point {
  return { x: distance * Math.cos(direction * SIXTH), y: -distance * Math.sin(direction * SIXTH) };
}

/** `point` turned clockwise about the origin. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function readingOrder(a: Cell, b: Cell): number {
  return a[1] - b[1] || a[0] - b[0];
}

export function boxOf(cells: Cell[]): Box {
  const points = cells.map(centreOf);
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  return {
    left: Math.min(...xs) - HALF_WIDTH,
    right: Math.max(...xs) + HALF_WIDTH,
    top: Math.min(...ys) - 1,
    bottom: Math.max(...ys) + 1,
  };
}

/** The lens that centres `box` in a canvas, above a strip of `reserved` pixels at the bottom. */
export function fitted(box: Box, width: number, height: number, most: number, reserved = 0): Lens {
  const across = width / (box.right - box.left + 0.16);
  const down = (height - reserved) / (box.bottom - box.top + 0.25);
  const k = Math.max(1, Math.min(across, down, most));
  return {
    k,
    x: (-k * (box.left + box.right)) / 2,
    y: (-k * (box.top + box.bottom + 0.1) - reserved) / 2,
  };
}
