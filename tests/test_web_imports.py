"""The page's imports point one way, as import-linter holds for the engine's."""

import re

from tools.site.paths import WEB

# Each may import only those after it.
LAYERS = """
    main.ts status.ts routes.ts screens trail history daily play links transfer coach ui board
    text store engine offline art generated
""".split()  # noqa: SIM905 - it reads as a sentence


def layer(path):
    return LAYERS.index(path.resolve().relative_to(WEB).parts[0])


def test_no_folder_imports_one_above_it():
    imports = [
        (path, path.parent / name)
        for path in WEB.rglob("*.ts")
        for name in re.findall(r'(?:from|import) "(\.[^"]+\.ts)"', path.read_text("utf-8"))
    ]
    assert len(imports) > 500
    assert [(path, other) for path, other in imports if layer(other) < layer(path)] == []
