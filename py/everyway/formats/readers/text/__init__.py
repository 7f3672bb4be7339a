"""Read a maze from text, by trying the reader of each text form in turn."""

from dataclasses import replace

from everyway.formats.readers.assumptions import check_cells, fault
from everyway.formats.readers.choose_ends import choose_ends
from everyway.formats.readers.data_types import DEFAULT_OPTIONS, Options, Reading
from everyway.formats.readers.link_or_json import read_link, read_maze, read_own_json
from everyway.formats.readers.sure_or_ask import ask
from everyway.formats.readers.text import wall_lists
from everyway.formats.readers.text.arrays import read_array
from everyway.formats.readers.text.box_drawings import read_boxes
from everyway.formats.readers.text.character_maps import read_characters, read_moving_ai
from everyway.formats.readers.text.clean_text import check_length, find_link, normalise
from everyway.formats.readers.text.drawings import read_drawing
from everyway.formats.readers.text.stated_ends import unused_coordinates
from everyway.formats.readers.text.strip_wrappers import strip_wrappers
from everyway.formats.readers.text.symbol_grid import split_single_line
from everyway.formats.readers.text.symbol_meanings import read_symbol_grid
from everyway.formats.readers.text.tables import read_table
from everyway.formats.readers.text.underscore_drawings import read_underscores
from everyway.formats.readers.text.unsupported_files import refuse_by_name, refuse_unknown_json
from everyway.formats.readers.text.wall_bits import read_maz, read_named_walls
from everyway.formats.readers.wall_grid import explain_labels
from everyway.formats.rules_line import RULES_LINE, apply_rules_line

# Each in order from the form that is hardest to mistake to the one that accepts the most.
_LISTS = (wall_lists.read_pyamaze, wall_lists.read_mms, wall_lists.read_hex)
_THIN_WALLS = (*_LISTS, read_boxes, read_drawing, read_underscores)
_TILES = (read_moving_ai, read_array, read_table, read_characters)
_MANY_LINES = 5000


def read_text(text: str, options: Options = DEFAULT_OPTIONS) -> Reading:
    """Read the maze in any text form or link. The time is linear in the length of the text."""
    check_length(len(text))
    refuse_by_name(text)
    if link := find_link(text):
        return read_link(link, options)
    if plan := read_maz(text) or read_named_walls(text):
        return choose_ends(plan.note_unused_options(options), options)
    if "\0" in text:
        raise fault("binary")
    text = normalise(text)
    if reading := read_own_json(text, options):
        return reading
    refuse_unknown_json(text)
    if "Rules:" in text and (lines := RULES_LINE.findall(text)):
        return _read_with_rules(RULES_LINE.sub("", text), ";".join(lines), options)
    reading = _read_lines(text, options)
    return ask(reading, unused_coordinates(text, reading), options)


def _read_with_rules(text: str, rules: str, options: Options) -> Reading:
    """Read the maze in `text`, and apply `rules`, the contents of its "Rules:" line.

    That line holds what the cells do not show, such as `via 2,1` for a cell that must be visited.
    Its positions refer to the maze as written, even if the user asked to transpose it.
    """
    bare = replace(options, start=None, goals=(), transpose=False, preview=True)
    plain = _read_lines(text, bare)
    maze = apply_rules_line(plain.maze, rules)
    ruled = read_maze(
        plain.form, maze, Options(options.start, options.goals, transpose=options.transpose)
    )
    given = {"start": options.start or "start" in rules, "goal": options.goals or "goal" in rules}
    notes = [note for note in plain.assumed if not given.get(str(note.facts.get("role")))]
    reading = replace(plain, maze=ruled.maze, assumed=(*notes, *ruled.assumed), questions=())
    # The line explains the signs that Everyway draws for it, such as a route that jumps.
    is_ours = "drawing" in plain.form or all(e.role or e.symbol in "→←↑↓" for e in plain.found)
    if is_ours:
        return replace(reading, found=tuple(each for each in plain.found if each.role))
    return ask(reading, [*plain.questions], options)


def _read_lines(text: str, options: Options) -> Reading:
    # An array with a line for each cell has too many lines to show them to every reader.
    breaks = text.count("\n")
    is_tall = breaks > max(_MANY_LINES, len(text) // 20) and 2 * text.count(",\n") > breaks
    if is_tall and (symbol_grid := read_array([text], options)):
        return read_symbol_grid(split_single_line(symbol_grid), options)
    check_cells(breaks - _MANY_LINES)
    spaced = strip_wrappers(text)
    if not any(lines := [line.rstrip() for line in spaced]):
        raise fault("empty")
    for read_plan in _THIN_WALLS:
        if plan := read_plan(lines):
            return choose_ends(explain_labels(plan, options).note_unused_options(options), options)
    for read_rows in _TILES:
        if symbol_grid := read_rows(spaced, options):
            return read_symbol_grid(split_single_line(symbol_grid), options)
    raise fault("no maze")
