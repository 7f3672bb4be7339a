"""Bridges, portals and arrows, mixed with every rule, against a plain search of their own."""

from dataclasses import replace
from itertools import islice, pairwise
from math import inf
from random import Random

import pytest

from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import make_maze
from everyway.maze import BRIDGE, Draft, Jump, MazeError, Rules, finish
from everyway.maze.check_route import route_flaw
from everyway.maze.spelling import parse_route, spell_route
from everyway.solver.counting import near_shortest
from everyway.solver.counting.choose_method import find_sweep_orders
from everyway.solver.counting.count import count
from everyway.solver.counting.sweep import Sweep
from everyway.solver.estimates.heat_map import estimate_heat
from everyway.solver.estimates.lower_bound import count_bands
from everyway.solver.listing import depth_first_with_rules
from everyway.solver.listing.routes import routes
from everyway.solver.prepared_maze import prepare_maze
from everyway.solver.statistics.within_budget import final_survey
from tests.mazes import open_maze
from tests.solver.references import RULES
from tests.solver.test_rules import check

TWISTS = ["bridges", "portals", "arrows"]


def letter(maze, cell, other):
    """By geometry, which owes nothing to the maze's numbering of sides."""
    if ("portal", min(cell, other), max(cell, other)) in maze.jumps:
        return "J"
    (x, y), (to_x, to_y) = maze.position(cell), maze.position(other)
    return "R" if to_x > x else "L" if to_x < x else "U" if to_y < y else "D"


def by_plain_search(maze):
    """Every route in route order, by the words of the manual."""
    rules, links, found = maze.rules, {cell: [] for cell in maze}, []
    for one, other in [*maze.passages(), *(jump[1:] for jump in maze.jumps)]:
        links[one].append(other)
        links[other].append(one)
    portals = {cell for jump in maze.jumps if jump.kind == "portal" for cell in jump[1:]}
    stack = [((maze.start,), "")]
    while stack:
        trail, word = stack.pop()
        if trail[-1] in maze.goals:
            found.append((trail, word))
            continue
        for cell in set(links[trail[-1]]) - set(trail) - rules.avoid:
            step = letter(maze, trail[-1], cell)
            if (
                (trail[-1] not in portals or "J" in word[-1:] + step)
                and dict(rules.arrows).get(trail[-1], step) == step
                and step in (rules.moves or "RLUD") + "J"
            ):
                stack.append(((*trail, cell), word + step))

    def obeys(route, word):
        pairs = zip(route[1:], pairwise(word), strict=False)
        bends = {cell: one != other for cell, (one, other) in pairs if "J" not in one + other}
        return (
            rules.via <= set(route)
            and maze.start not in rules.avoid
            and all(bends.get(cell) is True for cell in rules.turn)
            and all(bends.get(cell) is False for cell in rules.straight)
            and (not rules.cover or set(route) == set(maze) - rules.avoid)
            and (not rules.steps or rules.steps[0] <= len(word) <= rules.steps[1])
        )

    found.sort(key=lambda each: (len(each[1]), [*map("RLUDJ".index, each[1])]))
    return [route for route, word in found if obeys(route, word)]


def twisted(names, seed):
    """A small maze with the named twists, and rules mostly read off one of its routes."""
    rng = Random(f"{names} {seed}")
    whole = open_maze("square", 5, 4)
    grid, draft = whole.grid, Draft(whole.grid, whole.open_sides)
    start, *goals = rng.sample(grid.cells, rng.choice([2, 2, 2, 3]))
    for passage in rng.sample(list(whole.passages()), rng.randrange(3, 8)):
        draft.unlink(*passage)
    maze = draft.maze(start, goals)
    inner = [cell for cell in grid.cells if len(grid.neighbours(cell)) == 4]
    for cell in rng.choices(inner, k=3 * ("bridges" in names)):
        right, left, up, down = grid.around(cell)
        under, over = rng.sample([(left, right), (up, down)], 2)
        draft = Draft(grid, maze.open_sides, [*maze.jumps, Jump(BRIDGE, *under)])
        for one, other in zip(under, over, strict=True):
            draft.unlink(cell, one)
            draft.link(cell, other)
        maze = unless_refused(lambda draft=draft: draft.maze(start, goals)) or maze
    for _ in range(3 * ("portals" in names)):
        jumps = (*maze.jumps, Jump("portal", *rng.sample(grid.cells, 2)))
        maze = unless_refused(lambda maze=maze, jumps=jumps: replace(maze, jumps=jumps)) or maze
    rules = {}
    if "moves" in names:
        rules["moves"] = "".join(rng.sample("RLUD", rng.choice([2, 3, 3, 3])))
    if not (found := by_plain_search(replace(maze, rules=Rules(**rules)))):
        return replace(maze, rules=Rules(**rules))
    route = max(found, key=len) if "cover" in names else rng.choice(found)
    word, off = spell_route(maze, route), [cell for cell in maze if cell not in route]
    if "arrows" in names:
        ways = {cell: way for cell, way in zip(route, word, strict=False) if way != "J"}
        cells = rng.sample(grid.cells, rng.choice([1, 2, 3, 6]))
        rules["arrows"] = tuple((cell, ways.get(cell) or rng.choice("RLUD")) for cell in cells)
    bends = {"turn": [], "straight": []}
    for cell, (one, other) in zip(route[1:], pairwise(word), strict=False):
        bends["straight" if one == other else "turn"].append(cell)
    for name, cells in {"via": route, "avoid": off, **bends}.items():
        if name in names:
            rules[name] = frozenset(rng.choices(cells or route, k=rng.randint(1, 2)))
    if "cover" in names:
        rules |= {"cover": True, "avoid": frozenset(off)}
    if "steps" in names:
        least = max(0, len(rng.choice([route, found[0]])) - rng.choice([1, 1, 1, 3]))
        rules["steps"] = least, least + rng.choice([0, 0, 1, 2, 5, 50])
    return replace(maze, rules=Rules(**rules))


def unless_refused(make):
    try:
        return make()
    except MazeError:
        return None


def mixes(seed, how_many):
    rng = Random(seed)
    for number in range(how_many):
        names = rng.sample(TWISTS, rng.randint(1, 3)) + rng.sample(RULES, rng.randint(0, 3))
        yield twisted(names, f"{seed} {number}")


def check_twisted(maze):
    expected = by_plain_search(maze)
    for route in expected[:: 1 + len(expected) // 5]:
        word = "".join(letter(maze, *step) for step in pairwise(route))
        assert (spell_route(maze, route), parse_route(maze, word)) == (word, route)
    return check(maze, expected)


@pytest.mark.parametrize("twist", TWISTS)
@pytest.mark.parametrize("rule", [None, *RULES])
def test_each_twist_with_each_rule(twist, rule):
    assert sum(check_twisted(twisted([twist, rule], seed)) for seed in range(4))


def test_random_mixes():
    assert sum(map(check_twisted, mixes("all", 60))) > 25


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [
        (depth_first_with_rules, "_STEPS_BETWEEN_CHECKS", 1),
        (near_shortest, "_FEW_DETOURS", -1),
        (near_shortest, "_FEW_DETOURS", 99),
    ],
)
def test_what_only_other_mazes_reach_gives_the_same_answers(monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    assert sum(check_twisted(twisted([*TWISTS, "steps"], seed)) for seed in range(10))


def test_bounds_and_estimated_heat_use_only_true_routes():
    for maze in mixes("bounds", 25):
        expected, prepared = by_plain_search(maze), finish(prepare_maze(maze))
        if not expected or maze.rules.moves or maze.rules.cover or maze.rules.steps:
            continue
        bounds = [each.routes for each in count_bands(prepared.maze, expected[0]) if each]
        assert max(bounds, default=1) <= len(expected)
        heat = finish(estimate_heat(prepared, expected[0], Random(1)))
        assert heat.keys() <= finish(final_survey(maze, inf)).heat.keys()


def test_samples_and_estimated_heat_are_fair_with_bridges():
    maze = finish(make_maze(Recipe(size=(9, 9), loops=25, bridges=5, seed="fair")))
    prepared, exact = finish(prepare_maze(maze)), finish(final_survey(maze, inf))
    orders = finish(find_sweep_orders(prepared, inf))
    samples = [finish(Sweep(prepared, orders, 12, "sample", seed).count()) for seed in range(40)]
    assert not samples[0].exact
    assert sum(each.routes for each in samples) / 40 == pytest.approx(exact.count.value, rel=0.3)
    maps = [finish(estimate_heat(prepared, exact.sample(Random(k)), Random(k))) for k in range(4)]
    errors = [sum(m.get(way, 0) for m in maps) / 4 - share for way, share in exact.heat.items()]
    assert sum(map(abs, errors)) / len(errors) < 0.06


def test_large_mazes_with_twists_are_listed_and_counted():
    room = open_maze("square", 60, 60)  # too wide to sweep
    maze = room.with_portals([((3, 3), (50, 55))]).with_rules(arrows=[(50, 56, "U"), (0, 0, "D")])
    first = list(islice(routes(maze), 50))
    assert spell_route(maze, first[0]) == "DRRRDDJ" + "R" * 9 + "D" * 4
    assert not any(route_flaw(maze, route) for route in first)
    assert count(maze.with_rules(steps=20)) == 10 * 495  # through 51,55, as the arrow bars 50,56
