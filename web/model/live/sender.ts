// The speaking half of a courier: it follows what the relay holds, posts what that lacks, and
// parks what nobody answers.

import { checksum } from "../json.ts";
import type { Tags } from "../storage/tags.ts";
import { combined, compareGames, covers, type Knowledge } from "./knowledge.ts";
import { isFromSeat, type Message, wantsAnswer, writeMessage } from "./message.ts";
import { isAwaited, type Need, needToPost, PARK_AFTER_MS, REPEAT_AFTER_MS } from "./posting.ts";
import type { Channel } from "./relay.ts";
import type { Sealer } from "./sealing.ts";
import { isRecent, type Stored } from "./stored.ts";
import { heldSeats, isPerson, type Live } from "./tag.ts";
import { Alarm, type World } from "./world.ts";

/** What any device could post waits for this long, in case another does. */
const WAIT_MS = { least: 1000, spread: 2000 };

/** A stored game, and what the engine has made of this moment of it. */
export interface Current extends Stored {
  known: Knowledge;
  packed: string;
}

interface Owner {
  channel: Channel;
  sealer: Sealer;
  /** Before it goes out, so that its echo is known. */
  sending(text: string, message: Message): void;
  /** It is time to `deliver` again. */
  review(): void;
}

export class Sender {
  connected = false;
  /** The game is on screen. */
  shown = false;
  readonly #world: World;
  readonly #owner: Owner;
  /** What the relay is known to hold, what is on its way there, and what friends have shown. */
  #held: Knowledge | null = null;
  #posting: Knowledge | null = null;
  #answers: Knowledge | null = null;
  /** The latest message wants an answer, even one that adds nothing. */
  #asked = false;
  #hasPosted = false;
  #waited = false;
  /** When a friend last spoke, other than in what the relay had kept. */
  #friendHeard = Number.NEGATIVE_INFINITY;
  /** When this device's parked message was written. */
  #parked: { time: number; taken: boolean } | null = null;
  readonly #pause: Alarm;
  readonly #parking: Alarm;

  constructor(world: World, owner: Owner) {
    this.#world = world;
    this.#owner = owner;
    this.#pause = new Alarm(world, () => {
      this.#waited = true;
      owner.review();
    });
    this.#parking = new Alarm(world, owner.review);
  }

  close(): void {
    this.#pause.clear();
    this.#parking.clear();
  }

  /** The relay holds these and no more. */
  connect(held: Message[], parked: Message[], live: Live): void {
    this.connected = true;
    this.#held = null;
    this.#asked = false;
    // Releases that cannot see parked messages ask in spite of them, and are answered.
    for (const message of [...parked, ...held]) this.#note(message, live);
    const time = parked.findLast(({ from }) => from === live.me)?.time;
    this.#parked = time === undefined ? null : { time, taken: true };
  }

  hear(message: Message, live: Live): void {
    const fresh = this.#owner.channel.state !== "connecting";
    if (fresh && message.from !== live.me) this.#friendHeard = this.#world.device.now();
    this.#note(message, live);
  }

  #note(message: Message, { me, unheard }: Live): void {
    const theirs = message.from !== me;
    this.#held = message.asking ? message : combined(this.#held, message);
    this.#asked = theirs && !unheard && wantsAnswer(message);
    if (theirs && isFromSeat(message)) this.#answers = combined(this.#answers, message);
  }

  /** Says whatever is due, and gives the tags that change. */
  deliver(game: Current): Tags {
    const { save, live, known } = game;
    const posted = this.#postIfDue(game);
    const unanswered = this.#seeToAnswer(game, posted);
    const held = this.#held;
    const need = needToPost(game, known, held);
    const settled = save.kind === "finished" && (!need || live.settled);
    // A receipt that has yet to go out is no unsent turn.
    const delivered = !need || (need === "soon" && held && compareGames(held, known) >= 0);
    const { link } = save.tags;
    const shared = known.head.turns;
    const changes: Tags = {};
    if (settled !== live.settled || unanswered !== live.unanswered) {
      changes.live = { ...live, settled, unanswered };
    }
    if (link && delivered && link.shared !== shared) changes.link = { ...link, shared };
    return changes;
  }

  #postIfDue(game: Current): boolean {
    const need = this.#need(game);
    const waits = need === "soon" && !this.#waited && !this.#world.isHidden();
    this.#waited = false;
    if (waits) {
      const pause = WAIT_MS.least + WAIT_MS.spread * this.#world.random();
      if (!this.#pause.isSet) this.#pause.set(pause);
      return false;
    }
    this.#pause.clear();
    if (need) this.#post(game);
    return !!need;
  }

  /** Gives what is still unanswered, and has that parked in time. */
  #seeToAnswer(game: Current, posted: boolean): Live["unanswered"] {
    this.#parking.clear();
    if (!posted && this.#answers && covers(this.#answers, game.known)) return undefined;
    // Everyone is in the next game.
    if (game.live.roster.every((claim) => !isPerson(claim) || claim.begun)) return undefined;
    const unanswered = posted ? this.#awaitingAnswer(game) : game.live.unanswered;
    const mayPark = !this.#pause.isSet && (this.connected || this.#hasPosted);
    if (!unanswered || !mayPark) return unanswered;
    return this.#keepParked(game, unanswered.since, posted) ? unanswered : undefined;
  }

  #need(game: Current): Need {
    const { save, live, known } = game;
    const expected = this.#posting ? combined(this.#held, this.#posting) : this.#held;
    const need = needToPost(game, known, expected);
    if (!this.connected) {
      // An invitation or a turn does not wait for the replay to end: the page may be closed by then.
      const { link } = save.tags;
      const unsent = link && link.shared !== known.head.turns && heldSeats(live).length > 0;
      return unsent && need === "now" ? need : null;
    }
    if (this.#asked) return need ?? "soon";
    const finished = save.kind === "finished" && live.settled && !live.unanswered;
    return finished && !expected && !this.shown ? null : need;
  }

  /** Saying the same again does not start its 30 days anew. */
  #awaitingAnswer({ live, known }: Current): Live["unanswered"] {
    if (heldSeats(live).length === 0) return undefined;
    const about = checksum(JSON.stringify(known));
    return live.unanswered?.about === about
      ? live.unanswered
      : { since: this.#world.device.now(), about };
  }

  /** Parks or repeats the latest post if that is due. Gives false once nobody waits for it. */
  #keepParked(game: Current, since: number, justPosted: boolean): boolean {
    const { device } = this.#world;
    if (!isRecent(device, since)) return true;
    const parked = this.#parked && this.#parked.time >= since ? this.#parked : null;
    if (parked && !isAwaited(game)) return !parked.taken;
    // Firefox can lose what a closing page sends, so only a quick game waits for an answer first.
    const quick = !this.#world.isHidden() && isRecent(device, this.#friendHeard, PARK_AFTER_MS);
    const wait = parked ? REPEAT_AFTER_MS : quick ? PARK_AFTER_MS : 0;
    const waited = Math.abs(device.now() - (parked?.time ?? since));
    if (waited >= wait) {
      // Those who are connected, and earlier releases, do not see what is parked.
      if (parked && !justPosted) this.#post(game);
      this.#park(game);
    } else {
      this.#parking.set(wait - waited);
    }
    return true;
  }

  #seal({ live, known, packed }: Current, extra: Pick<Message, "asking" | "time">): string {
    const message = { ...known, game: packed, from: live.me, unheard: live.unheard, ...extra };
    const text = writeMessage(this.#owner.sealer, message);
    this.#owner.sending(text, message);
    return text;
  }

  async #post(game: Current): Promise<void> {
    const { known } = game;
    this.#posting = known;
    this.#asked = false;
    this.#hasPosted = true;
    const asking = this.connected && !this.#held;
    const taken = await this.#owner.channel.post(this.#seal(game, { asking }));
    if (this.#posting === known) this.#posting = null;
    if (!taken) return;
    this.#held = combined(this.#held, known);
    this.#owner.review();
  }

  async #park(game: Current): Promise<void> {
    const parked = { time: this.#world.device.now(), taken: false };
    this.#parked = parked;
    const text = this.#seal(game, { asking: false, time: parked.time });
    parked.taken = await this.#owner.channel.park(game.live.me, text);
    if (parked.taken) this.#owner.review();
  }
}
