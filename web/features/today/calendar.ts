// The last week of daily deals, or a month of them. It is one stop for Tab, and the arrow keys move inside it.

import { html, nothing, type TemplateResult } from "lit-html";
import { addDays, monthStart, weekday } from "../../model/dates.ts";
import { dayScore, playedLate } from "../../model/modes/days.ts";
import type { Result } from "../../model/records/history.ts";
import { today } from "../../platform/clock.ts";
import { formatDate } from "../../text/dates.ts";
import { t } from "../../text/index.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { caveats } from "../../ui/games/game-words.ts";
import { savedLand } from "../../ui/games/saved-land.ts";
import { redraw } from "../../ui/redraw.ts";

interface Calendar {
  chosen: string;
  choose: (date: string) => void;
  results: Map<string, Result>;
  begun: Map<string, string>;
  /** Until it is called, only the last seven days are shown. */
  unfold: (() => void) | null;
}

const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["ArrowUp", -7],
  ["ArrowDown", 7],
]);
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** The property is the older form, of Safari 16 and of Chrome before 130. */
type WeekInfo = { getWeekInfo?: () => { firstDay: number }; weekInfo?: { firstDay: number } };

/** The weekday on which the player's region starts its weeks; Sunday where it is not known. */
function firstWeekday(): number {
  try {
    const locale: Intl.Locale & WeekInfo = new Intl.Locale(navigator.language);
    return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 7) % 7;
  } catch {
    return 0;
  }
}

function dayView({ chosen, choose, results, begun }: Calendar, date: string): TemplateResult {
  const result = results.get(date);
  const late = result && playedLate(result);
  const notes = result ? caveats(result) : [];
  const facts = [
    formatDate(date, { dateStyle: "full" }),
    result && t("results.solo", { n: dayScore(result) }),
    late && t("daily.late"),
    ...notes,
    begun.has(date) && t("daily.begun"),
  ];
  const score = result && `${dayScore(result)}${notes.length > 0 ? "*" : ""}`;
  return html`<button
    class="day ${result ? "played" : ""} ${late ? "late" : ""}"
    data-date=${date}
    tabindex=${date === chosen ? 0 : -1}
    aria-pressed=${date === chosen}
    aria-current=${date === today() ? "date" : nothing}
    ?disabled=${date > today() && !result && date !== chosen}
    @click=${() => choose(date)}
  >
    <span class="date" aria-hidden="true">${Number(date.slice(8))}</span>
    ${result ? savedLand(result.save, result.seat) : nothing}
    <b aria-hidden="true">${score ?? (begun.has(date) ? "…" : "")}</b>
    <span class="unseen">${facts.filter(Boolean).join(" · ")}</span>
  </button>`;
}

/** Whether its day needs the legend. */
export function isMarked(result: Result): boolean {
  return playedLate(result) || caveats(result).length > 0;
}

export function inLastWeek(date: string): boolean {
  return date <= today() && date > addDays(today(), -WEEK.length);
}

export function calendarView(calendar: Calendar): TemplateResult {
  const { chosen, choose, unfold } = calendar;
  const first = monthStart(chosen);
  const next = monthStart(chosen, 1);
  const corner = unfold
    ? addDays(today(), -6)
    : addDays(first, -((weekday(first) - firstWeekday() + 7) % 7));
  const weeks = unfold
    ? [corner]
    : WEEK.map((n) => addDays(corner, 7 * n)).filter((start) => start < next);
  const focusOn = (date: string) => {
    choose(date);
    redraw(() => document.querySelector<HTMLElement>(`[data-date="${date}"]`)?.focus());
  };
  const move = (event: KeyboardEvent) => {
    const date = addDays(chosen, ARROWS.get(event.key) ?? 0);
    if (ARROWS.has(event.key)) event.preventDefault();
    if (date !== chosen && date <= today()) focusOn(date);
  };
  // The button is disabled in the present month, and must not take the focus with it.
  const later = () => (monthStart(today()) === next ? focusOn(today()) : choose(next));
  const heading = (date: string) =>
    html`<th scope="col"><span aria-hidden="true">${formatDate(date, { weekday: "narrow" })}</span><span class="unseen">${formatDate(date, { weekday: "long" })}</span></th>`;
  const cell = (date: string) =>
    html`<td>${unfold || (date >= first && date < next) ? dayView(calendar, date) : nothing}</td>`;
  const whole = () => {
    unfold?.();
    focusOn(chosen);
  };
  const week = html`<h2 id="month">${t("daily.week")}</h2>
    ${button({ act: "month", label: t("daily.month"), press: whole })}`;
  const month = html`${iconButton({ act: "earlier", icon: "previous", label: t("daily.earlier"), press: () => choose(addDays(first, -1)) }, "bare")}
      <h2 id="month" aria-live="polite">${formatDate(first, { year: "numeric", month: "long" })}</h2>
      ${iconButton({ act: "later", icon: "next", label: t("daily.later"), disabled: next > today(), press: later }, "bare")}`;
  return html`<header>${unfold ? week : month}</header>
    <table aria-labelledby="month" @keydown=${move}>
      <thead><tr>${WEEK.map((n) => heading(addDays(corner, n)))}</tr></thead>
      <tbody>${weeks.map((start) => html`<tr>${WEEK.map((n) => cell(addDays(start, n)))}</tr>`)}</tbody>
    </table>`;
}
