"""The numbers in docs/solver.md are the solver's own."""

import re
from collections import Counter
from math import inf
from pathlib import Path

from everyway.formats.spelling import spell_route
from everyway.maze import finish
from everyway.solver import budget, routes
from everyway.solver.attempt import Attempt
from everyway.solver.frontier import EMPTY, steps
from everyway.solver.survey import surveying
from everyway.solver.sweep import Sweep
from tests.mazes import tiles

PAGE = (Path(__file__).parents[2] / "docs/solver.md").read_text(encoding="utf-8")
DRAWING, NETWORK, ROUTES = PAGE.split("```")[1::2]
ROWS = DRAWING.replace(" ", "").split()
NAMES = "".join(ROWS)
MAZE = tiles(*ROWS)


def plans():
    attempt = Attempt(MAZE)
    finish(attempt.planning(inf))
    return attempt.plans


def test_the_reduction():
    links = [link for plan in plans() for step in steps(plan) for link in step.links]
    drawn = re.findall(r"\d", NETWORK)
    assert sorted(str(len(link.cells) - 1) for link in links) == sorted(drawn)
    assert {NAMES[end] for link in links for end in link[:2]} == set(re.findall("[A-z]", NETWORK))
    unused = set(MAZE).difference(*(link.cells for link in links))
    assert unused == {cell for cell in MAZE if NAMES[cell] == "x"}


def test_the_sweep():
    plan, layer, rows = plans()[0], {EMPTY: 1}, []
    for junction, step in zip(plan.junctions, steps(plan), strict=True):
        before, layer = layer, Counter()
        for state, ways in before.items():
            layer.update({state ^ change: ways for change, _ in step[state & step.mask]})
        rows += [(NAMES[junction], str(ways)) for ways in sorted(layer.values())]
    assert rows == re.findall(r"^\| `(\w)` \| .* \| (\d+) \|$", PAGE, re.MULTILINE)


def test_the_count_and_statistics():
    *_, survey = surveying(MAZE, inf)
    factors = " × ".join(str(finish(Sweep([plan]).counting())) for plan in plans())
    assert f"{factors} = {survey.count.value} routes" in PAGE
    assert f"{survey.heat[NAMES.index('a'), NAMES.index('b')]:.0%} of routes" in PAGE
    (short, many), (long, few) = survey.lengths.items()
    assert f"{many} routes of {short} steps and {few} of {long}" in PAGE
    assert f"`{spell_route(MAZE, survey.longest)}`" in PAGE


def test_the_list():
    assert [spell_route(MAZE, route) for route in routes(MAZE)] == ROUTES.split()


def test_the_limits():
    assert f"| junctions | {budget.MOST_JUNCTIONS:,} |" in PAGE
    assert f"| one layer of states | {budget.LAYER_BYTES // 10**6} MB |" in PAGE
    assert f"| the whole sweep, kept | {budget.DIAGRAM_BYTES // 10**6} MB |" in PAGE
