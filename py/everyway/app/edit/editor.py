"""Turns taps, drags and keys into edits with the chosen tool. A refused edit raises MazeError."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import dist
from typing import Literal

from everyway.app.cell_cursor import Cursor
from everyway.app.edit import changes, hit_test, twists
from everyway.maze import OUTSIDE, Cell, Maze, MazeError, Point
from everyway.maze.rules import CELL_RULES

_MOST_STEPS = 1000
_MOST_CELLS = 40_000_000  # in all the mazes kept; a cell is a byte


class History:
    def __init__(self, maze: Maze) -> None:
        self._mazes, self._at = [maze], 0

    @property
    def current(self) -> Maze:
        return self._mazes[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._mazes) - 1

    def record(self, maze: Maze) -> None:
        """Add `maze` to the undo history unless it is current. Drop old entries to save memory."""
        if maze != self._mazes[self._at]:
            self._mazes[self._at + 1 :] = [maze]
            del self._mazes[: -_MOST_STEPS - 1]
            while sum(len(kept.open_sides) for kept in self._mazes) > _MOST_CELLS:
                del self._mazes[0]
            self._at = len(self._mazes) - 1

    def return_to(self, maze: Maze) -> bool:
        """Undo or redo to the nearest entry that equals `maze`. Return False if there is none."""
        steps = [at for at, kept in enumerate(self._mazes) if kept == maze]
        self._at = min(steps, key=lambda at: abs(at - self._at), default=self._at)
        return bool(steps)

    def undo(self) -> Maze:
        self._at -= self.can_undo
        return self._mazes[self._at]

    def redo(self) -> Maze:
        self._at += self.can_redo
        return self._mazes[self._at]


NumberedTool = Literal[
    "walls", "dig", "start", "goals", "block", "via", "avoid", "turn", "straight"
]
Tool = Literal[NumberedTool, "arrows", "portal", "bridge"]
TAP_ONLY_TOOLS = ("portal", "bridge")

_GRAB_RADIUS = (
    0.3  # a drag that begins this near the middle of the start or a goal takes hold of it
)


@dataclass
class _Stroke:
    """The state of one pointer drag in the maze editor.

    The first wall or cell that the drag meets decides whether the whole drag adds or erases.
    """

    tool: Tool
    builds: bool | None = None
    corner: Point | None = None  # the corner reached, if the drag follows the walls
    goal: Cell = OUTSIDE  # the goal that is being dragged


class Editor:
    """A maze that is being edited, with its undo history, the chosen tool and the cursor."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.history = History(maze)
        self.tool: Tool = "walls"
        self.cursor = Cursor(maze.start)
        self.lone_portal = OUTSIDE  # the cell of a new portal that waits for its twin
        self._stroke: _Stroke | None = None

    @property
    def aims_at_walls(self) -> bool:
        """Whether the tool acts on the lines between cells, rather than on cells."""
        return self.tool in ("walls", "dig") and not self.maze.grid.tiled

    def choose(self, tool: Tool) -> None:
        self.release()
        self.tool, self.lone_portal = tool, OUTSIDE

    def aim_at(self, point: Point) -> tuple[Cell, Cell]:
        """Return the cell that a tap at `point` acts on, and the cell across its nearest wall."""
        grid = self.maze.grid
        cell = hit_test.nearest_cell(grid, point)
        return cell, OUTSIDE if cell == OUTSIDE else hit_test.nearest_neighbour(grid, cell, point)

    def tap(self, point: Point) -> None:
        cell, neighbour = self.aim_at(point)
        if cell != OUTSIDE:
            self.cursor = Cursor(cell).facing(self.maze, neighbour)
            self._use_on(cell, neighbour)

    def drag(self, point: Point) -> None:
        grid = self.maze.grid
        if self._stroke is None:
            if (cell := hit_test.nearest_cell(grid, point)) != OUTSIDE:
                self._begin_drag(cell, point)
        elif self._stroke.corner:
            for wall in hit_test.along_walls(grid, self._stroke.corner, point):
                self._drag_along_wall(self._stroke, wall)
        else:
            for cell in hit_test.through_cells(grid, self.cursor.cell, point):
                self._drag_to_cell(self._stroke, cell)

    def release(self) -> None:
        """End the current drag, and record all that it changed as one step of undo."""
        self._stroke = None
        self.history.record(self.maze)

    def use_tool(self) -> None:
        """Use the chosen tool on the cell or wall at the keyboard cursor."""
        self._use_on(self.cursor.cell, self.cursor.faced(self.maze))

    def move(self, direction: complex) -> None:
        self.cursor = self.cursor.moved(self.maze, direction)

    def turn(self, sides: int) -> None:
        self.cursor = self.cursor.turned(self.maze, sides)

    def drag_step(self, direction: complex) -> None:
        """Handle Shift + an arrow key: apply the tool while moving the cursor one cell.

        `direction` is the arrow's direction, as x + yj. The Walls tool does not move the cursor,
        and instead adds or removes the wall on that side.
        """
        self.cursor = Cursor(self.cursor.cell, direction)
        if (cell := self.cursor.ahead(self.maze)) == OUTSIDE:
            raise MazeError("That is the edge of the grid.")
        if self.aims_at_walls and self.tool == "walls":
            self.use_tool()
        elif self.tool == "arrows":
            self.commit(self._with_arrow_towards(self.cursor.cell, cell))
            self.move(direction)
        else:
            builds = self._is_built(self.cursor.cell)  # copy the cursor's cell to the next
            self._drag_to_cell(_Stroke(self.tool, builds, goal=self._nearest_goal()), cell)
            self.release()

    def preview(self, maze: Maze) -> None:
        """Replace the maze without yet recording a step of undo."""
        if maze.grid != self.maze.grid:
            self.cursor, self.tool = Cursor(maze.start), "walls"
        self.maze, self.lone_portal = maze, OUTSIDE

    def preview_typed(self, change: Callable[[Maze, str], Maze], text: str) -> None:
        """Show `change(maze, text)` for a half-typed form field, without recording it for undo.

        If `change` rejects `text`, the last recorded maze is shown again.
        """
        try:
            self.preview(change(self.maze, text))
        except MazeError:
            self.preview(self.history.current)

    def commit(self, maze: Maze) -> None:
        """Replace the maze, and record that as one step of undo."""
        self.preview(maze)
        self.release()

    def undo(self) -> None:
        self.release()
        self.preview(self.history.undo())

    def redo(self) -> None:
        self.release()
        self.preview(self.history.redo())

    def return_to(self, maze: Maze) -> bool:
        """Undo or redo until `maze` is reached. Return False if it is not in the history."""
        self.release()
        if found := self.history.return_to(maze):
            self.preview(maze)
        return found

    def _use_on(self, cell: Cell, neighbour: Cell) -> None:
        maze = self.maze
        if self.aims_at_walls:
            standing = maze.linked(cell, neighbour) and self.tool != "dig"
            self.commit(changes.with_wall(maze, cell, neighbour, standing))
        elif self.tool == "start":
            self.commit(changes.with_start(maze, cell))
        elif self.tool == "goals":
            self.commit(changes.with_goal_toggled(maze, cell))
        elif self.tool == "arrows":
            self.commit(twists.with_arrow_turned(maze, cell))
        elif self.tool == "portal":
            self._use_portal_on(cell)
        elif self.tool == "bridge":
            self.commit(twists.with_bridge_toggled(maze, cell))
        else:
            self.commit(self._with_cell_changed(self.tool, cell, not self._is_built(cell)))

    def _use_portal_on(self, cell: Cell) -> None:
        """Handle a tap on `cell` with the tool that places portals, which come in linked pairs.

        A first tap marks one end, and a tap on another cell completes the pair. A second tap on the
        marked cell cancels it. A first tap on an existing portal removes its pair.
        """
        if cell == self.lone_portal:
            self.lone_portal = OUTSIDE
        elif self.lone_portal != OUTSIDE:
            self.commit(twists.with_portals(self.maze, self.lone_portal, cell))
        elif cell in self.maze.twins:
            self.commit(twists.without_portals(self.maze, cell))
        else:
            twists.check_portal_cell(self.maze, cell)
            self.lone_portal = cell

    def _with_arrow_towards(self, cell: Cell, neighbour: Cell) -> Maze:
        return twists.with_arrow(self.maze, cell, self.maze.grid.around(cell).index(neighbour))

    def _is_built(self, cell: Cell) -> bool:
        """Return whether `cell` already has what the chosen tool adds, such as a gem or an arrow.

        For a tool that adds no such marker, return whether the cell is solid.
        """
        if self.tool in CELL_RULES:
            return cell in getattr(self.maze.rules, self.tool)
        if self.tool == "arrows":
            return cell in self.maze.rules.arrow_sides
        return self.maze.is_blocked(cell)

    def _with_cell_changed(self, tool: Tool, cell: Cell, builds: bool) -> Maze:
        if tool in CELL_RULES:
            return changes.with_clue(self.maze, tool, cell, builds)
        return changes.with_block(self.maze, cell, builds and tool != "dig")

    def _begin_drag(self, cell: Cell, point: Point) -> None:
        maze, tool, self.cursor = self.maze, self.tool, Cursor(cell)
        if tool == "walls" and dist(maze.grid.centre(cell), point) < _GRAB_RADIUS:
            tool = "start" if cell == maze.start else "goals" if cell in maze.goals else tool
        if tool == "walls" and not maze.grid.tiled:
            self._stroke = _Stroke(tool, corner=hit_test.nearest_corner(maze.grid, cell, point))
        else:
            self._stroke = _Stroke(tool, not self._is_built(cell), goal=self._nearest_goal())
            self._drag_to_cell(self._stroke, cell)

    def _drag_along_wall(self, stroke: _Stroke, wall: hit_test.Wall) -> None:
        stroke.corner = wall.line[-1]
        if changes.can_have_wall(self.maze, wall.cell, wall.neighbour):
            if stroke.builds is None:
                stroke.builds = self.maze.linked(wall.cell, wall.neighbour)
            self.maze = changes.with_wall(self.maze, wall.cell, wall.neighbour, stroke.builds)

    def _drag_to_cell(self, stroke: _Stroke, cell: Cell) -> None:
        """Move the cursor to `cell` and apply the tool there, as part of the pointer drag `stroke`.

        An edit that is not allowed there is silently skipped.
        """
        maze, before = self.maze, self.cursor.cell
        self.cursor = self.cursor._replace(cell=cell)
        if stroke.tool in TAP_ONLY_TOOLS:
            return
        with suppress(MazeError):
            if stroke.tool == "start":
                self.maze = changes.with_start(maze, cell)
            elif stroke.tool == "goals":
                self.maze, stroke.goal = changes.with_goal_moved(maze, stroke.goal, cell), cell
            elif stroke.tool == "arrows":
                if not stroke.builds:
                    self.maze = twists.without_arrow(maze, cell)
                elif cell != before:
                    self.maze = self._with_arrow_towards(before, cell)
            elif not self.aims_at_walls:
                self.maze = self._with_cell_changed(stroke.tool, cell, bool(stroke.builds))
            elif cell != before:
                self.maze = changes.with_wall(maze, before, cell, False)

    def _nearest_goal(self) -> Cell:
        centre = self.maze.grid.centre
        return min(self.maze.goals, key=lambda goal: dist(centre(goal), centre(self.cursor.cell)))
