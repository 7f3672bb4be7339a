"""The `mark` command, which marks the homework links that pupils hand in, and prints CSV."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from everyway.cli.output_file import OutputFlag, output_to
from everyway.cli.read_input import decode, read_file
from everyway.cli.terminal import print_message, printing_answer, with_progress
from everyway.formats.readers.text.clean_text import check_length
from everyway.maze import MazeError
from everyway.maze.limits import MAX_FILE_BYTES


def mark(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A text with hand-in links in it, or -.")
    ],
    output: OutputFlag = "-",
) -> None:
    """Mark hand-ins, and print the marks as CSV."""
    # Here, since they bring in all the kinds of game, which would slow every other command.
    from everyway.app.teaching.mark_hand_ins import mark_hand_ins
    from everyway.app.teaching.mark_tables import to_csv

    data = read_file(file, MAX_FILE_BYTES)
    check_length(len(data))
    if "-" not in (file, output) and Path(output).exists() and Path(output).samefile(file):
        raise MazeError("The marks would overwrite the hand-ins. Give --output another file.")
    if Path(output).suffix.lower() not in ("", ".csv", ".txt"):
        raise MazeError("Marks are written as CSV. Give --output a name that ends in .csv.")
    marks = with_progress(mark_hand_ins(decode(data)), "Marking")
    for problem in filter(None, [marks.remark, *marks.problems]):
        print_message(problem)
    if marks.marked or marks.unmarked:
        with output_to(output), printing_answer():
            sys.stdout.write(to_csv(marks))
    if not marks.marked:
        raise MazeError("No whole hand-in was found. A hand-in is a link with “hand-in=” in it.")
