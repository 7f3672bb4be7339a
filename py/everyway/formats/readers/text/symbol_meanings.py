"""Decide what each symbol of a grid means: wall, floor, an end, a gem or a one-way cell."""

from collections import Counter
from itertools import chain

from everyway.formats.readers.assumptions import Note
from everyway.formats.readers.choose_ends import choose_ends
from everyway.formats.readers.data_types import Found, Options, Reading
from everyway.formats.readers.end_symbols import START_AND_GOAL, choose_end_symbols
from everyway.formats.readers.extra_symbols import ARROWS, ask_about, marked_rules
from everyway.formats.readers.text.guess_walls import guess_walls, is_solution, outside_blanks
from everyway.formats.readers.text.legend import walls_in_legend
from everyway.formats.readers.text.symbol_grid import FLOORS, WALLS, SymbolGrid, Symbols
from everyway.formats.readers.text.wall_lists import read_wall_numbers
from everyway.formats.readers.tile_map import FLOOR, GOAL, START, WALL, Tiles, read_tiles
from everyway.maze import Grid, make_grid

_OURS = {*"01SF", START_AND_GOAL}  # Everyway's own tile text, in which 1 is wall and no guess
_TILES = {"wall": WALL, "start": START, "goal": GOAL}
_SWAPPED = {"wall": "floor", "floor": "wall"}
_MOST_TRAILS = 4  # more odd symbols than this are no drawn solution


def read_symbol_grid(symbol_grid: SymbolGrid, options: Options) -> Reading:
    if not (options.wall or options.roles) and (plan := read_wall_numbers(symbol_grid)):
        return choose_ends(plan.note_unused_options(options), options)
    grid = make_grid("tiles", (len(symbol_grid.rows[0]), len(symbol_grid.rows)))
    cells = list(chain.from_iterable(symbol_grid.rows))
    counts = Counter(cells)
    is_ours = counts.keys() - ARROWS.keys() <= _OURS and (
        symbol_grid.form == "table" or grid.columns == 1
    )
    roles = _named_roles(options)
    is_guess = not (options.wall or symbol_grid.wall or "wall" in roles.values())
    walls, notes = _walls(symbol_grid, options, grid, cells, counts, roles)
    roles |= dict.fromkeys(walls, "wall")
    rest = Counter({symbol: n for symbol, n in counts.items() if symbol not in roles})
    if symbol_grid.wall:
        roles |= dict.fromkeys(rest, "floor")
    else:
        notes += _add_ends_and_floor(roles, rest, is_ours)
        notes = [note for note in notes if not (options.wall and note.kind == "floor")]
        notes += _add_solution(roles, grid, cells, counts)
    special = {symbol for symbol in counts if roles.get(symbol) not in ("floor", *_TILES)}
    marks = {cell: each for cell, each in enumerate(cells) if each in special} if special else {}
    odd = {cell: each for cell, each in marks.items() if each not in roles}
    unexplained = ask_about(odd, grid, options)
    roles |= {} if unexplained else dict.fromkeys(odd.values(), "floor")
    floors = [symbol for symbol in counts if roles.get(symbol) == "floor"]
    if options.swap:
        notes = [Note("swapped", wall=floors)] if floors else []

    tile_of = {symbol: _TILES.get(roles.get(symbol, ""), FLOOR) for symbol in counts}
    tile_of[START_AND_GOAL] = START | GOAL
    tiles = bytearray(map(tile_of.__getitem__, cells))
    outside, openings = outside_blanks(grid, cells, tiles) if " " in floors else ([], None)
    for cell in outside:
        tiles[cell] = WALL
    numeric = any(symbol.lstrip("-").isdigit() for symbol in walls or floors)
    is_toss_up = not WALLS.isdisjoint(floors) and len(floors) == 1 and walls.isdisjoint("#█")
    is_guess &= (numeric or is_toss_up or not walls <= WALLS) and not any(
        n.kind == "legend" for n in notes
    )
    is_guess &= " " not in floors and not (is_ours and counts.keys() & {"F", START_AND_GOAL})
    other = Note("maybe swapped", symbols=floors or walls, role="wall" if floors else "floor")
    shown = {symbol: roles.get(symbol, "") for symbol in counts}
    if options.swap:
        shown = {symbol: _SWAPPED.get(role, role) for symbol, role in shown.items()}
    return read_tiles(
        Tiles(
            "number grid" if numeric and symbol_grid.form != "array" else symbol_grid.form,
            grid,
            bytes(tiles),
            (*symbol_grid.assumed, *notes, *[Note("blank outside")] * bool(outside)),
            other if is_guess and not unexplained else None,
            marked_rules(marks, roles),
            tuple(Found(symbol, n, shown[symbol]) for symbol, n in counts.most_common()),
            unexplained or (() if options.wall or options.roles else symbol_grid.doubts),
            is_toss_up=is_toss_up,
            openings=openings,
        ),
        options,
    )


def _named_roles(options: Options) -> dict[str, str]:
    """Return {symbol: meaning} for the symbols that the user explained, such as {"#": "wall"}."""
    # With `swap`, wall and floor are later exchanged in the whole map. Exchanging them here as well
    # means that a symbol which the user called wall still ends up as wall.
    roles = {arrow: way for arrow, way in ARROWS.items() if options.arrows}
    for spelling, role in options.roles.items():
        roles[Symbols()[spelling]] = _SWAPPED.get(role, role) if options.swap else role
    return roles


def _walls(
    symbol_grid: SymbolGrid,
    options: Options,
    grid: Grid,
    cells: list[str],
    counts: Counter[str],
    roles: dict[str, str],
) -> tuple[set[str], list[Note]]:
    """Return the symbols that are walls, and messages on what was assumed to choose them.

    `cells` has the symbol in each cell, and `counts` how often each occurs. Symbols that already
    have a meaning in `roles` are left out.
    """
    free = counts.keys() - roles.keys()
    if options.wall:
        named = {Symbols()[spelling].upper() for spelling in options.wall}
        missing = named - {symbol.upper() for symbol in counts}
        walls = {symbol for symbol in free if symbol.upper() in named}
        return walls, [Note("absent wall", wall=missing)] * bool(missing)
    if symbol_grid.wall:
        return free & {*symbol_grid.wall}, []
    if walls := walls_in_legend(symbol_grid.prose, counts) & free:
        return walls, [Note("legend", wall=walls)]
    plain = Counter({s: n for s, n in counts.items() if roles.get(s, "wall") in _SWAPPED})
    walls = guess_walls(grid, cells, plain) & free
    if any(roles.get(symbol) == "wall" for symbol, _ in plain.most_common(2)):
        walls -= {symbol for symbol, _ in plain.most_common(2)}  # the other one is the floor
    if walls == {"1"} and "0" in counts:
        return walls, [Note("ones")]
    return walls, [Note("wall", wall=walls)] * (len(walls) > 1 or not walls <= WALLS)


def _add_ends_and_floor(roles: dict[str, str], rest: Counter[str], is_ours: bool) -> list[Note]:
    """Record in `roles` which symbols mean start, goal or floor. Return what was assumed.

    `rest` counts the symbols that have no meaning yet. `is_ours` says that the text looks like
    Everyway's own output, in which even a very common letter may be a goal.
    """
    # In other people's text the commonest symbol is likely to be floor, even a letter such as G.
    ground = [symbol for symbol, n in rest.most_common(1) if n > 2 and not is_ours]
    ends = choose_end_symbols({symbol: n for symbol, n in rest.items() if symbol not in ground})
    named = {*roles.values()}
    for letter, role in (ends.start, "start"), (ends.goal, "goal"), (START_AND_GOAL, "start"):
        marks = (symbol for symbol in rest if symbol.upper() == letter and symbol not in ground)
        roles |= dict.fromkeys(marks, "floor" if role in named else role)
    left = [symbol for symbol, _ in rest.most_common() if symbol not in roles]
    # One symbol is the floor. Blanks and dots may stand beside it, as margins, food or a trail.
    usual = [symbol for symbol in left if symbol in FLOORS]
    floors = {*(usual or [symbol for symbol in left if symbol in (*ground, "1")])[:1]}
    roles |= dict.fromkeys(floors | ({*" .·"} & {*left} if "wall" in named else set()), "floor")
    notes = [note for note in ends.assumed if note.facts["role"] not in named]
    return notes + [Note("floor", floor=floors)] * (not floors <= FLOORS)


def _add_solution(
    roles: dict[str, str], grid: Grid, cells: list[str], counts: Counter[str]
) -> list[Note]:
    """If unknown symbols draw a solution path, record them as "floor" in `roles`.

    `roles` maps symbols to meanings, `cells` has the symbol in each cell, and `counts` how often
    each occurs. Return a message that says so, or [] if there is no such path.
    """
    odd = counts.keys() - roles.keys()
    trails = [odd & ARROWS.keys(), *({symbol} for symbol in sorted(odd - ARROWS.keys()))]
    ends = {
        symbol for symbol, role in roles.items() if role in ("start", "goal") and counts[symbol]
    }
    for trail in trails if len(trails) <= _MOST_TRAILS else ():
        if trail and is_solution(trail, ends, grid, cells):
            roles |= dict.fromkeys(trail, "floor")
            return [Note("drawn solution", symbols=trail)]
    return []
