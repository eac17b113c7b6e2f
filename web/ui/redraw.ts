// Anything that changes what is shown calls `redraw`; the whole page is then rendered once.

let draw: () => void = () => {};
let scheduled = false;
const waiting: (() => void)[] = [];

export function onRedraw(action: () => void): void {
  draw = action;
}

/** `then` runs once the page shows the change. */
export function redraw(then?: () => void): void {
  if (then) waiting.push(then);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    draw();
    for (const action of waiting.splice(0)) action();
  });
}

let midnight = 0;

/** For a view that shows today's date, and may be left open. */
export function redrawAtMidnight(): void {
  const now = new Date();
  const next = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  clearTimeout(midnight);
  midnight = setTimeout(redraw, Math.max(1000, next.getTime() - now.getTime()));
}
