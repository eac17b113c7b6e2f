// Progress: one person's album, skill and their records.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Person } from "../../model/people/people.ts";
import { latestGames, unreviewed } from "../../model/practice/reviews.ts";
import { albumOf } from "../../model/records/album.ts";
import { GameHistory, isAtHand, type Result, readAhead } from "../../model/records/history.ts";
import { Task } from "../../model/task.ts";
import { plain } from "../../model/typed.ts";
import { device, people } from "../../platform/device.ts";
import { measureGames, measures } from "../../platform/measures.ts";
import { t } from "../../text/index.ts";
import { page, segments } from "../../ui/controls.ts";
import { readdress, screenSignal } from "../../ui/navigation.ts";
import { reportFailure } from "../../ui/notices.ts";
import { personChip } from "../../ui/people/controls.ts";
import { personAddress, viewedPerson } from "../../ui/people/viewed.ts";
import { engineWait, progress } from "../../ui/progress.ts";
import { afterPaint, redraw } from "../../ui/redraw.ts";
import type { Screen } from "../../ui/screen.ts";
import { valleyPicture } from "../../ui/valley.ts";
import { albumCount, albumView } from "./album-view.ts";
import { quietReviews } from "./quiet-reviews.ts";
import { leftOutView, recordsView } from "./records-view.ts";
import { skillView } from "./skill-view.ts";

const TABS = ["album", "skill", "records"] as const;
type Tab = (typeof TABS)[number];
/** The bar moves so many times in a game, since each move draws the whole screen. */
const STEPS = 5;
const NOON = 0.5;

export class ProgressScreen implements Screen {
  readonly #work = new Task(screenSignal());
  #tab: Tab;
  #who: string;
  /** Of the game that is being analysed, if any is. */
  #share: number | undefined;
  /** A long history is read a slice at a time first, so that no tap waits for it. */
  #reading = !isAtHand(device);

  /** `usual` is the tab if the address names none. */
  constructor(params: URLSearchParams, usual: Tab) {
    this.#tab = TABS.find((tab) => tab === plain(params.get("tab") ?? "")) ?? usual;
    this.#who = plain(params.get("who") ?? "");
    if (this.#reading) this.#read().catch(reportFailure);
    else this.#analyse();
  }

  get name(): string {
    return this.#reading ? "loading" : "progress";
  }

  async #read(): Promise<void> {
    const signal = screenSignal();
    const pause = () => new Promise<void>(afterPaint);
    await pause();
    await readAhead(device, pause);
    await pause();
    if (signal.aborted) return;
    this.#reading = false;
    this.#analyse();
    redraw();
  }

  get #person(): Person {
    return viewedPerson(this.#who);
  }

  get junior(): boolean {
    return this.#person.help === "junior";
  }

  refresh(): void {
    if (!this.#reading && this.#share === undefined) this.#analyse();
  }

  #analyse(): void {
    this.#work.cancel();
    this.#share = undefined;
    if (this.#tab === "album") measureGames("awaited", this.#work.restart(), () => redraw());
    if (this.#tab !== "skill") return;
    const onProgress = (exact: number | undefined) => {
      const share = exact && Math.floor(exact * STEPS) / STEPS;
      if (share !== this.#share) redraw();
      this.#share = share;
    };
    quietReviews("awaited", this.#work.restart(), { first: this.#person.id, onProgress });
  }

  #turnTo(tab: Tab, who = this.#who): void {
    this.#tab = tab;
    this.#who = who;
    const screen = tab === "album" ? "album" : "progress";
    readdress(personAddress(screen, who, tab === "records" ? tab : ""));
    this.#analyse();
    redraw();
  }

  #whoseView(): TemplateResult | typeof nothing {
    if (people.all.length < 2) return nothing;
    const chip = (person: Person) =>
      personChip(person, "whose", this.#person.id, (id) => this.#turnTo(this.#tab, id));
    return html`<div class="playing" role="group" aria-label=${t("records.whose")}>${people.all.map(chip)}</div>`;
  }

  #workingView(results: Result[]): TemplateResult | typeof nothing {
    const n = unreviewed(results).length;
    if (n === 0 || this.#share === undefined) return nothing;
    const share = 1 - (n - this.#share) / latestGames(results).length;
    const label = engineWait() || t("progress.working", { n });
    return html`<div data-awaits="reviews">${progress(label, share)}</div>`;
  }

  #tabView(history: GameHistory, person: Person): TemplateResult {
    const results = history.of(person);
    if (this.#tab === "skill") return skillView(person, results, this.#workingView(results));
    return html`${recordsView(history, person)}${leftOutView(results)}`;
  }

  view(): TemplateResult {
    if (this.#reading) {
      return page(t("progress.title"), html`<p class="quiet" role="status">${t("wait")}</p>`);
    }
    const history = new GameHistory(device);
    const person = this.#person;
    const album = this.#tab === "album" ? albumOf(history.of(person), measures.of) : null;
    const tabs = TABS.map((tab) => [tab, t(`progress.${tab}`)] as const);
    const body = html`${this.#whoseView()}
      ${segments("tab", t("progress.title"), tabs, this.#tab, (tab) => this.#turnTo(tab))}
      ${album ? albumView(album, person) : this.#tabView(history, person)}`;
    return html`<div class="progress-screen">
      ${album ? html`${valleyPicture(NOON)}${albumCount(album)}` : nothing}
      ${page(t("progress.title"), body)}
    </div>`;
  }
}
