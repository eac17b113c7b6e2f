// The page's end of the system's share sheet.
import { MARK, sharedCache } from "./share-target.ts";

/** The file that the page was opened with, once. */
export async function takeShared(): Promise<Blob | undefined> {
  if (location.search !== MARK) return undefined;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const scope = new URL(".", location.href).href;
  try {
    const cache = await sharedCache(scope);
    const file = await (await cache.match(scope))?.blob();
    await cache.delete(scope);
    return file;
  } catch {
    return undefined;
  }
}
