"""Runs a function in Pyodide, on the very archives that a built site ships."""

import inspect
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.nodejs import run_script


def in_pyodide(site, function, *arguments):
    """Call `function` there. Its arguments and its result travel as JSON.

    Its whole module is run, so that may import only the engine and what the engine imports.
    """
    module = Path(inspect.getfile(function))
    job = {
        "site": site,
        "source": module.read_text("utf-8"),
        "filename": module.name,
        "function": function.__name__,
        "arguments": json.dumps(arguments),
    }
    with TemporaryDirectory() as scratch:
        return json.loads(
            run_script(Path(__file__).with_suffix(".mjs"), job | {"scratch": scratch})
        )


def on_desktop(function, *arguments):
    """The same call in this Python, with the same trip through JSON, for comparing."""
    return json.loads(json.dumps(function(*json.loads(json.dumps(arguments)))))
