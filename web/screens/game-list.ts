// A saved game as a row of a list.
import { html, type TemplateResult } from "lit-html";
import { catalog } from "../generated/catalog.ts";
import { gameAddress } from "../play/start.ts";
import { exportEntry } from "../store/export.ts";
import type { Save } from "../store/format.ts";
import { deleteGame, type Entry } from "../store/saves.ts";
import { t } from "../text/index.ts";
import { dateText, list, seatName } from "../text/words.ts";
import { iconButton, menuItem } from "../ui/controls.ts";
import { icon } from "../ui/icons.ts";
import { go } from "../ui/navigation.ts";
import { dismiss, notify } from "../ui/notices.ts";

function remove(entry: Entry): void {
  const restore = deleteGame(entry);
  const name = `deleted-${entry.id}`;
  const press = () => {
    restore();
    dismiss(name);
  };
  notify(name, {
    text: () => t("games.deleted"),
    action: () => ({ act: "restore", label: t("games.restore"), press }),
  });
}

export function scoresText({ summary }: Save): string {
  if (!summary) return t("games.saved");
  return list(
    summary.seats.map(({ total }, seat) => `${seatName(summary.seats, seat)}\u00a0${total}`),
  );
}

export function progressText(save: Save): string {
  const { summary } = save;
  const turn =
    summary && "record" in save && t("games.turn", { n: summary.round, of: catalog.turns });
  return [turn, dateText(save.updated), summary?.assisted && t("game.assisted")]
    .filter(Boolean)
    .join(" · ");
}

export function deleteButton(entry: Entry): TemplateResult {
  return iconButton(
    { act: "delete", icon: "trash", label: t("games.delete"), press: () => remove(entry) },
    "bare",
  );
}

export function gameRow(entry: Entry): TemplateResult {
  const { id, save, shelf } = entry;
  if (typeof save === "string") {
    return html`<li class="game broken" data-trouble=${save}>
      <p>${icon("warning")}<span>${t(`trouble.${save}`)}</span></p>
      ${iconButton({ act: "export", icon: "download", label: t("export"), press: () => exportEntry(entry) }, "bare")}
      ${deleteButton(entry)}
    </li>`;
  }
  const open = {
    act: shelf === "game" ? "continue" : "open",
    label: scoresText(save),
    press: () => go(gameAddress(id)),
  };
  return html`<li class="game">${menuItem(open, progressText(save))}${deleteButton(entry)}</li>`;
}
