"""The daily puzzle. A date gives the same one to everybody, in every release.

Each date also has an ordinary maze, with no extra rules, which a link can open. Solving either the
puzzle or the maze completes that day.
"""

from datetime import date

from everyway.generators import Recipe
from everyway.maze import Maze, MazeError
from everyway.puzzles.recipe import PuzzleRecipe

STOCKED_DAYS = 420  # twelve puzzles for each kind on each weekday

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_PREFIX = "daily-"
_FIRST_DAY = "2026-12-25"
# The kinds take turns. Twists takes Doors' turn, and links to that day's Doors still open.
_TURNS = (("gems",), ("bends",), ("fill",), ("mixed",), ("doors", "twists"))
_FIRST_DAY_OF_TWISTS = "2027-02-01"
_PUZZLE_WEEK = (  # from Monday: the grade, the board's side, and its side in Doors
    (1, 6, 5),
    (2, 6, 5),
    (3, 6, 5),
    (3, 7, 5),
    (4, 7, 6),
    (5, 7, 6),
    (5, 8, 6),
)
_MAZE_WEEK = (  # from Monday: shape, size, algorithm, routes
    ("square", (9, 9), "backtracker", 4),
    ("hex", (9, 8), "hunt-and-kill", 4),
    ("tiles", (19, 19), "growing-tree", 5),
    ("triangle", (15, 9), "backtracker", 6),
    ("circle", (6,), "hunt-and-kill", 6),
    ("square", (12, 12), "wilson", 7),
    ("hex", (12, 11), "growing-tree", 7),
)


def daily_puzzle(day: str) -> PuzzleRecipe:
    """Return the settings that define the daily puzzle for a date written YYYY-MM-DD.

    >>> daily_puzzle("2027-01-04").grade
    1
    """
    kinds = kinds_in_turn(day_number(day))
    return daily_recipe(kinds[-1 if day >= _FIRST_DAY_OF_TWISTS else 0], day)


def kinds_in_turn(number: int) -> tuple[str, ...]:
    """Return the types of puzzle stored for day `number`, from 1 January of the year 1.

    The types repeat every five days, and most days give one, such as ("gems",). The fifth gives
    ("doors", "twists"). The caller then picks by the date: Twists replaces Doors on 1 February
    2027.
    """
    return _TURNS[number % len(_TURNS)]


def daily_recipe(kind: str, day: str) -> PuzzleRecipe:
    """Return the settings of a daily puzzle of type `kind`, such as "gems", for the date `day`.

    The weekday decides its size and difficulty.
    """
    grade, side, doors_side = _PUZZLE_WEEK[day_number(day) % 7]
    size = (doors_side if kind == "doors" else side,) * 2
    return PuzzleRecipe(kind, "square", size, grade, _PREFIX + day)


def stock_name(kind: str, place: int) -> str:
    """Return the name under which `stock.txt` stores a ready-made daily puzzle.

    `kind` is its type, such as "gems". The stored puzzles repeat every `STOCKED_DAYS` days, and
    `place` is the day's position in that cycle, from 0.
    """
    return f"daily-twists-{place}" if kind == "twists" else f"daily-{place}"


def daily_maze(day: str) -> Recipe:
    """Return the settings of the ordinary maze, with no extra rules, for a YYYY-MM-DD date."""
    shape, size, algorithm, routes = _MAZE_WEEK[day_number(day) % 7]
    return Recipe(shape, size, algorithm, _PREFIX + day, routes=routes)


def day_of(source: Recipe | PuzzleRecipe | Maze) -> str | None:
    """Return the date whose daily puzzle or maze has the settings `source`, or else None."""
    if isinstance(source, Maze) or not _is_date(day := source.seed.removeprefix(_PREFIX)):
        return None
    first = daily_recipe(kinds_in_turn(day_number(day))[0], day)
    return day if source in (first, daily_puzzle(day), daily_maze(day)) else None


def day_key(day: str) -> str:
    """Return the key under which the score for the daily puzzle of the date `day` is saved."""
    return _PREFIX + day


def day_of_key(key: str) -> str | None:
    """Return the date in a saved score's key such as "daily-2027-01-04", or else None."""
    day = key.removeprefix(_PREFIX)
    return day if day != key and _is_date(day) else None


def daily_number(day: str) -> int | None:
    """Return the serial number, from 1, of a date's daily puzzle, or None before they began."""
    return day_number(day) - day_number(_FIRST_DAY) + 1 if day >= _FIRST_DAY else None


def weekday_of(day: str) -> str:
    return WEEKDAYS[day_number(day) % 7]


def day_number(day: str) -> int:
    """Return the number of days from Monday 1 January of the year 1 to a YYYY-MM-DD date."""
    if not _is_date(day):
        raise MazeError(f"“{day}” is not a date. Write it as 2026-12-25.")
    return date.fromisoformat(day).toordinal() - 1


def _is_date(day: str) -> bool:
    try:
        return date.fromisoformat(day).isoformat() == day  # other spellings would be other seeds
    except ValueError:
        return False
