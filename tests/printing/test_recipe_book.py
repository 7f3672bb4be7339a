"""Books made from a recipe, the layout of bound pages, and the headings of sheets."""

import pytest

import everyway
from everyway.app.printing.generate_book_mazes import book_from
from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import parse_link
from everyway.maze import SHAPES, finish
from everyway.puzzles.recipe import PuzzleRecipe
from tests.printing.reading import links_on, printed, words

BOOK = "#v=1&seed=a&theme=bee&view=print&book=on&mazes=5&paper=6x9"


def test_a_book_grows_from_easy_to_hard_and_numbers_its_pages():
    pages, summary = printed(f"{BOOK}&binding=on")
    assert summary.words.startswith("A book of 5 mazes")
    links = [parse_link(link) for link in links_on(pages[2:7])]
    assert [(link.source.size, link.source.seed, link.theme) for link in links] == [
        (size, f"a-{number}", "bee")
        for number, size in enumerate([(7, 8), (12, 15), (18, 22), (24, 29), (30, 37)], 1)
    ]
    assert words(pages[2], "Help") == ["Help the bee find the flower."]
    numbers = [words(page, r"\d+$") for page in pages]
    assert numbers == [[], *([str(number)] for number in range(2, len(pages) + 1))]
    boxes = [page.get("viewBox") for page in pages[:3]]
    assert boxes == ["-9 0 152.4 228.6", "0 0 152.4 228.6", "-9 0 152.4 228.6"]


def test_the_codes_and_the_footer_can_be_left_out():
    pages, summary = printed(f"{BOOK}&codes=off")
    assert (links_on(pages), summary.warnings) == ([], [])
    assert not any(words(page, "Everyway|Scan") for page in pages)


@pytest.mark.parametrize(
    "recipe",
    [
        *(Recipe(shape, loops=12) for shape in SHAPES),
        Recipe(size=(4, 4), loops=7, bridges=2),
        Recipe(outline="star", routes=3, bridges=30),
        Recipe(text="Al", loops=9, bridges=20),
    ],
)
def test_every_maze_of_a_book_can_be_made(recipe):
    mazes = [finish(make_maze(source)) for source in book_from(recipe, 4).sources]
    assert all(bool(maze.jumps) == bool(recipe.bridges) for maze in mazes)
    assert 2 * len(mazes[0]) < len(mazes[-1])


def test_a_book_of_puzzles_rises_through_the_grades():
    assert [each.grade for each in book_from(PuzzleRecipe("gems"), 10).sources[::2]] == [
        1,
        2,
        3,
        4,
        5,
    ]


@pytest.mark.parametrize(
    ("link", "heading"),
    [
        ("#v=1&loops=0", "Find the way"),
        ("#v=1&routes=3", "Find every way"),
        ("#v=1&loops=30", "Find the shortest way"),
        ("#v=2&puzzle=gems&grade=1", "Gems, grade 1"),
        (everyway.link(everyway.read("S#\n#G")), "Is there a way?"),
    ],
)
def test_a_sheets_heading_fits_its_task(link, heading):
    pages, summary = printed(f"{link}&view=print")
    assert words(pages[0])[0] == summary.usual_title == heading


def test_the_doors_example_shows_each_route_on_a_copy_of_its_own():
    pages, _ = printed("#v=2&puzzle=doors&view=print&book=on&mazes=1")
    said = " ".join(words(pages[1]))
    assert "exactly 2 routes" in said
    assert said.index("has 1 route") < said.index("ringed wall") < said.index("That makes 2")
