// Each kind of game against each thing that can happen to it, and then all of them in any order.
// Every figure must equal a plain recount. CROSSINGS=200 tries that many seeds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, MemoryArea, makeDevice } from "../../../tests/web/device.ts";
import { fixture, imported } from "../../../tests/web/exports.ts";
import {
  finish,
  KINDS,
  openGame,
  playNearlyOut,
  step,
  TODAY,
} from "../../../tests/web/kinds-of-game.ts";
import { seeded } from "../../../tests/web/live-network.ts";
import { givenAway, recount } from "../../../tests/web/recount.ts";
import { catalog } from "../../generated/catalog.ts";
import { traitsOf } from "../modes/all-modes.ts";
import { daysOf } from "../modes/days.ts";
import { bestMarks, marksWon } from "../modes/trail.ts";
import { editSheet, setFigure } from "../pad/sheets.ts";
import { giveSeats, mergeable, seatsLike } from "../people/corrections.ts";
import { peopleAt } from "../people/seats.ts";
import { gatherPeople, sittersOf } from "../people/sitters.ts";
import { attemptsOf, noteAttempt } from "../practice/attempts.ts";
import { measured, skillOf } from "../practice/progress.ts";
import { reviewAll } from "../practice/reviews.ts";
import { deletedGames, deleteGames } from "../storage/deleted.ts";
import { readableOnly } from "../storage/game-store.ts";
import { earned } from "../storage/save-format.ts";
import { exportOfEverything, exportOfGames } from "../transfer/export.ts";
import { restoreGames } from "../transfer/restore.ts";
import { historySpreadsheet } from "../transfer/spreadsheet.ts";
import { albumOf } from "./album.ts";
import { GameHistory } from "./history.ts";
import { Measures } from "./measures.ts";
import * as records from "./records.ts";
import { currentStanding } from "./standing.ts";
import { renewSummaries } from "./summaries.ts";

const SEEDS = Number(process.env.CROSSINGS ?? 2);
const RELEASES = {
  "76a86c5": JSON.parse(fixture("saves-v1/every-mode.json")).storage,
  "8e4ba57": JSON.parse(fixture("saves-v1/with-people.json")).storage,
};

/** Scores and measures depend on the game alone, so the engine is asked once for each. */
const answers = new Map();
function once(op, request) {
  const key = op + JSON.stringify(request);
  if (!answers.has(key)) answers.set(key, engine.run(op, request));
  return answers.get(key);
}
async function run(op, request, options) {
  if (op === "measure") return once(op, request);
  if (op !== "score_games") return engine.run(op, request, options);
  return (await Promise.all(request.games.map((game) => once(op, { games: [game] })))).flat();
}

const NO_STORE = { get: async () => [], put: async () => {}, keepOnly: async () => {} };

function tabOn(areas = {}) {
  const device = Object.assign(makeDevice(areas), { engine: { run } });
  return Object.assign(device, { measures: new Measures(device, NO_STORE) });
}

function secondTab({ disk, journal, time }) {
  return tabOn({ disk, journal, time });
}

/** What the app does in idle moments. */
async function idle(device) {
  const summarise = async ({ score, seat }) => {
    const given = givenAway(score.total, seat);
    return { coach: catalog.coach.version, given, animals: {}, habits: {}, mistakes: [] };
  };
  gatherPeople(device);
  await renewSummaries(device);
  await reviewAll(device, { summarise, tell() {}, first: "" });
  await device.measures.catchUp();
}

function figuresOf(device, history, person) {
  const results = history.of(person);
  const counted = records.counted(results);
  const compared = records.ofOneKind(counted);
  const top = records.best(compared);
  const placed = (table) => counted.filter((result) => records.atTable(result) === table);
  const others = device.people.all.filter((other) => other !== person);
  const { entries } = albumOf(results, device.measures.of);
  return {
    history: results.map(({ id, seat, score: { total, rank }, exclusion, junior }) => {
      return { id, seat, total, rank, excluded: exclusion, junior };
    }),
    games: counted.length,
    best: top && earned(top.score),
    average: top && records.mean(compared.map(({ score }) => earned(score))),
    animals: catalog.animals.map((_, animal) => records.animalPoints(compared, animal)),
    bests: [false, true].map((table) =>
      records.bests(placed(table)).map(({ result }) => earned(result.score)),
    ),
    levels: catalog.levels.map((level) => records.tallyAgainst(counted, level)),
    people: others.map((other) => records.headToHead(history, person, other)),
    streak: daysOf(results, TODAY).streak,
    leaves: marksWon(bestMarks(results)),
    skill: skillOf(measured(results)),
    album: entries.map(({ earned, best }) => [earned?.id, best]),
  };
}

/** Holds History, records, skill, the album, the home screen and the spreadsheet to the recount. */
async function checked(device) {
  await idle(device);
  const expected = await recount(device, TODAY);
  const history = new GameHistory(device);
  const { all, current } = device.people;
  const { text } = await historySpreadsheet(device, () => "");
  const people = all.map((person) => figuresOf(device, history, person));
  assert.deepEqual({ people, spreadsheet: text.split("\r\n").slice(1, -1) }, expected);

  const { best, leaves, skill, streak } = expected.people[all.indexOf(current)];
  const home = currentStanding(device, TODAY);
  const atHome = [home.best, home.leaves, home.skill, home.days[TODAY].streak];
  assert.deepEqual(atHome, [best, leaves, skill, streak]);
  for (const [n, person] of all.entries()) {
    // Before anything is measured, the album goes by what the saves say that they earned.
    const { entries, complete } = albumOf(history.of(person), () => undefined);
    const firsts = [entries.map(({ earned }) => earned?.id), people[n].album.map(([id]) => id)];
    if (complete) assert.deepEqual(...firsts);
  }
  return people;
}

const first = tabOn();
first.people.change(first.people.owner.id, { name: "Aki" });
for (const name of ["Ben", "Cy"]) first.people.add({ name });
first.people.add({ name: "Kai", help: "junior" });
const KIND_OF = new Map();
for (const [kind, begin] of Object.entries(KINDS)) {
  const id = await begin(first);
  await playNearlyOut(first, id);
  KIND_OF.set(id, kind);
}

/** A device with a game of each kind that is nearly over, and any `more` entries. */
function nearlyOver(more = {}) {
  const disk = new MemoryArea();
  for (const entry of [...Object.entries(more), ...first.disk.texts]) disk.put(...entry);
  return tabOn({ disk, time: first.time });
}

async function finishAll(device, before = async (_game, _id) => {}) {
  for (const id of KIND_OF.keys()) {
    const game = await openGame(device, id);
    await before(game, id);
    await finish(device, id, game);
  }
  return device;
}

/** Who has each kind of game, and why it does not count. */
async function tableOf(device) {
  const people = await checked(device);
  const names = device.people.all.map(({ name }) => name);
  const cell = (id) =>
    people
      .flatMap(({ history }, n) => history.map((row) => ({ ...row, name: names[n] })))
      .filter((row) => row.id === id)
      .sort((a, b) => a.seat - b.seat)
      .map(({ name, junior, excluded }) => [name, junior && "junior", excluded].filter(Boolean))
      .map((words) => words.join(" "))
      .join(", ");
  return Object.fromEntries([...KIND_OF].map(([id, kind]) => [kind, cell(id)]));
}

const UNDISTURBED = {
  plain: "Aki, Ben",
  short: "Aki",
  "with a head start": "Aki, Ben",
  "with a junior": "Aki, Kai junior",
  guided: "Aki",
  daily: "Aki",
  trail: "Aki trail",
  "score to beat": "Aki repeat",
  "by link": "Aki",
  live: "Aki",
  "score pad": "Aki, Ben, Kai",
};

/** The table with `from` replaced in every kind but those that are `spared`. */
function changed(from, to, spared = []) {
  const cell = ([kind, text]) => [kind, spared.includes(kind) ? text : text.replaceAll(from, to)];
  return Object.fromEntries(Object.entries(UNDISTURBED).map(cell));
}

async function deleteAndRestore(device, restore = restoreGames) {
  await deleteGames(device, device.gameStore.all());
  assert.equal(device.gameStore.count(), 0);
  device.disk.quota = Number.POSITIVE_INFINITY;
  await restore(device, deletedGames(device));
}

function giveAway(device, id, name = "Cy") {
  const save = device.gameStore.readable(id);
  giveSeats(device, [{ id, save, seat: 0 }], device.people.named(name));
}

/** As a tab of 8e4ba57 stores a game that it has read: without the fields that it does not know. */
function rewrittenByOldTab({ disk }, key) {
  const save = JSON.parse(disk.get(key));
  if (save.version > 1) return;
  const summary = { ...save.summary, juniors: undefined, won: undefined };
  disk.put(key, JSON.stringify({ ...save, summary }));
}

test("a hint spoils only the seat that asked", async () => {
  const device = await finishAll(nearlyOver(), (game) => game?.assist());
  assert.deepEqual(await tableOf(device), changed(/Aki[ \w]*/g, "Aki assisted", ["score pad"]));
});

test("taking back spoils every seat but a junior's, where it can be done at all", async () => {
  const device = nearlyOver();
  await finishAll(device, async (game) => {
    if (game) await step(device, game);
    if (game?.view.undo) await game.undo();
  });
  const spared = ["by link", "live", "score pad"];
  assert.deepEqual(await tableOf(device), changed(/(Aki|Ben)[ \w]*/g, "$1 assisted", spared));
});

test("a junior's taking back, a second tab and a reload change nothing", async () => {
  const device = nearlyOver();
  const other = secondTab(device);
  await checked(other);
  await finishAll(device, async (game, id) => {
    const there = await openGame(other, id);
    if (!game) return setFigure(other, id, { seat: 0, key: "tokens" }, 3);
    await step(other, there);
    await step(other, there);
    if (there.undoIsFree) await there.undo();
  });
  for (const tab of [device, other, tabOn(device)]) {
    assert.deepEqual(await tableOf(tab), UNDISTURBED);
  }
});

test("History gives a junior's leaves, and none for an assisted attempt", async () => {
  const [id] = [...KIND_OF].find(([, kind]) => kind === "trail");
  const notesAfter = async (act) => {
    const device = nearlyOver();
    const game = await openGame(device, id);
    await act(game);
    await finish(device, id, game);
    return traitsOf(id, game.save).notes.map(({ key }) => key);
  };
  assert.deepEqual(await notesAfter((game) => game.markJunior()), ["trail.marks"]);
  assert.deepEqual(await notesAfter((game) => game.assist()), []);
});

test("deleting and restoring change nothing, before the end or after it", async () => {
  const device = nearlyOver();
  await deleteAndRestore(device);
  const before = await checked(await finishAll(device));
  await deleteAndRestore(device);
  assert.deepEqual(await checked(device), before);
  assert.deepEqual(await tableOf(device), UNDISTURBED);

  // On full storage too, and even if a tab of 8e4ba57 restores them, which moves each text as it is.
  for (const key of ["standing", "ageing"]) device.disk.drop(key);
  device.disk.quota = device.disk.used;
  await deleteAndRestore(device, ({ disk }, games) => {
    assert.deepEqual(new Set(games.map(({ key }) => disk.get(key)[0])), new Set("~^"));
    for (const { key, id } of games) {
      disk.put(`done.${id}`, disk.get(key));
      disk.drop(key);
    }
  });
  const moved = tabOn();
  await imported(moved, exportOfEverything(device).text);
  assert.deepEqual(await checked(moved), before);
});

test("games go to another device, end there and come back", async () => {
  const [device, moved] = [nearlyOver(), tabOn({ time: first.time })];
  await imported(moved, exportOfEverything(device).text);
  await imported(device, exportOfEverything(await finishAll(moved)).text);
  assert.deepEqual(await tableOf(moved), UNDISTURBED);
  assert.deepEqual(await checked(device), await checked(moved));
});

test("a seat takes its results and pictures to whoever is given it, and brings them back", async () => {
  const device = nearlyOver();
  await finishAll(device, (_, id) => giveAway(device, id));
  assert.deepEqual(await tableOf(device), changed(/Aki/g, "Cy"));
  const [, , before] = await checked(device);
  assert.ok(before.album.some(([id]) => KIND_OF.get(id) === "score pad"));
  for (const id of KIND_OF.keys()) giveAway(device, id, "Aki");
  const [after, , left] = await checked(device);
  assert.deepEqual([after.history, after.album, left.games], [before.history, before.album, 0]);

  // Kai has a seat in two of them already, and so changes places with Aki.
  for (const id of KIND_OF.keys()) giveAway(device, id, "Kai");
  const swapped = { "with a junior": "Kai, Aki junior", "score pad": "Kai, Ben, Aki" };
  assert.deepEqual(await tableOf(device), { ...changed(/Aki/g, "Kai"), ...swapped });
});

for (const [release, storage] of Object.entries(RELEASES)) {
  test(`an update from ${release} changes nothing, nor does a tab that stays behind`, async () => {
    const disk = new MemoryArea();
    for (const entry of Object.entries(storage)) disk.put(...entry);
    const device = tabOn({ disk, time: first.time });
    const [before] = await checked(device);
    const { visitors } = await imported(device, exportOfEverything(first).text);
    visitors.answer(device.people.named("Aki").id);
    await finishAll(device);
    for (const key of disk.keys("done.")) rewrittenByOldTab(device, key);
    assert.deepEqual(await tableOf(device), UNDISTURBED);
    const [after] = await checked(device);
    assert.ok(before.history.length > 3);
    assert.deepEqual(after.history.slice(0, before.history.length), before.history);
  });
}

/** Who has what, by name and face, since ids differ between devices. */
function holdings(device) {
  const { people, gameStore } = device;
  const history = new GameHistory(device);
  const open = readableOnly(gameStore.open());
  return people.all.map((person) => ({
    looks: [person.name, person.portrait, person.help],
    results: history.of(person).map(({ id, seat, exclusion }) => `${id} ${seat} ${exclusion}`),
    listed: history.listedFor(person).map(({ id }) => id),
    open: open.map(
      ({ id, save }) => sittersOf(people, id, save).find((it) => it.person === person)?.seat,
    ),
    puzzles: attemptsOf(device, person),
  }));
}

/** Does something to one of the games that are nearly over, if any is left. */
const withOpenGame = (act) => async (device, pick) => {
  const { id } = pick(device.gameStore.open().filter(({ id }) => KIND_OF.has(id))) ?? {};
  if (id) await act(await openGame(device, id), device, id);
};

const finishOne = withOpenGame((game, device, id) => finish(device, id, game));

const DOINGS = {
  finish: finishOne,
  async finishTwo(device, pick) {
    await finishOne(device, pick);
    await finishOne(device, pick);
  },
  hint: withOpenGame((game) => game?.view.offer && game.assist()),
  undo: withOpenGame((game) => game?.view.undo && game.undo()),
  correctSheet(device, pick) {
    editSheet(device, [...KIND_OF.keys()].at(-1), (sheet) => {
      pick(sheet.seats).figures[pick(catalog.animals)] = pick([0, 19, 27]);
      sheet.date = pick([TODAY, "2026-12-01"]);
    });
  },
  give(device, pick) {
    const { id, save } = pick(readableOnly(device.gameStore.all()));
    const held = { id, save, seat: pick(peopleAt(save.summary.seats)) };
    giveSeats(
      device,
      pick([[held], seatsLike(device, held)]),
      pick([...device.people.all, undefined]),
    );
  },
  merge(device, pick) {
    const person = pick(device.people.all);
    device.people.merge(person.id, pick(mergeable(device, person))?.id);
  },
  separate: ({ people }, pick) => people.separate(pick(people.everyone).id),
  remove: ({ people }, pick) => people.remove(pick(people.all).id),
  bringBack: ({ people }, pick) => people.restore(pick(people.removed)?.id),
  add: ({ people }, pick) => people.add({ name: pick(["", "Cy", "Aki"]) }),
  choose: ({ people }, pick) => people.choose(pick(people.all).id),
  changeHelp: ({ people }, pick) =>
    people.change(pick(people.all).id, { help: pick(["junior", "full"]) }),
  solve: (device, pick) =>
    noteAttempt(device, device.people.current, { puzzle: pick(["a", "b"]), score: 1, rating: 900 }),
  delete: (device, pick) => deleteGames(device, [pick(device.gameStore.all())]),
  restore: (device) => restoreGames(device, deletedGames(device)),
  changeClock(device, pick) {
    device.time += pick([-365, 1, 365]) * 86_400_000;
  },
  oldTab: (device, pick) => rewrittenByOldTab(device, pick(device.disk.keys("done."))),
  async reimport(device, pick) {
    const before = holdings(device);
    await imported(device, exportOfGames(device, [pick(device.gameStore.all())]).text);
    assert.deepEqual(holdings(device), before);
  },
};

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`no order of doings loses a game, or leaves a cache or an export behind: seed ${seed}`, async () => {
    const random = seeded(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const device = nearlyOver(RELEASES["76a86c5"]);
    const tabs = [device, secondTab(device)];
    const games = device.gameStore.count();
    await idle(device);
    for (let count = 0; count < 40; count++) {
      const doing = pick(Object.keys(DOINGS));
      await DOINGS[doing](pick(tabs), pick);
      await checked(pick(tabs));
      const started = tabOn(device);
      assert.deepEqual(holdings(device), holdings(started), doing);
      assert.equal(started.gameStore.count() + deletedGames(started).length, games);
    }
    const before = [holdings(device), await checked(device)];
    const moved = tabOn();
    await imported(moved, exportOfEverything(device).text);
    assert.deepEqual([holdings(moved), await checked(moved)], before);
    await imported(device, exportOfEverything(moved).text);
    assert.deepEqual([holdings(device), await checked(device)], before);
  });
}
