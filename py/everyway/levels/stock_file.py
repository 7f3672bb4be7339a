"""Reads `stock.txt`, which holds the built-in levels' puzzles and the daily ones, ready-made."""

from pkgutil import get_data
from typing import NamedTuple


class StockEntry(NamedTuple):
    seed: str
    code: int  # see `puzzles.compact_encoding`


def _read_stock() -> dict[str, StockEntry]:
    data = get_data("everyway.levels", "stock.txt")  # in the browser, this is in a zip archive
    assert data
    rows = (line.split() for line in data.decode().splitlines() if not line.startswith("#"))
    return {name: StockEntry(seed, int(code, 16)) for name, seed, code in rows}


STOCK = _read_stock()  # by a name such as "gems-7" or "daily-0"
