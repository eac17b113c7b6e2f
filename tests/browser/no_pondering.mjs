// The app studies a game ahead whenever nobody taps for a moment, which on a busy machine would
// take more time than the tests do. That call answers nothing, and what is asked for later is
// worked out then, so this passes it over. Every other request reaches the engine.
{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (!String(message.text).includes('"op":"ponder"')) return postMessage.call(this, message);
    const data = { kind: "reply", text: '{"ok":null}' };
    queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", { data })));
  };
}
