"""Where a maze in text begins and ends: beside another, at a sheet's edge, or in a ragged wall."""

import pytest

from everyway import MazeError, read
from tests.mazes import tiles

ROOM = ["#####", "#S..#", "#.#G#", "#####"]
BARE = ["#####", "#...#", "#.#.#", "#...#", "#####"]
BITS = ["001", "100", "110"]


def sheet(rows, between=","):
    """Return a table with a cell for each character, in which a space is an empty cell."""
    return "\n".join(between.join(row).replace(" ", "") for row in rows)


def beside(*mazes, gap="  "):
    return [gap.join(parts) for parts in zip(*mazes, strict=True)]


def spaced(rows, between=" "):
    return [between.join(row) for row in rows]


def without_dots(rows):
    return [row.replace(".", " ") for row in rows]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("\n".join(beside(ROOM, ROOM)), 2),
        ("\n".join(beside(BARE, BARE, BARE, gap=" ")), 3),
        ("\n".join(without_dots(beside(ROOM, ROOM))), 2),
        ("\n".join(beside(BARE, [*ROOM, ""])), 2),
        (sheet(beside(BITS, BITS, gap=" ")), 2),
        (sheet(without_dots(beside(BARE, BARE))), 2),
        ("\n".join(beside(spaced(BITS), spaced(BITS))), 2),
        ("\n".join(beside(*[spaced(BITS, "  ")] * 3, gap="     ")), 3),
        ("\n".join(f"{row}  # row" for row in beside(spaced(BITS), spaced(BITS))), 2),
    ],
    ids=[
        "dots",
        "three",
        "spaces",
        "two heights",
        "numbers",
        "walls only",
        "spaced",
        "widely spaced",
        "commented",
    ],
)
def test_mazes_side_by_side_are_counted(text, count):
    with pytest.raises(MazeError, match=f"side by side, {count} in all"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "0 0 1  0 1 1\n1 0 0 0 0 1\n1 1 1 1 0 0",
        "0 0 1 0  1  1\n1 0 0 0  0  1\n1 1 1 1  0  0",
        "0  0  1  0  1  1\n1  0  0  0  0  1\n1  1  1  1  0  0",
    ],
    ids=["a slip", "wider last columns", "all wide"],
)
def test_uneven_spaces_alone_do_not_make_two_mazes(text):
    assert read(text) == read("001011\n100001\n111100")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        *((sheet([*BITS, "   ", *BITS], between), 5) for between in ",;|"),
        (sheet(without_dots([*ROOM, "     ", *BARE])), 6),
        ("\n".join([*ROOM, "     ", *BARE]), 6),
        ("\n".join([*ROOM, "#####", "#S#.#", "#..G#", "#####"]), 5),
    ],
    ids=["commas", "semicolons", "bars", "walls only", "spaces", "touching"],
)
def test_stacked_mazes_are_counted(text, line):
    with pytest.raises(MazeError, match=f"2 in all: another begins at line {line}"):
        read(text)


@pytest.mark.parametrize(
    "rows",
    [
        ["### ###", "#S   G#", "### ###"],
        ["#####", "#S..#", "#####", "#####", "#..G#", "#####"],
        ["#####", "#S  #", "### #", "     ", "# ###", "#  G#", "#####"],
    ],
    ids=["crossing", "thick wall", "corridor right across"],
)
def test_one_maze_is_not_taken_for_two(rows):
    assert read("\n".join(rows)) == tiles(*rows)


@pytest.mark.parametrize(
    "text",
    [
        ",A,B,C,D\n1,S,,,\n2,1,1,1,\n3,G,,,",
        ",,,,,\n,,A,B,C,D\n,1,S,,,\n,2,1,1,1,\n,3,G,,,\n,,,,,",
        ",A,B,C,D,,\n1,S,,,,,\n2,1,1,1,,,\n3,G,,,,,",
        ",A,B,C,D\n,S,,,\n,1,1,1,\n,G,,,",
        "| S |   |   |   |\n|---|---|---|---|\n| # | # | # |   |\n| G |   |   |   |",
        "|A|B|C|D|\n|-|-|-|-|\n|S| | | |\n|1|1|1| |\n|G| | | |",
        "| | | | |\n|-|-|-|-|\n|S| | | |\n|1|1|1| |\n|G| | | |",
    ],
    ids=["labels", "margin", "past the labels", "headings", "Markdown", "headed", "empty heading"],
)
def test_any_sheet_keeps_its_blank_last_column(text):
    assert read(text) == tiles("S...", "###.", "G...")


@pytest.mark.parametrize(
    "text",
    [
        "S,1,G\n,1,\n,,\nby Ada,,",
        ",A,B,C\n1,S,1,G\n2,,1,\n3,,,",
        ",0,1,2\n0,S,1,G\n1,,1,\n2,,,",
        "row1,S,1,F\nrow2,,1,\nrow3,,,",
        "|S|#|G|\n|-|-|-|\n| |#| |\n| | | |",
    ],
    ids=["caption", "letters", "numbers", "names", "Markdown"],
)
def test_any_sheet_keeps_its_blank_last_row(text):
    assert read(text) == tiles("S#G", ".#.", "...")


def test_labels_show_that_blank_rows_and_columns_are_no_margin():
    text = ",0,1,2,3\n0,,,,\n1,,S,1,\n2,,,,\n3,,1,G,"
    assert read(text) == tiles("....", ".S#.", "....", ".#G.")


@pytest.mark.parametrize("options", [{}, {"wall": "#"}])
def test_a_ragged_outer_wall_may_hold_any_floor(options):
    ragged = "#####\n#S..#\n#.#.####\n#.....G#\n########"
    meant = ["########", "#S..####", "#.#.####", "#.....G#", "########"]
    assert read(ragged, **options) == tiles(*meant)
    mirrored = "\n".join(row[::-1].rjust(8) for row in ragged.split())
    assert read(mirrored, **options) == tiles(*(row[::-1] for row in meant))


@pytest.mark.parametrize(
    "text", ["#####\n#S.##\n#.##\n#.G##\n#####", "#####\n#S..#\n#..#\n#..#\n#..G#\n#####"]
)
def test_a_slip_in_a_walled_map_is_no_ragged_wall(text):
    with pytest.raises(MazeError, match="Line 3 has a row of 4"):
        read(text)
