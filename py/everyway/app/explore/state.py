"""The state of the Explore view: the maze, the solver's results for it, and the route on show."""

from everyway.app.explore.route_browser import RouteBrowser
from everyway.app.explore.solver_results import Exploration
from everyway.links.route_filters import Question


class ExploreState:
    """What the Explore view keeps between visits: the solver's results and the chosen route.

    Call `ask` with the maze to explore before reading any attribute.
    """

    exploration: Exploration
    browser: RouteBrowser

    def __init__(self) -> None:
        self._last_asked: Question | None = None

    def ask(self, question: Question) -> None:
        """Start exploring `question`, which is a maze with the user's filters on its routes.

        If it is the same as last time, the results so far are kept, unless the solver had failed.
        """
        if question != self._last_asked or self.exploration.has_failed:
            self._last_asked = question
            self.exploration = Exploration(question)
            self.browser = RouteBrowser(self.exploration)
