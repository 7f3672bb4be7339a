"""The base class for a kind of game. Playing, homework, printing and saving rely on it alone.

A *find* is an answer that the player has given. Usually it is a route. In the Doors puzzle, which
asks for the right wall to open, it is a wall.

Choosing the right subclass for a maze can take the solver a while. Until then the game uses `Kind`
itself, which lets the player walk but not win.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from everyway.app.play import messages
from everyway.app.play.controls.walk import WalkControls
from everyway.app.play.game import Find, Game, connected_start
from everyway.app.play.messages import plural
from everyway.app.play.rule_labels import Chip, rule_chips
from everyway.drawing.palette import Palette
from everyway.drawing.primitives import Picture
from everyway.drawing.sprites import walk
from everyway.maze import Cell, Maze, Passage, Route, Work
from everyway.maze.check_route import route_flaw
from everyway.solver.listing.routes import list_first_routes


@dataclass(frozen=True)
class Hint:
    """A hint for the player. It says where to look and, on request, gives the reason and move."""

    name: str  # hints with the same name count as one against the player; an unnamed one is free
    words: str  # the reason and the move
    labels: dict[Cell, str] = field(default_factory=dict)  # badge text for each exit of `cell`
    cell: Cell | None = None
    action: str = ""  # the label of the button that applies the hint, if it has one
    _: KW_ONLY
    title: str = ""  # the name of the technique
    look: str = ""  # where to look and what to ask, with nothing given away
    stage: int = 0  # 0 while it only points, and then from 1 up to `last_stage`

    @property
    def last_stage(self) -> int:
        """How many stages the hint has after "Show me": 1, or more if it plays out a proof."""
        return 1

    @property
    def is_shown(self) -> bool:
        return self.stage > 0 or not self.look

    def under(self, maze: Maze, palette: Palette) -> Picture:
        """Return what the hint draws beneath the player's trail."""
        return []

    def over(self, maze: Maze, palette: Palette, size: float) -> Picture:
        """Return what the hint draws on top of the player's path.

        `size` is a factor by which to enlarge its marks: 1, or more if the cells are tiny.
        """
        return []

    def after(self, game: Game) -> "Hint | None":
        """Return this hint, updated for the player's latest move, or None to hide it."""
        return None

    def apply_to(self, game: Game) -> None: ...


class RouteCard(NamedTuple):
    """A card beside the board that stands for one route, found or not."""

    route: Route
    number: int | None
    is_found: bool


class Summary(NamedTuple):
    """The text and figures shown after a win: a headline, a note, a number and a bar chart."""

    headline: str  # a whole sentence, such as "You found 1 of 17,230"
    number: int
    words: str
    note: str
    bars: tuple[int, ...] = ()


class Refusal(NamedTuple):
    """The reason that an answer is rejected, and the cell where it goes wrong, if any."""

    words: str
    cell: Cell | None = None


class Kind:
    name = "Maze"
    goal = "Find your way to the star."
    chapter = ""  # whose look it wears, if its maze's rules do not tell: "classic" has corridors
    is_puzzle = False  # whether clues rule out every route but one
    finds_are_routes = True

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    @property
    def openable_walls(self) -> frozenset[Passage]:
        """The walls that the player may open: none, unless the puzzle is to open the right wall."""
        return frozenset()

    # What a move does.

    def controls(self, game: Game) -> WalkControls:
        """Return the object that turns keys and gestures into moves in this kind of game."""
        return WalkControls(game)

    def find(self, game: Game) -> Find | None:
        """Return the complete, legal answer that the player has on the board now, or None."""
        return tuple(game.trail) if game.at_goal and self.accepts(tuple(game.trail)) else None

    def accepts(self, find: Find) -> bool:
        """Return whether `find`, the cells of an answer, is legal.

        A number that is not a cell of the maze gives False, and raises no error.
        """
        return not route_flaw(self.maze, find)

    def remark(self, game: Game, is_new: bool) -> str:
        """Return the message to show after a move, or "" if there is none.

        `is_new` is whether the move completed an answer that the player had not given before.
        """
        if not game.at_goal or self.find(game) is None:
            return messages.describe_broken_rule(game)
        return f"A route found: {plural(len(game.trail) - 1, 'step')}." if is_new else ""

    # Progress.

    def aim(self, found: Sequence[Find]) -> str:
        """Return the sentence that states the player's task, given the answers `found` so far."""
        return self.goal

    def chips(self, game: Game) -> list[Chip]:
        """Return the labels shown above the board: each rule, with the player's progress in it."""
        return rule_chips(game)

    def slots(self, found: Sequence[Find]) -> list[RouteCard]:
        """Return the cards to show beside the board, one for each route found or still to find.

        `found` is the player's answers so far. Types of game that show no cards return [].
        """
        return []

    def shown(self, game: Game) -> Maze:
        """Return the maze to draw: the game's maze, less any wall that the player has opened."""
        return self.maze

    def lanes(self, game: Game) -> dict[int, Route]:
        """Return the routes to draw side by side on the board, keyed by route number."""
        return {}

    def picture(self, game: Game, palette: Palette) -> Picture:
        """Return anything extra that this type of game draws above the walls and the routes."""
        return []

    # Help.

    @property
    def can_hint(self) -> bool:
        return False

    def next_hint(self, game: Game, hinted: Sequence[str]) -> Work[Hint | None]:
        """Return the next hint for the player's position, or None if there is none to give.

        `hinted` holds the names of the hints already given, so that a series of hints can move on.
        """
        yield None
        return None

    def find_answers(self) -> Work[list[Find]]:
        """Solve the maze, and return the answers that win the game, each as a tuple of cells."""
        return list_first_routes(self.maze, 1)

    # Finds on an answer key, or in a pupil's hand-in.

    @property
    def has_small_details(self) -> bool:
        """Whether the maze must be printed larger than a plain one to be legible."""
        return any(self.maze.rules.clues())

    def draw_find(self, find: Find, colour: str, width: float) -> Picture:
        """Return a drawing of `find`, the cells of a player's answer, as a line `width` thick.

        The line stops before any cell that does not exist or is not next to the one before.
        """
        cells = connected_start(self.maze, find)
        return [walk(self.maze, cells, colour, width)] if cells else []

    def find_caption(self, find: Find, number: int) -> str:
        """Return a caption, such as "12 steps", for `find`, an answer that a pupil handed in.

        `number` is its position among that pupil's answers, from 1.
        """
        return plural(len(find) - 1, "step")

    def answer_caption(self, answer: Find, answers: Sequence[Find]) -> str:
        """Return the caption for `answer` on an answer sheet, such as "Route 2 · 12 steps".

        `answers` is all of the maze's solutions, in the order in which they are numbered.
        """
        steps = plural(len(answer) - 1, "step")
        return f"Route {answers.index(answer) + 1} · {steps}" if len(answers) > 1 else steps

    def refusal(self, find: Find) -> Refusal:
        """Return why the player's answer `find` is illegal, and the cell where it goes wrong."""
        flaw = route_flaw(self.maze, find)
        return Refusal(flaw.describe(self.maze), flaw.cell) if flaw else Refusal("")

    # The win.

    def is_won(self, found: Sequence[Find]) -> bool:
        """Return whether the answers that the player has `found` are enough to win the game."""
        return False

    def misses(self, found: Sequence[Find]) -> int:
        """Return how many of the player's answers, `found`, are wrong. Each costs a rating star."""
        return 0

    def summarise(self) -> Work[Summary]:
        """Return the figures and words for the win screen."""
        yield None
        return Summary("You found the way", 1, "route", "")

    @property
    def numbered_maze(self) -> Maze | None:
        """The maze to use for the win message "From shortest to longest, yours is no. 3", or None.

        For a clue puzzle it is the maze without its clues, so that there are other routes to
        compare with. None means that there is no such message.
        """
        return None

    def summarise_with_chart(self) -> Work[Summary]:
        """Return the text and figures for the win screen, with a bar chart if the game has one.

        The chart takes far longer to compute than the rest.
        """
        return self.summarise()
