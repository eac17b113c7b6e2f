// A relay that does what ntfy's public server does, on a clock that a seed rules, and worse.
// tests/relay/any-relay.ts holds a real ntfy to the same behaviour.

import { DAY_MS } from "../../web/model/dates.ts";
import type { RelayTrouble } from "../../web/model/live/relay.ts";
import type { Message, Post, StreamListener, Wanted, Wire } from "../../web/platform/relay/wire.ts";
import type { Network } from "./live-network.ts";

const BATCH_MS = 1500;
const KEPT_MS = DAY_MS / 2;
const PARKED_MS = 3 * DAY_MS;
const KEEPALIVE_MS = 90_000;

/** The chance of each mishap, for each request and for each delivery. */
export const NO_MISHAPS = { lost: 0, late: 0, repeated: 0, damaged: 0, limited: 0 };
type Mishaps = typeof NO_MISHAPS;

interface Kept extends Message {
  parkedAs?: string;
  storedAt: number;
}

interface Stream {
  client: { online: boolean };
  topics: string[];
  to: StreamListener;
}

export class SimulatedRelay {
  mishaps = NO_MISHAPS;
  /** Until then, the day's messages are used up. */
  spentUntil = 0;
  lastTaken: number;
  readonly onTaken = new Set<() => void>();
  /** All that it has ever taken, and what has befallen requests and messages. */
  readonly posts: (Post & { topic: string })[] = [];
  readonly befell = { ...NO_MISHAPS, spent: 0, batched: 0, expired: 0, parked: 0 };
  readonly streams = new Set<Stream>();
  /** How much of a batch's time a post has to wait. */
  batchShare = () => this.#network.random();
  readonly #network: Network;
  #kept: Kept[] = [];
  #ids = 0;

  constructor(network: Network) {
    this.#network = network;
    this.lastTaken = network.now;
  }

  forget(): void {
    this.#kept = [];
  }

  restart(): void {
    this.forget();
    this.cut();
  }

  /** Ends the streams of `client`, or all. */
  cut(client?: object): void {
    for (const stream of [...this.streams]) {
      if (!client || stream.client === client) stream.to.ended("unreachable");
    }
  }

  publish(topic: string, text: string, parkedAs?: string): void {
    const { now } = this.#network;
    const time = Math.floor((now + (parkedAs ? PARKED_MS : 0)) / 1000);
    const message = { id: String(this.#ids++), topic, time, text, parked: !!parkedAs };
    const replaced = (it: Kept) => parkedAs && it.topic === topic && it.parkedAs === parkedAs;
    this.#kept = this.#kept.filter((it) => !replaced(it));
    this.#kept.push({ ...message, parkedAs, storedAt: now + BATCH_MS * this.batchShare() });
    for (const stream of parkedAs ? [] : this.streams) {
      if (!stream.topics.includes(topic)) continue;
      this.#carry(text, (heard) => {
        const copy = heard === text ? message : { ...message, id: `${message.id}!`, text: heard };
        if (this.streams.has(stream)) stream.to.heard(copy);
      });
    }
  }

  wire(client: Stream["client"]): Wire {
    const network = this.#network;
    const answer = <T>(give: () => T) =>
      new Promise<T | RelayTrouble>((resolve) => {
        // A request that has set out arrives, even if its page is gone by then.
        network.after(100 * network.random(), () => resolve(this.#refusal(client) ?? give()));
      });
    return {
      listen: (wanted, to, signal) => {
        network.after(100 * network.random(), () => {
          if (signal.aborted) return;
          const refusal = this.#refusal(client);
          if (refusal) to.ended(refusal);
          else this.#open({ client, topics: wanted.topics, to }, wanted, signal);
        });
      },
      poll: (wanted) => answer(() => this.#stored(wanted)),
      publish: (topic, post) => answer(() => this.#take(topic, post)),
    };
  }

  #befalls(mishap: keyof Mishaps): boolean {
    const does = this.#network.random() < this.mishaps[mishap];
    this.befell[mishap] += Number(does);
    return does;
  }

  #refusal({ online }: Stream["client"]): RelayTrouble | null {
    if (!online) return "unreachable";
    return this.#befalls("limited") ? "limited" : null;
  }

  #take(topic: string, post: Post): RelayTrouble | null {
    if (this.#network.now < this.spentUntil) {
      this.befell.spent++;
      return "spent";
    }
    this.lastTaken = this.#network.now;
    if (!post.parkedAs) for (const hear of this.onTaken) hear();
    this.posts.push({ topic, ...post });
    this.befell.parked += Number(!!post.parkedAs);
    this.publish(topic, post.text, post.parkedAs);
    return null;
  }

  #stored({ topics, since }: Wanted): Message[] {
    const { now } = this.#network;
    const before = this.#kept.length;
    this.#kept = this.#kept.filter(({ time }) => now < time * 1000 + KEPT_MS);
    this.befell.expired += before - this.#kept.length;
    const wanted = this.#kept.filter((it) => topics.includes(it.topic) && it.time >= (since ?? 0));
    const stored = wanted.filter(({ storedAt }) => storedAt <= now);
    this.befell.batched += wanted.length - stored.length;
    return stored.sort((a, b) => a.time - b.time);
  }

  #open(stream: Stream, wanted: Wanted, signal: AbortSignal): void {
    const network = this.#network;
    const isOpen = () => this.streams.has(stream);
    this.streams.add(stream);
    signal.addEventListener("abort", () => this.streams.delete(stream));
    const replay = this.#stored(wanted);
    network.after(this.#befalls("late") ? 5000 * network.random() : 0, () => {
      for (const message of replay) if (isOpen()) stream.to.heard(message);
    });
    const beat = () => {
      if (!isOpen()) return;
      stream.to.heard(null);
      network.after(KEEPALIVE_MS, beat);
    };
    network.after(KEEPALIVE_MS, beat);
    stream.to.opened(Math.floor(network.now / 1000), true);
  }

  #carry(text: string, arrive: (text: string) => unknown): void {
    const network = this.#network;
    const deliver = (milliseconds: number, what = text) =>
      network.after(milliseconds * network.random(), () => void arrive(what));
    if (this.#befalls("damaged")) deliver(30, `${text.slice(0, 50)}AAAA${text.slice(54)}`);
    if (this.#befalls("lost")) return;
    deliver(this.#befalls("late") ? 20_000 : 30);
    if (this.#befalls("repeated")) deliver(20_000);
  }
}
