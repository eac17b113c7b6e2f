// A player who taps whatever the guide rings, on the real engine.
import { fitting, picked, placed, preview } from "../../web/model/game/draft.ts";
import { guidanceAt, LED_TURNS, namesIn, untaught } from "../../web/model/game/lessons.ts";
import { guided } from "../../web/model/modes/all-modes.ts";
import { NO_DRAFT } from "../../web/model/storage/save-format.ts";
import { engine } from "./device.ts";

export const GUIDED = guided.offer.start.game;

/** Where nothing is ringed, the `whim`th of what is on offer is taken. */
function afterTap(view, draft, target, whim) {
  const any = (options) => options[(whim + view.turns) % options.length];
  const { spots, homes, animal } = preview(view, draft);
  if (target?.at === "token") return { ...draft, mode: "mixed" };
  if (target?.at === "tile") return picked(view, draft, target.slot, draft.disc, true);
  if (target?.at === "disc") return picked(view, draft, draft.tile, target.slot, true);
  if (!animal) {
    const slot = target?.slot ?? (whim + (view.round - 1) * (whim >> 2)) % 4;
    return picked(view, draft, slot, slot, true);
  }
  if (!draft.cell) return placed(view, draft, target?.cell ?? any(spots).cell, true);
  const home = target?.at === "new-tile" ? draft.cell : (target?.cell ?? any(homes)?.cell);
  return fitting(view, { ...draft, home: home ?? "bag" });
}

async function play(view, move) {
  return (await engine.run("play", { id: view.id, revision: view.revision, move })).view;
}

/**
 * Yields each turn's screens, its move and the view after it, until the guide has ended. The rival
 * plays by its `whim` too, so nothing here depends on how a level plays.
 */
export async function* pupil(game, { whim = 0, heeds = true, seen = [], ...options } = {}) {
  const seats = game.seats.map(() => ({ player: "human", name: "" }));
  let { view } = await engine.run("new", { ...game, seats, here: null });
  while (!view.over && !seen.includes("end")) {
    const screens = [];
    const told = [];
    let draft = NO_DRAFT;
    for (;;) {
      const moment = {
        view,
        draft,
        seen,
        counting: true,
        gradual: true,
        leading: true,
        ...options,
      };
      const guidance = view.seat === 0 ? guidanceAt(moment) : {};
      const { lesson, target } = guidance;
      told.push(...namesIn(guidance));
      screens.push({ lesson, target, draft, view, hidden: untaught(moment, told) });
      if (preview(view, draft).move) break;
      draft = afterTap(view, draft, heeds ? target : null, whim);
    }
    const { move } = preview(view, draft);
    const own = view.seat === 0;
    view = await play(view, move);
    seen = [...new Set([...seen, ...told])];
    if (own) yield { screens, move, view };
  }
}

const opensWith = ({ screens: [{ lesson, target }] }, name) =>
  lesson?.name === name && target?.at === "pair";

/** What the guided deal holds for one who follows, turn by turn, whichever pairs the rival takes. */
const PLAN = [
  (turn) => opensWith(turn, "pair") && !turn.screens[0].view.offer.redraw.length,
  (turn) => opensWith(turn, "pattern") && turn.view.seats[0].cards.bear.points === 4,
  (turn) => opensWith(turn, "corridor"),
  (turn) => opensWith(turn, "bonus"),
];

/** The first screen is quiet, and the first turns earn no token, which would be one idea more. */
export async function goesAsPlanned(game, whim) {
  let count = 0;
  for await (const turn of pupil(game, { whim })) {
    const [{ view }] = turn.screens;
    const swapped = view.log.some(({ kind }) => kind !== "place");
    if (!PLAN[count](turn) || swapped || turn.view.seats[0].tokens) return false;
    if (++count === LED_TURNS) return true;
  }
  return false;
}

/** The rival's first two picks are each of the sixteen that there are. */
export const WHIMS = Array.from({ length: 16 }, (_, whim) => whim);
