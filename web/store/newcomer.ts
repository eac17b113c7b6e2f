import { finished } from "./finished.ts";
import { openGames } from "./saves.ts";
import { settings } from "./settings.ts";

/** Whether nothing has been played on this device, the game `id` aside. */
export function isNewcomer(id?: string): boolean {
  const others = openGames().some((entry) => entry.id !== id);
  return !settings().welcomed && !others && finished().entries.length === 0;
}
