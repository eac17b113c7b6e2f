"""Files and flags, as the commands share them."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from cascadia.core.options import HOUSE_RULES, NARROW, House, read_house
from cascadia.formats.parsing import whole

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"  # noqa: SLF001


class InputError(Exception):
    """Bad input. The command prints the message and exits with 2."""


def file_name(path: str) -> str:
    return "standard input" if path == "-" else path


def read_file(path: str, limit: int) -> bytes:
    """A file's bytes, or those of standard input for "-". Never reads far past `limit`."""
    if not path:
        raise InputError("the file's name is empty")
    try:
        if path != "-":
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
        else:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    except OSError as error:
        cause = (error.strerror or "cannot be read").lower()
        raise InputError(f"{file_name(path)}: {cause}") from None
    if len(data) > limit:
        raise InputError(f"{file_name(path)}: larger than the limit of {limit:,} bytes")
    return data


def number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a whole number in a range."""

    def read(text: str) -> int:
        value = whole(text)
        if not isinstance(value, int) or not least <= value <= most:
            message = f"must be a whole number from {least} to {most}, not {text[:40]!r}"
            raise argparse.ArgumentTypeError(message)
        return value

    return read


def split(text: str) -> list[str]:
    """The items of a list with commas, as a Japanese keyboard types them too."""
    return [item.strip() for item in text.translate(NARROW).replace("、", ",").split(",")]


def add_house_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--house",
        metavar="NAME",
        action="append",
        default=[],
        help=f"a house rule, which may be repeated: {', '.join(HOUSE_RULES)}",
    )


def house_flags(args: argparse.Namespace) -> House:
    return read_house(name for flag in args.house for name in split(flag))
