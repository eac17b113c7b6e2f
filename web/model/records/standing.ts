// Where the current person stands, as far as the home screen says it. Reading thousands of finished
// games takes longer than all the rest of starting, so a small copy is kept. It may be lost.

import * as v from "valibot";
import { addDays } from "../dates.ts";
import type { Device } from "../device.ts";
import { checksum } from "../json.ts";
import { dayScore, daysOf, hasDawned } from "../modes/days.ts";
import { bestMarks, marksWon } from "../modes/trail.ts";
import { mergeable } from "../people/corrections.ts";
import { gatherPeople } from "../people/sitters.ts";
import { mistakesIn } from "../practice/mistakes.ts";
import { measured, skillOf } from "../practice/progress.ts";
import { STANDING_KEY } from "../storage/key-store.ts";
import { earned } from "../storage/save-format.ts";
import { resultsOf } from "./history.ts";
import { atTable, best, counted, ofOneKind } from "./records.ts";

const Day = v.object({ streak: v.number(), score: v.optional(v.number()) });

const Standing = v.object({
  /** Of all that the rest was worked out from. */
  check: v.number(),
  made: v.string(),
  /** From the day on which it was made, for as long as a streak can last without a game. */
  days: v.record(v.string(), Day),
  /** No game is dated so far ahead that `days` would miss it. */
  lasting: v.boolean(),
  leaves: v.number(),
  best: v.optional(v.number()),
  /** Of those with a land to show. */
  latest: v.optional(v.string()),
  /** The points given away in a game, lately. */
  skill: v.optional(v.number()),
  mistakes: v.array(v.object({ id: v.string(), time: v.number() })),
  /** The ids of those who have finished no game with the owner. */
  strangers: v.array(v.string()),
});
export type Standing = v.InferOutput<typeof Standing>;

/** It reads every finished game's text, but parses none. */
function fingerprint({ gameStore: { keyStore, build } }: Device): number {
  const keys = ["people", "refused", ...keyStore.keysAfter("done.").map((id) => `done.${id}`)];
  // A sum, since the order of the keys is the browser's to change.
  return keys.reduce(
    (sum, key) => (sum + checksum(key) * 3 + checksum(keyStore.readText(key) ?? "")) | 0,
    // Another release may count otherwise, or have another coach.
    checksum(build),
  );
}

/** The copy, which may be out of date. */
export function lastStanding({ gameStore }: Device): Standing | undefined {
  const copy = gameStore.keyStore.read(STANDING_KEY);
  return v.is(Standing, copy) ? copy : undefined;
}

export function dayOf(standing: Standing | undefined, today: string): v.InferOutput<typeof Day> {
  return standing?.days[today] ?? { streak: 0 };
}

function computed(device: Device, today: string): Standing {
  const played = resultsOf(device);
  const { results } = daysOf(played, today);
  const top = best(ofOneKind(counted(played)));
  const day = (date: string) => {
    const result = results.get(date);
    return [date, { streak: daysOf(played, date).streak, score: result && dayScore(result) }];
  };
  return {
    check: fingerprint(device),
    made: today,
    days: Object.fromEntries([0, 1, 2].map((n) => day(addDays(today, n)))),
    lasting: [...results.keys()].every((date) => hasDawned(date, today)),
    leaves: marksWon(bestMarks(played)),
    best: top && earned(top.score),
    latest: played.findLast((result) => !atTable(result))?.id,
    skill: skillOf(measured(played)),
    mistakes: mistakesIn(played),
    strangers: mergeable(device, device.people.owner, device.gameStore.finished()).map(
      ({ id }) => id,
    ),
  };
}

/** As it is now. On the way, every name in the saved games has become a person. */
export function currentStanding(device: Device, today: string): Standing {
  const { gameStore } = device;
  gatherPeople(device, gameStore.open());
  const copy = lastStanding(device);
  const inDate = copy && (today in copy.days || (copy.lasting && today > copy.made));
  if (inDate && copy.check === fingerprint(device)) return copy;
  gatherPeople(device);
  const standing = computed(device, today);
  if (copy || gameStore.finished().length > 0) {
    gameStore.keyStore.writeCopy(STANDING_KEY, JSON.stringify(standing));
  }
  return standing;
}
