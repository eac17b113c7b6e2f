// One person's records: bests, scores over time, averages, and results against the computer.

import { html, nothing, type TemplateResult } from "lit-html";
import { catalog } from "../../generated/catalog.ts";
import type { Person } from "../../model/people/people.ts";
import type { GameHistory, Result } from "../../model/records/history.ts";
import {
  animalPoints,
  atTable,
  best,
  bests,
  counted,
  headToHead,
  mean,
  type Outcomes,
  ofOneKind,
  played,
  tallies,
} from "../../model/records/records.ts";
import { earned, isShort, LETTERS, variantOf } from "../../model/storage/save-format.ts";
import { people } from "../../platform/device.ts";
import { decimal, roughly } from "../../text/figures.ts";
import { t } from "../../text/index.ts";
import { wordsText } from "../../text/mode-words.ts";
import { personName } from "../../text/people.ts";
import { playerLabel } from "../../text/seats.ts";
import { panel } from "../../ui/controls.ts";
import { opponentFace, personFace } from "../../ui/faces.ts";
import { resultAddress } from "../../ui/games/game-list.ts";
import { gameDate } from "../../ui/games/game-words.ts";
import { savedLand } from "../../ui/games/saved-land.ts";
import { discIcon } from "../../ui/icons.ts";
import { go } from "../../ui/navigation.ts";
import { skyPicture } from "../../ui/sky-page.ts";
import { scoreChart } from "./chart.ts";

/** An average, a trend or a table of them says nothing before this many games. */
const GAMES_FOR_AVERAGES = 5;

/** The kind of game that `result` is one of. */
function kindText(result: Result): string {
  const variant = variantOf(result.summary);
  const unusual = [
    atTable(result) && t("games.table"),
    isShort(result.summary) && t("game.short"),
    variant && t(`cards.${variant}`),
  ];
  return unusual.filter(Boolean).join(" · ");
}

function headlines(results: Result[]): TemplateResult {
  const alike = ofOneKind(results);
  const top = best(alike);
  const figures = [
    ["games", results.length],
    ["best", top && earned(top.score)],
    ["average", decimal(mean(alike.map(({ score }) => earned(score))))],
  ] as const;
  const source = (top && kindText(top)) || (alike.length < results.length && t("records.usual"));
  return html`<div class="finest">${skyPicture()}${top && savedLand(top.save, top.seat)}</div>
    <dl class="headlines">
      ${figures.slice(0, alike.length > 1 ? 3 : 2).map(([name, figure]) => html`<div class="panel"><dt>${t(`records.${name}`)}</dt><dd data-record=${name}>${figure}</dd></div>`)}
    </dl>
    ${source ? html`<p class="quiet source">${source}</p>` : nothing}`;
}

function bestsView(results: Result[]): TemplateResult {
  return html`<div class="bests">
    ${bests(results).map(
      ({ label, result }) =>
        html`<button class="item" data-act="best" @click=${() => go(resultAddress(result))}>
          ${savedLand(result.save, result.seat)}<span><b>${wordsText(label)}</b><small>${gameDate(result.id, result.save)}</small></span><b class="figure">${earned(result.score)}</b>
        </button>`,
    )}
  </div>`;
}

function bestsPanel(title: string, results: Result[]): TemplateResult | typeof nothing {
  return results.length > 0 ? panel(title, bestsView(results)) : nothing;
}

function averagesView(results: Result[]): TemplateResult {
  const cell = (points: number[]) =>
    points.length === 0
      ? html`<td><span aria-hidden="true">–</span><span class="unseen">${t("records.unplayed")}</span></td>`
      : html`<td><span aria-hidden="true">${decimal(mean(points))}<small>×${points.length}</small></span><span class="unseen">${t("records.of", { average: roughly(mean(points)), n: points.length })}</span></td>`;
  return html`<table class="score-sheet averages">
      <thead><tr>
        <th scope="col"><span class="unseen">${t("score.category")}</span></th>
        ${[...LETTERS, t("records.all")].map((name) => html`<th scope="col">${name}</th>`)}
      </tr></thead>
      <tbody>
        ${catalog.animals.map(
          (animal, index) => html`<tr data-animal=${animal}>
            <th scope="row">${discIcon(animal)}<span class="unseen">${t(`animal.${animal}`)}</span></th>
            ${[...LETTERS, undefined].map((face) => cell(animalPoints(results, index, face)))}
          </tr>`,
        )}
      </tbody>
    </table>
    <p class="quiet">${t("records.averages.legend")}</p>`;
}

/** The figures are `person`'s, so the words name them. */
function tallyView(
  person: Person,
  level: string,
  face: TemplateResult,
  name: string,
  { won, tied, lost }: Outcomes,
): TemplateResult {
  const words = t(tied ? "records.tally.tied" : "records.tally", {
    name: personName(person),
    won,
    tied,
    lost,
  });
  return html`<li data-level=${level}>
    <b>${face}${t("records.against", { name })}</b><span>${words}</span>
    <span class="bar"><span .style=${`width: ${(100 * (won + tied / 2)) / (won + tied + lost)}%`}></span></span>
  </li>`;
}

/** Only for someone who has a game that does not count. */
export function leftOutView(results: Result[]): TemplateResult | typeof nothing {
  const any = results.some(({ exclusion }) => exclusion);
  return any ? html`<p class="quiet">${t("records.excluded")}</p>` : nothing;
}

export function recordsView(history: GameHistory, person: Person): TemplateResult {
  const results = counted(history.of(person));
  if (results.length === 0) return html`<p>${t("records.none")}</p>`;
  const met = people.all
    .map((other) => ({ other, ...headToHead(history, person, other) }))
    .filter(played);
  const against = tallies(results);
  const alike = ofOneKind(results);
  const enough = alike.length >= GAMES_FOR_AVERAGES;
  const byCard = enough && !alike.some(({ summary }) => variantOf(summary));
  const list = (title: string, rows: TemplateResult[]) =>
    rows.length > 0 ? panel(title, html`<ul class="tallies">${rows}</ul>`) : nothing;
  return html`${headlines(results)}
    ${enough ? panel(t("records.chart"), scoreChart(alike)) : nothing}
    ${bestsPanel(
      t("records.bests"),
      results.filter((result) => !atTable(result)),
    )}
    ${bestsPanel(t("records.bests.table"), results.filter(atTable))}
    ${list(
      t("records.levels"),
      against.map((tally) =>
        tallyView(person, tally.level, opponentFace(tally.level), playerLabel(tally.level), tally),
      ),
    )}
    ${list(
      t("records.people"),
      met.map((tally) =>
        tallyView(
          person,
          "human",
          personFace(tally.other.portrait),
          personName(tally.other),
          tally,
        ),
      ),
    )}
    ${byCard ? panel(t("records.averages"), averagesView(alike)) : nothing}
    ${enough ? nothing : html`<p class="quiet">${t("records.soon", { n: GAMES_FOR_AVERAGES - alike.length })}</p>`}`;
}
