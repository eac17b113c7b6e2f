"""Thinking is a generator that pauses often, so that its caller can draw, report or cancel."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
P = TypeVar("P")

Thinking = Generator[None, None, T]


def finish(thinking: Generator[object, None, T]) -> T:
    """Think to the end without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result


def reporting(thinking: Thinking[T], progress: P) -> Generator[P, None, T]:
    """The same thinking, with `progress` given at each of its pauses."""
    while True:
        try:
            next(thinking)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield progress
