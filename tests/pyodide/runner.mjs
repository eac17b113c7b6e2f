// Starts Python from a built site's own files, and calls one function in it. See runner.py.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { job, reply } from "../../tools/site/node/job.mjs";

const folder = join(job.site, "runtime");
const zips = readdirSync(folder).filter((name) => name.endsWith(".zip"));
const stdlib = zips.find((name) => name.startsWith("stdlib"));

try {
  const pyodide = await loadPyodide({ stdLibURL: join(folder, stdlib), stdout: console.error });
  for (const name of zips.filter((name) => name !== stdlib)) {
    pyodide.unpackArchive(new Uint8Array(readFileSync(join(folder, name))), "zip");
  }
  pyodide.unpackArchive(pyodide.FS.readFile("code.zip"), "zip");
  pyodide.runPython(job.source, { filename: job.filename });
  const call = pyodide.runPython(
    `import json\nlambda text: json.dumps(${job.function}(*json.loads(text)))`,
  );
  reply(call(job.arguments));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
