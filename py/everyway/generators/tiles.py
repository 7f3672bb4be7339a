"""Convert a maze of square cells (rooms) into one whose walls are whole tiles.

Rooms and wall tiles alternate, so a row of 3 rooms takes 5 tiles, and the size is always odd. For
an even width, one column of rooms is stretched to two tiles, and for an even height one row is.
Corridors and walls are still drawn one tile thick. Here are 3 by 3 rooms on 6 by 6 tiles, where .
is floor and # is wall:

    . . . # # .
    . # . . . .      The middle column of rooms is wide,
    . # . # # #      and the top row is tall.
    . # . . . .
    # # # . # .
    . . . . # .
"""

from collections.abc import Sequence

from everyway.generators.maze_in_progress import FloorPlan, Layout, Room, Wall
from everyway.maze import BLOCKED, Cell, Draft, Grid, between, make_grid


def rooms_in(tiles: Grid) -> Grid:
    return make_grid("square", ((tiles.columns + 1) // 2, (tiles.rows + 1) // 2))


class TileLayout(Layout):
    """A maze being generated whose walls are whole tiles, so opening a wall removes a tile."""

    def __init__(self, draft: Draft, plan: FloorPlan) -> None:
        super().__init__(Draft(plan.grid), plan)
        self.draft, tiles = draft, draft.grid
        self._wide = self.grid.columns // 2
        self._columns = _spans(tiles.columns, self._wide)
        self._rows = _spans(tiles.rows, wide=0)
        spare_tiles = [tiles.columns % 2, tiles.rows % 2].count(0)  # each lengthens some posts
        self.shortest_loop = 8 + 2 * spare_tiles
        self.clear()

    def clear(self) -> None:
        super().clear()
        self.draft.open_sides[:] = bytes([BLOCKED]) * len(self.draft.open_sides)
        self._dig(self._tiles(0))  # a lone room is never linked

    def cells(self, rooms: Sequence[Room]) -> list[Cell]:
        return [tile for room in rooms for tile in self._tiles(room)]

    def beside(self, wall: Wall) -> tuple[Cell, Cell]:
        (column, row), (_, other_row) = map(self.grid.position, wall)
        xs, ys, width = self._columns[column], self._rows[row], self.draft.grid.columns
        if row == other_row:
            # Doorways alternate so that the wide, tall room has none in its missing corner.
            tile = ys[(column - self._wide + 1) % len(ys)] * width + xs[-1]
            return tile, tile + 2
        tile = ys[-1] * width + xs[row % len(xs)]  # in the wide column, left and right by turns
        return tile, tile + 2 * width

    def _update_draft(self, room: Room, neighbour: Room, *, is_open: bool) -> None:
        before, after = self.beside(between(room, neighbour))
        doorway = (before + after) // 2
        if is_open:
            self._dig([*self._tiles(room), *self._tiles(neighbour), doorway])
        else:
            self.draft.block(doorway)
        self._changed += before, doorway, after

    def _tiles(self, room: Room) -> list[Cell]:
        column, row = self.grid.position(room)
        width = self.draft.grid.columns
        tiles = [y * width + x for y in self._rows[row] for x in self._columns[column]]
        if len(tiles) == 4:
            # 2 by 2 floor tiles would be a loop, so the top right one stays wall. It is on the
            # border, where it cannot thicken another wall.
            del tiles[1]
        return tiles

    def _dig(self, tiles: list[Cell]) -> None:
        for tile in tiles:
            if self.draft.open_sides[tile] == BLOCKED:
                self.draft.unblock(tile)
                self._changed.append(tile)


def _spans(tiles: int, wide: int) -> list[tuple[int, ...]]:
    """Return the tile positions that each cell covers, along a maze side `tiles` tiles long.

    Cells alternate with wall tiles, so 5 tiles give [(0,), (2,), (4,)]. An even length leaves a
    spare tile, which goes to the cell at index `wide`.
    """
    if tiles % 2:
        return [(at,) for at in range(0, tiles, 2)]
    before, after = range(0, 2 * wide, 2), range(2 * wide + 3, tiles, 2)
    return [*zip(before), (2 * wide, 2 * wide + 1), *zip(after)]
