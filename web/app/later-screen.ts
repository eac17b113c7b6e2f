// Fetches later.ts, and holds the place of its screens until it is here.

import { html } from "lit-html";
import { logFault } from "../platform/faults.ts";
import { t } from "../text/index.ts";
import { button, page } from "../ui/controls.ts";
import { withSafety } from "../ui/notices.ts";
import type { Screen } from "../ui/screen.ts";

type Later = typeof import("./later.ts");

const state: { module?: Later; failed: boolean } = { failed: false };

export function later(): Later | undefined {
  return state.module;
}

/** It is called before the cache can be updated, since an update removes this version's file. */
export async function fetchLater(): Promise<void> {
  try {
    state.module = await import("./later.ts");
  } catch (error) {
    state.failed = true;
    logFault(error, { quiet: true });
  }
}

const sightings = new IntersectionObserver((entries) => {
  if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
  sightings.disconnect();
  fetchLater();
});

/** An element that later.ts defines, such as a poster, does not wait for Python once on show. */
export function fetchForElements(root: Element): void {
  if (state.module || state.failed) return;
  for (const element of root.querySelectorAll(":not(:defined)")) sightings.observe(element);
}

// A browser may remember an import that failed, so only a new page is sure to try again.
const failedView = () =>
  page(
    t("app.name"),
    html`<p role="alert">${withSafety(t("later.failed"))}</p>
      ${button({ act: "retry", label: t("retry"), press: () => location.reload() }, "primary")}`,
  );

export const AWAITED: Screen = {
  name: "loading",
  view: () =>
    state.failed
      ? failedView()
      : page(t("app.name"), html`<p class="quiet" role="status">${t("wait")}</p>`),
};
