"""The names that `import everyway` promises."""

import subprocess
import sys
from itertools import islice

import pytest

import everyway


def test_the_public_names():
    assert {"Maze", "MazeError", "count", "draw", "generate", "read", "routes"} < {*dir(everyway)}
    assert all(callable(getattr(everyway, name)) for name in dir(everyway))
    assert not hasattr(everyway, "solve")


def test_a_seeded_link_loads_no_reader_and_no_library():
    program = (
        "import sys, everyway; assert 'everyway.maze' not in sys.modules;"
        "from everyway.formats.links import parse_link; parse_link('#v=1'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "everyway.generators" in loaded
    assert {"everyway.formats.readers", "PIL", "typer"}.isdisjoint(loaded)


def test_read_takes_ends_and_walls():
    maze = everyway.read("1 1\n0 1", start=(1, 1), goals=[(0, 0)], wall=["0"])
    (route,) = everyway.routes(maze)
    assert [maze.position(cell) for cell in route] == [(1, 1), (1, 0), (0, 0)]


def test_routes_are_lazy_in_both_orders():
    room = everyway.read(("0" * 12 + "\n") * 12)
    for order in ("shortest", "any"):
        assert len(set(islice(everyway.routes(room, order=order), 20))) == 20


def test_bad_input_is_a_value_error():
    assert issubclass(everyway.MazeError, ValueError)
    with pytest.raises(everyway.MazeError, match="outside"):
        everyway.read("0 0", start=(5, 5))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"text": None}, "not from NoneType"),
        ({"start": (0.0, 1)}, "start must be two whole numbers"),
        ({"start": (0, 1, 0)}, "start must be two whole numbers"),
        ({"start": "0,1"}, "start must be two whole numbers"),
        ({"start": 0}, "start must be two whole numbers"),
        ({"goals": (1, 1)}, "Each of the goals must be two whole numbers"),
        ({"goals": 3}, "goals must be a list"),
        ({"wall": 0}, "wall must be a list"),
    ],
)
def test_read_names_an_argument_of_the_wrong_kind(arguments, message):
    with pytest.raises(everyway.MazeError, match=message):
        everyway.read(**{"text": "00\n00", **arguments})
