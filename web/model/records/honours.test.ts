import assert from "node:assert/strict";
import { test } from "node:test";
import { makeDevice } from "../../../tests/web/device.ts";
import { setLanguage } from "../../text/index.ts";
import en from "../../text/languages/en.ts";
import { wordsText } from "../../text/mode-words.ts";
import { gatherPeople } from "../people/sitters.ts";
import { GameHistory } from "./history.ts";
import { awards } from "./honours.ts";

setLanguage("en", en);

const BOARDS = [
  { measure: "corridor", of: "river", reached: 9, leads: true },
  { measure: "card", of: "fox", reached: 15, leads: false },
];
const RIVER = "Longest river";
const seat = (total, rank = 1, player = "human", name = "") => ({
  player,
  name,
  total,
  rank,
  animals: [],
});
const alone = (total, more = {}) => ({ seats: [seat(total)], ...more });
const badger = (own, theirs, more = {}) => ({
  seats: [seat(own, own < theirs ? 2 : 1), seat(theirs, theirs < own ? 2 : 1, "hard")],
  ...more,
});

/** For each of these games, once all have been played: what is said of its seats. */
function said(...games) {
  const device = makeDevice();
  for (const [n, more] of games.entries()) {
    const terms = { deal: n, faces: [..."AAAAA"], rules: "standard", house: [], round: 20 };
    const summary = { ...terms, assisted: false, ...more };
    const save = { version: 1, updated: n + 1, summary, tags: {}, packed: "A" };
    device.disk.put(`done.g${n}`, JSON.stringify(save));
  }
  gatherPeople(device);
  const history = new GameHistory(device);
  return games.map(({ seats }, n) =>
    awards(history, `g${n}`, BOARDS.slice(0, seats.length)).map(({ words }) => wordsText(words)),
  );
}
const toFirstSeat = (...games) => said(...games).map(([first]) => first);

test("a first game, or one that only equals the best, has its board's honour", () => {
  assert.deepEqual(toFirstSeat(alone(80), alone(80), alone(81)), [RIVER, RIVER, "Best score yet"]);
});

test("a best that has since been outdone is no longer called the best yet", () => {
  const [, then, now] = toFirstSeat(alone(70), alone(80), alone(90));
  assert.deepEqual([then, now], ["Best score at the time", "Best score yet"]);
});

test("an assisted or repeated game sets no record, and still has to be outdone", () => {
  const games = [alone(70), alone(90, { assisted: true }), alone(80), alone(95, { deal: 0 })];
  assert.deepEqual(toFirstSeat(...games), [RIVER, RIVER, RIVER, RIVER]);
});

test("a score with the Family card does not stand in the way of a best with the usual cards", () => {
  const family = (total) => alone(total, { faces: Array(5).fill("family") });
  const games = [family(60), alone(70), family(65), family(90), alone(75)];
  const best = "Best score yet";
  assert.deepEqual(toFirstSeat(...games), [RIVER, RIVER, RIVER, best, best]);
});

test("a loser can do their best against a level, and a shared win is no first win", () => {
  const games = [alone(110), badger(70, 99), badger(80, 99), badger(75, 75), badger(76, 75)];
  assert.deepEqual(toFirstSeat(...games, badger(77, 75)).slice(1), [
    RIVER,
    "Best yet against Badger",
    RIVER,
    "First win against Badger",
    RIVER,
  ]);
});

test("two who both do their best are told different things", () => {
  const game = (aki, ben) => ({
    seats: [seat(aki, 1, "human", "Aki"), seat(ben, 2, "human", "Ben")],
  });
  assert.deepEqual(said(game(70, 60), game(90, 80))[1], ["Best score yet", "15 points from foxes"]);
});
