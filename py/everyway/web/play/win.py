"""The panel that shows stars and score after a win, and the actions of its buttons."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from js import document, window
from pyodide.ffi import create_proxy

from everyway.app.play import next_game, win_text
from everyway.app.play.kinds import Summary
from everyway.app.play.kinds.classic import Classic
from everyway.app.play.saved_game import Result
from everyway.links.link import Link
from everyway.maze import MazeError
from everyway.web import address, autosave, dom, events, share
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import load_the_rest
from everyway.web.link_navigator import Navigator
from everyway.web.play.daily_win import count_down_to_next_daily, show_daily_win

_BEFORE_SUMMING_UP = 8  # seconds, by when the worker has started anyway
_COUNTING = Summary("You found the way", 1, "route", "")


class WinSheet:
    def __init__(
        self,
        navigator: Navigator,
        runner: JobRunner,
        tasks: events.Tasks,
        show_dialog: Callable[[str], Awaitable[object]],
    ) -> None:
        self._navigator, self._runner, self._tasks = navigator, runner, tasks
        self._show_dialog = show_dialog
        self._summary = _COUNTING
        self._is_celebrating = False
        self._summed_up: object = None  # the kind that the summary is of
        dom.get("win-stars").append(*(dom.icon("star") for _ in range(3)))
        for skipping in ("keydown", "pointerdown"):
            document.addEventListener(skipping, create_proxy(self._skip), True)
        events.action("challenge", self._challenge)
        events.action("detour", self._take_detour)

    def show(self) -> None:
        link, session = self._navigator.link, self._navigator.session
        result = session.result
        dom.show("win", result)
        document.body.classList.toggle("won", bool(result))
        _place_reveal(bool(result))
        after_a_win = "See the route" if isinstance(session.kind, Classic) else "See every route"
        dom.write("reveal-words", after_a_win if result else "Reveal")
        show_daily_win(session)
        self._tasks.start(count_down_to_next_daily(session), "counting down")
        if not result:
            if session.kind.is_puzzle and session.kind is not self._summed_up and not link.embed:
                self._tasks.start(self._sum_up_beforehand(), "summing up")
            return
        stars = dom.get("win-stars")
        for place, star in enumerate(stars.children):
            star.classList.toggle("lost", place >= result.stars)
        stars.setAttribute("aria-label", f"{result.stars} of 3 stars")
        dom.get("win-score").replaceChildren(*_figures(result))
        dom.write("win-race", next_game.compare_times(link, session.first_result))
        onward = next_game.next_button(link, session)
        dom.write("onward", onward.words)
        is_for_sharing = bool(session.day) and not link.pack
        dom.get("challenge").classList.toggle("primary", is_for_sharing)
        dom.get("onward").classList.toggle("primary", not is_for_sharing)
        dom.show("onward", not link.embed or isinstance(onward.to, Link) or link.pack)
        dom.show("detour", next_game.suggested_puzzle(link, session))
        self._tasks.start(self._sum_up(), "summing up")

    def celebrate(self) -> None:
        """After a win, start the win screen's animation and focus its button for the next game.

        If another site embeds the game, post that page the result. Otherwise, after enough wins,
        ask the browser not to delete the saved games.
        """
        link, result = self._navigator.link, self._navigator.session.result
        self._is_celebrating = True
        dom.get("win").classList.add("celebrating")
        dom.focus("onward")
        if link.embed and result:
            won = _address(replace(link, embed=False))
            window.parent.postMessage(
                dom.options(everyway="won", link=won, stars=result.stars), "*"
            )
        else:
            events.call(autosave.protect_progress, self._navigator.session.store)

    async def go_on(self) -> None:
        """Handle the win screen's main button: open the next maze, or a dialog like Hand in."""
        to = next_game.next_button(self._navigator.link, self._navigator.session).to
        if isinstance(to, Link):
            self._navigator.go(to)
        elif not dom.get("onward").hidden:
            await self._show_dialog(to)

    def _skip(self, _: events.Event) -> None:
        """Skip the rest of the animation that brings in the win screen."""
        if self._is_celebrating:
            self._is_celebrating = False
            dom.get("win").classList.remove("celebrating")

    async def _sum_up(self) -> None:
        kind = self._navigator.session.kind
        if kind is not self._summed_up:
            self._summary, self._summed_up = _COUNTING, None
            _show_summary(self._summary)
            self._summary = await self._runner.run_here_or_in_worker(
                len(kind.maze.grid), kind.summarise
            )
            self._summed_up = kind
        _show_summary(self._summary)
        game = self._navigator.session.game
        if (maze := kind.numbered_maze) is not None and (route := kind.find(game)):
            await load_the_rest()
            from everyway.app.play.route_number_message import describe_walked_route

            job = self._runner.run_here_or_in_worker
            words = await job(len(maze.grid), describe_walked_route, maze, route)
            dom.write("win-note", f"{self._summary.note} {words}".strip())

    async def _sum_up_beforehand(self) -> None:
        """Compute and keep the statistics shown after a win, in the background during play."""
        kind = self._navigator.session.kind
        await asyncio.sleep(_BEFORE_SUMMING_UP)
        with suppress(MazeError):  # the win will try again
            self._summary = await self._runner.run(kind.summarise)
            self._summed_up = kind

    def _take_detour(self) -> None:
        if link := next_game.suggested_puzzle(self._navigator.link, self._navigator.session):
            self._navigator.go(link)

    async def _challenge(self) -> None:
        session = self._navigator.session
        if result := session.first_result:
            link = _address(next_game.challenge_link(self._navigator.link, result))
            text = next_game.share_text(session, result, link)
            await share.share(text, "Challenge copied")


def _place_reveal(has_won: bool) -> None:
    """Put the button that reveals the answer on the win screen if `has_won`, else beside Hint."""
    button = dom.get("reveal")
    if has_won != bool(button.closest("#win")):
        (dom.get("play-again").before if has_won else dom.get("hint").after)(button)


def _show_summary(summary: Summary) -> None:
    dom.write_with_powers("win-headline", summary.headline)
    dom.write("win-note", summary.note)


def _figures(result: Result) -> list[dom.Element]:
    figures = win_text.figures(result)
    return [dom.make("p", "", dom.make("b", "", value), f" {words}") for value, words in figures]


def _address(link: Link) -> str:
    """Return the full URL of `link`, or an empty string if the maze is too large for one."""
    with suppress(MazeError):
        return address.absolute(link)
    return ""
