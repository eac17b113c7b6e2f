// What a game's mode adds to the results once the count is over: who is still to be told, and how
// the score stands among friends and computers.

import { html, nothing, type TemplateResult } from "lit-html";
import type { View } from "../../generated/messages.ts";
import type { OpenGame } from "../../model/game/open-game.ts";
import { daysOf } from "../../model/modes/days.ts";
import type { Headline } from "../../model/modes/traits.ts";
import { GameHistory, resultsOf } from "../../model/records/history.ts";
import { today } from "../../platform/clock.ts";
import { device } from "../../platform/device.ts";
import { shortDate } from "../../text/dates.ts";
import { t } from "../../text/index.ts";
import { wordsText } from "../../text/mode-words.ts";
import type { Action } from "../../ui/controls.ts";
import { button } from "../../ui/controls.ts";
import type { Ladder } from "../../ui/games/day-ladder.ts";
import { rankView, shareAction, standingView, streakView } from "../../ui/games/day-standing.ts";
import { go } from "../../ui/navigation.ts";
import { sendAction } from "../../ui/sending/outgoing.ts";
import { endingView } from "../live/ending.ts";
import { nextStepsView } from "./next-steps.ts";

function headlineView(game: OpenGame, view: View, headline: Headline): unknown {
  // A daily deal has the levels' own scores on it, which say more.
  if (headline.kind === "next-steps") return game.traits.day ? nothing : nextStepsView(view);
  if (headline.kind === "live") return endingView(game, view);
  if (headline.kind === "send") {
    return html`<div class="headline"><p>${t("link.end.prompt")}</p>${button(sendAction(game, view), "primary")}</div>`;
  }
  const { words, note, link } = headline;
  const onward = link && {
    act: link.act,
    label: wordsText(link.label),
    press: () => go(link.address),
  };
  return html`<div class="headline">
    <p>${wordsText(words, view.seats)}${note ? html`<small>${wordsText(note)}</small>` : nothing}</p>${onward ? button(onward, "primary") : nothing}
  </div>`;
}

export function headlinesView(game: OpenGame, view: View): unknown[] {
  return game.traits.headlines.map((headline) => headlineView(game, view, headline));
}

export function dayShare({ traits: { day }, sitters }: OpenGame): Action | null {
  const person = sitters[0]?.person;
  const known = day && person && daysOf(resultsOf(device, person), today()).results.has(day);
  return known ? shareAction(day, person) : null;
}

/** A daily game, with the day's result that holds the computers' scores. */
function dayOf({ id, traits: { day } }: OpenGame) {
  if (!day) return null;
  const history = new GameHistory(device);
  const [game] = history.inGame(id);
  const { results, streak } = daysOf(game ? history.of(game.person) : [], today());
  const result = results.get(day);
  return result && game ? { day, game, result, streak } : null;
}

export function dayRank(open: OpenGame): TemplateResult | typeof nothing {
  const daily = dayOf(open);
  return daily ? rankView(daily.result, daily.game) : nothing;
}

export function dayPanel(open: OpenGame, ladder: Ladder): TemplateResult | typeof nothing {
  const daily = dayOf(open);
  if (!daily) return nothing;
  const { day, game, result, streak } = daily;
  return html`<section class="panel day-panel">
    <header><h2><small>${t("daily.kind")}</small>${shortDate(day)}</h2>${streakView(streak)}</header>
    ${standingView(ladder, result, game)}
  </section>`;
}
