// Games over days, between phones that are never open together.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import { makeDevice } from "../../../tests/web/device.ts";
import {
  A_WHILE,
  gameOn,
  join,
  move,
  playAgain,
  table,
  toyRules,
} from "../../../tests/web/live-games.ts";
import { giveClockBack, type Network, type Phone } from "../../../tests/web/live-network.ts";
import { DAY_MS } from "../dates.ts";
import { deleteGames } from "../storage/deleted.ts";
import { gameOf } from "../storage/save-format.ts";
import { markSeen } from "./claims.ts";
import { LEAVING } from "./leaving.ts";
import { type Message, readMessage } from "./message.ts";
import { PARK_AFTER_MS } from "./posting.ts";
import { isUnseen } from "./rematch.ts";
import { Sealer } from "./sealing.ts";
import { storedLive } from "./stored.ts";

afterEach(giveClockBack);

const PAIR = ["human", "human"];

/** Opens the app on the home screen, and puts it away again. Gives how often it parked. */
async function glance(network: Network, phone: Phone): Promise<number> {
  const before = network.relay.befell.parked;
  phone.show(null);
  phone.wake();
  await network.run(A_WHILE);
  phone.putAway();
  await network.run(A_WHILE);
  return network.relay.befell.parked - before;
}

test("each turn, and the end, waits three days for a friend", async () => {
  const rules = toyRules(2);
  const { network, aki, ben, id, turns } = await table(PAIR, rules);
  ben.kill();
  for (const [mover, next] of [
    [aki, ben],
    [ben, aki],
    [aki, ben],
    [ben, aki],
  ] as const) {
    await move(rules, mover, id);
    mover.putAway();
    await network.run(3 * DAY_MS);
    next.wake();
    await network.run(A_WHILE);
    assert.deepEqual([turns(next), next.app?.sync.isForgotten(id)], [turns(mover), false]);
  }
  assert.ok(isUnseen(aki.device.gameStore, gameOn(aki, id)));
  markSeen(aki.device, id);
  assert.ok(!isUnseen(aki.device.gameStore, gameOn(aki, id)));
});

test("a turn that was posted just before a phone wakes is seen", async () => {
  const rules = toyRules(2);
  const { network, aki, ben, id, turns } = await table(PAIR, rules);
  ben.kill();
  network.relay.batchShare = () => 1;
  await move(rules, aki, id);
  await network.run(170);
  aki.kill();
  const { batched } = network.relay.befell;
  ben.wake();
  await network.run(A_WHILE);
  assert.deepEqual([network.relay.befell.batched - batched, turns(ben)], [1, 1]);
});

test("an app that stays open parks after some minutes, unless it has been answered", async () => {
  const { network, aki, ben, turn } = await table(PAIR, toyRules(2));
  const { parked } = network.relay.befell;
  for (const phone of [aki, ben, aki]) await turn(phone);
  assert.equal(network.relay.befell.parked, parked);
  await network.run(PARK_AFTER_MS);
  assert.equal(network.relay.befell.parked, parked + 1);
});

test("an invitation, a claim and a slow turn wait, though a closing page sends nothing", async () => {
  const rules = toyRules(2);
  const { network, aki, ben, id, invitation, turns } = await table(PAIR, rules, 0);
  const handOver = async (from: Phone, to: Phone) => {
    await network.run(A_WHILE);
    from.kill();
    await network.run(2 * DAY_MS);
    to.wake();
  };
  await handOver(aki, ben);
  join(ben, invitation);
  for (const [from, to] of [
    [ben, aki],
    [aki, ben],
    [ben, aki],
  ] as const) {
    await handOver(from, to);
    await network.run(A_WHILE);
    await move(rules, to, id);
  }
  assert.deepEqual([turns(aki), turns(ben)], [3, 2]);
});

test("an unanswered turn is repeated once a day for 30 days", async () => {
  const { network, aki, ben, turn } = await table(PAIR, toyRules(2));
  ben.kill();
  await turn(aki);
  const days = [];
  for (let quarter = 0; quarter < 4 * 35; quarter++) {
    if (await glance(network, aki)) days.push(quarter / 4);
    await network.run(DAY_MS / 4);
  }
  assert.deepEqual(days, [...Array(30).keys()]);
});

test("the end is repeated until it is confirmed, and a week later the relay is left alone", async () => {
  const { network, aki, ben, id, turn } = await table(PAIR, toyRules(1));
  await turn(aki);
  aki.kill();
  await turn(ben);
  ben.putAway();
  await network.run(5 * DAY_MS);
  assert.equal(await glance(network, ben), 1);
  await network.run(DAY_MS);
  await glance(network, aki);
  assert.equal(gameOn(aki, id).save.kind, "finished");
  const { length } = network.relay.posts;
  for (let day = 0; day < 8; day++) {
    await network.run(DAY_MS);
    for (const phone of [ben, aki]) await glance(network, phone);
  }
  for (const phone of [aki, ben]) phone.wake();
  await network.run(A_WHILE);
  assert.deepEqual([network.relay.posts.length, network.relay.streams.size], [length, 0]);
});

test("word of leaving is repeated daily until a friend shows that they have it", async () => {
  const { network, aki, ben, id } = await table(PAIR, toyRules(2));
  aki.kill();
  await deleteGames(ben.device, ben.device.gameStore.open());
  await network.run(A_WHILE);
  assert.equal(await glance(network, ben), 0);
  await network.run(5 * DAY_MS);
  assert.deepEqual([await glance(network, ben), await glance(network, ben)], [1, 0]);
  await network.run(2 * DAY_MS);
  await glance(network, aki);
  assert.deepEqual(aki.news, [{ kind: "left", seat: 1 }]);
  await network.run(2 * DAY_MS);
  assert.equal(await glance(network, ben), 0);
  assert.equal(ben.device.gameStore.keyStore.readText(LEAVING + id), null);
});

test("a spent allowance is named, turns still arrive, and one's own goes out later", async () => {
  const { network, aki, ben, id, turn, turns } = await table(PAIR, toyRules(2));
  network.relay.spentUntil = network.now + 3_600_000;
  await turn(aki);
  assert.deepEqual([aki.app?.sync.stateOf(id), gameOn(aki, id).traits.unsent], ["spent", true]);
  await network.run(2 * 3_600_000);
  assert.deepEqual([turns(ben), aki.app?.sync.stateOf(id)], [1, "delivered"]);
});

test("a friend's last turn is not called unsent because its receipt cannot go out", async () => {
  const rules = toyRules(1);
  const { network, aki, ben, id, turn } = await table(PAIR, rules);
  await turn(aki);
  await move(rules, ben, id);
  await network.run(500);
  network.relay.spentUntil = Infinity;
  await network.run(A_WHILE);
  const { save, traits } = gameOn(aki, id);
  assert.deepEqual(
    [save.kind, aki.app?.sync.stateOf(id), traits.unsent],
    ["finished", "spent", false],
  );
});

test("a quick game of four, up to the start of its rematch, takes at most 100 messages", async (t) => {
  const rules = toyRules(20);
  const { network, phones, id, sealer, turn } = await table([...PAIR, ...PAIR], rules);
  for (let n = 0; n < 80; n++) await turn(phones[n % 4] as Phone);
  const count = () => network.relay.posts.filter(({ topic }) => topic === sealer.topic).length;
  const atTheEnd = count();
  for (const phone of phones) {
    await playAgain(rules, phone, id);
    await network.run(A_WHILE);
  }
  for (const phone of phones) phone.putAway();
  await network.run(A_WHILE);
  t.diagnostic(`${atTheEnd} to the end, and ${count()} with the offers to play again`);
  assert.ok(count() <= 100);
});

test("a turn that full storage has lost comes back without a word", async () => {
  const { network, aki, ben, id, turn, turns } = await table(PAIR, toyRules(2));
  const { keyStore } = aki.device.gameStore;
  const before = keyStore.readText(`game.${id}`) ?? "";
  await turn(aki);
  await turn(ben);
  aki.kill();
  keyStore.writeText(`game.${id}`, before);
  aki.wake();
  await network.run(A_WHILE);
  assert.deepEqual([turns(aki), aki.news], [2, []]);
});

test("a computer that chooses differently on two devices costs nobody a turn", async () => {
  const rules = toyRules(3);
  const { network, aki, ben, turn, turns } = await table(["human", "greedy", "human"], rules);
  await turn(aki);
  ben.setOnline(false);
  // Two changes of discs make Akiko's computer's turn longer than Benjamin's and his own together.
  for (const choice of [4, 4, 0]) await turn(aki, choice);
  for (const choice of [1, 2]) await turn(ben, choice);
  ben.setOnline(true);
  await network.run(2 * A_WHILE);
  assert.deepEqual([turns(aki), turns(ben), aki.news, ben.news], [3, 3, [], []]);
});

test("nor does it cost a turn that has only been begun", async () => {
  const { network, aki, ben, id, turn } = await table(["human", "greedy", "human"], toyRules(3));
  await turn(aki);
  ben.setOnline(false);
  for (const choice of [4, 4, 0]) await turn(aki, choice);
  for (const choice of [1, 4]) await turn(ben, choice);
  const begun = gameOf(gameOn(ben, id).save);
  ben.setOnline(true);
  await network.run(2 * A_WHILE);
  assert.deepEqual([gameOf(gameOn(aki, id).save), ben.news], [begun, []]);
});

test("what this release first parked and stored still opens", () => {
  const path = new URL("../../../tests/fixtures/live-parked-v1.json", import.meta.url);
  const frozen = JSON.parse(readFileSync(path, "utf8"));
  const { gameStore } = makeDevice();
  for (const [key, save] of Object.entries<{ tags: { live: object } }>(frozen.saves)) {
    gameStore.keyStore.write(key, save);
    assert.deepEqual(storedLive(gameStore, key.slice(5))?.live, save.tags.live);
  }
  for (const { secret, sealed, message } of frozen.messages) {
    assert.deepEqual(readMessage(new Sealer(secret), sealed) as Message, message);
  }
});
