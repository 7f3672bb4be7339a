import pytest
from hypothesis import given
from hypothesis import strategies as st

from everyway import generate
from everyway.generators import Recipe, fresh_seed, parse_size
from everyway.maze import MazeError


def test_the_defaults_are_those_of_version_1_links():
    assert Recipe() == Recipe("square", (12, 10), "backtracker", "everyway", loops=0)
    sizes = [Recipe(shape).size for shape in ("tiles", "hex", "triangle", "circle")]
    assert sizes == [(21, 17), (12, 10), (19, 9), (7,)]
    assert Recipe(routes=5).loops is None
    assert len({Recipe(), Recipe(size=[12, 10], loops=0)}) == 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"shape": "star"}, "no shape “star”"),
        ({"algorithm": "magic"}, "no algorithm “magic”.*wilson"),
        ({"shape": "hex", "algorithm": "eller"}, "rows and columns.*hex.*backtracker"),
        ({"size": (0, 4)}, "Sizes start at 1"),
        ({"size": (2.5, 4)}, "whole numbers"),
        ({"size": (501, 500)}, "limit is 250,000"),
        ({"size": (10**9, 10**9)}, "limit is 250,000"),
        ({"shape": "circle", "size": (400,)}, "limit is 250,000"),
        ({"shape": "circle", "size": (4, 4)}, "number of rings"),
        ({"shape": "triangle", "size": (1, 4)}, "at least 2 wide"),
        ({"algorithm": "wilson", "size": (1, 2001)}, "too long to cross"),
        ({"loops": -1}, "from 0 up"),
        ({"loops": "3"}, "whole number"),
        ({"routes": 0}, "from 1 to 50"),
        ({"routes": 51}, "from 1 to 50"),
        ({"loops": 0, "routes": 3}, "not both"),
    ],
)
def test_a_bad_recipe_is_told_why(fields, message):
    with pytest.raises(MazeError, match=message):
        Recipe(**fields)


@pytest.mark.parametrize("text", ["12x10", "12X10", " 12 × 10 ", "012x10"])
def test_a_size_as_people_type_it(text):
    assert parse_size(text) == (12, 10)


@pytest.mark.parametrize("text", ["", "x", "12x", "1x2x3", "-4x4", "2.5x3", "²x3", "9" * 5000])
def test_what_is_not_a_size(text):
    with pytest.raises(MazeError, match="size"):
        parse_size(text)


def test_generate_takes_a_size_in_any_usual_form():
    assert generate(size=(5, 4)) == generate(size=[5, 4]) == generate(size="5x4")
    assert generate(shape="circle", size=3) == generate(shape="circle", size=(3,))


@given(st.text(st.characters(codec=None)))
def test_any_text_is_a_seed(seed):
    assert generate(size=(6, 6), seed=seed) != generate(size=(6, 6), seed=seed + "\ud83d")


def test_fresh_seeds_are_words_and_seldom_repeat():
    seeds = [fresh_seed() for _ in range(50)]
    assert all(word.isalpha() and word.islower() for seed in seeds for word in seed.split("-"))
    assert len(set(seeds)) > 45
