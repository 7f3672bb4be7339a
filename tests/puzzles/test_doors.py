import re
from dataclasses import replace

import everyway
from everyway.levels.chapters import CHAPTERS
from everyway.levels.maze_or_recipe import make_maze
from everyway.maze import finish
from everyway.puzzles.doors_puzzle import (
    door_hints,
    find_doors,
    openable_walls,
    with_wall_opened,
)
from everyway.puzzles.recipe import PuzzleRecipe
from tests.mazes import tiles


def test_hints_count_one_wall_each_and_close_in_on_the_door():
    boards = [((3, 3), 1), ((4, 3), 1), ((4, 3), 2), ((3, 3), 1), ((4, 4), 3)]
    fresh = [PuzzleRecipe("doors", "square", *boards[n % 5], str(n)) for n in range(200)]
    for recipe in [level.recipe for level in CHAPTERS["Doors"].levels] + fresh:
        maze = finish(make_maze(recipe))
        hints, now = finish(door_hints(maze)), everyway.count(maze).value
        more, door = maze.target - now, hints[-1].wall
        sizes = [len(openable_walls(maze)), *(len(hint.walls) for hint in hints)]
        assert sizes == sorted(set(sizes), reverse=True)
        assert hints[-1].walls == (door,)
        for hint in hints:
            adds = everyway.count(with_wall_opened(maze, hint.wall)).value - now
            assert len(hint.routes) == adds
            assert door in hint.walls
            assert (hint.wall in hint.walls) == (adds == more) == (hint is hints[-1])
            said = re.search(r"It adds (?:only |exactly )?(\d+)", hint.words)
            assert (int(said[1]) if said else 0) == adds
            assert ("only" in hint.words) <= (adds < more)
            assert ("too many" in hint.words) <= (adds > more)
            assert re.findall(r"the (\d+) marked", hint.words) in ([], [str(len(hint.walls))])


def test_a_target_that_no_wall_makes_has_no_door_and_no_hint():
    maze = replace(everyway.generate(size=(3, 3)), target=9)
    assert finish(find_doors(maze)) == []
    assert finish(door_hints(maze)) == []


def test_an_opened_wall_is_a_passage_and_a_tile_is_no_wall():
    maze = replace(everyway.generate(size=(3, 3)), target=2)
    wall, *others = openable_walls(maze)
    assert len(others) == 3
    assert with_wall_opened(maze, wall).linked(*wall)
    assert openable_walls(with_wall_opened(maze, wall)) == others
    assert openable_walls(tiles("S#G", "...")) == []
