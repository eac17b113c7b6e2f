"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
ENGINE = ROOT / "cascadia"
NODE_MODULES = ROOT / "node_modules"
SCRIPTS = ROOT / "tools" / "site" / "node"
VENV = ROOT / ".venv"
WEB = ROOT / "web"
