// Renders SVG to PNG. The WebAssembly build of resvg gives the same bytes on every machine.
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { job } from "./job.mjs";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
for (const { svg, size, path } of job) {
  writeFileSync(path, new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng());
}
