"""Python's message types, as TypeScript."""

import sys
from textwrap import dedent
from types import ModuleType

import pytest

from tools.site.typegen import typescript


@pytest.fixture
def translate(monkeypatch):
    def translate(source, first_line=""):
        module = ModuleType("sample")
        monkeypatch.setitem(sys.modules, "sample", module)
        imports = "from typing import Literal, NotRequired, TypedDict"
        exec(f"{first_line}\n{imports}\n{dedent(source)}", vars(module))
        return typescript(module)

    return translate


@pytest.mark.parametrize(
    ("python", "expected"),
    [
        ("int", "number"),
        ("bool", "boolean"),
        ("object", "unknown"),
        ("str | None", "string | null"),
        ("Literal['a', 1, True] | None", '"a" | 1 | true | null'),
        ("list[list[float]]", "number[][]"),
        ("list[int | None]", "(number | null)[]"),
        ("tuple[int, str]", "[number, string]"),
        ("tuple[int, ...]", "number[]"),
        ("dict[Literal['a', 'b'], int]", 'Record<"a" | "b", number>'),
    ],
)
def test_a_field(translate, python, expected):
    assert f"  field: {expected};" in translate(f"class A(TypedDict):\n    field: {python}")


@pytest.mark.parametrize("first_line", ["", "from __future__ import annotations"])
def test_a_whole_module(translate, first_line):
    source = """
        Cell = tuple[int, int]
        class Empty(TypedDict): pass
        class At(TypedDict):
            '''Where.'''
            cell: Cell
        class Tree(At):
            children: NotRequired[list["Tree"]]
        CALLS = {"grow-tree": (Empty, Tree)}
    """
    expected = """\
        export type Cell = [number, number];

        export interface Calls {
          "grow-tree": { request: Empty; reply: Tree };
        }

        export type Empty = Record<string, never>;

        /** Where. */
        export interface At {
          cell: Cell;
        }

        export interface Tree {
          cell: Cell;
          children?: Tree[];
        }
    """
    assert translate(source, first_line).strip() == dedent(expected).strip()


def test_a_type_without_a_json_form_is_refused(translate):
    with pytest.raises(TypeError, match="no JSON form"):
        translate("class A(TypedDict):\n    field: set[int]")
