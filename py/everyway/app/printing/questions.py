"""Turns a maze of any kind into a printed question, with its task, answers and QR code."""

from dataclasses import dataclass, replace
from functools import lru_cache

from everyway.app.play.game import Find
from everyway.app.play.kinds import Classic, basic_kind, identify_kind
from everyway.app.printing.qr import Code, link_code
from everyway.drawing.character_pictures import THEMES
from everyway.levels.maze_or_recipe import Source
from everyway.links.link import Link
from everyway.maze import Maze, MazeError, Work
from everyway.maze.jumps import BRIDGE
from everyway.maze.rule_text import rule_sentences
from everyway.maze.spelling import big_number
from everyway.puzzles.reasoning.solve import solve_puzzle
from everyway.puzzles.recipe import PuzzleRecipe
from everyway.solver.counting.count import count_with_progress
from everyway.solver.heartbeat import without_progress
from everyway.solver.listing.routes import list_first_routes

CLASSIC = Classic.name

_ROUTE_IN_WORDS = "A route runs from the {} to {}, and never visits the same spot twice."
_BRIDGES_IN_WORDS = "Where two ways cross, one goes under the other."
_ROUTE_WITH_BRIDGES = (
    "A route visits no spot twice, but may go both over and under a bridge. Under is one step."
)
_HEADINGS = {
    CLASSIC: "Find the way",
    "Every way": "Find every way",
    "Shortest way": "Find the shortest way",
}


@dataclass(frozen=True)
class Question:
    maze: Maze
    answers: list[Find]
    code: Code | None = None  # None if the link is too long for any
    task: str = ""
    kind: str = ""  # the name of its kind of game
    grade: int | None = None
    solution: str = ""  # an answer in words, for the key
    is_one_of_many: bool = False  # whether other routes than the key's may be right too
    theme: str = ""

    @property
    def heading(self) -> str:
        """The default title of a worksheet for this maze, such as "Gems, grade 3"."""
        if not self.answers:
            return "Is there a way?"
        return (
            f"{self.kind}, grade {self.grade}"
            if self.grade
            else _HEADINGS.get(self.kind, self.kind)
        )

    @property
    def reminder(self) -> str:
        """A sentence to print under the task, on what a route is or how bridges work, or ""."""
        has_bridges = any(jump.kind == BRIDGE for jump in self.maze.jumps)
        if self.kind != CLASSIC:
            return _ROUTE_WITH_BRIDGES if has_bridges else route_in_words(self.theme)
        return _BRIDGES_IN_WORDS if has_bridges else ""

    def caption(self, answer: Find) -> str:
        return basic_kind(self.maze).answer_caption(answer, self.answers) if answer else "No route"


def route_in_words(theme: str = "") -> str:
    if theme in THEMES:
        return _ROUTE_IN_WORDS.format(THEMES[theme].hero, f"the {THEMES[theme].goal}")
    return _ROUTE_IN_WORDS.format("ring", "a star")


def make_question(source: Source, maze: Maze, site: str, theme: str = "") -> Work[Question]:
    """Solve `maze`, and return what is needed to print it: its task in words and its answers.

    Unless `site` (the game's URL) is "", a QR code links to `source`, what the maze was made from.
    `theme` names the pictures for the start and goal, or is "" for the usual ones.
    """
    kind = yield from without_progress(identify_kind(maze))
    answers = yield from without_progress(kind.find_answers())
    routes = yield from without_progress(list_first_routes(maze, len(answers) + 1))
    # With no tally beside the maze, the task must say how many routes there are.
    few = {0: "Is there a route?", 1: "Find the route.", 2: "Find both routes."}
    goal = few.get(len(routes), f"Find all {len(routes)} routes.")
    is_classic = isinstance(kind, Classic)
    if is_classic and theme in THEMES:
        goal = f"Help the {THEMES[theme].hero} find the {THEMES[theme].goal}."
    elif is_classic:
        goal = "Find the way from the ring to the star."
    return Question(
        maze,
        answers,
        _code(source, site, theme) if site else None,
        _with_rules(goal if answers == routes else kind.goal, maze),
        kind.name,
        (yield from _find_grade(source, maze, len(routes))),
        is_one_of_many=answers == routes[:-1] != [],
        theme=theme,
    )


def ask_how_many(question: Question) -> Work[Question]:
    """Return the worksheet `question` with its task changed to "How many routes are there?".

    The count becomes its answer, and its QR code is removed. Raise MazeError if there are too many
    routes to count.
    """
    count = yield from without_progress(count_with_progress(question.maze))
    if not count.exact:
        raise MazeError("This maze has too many routes to count, so its key would have no answer.")
    task = _with_rules("How many routes are there?", question.maze)
    solution = "1 route" if count.value == 1 else f"{big_number(count.value)} routes"
    return replace(question, code=None, task=task, solution=solution)


def _find_grade(source: Source, maze: Maze, routes: int) -> Work[int | None]:
    if isinstance(source, PuzzleRecipe):
        return source.grade
    solution = (
        (yield from without_progress(solve_puzzle(maze))) if maze.rules and routes == 1 else None
    )
    return solution.grade if solution else None


def _with_rules(goal: str, maze: Maze) -> str:
    return " ".join([goal, *rule_sentences(maze).values()])


@lru_cache(maxsize=600)  # enough for the largest set, so that a change of layout is quick
def _code(source: Source, site: str, theme: str) -> Code | None:
    return link_code(site, Link(source, reveal=False, theme=theme))
