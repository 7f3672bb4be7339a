"""The editor's controls: the chosen tool, whether keys are in use, and the advice to show."""

from typing import cast, get_args

from everyway.app.edit.editor import TAP_ONLY_TOOLS, Editor, Tool
from everyway.app.edit.hit_test import nearest_cell
from everyway.links.link import Link
from everyway.maze import OUTSIDE, Grid, Maze, Point

SMALLEST_SCALE = 7  # pixels to a cell; further out nobody can aim, so a tap zooms in

_ADVICE = {  # for each tool: advice for a pointer, and advice for keys
    "walls": (
        "Tap a line to add or remove a wall. Drag along the lines for many at once.",
        "Shift + an arrow toggles the wall on that side. Space toggles the marked one.",
    ),
    "tiles": (
        "Tap a tile to turn it into wall or floor. Drag to paint many.",
        "Space turns a tile into wall or floor. Shift + an arrow spreads it.",
    ),
    "dig": ("Drag through the cells to dig a passage.", "Shift + an arrow digs a passage."),
    "start": ("Tap a cell to put the start there.", "Space puts the start on the cursor."),
    "goals": (
        "Drag a goal to move it. Tap a cell to add a goal, or a goal to remove it.",
        "Space adds or removes a goal. Shift + an arrow brings the nearest one along.",
    ),
    "block": (
        "Tap or drag to cut cells out or bring them back. Then fill the outline with new walls.",
        "Space cuts a cell out or brings it back. Shift + an arrow spreads that.",
    ),
    **{
        clue: (
            f"{meaning} Tap a cell to add or remove one.",
            f"{meaning} Space adds or removes one.",
        )
        for clue, meaning in (
            ("via", "A route must collect every gem."),
            ("avoid", "A route must avoid every stone."),
            ("turn", "A route must turn at every turn sign."),
            ("straight", "A route must go straight through every straight sign."),
        )
    },
    "arrows": (
        "Tap a cell to add an arrow, and again to turn or remove it. Drag to lay a one-way street.",
        "Space adds, turns or removes an arrow. Shift + an arrow key points it that way.",
    ),
    "portal": (
        "Tap two cells to join them by portals. Tap a portal to remove the pair.",
        "Space on two cells joins them by portals. Space on a portal removes the pair.",
    ),
    "twin": (
        "Now tap the cell for its twin, or tap this portal again to give it up.",
        "Now press Space on the cell for its twin, or here again to give it up.",
    ),
    "bridge": (
        "Tap a straight corridor or a crossroads to add a bridge. Tap a bridge to remove it.",
        "Space adds a bridge on a straight corridor or a crossroads, or removes one.",
    ),
    "steps": ("Type the length that a route must have. Leave it empty for any length.",) * 2,
    "moves": ("Switch off the directions that a route may not take.",) * 2,
    "pan": ("Drag to look around.", "I, J, K and L look around."),
    "far": ("Tap to zoom in on the part that you want to change.", "An arrow zooms in."),
}


class EditControls:
    def __init__(self, maze: Maze, link: Link) -> None:
        self.editor = Editor(maze)
        self.uses_keys = False
        self.is_zoomed_out = False
        self._panel_tool = ""  # the chosen tool, if it is not one that edits the board
        self._original, self._link = maze, link
        self.has_history_entry = False  # whether these edits are in the browser's history

    @classmethod
    def resumed(cls, last: "EditControls | None", maze: Maze, link: Link) -> "EditControls":
        """Return the previous controls, `last`, moved to `maze` if that is in their undo history.

        Otherwise, or if `last` is None, return new controls for `maze`, which was opened by `link`.
        """
        if not (last and last.editor.return_to(maze)):
            return cls(maze, link)
        last.has_history_entry = False
        return last

    @property
    def tool(self) -> str:
        return (
            self._panel_tool
            if tool_fits_grid(self._panel_tool, self.editor.maze.grid)
            else self.editor.tool
        )

    @property
    def can_aim(self) -> bool:
        """Whether a tap would edit the maze: a drawing tool is chosen, and cells are big enough."""
        return self.tool == self.editor.tool and not self.is_zoomed_out

    @property
    def advice(self) -> str:
        """The caption that explains how to use the chosen tool."""
        topic = self.tool
        if self.is_zoomed_out and topic not in ("steps", "moves"):
            topic = "far"
        elif topic == "walls" and self.editor.maze.grid.tiled:
            topic = "tiles"
        elif topic == "portal" and self.editor.lone_portal != OUTSIDE:
            topic = "twin"
        return _ADVICE[topic][self.uses_keys]

    def choose(self, tool: str) -> None:
        """Switch to `tool`, unless it cannot be used on this maze's grid."""
        if tool_fits_grid(tool, self.editor.maze.grid):
            self._panel_tool = "" if tool in get_args(Tool) else tool
            self.editor.choose(self.editor.tool if self._panel_tool else cast(Tool, tool))

    def use_keys(self) -> None:
        """Switch to editing by keyboard, with the last tool that was used to draw on the maze."""
        self.uses_keys, self._panel_tool = True, ""

    def grabs(self, point: Point) -> bool:
        """Whether a drag that starts at `point` edits the maze, rather than moving the view."""
        can_drag = self.can_aim and self.tool not in TAP_ONLY_TOOLS
        return can_drag and nearest_cell(self.editor.maze.grid, point) != OUTSIDE

    def next_link(self) -> tuple[Link | None, bool]:
        """Return (link, replace), which say how to update the browser's address after an edit.

        `link` is the link that was first opened, if the edits have led back to its maze. Otherwise
        it is None, and the caller makes a new one. `replace` is False only for the first edit, so
        that all the edits share one history entry.
        """
        replacing, self.has_history_entry, link = self.has_history_entry, True, self._link
        is_named = self.editor.maze == self._original and (
            link.pack or link.source != self._original
        )
        return link if is_named else None, replacing


def tool_fits_grid(tool: str, grid: Grid) -> bool:
    """Whether `tool` can be used on this kind of grid."""
    needs = {
        "block": not grid.tiled,
        "turn": grid.opposites,
        "straight": grid.opposites,
        "moves": grid.squared,
        "arrows": grid.squared,
        "portal": grid.squared,
        "bridge": grid.squared and not grid.tiled,
    }
    return bool(needs.get(tool, tool))
