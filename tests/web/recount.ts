// Every figure about the finished games, counted the slow and plain way from the manual's rules.
// It reads the stored texts and asks the engine, and uses neither the model nor a save's summary.
import { catalog } from "../../web/generated/catalog.ts";
import type { TestDevice } from "./device.ts";

const DAY_MS = 86_400_000;

/** Stands for the coach, which takes seconds a game. */
export function givenAway(total: number, seat: number): number {
  return ((total + seat) % 16) + 1;
}

function storedPeople({ disk }: TestDevice) {
  const entries = JSON.parse(disk.get("people")).people;
  const root = (entry) =>
    entry?.sameAs ? root(entries.find(({ id }) => id === entry.sameAs)) : entry;
  const present = (entry) => (root(entry)?.removed ? undefined : root(entry)?.id);
  return {
    ids: entries.filter((entry) => present(entry) === entry.id).map(({ id }) => id),
    withId: (id) => present(entries.find((it) => it.id === id || it.formerIds.includes(id))),
    withName(name) {
      const spelt = entries.find(({ spellings }) =>
        spellings.includes(name.normalize("NFKC").toLowerCase()),
      );
      return present(spelt ?? (name ? undefined : entries[0]));
    },
  };
}

/** Earliest first. */
async function storedGames({ disk, engine }: TestDevice) {
  const games = [];
  for (const key of disk.keys("done.")) {
    const { packed, record, tags, updated, order } = JSON.parse(disk.get(key));
    const [{ summary, seats }] = await engine.run("score_games", { games: [packed ?? record] });
    const reached = await engine.run("measure", { saved: packed ?? record });
    const id = key.slice("done.".length);
    games.push({ ...summary, id, tags, updated, at: order ?? updated, points: seats, reached });
  }
  return games.sort((a, b) => a.at - b.at || (a.id < b.id ? 1 : -1));
}

function personAt(game, seat: number, people) {
  const { tags, seats } = game;
  if (tags.people) return people.withId(tags.people[seat]);
  const here = tags.link?.seats ?? [...seats.keys()].filter((n) => seats[n].player === "human");
  const { name } = seats[seat];
  return here.includes(seat) && (name || here.length === 1) ? people.withName(name) : undefined;
}

/** One for each seat of each game, whoever's it is. */
function rowsOf(games, people) {
  const rows = [];
  for (const game of games) {
    for (const [seat, points] of game.points.entries()) {
      const holder = personAt(game, seat, people);
      const seated = rows.some((row) => row.game === game && row.person === holder);
      const person = seated ? undefined : holder;
      const junior = !!game.juniors?.includes(seat);
      const { helped = [seat], assistedJuniors = [] } = game.tags;
      const assisted = game.assisted && (junior ? assistedJuniors : helped).includes(seat);
      const table = "date" in game;
      const again = (row) => row.person === person && row.game.deal === game.deal;
      const repeat = !!person && !table && rows.some(again);
      const excluded = (assisted && "assisted") || (game.trail && "trail") || (repeat && "repeat");
      const marks = {
        junior,
        assisted,
        table,
        short: "length" in game,
        excluded: excluded || null,
      };
      rows.push({ ...points, ...marks, game, seat, person, own: points.total - points.head_start });
    }
  }
  return rows;
}

function average(numbers: number[]) {
  return numbers.length > 0 ? numbers.reduce((a, b) => a + b) / numbers.length : undefined;
}

function highest(rows) {
  return rows.length > 0 ? Math.max(...rows.map(({ own }) => own)) : undefined;
}

function bestsOf(rows) {
  const kindsOf = ({ game: { faces, seats, tags } }) => [
    catalog.variants.includes(faces[0]) ? faces[0] : seats.length,
    ...(tags.daily ? ["daily"] : []),
  ];
  return [false, true].flatMap((short) =>
    [1, 2, 3, 4, "family", "intermediate", "daily"].flatMap(
      (kind) => highest(rows.filter((r) => r.short === short && kindsOf(r).includes(kind))) ?? [],
    ),
  );
}

function outcomes(rows, rivals) {
  const tally = { won: 0, tied: 0, lost: 0 };
  for (const { game, rank } of rows) {
    for (const rival of rivals.filter((other) => other.game === game)) {
      tally[rank < rival.rank ? "won" : rank > rival.rank ? "lost" : "tied"]++;
    }
  }
  return tally;
}

function streakOf(rows, today: string) {
  const days = rows.flatMap(({ game: { tags } }) =>
    tags.daily && !tags.daily.late ? Date.parse(tags.daily.date) : [],
  );
  const run = (day) => (days.includes(day) ? 1 + run(day - DAY_MS) : 0);
  return Math.max(...[-1, 0, 1].map((n) => run(Date.parse(today) + n * DAY_MS)));
}

function leavesOf(rows) {
  const marks = ({ id }) =>
    rows.filter((row) => row.game.trail?.id === id).map((row) => row.game.trail.marks);
  return catalog.trail.reduce((sum, stop) => sum + Math.max(0, ...marks(stop)), 0);
}

function albumOf(rows) {
  return catalog.album.achievements.map(({ goal }, n) => {
    const figure = ({ game, seat }) => game.reached[seat][n];
    const tried = rows.filter((row) => figure(row) !== null);
    const first = tried.find((row) => figure(row) >= goal.least);
    return [first?.game.id, tried.length > 0 ? Math.max(...tried.map(figure)) : null];
  });
}

function figuresOf(person: string, all, ids: string[], today: string) {
  const rows = all.filter((row) => row.person === person);
  const unaided = rows.filter(({ assisted }) => !assisted);
  const counted = rows.filter(({ excluded }) => !excluded);
  const ofKind = (table, short) => counted.filter((r) => r.table === table && r.short === short);
  const kinds = [
    ofKind(false, false),
    ofKind(false, true),
    ofKind(true, false),
    ofKind(true, true),
  ];
  const cardsOf = ({ game }) => catalog.variants.find((face) => face === game.faces[0]);
  const withEachCards = (kind) =>
    [undefined, "intermediate", "family"].map((cards) => kind.filter((r) => cardsOf(r) === cards));
  const compared = kinds.flatMap(withEachCards).find((kind) => kind.length > 0) ?? [];
  const skilled = kinds[0].filter(({ junior }) => !junior).slice(-10);
  const atLevel = (level) => all.filter(({ game, seat }) => game.seats[seat].player === level);
  const others = ids.filter((id) => id !== person);
  const countedFor = (id) => all.filter((row) => row.person === id && !row.excluded);
  return {
    history: rows.map(({ game, seat, total, rank, excluded, junior }) => {
      return { id: game.id, seat, total, rank, excluded, junior };
    }),
    games: counted.length,
    best: highest(compared),
    average: average(compared.map(({ own }) => own)),
    animals: catalog.animals.map((animal) => compared.map((row) => row.animals[animal])),
    bests: [false, true].map((table) => bestsOf(counted.filter((row) => row.table === table))),
    levels: catalog.levels.map((level) => outcomes(counted, atLevel(level))),
    people: others.map((id) => outcomes(counted, countedFor(id))),
    streak: streakOf(rows, today),
    leaves: leavesOf(unaided),
    skill: average(skilled.map(({ total, seat }) => givenAway(total, seat))),
    album: albumOf(unaided),
  };
}

function spreadsheetLine(row, number: number): string {
  const { game, seat, table } = row;
  const date =
    game.date ?? game.tags.daily?.date ?? new Date(game.updated).toLocaleDateString("sv");
  const cards = catalog.variants.includes(game.faces[0]) ? game.faces[0] : game.faces.join("");
  return [
    ...[number, date, table ? "table" : "screen", game.seats.length, game.length ?? 20, cards],
    ...[
      game.house.join(" "),
      game.deal,
      seat + 1,
      "",
      game.seats[seat].player,
      row.rank,
      row.total,
    ],
    ...catalog.animals.map((animal) => row.animals[animal]),
    ...catalog.habitats.map((habitat) => row.corridors[habitat]),
    catalog.habitats.reduce((sum, habitat) => sum + row.bonuses[habitat], 0),
    ...[row.tokens, row.other, row.head_start, row.excluded],
  ].join();
}

/** By person, in the order of their list. The spreadsheet has no heading and no names. */
export async function recount(device: TestDevice, today: string) {
  const people = storedPeople(device);
  const games = await storedGames(device);
  const rows = rowsOf(games, people);
  return {
    people: people.ids.map((id) => figuresOf(id, rows, people.ids, today)),
    spreadsheet: rows.map((row) => spreadsheetLine(row, games.indexOf(row.game) + 1)),
  };
}
