// Keeps the screen on during play, where the browser allows it.

let wanted = false;
let lock: Promise<WakeLockSentinel | null> | null = null;

function update(): void {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((sentinel) => sentinel?.release());
    lock = null;
  }
}

// Hiding the page ends a lock, so it has to be asked for again.
document.addEventListener("visibilitychange", update);

export function stayAwake(on: boolean): void {
  wanted = on;
  update();
}
