// localStorage that never throws. What cannot be written waits in memory until there is room.

// Sites on one host share an origin, and so their storage.
const PREFIX = "mossmori.";
/** The one entry that may be thrown away to make room. */
export const CACHE_KEY = "view";

const unsaved = new Map<string, string>();
const listeners = new Set<(key: string | null) => void>();
let report: (failing: boolean) => void = () => {};

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function put(key: string, text: string): boolean {
  const done = attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    return true;
  });
  return done ?? false;
}

function drop(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

function flush(): void {
  for (const [key, text] of unsaved) {
    if (!put(key, text)) drop(CACHE_KEY);
    else unsaved.delete(key);
    if (unsaved.has(key) && put(key, text)) unsaved.delete(key);
  }
  report(unsaved.size > 0);
}

export function readText(key: string): string | null {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? null;
}

/** The parsed entry, or undefined if it is missing or is not JSON. */
export function read(key: string): unknown {
  return attempt(() => JSON.parse(readText(key) ?? ""));
}

/** Says whether the text has reached the disk. Either way `read` gives it back. */
export function writeText(key: string, text: string): boolean {
  unsaved.set(key, text);
  flush();
  return !unsaved.has(key);
}

export function write(key: string, value: unknown): boolean {
  return writeText(key, JSON.stringify(value));
}

export function writeCache(value: unknown): void {
  if (unsaved.size === 0 && !put(CACHE_KEY, JSON.stringify(value))) drop(CACHE_KEY);
}

export function remove(key: string): void {
  unsaved.delete(key);
  drop(key);
  flush();
}

/** What follows `prefix` in each key that starts with it. */
export function keysAfter(prefix: string): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  const all = new Set([...stored, ...[...unsaved.keys()].map((key) => PREFIX + key)]);
  const start = PREFIX + prefix;
  return [...all].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

export function onSaveTrouble(listener: (failing: boolean) => void): void {
  report = listener;
}

/** Hear of another tab's changes; a null key means that anything may have changed. */
export function onOutsideChange(listener: (key: string | null) => void): void {
  listeners.add(listener);
}

addEventListener("storage", ({ key }) => {
  if (key !== null && !key.startsWith(PREFIX)) return;
  for (const listener of listeners) listener(key?.slice(PREFIX.length) ?? null);
});
// A page that was frozen in the background has missed those events.
document.addEventListener("visibilitychange", () => {
  if (unsaved.size > 0) flush();
  if (!document.hidden) for (const listener of listeners) listener(null);
});
