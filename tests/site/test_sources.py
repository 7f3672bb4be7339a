import sys

import pytest

from everyway.maze import MazeError
from everyway.site.sources import SOURCES, imports_of, python_sources, reach

PACKAGE = {
    "game/__init__.py": b"import json",
    "game/board.py": b"""
from typing import TYPE_CHECKING
from . import rules
from game.art import LIGHT
if TYPE_CHECKING:
    import game.editor
class Board:
    import math
    def save(self):
        import csv
""",
    "game/rules.py": b"import game.board",
    "game/art.py": b"try:\n    import xml.dom\nfinally:\n    pass",
    "game/editor.py": b"import decimal",
}


def test_an_import_reaches_only_what_it_runs():
    stage = reach(["game", "game.board"], PACKAGE)
    assert set(stage.files) == set(PACKAGE) - {"game/editor.py"}
    assert stage.imports == {"json", "math", "typing", "typing.TYPE_CHECKING", "xml", "xml.dom"}


def test_imports_in_functions_count_when_asked():
    assert imports_of(PACKAGE, in_functions=True) - imports_of(PACKAGE) == {"csv"}


def test_a_syntax_error_is_placed():
    with pytest.raises(MazeError, match=r"game/a\.py, line 2"):
        imports_of({"game/a.py": b"import os\nimport"})


def test_play_begins_without_the_readers_the_editor_or_printing_and_no_command_ships():
    first, whole = python_sources(SOURCES)
    for later in ["formats/readers/", "web/edit/", "web/printing/", "web/explore/", "segno/"]:
        assert any(later in path for path in whole.files)
        assert not any(later in path for path in first.files)
    assert not any(path.startswith(("everyway/cli/", "everyway/site/")) for path in whole.files)
    needed = {name.partition(".")[0] for name in whole.imports} - sys.stdlib_module_names
    assert needed <= {"js", "pyodide", "pyscript"}
