"""Makes a maze connected and free of loops again, after cells are cut out or bridges added."""

from everyway.generators.dice import Dice
from everyway.generators.maze_in_progress import Layout, Wall, map_with_progress
from everyway.generators.union_find import Groups
from everyway.maze import Work
from everyway.maze.work import relay


def mend(layout: Layout, dice: Dice) -> Work[None]:
    """Repair the maze in `layout` so that it has no loops, and is as connected as it can be.

    Passages that make loops are closed, and then walls between separate parts are opened, in a
    random order chosen by `dice`. Bridges stay as they are. This is Kruskal's algorithm.
    """
    groups, passages, standing = Groups(layout.rooms), list[Wall](), list[Wall]()
    for bridge in layout.draft.jumps:
        groups.join(bridge.one, bridge.other)
        for end in layout.draft.exits(bridge.middle):
            groups.join(bridge.middle, end)

    def sort(wall: Wall) -> None:
        if not layout.is_at_crossing(wall):
            (standing if layout.is_standing(wall) else passages).append(wall)

    def close_if_looping(_: int) -> None:
        if not groups.join(*(wall := dice.take(passages))):
            layout.unlink(*wall)

    def open_if_apart(_: int) -> None:
        if groups.join(*(wall := dice.take(standing))):
            layout.link(*wall)

    yield from relay(map_with_progress(sort, layout.walls), lambda _: 0.0)
    yield from relay(map_with_progress(close_if_looping, range(len(passages))), lambda _: 0.3)
    yield from relay(map_with_progress(open_if_apart, range(len(standing))), lambda _: 0.7)
