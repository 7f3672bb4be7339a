import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from everyway import generate, read, routes
from everyway.maze import SHAPES

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"
CASES = json.loads((SAMPLES / "cases.json").read_text())
OPEN = "0 0 0\n0 0 0\n0 0 0"
CORRIDOR = "+---+---+\n| S   G |\n+---+---+"


@pytest.fixture
def solve(everyway):
    def answer(text, *flags):
        run = everyway("solve", "-", "--json", *flags, stdin=text)
        assert (run.status, run.err) == (0, "")
        return json.loads(run.out)

    return answer


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_file_of_each_form(everyway, case):
    answer = json.loads(everyway("solve", SAMPLES / case["file"], "--json").out)
    keys = ("columns", "rows", "start", "shortest", "count")
    assert {key: answer[key] for key in keys} == {key: case[key] for key in keys}
    assert f"({case['form']})" in everyway("solve", SAMPLES / case["file"]).out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_encodings(everyway, tmp_path, encoding):
    text = (SAMPLES / "boxes.txt").read_text(encoding="utf-8")
    (file := tmp_path / "maze #1.png").write_text(text, encoding=encoding)
    assert read(everyway("show", file).out) == read(text)


def test_the_json_answer(solve):
    assert solve("S..\n...\n..G", "--list", 2) == {
        "shape": "tiles",
        "columns": 3,
        "rows": 3,
        "start": [0, 0],
        "goals": [[2, 2]],
        "shortest": 4,
        "count": "12",
        "exact": True,
        "routes": ["RRDD", "RDRD"],
        "assumed": [],
    }


def test_both_orders_list_the_same_routes(solve):
    shortest, any_order = (solve(OPEN, "--list=all", "--order", o) for o in ("shortest", "any"))
    assert len(set(shortest["routes"])) == 12
    assert sorted(shortest["routes"]) == sorted(any_order["routes"])


def test_other_shapes_list_cells(solve):
    maze = generate(shape="hex", size=(4, 3), routes=2)
    expected = [[list(maze.position(cell)) for cell in route] for route in routes(maze)]
    assert solve("#v=1&shape=hex&size=4x3&routes=2", "--list=9")["routes"] == expected


def test_no_route_is_an_answer(solve, everyway):
    answer = solve("S#G", "--list=all")
    assert (answer["shortest"], answer["count"], answer["exact"]) == (None, "0", True)
    assert "no route" in everyway("solve", "-", stdin="S#G").out


def test_a_start_on_the_goal_is_one_route_of_no_steps(solve):
    answer = solve(OPEN, "--start=1,1", "--goal=1,1", "--list=all")
    assert (answer["shortest"], answer["count"], answer["routes"]) == (0, "1", [""])


def test_a_count_past_the_budget_is_a_bound(solve, everyway):
    room = ("0" * 20 + "\n") * 20
    answer = solve(room, "--budget=0", "--list=5")
    assert not answer["exact"]
    assert int(answer["count"]) >= 5
    assert "at least" in everyway("solve", "-", "--budget=0", stdin=room).out


def test_flags_for_reading(solve):
    answer = solve("S 1 F\n0 4 1\n1 1 1", "--wall=0,4", "--goal=2,1", "--goal=0,2", "--list=all")
    assert (answer["goals"], answer["routes"]) == ([[2, 1], [0, 2]], ["RRD"])
    assert solve("S.G", "--transpose", "--list=1")["routes"] == ["DD"]
    assert solve("1 1\n0 1", "--swap", "--list=1")["routes"] == ["RD"]


def test_the_likelier_reading_names_its_flag(solve):
    assert "--swap" in solve("1 0 0\n1 1 0\n0 1 1")["assumed"][-1]


@pytest.mark.parametrize("shape", SHAPES)
def test_new_makes_what_the_library_makes(everyway, shape):
    flags = ("new", "--shape", shape, "--algorithm=prim", "--routes=3", "--seed=a b&c")
    link = everyway(*flags, "--format=link").out
    assert read(link) == generate(shape=shape, algorithm="prim", routes=3, seed="a b&c")
    assert everyway("show", link).out == everyway(*flags).out
    assert ElementTree.fromstring(everyway(*flags, "--format=svg").out).tag.endswith("svg")


def test_a_fresh_seed_is_told_so_that_the_maze_can_be_made_again(everyway):
    first = everyway("new")
    assert everyway("new", "--seed", first.err.removeprefix("Seed: ").strip()).out == first.out


def test_show_keeps_a_recipe_until_the_maze_is_changed(everyway):
    link = "#v=1&shape=square&size=3x2&algorithm=prim&loops=0&seed=a&reveal=off"
    assert everyway("show", link, "--format=link").out == link + "\n"
    moved = everyway("show", link, "--format=link", "--start=1,1").out
    assert read(moved) == read(link, start=(1, 1))


def test_a_links_route_is_drawn_in_the_svg(everyway):
    plain = everyway("show", "#v=1&size=2x1", "--format=svg").out
    assert len(everyway("show", "#v=1&size=2x1&route=R", "--format=svg").out) > len(plain)


def test_show_tells_its_assumptions_apart_from_the_maze(everyway):
    run = everyway("show", "-", stdin="00\n10")
    assert run.out == "S 0\n1 F\n"
    assert "1 is read as wall" in run.err


def test_no_labels_still_shows_ends_that_would_be_lost(everyway):
    assert everyway("show", "-", "--label=none", stdin=CORRIDOR).out.split("\n")[1] == "|       |"
    moved = everyway("show", "-", "--label=none", "--start=1,0", "--goal=0,0", stdin=CORRIDOR)
    assert moved.out.split("\n")[1] == "| G   S |"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("solve missing.txt", "Cannot read “missing.txt”"),
        ("solve .", "Cannot read"),
        ("solve #v=9", "newer version"),
        ("solve - --start=a", "--start takes a column and a row"),
        ("solve - --goal=3,0", "3,0"),
        ("solve - --wall=0", "Every cell"),
        ("solve - --list=some", "--list takes"),
        ("solve - --budget=nan", "--budget takes"),
        ("solve - --order=longest", "--order"),
        ("solve #v=1&shape=hex --transpose", "cannot be transposed"),
        ("show - --label=colour", "no label “colour”"),
        ("show - --label=distance --format=tiles", "no room for labels"),
        ("show #v=1&route=U --format=svg", "Step 1"),
        ("new --format=tiles", "thin walls"),
        ("new --shape=hex --format=drawing", "square cells"),
        ("new --size=big", "not a size"),
        ("new --loops=1 --routes=2", "not both"),
        ("new --shape=\x1b[2J", "\\x1b[2J"),
        ("fly", "No such command"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(everyway, command, message):
    run = everyway(*command.split(), stdin=OPEN)
    assert (run.status, run.out) == (2, "")
    assert message in run.err
