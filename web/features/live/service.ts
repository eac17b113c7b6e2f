// Runs the syncing of live games in this browser, and tells the player what comes of it.

import { markSeen } from "../../model/live/claims.ts";
import { nextPerson } from "../../model/live/phase.ts";
import type { ChannelState, Relay } from "../../model/live/relay.ts";
import { isUnseen } from "../../model/live/rematch.ts";
import { ActiveGames, type Stored, storedLive } from "../../model/live/stored.ts";
import type { LiveSync } from "../../model/live/sync.ts";
import type { World } from "../../model/live/world.ts";
import { traitsOf } from "../../model/modes/all-modes.ts";
import { readableOnly } from "../../model/storage/game-store.ts";
import { device, gameStore } from "../../platform/device.ts";
import { logFault } from "../../platform/faults.ts";
import { followUse, holdLead, isLeading } from "../../platform/lead-tab.ts";
import { RELAY_ADDRESS } from "../../platform/relay/address.ts";
import { keyStore } from "../../platform/storage/key-store.ts";
import { t } from "../../text/index.ts";
import { seatName } from "../../text/seats.ts";
import { redraw } from "../../ui/redraw.ts";
import { LiveNotices } from "./notices.ts";

/** `off`: this site has no relay. `other-tab`: that one is in touch with it. */
export type Contact = ChannelState | "off" | "other-tab";

interface Equipment {
  relay: Relay;
  LiveSync: typeof LiveSync;
}

class LiveService {
  #equipment: Equipment | null = null;
  readonly #notices = new LiveNotices();
  #games: ActiveGames | null = null;
  #sync: LiveSync | null = null;
  #onScreen: string | null = null;
  #resultsOf: string | null = null;
  /** The page is going, which some browsers do without hiding it first. */
  #closing = false;
  #reviewDue = false;
  /** The live games that wait for a move here, and else the latest that waits for a friend. */
  #due = -1;
  #awaited: (() => string) | null = null;

  start(): void {
    this.#games = new ActiveGames(device);
    const review = () => this.#reviewSoon();
    keyStore.onFlush(review);
    keyStore.onOutsideChange(review);
    followUse(review);
    document.addEventListener("visibilitychange", review);
    for (const type of ["pagehide", "pageshow"]) {
      addEventListener(type, () => {
        this.#closing = type === "pagehide";
        review();
      });
    }
    review();
    if (this.unseen().length > 0) redraw();
  }

  /** app/later.ts brings it, and nothing is contacted until it has. */
  equip(equipment: Equipment): void {
    this.#equipment = equipment;
    this.#reviewSoon();
  }

  get relay(): Relay | undefined {
    return this.#equipment?.relay;
  }

  get hasGames(): boolean {
    return !!this.#games?.list().length;
  }

  /** The game that is on screen, of any kind. */
  attend(id: string | null): void {
    this.#onScreen = id;
    if (id !== this.#resultsOf) this.#resultsOf = null;
    this.#reviewSoon();
  }

  /** Its results are on screen. Gives whether this is a live game whose end is news. */
  attendResults(id: string): boolean {
    this.#resultsOf = id;
    this.#reviewSoon();
    return storedLive(gameStore, id)?.live.unseen === "result";
  }

  contact(id: string): Contact {
    if (!RELAY_ADDRESS) return "off";
    return this.#sync?.stateOf(id) ?? (isLeading() ? "connecting" : "other-tab");
  }

  isForgotten(id: string): boolean {
    return this.#sync?.isForgotten(id) ?? false;
  }

  /** The finished games whose results have something new to show, latest first. */
  unseen(): Stored[] {
    const games = this.#games?.list().filter((game) => isUnseen(gameStore, game)) ?? [];
    return games.sort((a, b) => b.save.updated - a.save.updated);
  }

  title(): string | null {
    const app = t("app.name");
    if (this.#due > 0) return t("live.tab.move", { n: this.#due, app });
    return this.#awaited && t("live.tab.wait", { name: this.#awaited(), app });
  }

  /** Not in a timer, which a hidden tab would hold back. */
  #reviewSoon(): void {
    const games = this.#games;
    if (this.#reviewDue || !games) return;
    this.#reviewDue = true;
    queueMicrotask(() => {
      this.#reviewDue = false;
      if (this.#resultsOf && !document.hidden) markSeen(device, this.#resultsOf);
      this.#review(games);
      this.#count();
      this.#notices.update(this.#onScreen);
    });
  }

  #review(games: ActiveGames): void {
    const before = this.#sync;
    if (this.#equipment && isLeading()) {
      const { relay, LiveSync } = this.#equipment;
      this.#sync ??= new LiveSync(this.#world(relay), games);
      this.#sync.review(this.#onScreen);
      holdLead(this.#sync.busy && !this.#closing);
    } else {
      this.#sync?.close();
      this.#sync = null;
    }
    if (this.#sync !== before) redraw();
  }

  #world(relay: Relay): World {
    return {
      device,
      relay,
      after(milliseconds, action) {
        const timer = setTimeout(action, milliseconds);
        return () => clearTimeout(timer);
      },
      isHidden: () => document.hidden || this.#closing,
      random: Math.random,
      tell: (id, news) => {
        this.#notices.add(id, news);
        this.#reviewSoon();
      },
      changed: () => redraw(),
      failed: (error) => logFault(error),
    };
  }

  #count(): void {
    const games = readableOnly(gameStore.open()).flatMap(({ id, save }) => {
      const { live, here, due } = traitsOf(id, save);
      const tag = storedLive(gameStore, id)?.live;
      const playing = live === "table" && here?.length && tag && save.summary;
      return playing ? { id, due, seats: playing.seats, next: nextPerson(playing, tag) } : [];
    });
    const due = games.filter((game) => game.due).length;
    const shown = games.find(({ id }) => id === this.#onScreen) ?? games[0];
    const before = this.title();
    this.#awaited = shown ? () => seatName(shown.seats, shown.next) : null;
    // It is refused where the app is not installed, or may not notify.
    if (due !== this.#due) navigator.setAppBadge?.(due).catch(() => {});
    this.#due = due;
    if (this.title() !== before) redraw();
  }
}

export const liveService = new LiveService();
