import networkx
from hypothesis import given

from everyway.app.explore.maze_statistics import MazeFigures, measure_maze
from everyway.maze import finish
from tests.mazes import small_mazes


@given(small_mazes())
def test_facts_equal_networkx(maze):
    graph = networkx.Graph(maze.passages())
    graph.add_nodes_from(maze)
    degrees = [degree for _, degree in graph.degree]
    junctions, loops = sum(degree > 2 for degree in degrees), len(networkx.cycle_basis(graph))
    assert finish(measure_maze(maze)) == MazeFigures(len(graph), degrees.count(1), junctions, loops)
