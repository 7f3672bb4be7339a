"""A book of 40 puzzles, read back from its pages."""

import pytest
from PIL.ImageColor import getrgb

import everyway
from everyway.app.printing.state import book_link
from everyway.app.teaching.pack_draft import EVERY_WAY, fresh_sources
from everyway.drawing.primitives import path_of
from everyway.drawing.sprites import walk
from everyway.drawing.walls import walls, whole_box
from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Pack, format_link, pack_link, parse_link
from everyway.maze import MazeError, finish
from everyway.puzzles.doors_puzzle import openable_walls, with_wall_opened
from everyway.puzzles.recipe import KINDS
from tests.mazes import open_maze
from tests.printing.reading import SVG, answer_lines, links_on, printed, words

PUZZLES = [source for kind in KINDS for source in fresh_sources(kind, 6, 1, 1, "book")]
PACK = Pack(
    "Autumn", (*PUZZLES, *fresh_sources(EVERY_WAY, 3, 1, 2, "book"), open_maze("square", 4, 4))
)


def book(pack, more=""):
    return printed(format_link(book_link(pack_link(pack))) + more)


def right_answers(maze):
    """Worked out by plain listing, as outlines."""
    grid, routes = maze.grid, list(everyway.routes(maze))
    if not maze.target:
        return [walk(maze, route, "", 0.16).path for route in routes[: 1 if routes[30:] else None]]
    counts = {
        wall: len(list(everyway.routes(with_wall_opened(maze, wall))))
        for wall in openable_walls(maze)
    }
    doors = [wall for wall in counts if counts[wall] == maze.target]
    return [path_of([grid.wall(cell, grid.around(cell).index(other))]) for cell, other in doors]


def test_each_answer_belongs_to_the_puzzle_of_its_number():
    pages, summary = book(PACK)
    names = [page.get("aria-label") for page in pages]
    sheets, keys = pages[4:14], pages[14:]
    assert names[:5] == ["Title page", *["The rules"] * 3, "Puzzles 1 to 4"]
    assert names[13:15] == ["Puzzles 37 to 40", "Answer key 1"]
    assert (summary.words[:20], summary.warnings) == ("A book of 40 puzzles", [])
    assert parse_link(*links_on(pages[:1])).pack == PACK

    kinds = [*(kind.title() for kind in KINDS), "Every way", "Shortest way"]
    assert [line for page in pages[1:4] for line in words(page) if line in kinds] == kinds
    assert all(words(page, "The answer") for page in pages[1:4])
    labels = [label for sheet in sheets for label in words(sheet, r"\d+\. ")]
    assert labels[:36] == [f"{n}. {p.puzzle.title()} · grade 1" for n, p in enumerate(PUZZLES, 1)]
    assert [parse_link(link).source for link in links_on(sheets)] == list(PACK.sources)

    mazes = [finish(make_maze(source)) for source in PACK.sources]
    outlines = [
        walls(maze.grid, maze.open_sides, whole_box(maze.grid), "")[0].path for maze in mazes
    ]
    for part in (sheets, keys):
        paths = [path.get("d") for page in part for path in page.iter(f"{SVG}path")]
        assert [path for path in paths if path in outlines] == outlines
    assert [line for key in keys for line in words(key, "Puzzle")] == [
        f"Puzzle {number}" for number in range(1, 41)
    ]
    assert answer_lines(keys) == [line for maze in mazes for line in right_answers(maze)]

    colours = {e.get(name) for page in pages for e in page.iter() for name in ("fill", "stroke")}
    assert all(len(set(getrgb(colour))) == 1 for colour in colours - {None, "none"})


def test_a_book_prints_without_its_answers_or_as_those_alone():
    pack = Pack("", (Recipe(size=(3, 3)),))
    front = [page.get("aria-label") for page in book(pack, "&print=worksheets")[0]]
    assert front == ["Title page", "The rules", "Maze 1"]
    own = Pack("", (finish(make_maze(PUZZLES[0])),))
    assert words(book(own)[0][2], r"1\. ") == ["1. Gems · grade 1"]
    assert book(pack, "&print=key")[1].words == "Only 1 page of answers."
    with pytest.raises(MazeError, match="Maze 2 is too large"):
        book(Pack("", (*pack.sources, Recipe(size=(400, 3)))))
