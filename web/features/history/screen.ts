// Finished games as a gallery of their lands.

import { html, nothing, type TemplateResult } from "lit-html";
import { picture } from "../../board/picture.ts";
import { catalog } from "../../generated/catalog.ts";
import { GameHistory } from "../../model/history.ts";
import type { Person } from "../../model/people.ts";
import { device, people } from "../../platform/device.ts";
import { t } from "../../text/index.ts";
import { button, page } from "../../ui/controls.ts";
import { icon } from "../../ui/icons.ts";
import { redraw } from "../../ui/redraw.ts";
import type { Screen } from "../../ui/screen.ts";
import { personChip } from "../people/controls.ts";
import { openTransfer } from "../transfer/sheet.ts";
import { manageAction } from "./deleting.ts";
import { gameRow } from "./game-list.ts";
import { GrowingList } from "./growing-list.ts";

const EVERYONE = "everyone";

// These outlive the screen, so that Back from a game finds it as it was left.
const place = { list: new GrowingList(), whose: "", playing: "" };

function chosenPerson(): Person {
  return people.all.find(({ id }) => id === place.whose) ?? people.current;
}

function choose(whose: string): void {
  place.whose = whose;
  redraw();
}

function whoseView(chosen: string): TemplateResult | typeof nothing {
  if (people.all.length < 2) return nothing;
  return html`<div class="playing" role="group" aria-label=${t("records.whose")}>
    ${people.all.map((person) => personChip(person, "whose", chosen, choose))}
    <button type="button" data-act="everyone" aria-pressed=${chosen === EVERYONE} @click=${() => choose(EVERYONE)}>
      <span class="portrait" aria-hidden="true">${icon("land")}</span><span>${t("history.everyone")}</span>
    </button>
  </div>`;
}

function gallery(history: GameHistory): TemplateResult {
  const person = chosenPerson();
  // Someone who has yet to finish a game should not think that the others' are lost.
  const everyone = place.whose === EVERYONE || (!place.whose && history.of(person).length === 0);
  const theirs = (id: string) => history.inGame(id).find((result) => result.person === person);
  // Guests' games, and those that cannot be read, are in everybody's list.
  const shown = history.entries.filter(
    ({ id }) => everyone || theirs(id) || history.inGame(id).length === 0,
  );
  const winner = (id: string) =>
    history.inGame(id).toSorted((a, b) => a.score.rank - b.score.rank)[0];
  return html`<div class="gallery">
    ${whoseView(everyone ? EVERYONE : person.id)}
    ${shown.length === 0 ? html`<p class="quiet">${t("history.empty")}</p>` : nothing}
    ${place.list.view(shown, (entry) => gameRow(entry, theirs(entry.id) ?? winner(entry.id)))}
  </div>`;
}

export class HistoryScreen implements Screen {
  readonly name = "history";

  constructor() {
    const playing = people.current.id;
    if (playing !== place.playing) Object.assign(place, { whose: "", playing });
  }

  view(): TemplateResult {
    const history = new GameHistory(device);
    const body =
      history.entries.length === 0
        ? html`<div class="vacant">${picture({ hexes: catalog.starter })}<p class="quiet">${t("history.empty")}</p></div>`
        : gallery(history);
    const foot = html`${button({ act: "transfer", label: t("transfer.title"), press: openTransfer }, "bare")}
      ${button({ ...manageAction(), icon: undefined, label: t("manage.open") }, "bare")}`;
    return page(t("history.title"), body, foot);
  }
}
