import assert from "node:assert/strict";
import { test } from "node:test";
import { contentOf } from "./share-target.ts";

function shared(fields: Record<string, string | Blob>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return contentOf(form);
}

test("a link is kept whichever field it came in", () => {
  for (const name of ["url", "text", "title"]) {
    const fields = { file: new Blob([]), title: "Mossmori", text: "Your turn", [name]: "/#today" };
    assert.match(String(shared(fields)), /#today/);
  }
});

test("a file or a text without a link comes without its title", async () => {
  assert.equal(shared({ title: "A game", text: "AfHi08" }), "AfHi08");
  assert.equal(await (shared({ text: "#today", file: new Blob(["{}"]) }) as Blob).text(), "{}");
});
