// Shows #trouble when the app does not come up. It is ES5, to run where nothing else does.
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/complexity/useOptionalChain: ES5

var GRACE_MS = 2000;
var deadline = Date.now() + 20000;
var fileFailed = false;

function look() {
  var trouble = document.getElementById("trouble");
  var running = document.body && document.body.hasAttribute("data-screen");
  if (trouble) trouble.hidden = !fileFailed && (running || Date.now() < deadline);
  // A very slow link may still deliver.
  if (!running) setTimeout(look, 250);
}

addEventListener(
  "error",
  function (event) {
    if (event.target.tagName === "SCRIPT" || event.target.rel === "stylesheet") fileFailed = true;
  },
  true,
);
addEventListener("load", function () {
  deadline = Date.now() + GRACE_MS;
});
look();
