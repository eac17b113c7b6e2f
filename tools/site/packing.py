"""Runs inside Pyodide at build time, because only its Python can compile for itself.

Compiling and installing here spares every player's device from doing so at every start.
"""

import importlib
import importlib.util
import json
import marshal
import site
import sys
import zipfile
from pathlib import Path
from typing import Any

JOB = Path("/job")


async def pack_engine(job: dict[str, Any]) -> None:
    """Install the engine's wheel, and write engine.zip, weights.zip and the modules they need."""
    _trace(job["wheel"], job["imports"])
    packages = Path(site.getsitepackages()[0])
    zipfile.ZipFile(JOB / job["micropip"]).extractall(packages)
    importlib.invalidate_caches()
    await importlib.import_module("micropip").install(f"emfs:{JOB / job['wheel']}", deps=False)

    code, weights = {}, {}
    for path in sorted(path for path in (packages / "cascadia").rglob("*") if path.is_file()):
        name, data = path.relative_to(packages).as_posix(), path.read_bytes()
        if name.endswith(".py"):
            code[f"{name}c"] = _compiled(name, data)
        elif name.startswith("cascadia/bots/"):
            weights[name] = data
        else:
            code[name] = data
    _write_zip("engine.zip", code)
    if weights:
        _write_zip("weights.zip", weights)


async def pack_stdlib(modules: list[str]) -> None:
    """Write stdlib.zip with these modules alone. Those built into the interpreter have no file."""
    stock = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
    wanted = {
        module.replace(".", "/") + end for module in modules for end in (".py", "/__init__.py")
    }
    names = sorted(wanted.intersection(stock.namelist()))
    _write_zip("stdlib.zip", {f"{name}c": _compiled(name, stock.read(name)) for name in names})


def _trace(wheel: str, imports: list[str]) -> None:
    """Import the engine, and all that it may import later, to see which modules that brings."""
    source = Path("/tmp/source")
    zipfile.ZipFile(JOB / wheel).extractall(source)
    sys.path.insert(0, str(source))
    for name in imports:
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            # In `from a import b`, b need not be a module.
            if error.name != name or "." not in name:
                raise
    sys.path.remove(str(source))
    # By spec, since a module can be filed under an alias.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    names = {spec.name for spec in specs if spec} | set(sys.modules)
    needed = sorted(name for name in names if name.partition(".")[0] != "cascadia")
    (JOB / "modules.json").write_text(json.dumps(needed))


def _compiled(name: str, source: bytes) -> bytes:
    """A .pyc without docstrings, asserts or a date."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    unchecked_hash = (1).to_bytes(4, "little") + importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def _write_zip(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(JOB / name, "w") as archive:
        for path, data in files.items():
            # A bare ZipInfo has a fixed date.
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, compresslevel=9)
