"""Ships in the browser's standard library, where Python runs it before Pyodide sets itself up.

Pyodide imports asyncio, and with it sockets, SSL, subprocesses and logging, for an event loop that
the engine never uses, and its tools for archives, for packages that are never loaded. Empty modules
in their place make the start quicker and the download smaller.
"""

import gc
import sys
from types import ModuleType


class _Folder:
    """Pyodide asks for the name of a folder of packages, and does no more with it."""

    def __str__(self) -> str:
        return "/lib"


class _Colours(ModuleType):
    """`traceback` imports `_colorize`, which is slow to load and needed only to report an error."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


# Nearly all that is made at the start lives for good, so collecting meanwhile only costs time.
gc.set_threshold(50_000)

for name in ("asyncio", "pyodide.webloop", "pyodide._package_loader"):
    sys.modules[name] = ModuleType(name)
vars(sys.modules["pyodide.webloop"])["_initialize_event_loop"] = lambda: None
vars(sys.modules["pyodide._package_loader"]).update(
    SITE_PACKAGES=_Folder(), DSO_DIR=_Folder(), init_loaded_packages=lambda: None
)
sys.modules["_colorize"] = _Colours("_colorize")

# zipfile and shutil try these, and do without.
sys.modules.update(dict.fromkeys(("bz2", "lzma", "compression")))  # type: ignore[arg-type]
