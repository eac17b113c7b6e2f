import assert from "node:assert/strict";
import { test } from "node:test";
import { keep, makeDevice, newGame, playOn } from "../../../tests/web/device.ts";
import { catalog } from "../../generated/catalog.ts";
import { dailyTag } from "../modes/days.ts";
import { currentStanding, dayOf } from "./standing.ts";

const finished = await playOn(await newGame());
const TODAY = "2026-12-25";

function play(device, date: string) {
  keep(device, { ...finished, view: { ...finished.view, id: `id${date}` } }, dailyTag(date, date));
}

function after(...dates: string[]) {
  const device = makeDevice();
  for (const date of dates) play(device, date);
  currentStanding(device, TODAY);
  return device;
}

const streak = (device, date = TODAY) => dayOf(currentStanding(device, date), date).streak;

test("the next start reads no finished game, on that day or any later one", (t) => {
  const device = makeDevice(after("2026-12-24", TODAY));
  const reading = t.mock.method(device.gameStore, "finished");
  const dates = [TODAY, "2026-12-26", "2026-12-27", "2027-03-01"];
  assert.deepEqual(
    dates.map((date) => streak(device, date)),
    [2, 2, 0, 0],
  );
  assert.equal(dayOf(currentStanding(device, TODAY), TODAY).score, finished.view.seats[0].total);
  assert.equal(reading.mock.callCount(), 0);
});

test("it follows a new game, a changed tag, a deletion and another player", () => {
  const device = after("2026-12-23", "2026-12-24");
  play(device, TODAY);
  assert.equal(streak(device), 3);
  device.gameStore.retag("id2026-12-23", dailyTag("2026-12-13", "2026-12-13"));
  assert.equal(streak(device), 2);
  device.gameStore.delete({ shelf: "done", id: "id2026-12-24" });
  assert.equal(streak(device), 1);
  device.people.choose(device.people.add({ name: "Aki" }).id);
  assert.equal(streak(device), 0);
});

test("a damaged copy, and a clock that has been wrong, cost nothing", () => {
  const device = after("2026-11-01", "2027-02-01");
  assert.equal(streak(device, "2027-02-01"), 1);
  assert.equal(streak(device, "2026-11-02"), 1);
  device.disk.put("standing", '{"days":7}');
  assert.equal(currentStanding(device, TODAY).latest, "id2027-02-01");
});

test("after an update to another coach it drops the old skill, as Progress does", (t) => {
  const device = makeDevice();
  const coach = catalog.coach.version;
  const review = { id: 0, coach, given: 9, animals: {}, habits: {}, mistakes: [5] };
  keep(device, finished, { reviews: [review] });
  assert.equal(currentStanding(device, TODAY).skill, 9);
  t.mock.property(catalog.coach, "version", coach + 1);
  t.mock.property(device.gameStore, "build", "next");
  const { skill, mistakes } = currentStanding(device, TODAY);
  assert.deepEqual([skill, mistakes], [undefined, []]);
});
