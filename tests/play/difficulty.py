"""How hard a maze is to hunt through. It orders the levels."""

from everyway.maze import Maze, Route


def difficulty(maze: Maze) -> int:
    """The turnings that a player takes who makes sure of every route by trying every way.

    A turning is a way out of a fork. The same one counts again for each trail that reaches it,
    since what lies beyond depends on where the trail has been. A nook of one cell is seen at a
    glance, and is no turning. The cost grows with the number of trails: this is for small mazes.
    """
    turnings = 0
    trails: list[Route] = [(maze.start,)]
    while trails:
        trail = trails.pop()
        if trail[-1] in maze.goals:
            continue
        ways = [
            cell
            for cell in maze.exits(trail[-1])
            if cell not in trail and (cell in maze.goals or len(maze.exits(cell)) > 1)
        ]
        if len(ways) > 1:
            turnings += len(ways)
        trails += [(*trail, cell) for cell in ways]
    return turnings
