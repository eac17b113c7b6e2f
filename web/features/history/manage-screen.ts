// Choosing games to delete, away from the controls that open them.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { deletedGames } from "../../model/storage/deleted.ts";
import type { Slot, StoredGame } from "../../model/storage/game-store.ts";
import { slotKey } from "../../model/storage/game-store.ts";
import { ROOM_FOR_PLAY } from "../../model/storage/room.ts";
import { device, gameStore } from "../../platform/device.ts";
import { keyStore } from "../../platform/storage/key-store.ts";
import { t } from "../../text/index.ts";
import { button, menuItem, page } from "../../ui/controls.ts";
import { confirmDeleting, deletedText } from "../../ui/games/deleting.ts";
import { gameWords } from "../../ui/games/game-words.ts";
import { go } from "../../ui/navigation.ts";
import { dismiss } from "../../ui/notices.ts";
import { redraw } from "../../ui/redraw.ts";
import type { Screen } from "../../ui/screen.ts";
import { LongList } from "./long-list.ts";

/** "Older ones" spares this many finished games. */
const RECENT = 50;

export class ManageScreen implements Screen {
  readonly name = "manage";
  readonly #list = new LongList();
  readonly rendered = this.#list.follow;
  #chosen = new Set<string>();
  #outcome: (() => string) | null = null;

  #choose(games: Slot[]): void {
    this.#chosen = new Set(games.map(slotKey));
    this.#outcome = null;
    redraw();
  }

  #delete(games: Slot[]): void {
    confirmDeleting(games, (gone, kept) => {
      this.#choose([]);
      if (keyStore.hasRoom(ROOM_FOR_PLAY)) dismiss("crowded");
      this.#outcome = () => deletedText(gone, kept);
    });
  }

  #row(game: StoredGame, chosen: StoredGame[]): TemplateResult {
    const on = this.#chosen.has(slotKey(game));
    const toggle = () =>
      this.#choose(on ? chosen.filter((other) => other !== game) : [...chosen, game]);
    return html`<li class="game" data-subject=${slotKey(game)}>
      <label class="item">
        <input type="checkbox" class="covering" name="game" .checked=${live(on)} @change=${toggle} />${gameWords(game.id, game.save)}
      </label>
    </li>`;
  }

  view(): TemplateResult {
    const games = gameStore.all();
    const finished = games.filter(({ save }) => save.kind === "finished");
    const chosen = games.filter((game) => this.#chosen.has(slotKey(game)));
    const n = chosen.length;
    const choice = (act: string, label: string, some: StoredGame[], disabled: boolean) =>
      button({ act, label, disabled, press: () => this.#choose(some) });
    const body = html`${deletedItem()}
      <p class="quiet outcome" role="status">${this.#outcome?.() ?? t(games.length > 0 ? "manage.detail" : "manage.empty")}</p>
      <div class="buttons picks">
        ${finished.length > RECENT ? choice("choose-older", t("manage.older", { n: RECENT }), finished.slice(RECENT), false) : nothing}
        ${choice("choose-finished", t("manage.finished"), finished, finished.length === 0)}
        ${choice("choose-none", t("manage.none"), [], n === 0)}
      </div>
      ${this.#list.view(games, (game) => this.#row(game, chosen))}`;
    const label = n > 0 ? t("deleting.confirm", { n }) : t("manage.delete");
    const press = () => this.#delete(chosen);
    return page(
      t("manage.title"),
      body,
      button({ act: "delete", icon: "trash", label, disabled: n === 0, press }, "danger"),
    );
  }
}

function deletedItem(): TemplateResult {
  const action = {
    act: "deleted",
    icon: "undo",
    label: t("deleted.title"),
    press: () => go("#deleted"),
  } as const;
  return menuItem(action, t("deleted.count", { n: deletedGames(device).length }));
}
