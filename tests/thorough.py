"""An everyday run shortens the longest tests, or leaves them out. THOROUGH=1 runs all in full.

`THOROUGH=1 pytest -m thorough` makes up the difference, as CI does.
"""

import os

import pytest

THOROUGH = os.environ.get("THOROUGH") == "1"

# For a test that looks at THOROUGH, and for one that conftest.py otherwise leaves out.
longer_if_thorough = pytest.mark.thorough(only=False)
only_if_thorough = pytest.mark.thorough(only=True)


def variants(first, *others):
    """For `parametrize`. Only a thorough run has the `others`."""
    rows = [other if isinstance(other, tuple) else (other,) for other in others]
    return [first, *(pytest.param(*row, marks=only_if_thorough) for row in rows)]


def is_left_out(item):
    return not THOROUGH and any(mark.kwargs["only"] for mark in item.iter_markers("thorough"))
