"""A link means the same in the page, in Open and on the command line, or it says why not."""

from dataclasses import replace

import pytest

from everyway import count, generate, read, routes
from everyway.generators import Recipe
from everyway.links.link import Link, format_link, parse_link
from everyway.links.route_filters import Question
from everyway.links.sharing import link_to_share

ELM = "#v=1&size=10x10&loops=55&seed=elm"
ASKED = f"{ELM}&view=explore&through=44&around=56"
ROOM = Recipe(size=(3, 3), loops=4)


def test_explores_question_is_honoured_where_a_link_is_read():
    maze = read(ASKED)
    assert count(maze).value == 2_004_236_597_213
    assert "Explore" in maze.assumed[0]
    assert count(read(f"{ASKED}&moves=RD")).value == 176
    assert not read("#v=2&puzzle=gems&size=4x4&view=explore&rules=off").rules


@pytest.mark.parametrize("own", [{}, {"moves": "RD"}, {"moves": "LU"}, {"steps": (4, 6)}])
@pytest.mark.parametrize("keys", ["moves=RD", "moves=RDL", "steps=6-8", "steps=8", "cover=on"])
def test_a_limit_only_ever_removes_routes(own, keys):
    plain = generate(size=(3, 3), loops=4)
    maze, (key, text) = plain.with_rules(**own), keys.split("=")
    value = {"moves": text, "steps": (int(text[0]), int(text[-1])) if key == "steps" else 0}
    expected = {*routes(maze)} & {*routes(plain.with_rules(**{key: value.get(key, True)}))}
    asked = Question(maze).with_limit(key, text)
    link = format_link(Link(maze, extras={"view": "explore", **asked.keys()}))
    assert link.startswith("#v=3&")  # an older copy would count without the limit
    assert {*routes(read(link))} == expected


@pytest.mark.parametrize(
    ("link", "warning"),
    [
        (f"{ELM}&moves=RD", "“moves” was ignored, since it needs view=explore"),
        (f"{ELM}&through=44", "“through” was ignored"),
        (f"{ELM}&via=3,4", "“via” was ignored"),
        (f"{ELM}&view=solver", "read as “watch-solver”"),
        (f"{ELM}&view=gallery", "The views are play, explore"),
        (f"{ELM}&view=explore&steps=20-10", "“steps” is left out"),
    ],
)
def test_no_key_is_dropped_in_silence(link, warning):
    maze = read(link)
    assert maze == read(ELM)
    assert [warning in sentence for sentence in maze.assumed] == [True]


@pytest.mark.parametrize("mark", ["?", "%23"])
def test_a_link_whose_hash_was_replaced_still_opens(mark):
    assert read(f"https://example.org/index.html{mark}{ELM[1:]}") == read(ELM)


def test_share_sends_no_pupil_no_editor_and_no_broken_route():
    maze = generate(size=(3, 3), loops=4)
    hand_in = Link(ROOM, reveal=False, extras={"name": "Ana", "hand-in": "eJw"})
    assert link_to_share(hand_in, maze) == Link(ROOM, reveal=False)
    assert link_to_share(Link(ROOM, extras={"view": "edit"}), maze) == Link(ROOM)
    shown = Link(ROOM, "RRDD", extras={"view": "explore"})
    assert link_to_share(shown, maze) == shown
    assert link_to_share(replace(shown, route="RRD"), maze).route is None
    unruled = parse_link(f"{format_link(shown)}&rules=off")
    assert link_to_share(unruled, maze.with_rules(cover=True)).route == "RRDD"
