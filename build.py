#!/usr/bin/env python3
"""Build, serve and test Mossmori. Needs only Python; run with --help for the commands."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
    sys.exit("Mossmori needs Python 3.11 or later.")

from tools.site.environment import run_in_venv

if __name__ == "__main__":
    sys.exit(run_in_venv("tools.site.commands", sys.argv[1:]))
