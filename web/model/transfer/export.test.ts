import assert from "node:assert/strict";
import { test } from "node:test";
import { keep, makeDevice, newGame, playOn } from "../../../tests/web/device.ts";
import { exportOf, fixture, imported, storedOn } from "../../../tests/web/exports.ts";
import { GameHistory } from "../records/history.ts";
import { deletedGames, deleteGames } from "../storage/deleted.ts";
import { shortened } from "../storage/save-format.ts";
import {
  exportedGame,
  exportOfEntry,
  exportOfEverything,
  exportOfGames,
  exportOfRecord,
} from "./export.ts";
import { restoreGames } from "./restore.ts";

const begun = await playOn(await newGame({ names: ["さくら", "Zoë"] }), 3);

test("the frozen export goes out as it came in, and restores an empty device", async () => {
  const device = makeDevice();
  const empty = makeDevice();
  const sample = fixture("saves-v1/export.json");
  await imported(device, sample);
  const { name, text } = exportOfEverything(device);
  assert.deepEqual(
    [name, JSON.parse(text).games],
    ["mossmori-2026-12-25", JSON.parse(sample).games],
  );
  await imported(empty, text);
  assert.deepEqual(storedOn(empty), storedOn(device));
});

test("one game goes with its time and tags", async () => {
  const device = makeDevice();
  const other = makeDevice();
  const id = keep(device, begun, { randomCards: true });
  await imported(other, exportOfRecord(device, id, begun.record).text);
  assert.deepEqual(storedOn(other), storedOn(device));
});

test("the frozen game in which one of two juniors had a hint counts for the other alone", async () => {
  const [device, other] = [makeDevice(), makeDevice()];
  const { storage } = JSON.parse(fixture("saves-v1/assisted-junior.json"));
  for (const entry of Object.entries(storage)) device.disk.put(...entry);
  await deleteGames(device, device.gameStore.all());
  await restoreGames(device, deletedGames(device));
  await imported(other, exportOfEverything(device).text);
  for (const each of [device, other]) {
    const results = new GameHistory(each).inGame(each.gameStore.all()[0].id);
    const marks = results.flatMap(({ junior, exclusion }) => [junior, exclusion]);
    assert.deepEqual(marks, [true, "assisted", true, null]);
  }
});

test("a shortened save, which 8e4ba57 exports as a damaged one, comes in whole", async () => {
  for (const turns of [20, 12]) {
    const device = makeDevice();
    const id = keep(device, await newGame({ names: ["Zoë"], turns }), { randomCards: true });
    const text = shortened(device.disk.get(`game.${id}`));
    assert.equal(text[0], turns === 20 ? "~" : "^");
    for (const file of [text, exportOf([text, text.slice(0, -9)])]) {
      const other = makeDevice();
      const { faulty } = await imported(other, file);
      assert.deepEqual([storedOn(other), faulty], [storedOn(device), file === text ? 0 : 1]);
    }
  }
});

test("one game leaves with nobody else's name or game, even if it cannot be read", () => {
  const device = makeDevice();
  const { gameStore } = device;
  const rivals = [{ id: "theirId", name: 'Cho "]', total: 90, packed: "theirGame" }];
  const id = keep(device, begun, { rivals, randomCards: true });
  device.people.add({ name: "Dana" });
  const seats = [{ player: "human", name: "Dana" }];
  device.settings.change({ setup: { seats, cards: "AAAAA", rules: "standard", house: [] } });
  assert.match(exportOfEverything(device).text, /Dana.*Cho.*theirGame/s);

  const whole = device.disk.get(`game.${id}`);
  device.disk.drop(`spare.${id}`);
  const texts = [exportOfRecord(device, id, begun.record).text];
  const cut = [whole.slice(0, -9), whole.slice(0, whole.indexOf("Cho") + 3)];
  for (const text of [whole, whole.replace('"version":1', '"version":3'), ...cut]) {
    device.disk.put(`game.${id}`, text);
    const entry = gameStore.find(id);
    texts.push(exportedGame(gameStore, entry), exportOfGames(device, [entry]).text);
    texts.push(exportOfEntry(gameStore, entry).text);
  }
  for (const text of texts) assert.doesNotMatch(text, /Cho|Dana|their/);
  assert.equal(texts.filter((text) => text.includes("randomCards")).length, texts.length - 3);
});

test("saves that cannot be read go as they are, under a safe name", () => {
  const device = makeDevice();
  device.disk.put("game.../a1", "{");
  device.disk.put("done.b", '{"version":3,"more":1}');
  assert.deepEqual(JSON.parse(exportOfEverything(device).text).games, [
    "{",
    { version: 3, more: 1 },
  ]);
  const single = exportOfEntry(device.gameStore, { shelf: "game", id: "../a1" });
  assert.deepEqual(single, { name: "mossmori-a1", text: "{" });
});
