"""The Edit panel's forms that replace the maze: a blank grid, new walls, or added clues."""

from collections.abc import Callable

from everyway.app.edit.replace_maze import make_blank, regenerate_walls, suggested_size, what_stays
from everyway.generators import Recipe, fresh_seed, parse_size
from everyway.maze import SHAPES, Grid, Maze, MazeError, Work, grid_class, make_grid
from everyway.maze.limits import MAX_GENERATED_CELLS
from everyway.maze.spelling import parse_number
from everyway.puzzles.making.add_clues import add_clues
from everyway.web import dom, notices
from everyway.web.algorithm_menu import offer_algorithms
from everyway.web.job_runner import JobRunner
from everyway.web.progress_bar import showing_progress


def fill_forms(grid: Grid) -> None:
    """Set the choices in the editor's forms for a blank maze and for new walls to suit `grid`."""
    shapes = (dom.make("option", "", grid_class(shape).title, value=shape) for shape in SHAPES)
    dom.get("blank-shape").replaceChildren(*shapes)
    dom.get("blank-shape").value = grid.shape
    offer_algorithms("refill-algorithm", Recipe(grid.shape))
    dom.write("refill-note", what_stays(grid))
    suggest_size(grid)


def suggest_size(grid: Grid) -> None:
    shape = dom.get("blank-shape").value
    dom.write("blank-size-label", grid_class(shape).size_label)
    dom.get("blank-size").defaultValue = suggested_size(shape, grid)  # keeps a typed size


def clear_problems() -> None:
    for form in "refill", "blank", "clues":
        notices.clear_alert(f"{form}-problems")


async def submit(runner: JobRunner, maze: Maze, form: str, made: Callable[[Maze], None]) -> None:
    """Build a maze from one of the editor's forms, and pass it to the callback `made`.

    `form` is "blank" for an empty grid, "refill" to give `maze` new walls, or "clues" to add clues
    to it. If that fails, the form shows the error.
    """

    async def run(grid: Grid, work: Callable[..., Work[Maze]], *arguments: object) -> None:
        with showing_progress("remaking") as listener:
            new = await runner.run_here_or_in_worker(len(grid), work, *arguments, listener=listener)
        made(new)

    clear_problems()
    try:
        if form == "blank":
            size = parse_size(dom.get("blank-size").value)
            grid = make_grid(dom.get("blank-shape").value, size, MAX_GENERATED_CELLS)
            await run(grid, make_blank, grid, dom.get("blank-walled").checked)
        elif form == "refill":
            loops = parse_number(dom.get("refill-loops").value.strip() or "0", "loops")
            algorithm = dom.get("refill-algorithm").value
            await run(maze.grid, regenerate_walls, maze, algorithm, fresh_seed(), loops)
        else:
            await run(maze.grid, add_clues, maze, fresh_seed())
    except MazeError as error:
        notices.alert(str(error), f"{form}-problems")
