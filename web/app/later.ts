// The screens that playing does not need. The build keeps them out of the shell, with whatever only
// they import.

import { aboutScreen } from "../features/about/screen.ts";
import { DeletedScreen } from "../features/history/deleted-screen.ts";
import { ManageScreen } from "../features/history/manage-screen.ts";
import { HistoryScreen } from "../features/history/screen.ts";
import { LinkScreen } from "../features/links/screen.ts";
import { startLiveGames } from "../features/live/start.ts";
import { peopleScreen } from "../features/people/screen.ts";
import { quietReviews } from "../features/progress/quiet-reviews.ts";
import { ProgressScreen } from "../features/progress/screen.ts";
import { PuzzleScreen } from "../features/puzzles/puzzle-screen.ts";
import { PuzzlesScreen } from "../features/puzzles/screen.ts";
import { reviewScreen } from "../features/review/screen.ts";
import { rulesScreen } from "../features/rules/screen.ts";
import { TodayScreen } from "../features/today/screen.ts";
import { TrailScreen } from "../features/trail/screen.ts";
import { versusScreen } from "../features/versus/screen.ts";
import { plain } from "../model/typed.ts";
import type { Screen } from "../ui/screen.ts";

export { LinkScreen, quietReviews, startLiveGames };

/** The records were once a tab of the history. */
function historyScreen(params: URLSearchParams): Screen {
  const records = plain(params.get("tab") ?? "") === "records";
  return records ? new ProgressScreen(params) : new HistoryScreen(params);
}

export const ROUTES = new Map<string, (params: URLSearchParams) => Screen>([
  ["review", reviewScreen],
  ["trail", () => new TrailScreen()],
  ["rules", rulesScreen],
  ["history", historyScreen],
  ["progress", (params) => new ProgressScreen(params)],
  ["puzzles", () => new PuzzlesScreen()],
  ["puzzle", (params) => new PuzzleScreen(params)],
  ["people", peopleScreen],
  ["manage", () => new ManageScreen()],
  ["deleted", () => new DeletedScreen()],
  ["today", (params) => new TodayScreen(params)],
  ["replay", reviewScreen],
  ["versus", versusScreen],
  ["about", aboutScreen],
]);
