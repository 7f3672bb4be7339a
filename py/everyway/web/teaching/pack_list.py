"""The rows of a teacher's list of mazes for pupils, each with buttons to move and remove it."""

from collections.abc import Callable, Sequence

from everyway.app.play.thumbnails import draw_thumbnail
from everyway.app.teaching.pack_draft import PackDraft
from everyway.drawing.palette import Palette
from everyway.levels.maze_or_recipe import Source
from everyway.levels.titles import title_of
from everyway.maze import MazeError
from everyway.web import dom, events, notices
from everyway.web.board.board import Board
from everyway.web.job_runner import JobRunner

_MOST_CELLS = 2500  # in a thumbnail
_BUTTONS = {"up": ("Move up", "back"), "down": ("Move down", "back"), "remove": ("Remove", "close")}


class PackList:
    def __init__(
        self,
        board: Board,
        runner: JobRunner,
        change: Callable[[Callable[[PackDraft], PackDraft]], None],
    ) -> None:
        self._board, self._runner, self._change = board, runner, change
        self._sources: Sequence[Source] = ()
        self._thumbnails: dict[tuple[Source, Palette], str] = {}
        self._tasks = events.Tasks()
        events.choice("pack-maze", self._pressed)
        events.on(dom.get("pack-dialog"), "close", self._closed)

    def show(self, sources: Sequence[Source]) -> None:
        if sources != self._sources:
            self._sources = sources
            dom.get("pack-list").replaceChildren(*map(self._item, range(len(sources))))
            self._tasks.start(self._draw(), "drawing")

    def _closed(self, event: events.Event) -> None:
        if not event.target.open:  # the event comes late, perhaps after the next showing
            self.show(())

    def _item(self, place: int) -> dom.Element:
        source, ends = self._sources[place], {"up": 0, "down": len(self._sources) - 1}
        name, _, rest = title_of(source).partition(" · ")
        buttons = (
            dom.make(
                "button",
                f"quiet {what}",
                dom.icon(icon),
                id=f"pack-{what}-{place}",
                data_action="pack-maze",
                data_value=f"{what} {place}",
                aria_label=f"{words}: maze {place + 1}",
                aria_disabled=str(ends.get(what) == place).lower(),
                title=words,
            )
            for what, (words, icon) in _BUTTONS.items()
        )
        words = dom.make("b", "", name), dom.make("span", "note", rest)
        picture = dom.picture(self._thumbnails.get((source, self._board.palette), ""))
        picture.style.background = self._board.palette.paper  # the theme may change meanwhile
        return dom.make("li", "", picture, dom.make("p", "", *words), *buttons)

    def _pressed(self, value: str) -> None:
        what, place = value.split()[0], int(value.split()[1])
        source, shift = self._sources[place], {"up": -1, "down": 1}.get(what, 0)
        self._change(lambda draft: draft.moved(source, shift) if shift else draft.without(source))
        place = min(place + shift, len(self._sources) - 1)
        (dom.get(f"pack-{what}-{place}") or dom.get("pack-name")).focus()
        notices.announce(f"Moved to place {place + 1}." if shift else "Removed.")

    async def _draw(self) -> None:
        for place, source in enumerate(self._sources):
            look = source, self._board.palette
            if look not in self._thumbnails and len(source.grid) <= _MOST_CELLS:
                try:
                    svg = await self._runner.run(draw_thumbnail, source, False, look[1])
                except MazeError as error:
                    notices.alert(f"Maze {place + 1} cannot be made. {error}", "pack-problems")
                    continue
                self._thumbnails[look] = svg
                dom.get("pack-list").children.item(place).firstChild.innerHTML = svg
