"""The page keeps to its plan, as import-linter holds the engine to its own."""

import collections
import graphlib
import re

import pytest

from tools.site.paths import WEB

# Each may import only those before it.
LAYERS = ["generated", "model", "platform", "text", "board", "ui", "features", "app"]
SOURCES = {
    path.relative_to(WEB): path.read_text("utf-8")
    for path in WEB.rglob("*.ts")
    if not path.name.endswith((".d.ts", ".test.ts"))
}
IMPORTS = [
    (path, (WEB / path.parent / name).resolve().relative_to(WEB))
    for path, source in SOURCES.items()
    for name in re.findall(r'(?:from |import |import\()"(\.[^"]+\.ts)"', source)
]


def sort(edges):
    graph = graphlib.TopologicalSorter()
    for importer, imported in edges:
        if importer != imported:
            graph.add(importer, imported)
    return list(graph.static_order())


def matches(pattern, *folders):
    """The lines of code that match, comments aside."""
    return [
        f"{path}: {line.strip()}"
        for path, source in SOURCES.items()
        if path.parts[0] in folders
        for line in re.sub(r"(?s)/\*\*.*?\*/|(?<!:)//[^\n]*", "", source).splitlines()
        if re.search(pattern, line)
    ]


def test_no_folder_imports_one_above_it():
    assert len(IMPORTS) > 500
    layer = LAYERS.index
    assert [(a, b) for a, b in IMPORTS if layer(b.parts[0]) > layer(a.parts[0])] == []


def test_no_files_import_each_other_even_for_types():
    assert len(sort(IMPORTS)) > 100
    with pytest.raises(graphlib.CycleError):
        sort([*IMPORTS, IMPORTS[0][::-1]])


def test_no_features_import_each_other():
    features = [(a.parts[1], b.parts[1]) for a, b in IMPORTS if b.parts[0] == "features"]
    assert len(sort(features)) > 10


def test_the_model_has_no_dom_storage_or_clock():
    world = r"\b(document|window|navigator|location|localStorage|sessionStorage)\.|lit-html"
    clock = r"Date\.now|new Date\(\)|performance\.now"
    assert matches(f"{world}|{clock}", "model") == []
    assert matches(world, "platform")
    assert matches(clock, "platform")


def test_no_screen_looks_into_a_games_tags():
    """They ask the game's mode."""
    tag = r"(?<!/)\btags\??\.\w"
    assert matches(tag, "text", "board", "ui", "features", "app") == []
    assert matches(tag, "model")


def test_state_lives_in_objects():
    assert 0 < len(matches(r"^(export )?let ", *LAYERS)) <= 20


def test_no_two_features_style_the_same_bare_class():
    """All styles share one page, so the rule of one would reach the other's elements."""
    owners = collections.defaultdict(set)
    for path in (WEB / "features").rglob("*.css"):
        for name in re.findall(r"(?m)^\s*\.([\w-]+)(?:,| \{)$", path.read_text("utf-8")):
            owners[name].add(path.relative_to(WEB / "features").parts[0])
    assert len(owners) > 50
    assert {name: features for name, features in owners.items() if len(features) > 1} == {}
