// Tells screen readers what has happened.

const KEPT = 6;

export function announce(text: string): void {
  const log = document.getElementById("announcer");
  if (!log || !text) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > KEPT) log.firstElementChild?.remove();
}
