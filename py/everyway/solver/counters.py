"""What the three ways of counting have in common, and which of them suits a maze's rules."""

from typing import Protocol

from everyway.maze import Work
from everyway.solver.diagram import Diagram
from everyway.solver.direct import Direct, is_direct
from everyway.solver.one_way import OneWay
from everyway.solver.terms import Terms


class RouteCounter(Protocol):
    terms: Terms
    # Once it has run:
    routes: int
    exact: bool
    states: int  # how many it went through

    def counting(self, diagram: Diagram | None = None) -> Work[None]:
        """Find `routes`, the same on every run, and fill `diagram` with them if they fit."""


def short_cut(terms: Terms) -> RouteCounter | None:
    """A way to count that is linear in the maze's size, if the rules allow one. Else, sweep."""
    if terms.maze.rules.moves:
        return OneWay(terms)
    return Direct(terms) if terms.maze.rules.steps and is_direct(terms) else None
