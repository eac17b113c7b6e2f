"""Ships in the browser's standard library, where Python runs it before Pyodide sets itself up.

Pyodide imports asyncio, and with it sockets, SSL, subprocesses and logging, for an event loop that
the engine never uses. Empty modules in their place make the start quicker and the download smaller.
"""

import gc
import sys
from types import ModuleType

# Nearly all that is made at the start lives for good, so collecting meanwhile only costs time.
gc.set_threshold(50_000)

for name in ("asyncio", "pyodide.webloop"):
    sys.modules[name] = ModuleType(name)
vars(sys.modules["pyodide.webloop"])["_initialize_event_loop"] = lambda: None

# zipfile and shutil try these, and do without.
sys.modules.update(dict.fromkeys(("bz2", "lzma", "compression")))  # type: ignore[arg-type]
