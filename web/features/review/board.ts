// The analysis board's lands: the one that is followed, and the other seats' at the same moment.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { picture } from "../../board/picture.ts";
import type { Scene } from "../../board/scene.ts";
import type { LandAfter } from "../../generated/messages.ts";
import { describingButtons } from "../../table/board-model.ts";
import { stageView } from "../../table/stage.ts";
import { callout } from "../../table/verdict/verdict.ts";
import { t } from "../../text/index.ts";
import { seatName } from "../../text/seats.ts";
import { seatColour, seatFace } from "../../ui/faces.ts";
import type { Analysis } from "./analysis.ts";

/** What follows from the move on show, if that is not the one that was played. */
function otherOutcome({ stop, verdict, findings }: Analysis): LandAfter | undefined {
  if (!verdict || verdict.shown.notation === verdict.judgement.played.notation) return undefined;
  return findings.full.value?.lands[stop - 1];
}

function sceneOf(analysis: Analysis): Scene {
  const { walk, stop, step, verdict } = analysis;
  const land = walk.landAt(stop);
  if (stop === 0) {
    const toCome = walk.landAt(walk.end).hexes.map(({ cell }) => cell);
    return {
      ...land,
      framed: toCome,
      spots: toCome.map((cell) => ({ cell, lit: true, text: "" })),
    };
  }
  if (!step) return { ...land, framed: [], seams: "none" };
  if (!verdict) {
    const animal = step.move.kind === "place" ? (step.discs[step.move.disc] ?? null) : null;
    const look = { text: t("verdict.played"), tone: "plain", made: true } as const;
    return { ...land, framed: [], callouts: callout({ move: step.move, animal }, look) };
  }
  return verdict.scene(() => otherOutcome(analysis)?.land ?? land);
}

export function boardView(analysis: Analysis): TemplateResult {
  const { view, walk, verdict } = analysis;
  const scene = sceneOf(analysis);
  return stageView(seatName(view.seats, walk.seat), {
    owner: String(walk.seat),
    scene,
    buttons: describingButtons(scene, () => verdict?.dim()),
    origin: () => null,
  });
}

/** Each seat's face and score. With several, they choose whose game is followed. */
export function seatsView(analysis: Analysis, choose: (seat: number) => void): TemplateResult {
  const { walk, stop } = analysis;
  const { seats } = analysis.view;
  const totals = otherOutcome(analysis)?.totals ?? walk.totalsAt(stop);
  const chip = (seat: number) =>
    html`<span class="follow ${seatColour(seats, seat)}">${seatFace(seats, seat)}<span class="name">${seatName(seats, seat)}</span> <b data-score=${seat}>${totals[seat]}</b></span>`;
  if (seats.length === 1) return html`<p class="followed">${chip(0)}</p>`;
  return html`<div class="followed" role="radiogroup" aria-label=${t("play.seats")}>
    ${seats.map(
      (_, seat) => html`<label>
        <input type="radio" class="covering" name="seat" value=${seat} .checked=${live(seat === walk.seat)} @change=${() => choose(seat)} />${chip(seat)}
      </label>`,
    )}
  </div>`;
}

export function othersView(
  { view: { seats }, walk, stop }: Analysis,
  choose: (seat: number) => void,
): unknown {
  const other = (seat: number) =>
    html`<button class="other ${seatColour(seats, seat)}" data-act="look" aria-label=${t("play.look", { name: seatName(seats, seat) })} @click=${() => choose(seat)}>
      ${picture(walk.landAt(stop, seat))}${seatFace(seats, seat)}
    </button>`;
  if (seats.length === 1) return nothing;
  return html`<div class="others">${seats.map((_, seat) => (seat === walk.seat ? nothing : other(seat)))}</div>`;
}
