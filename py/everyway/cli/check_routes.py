"""The `check` command, which tests whether a list holds all of a maze's routes and no others."""

import json
from enum import StrEnum
from typing import Annotated

import typer

from everyway.cli import read_input
from everyway.cli.maze_flags import AsJson, Budget, with_maze_flags
from everyway.cli.terminal import print_line, printing_answer, with_progress
from everyway.formats.json_maze import route_in_json
from everyway.formats.readers import Reading
from everyway.library.check import Check, check_lines
from everyway.maze import Maze, MazeError
from everyway.maze.limits import MAX_ANSWER_BYTES
from everyway.maze.spelling import all_digits, big_number, route_in_words
from everyway.solver.budget import USUAL_SECONDS

_INVALID_SHOWN = 20


class CellOrder(StrEnum):
    column_row = "column-row"
    row_column = "row-column"


@with_maze_flags
def check(
    reading: Reading,
    routes: Annotated[
        str, typer.Argument(metavar="ROUTES", help="A file, or -, with a route on each line.")
    ],
    as_json: AsJson = False,
    cells: Annotated[
        CellOrder | None, typer.Option(help="How ROUTES writes a cell; by default, as fits best.")
    ] = None,
    budget: Budget = USUAL_SECONDS,
) -> None:
    """Check someone's list of all the routes. Exits 1 unless it is right."""
    maze = reading.maze
    row_first = None if cells is None else cells is CellOrder.row_column
    result = with_progress(check_lines(maze, _read_lines(routes), row_first, budget), "Checking")
    assumed, status = [*read_input.assumptions(reading), *result.assumed], 0 if result else 1
    with printing_answer(status):
        (_print_json if as_json else _print_text)(maze, result, assumed)
    raise typer.Exit(status)


def _read_lines(name: str) -> list[str]:
    data = read_input.read_file(name, MAX_ANSWER_BYTES)
    if len(data) > MAX_ANSWER_BYTES:
        raise MazeError(f"ROUTES is too large: the limit is {MAX_ANSWER_BYTES // 10**6} MB.")
    return read_input.decode(data).splitlines()


def _print_json(maze: Maze, result: Check, assumed: list[str]) -> None:
    facts = {
        "valid": result.valid,
        "repeated": result.repeated,
        "invalid": [each._asdict() for each in result.invalid],
        "missing": all_digits(result.missing),
        "exact": result.exact,
        "first_missing": [route_in_json(maze, route) for route in result.first_missing],
        "assumed": assumed,
    }
    print(json.dumps(facts))


def _print_text(maze: Maze, result: Check, assumed: list[str]) -> None:
    for sentence in assumed:
        print_line("Assumed", sentence)
    print_line("Valid", f"{result.valid:,}")
    print_line("Repeated", f"{result.repeated:,}")
    print_line("Invalid", f"{len(result.invalid):,}")
    for line, reason in result.invalid[:_INVALID_SHOWN]:
        print_line("", f"Line {line}: {reason}")
    if len(result.invalid) > _INVALID_SHOWN:
        print_line("", "and more, which --json lists")
    missing = big_number(result.missing, round_down=not result.exact)
    bound = f"at least {missing}; a larger --budget may find more"
    print_line("Missing", missing if result.exact else bound)
    for route in result.first_missing:
        print_line("", route_in_words(maze, route))
    if result.first_missing and result.missing > len(result.first_missing):
        print_line("", "and more")
