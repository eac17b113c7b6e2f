"""Runs functions in Pyodide, on the very archives that a built site ships."""

import inspect
import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tools.site.nodejs import NODE
from tools.site.paths import ROOT


@contextmanager
def running_pyodide(site, scratch):
    """Gives `call(function, *arguments)`, whose arguments and result travel as JSON.

    The function's whole module is run, so that may import only what the engine imports.
    """
    command, pipe = [NODE, Path(__file__).with_suffix(".mjs"), site, scratch], subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, encoding="utf-8") as node:

        def call(function, *arguments):
            module = Path(inspect.getfile(function))
            job = {
                "source": module.read_text("utf-8"),
                "filename": module.name,
                "name": function.__name__,
                "text": json.dumps(arguments),
            }
            print(json.dumps(job), file=node.stdin, flush=True)
            reply = json.loads(node.stdout.readline() or '{"error": "Pyodide has stopped"}')
            assert "error" not in reply, reply["error"]
            return json.loads(reply["result"])

        yield call


def on_desktop(function, *arguments):
    """The same call in this Python, with the same trip through JSON, for comparing."""
    return json.loads(json.dumps(function(*json.loads(json.dumps(arguments)))))
