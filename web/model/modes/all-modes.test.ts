import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame, playOn } from "../../../tests/web/device.ts";
import { catalog } from "../../generated/catalog.ts";
import { saveOf } from "../storage/save-format.ts";
import { nextGame, ownSeats, traitsOf } from "./all-modes.ts";

const solo = await newGame();
const duel = await playOn(await newGame({ names: ["Aki", "Ben"] }), 1);
const [{ deal, cards }] = catalog.trail;
const challenge = await newGame({ deal, cards });
const rivals = [{ id: "r", name: "Ben", total: 80, packed: "" }];

const traits = (game, tags = {}) => traitsOf("id", saveOf(game, { updated: 1, tags }));
const again = (game, tags = {}) => nextGame("id", saveOf(game, { updated: 1, tags }), game.record);

test("a plain game shows nothing more, and counts", () => {
  const { labels, header, headlines, exclusion, here, welcoming } = traits(solo);
  assert.deepEqual(
    [labels, header, headlines, exclusion, here, welcoming],
    [[], [], [], null, null, false],
  );
});

test("a score to beat on the trail shows both its goals and the score", () => {
  const { header, exclusion } = traits(challenge, { rivals });
  assert.deepEqual(
    header.map(({ kind, value }) => [kind, value]),
    [
      ["goals", undefined],
      ["figure", 80],
    ],
  );
  assert.equal(exclusion, "trail");
});

test("a daily deal that a friend has sent belongs to its day, and may be guided", () => {
  const daily = { date: "2026-12-25", late: false, levels: {} };
  const { day, notes, lessons } = traits(solo, { daily, rivals, guide: ["pair"] });
  assert.deepEqual([day, notes[0].values, lessons], ["2026-12-25", { n: 80 }, ["pair"]]);
});

test("a game by link says what it waits for", () => {
  const status = (seats, shared) => traits(duel, { link: { seats, shared } }).labels[0].key;
  assert.deepEqual(
    [status([0], 0), status([0], 1), status([1], 1)],
    ["link.status.send", "link.status.wait", "link.status.move"],
  );
});

test("only this device's seats are its own", () => {
  const own = (tags) => ownSeats("id", saveOf(duel, { updated: 1, tags }));
  assert.deepEqual([own({}), own({ link: { seats: [1], shared: 1 } })], [[0, 1], [1]]);
});

test("playing again is a new deal, except on the trail", () => {
  assert.deepEqual([again(solo).game.deal, again(challenge).game.deal], [null, deal]);
});

test("playing again deals new cards if they were left to chance", () => {
  assert.deepEqual(
    [again(solo).game.cards, again(solo, { randomCards: true }).game.cards],
    ["AAAAA", "random"],
  );
});

test("playing again keeps the seats of a game by link, and no other tag", () => {
  const tags = { link: { seats: [1], shared: 40 }, guide: [], rivals, copyOf: "x" };
  assert.deepEqual(again(duel, tags).tags, { link: { seats: [1], shared: -1 } });
});

test("lists tell a Family game and a finished score to beat from a plain one", async () => {
  const game = await playOn(await newGame({ cards: "family", turns: catalog.short_turns }));
  const { labels, notes } = traits(game, { rivals });
  assert.deepEqual(
    [...labels, ...notes].map(({ key }) => key),
    ["game.short", "cards.family", "beat.title"],
  );
});
