"""Makes the title shown for a maze, such as "Gems 7 · Not So Fast" or "Maze · Misty Hollow"."""

from datetime import date
from zlib import crc32

from everyway.levels.chapters import level_of
from everyway.levels.daily import daily_number, day_of, weekday_of
from everyway.levels.maze_or_recipe import Source
from everyway.maze import Maze
from everyway.puzzles.recipe import PuzzleRecipe

MONTHS = "January February March April May June July August September October November December"
_ADJECTIVES = (
    "Ancient Autumn Breezy Bright Copper Crooked Curious Dappled Distant Drowsy Echoing Emerald "
    "Foggy Frosty Gentle Golden Hidden Ivy Lazy Lofty Lucky Merry Misty Moonlit Mossy Pebbled "
    "Quiet Rainy Rambling Rosy Rustling Sandy Secret Shady Silver Snowy Starry Sunny Tangled Windy"
)
_PLACES = (
    "Alley Arcade Attic Bay Brook Burrow Canyon Castle Cellar Cove Creek Dunes Forest Garden "
    "Glade Grotto Grove Harbour Heath Hollow Island Lagoon Lane Library Market Marsh Meadow Mill "
    "Orchard Palace Pass Pond Quarry Reef Ridge Terrace Tower Valley Village Wharf"
)


def title_of(source: Source) -> str:
    """Return the title of a maze, given the maze or the settings that generate it.

    Examples are "Gems 7 · Not So Fast" and "Daily No. 11 · Monday 4 January".
    """
    if level := level_of(source):
        return f"{level.chapter} {level.number} · {level.title}"
    if day := day_of(source):
        when, number = date.fromisoformat(day), daily_number(day)
        spelt = f"{weekday_of(day)} {when.day} {MONTHS.split()[when.month - 1]}"
        return f"Daily No. {number} · {spelt}" if number else f"Daily · {spelt} {when.year}"
    if isinstance(source, Maze):
        return f"Custom maze · {source.grid.size_in_words()}"
    if isinstance(source, PuzzleRecipe):
        return f"{source.puzzle.capitalize()} · {_name(source.seed)}, grade {source.grade}"
    drawing = source.outline.capitalize() if isinstance(source.outline, str) else ""
    return f"Maze · {source.text or drawing or _name(source.seed)}"


def _name(seed: str) -> str:
    """Return a name, such as "Misty Hollow", that is always the same for one seed."""
    adjectives, places = _ADJECTIVES.split(), _PLACES.split()
    rest, adjective = divmod(crc32(ascii(seed).encode()), len(adjectives))
    return f"{adjectives[adjective]} {places[rest % len(places)]}"
