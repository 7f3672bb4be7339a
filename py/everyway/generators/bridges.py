"""Adds bridges to a square maze, whichever algorithm carved it.

A bridge lets two paths cross without meeting. The cell where they do, the *crossing*, is a straight
corridor. The other path goes under it, in one step between the cells on either side.

    +   +   +   +
      a = | = b       the corridor (|) runs up and down, and the bridge (=) joins cells a and b
    +   +   +   +

The new paths may make loops or cut cells off, which `mend` then repairs by changing other walls.
Crossings are chosen so that such a repair is always possible.
"""

from collections.abc import Iterable, Iterator

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import REPORT_EVERY, Layout, Room, map_with_progress
from everyway.generators.union_find import Groups
from everyway.maze import BLOCKED, MazeError, Work
from everyway.maze.shapes.square import EAST, NORTH, SOUTH, WEST

Crossing = tuple[Room, int]  # its cell, and what to add to that to step along its corridor


def weave_bridges(layout: Layout, dice: Dice, bridges: int) -> Work[None]:
    """Add `bridges` bridges, where one path crosses another, to the maze in `layout`.

    `dice` makes the random choices. If that many do not fit, raise a MazeError that says how many
    do; that limit is the same for every seed.
    """
    columns, open_sides = layout.grid.columns, layout.draft.open_sides

    def is_inner(room: Room) -> bool:
        around = layout.neighbours[room]
        return len(around) == 4 and all(open_sides[each] != BLOCKED for each in (room, *around))

    are_inner = yield from map_with_progress(is_inner, layout.rooms)
    inner = [room for room in layout.rooms if are_inner[room]]
    packed = yield from _fit(layout, ((room, 1) for room in inner), bridges)
    if len(packed) < bridges:
        by_columns = ((room, columns) for room in sorted(inner, key=lambda room: room % columns))
        packed = max(packed, (yield from _fit(layout, by_columns, bridges)), key=len)
    if len(packed) < bridges:
        raise MazeError(
            f"That is too many bridges: this maze has room for {len(packed):,} at most. "
            "Ask for fewer, or choose a larger size."
        )
    scattered = yield from _fit(layout, _scatter(layout, dice, inner), bridges)
    for count, (room, along) in enumerate(scattered if len(scattered) == bridges else packed):
        layout.add_bridge(room, along)
        if count % REPORT_EVERY == 0:
            yield 1.0


def _scatter(layout: Layout, dice: Dice, rooms: list[Room]) -> Iterator[Crossing]:
    """Yield (cell, direction) for each place where a bridge might go, in random order.

    The cells are taken out of the list `rooms`. Those that are already straight corridors come
    first, since they change the maze least.
    """
    steps = {EAST | WEST: 1, NORTH | SOUTH: layout.grid.columns}  # to the next cell, right or down
    bent = []
    while rooms:
        room = dice.take(rooms)
        if along := steps.get(layout.draft.open_sides[room]):
            yield room, along
        else:
            bent.append(room)
    for room in bent:
        yield room, dice.pick([*steps.values()])


def _fit(layout: Layout, offered: Iterable[Crossing], wanted: int) -> Work[list[Crossing]]:
    """Choose up to `wanted` of the `offered` places where two paths could cross by a bridge.

    Each is a cell and the direction of the upper path through it. One is skipped if, with those
    already chosen, it would make a loop or cut off part of the maze in `layout`.
    """
    kept: dict[Room, int] = {}
    groups = Groups(layout.rooms)

    def is_plain(*rooms: Room) -> bool:
        return all(room not in kept and layout.draft.open_sides[room] != BLOCKED for room in rooms)

    for count, (room, along) in enumerate(offered):
        if count % REPORT_EVERY == 0:
            yield len(kept) / wanted
        across = layout.grid.columns + 1 - along
        ends, feet = (room - along, room + along), (room - across, room + across)
        # Round a corner, the corridor and the bridge must still be able to reach each other.
        if not (
            is_plain(*feet)
            and all(kept.get(end, along) == along for end in ends)
            and any(is_plain(end, end + foot - room) for end in ends for foot in feet)
        ):
            continue
        corridor = [groups.leader(each) for each in (room, *ends) if each not in kept]
        below = {groups.leader(foot) for foot in feet}
        if len({*corridor}) == len(corridor) and len(below) == 2 and not below <= {*corridor}:
            kept[room] = along
            for pair in ((room, ends[0]), (room, ends[1]), feet):
                groups.join(*pair)
            if len(kept) == wanted:
                break
    return [*kept.items()]
