// Help that marks a game as assisted is confirmed first. A hint is asked about once a seat, but
// taking back a step every time, since one tap too many on Undo would lose a turn.

import { html } from "lit-html";
import type { View } from "../../generated/messages.ts";
import { wasAssisted } from "../../model/game/assistance.ts";
import type { OpenGame } from "../../model/game/open-game.ts";
import { t } from "../../text/index.ts";
import { wordsText } from "../../text/mode-words.ts";
import { isYou, seatName } from "../../text/seats.ts";
import { list } from "../../text/words.ts";
import { closing, decisionView, openSheet } from "../../ui/sheet.ts";

type Help = "undo" | "hint";

interface Helped {
  readonly game: OpenGame;
  readonly view: View;
}

function question({ undo, own, seats }: View, help: Help): string {
  if (help === "hint" || !undo) return t(`help.${help}.question`);
  if (!undo.placed) return t("help.undo.discs");
  const name = seatName(seats, undo.seat);
  return t(own.length > 1 && !isYou(seats, undo.seat) ? "help.undo.named" : "help.undo.question", {
    name,
  });
}

function costs({ game, view }: Helped, help: Help): string[] {
  const later = help === "undo" ? (view.undo?.later ?? []) : [];
  const names = list(later.map((seat) => seatName(view.seats, seat)));
  const lost = later.length > 0 ? [t("help.undo.later", { n: later.length, names })] : [];
  if (help === "undo" && view.own.every((seat) => game.save && wasAssisted(game.save, seat)))
    return lost;
  const more = game.traits.helpCosts.map((words) => wordsText(words));
  const shared = help === "undo" && view.own.length > 1;
  return [...lost, t(shared ? "help.undo.table" : `help.${help}.detail`), ...more];
}

export function confirmHelp(game: Helped, help: Help, give: () => void): void {
  if (game.game.helped && help === "hint") {
    give();
    return;
  }
  const press = closing(give);
  const body = () => html`${costs(game, help).map((cost) => html`<p>${cost}</p>`)}
    ${decisionView({ label: t(`help.${help}.confirm`), press }, "primary")}`;
  openSheet({ name: help, title: () => question(game.view, help), body });
}
