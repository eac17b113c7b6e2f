// A card's name and rule, and the reasons for its score.
import { catalog } from "../generated/catalog.ts";
import type { Animal, CardView, Face, GroupView, HouseRule } from "../generated/messages.ts";
import { type Key, t } from "./index.ts";

/** The engine names only cards that are in the catalog. */
export function cardOf(animal: Animal, face: Face): CardView {
  return catalog.cards[animal][face] as CardView;
}

export function isVariant(face: Face): face is "family" | "intermediate" {
  return catalog.variants.includes(face);
}

export function cardName(animal: Animal, face: Face): string {
  return isVariant(face) ? t(`animal.${animal}`) : `${t(`animal.${animal}`)}\u00a0${face}`;
}

export function cardRule(animal: Animal, face: Face, house: readonly HouseRule[]): string {
  if (isVariant(face)) return t(`rule.${face}`);
  if (animal === "elk" && face === "D" && house.includes("ring-gaps")) return t("rule.ring-gaps");
  // tests/test_phrases.py checks that every card has its rule.
  const rule = t(`rule.${animal}.${face}` as Key);
  if (animal !== "salmon" || !house.includes("forgiving-salmon")) return rule;
  return `${rule} ${t("house.forgiving-salmon.detail")}`;
}

export function groupText(
  animal: Animal,
  face: Face,
  { cells, why, row, others }: GroupView,
): string {
  if (why !== "scores") return t(`why.${why}`, { n: cells.length });
  if (animal === "salmon" && others.length > 0)
    return t("card.escorted", { n: row, others: others.length });
  return t(`group.${cardOf(animal, face).measure}`, { n: row });
}
