// Gives a running app other storage and another address, as a second tab and a link would.

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const painted = async () => {
  for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
};

function store(texts) {
  sessionStorage.clear();
  localStorage.clear();
  Object.assign(localStorage, texts);
  for (const key of ["mossmori.settings", "mossmori.people", null]) {
    dispatchEvent(new StorageEvent("storage", { key }));
  }
}

function show(fragment) {
  history.replaceState({ depth: 0, guard: false }, "", fragment || location.pathname);
  dispatchEvent(new PopStateEvent("popstate"));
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

// The history stays as long as it was made until the page is loaded again.
let listGrew = false;
const noteGrowth = ({ target }) => {
  listGrew ||= !!target.closest("[data-act=older]");
};
addEventListener("click", noteGrowth, true);

window.running = {
  async open(fragment, texts) {
    store(texts);
    show(fragment);
    await painted();
  },

  /** Says whether the app is as good as new. */
  async rest() {
    const left = new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      setTimeout(resolve, 1000);
    });
    if (history.state.depth > 0) {
      history.go(-history.state.depth);
      await left;
    }
    const atStart = history.state.depth === 0;
    show("#about");
    document.documentElement.style.fontSize = "";
    delete document.body.dataset.input;
    await painted();
    await emptyDatabases();
    store({});
    for (const button of document.querySelectorAll("[data-act=dismiss]")) button.click();
    // Or the next test's first tap could pass for the second half of this test's last.
    await new Promise((resolve) => setTimeout(resolve, 450));
    return atStart && !listGrew && !document.querySelector(".notice");
  },
};
