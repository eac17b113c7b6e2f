// The screens that playing does not need. The build keeps them out of the shell, with whatever only
// they import, the posters' art, and the syncing of live games.

import "../ui/scoring/poster-element.ts";
import "../ui/scoring/tableau-element.ts";
import "../ui/sending/qr-element.ts";
import styles from "styles:./later.css";
import { aboutScreen } from "../features/about/screen.ts";
import { DeletedScreen } from "../features/history/deleted-screen.ts";
import { ManageScreen } from "../features/history/manage-screen.ts";
import { HistoryScreen } from "../features/history/screen.ts";
import { LinkScreen } from "../features/links/screen.ts";
import { lobbyScreen } from "../features/live/lobby.ts";
import { liveService } from "../features/live/service.ts";
import { BeforeScreen } from "../features/pad/before.ts";
import { PeopleScreen } from "../features/people/screen.ts";
import { quietReviews } from "../features/progress/quiet-reviews.ts";
import { ProgressScreen } from "../features/progress/screen.ts";
import { PuzzleScreen } from "../features/puzzles/puzzle-screen.ts";
import { PuzzlesScreen } from "../features/puzzles/screen.ts";
import { ResultsScreen } from "../features/results/screen.ts";
import { reviewScreen } from "../features/review/screen.ts";
import { rulesScreen } from "../features/rules/screen.ts";
import { TodayScreen } from "../features/today/screen.ts";
import { TrailScreen } from "../features/trail/screen.ts";
import { versusScreen } from "../features/versus/screen.ts";
import { LiveSync } from "../model/live/sync.ts";
import { measureGames } from "../platform/measures.ts";
import { relay } from "../platform/relay/instance.ts";
import type { Screen } from "../ui/screen.ts";
import { SheetHost } from "./sheet-host.ts";

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [sheet];

if (relay) liveService.equip({ relay, LiveSync });

export { LinkScreen, lobbyScreen, measureGames, quietReviews, ResultsScreen, SheetHost };

export const ROUTES = new Map<string, (params: URLSearchParams) => Screen>([
  ["review", reviewScreen],
  ["trail", (params) => new TrailScreen(params)],
  ["rules", rulesScreen],
  ["history", (params) => new HistoryScreen(params)],
  ["progress", (params) => new ProgressScreen(params, "skill")],
  ["album", (params) => new ProgressScreen(params, "album")],
  ["puzzles", () => new PuzzlesScreen()],
  ["puzzle", (params) => new PuzzleScreen(params)],
  ["pad", (params) => new BeforeScreen(params)],
  ["people", () => new PeopleScreen()],
  ["manage", () => new ManageScreen()],
  ["deleted", () => new DeletedScreen()],
  ["today", (params) => new TodayScreen(params)],
  ["versus", versusScreen],
  ["about", aboutScreen],
]);
