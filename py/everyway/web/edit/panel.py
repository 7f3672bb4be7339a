"""The editor's side panel: its tools, and the maze's rules, route count and merit as a puzzle."""

import asyncio

from everyway.app.edit.live_count import count_with_bounds, puzzle_verdict, route_headline
from everyway.app.edit.toolbar_state import EditControls, tool_fits_grid
from everyway.drawing.palette import Palette
from everyway.drawing.small_pictures import symbol_svg
from everyway.maze import Maze
from everyway.maze.rules import MOVES
from everyway.puzzles.doors_puzzle import target_of
from everyway.solver.counting.count import Count
from everyway.web import count_headline, dom
from everyway.web.job_runner import JobRunner

_PAUSE = 0.04  # seconds, so that a quick drag does not send the worker every wall


def show_controls(controls: EditControls) -> None:
    maze, history = controls.editor.maze, controls.editor.history
    for button in dom.get("edit-panel").querySelectorAll("[data-action=tool]"):
        tool = button.dataset.value
        button.hidden = not tool_fits_grid(tool, maze.grid)
        is_in_force = getattr(maze.rules, tool, False) or any(j.kind == tool for j in maze.jumps)
        button.classList.toggle("in-force", bool(is_in_force))
        _set_pressed(button, tool == controls.tool)
    for button in dom.get("moves-field").children:
        _set_pressed(button, button.dataset.value in (maze.rules.moves or MOVES))
    _set_pressed(dom.get("cover-tool"), maze.rules.cover)
    dom.show("steps-field", controls.tool == "steps")
    dom.show("moves-field", controls.tool == "moves")
    dom.enable("lift-rules", maze.rules or target_of(maze))
    dom.enable("edit-undo", history.can_undo)
    dom.enable("edit-redo", history.can_redo)


def show_symbols(palette: Palette) -> None:
    """Put on each of the editor's tool buttons a picture of what it places, such as a gem."""
    for holder in dom.get("edit-panel").querySelectorAll("[data-symbol]"):
        holder.innerHTML = symbol_svg(holder.dataset.symbol, palette)


def show_fields(maze: Maze) -> None:
    dom.get("steps").value = "-".join(map(str, dict.fromkeys(maze.rules.steps or ())))
    dom.get("target").value = target_of(maze) or ""


async def count_routes(runner: JobRunner, maze: Maze) -> None:
    """Show the edited maze's number of routes, then a sentence on how it works as a puzzle.

    `runner` computes both in the background. The button for adding clues is dimmed if the puzzle
    turns out to need none.
    """

    def on_news(news: Count | float) -> None:
        if isinstance(news, Count):
            count_headline.show("edit-count", route_headline(maze, news))

    count_headline.publish("edit-count", None)
    dom.get("verdict").classList.add("stale")
    dom.enable("add-clues", True)  # until the new verdict says otherwise
    await asyncio.sleep(_PAUSE)
    count = await runner.run(count_with_bounds, maze, listener=on_news)
    on_news(count)
    count_headline.publish("edit-count", count)
    sentence, wants_clues = await runner.run(puzzle_verdict, maze, count)
    dom.write("verdict", sentence)
    dom.get("verdict").classList.remove("stale")
    dom.enable("add-clues", wants_clues)


def _set_pressed(button: dom.Element, is_pressed: bool) -> None:
    button.setAttribute("aria-pressed", str(is_pressed).lower())
