"""Each hint's named cell, piece and direction agree with its proof, read off the board afresh."""

import re
from cmath import phase
from math import pi

import pytest

from everyway.app.help.techniques import TECHNIQUES
from everyway.levels.chapters import CHAPTERS
from everyway.levels.maze_or_recipe import make_maze
from everyway.maze import finish
from everyway.puzzles.reasoning.hint_sentences import QUESTIONS
from everyway.puzzles.reasoning.next_hint import all_deductions
from everyway.puzzles.recipe import KINDS, PuzzleRecipe

ROUTE_KINDS = [kind for kind in KINDS if kind != "doors"]
COMPASS = ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"]
BRIDGES = {"right": "on the right", "left": "on the left", "up": "above", "down": "below"}
JUMP = r"through the portal|under the bridge (?:on the )?\w+"
WAY = rf"(?:{JUMP}|(?:(?:up|down)-)?(?:left|right)|\bup|down)"
WAYS = rf"({WAY}(?: or {WAY})*)"
PIECE = "(turn sign|straight sign|sign|gem|star|start|line|cell|arrow|portal)\\b"
# Sizes and grades that are quick to make. The levels have the large boards, and grades 4 and 5.
SMALL = {
    "gems": [((4, 4), 1), ((4, 3), 2), ((4, 4), 3)],
    "bends": [((3, 3), 1)] * 3 + [((4, 3), 2), ((4, 4), 3)],
    "fill": [((3, 3), 1), ((4, 3), 1), ((4, 3), 2)] * 8 + [((5, 4), 3)],
    "mixed": [((3, 3), 1)] * 7 + [((4, 3), 2), ((4, 4), 3)],
    "twists": [((4, 4), 1)] * 14 + [((4, 4), 2), ((5, 4), 3)],
}


def ways(maze, cell, passages):
    """Return the directions in which those of `passages` that touch `cell` leave it."""
    here, names = complex(*maze.grid.centre(cell)), set()
    for other in (sum(way) - cell for way in passages if cell in way):
        name = COMPASS[round(phase(complex(*maze.grid.centre(other)) - here) / pi * 4) % 8]
        if other not in maze.grid.around(cell):
            is_portal = maze.twins.get(cell) == other
            name = "through the portal" if is_portal else f"under the bridge {BRIDGES[name]}"
        names.add(name)
    return names


def is_there(maze, cell, piece, lines):
    rules = maze.rules
    clues = {"turn sign": rules.turn, "straight sign": rules.straight, "gem": rules.via}
    clues |= {"star": maze.goals, "start": [maze.start], "sign": rules.turn | rules.straight}
    clues |= {"arrow": rules.arrow_sides, "portal": maze.twins}
    if piece in clues:
        return cell in clues[piece]
    is_drawn = any(cell in line for line in lines)
    return is_drawn if piece == "line" else not is_drawn and cell not in rules.needed


def follow(lines, cell, first):
    """Return the cells of the line that leaves `cell` by the passage `first`."""
    cells, left = [cell], set(lines)
    while first:
        left.discard(first)
        cells.append(sum(first) - cells[-1])
        first = next((line for line in left if cells[-1] in line), None)
    return cells


def check(maze, hint, drawn):
    cell, words, tried = hint.cell, hint.words, {*drawn, *hint.supposed}
    assert len(words) <= 150
    assert all(cell in way for way in hint.unused + hint.used[:1])
    for piece in re.findall(
        rf"(?:[Tt]his|at the|from the) {PIECE}",
        f"{hint.question} {words}".replace("at the ring", ""),
    ):
        assert is_there(maze, cell, piece, drawn)
    for piece in re.findall(f"ringed {PIECE}", words):
        assert is_there(maze, hint.fails_at, piece, tried)

    # Every cross is named, and every other direction is one that the hint draws.
    crossed = (
        rf"(?:Going|you cannot go|No straight line through this sign goes|no line here goes) {WAYS}"
    )
    assert set(re.findall(WAY, " ".join(re.findall(crossed, words)))) == ways(
        maze, cell, hint.unused
    )
    rest = re.sub(rf"{crossed}|cannot go {WAY}|(?:ways|one) left", "", words)
    assert set(re.findall(WAY, rest)) <= ways(maze, cell, hint.used)
    assert set(re.findall(WAY, hint.question)) <= set(re.findall(WAY, words.partition(".")[0]))
    if hint.used and hint.fails_at is not None and not words.startswith("Go "):
        assert words.count(".") > 1, "the move needs a reason of its own"

    guess = set(hint.supposed[:1]) & set(hint.unused)
    steps = re.search(r"force (\d+)", words)
    assert (int(steps[1]) if steps else 0) == len(set(hint.supposed) - guess)
    assert (hint.technique == "What if") == bool(steps)
    if "into a dead end" in words:
        assert follow(tried, cell, *guess)[-1] == hint.fails_at
    if re.search("no way on|make the ringed", words):
        assert sum(hint.fails_at in line for line in tried) == (hint.fails_at != maze.start)
    if hint.reason == "loop":
        at = hint.fails_at
        assert at in follow(tried, at, next(line for line in tried if at in line))[1:]


def check_every_hint(recipe):
    maze, drawn = finish(make_maze(recipe)), set()
    for hint in finish(all_deductions(maze)):
        try:
            check(maze, hint, drawn)
        except AssertionError as error:
            error.add_note(f"{recipe}: {hint}")
            raise
        drawn.update(hint.used)
    assert (
        follow(drawn, maze.start, next(way for way in drawn if maze.start in way))[-1] in maze.goals
    )


@pytest.mark.parametrize("kind", ROUTE_KINDS)
def test_every_level(kind):
    for level in CHAPTERS[kind.title()].levels:
        check_every_hint(level.recipe)


@pytest.mark.parametrize("kind", ROUTE_KINDS)
def test_200_seeds(kind):
    boards = SMALL[kind]
    for seed in range(200):
        size, grade = boards[seed % len(boards)]
        check_every_hint(PuzzleRecipe(kind, "square", size, grade, str(seed)))


def test_every_technique_has_a_board_on_which_it_is_the_next_hint():
    assert [one.example().hint.title for one in TECHNIQUES] == [one.name for one in TECHNIQUES]
    assert {one.name for one in TECHNIQUES} == set(QUESTIONS)
