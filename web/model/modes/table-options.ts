// What a table can add to any way of playing: a short game, a simpler card, and totals that are hidden.

import { catalog } from "../../generated/catalog.ts";
import { isShort, variantOf } from "../storage/save-format.ts";
import type { Mode } from "./traits.ts";

export const short: Mode = {
  traits: ({ summary }) =>
    summary && isShort(summary) ? { labels: [{ key: "game.short" }] } : undefined,
  again: (next, { record }) => ({ ...next, game: { ...next.game, turns: record.turns } }),
  offer: {
    act: "short",
    icon: "land",
    label: "game.short",
    detail: "game.short",
    start: {
      game: {
        seats: [{ player: "human", name: "" }],
        turns: catalog.short_turns,
        deal: null,
        cards: "random",
        rules: "standard",
        house: [],
        first: 0,
      },
      tags: {},
    },
  },
};

export const simplerCard: Mode = {
  traits({ summary }) {
    const variant = summary && variantOf(summary);
    return variant ? { labels: [{ key: `cards.${variant}` }] } : undefined;
  },
};

export const suspense: Mode = {
  traits: ({ tags }) => (tags.suspense ? { suspense: true } : undefined),
  again: (next) => ({ ...next, tags: { ...next.tags, suspense: true } }),
};
