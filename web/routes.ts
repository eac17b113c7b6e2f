// Which screen an address opens. These addresses are public: see docs/playing.md.

import { aboutScreen } from "./screens/about.ts";
import { GameScreen } from "./screens/game.ts";
import { historyScreen } from "./screens/history.ts";
import { homeScreen } from "./screens/home.ts";
import { LinkScreen } from "./screens/link.ts";
import { replayScreen } from "./screens/replay.ts";
import { ReviewScreen } from "./screens/review.ts";
import { rulesScreen } from "./screens/rules.ts";
import { SetupScreen } from "./screens/setup.ts";
import { TodayScreen } from "./screens/today.ts";
import { trailScreen } from "./screens/trail.ts";
import { versusScreen } from "./screens/versus.ts";
import type { Screen } from "./ui/screen.ts";
import { plain } from "./ui/typed.ts";

const ROUTES = new Map<string, (params: URLSearchParams) => Screen>([
  ["new", (params) => new SetupScreen(params)],
  ["game", (params) => new GameScreen(plain(params.get("id") ?? ""))],
  ["review", (params) => new ReviewScreen(params)],
  ["trail", trailScreen],
  ["rules", rulesScreen],
  ["history", historyScreen],
  ["today", (params) => new TodayScreen(params)],
  ["replay", replayScreen],
  ["versus", versusScreen],
  ["about", aboutScreen],
]);

export function screenFor(hash: string): Screen {
  // A link may have been wrapped or encoded on its way, so the engine is given all of it.
  if (/^#link/i.test(hash)) return new LinkScreen(hash);
  const [name = "", ...query] = hash.slice(1).split("?");
  const params = [...new URLSearchParams(query.join("?"))].map(([key, text]) => [plain(key), text]);
  return (ROUTES.get(plain(name)) ?? homeScreen)(new URLSearchParams(params));
}
