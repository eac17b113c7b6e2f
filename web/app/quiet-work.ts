// Has finished games analysed while the player lingers where nothing else is going on.

import { Task } from "../model/task.ts";
import { saves } from "../platform/device.ts";
import { engine } from "../platform/engine/instance.ts";
import { fetchLater, later } from "./later-screen.ts";

const IDLE_SCREENS = ["home", "results", "history", "puzzles"];
/** Most visits to those screens are over by then. */
const LINGER_MS = 6000;

export class QuietWork {
  readonly #task = new Task();

  /** Call it when another screen is shown. It stops whatever was begun on the last. */
  follow(screen: string): void {
    const signal = this.#task.restart();
    if (IDLE_SCREENS.includes(screen)) this.#linger(signal);
  }

  #linger(signal: AbortSignal): void {
    setTimeout(async () => {
      if (signal.aborted || !saves.anyFinished()) return;
      if (engine.status.kind !== "ready") return this.#linger(signal);
      await fetchLater();
      later()?.quietReviews(signal);
    }, LINGER_MS);
  }
}
