import pytest
from hypothesis import given
from hypothesis import strategies as st

from everyway.maze import finish
from everyway.play import corridors
from everyway.play.game import MOST_UNDOS, Game
from everyway.play.hints import BackUp, Fork, hint
from everyway.play.hunt import MOST_HUNTED, Result, scouting
from everyway.play.progress import Progress, SavedGame
from everyway.solver.queue_search import QueueSearch
from tests.mazes import open_maze, small_mazes, tiles

RING = tiles(
    "S...",
    ".##.",
    "...G",
)
COMMANDS = st.lists(
    st.tuples(
        st.sampled_from(
            ["step"] * 6 + ["run"] * 3 + ["jump", "tap", "back", "restart", "undo", "redo"]
        ),
        st.integers(0, 99),
    ),
    min_size=10,
    max_size=60,
)
MAZES = small_mazes(longest_side=4).filter(lambda maze: len(maze) <= 16)


def obey(game, command, number):
    """Returns whether the command made a new entry in the history."""
    cell = number % len(game.maze.grid)
    exits = game.maze.exits(game.cell) or [game.cell]
    way = exits[number % len(exits)]
    match command:
        case "step":
            return game.walk([way])
        case "run":
            return way != game.cell and game.walk(corridors.run(game, way))
        case "jump":
            return game.walk([cell, *corridors.within_reach(game, cell)][number % 2 :])
        case "tap":
            return game.branch_from(cell)
        case "back":
            return game.branch_from(corridors.last_junction(game))
        case "restart":
            return game.restart()
    getattr(game, command)()
    return False


def all_routes(maze):
    search = QueueSearch(maze)
    while not search.done:
        search.step()
    return search.solutions


def state(game):
    return list(game.trail), [game.on_trail(cell) for cell in game.maze]


@given(MAZES, COMMANDS)
def test_the_trail_is_always_a_simple_path_and_finds_are_routes(maze, commands):
    game, routes = Game(maze), all_routes(maze)
    for command in commands:
        obey(game, *command)
        trail = game.trail
        assert trail[0] == maze.start
        assert len(set(trail)) == len(trail)
        assert all(map(maze.linked, trail, trail[1:]))
        assert set(maze.goals).isdisjoint(trail[:-1])
        assert [cell for cell in maze if game.on_trail(cell)] == sorted(trail)
        assert len(set(game.found)) == len(game.found)
        assert set(game.found) <= set(routes)
        assert game.at_goal == (tuple(trail) in game.found)


@given(MAZES, COMMANDS)
def test_undo_and_redo_restore_the_state(maze, commands):
    game = Game(maze)
    for command in commands:
        before = state(game)
        if obey(game, *command):
            after = state(game)
            assert game.undo()
            assert state(game) == before
            assert game.redo()
            assert state(game) == after
    while game.undo():
        pass
    assert state(game) == state(Game(maze))


@given(MAZES, COMMANDS)
def test_hints_equal_brute_force(maze, commands):
    game, routes = Game(maze), all_routes(maze)

    def unfound_after(cells):
        return sum(r[: len(cells)] == tuple(cells) and r not in game.found for r in routes)

    for command in commands:
        obey(game, *command)
        match hint(game, routes):
            case None:
                assert len(game.found) == len(routes)
            case BackUp(cell):
                place = game.trail.index(cell)
                assert unfound_after(game.trail[: place + 1]) > 0
                assert unfound_after(game.trail[: place + 2]) == 0
            case Fork(junction, unfound):
                walk = list(game.trail)
                while walk[-1] != junction:  # there is no choice on the way
                    (only,) = set(maze.exits(walk[-1])) - set(walk)
                    walk.append(only)
                ways = set(maze.exits(junction)) - set(walk)
                assert unfound == {way: unfound_after([*walk, way]) for way in ways}
                assert sum(unfound.values()) == unfound_after(game.trail) > 0


@given(MAZES, COMMANDS, st.integers(0, 5), st.booleans())
def test_saved_state_round_trips(maze, commands, hints, revealed):
    game = Game(maze)
    for command in commands:
        obey(game, *command)
    game.hints, game.revealed = hints, revealed
    result = Result(hints, revealed)
    progress = Progress({"theme": "dark"}, {"1": result}, {}, {"m": SavedGame.of(game, 2, result)})
    loaded = Progress.from_json(progress.to_json())
    assert loaded == progress
    again = loaded.games["m"].restore(maze)
    assert state(again) == state(game)
    assert (again.found, again.hints, again.revealed) == (game.found, hints, revealed)


@given(MAZES)
def test_scouting_gives_the_routes_in_order_or_says_there_are_too_many(maze):
    hunt, routes = finish(scouting(maze)), all_routes(maze)
    assert hunt.routes == (tuple(routes) if len(routes) <= MOST_HUNTED else None)
    assert hunt.shortest == (len(routes[0]) - 1 if routes else None)


def test_walls_block():
    game = Game(RING)
    game.walk([1])
    assert not game.walk([5])
    assert game.trail == [0, 1]


def test_stepping_back_takes_the_rope_in_and_meeting_it_cuts_the_loop():
    game = Game(open_maze("square", 3, 3))
    game.walk([1, 2, 1])
    assert game.trail == [0, 1]
    game.walk([2, 5, 4])
    game.walk([1])
    assert game.trail == [0, 1]


def test_a_route_ends_at_the_first_goal():
    game = Game(tiles("S.G.G"))
    game.walk([1, 2, 3, 4])
    assert (game.trail, game.found) == ([0, 1, 2], ((0, 1, 2),))


def test_restart_keeps_the_finds_and_a_repeat_counts_once():
    game = Game(RING)
    for _ in range(2):
        game.walk([1, 2, 3, 7, 11])
        game.restart()
    assert (game.trail, game.found) == ([0], ((0, 1, 2, 3, 7, 11),))


def test_undo_never_takes_a_find_away():
    game = Game(tiles("S.G"))
    game.walk([1, 2])
    game.undo()
    assert (game.trail, game.found) == ([0], ((0, 1, 2),))


def test_a_found_route_can_be_branched_from():
    game = Game(RING)
    game.walk([1, 2, 3, 7, 11])
    game.restart()
    game.walk([4])
    assert game.branch_from(3)
    assert game.trail == [0, 1, 2, 3]
    assert not game.branch_from(9)


def test_a_run_stops_at_a_junction_and_short_of_the_trail():
    game = Game(tiles("S....", "##.#.", "G...."))
    assert corridors.run(game, 1) == [1, 2]
    game.walk([1, 2, 3, 4, 9, 14, 13, 12])
    assert corridors.run(game, 7) == [7]
    assert corridors.run(game, 13) == [13, 14, 9, 4, 3, 2]
    assert corridors.along_corridor(game, 10) == [11, 10]
    assert corridors.along_corridor(game, 0) == []
    assert corridors.last_junction(game) == 2


def test_history_is_bounded_but_keeps_the_latest():
    game = Game(RING)
    for step in range(3 * MOST_UNDOS):
        game.walk([1 - step % 2])
    assert MOST_UNDOS <= sum(iter(game.undo, False)) <= 2 * MOST_UNDOS


def test_with_too_many_routes_only_a_shortest_one_wins():
    game = Game(open_maze("square", 4, 4))
    hunt = finish(scouting(game.maze))
    game.walk([1, 5, 4, 8, 12, 13, 14, 15])
    assert not hunt.is_won(game)
    game.lay([0, 1, 2, 3, 7, 11, 15])
    assert hunt.is_won(game)


@pytest.mark.parametrize(
    ("hints", "revealed", "stars"), [(0, False, 3), (4, False, 2), (0, True, 1)]
)
def test_stars(hints, revealed, stars):
    assert Result(hints, revealed).stars == stars
