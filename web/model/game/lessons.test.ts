import assert from "node:assert/strict";
import { test } from "node:test";
import { GUIDED, goesAsPlanned, pupil, WHIMS } from "../../../tests/web/pupil.ts";
import { catalog } from "../../generated/catalog.ts";
import { soloGame, traitsOf } from "../modes/all-modes.ts";
import { preview } from "./draft.ts";
import { guidanceAt, MIDWAY } from "./lessons.ts";

const BASICS = ["corridor", "bonus", "keystone", "token", "crowding", "end"];
const ELSEWHERE = { gradual: false, leading: false };

async function course(game, options) {
  const turns = await Array.fromAsync(pupil(game, options));
  const names = turns.flatMap(({ screens }) => [
    ...new Set(screens.flatMap(({ lesson }) => lesson?.name ?? [])),
  ]);
  const screens = turns.flatMap((turn) => turn.screens);
  return { turns, screens, names, keys: screens.flatMap(({ lesson }) => lesson?.key ?? []) };
}

function assertWhole({ turns, names }, due) {
  assert.deepEqual(
    due.filter((name) => !names.includes(name)),
    [],
  );
  assert.equal(new Set(names).size, names.length, "no lesson comes twice");
  assert.ok(turns.length < catalog.short_turns, `it took ${turns.length} turns`);
}

/** Nothing is on the screen before its lesson, and nothing goes away again. */
function assertGradual({ screens }) {
  const lessonOf = { corridors: "corridor", majorities: "bonus", score: "score", help: "end" };
  const told = new Set();
  let before = screens[0].hidden;
  for (const { lesson, hidden, view, draft } of screens) {
    told.add(lesson?.name);
    for (const [part, name] of Object.entries(lessonOf)) {
      assert.equal(hidden.includes(part), !told.has(name), part);
    }
    if (draft.cell) assert.ok(!hidden.includes(preview(view, draft).animal));
    if (draft.home) assert.ok(told.has(preview(view, draft).animal), "a card precedes its disc");
    if (view.seats[0].tokens) assert.ok(!hidden.includes("tokens"));
    assert.deepEqual(
      hidden.filter((part) => !before.includes(part)),
      [],
    );
    before = hidden;
  }
}

test("a follower meets a pattern, corridors and majorities in turn, whatever the rival takes", async () => {
  for (const whim of WHIMS) assert.ok(await goesAsPlanned(GUIDED, whim), `whim ${whim}`);
});

test("a follower is taught everything once, and no ring leads to a loss", async () => {
  for (const whim of [0, 6, 11]) {
    const followed = await course(GUIDED, { whim });
    assert.deepEqual(followed.names.slice(0, 4), ["pair", "cell", "bear", "done"]);
    assertWhole(followed, [...BASICS, ...catalog.animals, "score", "pattern", "tied"]);
    assertGradual(followed);
    for (const { screens } of followed.turns.filter(({ screens }) => screens[0].target)) {
      assert.ok(screens.every(({ target }) => target));
      const { view, draft } = screens.at(-1);
      assert.equal(preview(view, draft).home.spoils, null);
    }
  }
});

test("one who heeds nothing is still taught everything, once", async () => {
  for (const whim of [1, 2, 7, 12]) {
    const ignored = await course(GUIDED, { whim, heeds: false });
    assertWhole(ignored, [...BASICS, ...catalog.animals, "score"]);
    assertGradual(ignored);
  }
});

test("a card's lesson gives way to the prompt once its disc is settled before the tile", async () => {
  const { screens } = await course(GUIDED, { heeds: false });
  const { view, draft } = screens.find(({ lesson, draft }) => {
    return lesson?.key === "guide.animal" && draft.tile !== null;
  });
  const moment = { view, seen: ["done"], counting: true, gradual: true, leading: false };
  assert.equal(guidanceAt({ ...moment, draft }).lesson.key, "guide.animal");
  assert.equal(guidanceAt({ ...moment, draft: { ...draft, home: [0, 0] } }).lesson, null);
});

test("in any other game nothing is hidden or proposed, and without help no figure is promised", async () => {
  const plain = await course(soloGame(7, "BCDAB"), { ...ELSEWHERE, counting: false });
  assertWhole(plain, [...BASICS, "slide"]);
  assert.deepEqual(
    plain.keys.filter((key) => /led$|follow|pattern|rotate$|score/.test(key)),
    [],
  );
  assert.ok(plain.screens.every(({ hidden }) => hidden.length === 0));
});

test("switched on in the middle of a game, it welcomes nobody", async () => {
  const { value } = await pupil(GUIDED, { ...ELSEWHERE, seen: [MIDWAY] }).next();
  assert.equal(value.screens[0].lesson.key, "guide.pair.midway");
});

test("a guided game of an earlier release goes on with what it has not heard", async () => {
  const seen = ["pair", "cell", "home", "done", "pattern", "tied", "corridor", "card", "bear"];
  const resumed = await course(soloGame(7181, "AAAAA"), { ...ELSEWHERE, seen });
  assertWhole(resumed, ["keystone", "token", "crowding", "bonus", "slide", "end"]);
  assert.deepEqual(
    resumed.names.filter((name) => seen.includes(name)),
    [],
  );
});

test("a guide that has ended is silent until the results", () => {
  const { lessons, headlines } = traitsOf("", {
    kind: "open",
    summary: null,
    tags: { guide: ["end"] },
  });
  assert.deepEqual([lessons, headlines], [null, [{ kind: "next-steps" }]]);
});
