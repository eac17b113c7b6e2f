// One person's skill: where they stand among the characters, what goes well, what to try next, and what costs most.

import { html, nothing, type TemplateResult } from "lit-html";
import { picture } from "../../board/picture.ts";
import { catalog } from "../../generated/catalog.ts";
import { puzzleAddress, reviewAddress } from "../../model/addresses.ts";
import type { Person } from "../../model/people/people.ts";
import {
  animalCosts,
  GAMES_FOR_TREND,
  habitCosts,
  improvement,
  measured,
  nextOpponent,
  nextTheme,
  rungOf,
  skillOf,
} from "../../model/practice/progress.ts";
import { type Reviewed, unreviewed } from "../../model/practice/reviews.ts";
import type { Result } from "../../model/records/history.ts";
import { counted } from "../../model/records/records.ts";
import { people } from "../../platform/device.ts";
import { decimal } from "../../text/figures.ts";
import { t } from "../../text/index.ts";
import { habitMend, habitName } from "../../text/reasons.ts";
import { peersText } from "../../text/skill.ts";
import { sentences } from "../../text/words.ts";
import { button, panel } from "../../ui/controls.ts";
import { opponentFace, personFace } from "../../ui/faces.ts";
import { gameDate } from "../../ui/games/game-words.ts";
import { savedLand } from "../../ui/games/saved-land.ts";
import { discIcon, icon } from "../../ui/icons.ts";
import { go } from "../../ui/navigation.ts";
import { personAddress } from "../../ui/people/viewed.ts";
import { themePicture } from "../../ui/scoring/puzzle-themes.ts";
import { skyPicture } from "../../ui/sky-page.ts";
import { skillChart } from "./chart.ts";
import { leftOutView } from "./records-view.ts";

const HABITS_SHOWN = 3;
const GAMES_SHOWN = 4;

/** The characters along a path, and the person's face above their place on it. */
function pathView(person: Person, skill: number | undefined): TemplateResult {
  const { levels } = catalog;
  const marker = (given: number) =>
    html`<div class="walker" .style=${`--along: ${(rungOf(given) + 0.5) / levels.length}`}>${personFace(person.portrait)}</div>`;
  const long = levels.some((level) => t(`player.${level}`).length > 8);
  return html`<div class="skill-path" aria-hidden="true">
    ${skill === undefined ? nothing : marker(skill)}
    <div class="milestones ${long ? "staggered" : ""}">
      ${levels.map((level) => html`<span>${opponentFace(level)}${t(`player.${level}`)}</span>`)}
    </div>
  </div>`;
}

/** The change over the latest games, if it is a point or more in that direction. */
function trendText(games: Reviewed[], way: "better" | "worse"): string {
  const { points = 0, span = 0 } = improvement(games) ?? {};
  const change = way === "better" ? points : -points;
  return change >= 1 ? t(`progress.${way}`, { points: Math.round(change), n: span }) : "";
}

function strengthsView(games: Reviewed[], pending: boolean): TemplateResult {
  const trend = pending ? "" : trendText(games, "better");
  const surest = animalCosts(games).at(-1)?.name;
  return html`<ul class="strengths">
    ${trend ? html`<li>${icon("streak")}${trend}</li>` : nothing}
    ${surest ? html`<li>${discIcon(surest)}${t("progress.surest", { animals: t(`many.${surest}`) })}</li>` : nothing}
  </ul>`;
}

function standingView(
  person: Person,
  results: Result[],
  games: Reviewed[],
  working: unknown,
): TemplateResult {
  const skill = skillOf(games);
  const latest = results.at(-1);
  const pending = counted(unreviewed(results)).length > 0;
  const words =
    skill === undefined
      ? html`<h2>${t("progress.unknown")}</h2>
          <p>${t(pending ? "progress.pending" : "progress.about")}</p>
          ${pending ? nothing : leftOutView(results)}`
      : html`<h2 data-skill=${skill.toFixed(1)}>${peersText(skill)}</h2>
          ${strengthsView(games, pending)}`;
  return html`<div class="finest">
      ${skyPicture()}${latest ? savedLand(latest.save, latest.seat) : picture({ hexes: catalog.land, seams: "none" })}
    </div>
    <section class="panel skill">${pathView(person, skill)}${words}${working}</section>`;
}

function stepView(act: string, art: unknown, words: string[], press: () => void): TemplateResult {
  return html`<button type="button" class="item" data-act=${act} @click=${press}>
    ${art}<span><b>${words[0]}</b><small>${words[1]}</small></span>${icon("next")}
  </button>`;
}

function nextView(person: Person, results: Result[], games: Reviewed[]): TemplateResult {
  const skill = skillOf(games);
  const level = nextOpponent(results, skill ?? Number.POSITIVE_INFINITY);
  const theme = games.length >= GAMES_FOR_TREND ? nextTheme(games) : undefined;
  const open = (address: string) => () => {
    if (person.id !== people.current.id) people.choose(person.id);
    go(address);
  };
  const face = opponentFace(level);
  const play = t("guide.next", { name: t(`player.${level}`) });
  const why = t(skill === undefined ? "progress.play.first" : "progress.play.why");
  const practise = theme
    ? [t("progress.practise", { theme: t(`theme.${theme}`) }), t("progress.practise.why")]
    : [t("puzzles.title"), t("puzzle.task")];
  return html`<div class="next-steps-list">
    ${stepView("opponent", face, [play, why], open(`#new?seats=human,${level}`))}
    ${stepView("practise", themePicture(theme ?? "patterns"), practise, open(puzzleAddress(theme)))}
  </div>`;
}

function costsView(games: Reviewed[]): TemplateResult {
  const habits = habitCosts(games).slice(0, HABITS_SHOWN);
  const short = GAMES_FOR_TREND - games.length;
  const given = t("progress.given", { points: Math.round(skillOf(games) ?? 0) });
  const more = short > 0 ? t("progress.soon", { n: short }) : trendText(games, "worse");
  const words = html`<p class="quiet">${sentences([given, more])}</p>`;
  if (short > 0 || habits.length === 0) return panel(t("progress.costs"), words);
  const animals = animalCosts(games);
  const most = Math.max(1, animals[0]?.points ?? 0);
  const figure = (points: number) => decimal(Math.max(0, points));
  return panel(
    t("progress.costs"),
    html`${words}
      <ol class="habits">
        ${habits.map(({ name, points }) => html`<li data-habit=${name}><b>${habitName(name)}</b><b class="figure">${figure(points)}</b><small>${habitMend(name)}</small></li>`)}
      </ol>
      <h3>${t("progress.animals")}</h3>
      <ol class="animal-costs">
        ${animals.map(
          ({
            name,
            points,
          }) => html`<li data-animal=${name} .style=${`--share: ${Math.max(0, points) / most}`}>
            ${discIcon(name)}<span class="unseen">${t(`animal.${name}`)}</span><b>${figure(points)}</b>
          </li>`,
        )}
      </ol>`,
  );
}

function latestView(person: Person, games: Reviewed[]): TemplateResult {
  const row = ({ id, save, seat, score }: Reviewed) =>
    html`<button type="button" class="item" data-act="review" data-subject=${id} @click=${() => go(reviewAddress(id, seat))}>
      ${savedLand(save, seat)}
      <span><b>${t("results.solo", { n: score.total })}</b><small>${gameDate(id, save)}</small></span>${icon("next")}
    </button>`;
  return html`<div class="bests">${games.slice(-GAMES_SHOWN).toReversed().map(row)}</div>
    <div class="buttons">${button({ act: "history", icon: "history", label: t("history.title"), press: () => go(personAddress("history", person.id)) })}</div>`;
}

/** `results` are the person's. `working` shows the analysis that is under way. */
export function skillView(person: Person, results: Result[], working: unknown): TemplateResult {
  const games = measured(results);
  const enough = games.length >= GAMES_FOR_TREND;
  return html`${standingView(person, results, games, working)}
    ${enough ? panel(t("progress.chart"), skillChart(games)) : nothing}
    ${panel(t("progress.next"), nextView(person, results, games))}
    ${games.length > 0 ? costsView(games) : nothing}
    ${games.length > 0 ? panel(t("progress.latest"), latestView(person, games)) : nothing}`;
}
