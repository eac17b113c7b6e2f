// Steps that waited for room in this tab, while another tab saved the same game. Both are kept.
import { Refusal } from "../engine/client.ts";
import { t } from "../text/index.ts";
import { notify } from "../ui/notices.ts";
import { checksum } from "./build.ts";
import { moment, parseSave } from "./format.ts";
import { Merger } from "./merge.ts";
import { announceChange, keysAfter, onContest, readText, remove } from "./storage.ts";

/** Where such a save lies until the engine has compared the two. */
const ASIDE = "aside.";

let merging = Promise.resolve();

function momentOf(text: string | null): string | null {
  const save = parseSave(text ?? "");
  return typeof save === "string" ? null : moment(save);
}

async function mergeAside(): Promise<void> {
  for (const name of keysAfter(ASIDE)) {
    const [id = ""] = name.split(".");
    const save = parseSave(readText(ASIDE + name) ?? "");
    try {
      const merger = new Merger({ onlyCopy: true });
      const outcome = typeof save === "string" ? null : await merger.merge({ id, save });
      if (outcome === "copied") notify("fork", { text: () => t("storage.forked"), lasting: true });
    } catch (error) {
      // It stays where it is, and the next start tries again.
      if (!(error instanceof Refusal)) return;
    }
    remove(ASIDE + name);
    announceChange(null);
  }
}

function mergeSoon(): void {
  merging = merging.then(mergeAside);
}

export function settleContests(): void {
  onContest((key, { text, base, now }) => {
    const [, id] = key.match(/^(?:game|done)\.(.*)/) ?? [];
    const [ours, theirs] = [momentOf(text), momentOf(now)];
    if (!id) return now === null ? "write" : "forget";
    if (ours === theirs) return "forget";
    // The other tab has made no step, only a tap.
    if (theirs !== null && theirs === momentOf(base)) return "write";
    mergeSoon();
    return { moveTo: `${ASIDE}${id}.${checksum(text)}` };
  });
  mergeSoon();
}
