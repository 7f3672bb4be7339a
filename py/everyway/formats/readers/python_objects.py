"""Read a maze from a Python value: a string, bytes, a path, a list of rows or a numpy array."""

from collections.abc import Iterable, Sequence
from operator import index
from os import PathLike
from pathlib import Path
from typing import Any, Protocol, TypeGuard

from everyway.formats.readers.assumptions import check_cells
from everyway.formats.readers.data_types import Options, Reading
from everyway.formats.readers.image.pixels import HEAD, is_svg
from everyway.formats.readers.text import read_text
from everyway.formats.readers.text.symbol_grid import SymbolGrid, Symbols
from everyway.formats.readers.text.symbol_meanings import read_symbol_grid
from everyway.maze import MazeError, Position
from everyway.maze.spelling import quoted


class Array(Protocol):
    """A numpy array or anything like one, described here so that numpy need not be imported."""

    def tolist(self) -> object: ...


Tile = int | float | str
Readable = str | bytes | bytearray | PathLike[str] | Array | Sequence[Sequence[Tile] | Array]


_BAD_START = "The start must be two whole numbers, (column, row), not {!r}."
_BAD_GOAL = "Each of the goals must be two whole numbers, (column, row), not {!r}."


def read_object(source: object, options: Options) -> Reading:
    if isinstance(source, str) and is_svg(source[:HEAD].encode(errors="replace")):
        source = source.encode(errors="replace")
    if isinstance(source, str):
        return _read_string(source, options)
    if isinstance(source, bytes | bytearray | PathLike):
        from everyway.formats.readers import files  # slow to load, with its libraries

        data = files.read_file(Path(source)) if isinstance(source, PathLike) else bytes(source)
        return files.read_bytes(data, options)
    if digits := _digit_rows(source):
        return read_symbol_grid(SymbolGrid("array", digits), options)
    if (rows := _listed(source)) is None:
        raise MazeError(
            "A maze is read from text, a list of rows, a numpy array, a Path or bytes, "
            f"not from {type(source).__name__}."
        )
    if rows and all(isinstance(row, str) for row in rows):
        return read_text("\n".join(row.rstrip("\r\n") for row in rows), options)
    return read_symbol_grid(_symbol_grid(rows), options)


def _read_string(text: str, options: Options) -> Reading:
    try:
        return read_text(text, options)
    except MazeError as error:
        if "\n" in text or "#" in text or not Path(text).suffix[1:].isalpha():
            raise
        raise MazeError(f"{error} A str is always text: for a file, pass a Path.") from None


def _digit_rows(array: Any) -> list[Sequence[str]]:
    """Return a numpy array of single digits as rows of text, or [] for any other value.

    This is only a shortcut, since reading a large array item by item is slow.
    """
    if getattr(getattr(array, "dtype", None), "kind", "O") not in "biuf" or array.ndim != 2:
        return []
    check_cells(array.size)
    if not (array.size and 0 <= array.min() <= array.max() <= 9):
        return []
    whole = array.astype("u1")
    return [row.tobytes().decode() for row in whole + ord("0")] if (whole == array).all() else []


def _listed(items: Any) -> Sequence[Any] | None:
    if len(shape := getattr(items, "shape", ())) > 2:
        raise MazeError(f"A maze has two dimensions, and this array's shape is {tuple(shape)}.")
    check_cells(size if isinstance(size := getattr(items, "size", 0), int) else 0)
    if hasattr(items, "to_numpy"):  # a data frame
        items = items.to_numpy()
    if hasattr(items, "tolist"):
        items = items.tolist()
    return items if isinstance(items, Sequence) else None


class _Tiles(dict[object, str]):
    """Maps a Python value to its tile symbol, so that 1, 1.0 and True all give the same one."""

    def __missing__(self, value: Any) -> str:
        symbols = Symbols()
        plain = value.real if isinstance(value, complex) and not value.imag else value
        symbol = symbols[plain.decode("latin-1") if isinstance(plain, bytes) else str(plain)]
        if symbols.invalid:
            raise TypeError
        self[value] = symbol
        return symbol


def _symbol_grid(given: Sequence[object]) -> SymbolGrid:
    tiles, rows = _Tiles(), list[Sequence[str]]()
    for number, row in enumerate(given):
        if (values := _listed(row)) is None:
            raise MazeError(
                f"A maze is a list of rows, such as [[0, 1], [0, 0]], and row {number} "
                f"is {quoted(repr(row))}."
            )
        check_cells(len(values) * len(given))
        if rows and len(values) != len(rows[0]):
            raise MazeError(f"Row {number} has {len(values)} cells, but row 0 has {len(rows[0])}.")
        rows.append(symbols := list[str]())
        try:
            symbols += map(tiles.__getitem__, values)
        except (TypeError, ValueError):
            column = len(symbols)  # those before the fault were added
            raise MazeError(
                f"Cell {column},{number} (column,row) is {quoted(repr(values[column]))}. "
                "A cell of a maze is one number or one character."
            ) from None
    if not (rows and rows[0]):
        raise MazeError("The array is empty, so there is no maze to read.")
    return SymbolGrid("array", rows)


def checked_options(
    start: Any, goals: Any, wall: Any, transpose: bool, swap: bool, arrows: bool
) -> Options:
    if not isinstance(wall, Iterable | None):
        raise MazeError("The wall must be a list of symbols, such as ['0'].")
    if not isinstance(goals, Iterable | None):
        raise MazeError("The goals must be a list of (column, row), such as [(3, 2)].")
    goals = [] if goals is None else [*goals]
    ends = [(start, "start"), *((goal, "goal") for goal in goals)]
    return Options(
        start=None if start is None or _is_symbol(start) else _position(start, _BAD_START),
        goals=[_position(goal, _BAD_GOAL) for goal in goals if not _is_symbol(goal)],
        roles={end: role for end, role in ends if isinstance(end, str)},
        wall=() if wall is None else tuple(map(str, wall)),
        transpose=transpose,
        swap=swap,
        arrows=bool(arrows),
    )


def _is_symbol(end: object) -> TypeGuard[str]:
    """Return whether the user's start or goal is a symbol, like "S", not a position, like "0,1"."""
    return isinstance(end, str) and "," not in end[1:]


def _position(given: Any, message: str) -> Position:
    try:
        column, row = map(index, given)
    except (TypeError, ValueError):
        raise MazeError(message.format(given)) from None
    return column, row
