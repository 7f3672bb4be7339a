import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from everyway.app.play.progress import Progress, key_of
from everyway.app.play.pupil_profiles import solved_count
from everyway.app.play.saved_game import Record, Result
from everyway.app.teaching.hand_ins import (
    NOT_ATTEMPTED,
    Attempt,
    hand_in_link,
    hand_in_of,
    read_hand_in,
)
from everyway.app.teaching.mark_hand_ins import mark_hand_ins
from everyway.app.teaching.pack_draft import EVERY_WAY, fresh_sources
from everyway.generators import Recipe
from everyway.links.link import Link, Pack, format_link, pack_link, parse_link
from everyway.links.whole_maze import deflate
from everyway.maze import MazeError, finish
from tests.teaching.pupils import ROOM, TASK, handed_in, solutions

GOLDEN = json.loads(Path(__file__).with_name("golden_hand_ins.json").read_text("utf-8"))
CELLS = st.lists(st.integers(-9, 10**6), max_size=5).map(tuple)
NUMBERS = st.integers(0, 10**6)


@pytest.mark.parametrize("case", GOLDEN, ids=lambda case: case["name"])
def test_a_hand_in_reads_and_marks_the_same_for_ever(case):
    hand_in = read_hand_in(parse_link(case["link"]))
    assert (hand_in.name, json.loads(json.dumps(hand_in.attempts))) == (
        case["name"],
        case["efforts"],
    )
    assert [
        score.verdict for score in finish(mark_hand_ins(case["link"])).marked[0].scores
    ] == case["verdicts"]


@given(
    st.builds(
        Attempt, st.lists(CELLS, max_size=3).map(tuple), CELLS, NUMBERS, st.booleans(), NUMBERS
    )
)
def test_any_attempt_survives_a_link(attempt):
    hand_in = read_hand_in(parse_link(handed_in("Zoë & Co", [NOT_ATTEMPTED, attempt])))
    assert hand_in == ("Zoë & Co", TASK, (NOT_ATTEMPTED, attempt))


def test_a_hand_in_holds_what_is_saved_of_the_whole_pack_from_any_place_in_it():
    record = Record(
        (0, 1), found=((0, 3),), hints=2, revealed=True, seconds=75, result=Result(2, True)
    )
    progress = Progress(games={key_of(ROOM): record})
    hand_in = hand_in_of(" Zoe\u0308\t B\x1b ", TASK.at(1), progress)
    assert hand_in == ("Zoë B", TASK, (NOT_ATTEMPTED, Attempt(((0, 3),), (0, 1), 2, True, 75)))
    assert solved_count(TASK, progress) == 1


def test_an_older_site_refuses_a_single_mazes_hand_in_and_reveal_stays_off():
    link = hand_in_link(hand_in_of("Ana", Link(Recipe(), reveal=False), Progress()))
    assert format_link(link).startswith("#v=3&")
    assert not link.reveal


@pytest.mark.parametrize("name", ["", " ", "\x07", "x" * 61])
def test_a_name_is_needed(name):
    with pytest.raises(MazeError, match="1 to 60 characters"):
        hand_in_of(name, TASK, Progress())


@pytest.mark.parametrize(
    "lines", ["", "\n\n", "x\n", "0 0 0\n", "0 0,\n", "-1 0 0,\n", "0 0 0,a\n", "0 0 0;1,b\n"]
)
def test_nonsense_inside_is_damage(lines):
    extras = {"name": "Ana", "hand-in": deflate(lines.encode())}
    with pytest.raises(MazeError, match="cut short or changed"):
        read_hand_in(Link(TASK.source, extras=extras, pack=TASK.pack))


def test_a_hand_in_of_20_mazes_fits_google_classroom():
    sources = fresh_sources(EVERY_WAY, 20, 2, 5, "amber-fox")  # 2,070 characters in version 2
    task = pack_link(Pack("Homework for Friday", tuple(sources)))
    dice, attempts = Random(1), []
    for attempt in solutions(task):
        finds = tuple(dice.sample(attempt.finds, len(attempt.finds)))
        attempts.append(Attempt(finds, finds[-1], dice.randrange(3), False, dice.randrange(600)))
    assert len(handed_in("Zoë O’Neill", attempts, task)) < 2000
