"""The faults that more than one reader finds."""

from everyway.maze import MazeError
from everyway.maze.limits import MAX_CELLS


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise MazeError(f"The maze is too large: the limit is {MAX_CELLS:,} cells.")


def several_mazes(line: int) -> MazeError:
    return MazeError(f"There are several mazes: another begins at line {line}. Keep just one.")


def misaligned(line: int) -> MazeError:
    return MazeError(f"Line {line} does not line up with the rest of the drawing.")


def elided(line: int) -> MazeError:
    return MazeError(
        f"Line {line} has “...” where part of the maze was left out. Print the whole array; "
        "with numpy, print(maze.tolist())."
    )
