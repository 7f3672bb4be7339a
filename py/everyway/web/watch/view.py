"""The Watch view: animates the solving or making of a maze, with statistics and controls."""

from dataclasses import replace

from everyway.app.watch.generator_animation import GeneratorAnimation
from everyway.app.watch.playback import Animation, Playback
from everyway.app.watch.queue_animation import QueueAnimation
from everyway.links.route_filters import Question
from everyway.web import dom, events, notices
from everyway.web.algorithm_menu import offer_algorithms
from everyway.web.board.board import Board
from everyway.web.board.layers import PatchLayer
from everyway.web.board.painter import Painter
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator
from everyway.web.view import View


class WatchView(View):
    tab, panel = "explore", "watch-panel"

    def __init__(self, board: Board, navigator: Navigator) -> None:
        super().__init__(board, navigator)
        dom.mount("panels", resource(__name__, "panel.html"))
        self._has_begun = False  # so that a change of theme does not restart the animation
        self.commands |= {"Space": self._toggle, ".": self._step, "r": self._restart}
        events.on(dom.get("watch-speed"), "input", lambda _: self._show())
        events.on(dom.get("watch-algorithm"), "change", lambda _: self._choose_algorithm())
        events.on(dom.get("watch-settings"), "keydown", self._pressed_in_field)
        events.action("watched", lambda: navigator.switch("explore", **self._question.keys()))

    def enter(self) -> None:
        if not self._has_begun:
            self._has_begun, recipe = True, self.session.recipe
            self._question = Question.from_link(self.session.maze, self.link.extras, notices.alert)
            dom.show(
                "watch-algorithm-field", recipe and self.link.extras["view"] == "watch-carving"
            )
            if recipe:
                offer_algorithms("watch-algorithm", recipe)
                menu = dom.get("watch-algorithm")
                for option in menu.options:
                    if option.value == self.link.extras.get("watch"):
                        menu.value = option.value
            self._playback = Playback(self._new_animation())
            self.session.reveal()
            self.board.fit()
        self._show_new_animation()

    def leave(self) -> None:
        self._has_begun = False

    def paint(self, painter: Painter, seconds: float) -> bool:
        if self._playback.advance(seconds, _pace()):
            self._show()
        painter.draw(
            self._playback.animation.foreground(self.board.palette, self.board.figure_size)
        )
        return self._playback.is_moving

    def _pressed_in_field(self, event: events.Event) -> None:
        if command := {" ": self._toggle, ".": self._step}.get(event.key):
            event.preventDefault()
            command()

    def _toggle(self) -> None:
        self._playback.toggle()
        self._show()

    def _step(self) -> None:
        self._playback.step()
        self._playback.advance(0, _pace())
        self._show()

    def _choose_algorithm(self) -> None:
        extras = self.link.extras | {"watch": dom.get("watch-algorithm").value}
        self.navigator.replace_link(replace(self.link, extras=extras))
        self._restart()

    def _restart(self) -> None:
        self._playback = Playback(self._new_animation(), self._playback.is_playing)
        self._show_new_animation()

    def _new_animation(self) -> Animation:
        if self.link.extras["view"] == "watch-solver":
            return QueueAnimation(self._question.maze_to_solve)
        recipe, algorithm = self.session.recipe, dom.get("watch-algorithm").value
        return GeneratorAnimation(
            self.session.maze, recipe and replace(recipe, algorithm=algorithm)
        )

    def _show_new_animation(self) -> None:
        animation = self._playback.animation
        self._background = PatchLayer(lambda box: animation.background(box, self.board.palette))
        self.board.layer([self._background])
        dom.write("watch-title", animation.title)
        dom.write("watch-note", animation.note)
        self._show()

    def _show(self) -> None:
        playback, animation = self._playback, self._playback.animation
        if animation.changed:
            self._background.forget(map(animation.maze.grid.centre, animation.changed))
            self.board.layer([self._background])
            animation.changed.clear()
        figure, words = animation.headline()
        dom.write("watch-figure", f"{figure:,}")
        dom.write("watch-words", words)
        dom.list_facts("watch-facts", animation.facts())
        dom.write("watch-pace", f"{_pace():,} steps a second")
        dom.write("watch-play", "Pause" if playback.is_playing else "Play")
        for button in "watch-play", "watch-step":
            dom.enable(button, not playback.end_message)
        notices.caption(playback.end_message or animation.caption(), news=not playback.is_playing)
        self.board.redraw()


def _pace() -> int:
    """Return the speed that the slider is set to, in steps a second."""
    return 2 << int(dom.get("watch-speed").value)
