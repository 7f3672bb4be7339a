"""The dialog that shows a chapter (a group of levels) as a path of buttons. No level is locked."""

from everyway.app.home.front_page import standing_in
from everyway.app.play import messages
from everyway.app.play.saved_game import Result
from everyway.app.play.thumbnails import draw_thumbnail
from everyway.drawing.palette import Palette
from everyway.levels.chapters import Chapter, Level
from everyway.web import dom, events
from everyway.web.board.board import Board
from everyway.web.link_navigator import Navigator
from everyway.web.time_slices import run_in_slices, yield_to_browser

_SLICE = 0.02  # seconds


class ChapterDialog:
    def __init__(self, board: Board, navigator: Navigator) -> None:
        self._board, self._navigator = board, navigator
        self._thumbnails: dict[tuple[Level, bool, Palette], str] = {}
        self._tasks = events.Tasks()

    def show(self, chapter: Chapter) -> None:
        progress = self._navigator.session.store.latest()
        _, stars, due = standing_in(chapter, progress)
        results = {level: progress.levels.get(level.key) for level in chapter.levels}
        dom.get("chapter-dialog").dataset.chapter = chapter.name
        dom.write("chapter-title", chapter.title)
        dom.write("chapter-tagline", chapter.tagline)
        dom.get("chapter-stars").replaceChildren(
            dom.icon("star"),
            f"{stars} of {3 * len(chapter.levels)}",
            dom.make("span", "unseen", " stars"),
        )
        stops = (_stop(level, result, level == due) for level, result in results.items())
        dom.get("journey").replaceChildren(*stops)
        dom.show("next-level", due)
        if due:
            dom.write("next-level", f"Play {due.number} · {due.title}")
            dom.get("next-level").dataset.value = due.key
        dom.get("chapter-dialog").showModal()
        here = due or chapter.levels[0]
        dom.get(f"level-{here.key}").scrollIntoView(dom.options(block="center"))
        dom.focus("next-level" if due else f"level-{here.key}")
        nearest_first = sorted(results, key=lambda level: abs(level.number - here.number))
        self._tasks.start(self._draw({at: bool(results[at]) for at in nearest_first}), "drawing")

    async def _draw(self, levels: dict[Level, bool]) -> None:
        """Put a thumbnail of each level's maze on that level's button.

        `levels` maps each level to whether it has been won, in which case its answer is drawn too.
        """
        for level, is_won in levels.items():
            look = level, is_won, self._board.palette
            if not dom.get("chapter-dialog").open:
                return
            if look not in self._thumbnails:
                await yield_to_browser()
                drawing = draw_thumbnail(level.recipe, *look[1:])
                self._thumbnails[look] = await run_in_slices(drawing, None, _SLICE, _SLICE)
            picture = dom.picture(self._thumbnails[look])
            dom.get(f"level-{level.key}").firstChild.replaceWith(picture)


def _stop(level: Level, result: Result | None, is_next: bool) -> dom.Element:
    shown = messages.stars(result) if result else "Next" if is_next else ""
    spoken = messages.plural(result.stars, "star") if result else "not yet won"
    button = dom.make(
        "button",
        "level",
        dom.picture(""),
        dom.make("b", "", str(level.number)),
        dom.make("span", "level-name", level.title),
        dom.make("span", "level-stars", shown, aria_hidden="true"),
        dom.make("span", "unseen", f"({spoken})"),
        id=f"level-{level.key}",
        data_action="level",
        data_value=level.key,
        aria_current="step" if is_next else "false",
    )
    return dom.make("li", "won" if result else "", button)
