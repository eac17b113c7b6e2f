import assert from "node:assert/strict";
import { test } from "node:test";
import { makeDevice } from "../../../tests/web/device.ts";
import { bestMarks } from "../modes/trail.ts";
import { resultsOf } from "./history.ts";
import { animalPoints, bests, counted, ofOneKind, tallies } from "./records.ts";

const seat = (total, more = {}) => ({
  player: "human",
  name: "",
  total,
  rank: 1,
  animals: [total, 0, 0, 0, 0],
  ...more,
});

/** Each game is what its summary has beyond a plain solo one, and its `tags`. */
function history(...games) {
  const device = makeDevice();
  for (const [n, { tags = {}, ...more }] of games.entries()) {
    const terms = { deal: n, faces: [..."AAAAA"], rules: "standard", house: [], round: 20 };
    const summary = { ...terms, assisted: false, seats: [seat(50)], ...more };
    device.disk.put(
      `done.g${n}`,
      JSON.stringify({ version: 1, updated: n + 1, summary, tags, packed: "A" }),
    );
  }
  return resultsOf(device);
}

test("only a first, unassisted game off the trail counts", () => {
  const trail = { id: "t", marks: 1 };
  const games = history(
    {},
    { deal: 0 },
    { assisted: true },
    { deal: 2 },
    { trail },
    { trail, deal: 4, assisted: true },
  );
  assert.deepEqual(
    games.map(({ exclusion, repeat }) => [exclusion, repeat]),
    [
      [null, false],
      ["repeat", true],
      ["assisted", false],
      ["repeat", true],
      ["trail", false],
      ["assisted", true],
    ],
  );
});

test("a challenge keeps its best unassisted marks, however often it is played", () => {
  const attempt = (marks, assisted = false) => ({ deal: 9, trail: { id: "t", marks }, assisted });
  assert.deepEqual(
    [...bestMarks(history(attempt(1), attempt(2), attempt(3, true), attempt(0)))],
    [["t", 2]],
  );
});

test("a best is the earliest of the highest, at each size of table and kind of card", () => {
  const daily = { date: "2026-12-25", late: false, levels: {} };
  const results = counted(
    history(
      { seats: [seat(80)] },
      { seats: [seat(80)], tags: { daily } },
      { seats: [seat(99)], faces: Array(5).fill("family") },
      { seats: [seat(90), seat(95, { player: "hard" })] },
    ),
  );
  assert.deepEqual(
    bests(results).map(({ label, result }) => [label.key, result.id]),
    [
      ["records.solo", "g0"],
      ["records.table", "g3"],
      ["cards.family", "g2"],
      ["daily.kind", "g1"],
    ],
  );
});

test("scores with the Family or Intermediate card are compared only among themselves", () => {
  const [family, intermediate] = ["family", "intermediate"].map((face) => ({
    faces: Array(5).fill(face),
  }));
  const compared = (...games) => ofOneKind(history(...games)).map(({ id }) => id);
  assert.deepEqual(compared(family, {}, intermediate, {}), ["g1", "g3"]);
  assert.deepEqual(compared(family, intermediate, family), ["g1"]);
  assert.deepEqual(compared(family, { length: 12 }, family), ["g0", "g2"]);
});

test("an animal's points are told apart by its card", () => {
  const results = counted(
    history({ seats: [seat(10)] }, { seats: [seat(20)], faces: [..."BAAAA"] }),
  );
  assert.deepEqual(
    [undefined, "B", "C"].map((face) => animalPoints(results, 0, face)),
    [[10, 20], [20], []],
  );
});

test("each computer at a table is one opponent", () => {
  const against = (player, rank) => seat(0, { player, rank });
  const seats = [seat(0, { rank: 2 }), against("hard", 1), against("hard", 4), against("easy", 2)];
  assert.deepEqual(tallies(counted(history({ seats }))), [
    { level: "easy", won: 0, tied: 1, lost: 0 },
    { level: "hard", won: 1, tied: 0, lost: 1 },
  ]);
});
