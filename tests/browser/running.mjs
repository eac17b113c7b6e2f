// Gives a running app other storage and another address, as a second tab and a link would.

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const painted = async () => {
  for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
};

/** The app takes a tap this soon after another for the second half of a double tap. */
const DOUBLE_TAP_MS = 450;
let lastLift = -DOUBLE_TAP_MS;
addEventListener("pointerup", ({ timeStamp }) => (lastLift = timeStamp), true);

// The device's language and its stopped clock are kept in the window's name, for after a reload.
let device = JSON.parse(window.name || '{ "locale": "en-US" }');
Object.defineProperties(Navigator.prototype, {
  language: { get: () => device.locale },
  languages: { get: () => [device.locale] },
});
const { now } = Date;
Date.now = () => (device.now ? 1000 * device.now : now());
window.Date = new Proxy(Date, {
  construct: (Real, given) => new Real(...(given.length > 0 ? given : [Date.now()])),
});

// An open audio device would be fed for the whole run. The sounds are still made and started.
window.AudioContext = class extends OfflineAudioContext {
  constructor() {
    super(2, 1, 48_000);
  }
};

/** What a test may spy on or stand in for, each with its properties as they were. */
const LENT = [
  navigator,
  navigator.clipboard,
  navigator.wakeLock,
  ...[Worker, CanvasRenderingContext2D, OscillatorNode, AudioBufferSourceNode].map(
    ({ prototype }) => prototype,
  ),
]
  .filter(Boolean)
  .map((object) => [object, Object.getOwnPropertyDescriptors(object)]);

function takeBackLent() {
  for (const [object, properties] of LENT) {
    for (const name of Object.getOwnPropertyNames(object))
      if (!(name in properties)) delete object[name];
    Object.defineProperties(object, properties);
  }
}

/** The app then reads all of storage again. It hears only the first few changes of a burst. */
const wake = () => document.dispatchEvent(new Event("visibilitychange"));

/** The browser tells a page of what another document stores, so a frame does the storing. */
async function store(texts) {
  const frame = document.head.appendChild(document.createElement("iframe"));
  const { localStorage, sessionStorage } = frame.contentWindow;
  sessionStorage.clear();
  localStorage.clear();
  // The app keeps its settings unless it finds others, and then looks at the device's language.
  localStorage["mossmori.settings"] = "{}";
  wake();
  localStorage.clear();
  Object.assign(localStorage, texts);
  await new Promise((resolve) => {
    addEventListener("storage", function heard({ oldValue }) {
      if (oldValue !== "last") return;
      removeEventListener("storage", heard);
      resolve();
    });
    localStorage.marker = "last";
    localStorage.removeItem("marker");
  });
  frame.remove();
  wake();
}

/** Says whether the browser still had the entry. */
function goBack(steps) {
  return new Promise((resolve) => {
    addEventListener("popstate", () => resolve(true), { once: true });
    setTimeout(resolve, 1000, false);
    history.go(-steps);
  });
}

async function emptyDatabases() {
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const table of database.objectStoreNames) {
      await result(database.transaction(table, "readwrite").objectStore(table).clear());
    }
    database.close();
  }
}

// The app rests at About, which does nothing with what is stored.
window.running = {
  async open(fragment, texts, locale, now) {
    device = { locale, now };
    window.name = JSON.stringify(device);
    await store(texts);
    await Promise.all(Object.values(window.languageRequests));
    // So that Back leads home, as it does from a link that started the app.
    history.replaceState(history.state, "", location.pathname);
    location.href = fragment || "#";
    await painted();
    const wait = lastLift + DOUBLE_TAP_MS - new Event("now").timeStamp;
    await new Promise((resolve) => setTimeout(resolve, wait));
  },

  /** Says whether the app is as good as new. */
  async rest() {
    takeBackLent();
    location.hash = "#about?leaving";
    Object.assign(document.documentElement.style, { fontSize: "", colorScheme: "" });
    delete document.body.dataset.input;
    await painted();
    await emptyDatabases();
    await store({});
    const atStart = await goBack(history.state.depth);
    location.hash = "#about";
    for (const button of document.querySelectorAll("[data-act=dismiss]")) button.click();
    await painted();
    return atStart && !document.querySelector(".notice");
  },
};
