"""The dialog in which a teacher lists mazes for pupils. The draft is stored, so tabs share it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from everyway.app.printing.qr import LONGEST_LARGE_TEXT, link_code, qr_svg
from everyway.app.printing.state import book_link
from everyway.app.teaching.draft_store import DraftStore
from everyway.app.teaching.pack_draft import EVERY_WAY, PackDraft, fresh_sources
from everyway.generators import fresh_seed
from everyway.levels.maze_or_recipe import Source
from everyway.links.link import Link
from everyway.maze import MazeError
from everyway.maze.limits import MAX_PACK_TITLE
from everyway.maze.spelling import parse_number
from everyway.puzzles.recipe import GRADES, KINDS
from everyway.web import address, dom, events, notices
from everyway.web.board.board import Board
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import resource
from everyway.web.link_navigator import Navigator
from everyway.web.storage import LocalStorage
from everyway.web.teaching.pack_list import PackList
from everyway.web.teaching.send_link import offer_link, save_link, send_link

_UNSAVED = "This browser's storage is full or blocked, so keep the link before you close the page."

drafts = DraftStore(LocalStorage())


class AddToPack:
    """The menu item that adds the maze on screen to the list a teacher is making for pupils."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator

    def show(self) -> None:
        before = drafts.latest()
        drafts.save(draft := before.plus([self._navigator.link.source]))
        see = dom.make("button", "", "See the pack", data_action="dialog", data_value="pack")
        notices.toast(draft.added_message(before), see)


class PackDialog:
    def __init__(self, board: Board, navigator: Navigator, runner: JobRunner) -> None:
        self._navigator = navigator
        dom.mount("dialogs", resource(__name__, "pack.html"))
        self._list = PackList(board, runner, self._change)
        self._emptied = PackDraft()
        self._title, self._reveal = dom.get("pack-name"), dom.get("pack-reveal")
        self._title.maxLength = MAX_PACK_TITLE
        _fill_in_choices()
        dom.show("code-local", address.is_local())
        events.on(self._title, "input", self._edited)
        events.on(self._reveal, "change", self._edited)
        events.on(dom.get("pack-fresh"), "submit", self._add_fresh)
        events.on(dom.get("pack-link"), "focus", lambda event: event.target.select())
        events.choice("pack-add", self._add_on_screen)
        events.action("pack-empty", self._empty)
        events.action("pack-send", lambda: send_link("pack", _link(), self._title.value))
        events.action("pack-save", lambda: save_link("pack", _link(), self._title.value))
        events.action("pack-code", _show_code)
        events.action("code-save", _save_code)
        events.action("pack-play", lambda: self._go(_link()))
        events.action("pack-print", lambda: self._go(book_link(_link())))

    def show(self) -> None:
        dom.show("pack-add-all", self._navigator.link.pack)
        dom.get("pack-dialog").showModal()
        self._show_draft()

    def take(self, pasted: PackDraft) -> None:
        """Add the mazes in `pasted`, from the Open dialog, to the teacher's list of mazes."""
        self._change(lambda draft: draft.plus_pack(pasted), PackDraft.added_message)

    def _add(self, sources: Callable[[], Sequence[Source]]) -> None:
        self._change(lambda draft: draft.plus(sources()), PackDraft.added_message)

    def _change(
        self,
        change: Callable[[PackDraft], PackDraft],
        tell: Callable[[PackDraft, PackDraft], str] = lambda *_: "",
    ) -> None:
        before, news = drafts.latest(), ""
        notices.clear_alert("pack-problems")
        try:
            drafts.save(after := change(before))
            news = tell(after, before)
        except MazeError as error:
            notices.alert(str(error), "pack-problems")
            dom.get("pack-problems").scrollIntoView(dom.options(block="center"))
        self._show_draft(news)

    def _edited(self, _: events.Event) -> None:
        title, reveal = self._title.value, self._reveal.checked
        self._change(lambda draft: replace(draft, title=title, reveal=reveal))

    def _add_fresh(self, event: events.Event) -> None:
        event.preventDefault()
        count, kind, easiest, hardest = (field.value for field in [*event.target.elements][:4])
        grades = int(easiest), int(hardest)
        self._add(
            lambda: fresh_sources(kind, parse_number(count, "puzzles"), *grades, fresh_seed())
        )

    def _add_on_screen(self, what: str) -> None:
        link = self._navigator.link
        if what == "pack" and link.pack:
            self.take(PackDraft(link.pack.title, link.pack.sources, link.reveal))
        else:
            self._add(lambda: [link.source])

    def _empty(self) -> None:
        """Empty the teacher's list of mazes or, if it is empty already, undo the last emptying."""
        last, self._emptied = self._emptied, drafts.latest()
        self._change(lambda draft: PackDraft() if draft.sources else last)

    def _go(self, link: Link) -> None:
        dom.get("pack-dialog").close()
        self._navigator.go(link)

    def _show_draft(self, news: str = "") -> None:
        draft = drafts.latest()
        count = len(draft.sources)
        if self._title.value.strip() != draft.title.strip():
            self._title.value = draft.title
        self._reveal.checked = draft.reveal
        dom.write("pack-count", str(count))
        dom.write("pack-count-words", "maze" if count == 1 else "mazes")
        dom.write("pack-empty", "Start again" if count else "Undo")
        dom.show("pack-empty", count or self._emptied.sources)
        dom.show("pack-blank", not count)
        dom.show("pack-foot", count)
        remark = offer_link("pack", draft.link if count else None)
        dom.write("pack-news", remark or (news if drafts.is_saved else _UNSAVED))
        self._list.show(draft.sources)


def _link() -> Link:
    return drafts.latest().link


def _fill_in_choices() -> None:
    fields = dom.get("pack-fresh").elements
    for kind in (*KINDS, EVERY_WAY):
        fields.namedItem("kind").append(dom.make("option", "", kind.capitalize(), value=kind))
    for name, usual in (("easiest", "1"), ("hardest", "3")):
        fields.namedItem(name).append(*(dom.make("option", "", str(grade)) for grade in GRADES))
        fields.namedItem(name).value = usual


def _show_code() -> None:
    if code := link_code(address.site(), _link(), LONGEST_LARGE_TEXT):
        dom.write("code-title", drafts.latest().title or "Scan to play")
        dom.get("code").innerHTML = qr_svg(code)
        dom.get("code-dialog").showModal()
    else:
        dom.write("pack-news", "This pack is too large for a QR code. Send its link or its file.")


def _save_code() -> None:
    dom.download("pack-code.svg", dom.get("code").innerHTML, "image/svg+xml")
