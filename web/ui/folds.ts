/** A fold at the foot of the screen would open out of sight, as if the tap had done nothing. */
export function revealOpenedFolds(): void {
  addEventListener("click", ({ target }) => {
    const fold = target instanceof Element && target.closest("summary")?.closest("details");
    if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });
}
