// Runs one function of tools/site/packing.py inside stock Pyodide, with a folder mounted at /job.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { job } from "./job.mjs";

try {
  const pyodide = await loadPyodide({
    stdout: console.error,
    // Compiled code keeps its line numbers, but not its columns.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    async fsInit(FS, { sitePackages }) {
      if (job.startup) FS.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync(job.startup));
    },
  });
  pyodide.mountNodeFS("/job", job.folder);
  pyodide.runPython(readFileSync(job.script, "utf8"), { filename: "packing.py" });
  await pyodide.globals.get(job.step)(pyodide.toPy(job.input));
} catch (error) {
  // Left uncaught, it would be printed under a megabyte of minified source.
  console.error(error.message);
  process.exitCode = 1;
}
