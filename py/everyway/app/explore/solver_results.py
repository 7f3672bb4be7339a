"""Holds what the solver has found about one maze's routes, and words it for the Explore view."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from everyway.app.count_headline import Headline, headline
from everyway.app.explore.jobs import Findings
from everyway.app.play.kinds import basic_kind
from everyway.app.play.messages import plural
from everyway.links.route_filters import Question
from everyway.maze import Passage, Route
from everyway.maze.check_route import route_flaw
from everyway.maze.rule_text import rule_sentences, spell_rules
from everyway.maze.spelling import big_number
from everyway.solver.budget import USUAL_SECONDS
from everyway.solver.counting.count import Count
from everyway.solver.counting.shortest import Shortest

BUDGET_GROWTH = 4  # each longer try gets this many times the last one's seconds


class Exploration:
    """The solver's progress and results for one maze, with the user's filters on its routes."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.findings = Findings(Count(0, exact=False))
        self.budget = USUAL_SECONDS
        self.status: Literal["working", "done", "stopped"] = "working"
        self.has_failed = False
        self.answer: Route | None = None  # the one route that obeys rules which are switched off

    def add_findings(self, findings: Findings) -> None:
        """Store the solver's latest results, unless those of an earlier run are more complete."""
        if _quality(findings) >= _quality(self.findings):
            self.findings = findings

    def try_longer(self) -> None:
        """Ask the solver to start again with more time."""
        self.budget, self.status = BUDGET_GROWTH * self.budget, "working"

    def finish(self) -> None:
        self.status = "done"

    def stop(self) -> None:
        self.status = "stopped"

    def fail(self) -> None:
        """Record that the solver stopped with an error, so that reopening the view restarts it."""
        self.status, self.has_failed = "stopped", True

    def open_door(self, door: Passage) -> None:
        """Remove the wall `door`, the answer to a "which wall to open?" puzzle, from the maze."""
        self.question = replace(self.question, door=door)

    def take_answer(self, answer: Route | None) -> None:
        """Remember the puzzle's answer, to highlight it when the user switches the rules off.

        `answer` is None if the maze has no single answer. It is also treated as None if it fails
        one of the user's filters, such as a cell to avoid.
        """
        self.answer = (
            answer if answer and not route_flaw(self.question.maze_to_solve, answer) else None
        )

    @property
    def settled_count(self) -> Count | None:
        """The count of routes, or None while the solver may still improve on it."""
        count = self.findings.count
        return count if count.exact or self.status != "working" else None

    @property
    def question_words(self) -> str:
        """The conditions on a route as text, such as "Through 2 cells", for the side panel."""
        asked, kind = self.question, basic_kind(self.question.maze)
        task = f"{spell_rules(asked.maze)} {'' if kind.finds_are_routes else kind.goal}".strip()
        through, around = plural(len(asked.through), "cell"), plural(len(asked.around), "cell")
        if asked.through and asked.around:
            taps = f"Through {through}, not through {around}."
        elif asked.through:
            taps = f"Through {through}."
        else:
            taps = f"Not through {around}." if asked.around else ""
        limits = rule_sentences(replace(asked.maze, rules=asked.limits))
        limits.pop("portals", None)  # it is the maze's own rule, and no limit
        sentences = (task if asked.rules_on else "The rules are off.", taps, *limits.values())
        return " ".join(filter(None, sentences))

    @property
    def total(self) -> str:
        """The total that is shown after a route's number, such as "of 184" or "of 159+"."""
        count = self.findings.count
        return f"of {big_number(count.value, round_down=not count.exact)}{'+' * (not count.exact)}"

    @property
    def shortest_words(self) -> str:
        """A sentence on how many routes are shortest, or "" if that is not known."""
        found = self.findings
        lengths = found.lengths or Counter(len(route) - 1 for route in found.cards)
        steps, routes, _ = found.shortest_routes or Shortest(None)
        if lengths:
            steps, routes = min(lengths.items())
        if steps is None or not routes or found.count == 1:
            return ""
        if routes == 1:
            return f"One route is shortest, at {plural(steps, 'step')}."
        return f"{big_number(routes)} routes are shortest, at {plural(steps, 'step')}."

    @property
    def headline(self) -> Headline:
        return headline(self.findings.count, is_settled=self.status != "working")

    @property
    def stage(self) -> str:
        """The label of the progress bar, or "" when the solver is not working."""
        if self.status != "working":
            return ""
        return "Measuring the routes…" if self.findings.count.exact else "Counting…"

    @property
    def has_many_routes(self) -> bool:
        """Whether there are too many routes to draw them all side by side as separate lines."""
        return self.findings.count.value > 0 and not self.findings.fits_in_lanes

    @property
    def default_route(self) -> Route | None:
        """The route to highlight until the user picks one, or None.

        If the user has switched off a puzzle's rules, it is the one route that obeys them. Failing
        that, it is a shortest route, unless all routes are already drawn, as lines or a heat map.
        """
        found = self.findings
        return self.answer or (None if found.heat or found.lanes else found.shortest)

    @property
    def shows_answer(self) -> bool:
        """Whether the view shows a puzzle's answer: the maze's own rules leave just one route.

        It is False if the user has added any filter.
        """
        question, cards = self.question, self.findings.cards
        return len(cards) == 1 and bool(question.maze_to_solve.rules) and not question.is_narrowed

    @property
    def can_try_longer(self) -> bool:
        """Whether to offer more time: the solver was stopped, or ran out of time for a result."""
        return self.status == "stopped" or (
            bool(self._what_is_missing()) and self.findings.more_time_helps
        )

    def note(self, found: Sequence[Route]) -> str:
        """Return a status line for the side panel, such as why a result is missing, or "" if none.

        `found` holds the routes that the player has walked, for a line such as "You found 2".
        """
        if self.status == "stopped":
            return "Stopped before the work was done."
        if self.findings.count == Count(0, exact=True):
            if self.question.limits:
                return "No route fits what you asked for."
            if self.question.is_narrowed:
                return "No route fits the cells that you tapped."
            has_rules = self.question.maze_to_solve.rules
            return "No route obeys the rules." if has_rules else "Walls cut off the goal."
        if self.status == "done" and self.question.lacks_door:
            return "No wall makes that many, so none is open."
        cards = self.findings.cards
        ticks = sum(route in found for route in cards)
        return (
            f"You found {ticks}, marked ✓." if 0 < ticks < len(cards) else self._what_is_missing()
        )

    def legend(self) -> str:
        """Return the caption that explains what is drawn on the maze while no route is chosen."""
        if self.question.door and not self.question.is_narrowed:
            return "The door is open between the two green posts."
        if self.answer:
            return "The bold route is the answer: the only one that obeys the rules."
        if self.shows_answer:
            return "The answer: no other route obeys the rules."
        if len(self.findings.cards) == 1:
            return "This is the only route."
        if self.findings.lanes:
            return "Each route has its own lane. Tap a cell for only the routes through it."
        if self.findings.heat and self.findings.heat_is_exact:
            return "Width and colour show the share of routes. Tap a cell for those through it."
        if self.findings.heat:
            return (
                "Width and colour show roughly the share of routes. "
                "Tap a cell for those through it."
            )
        return "This is a shortest route." if self.default_route else ""

    def _what_is_missing(self) -> str:
        """Return a sentence on which result the solver could not finish, or "" if none."""
        found = self.findings
        limit = "the time allowed" if found.more_time_helps else "the memory allowed"
        if self.status != "done" or found.fits_in_lanes:
            return ""
        if not found.count.exact:
            return f"No exact count fits in {limit}, so no longest or random route."
        if not found.heat_is_exact:
            return f"The exact heat, longest and random routes did not fit in {limit}."
        return f"The histogram of lengths did not fit in {limit}." if found.lengths is None else ""


def _quality(found: Findings) -> tuple[int, ...]:
    """Return a sort key that is greater for more complete findings."""
    count = found.count
    return count.exact, found.heat_is_exact, found.heat is not None, count.value
