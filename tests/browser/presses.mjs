// Notes, in the page, what taps get through to. It listens on the document, which a dropped tap does
// not reach, and has its own idea of "something else", so that it can disagree with the app's.

window.presses = { slips: [], clicks: 0 };

window.controlOf = (element) => {
  const found = element?.closest("button, a, input, select, textarea, summary, label");
  return found?.control ?? found ?? (element?.matches("dialog") ? element : null);
};

/** The kind of a control: its screen, its sheet, and what it is called. */
window.kindOf = (control) => {
  const own = control.dataset.act ?? control.getAttribute("name") ?? control.classList[0];
  // One portrait does what another does.
  const choice = control.type === "radio" && own !== "portrait" ? `=${control.value}` : "";
  const place = [document.body.dataset.screen, control.closest("dialog")?.dataset.sheet];
  return [...place, (own ?? control.localName) + choice].filter(Boolean).join("/");
};

window.describe = (control) => {
  const turns = control.dataset.act === "done" ? document.body.dataset.turns : "";
  return `${kindOf(control)} ${turns} ${control.closest("li")?.textContent.trim() ?? ""}`;
};

{
  let before = null;
  let now = null;
  document.addEventListener(
    "pointerdown",
    ({ clientX: x, clientY: y, timeStamp: time }) => {
      before = now;
      now = { x, y, time };
    },
    true,
  );
  const heard = (event) => {
    const control = controlOf(event.target);
    const byFinger = event.type === "input" ? control?.type === "range" : event.detail > 0;
    if (!control || !now || !byFinger || now.clicked) return;
    now.clicked = event.type === "click";
    presses.clicks += now.clicked;
    now.pressed = describe(control);
    const double =
      before && now.time - before.time <= 400 && Math.hypot(now.x - before.x, now.y - before.y) < 1;
    if (double && before.pressed && before.pressed !== now.pressed && !control.dataset.cell) {
      presses.slips.push(`${before.pressed} -> ${now.pressed} (${event.type})`);
    }
  };
  for (const type of ["mousedown", "click", "input"]) document.addEventListener(type, heard, true);
}
