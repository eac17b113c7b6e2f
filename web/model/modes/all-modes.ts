// The ways of playing, one object each.

import { catalog } from "../../generated/catalog.ts";
import type { GameRecord, View } from "../../generated/messages.ts";
import { versusAddress } from "../addresses.ts";
import { wasAssisted } from "../game/assistance.ts";
import { liveMode } from "../live/mode.ts";
import { liveOf } from "../live/tag.ts";
import { tableMode } from "../pad/mode.ts";
import { firstPerson, peopleAt } from "../people/seats.ts";
import type { Save, Summary } from "../storage/save-format.ts";
import type { Tags } from "../storage/tags.ts";
import { beatVerdict, repeatNote } from "./rivals.ts";
import { short, simplerCard, suspense } from "./table-options.ts";
import {
  combinedTraits,
  type Mode,
  type ModeGame,
  type Start,
  type Traits,
  type Words,
} from "./traits.ts";

const plain: Mode = {
  traits: () => ({}),
  again: ({ game }, { tags: { randomCards } }) => ({
    game: randomCards ? { ...game, cards: "random" } : game,
    tags: {},
  }),
};

/** Found by tests/web/find-guided-deal.ts. What it is chosen for is in lessons.test.ts. */
export const GUIDED_DEAL = 89;

/** A short game against the gentlest level, so that majorities are taught too. */
function guidedGame(): Start["game"] {
  const seats = ["human", "novice"].map((player) => ({ player, name: "" }));
  return { ...soloGame(GUIDED_DEAL, "AAAAA"), seats, turns: catalog.short_turns };
}

export function isGuidedGame({ deal, length, seats }: View): boolean {
  return deal === GUIDED_DEAL && length === catalog.short_turns && seats[1]?.player === "novice";
}

export const guided = {
  traits: ({ tags: { guide } }) =>
    guide && { lessons: guide.includes("end") ? null : guide, headlines: [{ kind: "next-steps" }] },
  offer: {
    act: "guide",
    icon: "guide",
    label: "home.guide",
    detail: "home.guide.detail",
    start: { game: guidedGame(), tags: { guide: [] } },
  },
} satisfies Mode;

const trail: Mode = {
  traits({ kind, summary, tags }) {
    if (!summary?.trail) return undefined;
    const { id, marks } = summary.trail;
    const goals = catalog.trail.find((challenge) => challenge.id === id)?.goals;
    const leaves: Words = { key: "trail.marks", values: { n: marks, of: goals?.length ?? 0 } };
    const earning = kind === "finished" && !wasAssisted({ summary, tags }, 0);
    return {
      labels: goals ? [{ key: `challenge.${id}` as PhraseKey }] : [],
      notes: goals && earning ? [leaves] : [],
      helpCosts: [{ key: "help.cost.trail" }],
      header: [{ kind: "goals" }],
      exclusion: "trail",
    };
  },
  again: (next, { record }) => ({ ...next, game: { ...next.game, deal: record.deal, first: 0 } }),
};

/** Begun for one of the album's achievements. */
const aimed: Mode = {
  traits: ({ tags: { aim } }) => (aim ? { header: [{ kind: "aim" }] } : undefined),
  again: (next, { tags: { aim } }) => ({ ...next, tags: { ...next.tags, aim } }),
};

const byLink: Mode = {
  traits({ kind, summary, tags }) {
    const { link, wasLive } = tags;
    if (!link || liveOf(tags)) return undefined;
    const unsent = link.shared !== summary?.turns;
    const open = kind === "open" && summary;
    return {
      labels: [open ? linkStatus(open, link.seats, unsent) : { key: "link.title" }],
      notes: open && wasLive ? [{ key: "live.detached" }] : [],
      dated: !open,
      here: link.seats,
      unsent,
      due: unsent || link.seats.includes(summary?.seat ?? -1),
      welcoming: true,
      headlines: unsent ? [{ kind: "send" }] : [],
    };
  },
  again: (next, { tags: { link } }) => ({
    ...next,
    tags: { ...next.tags, link: link && { ...link, shared: -1 } },
  }),
};

const daily: Mode = {
  traits: ({ tags }) =>
    tags.daily && {
      labels: [{ key: "daily.kind" }],
      day: tags.daily.date,
      welcoming: true,
      helpCosts: [{ key: "help.cost.daily" }],
    },
};

const scoreToBeat: Mode = {
  traits({ id, kind, summary, tags }) {
    const [rival] = tags.rivals ?? [];
    if (!rival) return undefined;
    const words = beatVerdict(firstPerson(summary?.seats ?? [])?.total ?? 0, rival);
    const link = {
      act: "versus",
      label: { key: "versus.open" },
      address: versusAddress(id),
    } as const;
    const target = { key: "beat.target", values: { n: rival.total } } as const;
    return {
      notes: [kind === "open" ? target : { key: "beat.title" }],
      welcoming: true,
      header: [{ kind: "figure", label: { key: "beat.to-beat" }, value: rival.total }],
      headlines: [{ kind: "words", words, link, note: repeatNote(rival) }],
    };
  },
};

/** The other half of a game that went two ways. */
const setAside: Mode = {
  traits: ({ tags }) => (tags.copyOf ? { labels: [{ key: "games.copy" }] } : undefined),
};

export const MODES: Mode[] = [
  plain,
  tableMode,
  short,
  simplerCard,
  suspense,
  setAside,
  trail,
  aimed,
  byLink,
  liveMode,
  daily,
  scoreToBeat,
  guided,
];

export function traitsOf(id: string, { kind, summary, tags }: Omit<ModeGame, "id">): Traits {
  return combinedTraits(MODES.flatMap((mode) => mode.traits({ id, kind, summary, tags }) ?? []));
}

/** What the modes make of "Play again". `playedAgain` seats its people. */
export function nextGame(id: string, save: Save, record: GameRecord): Start {
  const { seats, cards, rules, house } = record;
  const same: Start = { game: { seats, cards, rules, house, deal: null, first: null }, tags: {} };
  return MODES.filter((mode) => mode.traits({ ...save, id })).reduce(
    (next, mode) => mode.again?.(next, { record, tags: save.tags }) ?? next,
    same,
  );
}

/** The seats of a saved game whose results are those of people on this device. */
export function ownSeats(id: string, save: Save): number[] {
  return traitsOf(id, save).here ?? peopleAt(save.summary?.seats ?? []);
}

/** The seats that this device is to play in a game that starts with these tags; null for all. */
export function seatsHere(tags: Tags): number[] | null {
  return traitsOf("", { kind: "open", summary: null, tags }).here;
}

export function soloGame(deal: number, cards: string): Start["game"] {
  const seats = [{ player: "human", name: "" }];
  return { seats, deal, cards, rules: "standard", house: [], first: 0 };
}

function linkStatus({ seats, seat = 0 }: Summary, here: number[], unsent: boolean): Words {
  if (here.includes(seat) || !peopleAt(seats).includes(seat)) return { key: "link.status.move" };
  return { key: unsent ? "link.status.send" : "link.status.wait", values: { name: { seat } } };
}
