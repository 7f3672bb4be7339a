"""The edits that can be made to a maze. Each returns a new maze, or raises MazeError.

A cell holds at most one thing: the start, a goal, a clue, an arrow or a portal. An edit keeps the
rules, portals and bridges, except those on a cell made solid and a bridge whose walls change.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from everyway.maze import BLOCKED, NO_RULES, OUTSIDE, Cell, Draft, Maze, MazeError, Rules
from everyway.maze.jumps import BRIDGE, Jump, open_jumps
from everyway.maze.rule_text import parse_steps
from everyway.maze.rules import CELL_RULES, MOVES
from everyway.maze.spelling import parse_number
from everyway.puzzles.doors_puzzle import set_target

_CELLS_AT_A_TIME = 1024
_FEW_CELLS = 500


def can_have_wall(maze: Maze, cell: Cell, neighbour: Cell) -> bool:
    """Whether the wall between two cells can be edited. The maze's outer wall cannot."""
    return neighbour != OUTSIDE and BLOCKED not in (
        maze.open_sides[cell],
        maze.open_sides[neighbour],
    )


def with_wall(maze: Maze, cell: Cell, neighbour: Cell, standing: bool) -> Maze:
    """Return the maze with the wall between two cells added if `standing`, or else removed."""
    if not can_have_wall(maze, cell, neighbour):
        raise MazeError("That wall is part of the outline, so it stays.")
    draft = Draft(maze.grid, maze.open_sides)
    (draft.unlink if standing else draft.link)(cell, neighbour)
    open_sides = bytes(draft.open_sides)
    return replace(maze, open_sides=open_sides, jumps=jumps_that_fit(maze.jumps, open_sides))


def with_block(maze: Maze, cell: Cell, blocked: bool) -> Maze:
    """Return the maze with `cell` made solid and unwalkable if `blocked`, or else walkable."""
    if blocked:
        refuse_start_or_goal(maze, cell)
    draft = Draft(maze.grid, maze.open_sides)
    (draft.block if blocked else draft.unblock)(cell)
    rules = without_clues(maze.rules, {cell}) if blocked else maze.rules
    open_sides = bytes(draft.open_sides)
    jumps = jumps_that_fit(maze.jumps, open_sides)
    return replace(maze, open_sides=open_sides, rules=rules, jumps=jumps)


def with_start(maze: Maze, cell: Cell) -> Maze:
    refuse_clue(maze, cell)
    return replace(maze, start=cell)


def with_goal_toggled(maze: Maze, cell: Cell) -> Maze:
    if maze.goals == (cell,):
        raise MazeError("A maze needs a goal. Add another before you remove this one.")
    if cell not in maze.goals:
        refuse_clue(maze, cell)
    return replace(maze, goals=tuple({*maze.goals} ^ {cell}))


def with_goal_moved(maze: Maze, goal: Cell, cell: Cell) -> Maze:
    if cell != goal and cell in maze.goals:
        raise MazeError("Another goal is there.")
    refuse_clue(maze, cell)
    return replace(maze, goals=tuple({*maze.goals} - {goal} | {cell}))


def with_clue(maze: Maze, name: str, cell: Cell, placed: bool) -> Maze:
    """Return the maze with a rule marker added to `cell` if `placed`, or else removed from it.

    `name` says what a route must do at that cell: "via" (visit it), "avoid", "turn" or "straight".
    A new marker replaces any other on the cell.
    """
    if placed:
        refuse_start_or_goal(maze, cell)
        refuse_portal(maze, cell)
    rules = without_clues(maze.rules, {cell}) if placed else maze.rules
    cells = getattr(rules, name)
    change: dict[str, Any] = {name: cells | {cell} if placed else cells - {cell}}
    return replace(maze, rules=replace(rules, **change))


def with_move_toggled(maze: Maze, move: str) -> Maze:
    if not (moves := {*(maze.rules.moves or MOVES)} ^ {move}):
        raise MazeError("A route needs a direction to move in. Allow another one first.")
    return maze.with_rules(moves="".join(moves))


def with_cover_toggled(maze: Maze) -> Maze:
    return maze.with_rules(cover=not maze.rules.cover)


def with_steps(maze: Maze, typed: str) -> Maze:
    return maze.with_rules(steps=parse_steps(typed.strip(), "Steps"))


def with_target(maze: Maze, typed: str) -> Maze:
    return set_target(maze, parse_number(typed, "routes") if typed.strip() else None)


def without_rules(maze: Maze) -> Maze:
    return set_target(replace(maze, rules=NO_RULES), None)


def without_clues(rules: Rules, cells: Collection[Cell]) -> Rules:
    """Return `rules` without those that are tied to one of `cells`, such as a gem or an arrow."""
    kept: dict[str, Any] = {name: getattr(rules, name).difference(cells) for name in CELL_RULES}
    return replace(rules, **kept, arrows=tuple(a for a in rules.arrows if a[0] not in cells))


def jumps_that_fit(jumps: Iterable[Jump], open_sides: bytes) -> tuple[Jump, ...]:
    """Return the portals and bridges in `jumps` that are still valid after the walls changed.

    `open_sides` holds the new walls, as one bit mask per cell. Neither end may be on a solid cell.
    The cell between a bridge's ends must still be a straight corridor that crosses it.
    """
    kept = [jump for jump in jumps if BLOCKED not in (open_sides[jump.one], open_sides[jump.other])]
    while kept:  # one bridge's corridor may lead under the next, so they can fall in a row
        exits = open_jumps(open_sides, kept)
        fit = [jump for jump in kept if jump.kind != BRIDGE or exits[jump.middle] == jump.corridor]
        if fit == kept:
            break
        kept = fit
    return tuple(kept)


def changed_cells(old: Maze, new: Maze) -> list[Cell] | None:
    """Return the cells whose walls differ, or None if it is quicker to redraw the whole maze."""
    if old.grid != new.grid:
        return None
    cells: list[Cell] = []
    for first in range(0, len(old.open_sides), _CELLS_AT_A_TIME):
        before, after = (maze.open_sides[first : first + _CELLS_AT_A_TIME] for maze in (old, new))
        if before != after:  # a run of unchanged cells is skipped in one comparison
            cells += (first + at for at, open_sides in enumerate(before) if open_sides != after[at])
        if len(cells) >= _FEW_CELLS:
            return None
    return cells


def refuse_start_or_goal(maze: Maze, cell: Cell) -> None:
    if cell == maze.start:
        raise MazeError("Move the start away first.")
    if cell in maze.goals:
        raise MazeError("Move the goal away first.")


def refuse_clue(maze: Maze, cell: Cell) -> None:
    if any(cell in getattr(maze.rules, name) for name in CELL_RULES):
        raise MazeError("A clue is there. Remove it first.")
    if cell in maze.rules.arrow_sides:
        raise MazeError("An arrow is there. Remove it first.")
    refuse_portal(maze, cell)


def refuse_portal(maze: Maze, cell: Cell) -> None:
    if cell in maze.twins:
        raise MazeError("A portal is there. Remove it first.")
