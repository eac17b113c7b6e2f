// The coach's reasons in plain words.
import type { Advice, Reason } from "../generated/messages.ts";
import { t } from "../text/index.ts";
import { list, signed } from "../text/words.ts";

export function tenths(points: number): string {
  return signed(Math.round(points * 10) / 10);
}

function reasonText({ key, points, animal, habitat, length }: Reason): string {
  return t(`reason.${key}`, {
    points: tenths(points),
    animals: animal ? t(`many.${animal}`) : "",
    habitat: habitat ? t(`habitat.${habitat}`) : "",
    length: length ?? 0,
  });
}

/** What the move is, where the board and the market cannot show it, and why it is good. */
export function adviceText({ move, reasons }: Advice, most = reasons.length): string {
  const slots = move.kind === "place" ? "" : list(move.slots.map((slot) => String(slot + 1)));
  const action = move.kind === "place" ? [] : [t(`advice.${move.kind}`, { slots })];
  return [...action, ...reasons.slice(0, most).map(reasonText)].join(" ");
}
