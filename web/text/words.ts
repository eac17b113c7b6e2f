// Puts the engine's keys and numbers into sentences.
import { habitatAt } from "../art/shapes.ts";
import { Refusal } from "../engine/client.ts";
import type {
  Animal,
  ErrorKey,
  Face,
  GroupView,
  Happening,
  HexView,
  HouseRule,
  Player,
  Swapped,
  TileView,
  View,
} from "../generated/messages.ts";
import { isKey, t } from "./index.ts";

type Sitters = readonly { player: Player; name: string }[];

export function signed(n: number): string {
  return n < 0 ? `−${-n}` : `+${n}`;
}

export function list(items: string[]): string {
  return items.join(t("list.comma"));
}

/** Spelt from phrases, since starting `Intl` would take a tenth of the time to the first screen. */
export function dayText(year: number, month: number, day: number): string {
  const values = { year, month: t("date.months").split(" ")[month - 1] ?? "", day };
  return t(year === new Date().getFullYear() ? "date.this-year" : "date.with-year", values);
}

export function dateText(time: number): string {
  const date = new Date(time);
  return time ? dayText(date.getFullYear(), date.getMonth() + 1, date.getDate()) : "";
}

function isYou(seats: Sitters, seat: number): boolean {
  const people = seats.filter(({ player }) => player === "human");
  return people.length === 1 && people[0] === seats[seat] && !people[0]?.name;
}

export function seatName(seats: Sitters, seat: number): string {
  const { player = "human", name = "" } = seats[seat] ?? {};
  if (name) return name;
  if (player === "human")
    return isYou(seats, seat) ? t("seat.you") : t("seat.number", { n: seat + 1 });
  const twins = seats.filter((other) => other.player === player).length > 1;
  return twins ? `${t(`player.${player}`)} ${seat + 1}` : t(`player.${player}`);
}

function firstLetter(name: string): string {
  if (/^[ -~]*$/.test(name) || !("Segmenter" in Intl)) return [...name][0] ?? "";
  return new Intl.Segmenter().segment(name).containing(0)?.segment ?? "";
}

/** A short mark for each seat: its initial, with its number where two would be the same. */
export function initials(seats: Sitters): string[] {
  const firsts = seats.map((_, seat) => firstLetter(seatName(seats, seat)).toUpperCase());
  return firsts.map((first, seat) =>
    firsts.indexOf(first) === firsts.lastIndexOf(first) ? first : `${first}${seat + 1}`,
  );
}

export function verdict(seats: readonly (Sitters[0] & { rank: number; total: number })[]): string {
  const winners = [...seats.keys()].filter((seat) => seats[seat]?.rank === 1);
  const names = list(winners.map((seat) => seatName(seats, seat)));
  if (seats.length === 1) return t("results.solo", { n: seats[0]?.total ?? 0 });
  if (winners.length > 1) return t("results.shared", { names });
  return t(isYou(seats, winners[0] ?? 0) ? "results.you" : "results.winner", { names });
}

export function gameFacts({ deal, rules, house, assisted }: View): string {
  const facts = [
    t("game.deal", { n: deal }),
    t(`ruleset.${rules}`),
    ...house.map((rule) => t(`house.${rule}`)),
  ];
  return [...facts, ...(assisted ? [t("game.assisted")] : [])].join(" · ");
}

export function errorText(error: unknown): string {
  if (!(error instanceof Refusal)) return t("engine.fault");
  const values = { ...error.values };
  const animal = `a.${values.animal}`;
  if (isKey(animal)) values.animal = t(animal);
  const text = t(`error.${error.key as ErrorKey}`, values);
  return "step" in values ? t("game.at-step", { step: values.step ?? 0, text }) : text;
}

function habitatsText({ edges }: TileView): string {
  const [first, second] = [0, 3].map((direction) => t(`habitat.${habitatAt(edges, direction)}`));
  return first === second ? `${first}` : t("tile.both", { first: `${first}`, second: `${second}` });
}

function signsText({ animals, keystone }: TileView): string {
  return t(keystone ? "tile.keystone" : "tile.signs", {
    animals: list(animals.map((animal) => t(`a.${animal}`))),
  });
}

export function tileText(tile: TileView): string {
  return t("tile.whole", { land: habitatsText(tile), contents: signsText(tile) });
}

const COMPASS = ["e", "ne", "nw", "w", "sw", "se"] as const;

/** A tile's habitats as they lie. */
export function halves(tile: TileView): string {
  const { edges } = tile;
  if (habitatAt(edges, 0) === habitatAt(edges, 3)) return habitatsText(tile);
  const middles = COMPASS.flatMap((point, d) =>
    habitatAt(edges, d - 1) === habitatAt(edges, d + 1)
      ? t("tile.half", {
          habitat: t(`habitat.${habitatAt(edges, d)}`),
          point: t(`compass.${point}`),
        })
      : [],
  );
  return list(middles);
}

export function hexText(hex: HexView): string {
  const contents = hex.disc ? t("tile.disc", { animal: t(`a.${hex.disc}`) }) : signsText(hex);
  return t("tile.whole", { land: halves(hex), contents });
}

export function swapText({ kind, old, new: drawn }: Swapped): string {
  const names = (animals: Animal[]) => list(animals.map((animal) => t(`a.${animal}`)));
  const animals = t(`many.${old[0] ?? "bear"}`);
  return t(`swap.${kind}`, { n: old.length, animals, old: names(old), drawn: names(drawn) });
}

export function happeningText({ seats }: View, happening: Happening): string {
  const name = seatName(seats, happening.seat);
  if (happening.kind === "overpopulation") return swapText(happening);
  if (happening.kind !== "place") return t("log.by", { name, text: swapText(happening) });
  const { move, tile, animal, gain, earned } = happening;
  const values = { land: habitatsText(tile), animal: t(`a.${animal}`), gain: signed(gain) };
  const parts = [
    t(move.home ? "log.placed" : "log.released", values),
    move.tile !== move.disc && t("log.mixed"),
    earned && t("log.earned"),
  ];
  return t("log.by", { name, text: parts.filter(Boolean).join(" ") });
}

function isVariant(face: Face): face is "family" | "intermediate" {
  return face.length > 1;
}

export function cardName(animal: Animal, face: Face): string {
  return isVariant(face) ? t(`animal.${animal}`) : `${t(`animal.${animal}`)}\u00a0${face}`;
}

export function cardRule(animal: Animal, face: Face, house: readonly HouseRule[]): string {
  if (isVariant(face)) return t(`rule.${face}`);
  if (animal === "elk" && face === "D" && house.includes("ring-gaps")) return t("rule.ring-gaps");
  const rule = t(`rule.${animal}.${face}`);
  if (animal !== "salmon" || !house.includes("forgiving-salmon")) return rule;
  return `${rule} ${t("house.forgiving-salmon.detail")}`;
}

/** What the rows of each card's table count. */
const MEASURES = {
  bear: { A: "pairs", B: "size", C: "size", D: "size" },
  elk: { A: "line", B: "size", C: "size", D: "ring" },
  salmon: { A: "run", B: "run", C: "run", D: "run" },
  hawk: { A: "hawks", B: "hawks", C: "sight", D: "between" },
  fox: { A: "kinds", B: "doubles", C: "commonest", D: "doubles" },
} as const;

export function measureOf(animal: Animal, face: Face) {
  return isVariant(face) ? "size" : MEASURES[animal][face];
}

export function groupText(
  animal: Animal,
  face: Face,
  { cells, why, row, others }: GroupView,
): string {
  if (why !== "scores") return t(`why.${why}`, { n: cells.length });
  if (animal === "salmon" && others.length > 0)
    return t("card.escorted", { n: row, others: others.length });
  return t(`group.${measureOf(animal, face)}`, { n: row });
}
