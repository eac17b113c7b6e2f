import { language } from "./index.ts";

/** Joins whole sentences. A Japanese full stop brings its own space. */
export function sentences(parts: string[]): string {
  return parts.filter(Boolean).join(language() === "ja" ? "" : " ");
}
