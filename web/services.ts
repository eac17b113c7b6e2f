// Starts the engine and the offline cache, and tells the player how they are doing.
import { Engine, type EngineStatus } from "./engine/client.ts";
import { keepOffline, type OfflineStatus } from "./offline/register.ts";
import { vetLatest } from "./store/vet.ts";
import { t } from "./text/index.ts";
import { dismiss, notify } from "./ui/notices.ts";
import { redraw } from "./ui/redraw.ts";

export const engine = new Engine(engineChanged);

let offline: OfflineStatus | null = null;

export function offlineStatus(): OfflineStatus | null {
  return offline;
}

function offlineChanged(status: OfflineStatus): void {
  offline = status;
  document.body.dataset.offline = status === "update" ? "ready" : status;
  redraw();
}

function engineChanged(status: EngineStatus): void {
  document.body.dataset.engine = status.kind;
  if (status.kind === "failed") {
    notify("engine", {
      text: () => t(`engine.failed.${status.cause}`),
      action: () => ({ act: "retry", label: t("retry"), press: () => engine.start() }),
      lasting: true,
      fixed: true,
    });
  } else {
    dismiss("engine");
  }
  // Caching any sooner would download the runtime twice.
  if (status.kind === "ready" && offline === null) {
    offline = "caching";
    keepOffline(offlineChanged);
    if (document.body.dataset.screen === "home") vetLatest().then(() => redraw());
  }
  redraw();
}

/** What to say while a tap waits for the engine, or nothing once it is up. */
export function engineWait(): string {
  const { status } = engine;
  if (status.kind === "ready") return "";
  if (status.kind === "failed") return t("engine.waiting");
  return t("engine.loading", { percent: Math.floor(status.progress * 100) });
}
