// Says so while games cannot be saved, and when that is about to happen.

import { ROOM_FOR_PLAY } from "../store/merge.ts";
import { flush, hasRoom, onSaveTrouble } from "../store/storage.ts";
import { t } from "../text/index.ts";
import { receiveShared } from "../transfer/receiving.ts";
import { openTransfer } from "../transfer/sheet.ts";
import type { Action } from "../ui/controls.ts";
import { dismiss, notify } from "../ui/notices.ts";
import { gatherStrays } from "./strays.ts";

let warned = false;

function action(): Action {
  return { act: "export", label: t("export"), press: openTransfer };
}

export function watchSaving(): void {
  onSaveTrouble((failing) => {
    if (!failing) dismiss("storage");
    else if (!warned) notify("storage", { text: () => t("storage.full"), action, lasting: true });
    warned = failing;
  });
  gatherStrays();
  // Whatever was waiting for room before a reload.
  flush();
  receiveShared(openTransfer);
}

/** Call it when the history has grown. */
export function warnIfCrowded(): void {
  if (warned || hasRoom(ROOM_FOR_PLAY)) return;
  notify("crowded", { text: () => t("storage.crowded"), action, lasting: true });
}
