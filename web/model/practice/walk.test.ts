import assert from "node:assert/strict";
import { test } from "node:test";
import { Walk } from "./walk.ts";

/** Seat 1 begins, and seat 0 redraws in its first turn. Each land is named by its step. */
const steps = [
  [1, 1],
  [0, 1],
  [0, 1],
  [1, 2],
  [0, 2],
].map(([seat, turn], n) => ({ index: 2 * n + 1, seat, turn, land: n, totals: [n, n] }));
const replay = { steps, starters: ["first", "second"], totals: [-1, -1] };
const first = new Walk(replay, 0);
const second = new Walk(replay, 1);

test("a stop shows every land as it then stood, and the end shows all", () => {
  assert.deepEqual([first.end, second.end], [4, 3]);
  assert.deepEqual(second.landAt(1, 0), { hexes: "first", ties: [], sights: [] });
  assert.deepEqual([second.landAt(2, 0), second.landAt(3, 0), second.landAt(3)], [2, 4, 3]);
  assert.deepEqual(
    [0, 1, 2, 3].map((stop) => second.totalsAt(stop)[0]),
    [-1, 0, 3, 4],
  );
});

test("a change of seat keeps the turn", () => {
  assert.deepEqual(
    [0, 1, 2, 3, 4].map((stop) => second.stopLike(first, stop)),
    [0, 1, 1, 2, 3],
  );
  assert.deepEqual(
    [2, 9, Number.NaN].map((turn) => first.stopOfTurn(turn)),
    [3, 0, 0],
  );
});

test("the way leads from fault to fault, and then to the end", () => {
  const review = { turns: ["slip", "good", "mistake"].map((grade) => ({ grade })) };
  assert.deepEqual(
    [0, 1, 2, 3, 4].map((stop) => first.nextFault(review, stop, 0)),
    [1, 3, 3, 4, 4],
  );
  assert.equal(first.nextFault(review, 0, 1), 3, "a turn that the guide led is passed over");
});
