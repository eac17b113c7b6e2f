// Addresses and the Back button. Back closes the topmost layer (a sheet or a panel) if there is
// one, and otherwise leaves the screen. While any layer is open, one extra history entry, the
// guard, stands on top to absorb that press.

interface Place {
  /** How many entries of this app lie behind this one. */
  depth: number;
  guard: boolean;
}

const layers: (() => void)[] = [];
let here: Place = { depth: 0, guard: false };
let shown = "";
let show: (hash: string) => void = () => {};

// The history moves asynchronously, so changes to it wait their turn. The screen does not wait.
let queue = Promise.resolve();
let landed: (() => void) | null = null;

function later(change: () => Promise<void> | void): void {
  queue = queue.then(change).catch(() => {});
}

/** Entries that the browser has forgotten cannot be reached, and then no event comes. */
function travel(steps: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => landed?.(), 1000);
    landed = () => {
      clearTimeout(timer);
      landed = null;
      resolve();
    };
    history.go(-steps);
  });
}

function record(method: "pushState" | "replaceState", place: Place, hash: string): void {
  here = place;
  history[method](place, "", hash || location.pathname + location.search);
}

function settleGuard(): void {
  later(async () => {
    if (layers.length === 0 && here.guard) await travel(1);
    else if (layers.length > 0 && !here.guard) {
      record("pushState", { depth: here.depth + 1, guard: true }, location.hash);
    }
  });
}

function display(hash: string): void {
  for (const close of layers.splice(0).reverse()) close();
  shown = hash;
  show(hash);
}

function arrived(): void {
  const known: Place | null = history.state;
  const { depth: from, guard: wasGuarded } = here;
  if (known) here = known;
  else record("replaceState", { depth: here.depth + 1, guard: false }, location.hash);
  if (landed) {
    landed();
    return;
  }
  if (location.hash !== shown || !known) display(location.hash);
  else if (wasGuarded) layers.pop()?.();
  // A screen that replaced another can lie on top of its own address. Back passes over both.
  else if (here.depth < from && here.depth > 0) goBack();
  settleGuard();
}

export function startNavigation(onAddress: (hash: string) => void): void {
  show = onAddress;
  record("replaceState", history.state ?? here, location.hash);
  addEventListener("popstate", arrived);
  display(location.hash);
  settleGuard();
}

/** Show another screen. With `replace`, Back will skip the one being left. */
export function go(hash: string, { replace = false } = {}): void {
  later(async () => {
    if (here.guard) await travel(1);
    const depth = here.depth + (replace ? 0 : 1);
    record(replace ? "replaceState" : "pushState", { depth, guard: false }, hash);
  });
  display(hash);
}

/** Give the screen being shown another address, and leave it standing. */
export function readdress(hash: string): void {
  later(() => record("replaceState", here, hash));
  shown = hash;
}

export function goHome(): void {
  later(async () => {
    if (here.depth > 0) await travel(here.depth);
    record("replaceState", { depth: 0, guard: false }, "");
  });
  display("");
}

export function goBack(): void {
  later(() => (here.depth > 0 ? history.back() : goHome()));
}

/** Let Back call `close`. The function returned closes the layer in the same way. */
export function openLayer(close: () => void): () => void {
  layers.push(close);
  settleGuard();
  return () => {
    const index = layers.indexOf(close);
    if (index < 0) return;
    layers.splice(index, 1);
    close();
    settleGuard();
  };
}
