"""Recognise files that Everyway cannot read, such as PDFs, and raise an error that says so."""

import json
import re

from everyway.formats.readers.assumptions import fault

_SIGNATURES = {
    "pdf": re.compile("%PDF-"),
    "npy": re.compile(".?NUMPY[\1-\3]"),
    "tiled": re.compile(r"""(?s)\s*[<{].*?(?:\btiledversion\b|"tilelayer"|<tileset )"""),
}
_MAZE_KEY = re.compile("maze|labyrinth|grid|map|board|level|layout|rows|tiles", re.IGNORECASE)
_NO_MAZE_KEY = re.compile("adj|graph|edges|visited|seen|explored", re.IGNORECASE)
# What these hold changes no route, or is asked about when the ends are chosen.
_HARMLESS_KEY = re.compile(
    rf"{_MAZE_KEY.pattern}|sol[uv]|path|route|moves|steps|visited|seen|explored|legend|colou?r"
    "|start|entr|goal|exit|target|^ends?",
    re.IGNORECASE,
)
_LIST_OF_PLACES = re.compile(r"\[[\[{]\D{0,80}+\d")


def refuse_by_name(text: str) -> None:
    for kind, signature in _SIGNATURES.items():
        if signature.match(text):
            raise fault(kind)


def refuse_unknown_json(text: str) -> None:
    """Raise Fault if `text` is JSON that describes a maze in a way that Everyway cannot read.

    JSON such as `{"name": "A", "maze": [[0, 1], [0, 0]]}` is let through, because one grid in it is
    the whole maze. JSON with no such grid is refused, and so is a grid with extras such as portals.
    """
    try:
        waiting = [("", json.loads(text), dict[str, object]())] if "{" in text else []
    except (ValueError, RecursionError):
        return
    keys, values, largest, is_named = dict[str, None](), 0, 0, False
    beside: dict[str, object] = {}
    while waiting:
        key, value, parent = waiting.pop()
        cells = _cells_in_grid(value)
        if cells and _MAZE_KEY.search(key):
            _refuse_extras(parent, is_named=True)
            return
        is_named |= isinstance(value, list) and bool(_MAZE_KEY.search(key))
        if isinstance(value, dict):
            keys |= dict.fromkeys(value)
            waiting += ((*item, value) for item in value.items())
        elif isinstance(value, list) and not cells:
            waiting += ((key, each, parent) for each in value)
        else:
            values += max(1, cells)
            if cells > largest and not _NO_MAZE_KEY.search(key):
                largest, beside = cells, {name: parent[name] for name in parent if name != key}
    if keys and (is_named or 2 * largest <= values):
        raise fault("unknown json", keys=[*keys][:5])
    _refuse_extras(beside, is_named=False)


def _refuse_extras(beside: dict[str, object], is_named: bool) -> None:
    """Raise Fault if the JSON fields `beside` a maze's grid hold data that would be ignored.

    A list of positions is always refused, since they may be portals. `is_named` is True if the grid
    has a key like "maze". If it is False, any list of three or more items is refused as well.
    """
    extras = [
        key
        for key, value in beside.items()
        if not _HARMLESS_KEY.search(key)
        and (
            _LIST_OF_PLACES.search(json.dumps(value))
            or (not is_named and isinstance(value, list) and len(value) > 2)
        )
    ]
    if extras:
        raise fault("more json", keys=extras)


def _cells_in_grid(value: object) -> int:
    """Return how many cells the parsed JSON `value` has if it could be a maze's grid, or else 0."""
    if isinstance(value, str):
        return len(value) if value.count("\n") > 1 else 0
    if not (isinstance(value, list) and len(value) > 1):
        return 0
    if all(isinstance(each, int | float | str) for each in value):
        cells = sum(len(each) if isinstance(each, str) else 1 for each in value)
        return cells if cells > 8 else 0
    is_grid = all(
        isinstance(row, list) and row and not isinstance(row[0], list | dict) for row in value
    )
    return sum(map(len, value)) if is_grid and (len(value[0]) > 2 or len(value) == 2) else 0
