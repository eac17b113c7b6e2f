// Finished games.
import { html } from "lit-html";
import { finishedGames } from "../store/saves.ts";
import { t } from "../text/index.ts";
import { page } from "../ui/controls.ts";
import type { Screen } from "../ui/screen.ts";
import { gameRow } from "./game-list.ts";

export function historyScreen(): Screen {
  const view = () => {
    const games = finishedGames();
    const body = games.length
      ? html`<ul class="games">${games.map(gameRow)}</ul>`
      : html`<p class="quiet">${t("history.empty")}</p>`;
    return page(t("history.title"), body);
  };
  return { name: "history", view };
}
