// Today's deal, and the calendar of those before it.

import { html, nothing, type TemplateResult } from "lit-html";
import { picture } from "../../board/picture.ts";
import { catalog } from "../../generated/catalog.ts";
import type { Daily } from "../../generated/messages.ts";
import { gameAddress } from "../../model/addresses.ts";
import { readDate } from "../../model/dates.ts";
import type { RunOptions } from "../../model/engine.ts";
import { begunDays, type Days, dailyTag, daysOf, hasDawned } from "../../model/modes/days.ts";
import { resultsOf } from "../../model/records/history.ts";
import { plain } from "../../model/typed.ts";
import { today } from "../../platform/clock.ts";
import { device, people } from "../../platform/device.ts";
import { engine } from "../../platform/engine/instance.ts";
import { remembered } from "../../platform/screen-memory.ts";
import { formatDate, shortDate } from "../../text/dates.ts";
import { t } from "../../text/index.ts";
import { AsyncValue } from "../../ui/async-value.ts";
import { button, page } from "../../ui/controls.ts";
import { Ladder } from "../../ui/games/day-ladder.ts";
import { rankView, shareAction, standingView, streakView } from "../../ui/games/day-standing.ts";
import { savedLand } from "../../ui/games/saved-land.ts";
import { startGame, starting } from "../../ui/games/start.ts";
import { go } from "../../ui/navigation.ts";
import { notify } from "../../ui/notices.ts";
import { engineWait } from "../../ui/progress.ts";
import { redraw } from "../../ui/redraw.ts";
import { dealtCards } from "../../ui/scoring/dealt-cards.ts";
import type { Screen } from "../../ui/screen.ts";
import { skyPicture } from "../../ui/sky-page.ts";
import { calendarView, inLastWeek, isMarked } from "./calendar.ts";

export class TodayScreen implements Screen {
  readonly name = "today";
  readonly #deals = new Map<string, AsyncValue<Daily>>();
  readonly #ladder = new Ladder();
  /** Without a choice the screen follows the clock. */
  #chosen: string | null = null;
  /** The calendar shows a month, not the last week. */
  #unfolded = false;

  constructor(params: URLSearchParams) {
    const text = plain(params.get("date") ?? "");
    const date = readDate(text);
    // A friend further east may be a day ahead.
    if (date && hasDawned(date, today())) this.#chosen = date === today() ? null : date;
    else if (date) notify("date", { text: () => t("daily.future", { date: shortDate(date) }) });
    else if (text) notify("date", { text: () => t("error.bad-date", { text: text.slice(0, 40) }) });
    const earlier = remembered("date", () => ({ chosen: this.#chosen }));
    if (earlier) this.#chosen = earlier.chosen;
    this.#unfolded = remembered("unfolded", () => this.#unfolded) ?? false;
    this.refresh();
  }

  get #date(): string {
    return this.#chosen ?? today();
  }

  #choose(date: string): void {
    this.#chosen = date === today() ? null : date;
    this.refresh();
    redraw();
  }

  refresh(): void {
    const date = this.#date;
    this.#unfolded ||= !inLastWeek(date);
    if (!this.#deals.has(date)) {
      this.#deals.set(date, new AsyncValue((options) => engine.run("daily", { date }, options)));
    }
    this.#ladder.follow(date, people.current);
  }

  #start(): void {
    const date = this.#date;
    const begun = begunDays(device).get(date);
    const tags = dailyTag(date, today());
    const plan = async (options: RunOptions) => {
      const { game } = await engine.run("daily", { date }, options);
      return { game, tags: { ...tags, randomCards: true } };
    };
    if (begun) go(gameAddress(begun));
    else startGame(plan);
  }

  #dayView({ results, streak }: Days): TemplateResult {
    const date = this.#date;
    const result = results.get(date);
    const outcome =
      result &&
      html`${rankView(result)}${standingView(this.#ladder, result)}
        <div class="buttons onward">
          ${button({ act: "open", icon: "land", label: t("daily.board"), press: () => go(gameAddress(result.id)) })}
          ${button(shareAction(date, result.person))}
        </div>`;
    return html`<section class="panel day-panel">
      <header class=${result ? "landed" : ""}>
        ${skyPicture()}
        ${result ? savedLand(result.save, result.seat) : picture({ hexes: catalog.starter, seams: "none" })}
        <h2><small>${formatDate(date, { weekday: "long" })}</small>${shortDate(date)}</h2>
        ${streakView(streak)}
      </header>
      ${outcome ?? html`<p class="quiet">${t(date < today() ? "daily.missed" : "daily.about")}</p>`}
      ${this.#deals.get(date)?.view(({ faces }) => dealtCards(faces))}
    </section>`;
  }

  view(): TemplateResult {
    const date = this.#date;
    const played = daysOf(resultsOf(device), today());
    const begun = begunDays(device);
    const { results, longest } = played;
    const choose = (day: string) => this.#choose(day);
    const unfold = () => {
      this.#unfolded = true;
    };
    const body = html`${this.#dayView(played)}
      <section class="panel calendar ${this.#unfolded ? "unfolded" : ""}">
        ${calendarView({ chosen: date, choose, results, begun, unfold: this.#unfolded ? null : unfold })}
        ${results.size > 0 ? html`<p class="quiet">${t("daily.totals", { n: results.size, longest })}<br />${this.#unfolded && [...results.values()].some(isMarked) ? t("daily.legend") : ""}</p>` : nothing}
      </section>`;
    const again = results.has(date) && !begun.has(date);
    const fresh = date === today() ? t("setup.start") : t("daily.play", { date: shortDate(date) });
    const words = begun.has(date) ? t("home.continue") : again ? t("daily.again") : fresh;
    const label = (starting() && engineWait()) || words;
    const start = { act: "start", label, disabled: starting(), press: () => this.#start() };
    return page(t("daily.title"), body, button(start, again ? "" : "primary"));
  }
}
