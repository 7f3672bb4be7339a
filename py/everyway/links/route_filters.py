"""The user's filters on which of a maze's routes to show. They live in the link, not the maze."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from everyway.maze import NO_RULES, Cell, Maze, MazeError, Passage, Rules
from everyway.maze.rule_text import parse_steps
from everyway.puzzles.doors_puzzle import is_doors_puzzle, openable_walls, with_wall_opened


@dataclass(frozen=True)
class Question:
    """A maze and the user's filters on which of its routes to show, such as cells to visit."""

    maze: Maze
    rules_on: bool = True  # whether the maze's own rules hold
    through: frozenset[Cell] = frozenset()
    around: frozenset[Cell] = frozenset()
    door: Passage | None = None  # the wall that a Doors puzzle has open
    limits: Rules = NO_RULES  # moves, steps and cover, on top of the maze's own rules

    @classmethod
    def from_link(
        cls, maze: Maze, keys: Mapping[str, str], warn: Callable[[str], None]
    ) -> "Question":
        """Read the user's filters on the routes of `maze` from a link's `key=value` pairs.

        An invalid filter is left out, and `warn` is called with a message about it.
        """

        def cells(key: str) -> list[Cell]:
            words = keys[key].split("-") if keys.get(key) else []
            if all(
                word.isdecimal() and len(word) < 9 and _is_open_cell(maze, int(word))
                for word in words
            ):
                return sorted(map(int, words))
            warn(f"The link's “{key}” names a cell that its maze does not have, and is left out.")
            return []

        walls = openable_walls(maze) if is_doors_puzzle(maze) else []
        named = tuple(cells("door")) if walls else ()
        door = next((wall for wall in walls if wall == named), None)
        rules_on = keys.get("rules", "").lower() != "off" or not maze.rules
        asked = cls(maze, rules_on, frozenset(cells("through")), frozenset(cells("around")), door)
        for key in "moves", "steps", "cover":
            try:
                asked = asked.with_limit(key, keys.get(key, ""))
            except MazeError as error:
                warn(f"The link's “{key}” is left out. {error}")
        return asked

    def keys(self) -> dict[str, str]:
        """Return the `key=value` pairs that store these filters on routes in a link."""
        lists = {"through": self.through, "around": self.around, "door": self.door}
        keys = {key: "-".join(map(str, sorted(cells))) for key, cells in lists.items() if cells}
        keys |= {key: text for key, text in self.limit_texts().items() if text}
        return keys if self.rules_on else {"rules": "off", **keys}

    def limit_texts(self) -> dict[str, str]:
        """Return the user's filters on routes as text, with "" for any that is not set.

        The keys are "moves" (directions allowed), "steps" (length) and "cover" (visit every cell).
        """
        steps = "-".join(map(str, dict.fromkeys(self.limits.steps or ())))
        return {"moves": self.limits.moves, "steps": steps, "cover": "on" * self.limits.cover}

    def with_limit(self, key: str, text: str) -> "Question":
        """Return a copy with one filter on routes set from `text`, or removed if that is empty.

        `key` is "moves" for the directions allowed (such as "RD"), "steps" for the length (such as
        "10-14"), or "cover" for whether to visit every cell ("on" or "off").
        """
        if key == "moves":
            limits = replace(self.limits, moves=text.upper())
        elif key == "steps":
            limits = replace(self.limits, steps=parse_steps(text.strip(), "Steps") or None)
        elif text in ("on", "off", ""):
            limits = replace(self.limits, cover=text == "on")
        else:
            raise MazeError("Cover is on or off.")
        limits.check_shape(self.maze.grid)
        return replace(self, limits=limits)

    @property
    def is_narrowed(self) -> bool:
        """Whether the user has added any filter on routes, beyond the maze's own rules."""
        return bool(self.through or self.around or self.limits)

    @property
    def lacks_door(self) -> bool:
        return not self.door and is_doors_puzzle(self.maze)

    @cached_property
    def maze_to_draw(self) -> Maze:
        """The maze to show. In a "which wall to open?" puzzle, the player's chosen wall is open."""
        return with_wall_opened(self.maze, self.door) if self.door else self.maze

    @cached_property
    def maze_to_solve(self) -> Maze:
        """The maze with the user's filters added as rules, so it has only the matching routes."""
        rules = self.maze.rules if self.rules_on else NO_RULES
        # Cover does not require an avoided cell. Keep such a cell required, because a tap must
        # only ever remove routes.
        via = rules.via | self.through | {cell for cell in self.around if rules.needs(cell)}
        rules = replace(rules, via=via, avoid=rules.avoid | self.around)
        rules = _within(rules, self.limits, self.maze.start)
        return (
            self.maze_to_draw
            if rules == self.maze.rules
            else replace(self.maze_to_draw, rules=rules)
        )

    def with_tap(self, cell: Cell) -> "Question":
        """Return a copy of these route filters, updated for the user's tap on `cell`.

        One tap keeps only the routes through the cell, a second keeps only those that avoid it,
        and a third drops the condition.
        """
        if cell in self.through:
            return replace(self, through=self.through - {cell}, around=self.around | {cell})
        if cell in self.around:
            return replace(self, around=self.around - {cell})
        if self.maze.is_blocked(cell):
            raise MazeError("No route passes through a wall.")
        if cell == self.maze.start:
            raise MazeError("Every route begins there.")
        if self.maze.goals == (cell,):
            raise MazeError("Every route ends there.")
        return replace(self, through=self.through | {cell})

    def widened(self) -> "Question":
        return replace(self, through=frozenset(), around=frozenset(), limits=NO_RULES)

    def with_rules_toggled(self) -> "Question":
        return replace(self, rules_on=not self.rules_on)

    def describe_cell(self, cell: Cell) -> str:
        """Return a sentence saying that routes must visit `cell`, or must avoid it, or else ""."""
        if cell in self.through:
            return "Only routes through here."
        return "No routes through here." if cell in self.around else ""


def _within(rules: Rules, limits: Rules, start: Cell) -> Rules:
    """Return `rules` tightened by the `limits` on length, directions and visiting every cell.

    If the two contradict each other, the result forbids the cell `start`, so no route obeys it.
    """
    ranges = [each.steps for each in (rules, limits) if each.steps]
    moves = rules.moves or limits.moves
    if rules.moves and limits.moves and not (moves := "".join({*rules.moves} & {*limits.moves})):
        ranges.append((0, 0))  # no move is left, but empty `moves` would allow all
    steps = (max(low for low, _ in ranges), min(high for _, high in ranges)) if ranges else None
    if steps and steps[0] > steps[1]:  # no length is left, and no route avoids the start
        return replace(rules, avoid=rules.avoid | {start})
    return replace(rules, cover=rules.cover or limits.cover, steps=steps, moves=moves)


def _is_open_cell(maze: Maze, cell: Cell) -> bool:
    return cell < len(maze.grid) and not maze.is_blocked(cell)
