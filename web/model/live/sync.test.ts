import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import { engine, makeDevice, newGame, playOn } from "../../../tests/web/device.ts";
import { imported } from "../../../tests/web/exports.ts";
import {
  A_WHILE,
  gameOn,
  invite,
  join,
  move,
  NAMES,
  REAL,
  table,
  toyRules,
} from "../../../tests/web/live-games.ts";
import { giveClockBack, Network, Phone } from "../../../tests/web/live-network.ts";
import { traitsOf } from "../modes/all-modes.ts";
import { deletedGames, deleteGames } from "../storage/deleted.ts";
import { gameOf, parseSave } from "../storage/save-format.ts";
import { withoutSecret } from "../storage/tags.ts";
import { adopt, invitationArrival, turnArrival } from "../transfer/arrival.ts";
import { exportOfEntry, exportOfEverything, exportOfRecord } from "../transfer/export.ts";
import { ImportTally, importFile } from "../transfer/import.ts";
import { restoreGames } from "../transfer/restore.ts";
import { goOnByHand, seatStandIn, takeSeat } from "./claims.ts";
import { type Message, readMessage, writeMessage } from "./message.ts";
import { MESSAGE_BYTES } from "./relay.ts";
import { Sealer } from "./sealing.ts";
import { successor } from "./secret.ts";
import { liveOf, newClaim } from "./tag.ts";

afterEach(giveClockBack);

async function sendByHand(from: Phone, to: Phone, id: string, chosen?: number[]) {
  const { save, traits } = gameOn(from, id);
  const request = { saved: gameOf(save), seats: traits.here ?? [] };
  const { fragment } = await engine.run("turn_link", request);
  const link = await engine.run("receive", { text: fragment });
  const arrival = await turnArrival({ ...to.device, engine }, link, chosen);
  assert.ok(arrival.kind === "news" && adopt(to.device, link, arrival));
}

test("the game begins when all are seated, under their names, and a turn is due in turn", async () => {
  const { aki, ben, id, turn } = await table();
  const seen = (phone: Phone) => {
    const { traits, summary } = gameOn(phone, id);
    return [traits.live, traits.here, traits.due, traits.unsent, summary.seats.map((s) => s.name)];
  };
  assert.deepEqual(seen(aki), ["table", [0], true, false, NAMES.slice(0, 2)]);
  assert.deepEqual(seen(ben), ["table", [1], false, false, NAMES.slice(0, 2)]);
  await turn(aki);
  assert.deepEqual([seen(aki)[2], seen(ben)[2]], [false, true]);
  assert.deepEqual(gameOf(gameOn(aki, id).save), gameOf(gameOn(ben, id).save));
});

test("of two claims to a seat the lower id wins, and the other takes the next", async () => {
  const network = new Network(2, engine);
  const phones = NAMES.map((name) => new Phone(network, name));
  const [aki, late, ...guests] = phones as [Phone, Phone, ...Phone[]];
  const invitation = await invite(REAL, aki, ["human", "human", "human"]);
  await network.run(A_WHILE);
  const gameOfGuest = (guest: Phone) => gameOn(guest, invitation.opened.view.id);
  const seated = (guest: Phone) => [gameOfGuest(guest).traits.here, gameOfGuest(guest).traits.live];
  // Neither's claim gets out until both have made theirs.
  network.relay.spentUntil = network.now + 2 * A_WHILE;
  for (const guest of guests) join(guest, invitation);
  await network.run(A_WHILE);
  assert.deepEqual(guests.map(seated), Array(2).fill([[1], "lobby"]));
  await network.run(3_600_000);
  join(late, invitation);
  await network.run(A_WHILE);
  guests.sort((a, b) => gameOfGuest(a).live.me.localeCompare(gameOfGuest(b).live.me));
  assert.deepEqual([...guests, late].map(seated), [
    [[1], "table"],
    [[2], "table"],
    [[], "lobby"],
  ]);
});

test("a turn is one post, the computers' turns after it one more, and a friend confirms the end", async () => {
  for (const [players, perRound] of [
    ["hhhh", 4],
    ["hcch", 3],
  ] as const) {
    const rules = toyRules(20);
    const seats = [...players].map((letter) => (letter === "h" ? "human" : "greedy"));
    const { network, phones, aki, id } = await table(seats, rules);
    // Each claim is parked too, since nobody is known to be listening.
    const claims = 2 * phones.length;
    assert.equal(network.relay.posts.length, claims);
    while (gameOn(aki, id).save.kind === "open") {
      const { seat = 0 } = gameOn(aki, id).summary;
      const movers = phones.filter(
        (phone) => seats[seat] !== "human" || gameOn(phone, id).traits.here?.includes(seat),
      );
      for (const phone of movers) await move(rules, phone, id, network.relay.posts.length % 4);
      await network.run(A_WHILE);
    }
    assert.equal(network.relay.posts.length, claims + 20 * perRound + phones.length - 1);
  }
});

test("the relay sees no name and no move, and messages of one length", async () => {
  const { network, aki, ben, id, sealer, turn } = await table();
  for (const phone of [aki, ben, aki]) await turn(phone);
  const { secret, invitation } = gameOn(aki, id).live;
  for (const { topic, text } of network.relay.posts) {
    const { game } = readMessage(sealer, text) as Message;
    const seen = `${topic} ${text} ${atob(text)}`;
    const bytes = Buffer.from(game, "base64url").toString("latin1");
    const hidden = [
      ...NAMES,
      id,
      secret,
      invitation.slice(10, 30),
      game.slice(0, 12),
      bytes.slice(0, 8),
      "take",
      "frog",
    ];
    assert.deepEqual(
      hidden.filter((word) => seen.includes(word)),
      [],
    );
    assert.match(sealer.open(text) ?? "", /Akiko/);
  }
  assert.equal(new Set(network.relay.posts.slice(1).map(({ text }) => text.length)).size, 1);
});

test("a whole game of four with the longest names fits a message", async () => {
  const { record } = await playOn(await newGame({ names: NAMES }));
  const { packed, head } = await engine.run("outgoing", { saved: record });
  // No game has more than a redraw and a replacement of discs for each turn.
  const game = packed + "A".repeat(Math.ceil((80 * 2 * 5) / 6));
  const large = { order: 1e9, played: 20, edits: 1e9 };
  const roster = NAMES.map(() => ({
    ...newClaim("f".repeat(12), "𠮷".repeat(40), "butterfly"),
    ...large,
    done: true,
    begun: true,
  }));
  const text = writeMessage(new Sealer("0".repeat(32)), {
    game,
    head,
    epoch: 1e9,
    roster,
    asking: false,
    from: "f".repeat(12),
    time: 1e13,
  });
  assert.ok(text.length <= MESSAGE_BYTES, `${text.length}`);
});

test("a forged, damaged, oversized, repeated, old, illegal or newer message changes nothing", async () => {
  const { network, aki, ben, id, sealer, turn } = await table();
  await turn(aki);
  await turn(ben);
  const sent = network.relay.posts.map(({ text }) => text);
  const last = readMessage(sealer, sent.at(-1) ?? "") as Message;
  const next = await playOn({ record: gameOf(gameOn(aki, id).save) } as never, 1);
  const ahead = await engine.run("outgoing", { saved: next.record });
  const other = await engine.run("outgoing", {
    saved: (await playOn(await newGame({ names: ["", ""] }), 5)).record,
  });
  const usurper = { ...newClaim("1".repeat(12), "Mallory", "mole"), order: 5 };
  const tempting = { ...last, game: ahead.packed, head: ahead.head, roster: [usurper, usurper] };
  const good = writeMessage(sealer, tempting);
  const sealed = (changes: object) => writeMessage(sealer, { ...tempting, ...changes });
  const bad = [
    writeMessage(new Sealer("1".repeat(32)), tempting),
    ...[0, 40, 200, good.length - 5].map(
      (at) => good.slice(0, at) + (good[at] === "A" ? "B" : "A") + good.slice(at + 1),
    ),
    good.slice(0, -4),
    sealer.seal(JSON.stringify({ version: 1, ...tempting, more: "x".repeat(4000) })),
    ...["", "{}", "森", sealer.seal("["), sealer.seal("null")],
    ...sent.toReversed(),
    sealed({ game: ahead.packed.slice(0, -2) }),
    sealed({ game: other.packed, head: other.head }),
    sealed({ head: { ...ahead.head, choices: 70 } }),
    sealed({ roster: [usurper] }),
    sealed({ roster: [usurper, { ...usurper, name: "a\nb" }] }),
    sealed({ epoch: -1 }),
    sealed({ version: 2 }),
  ];
  const stored = new Map(aki.device.disk.texts);
  const posts = network.relay.posts.length;
  for (const text of bad) network.relay.publish(sealer.topic, text);
  await network.run(A_WHILE);
  assert.deepEqual(aki.device.disk.texts, stored);
  assert.deepEqual([aki.news, network.relay.posts.length], [[{ kind: "newer" }], posts]);

  network.relay.publish(sealer.topic, good);
  await network.run(A_WHILE);
  assert.equal(gameOn(aki, id).summary.turns, 3);
});

test("a turn made offline is unsent, outlives a restart, and is sent later", async () => {
  const { network, aki, ben, id, turn, turns } = await table();
  aki.setOnline(false);
  await turn(aki);
  assert.deepEqual(
    [aki.app?.sync.stateOf(id), gameOn(aki, id).traits.unsent],
    ["unreachable", true],
  );
  aki.kill();
  aki.setOnline(true);
  aki.wake();
  await network.run(A_WHILE);
  assert.deepEqual([turns(ben), gameOn(aki, id).traits.unsent], [1, false]);
});

test("a turn that has expired is posted again for whoever comes back and finds nothing", async () => {
  const { network, aki, ben, id, turn, turns } = await table();
  ben.kill();
  await turn(aki);
  network.relay.forget();
  ben.wake();
  await network.run(A_WHILE);
  assert.deepEqual([turns(ben), ben.app?.sync.isForgotten(id)], [1, false]);
});

test("a device that finds the relay empty says that it may be behind", async () => {
  const { network, aki, ben, invitation, id, turn } = await table();
  for (const phone of [aki, ben]) await turn(phone);
  aki.kill();
  network.relay.restart();
  await network.run(A_WHILE);
  assert.ok(ben.app?.sync.isForgotten(id));
  ben.kill();
  network.relay.forget();
  const tablet = new Phone(network);
  join(tablet, invitation);
  await network.run(A_WHILE);
  aki.wake();
  await network.run(A_WHILE);
  assert.deepEqual([tablet.news, gameOn(tablet, id).traits.here], [[], []]);
  assert.deepEqual(
    [gameOn(tablet, id).traits.live, gameOn(tablet, id).summary.turns],
    ["lobby", 2],
  );
});

test("with no relay from the start it goes by hand, and then live", async () => {
  const network = new Network(3, engine);
  const [aki, ben] = NAMES.map((name) => new Phone(network, name)) as [Phone, Phone];
  aki.setOnline(false);
  const invitation = await invite(REAL, aki, ["human", "human"]);
  const { id } = invitation.opened.view;
  goOnByHand(aki.device, id);
  assert.equal(gameOn(aki, id).traits.live, "table");
  await move(REAL, aki, id);
  await sendByHand(aki, ben, id, [1]);
  assert.deepEqual(await invitationArrival({ ...ben.device, engine }, invitation), {
    kind: "invitation",
  });
  join(ben, invitation);
  await move(REAL, ben, id);
  aki.setOnline(true);
  await network.run(2 * A_WHILE);
  const { summary, traits } = gameOn(aki, id);
  assert.deepEqual([summary.turns, summary.seats[1]?.name, traits.due], [2, "Benjamin", true]);
});

test("a new device's move wins a fork, and the old one keeps its copy and watches", async () => {
  const { network, aki, ben, invitation, id, turn } = await table();
  await turn(aki);
  ben.setOnline(false);
  await turn(ben, 0);
  const tablet = new Phone(network);
  join(tablet, invitation);
  await network.run(A_WHILE);
  assert.deepEqual([gameOn(tablet, id).traits.live, gameOn(tablet, id).traits.here], ["lobby", []]);
  takeSeat(tablet.device, id, 1);
  await turn(tablet, 1);
  assert.equal(tablet.device.people.current.name, "Benjamin");
  const winner = gameOf(gameOn(tablet, id).save);
  ben.setOnline(true);
  await network.run(A_WHILE);
  for (const phone of [aki, ben, tablet]) assert.deepEqual(gameOf(gameOn(phone, id).save), winner);
  assert.deepEqual(ben.news, [{ kind: "superseded" }, { kind: "set-aside" }]);
  assert.deepEqual([gameOn(ben, id).traits.here, aki.news], [[], []]);
  const copies = ben.device.gameStore.open().filter((entry) => entry.id !== id);
  assert.deepEqual([copies.length, ben.listening], [1, 1]);
});

test("deleting leaves the game, even offline; restoring takes the seat back; or a computer does", async () => {
  const { network, aki, ben, id, turn } = await table();
  await turn(aki);
  const leave = () => void deleteGames(ben.device, ben.device.gameStore.open());
  ben.setOnline(false);
  leave();
  await network.run(A_WHILE);
  ben.kill();
  // One start with the clock a year ahead does not lose the word.
  ben.device.now = () => network.now + 4e10;
  ben.wake();
  await network.run(A_WHILE);
  ben.kill();
  ben.device.now = () => network.now;
  ben.setOnline(true);
  ben.wake();
  await network.run(A_WHILE);
  assert.deepEqual([aki.news, ben.listening], [[{ kind: "left", seat: 1 }], 0]);

  await restoreGames(ben.device, deletedGames(ben.device));
  await network.run(A_WHILE);
  assert.deepEqual(
    [gameOn(ben, id).traits.due, gameOn(aki, id).live.roster[1]?.left],
    [true, false],
  );

  leave();
  await network.run(A_WHILE);
  seatStandIn(aki.device, id, 1, "Beaver");
  const { save, traits } = gameOn(aki, id);
  const seating = { here: traits.here, stand_ins: traits.standIns };
  const { view } = await engine.run("open", { record: gameOf(save), ...seating });
  assert.deepEqual([view.mover, traits.due], ["computer", true]);
});

test("no export holds the secret, and no import brings one", async () => {
  const { aki, id, turn } = await table();
  await turn(aki);
  const { device } = aki;
  const { live, save } = gameOn(aki, id);
  const everything = exportOfEverything(device).text;
  const one = exportOfRecord(device, id, gameOf(save) as object).text;
  const raw = exportOfEntry(device.gameStore, { shelf: "game", id }).text;
  for (const text of [everything, one, raw]) {
    assert.ok(text.includes(id) && !text.includes(live.secret) && !text.includes(live.invitation));
  }
  for (const text of [everything, device.gameStore.rawText({ shelf: "game", id }) ?? ""]) {
    const other = makeDevice();
    const options = { tally: new ImportTally(), tell() {}, signal: new AbortController().signal };
    await importFile(other, new Blob([text]), options);
    const imported = other.gameStore.readable(id);
    assert.ok(imported && !imported.tags.live);
    const { here, notes } = traitsOf(id, imported);
    assert.deepEqual([here, notes], [[0], [{ key: "live.detached" }]]);
  }
});

test("an imported game asks for its seat back, and takes nobody else's", async () => {
  const network = new Network(4, engine);
  const aki = new Phone(network, "Akiko");
  const tablet = new Phone(network);
  const invitation = await invite(REAL, aki, ["human", "human"]);
  const { id } = invitation.opened.view;
  const { save } = gameOn(aki, id);
  tablet.device.gameStore.store(id, { ...save, tags: withoutSecret(save.tags) });
  join(tablet, invitation);
  await network.run(A_WHILE);
  assert.deepEqual([gameOn(tablet, id).traits.here, gameOn(aki, id).live.roster[1]], [[], null]);
  takeSeat(tablet.device, id, 0);
  await network.run(A_WHILE);
  assert.deepEqual([gameOn(tablet, id).traits.here, aki.news], [[0], [{ kind: "superseded" }]]);
});

test("an export from the device that has the seat now gives the old one no seat", async () => {
  const { network, ben, invitation, id } = await table();
  const tablet = new Phone(network, "Benjamin");
  join(tablet, invitation);
  await network.run(A_WHILE);
  takeSeat(tablet.device, id, 1);
  await network.run(A_WHILE);
  await imported({ ...ben.device, engine }, exportOfEverything(tablet.device).text);
  assert.deepEqual(
    [ben, tablet].map((phone) => gameOn(phone, id).traits.here),
    [[], [1]],
  );
});

test("what version 1 made still opens", async () => {
  const path = new URL("../../../tests/fixtures/live-v1.json", import.meta.url);
  const frozen = JSON.parse(readFileSync(path, "utf8"));
  const { invitation, opened } = await engine.run("receive", { text: frozen.invitation });
  const sealer = new Sealer(invitation?.secret ?? "");
  assert.deepEqual([sealer.topic, successor(frozen.secret)], [frozen.topic, frozen.successor]);
  assert.deepEqual(readMessage(sealer, frozen.sealed), frozen.message);
  const request = {
    ours: opened.record,
    theirs: frozen.message.game,
    names: [null, null],
    seats: [],
  };
  assert.deepEqual((await engine.run("live_merge", request)).head, frozen.message.head);
  const save = parseSave(JSON.stringify(frozen.save));
  assert.ok(save.kind === "open");
  assert.deepEqual(liveOf(save.tags), frozen.save.tags.live);
});

test("a newer release's tag is kept, and its game goes on by link", async () => {
  const { aki, id } = await table();
  const live = { version: 2, secret: "another kind" };
  aki.device.gameStore.retag(id, { live });
  aki.app?.sync.review();
  const save = aki.device.gameStore.readable(id);
  assert.ok(save);
  assert.deepEqual([save.tags.live, traitsOf(id, save).live, aki.listening], [live, null, 0]);
});
