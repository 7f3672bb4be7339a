"""One question in Explore: how far its work has come, and what there is to show and say."""

from collections.abc import Sequence
from typing import Literal

from everyway.editing.headline import Headline, headline
from everyway.explore.browsing import Browser
from everyway.explore.question import Question
from everyway.explore.routes import MOST_NUMBERED, Findings
from everyway.formats.spelling import big_number, parse_route, spell_route
from everyway.maze import MazeError, Passage, Route
from everyway.maze.flaws import route_flaw
from everyway.maze.limits import MAX_LINK_LENGTH
from everyway.solver.budget import USUAL_SECONDS
from everyway.solver.counting import Count

_LONGER = 4  # times the last budget
_MOST_SPELLED = MAX_LINK_LENGTH // 2  # steps
_NOTHING_YET = Findings(Count(0, exact=False))


class Exploration:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.browser = Browser(question.asked)
        self.findings = _NOTHING_YET
        self.budget = USUAL_SECONDS
        self.state: Literal["working", "done", "stopped"] = "working"
        self.answer: Route | None = None  # the one route that obeys rules which are switched off

    def hear(self, findings: Findings) -> None:
        """A longer try begins again from nothing, and is not believed until it has caught up."""
        if _worth(findings) >= _worth(self.findings):
            self.findings = findings

    def go_on(self) -> None:
        self.budget, self.state = _LONGER * self.budget, "working"

    def take_answer(self, answer: Route | None) -> None:
        self.answer = answer if answer and not route_flaw(self.question.asked, answer) else None

    def choose(self, index: int) -> None:
        """Follow the route of one card, or stop following it."""
        if index < len(self.cards) and self.cards[index] != self.browser.route:
            self.browser.show(self.cards[index], index + 1)
        else:
            self.browser.show(None)

    def find(self, which: str) -> None:
        """Show the "shortest" route, the "longest", a "random" one, or "none"."""
        if which == "shortest":
            self.browser.go_to(1)
        elif which == "random":
            self.browser.pick_at_random(_LONGER * self.budget)
        else:
            self.browser.show(self.findings.longest if which == "longest" else None)

    def find_typed(self, text: str) -> None:
        self.browser.go_to_typed(text)

    def show_spelled(self, text: str | None) -> None:
        """The route that a link spells, if any."""
        if text == self.spelled:
            return
        try:
            self.browser.show(None if text is None else parse_route(self.question.asked, text))
        except MazeError as error:
            raise MazeError(f"The link's route does not fit its maze. {error}") from None

    def can_step(self, by: int) -> bool:
        count = self.findings.count
        return self.browser.can_step(by, count.value if count.exact else MOST_NUMBERED)

    def step(self, by: int) -> None:
        if self.can_step(by):
            self.browser.step(by)

    @property
    def spelled(self) -> str | None:
        """The route on show, for the link."""
        route = self.browser.route
        return spell_route(self.question.maze, route) if route and not self.left_out else None

    @property
    def left_out(self) -> str:
        is_long = len(self.browser.route or ()) > _MOST_SPELLED + 1
        return "The route on show is too long for a link, and is left out." if is_long else ""

    @property
    def settled_count(self) -> Count | None:
        """A bound that is still growing is shown, but is not yet given out as the answer."""
        count = self.findings.count
        return count if count.exact or self.state != "working" else None

    @property
    def total(self) -> str:
        """What follows a route's number."""
        count = self.findings.count
        return f"of {big_number(count.value, round_down=not count.exact)}{'+' * (not count.exact)}"

    @property
    def headline(self) -> Headline:
        return headline(self.findings.count, is_settled=self.state != "working")

    @property
    def stage(self) -> str:
        """What the progress bar is of; empty once there is none."""
        if self.state != "working":
            return ""
        return "Measuring the routes…" if self.findings.count.exact else "Counting…"

    @property
    def cards(self) -> Sequence[Route]:
        """Every route, or none."""
        found = self.findings
        return found.first if found.count.exact and found.count.value == len(found.first) else ()

    @property
    def heat(self) -> dict[Passage, float] | None:
        return None if self.findings.is_few else self.findings.heat

    @property
    def lengths(self) -> dict[int, int] | None:
        return None if self.findings.is_few else self.findings.lengths

    @property
    def is_browsed(self) -> bool:
        """Whether there are too many routes for lanes."""
        return self.findings.count.value > 0 and not self.findings.is_few

    @property
    def picked_out(self) -> Route | None:
        """The route that is drawn over the rest."""
        found = self.findings
        stand_in = None if self.heat or found.lanes else next(iter(found.first), None)
        return self.browser.route or self.answer or stand_in

    @property
    def shows_answer(self) -> bool:
        """Whether the maze's own rules leave just the one route that is on show."""
        question = self.question
        return len(self.cards) == 1 and bool(question.asked.rules) and not question.is_narrowed

    @property
    def can_go_on(self) -> bool:
        return self.state == "stopped" or (bool(self._lack()) and self.findings.more_time_helps)

    def note(self, found: Sequence[Route]) -> str:
        """Why something is missing, or else how many of the cards the player has `found`."""
        if self.state == "stopped":
            return "Stopped before the work was done."
        if self.findings.count == Count(0, exact=True):
            if self.question.is_narrowed:
                return "No route fits the cells that you tapped."
            has_rules = self.question.asked.rules
            return "No route obeys the rules." if has_rules else "Walls cut off the goal."
        if self.state == "done" and self.question.lacks_door:
            return "No wall makes that many, so none is open."
        ticks = sum(route in found for route in self.cards)
        return f"You found {ticks}, marked ✓." if 0 < ticks < len(self.cards) else self._lack()

    def legend(self) -> str:
        """What the board shows, while no route is being followed."""
        if self.question.door and not self.question.is_narrowed:
            return "The door is open between the two green posts."
        if self.answer:
            return "The orange route is the answer: the only one that obeys the rules."
        if self.shows_answer:
            return "The answer: no other route obeys the rules."
        if len(self.cards) == 1:
            return "This is the only route."
        if self.findings.lanes:
            return "Each route has its own lane. Tap a cell for only the routes through it."
        if self.heat:
            share = "the share" if self.findings.heat_is_exact else "roughly the share"
            return f"Width and colour show {share} of routes. Tap a cell for those through it."
        return "This is a shortest route." if self.picked_out else ""

    def _lack(self) -> str:
        found = self.findings
        limit = "the time allowed" if found.more_time_helps else "the memory allowed"
        if self.state != "done" or found.is_few:
            return ""
        if not found.count.exact:
            return f"No exact count fits in {limit}, so no longest or random route."
        if not found.heat_is_exact:
            return f"The exact heat, longest and random routes did not fit in {limit}."
        return f"The histogram of lengths did not fit in {limit}." if found.lengths is None else ""


def _worth(found: Findings) -> tuple[int, ...]:
    count = found.count
    return count.exact, found.heat_is_exact, found.heat is not None, count.value
