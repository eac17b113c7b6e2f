import assert from "node:assert/strict";
import { test } from "node:test";
import { keep, makeDevice, newGame, playOn, type TestDevice } from "../../../tests/web/device.ts";
import { fixture, imported } from "../../../tests/web/exports.ts";
import { localDate } from "../dates.ts";
import type { Engine } from "../engine.ts";
import { giveSeats } from "../people/corrections.ts";
import { showsTotals } from "../people/help.ts";
import { unreviewed } from "../practice/reviews.ts";
import { GameHistory } from "../records/history.ts";
import { awards } from "../records/honours.ts";
import { best, headToHead, ofOneKind } from "../records/records.ts";
import { deletedEntry, deletedGames, deleteGames } from "../storage/deleted.ts";
import { readableOnly } from "../storage/game-store.ts";
import { Recovery } from "../storage/recovery.ts";
import { verifyLatest } from "../storage/verify.ts";
import { exportOfEverything, exportOfRecord } from "../transfer/export.ts";
import { restoreGames } from "../transfer/restore.ts";
import { historySpreadsheet } from "../transfer/spreadsheet.ts";
import { blanks, queried, tilesToUse } from "./figures.ts";
import {
  createSheet,
  editSheet,
  finishSheet,
  scoreSheet,
  scoreStaleSheets,
  setFigure,
  storedSheet,
} from "./sheets.ts";

const game = await playOn(await newGame());

function begin(device: TestDevice, names = ["Aki", "Wren"]): string {
  const { people } = device;
  const ids = names.map((name) => (people.named(name) ?? people.add({ name })).id);
  const seats = names.map((name) => ({ name }));
  const faces = ["B", "D", "A", "C", "D"] as const;
  const table = { seats, faces: [...faces], house: [], turns: 20, first: 0 };
  return createSheet(device, table, { people: Object.fromEntries(ids.entries()) });
}

function bears(device: TestDevice, id: string, seat: number, figure: number): void {
  device.time += 60_000;
  setFigure(device, id, { seat, key: "bear" }, figure);
}

/** Aki has 20, and Wren 10. */
async function evening(device: TestDevice, names?: string[]): Promise<string> {
  const id = begin(device, names);
  bears(device, id, 0, 20);
  bears(device, id, 1, 10);
  await finishSheet(device, id);
  return id;
}

async function correct(device: TestDevice, id: string, figure: number): Promise<void> {
  bears(device, id, 1, figure);
  await scoreSheet(device, id);
}

function sheetOf(device: TestDevice, id: string) {
  return storedSheet(device, id) ?? assert.fail("there is no such sheet");
}

function totals(device: TestDevice, id: string): number[] {
  return sheetOf(device, id).summary.seats.map(({ total }) => total);
}

/** Wren's bears, in each sheet of Recently deleted. */
function binned(device: TestDevice): number[] {
  return deletedGames(device).map(
    ({ key }) => JSON.parse(deletedEntry(device, key) ?? "").record.seats[1].figures.bear,
  );
}

async function send(from: TestDevice, to: TestDevice): Promise<object> {
  const { outcomes, faulty } = await imported(to, exportOfEverything(from).text);
  return Object.fromEntries(Object.entries({ ...outcomes, faulty }).filter(([, n]) => n > 0));
}

async function recovered(device: TestDevice): Promise<void> {
  await new Recovery(device, { forked() {}, recovered() {}, failed: assert.ifError }).idle;
}

test("each tap is saved without the engine, in either of two tabs, and totals wait", () => {
  const engine: Engine = { run: () => assert.fail("it asked the engine") };
  const one = Object.assign(makeDevice(), { engine });
  const id = begin(one);
  const two = makeDevice({ disk: one.disk });
  bears(one, id, 0, 20);
  bears(two, id, 1, 15);
  setFigure(one, id, { seat: 0, key: "forest" }, 22);
  const later = makeDevice({ disk: one.disk });
  const save = sheetOf(later, id);
  const figures = save.record.seats.map((seat) => seat.figures);
  assert.deepEqual(figures, [{ bear: 20, forest: 22 }, { bear: 15 }]);
  assert.equal(later.gameStore.open()[0]?.id, id);
  assert.equal(showsTotals(later.people, id, save), false);
  const doubts = queried(save.record).map(({ seat, key }) => `${seat},${key}`);
  assert.deepEqual([doubts, blanks(save.record).length], [["1,bear", "0,forest"], 19]);
  assert.deepEqual([tilesToUse(1, 20), tilesToUse(3, 20), tilesToUse(4, 12)], [43, 63, 51]);
});

test("a change that the engine would refuse is not stored", () => {
  const device = makeDevice();
  const id = begin(device);
  const before = sheetOf(device, id);
  const herd = () =>
    editSheet(device, id, ({ seats }) => {
      for (let q = 0; q < 21; q++) seats[0].discs.push([q, 0, "elk"]);
    });
  assert.throws(herd, { key: "too-many-discs" });
  assert.throws(() => bears(device, id, 0, 1000), { key: "too-large" });
  assert.throws(() => editSheet(device, id, (sheet) => Object.assign(sheet, { date: "" })));
  assert.equal(sheetOf(device, id), before);
});

test("sheets count between people, follow corrections, and are never repeats or reviewed", async () => {
  const device = makeDevice();
  const id = await evening(device);
  await evening(device);
  const [aki, wren] = ["Aki", "Wren"].map((name) => device.people.named(name));
  const tally = () => headToHead(new GameHistory(device), aki, wren);
  assert.deepEqual(tally(), { won: 2, tied: 0, lost: 0 });
  await correct(device, id, 30);
  assert.deepEqual(tally(), { won: 1, tied: 0, lost: 1 });
  giveSeats(device, [{ id, save: sheetOf(device, id), seat: 1 }], aki);
  assert.deepEqual(tally(), { won: 2, tied: 0, lost: 0 });
  assert.deepEqual(unreviewed(new GameHistory(device).of(aki)), []);
  assert.deepEqual(device.gameStore.open(), []);
});

test("a best at a table is neither the best on the screen nor held against it", async () => {
  const device = makeDevice();
  const id = await evening(device);
  const aki = device.people.named("Aki");
  const played = keep(device, game, { people: { 0: aki.id } });
  const later = await evening(device);
  bears(device, later, 0, 200);
  await scoreSheet(device, later);
  const history = new GameHistory(device);
  assert.equal(best(ofOneKind(history.of(aki)))?.id, played);
  assert.equal(best(ofOneKind(history.of(device.people.named("Wren"))))?.id, id);
  assert.equal(awards(history, later, [])[0]?.words.key, "honour.best-table");
  assert.deepEqual(awards(history, played, []), []);
});

test("sheets that are dated back to one evening keep the order in which they were entered", async () => {
  const device = makeDevice();
  const ids = [];
  for (let n = 0; n < 5; n++) {
    device.time += 60_000;
    ids.unshift(await evening(device));
    editSheet(device, ids[0], (sheet) => Object.assign(sheet, { date: "2026-12-01" }));
  }
  assert.deepEqual(
    device.gameStore.finished().map(({ id }) => id),
    ids,
  );
});

test("a sheet lies in the history at its own date, also after a correction and an import", async () => {
  const device = makeDevice();
  const played = keep(device, game);
  const id = await evening(device);
  const order = ({ gameStore }: TestDevice) => gameStore.finished().map((entry) => entry.id);
  assert.deepEqual(order(device), [id, played]);
  editSheet(device, id, (sheet) => Object.assign(sheet, { date: "2026-11-03" }));
  await correct(device, id, 30);
  assert.deepEqual(order(device), [played, id]);
  const other = makeDevice();
  await imported(other, JSON.stringify(sheetOf(device, id).record));
  assert.equal(localDate(sheetOf(other, id).updated), "2026-11-03");
});

test("of two versions the later correction stays, either way round, and none is lost", async () => {
  const home = makeDevice();
  const id = await evening(home);
  const away = makeDevice({ time: home.time });
  assert.deepEqual(await send(home, away), { added: 1 });
  assert.deepEqual(await send(away, home), { known: 1 });
  await correct(home, id, 30);
  away.time = home.time;
  await correct(away, id, 40);

  assert.deepEqual(await send(home, away), { corrected: 1 });
  assert.deepEqual(await send(home, away), { known: 1 });
  assert.deepEqual(await send(away, home), { corrected: 1 });
  for (const device of [home, away]) {
    assert.deepEqual([totals(device, id), binned(device)], [[20, 40], [30]]);
    assert.equal(new GameHistory(device).inGame(id).length, 2);
  }

  home.time += 120_000;
  await restoreGames(home, deletedGames(home));
  assert.deepEqual([totals(home, id), binned(home)], [[20, 30], [40]]);
  await send(home, away);
  assert.deepEqual(totals(away, id), [20, 30]);
});

test("a correction wins on a slow clock, and a tap on an uncounted copy does not", async () => {
  const home = makeDevice();
  const id = begin(home);
  const open = makeDevice({ time: home.time + 1e9 });
  await send(home, open);
  bears(open, id, 1, 50);
  await finishSheet(home, id);
  const slow = makeDevice({ time: home.time - 1e9 });
  await send(home, slow);
  await correct(slow, id, 30);
  await send(slow, home);
  await send(open, home);
  await send(home, open);
  for (const device of [home, open]) {
    assert.deepEqual([totals(device, id), device.gameStore.open()], [[0, 30], []]);
    assert.ok(binned(device).includes(50));
  }
});

test("restoring everything brings back the later version, and leaves the other", async () => {
  const device = makeDevice();
  const id = await evening(device);
  const { text } = exportOfRecord(device, id, sheetOf(device, id).record);
  await correct(device, id, 30);
  await imported(device, text);
  await deleteGames(device, device.gameStore.all());
  await restoreGames(device, deletedGames(device));
  assert.deepEqual([totals(device, id), binned(device)], [[20, 30], [10]]);
});

test("without room for both versions an import changes nothing", async () => {
  const home = makeDevice();
  const id = await evening(home);
  const away = makeDevice({ time: home.time });
  await send(home, away);
  await correct(away, id, 40);
  home.disk.quota = home.disk.used;
  assert.deepEqual([await send(away, home), totals(home, id)], [{ "no-room": 1 }, [20, 10]]);
});

test("on full storage a sheet goes on, and is written once there is room", async () => {
  const device = makeDevice();
  device.people.add({ name: "Aki" });
  device.people.add({ name: "Wren" });
  device.disk.quota = device.disk.used;
  const id = await evening(device);
  assert.deepEqual([totals(device, id), device.gameStore.keyStore.failing], [[20, 10], true]);
  device.disk.quota = Number.POSITIVE_INFINITY;
  device.gameStore.keyStore.flush();
  assert.deepEqual(totals(makeDevice({ disk: device.disk }), id), [20, 10]);
});

test("a correction that a killed browser lost comes back, and is scored", async () => {
  const device = makeDevice();
  const id = await evening(device);
  const written = [...device.disk.texts];
  bears(device, id, 1, 30);
  for (const [key, text] of written) device.disk.put(key, text);
  const later = makeDevice({ ...device, time: device.time + 60_000 });
  await recovered(later);
  assert.equal(await scoreStaleSheets(later), true);
  assert.deepEqual([totals(later, id), await scoreStaleSheets(later)], [[20, 30], false]);
});

test("a tab that watches the typing stores nothing, as it may not have seen the latest key", async () => {
  const device = makeDevice();
  const id = await evening(device);
  bears(device, id, 1, 3);
  const watching = makeDevice(device);
  const typed = device.disk.get(`done.${id}`);
  assert.equal((await scoreSheet(watching, id)).seats[1].total, 3);
  assert.deepEqual(
    [await scoreStaleSheets(watching), device.disk.get(`done.${id}`)],
    [false, typed],
  );
  await scoreSheet(device, id);
  assert.deepEqual(totals(watching, id), [20, 3]);
});

test("damage costs what it touches: totals are worked out again, and a spare stands in", async () => {
  const device = makeDevice();
  const finished = await evening(device);
  const open = begin(device);
  bears(device, open, 0, 20);
  const spoil = (key: string, from: string, to: string) =>
    device.disk.put(key, device.disk.get(key)?.replace(from, to) ?? "");
  spoil(`done.${finished}`, '"total":20', '"total":"x"');
  spoil(`game.${open}`, '"bear":20', '"bear":-20');
  await verifyLatest(device);
  await scoreStaleSheets(device);
  assert.deepEqual(totals(device, finished), [20, 10]);
  assert.deepEqual(sheetOf(device, open).record.seats[0].figures, { bear: 20 });

  const { text } = exportOfRecord(device, finished, sheetOf(device, finished).record);
  spoil(`done.${finished}`, '"seats":[{"name"', '"seats":[{"nome"');
  assert.equal(device.gameStore.load(finished).kind, "damaged");
  await imported(device, text);
  await imported(device, text);
  assert.equal(readableOnly(device.gameStore.finished()).length, 1);
});

test("the frozen saves and export of version 1 open whole", async () => {
  const stored = makeDevice();
  const entries: Record<string, string> = JSON.parse(fixture("sheets-v1/storage.json"));
  for (const [key, text] of Object.entries(entries)) stored.disk.put(key, text);
  const device = makeDevice();
  await imported(device, fixture("sheets-v1/export.json"));
  const saves = ({ gameStore }: TestDevice) =>
    readableOnly(gameStore.all()).map(({ save }) => [
      save.kind,
      save.summary?.seats.map(({ total }) => total),
      "record" in save && save.record,
    ]);
  assert.deepEqual(saves(device), saves(stored));
  assert.deepEqual(saves(device)[1]?.slice(0, 2), ["finished", [103, 101, 103]]);
});

test("the spreadsheet has a row for each seat, and names stay text", async () => {
  const device = makeDevice();
  keep(device, game);
  await evening(device, ["森 さくら", '=1+"2",', "a;＠b", "3/4"]);
  begin(device);
  device.disk.put("done.000000000001", "{");
  const { text, leftOut } = await historySpreadsheet(
    device,
    (_, save, seat) => save.summary?.seats[seat]?.name ?? "",
  );
  const [head, screen, ...table] = text.split("\r\n");
  assert.ok(head.startsWith("\ufeffgame,date,played,"));
  assert.ok(screen.startsWith("1,2026-12-25,screen,1,20,AAAAA,,7,1,,human,1,"));
  const [total, ...parts] = screen.split(",").slice(12, -1).map(Number);
  assert.equal(total, game.view.seats[0].total);
  assert.equal(
    total,
    parts.reduce((sum, n) => sum + n),
  );
  const row = (who: string, place: number, n: number) =>
    `2,2026-12-25,table,4,20,BDACD,,,${who},human,${place},${n},${n}${",0".repeat(13)},`;
  assert.deepEqual(table, [
    row("1,森 さくら", 1, 20),
    row(`2,"'=1+""2"","`, 2, 10),
    row(`3,"a;'＠b"`, 3, 0),
    row("4,'3/4", 3, 0),
    "",
  ]);
  assert.equal(leftOut, 1);
});
