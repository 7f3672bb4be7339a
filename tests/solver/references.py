"""Slow and obvious answers, and mazes to ask about."""

from random import Random

import networkx

from everyway.maze import SHAPES, Draft
from everyway.solver.queue_search import QueueSearch
from tests.mazes import open_maze

_SIZES = {
    "square": (6, 5),
    "tiles": (6, 5),
    "hex": (4, 4),
    "triangle": (9, 5),
    "circle": (3,),
}


def by_queue(maze):
    search = QueueSearch(maze)
    while not search.done:
        search.step()
    return search.solutions


def by_networkx(maze):
    """Goals have no way out, since a route ends at the first one it enters."""
    graph = networkx.DiGraph()
    graph.add_nodes_from(maze)
    graph.add_edges_from((a, b) for a in maze if a not in maze.goals for b in maze.exits(a))
    return [tuple(path) for path in networkx.all_simple_paths(graph, maze.start, set(maze.goals))]


def tangle(shape, seed):
    """Larger than Hypothesis tends to draw: some hundreds of routes, to one goal or several."""
    rng = Random(f"{shape} {seed}")
    whole = open_maze(shape, *_SIZES[shape])
    draft = Draft(whole.grid, whole.doors)
    start, *goals = rng.sample(whole.grid.cells, rng.choice([2, 2, 3, 4]))
    if shape == "tiles":
        for cell in sorted(set(rng.sample(whole.grid.cells, 6)) - {start, *goals}):
            draft.block(cell)
    else:
        passages = list(whole.passages())
        for passage in rng.sample(passages, len(passages) - len(whole) - 7):
            draft.unlink(*passage)
    return draft.maze(start, goals)


TANGLES = [tangle(shape, seed) for shape in SHAPES for seed in range(8)]


def is_route(maze, cells):
    return (
        cells[0] == maze.start
        and [cell for cell in cells if cell in maze.goals] == [cells[-1]]
        and len(set(cells)) == len(cells)
        and all(map(maze.linked, cells, cells[1:]))
    )
