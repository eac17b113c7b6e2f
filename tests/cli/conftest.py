import io
import sys
from typing import NamedTuple

import pytest

from cascadia.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def mossmori(capsys, monkeypatch):
    """Runs the command in this process, so that any exception fails the test."""

    def run(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def refusal(mossmori):
    """The message for bad input, which must exit with 2 and print no result."""

    def run(*args, stdin=b""):
        status, out, err = mossmori(*args, stdin=stdin)
        assert (status, out) == (2, "")
        assert err.replace("\n", "").isprintable()
        return err

    return run
