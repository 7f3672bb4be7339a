"""Opens links (URLs that name a maze and a screen), and holds the current one and its game."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from js import document

from everyway.app.play.next_game import home_link, lasting_extras, with_level_look
from everyway.app.play.progress import Progress, key_of
from everyway.app.play.session import Session
from everyway.app.play.store import Store
from everyway.app.play.transfer_from_embed import take_carried_work
from everyway.levels.chapters import EVERY_WAY
from everyway.levels.maze_or_recipe import Source, make_maze
from everyway.links.link import FailedCheckError, Link, format_link, parse_link
from everyway.links.sharing import without_pupil
from everyway.links.typos import QUESTION_KEYS
from everyway.maze import Maze, MazeError
from everyway.web import dom, events, notices
from everyway.web.address import Address
from everyway.web.autosave import today
from everyway.web.job_runner import JobRunner
from everyway.web.lazy_loading import DownloadError

_SESSIONS_KEPT = 6  # so that Back finds a maze with its undo history
_FAILED_CHECK = "This link was cut short or changed, so it may open another maze. Ask for it again."
_FIRST_LEVEL = Link(EVERY_WAY.levels[0].recipe)


class Navigator:
    def __init__(
        self,
        store: Store,
        runner: JobRunner,
        prepare: Callable[[Link], Awaitable[Callable[[], None]]],
        on_new_session: Callable[[Session], None],
    ) -> None:
        """Start listening for changes to the URL, which names the maze and screen to show.

        `store` holds saved progress, and `runner` runs slow jobs. `prepare(link)` loads a screen
        and returns a function that shows it. `on_new_session` is called whenever another maze and
        its game become current.
        """
        self._store, self._runner = store, runner
        self._prepare, self._on_new_session = prepare, on_new_session
        self._address = Address(self.follow_address)
        self._sessions: dict[Source, Session] = {}  # the current one is last
        self._originals: dict[str, Source | None] = {}  # of altered copies, by the copy's `key_of`
        self._link = _FIRST_LEVEL
        self._wanted: Link | None = None  # the link that was last asked for
        self._question: dict[str, str] = {}  # what Explore last asked about the current maze
        self._lasting: dict[str, str] = {}  # such as the time to beat, kept from view to view
        self._tasks = events.Tasks()
        events.action("go-home", lambda: self.switch("home"))
        events.action("stop-opening", self._stop_opening)

    @property
    def has_session(self) -> bool:
        return bool(self._sessions)

    @property
    def link(self) -> Link:
        return self._link

    @property
    def session(self) -> Session:
        return next(reversed(self._sessions.values()))

    def follow_address(self) -> None:
        """Open the maze and screen that the URL in the address bar names.

        If it names none, open the home screen or, on a first visit, the first level.
        """
        try:
            bare = home_link(self._default_link()) if self._store.progress.current else _FIRST_LEVEL
            self.go(self._address.read() or bare, replacing=True)
        except FailedCheckError as error:
            self._stop_opening()
            events.action("open-anyway", partial(self.go, without_pupil(error.link)))
            anyway = dom.make("button", "button", "Open it anyway", data_action="open-anyway")
            notices.alert(_FAILED_CHECK, "problems", anyway)
        except MazeError as error:
            self._stop_opening()
            notices.alert(str(error))

    def go(
        self,
        link: Link,
        *,
        replacing: bool = False,
        failed: Callable[[str], object] = notices.alert,
    ) -> None:
        """Start opening the maze and screen that `link` names, cancelling any earlier attempt.

        It gets a new browser history entry unless `replacing`. `failed` gets any error message.
        """

        async def open_or_report() -> None:
            try:
                await self._open(link, lambda: self._address.put(self.link, replace=replacing))
            except DownloadError as error:
                failed(str(error))
                if self.has_session:
                    self._stop_opening()
                else:  # open something to play, but keep the address so that a reload tries again
                    await self._open(Link(link.source if link.extras else _FIRST_LEVEL.source))
            except MazeError as error:
                self._stop_opening()
                failed(str(error))
            except Exception:
                self._stop_opening()
                raise

        self._wanted = link
        if not self.has_session or link.source != self.session.source:
            document.body.dataset.state = "loading"
        if self.has_session:  # at start-up, an alert may be about saved progress and still unread
            notices.clear_alert()
            notices.clear_toast()
        self._tasks.start(open_or_report(), "opening")

    def switch(self, view: str, **extras: str) -> None:
        """Show the current maze on the screen `view`, such as "play", with `extras` in the URL."""
        extras = (extras or self._question) if view == "explore" else extras
        extras = extras if view == "play" else {"view": view, **extras}
        self.go(replace(self.link, route=None, extras=extras | self._lasting))

    def replace_link(self, link: Link) -> None:
        """Replace the link in the address bar without opening it again."""
        self._link = link
        if link.extras.get("view") == "explore":
            self._question = {key: link.extras[key] for key in QUESTION_KEYS if key in link.extras}
        self._address.put(link, replace=True)

    def note_copy(self, copy: Source, original: Source | None) -> None:
        """Record that the maze `copy` was made by editing `original`, or from no maze if None.

        Revealing the copy's answer then counts as revealing the original's too. Only the first call
        for a maze has any effect, so that Undo and Redo cannot change it.
        """
        self._originals.setdefault(key_of(copy), original)

    def adopt_edited_maze(self, maze: Maze, *, replacing: bool, is_copy: bool) -> None:
        """Make an edited maze the current one, without resetting the canvas or the screen.

        Its URL gets a new browser history entry unless `replacing`. If `is_copy`, the maze is still
        like the one that was opened, so revealing its answer will count as revealing that one's
        too.
        """
        edited = self.session.source
        task = edited if self.session.can_be_spoiled(is_in_pack=bool(self.link.pack)) else None
        self.note_copy(maze, (self.session.original or task) if is_copy else None)
        question = self._question if maze.grid == self.session.maze.grid else {}
        self._make_current(replace(self.link, source=maze), Session(maze, maze, self._store, today))
        self._question = question
        if replacing:  # otherwise a few edits would push the original game out of the list
            del self._sessions[edited]
        self._address.put(self.link, replace=replacing)

    def _default_link(self) -> Link:
        """Return the link last played, or the first level if there is none."""
        with suppress(MazeError):
            return parse_link(self._store.progress.current)
        return _FIRST_LEVEL

    def _stop_opening(self) -> None:
        """Cancel the loading of a maze, and stay on the current one.

        If no maze is open yet, open the one last played, or else the first level.
        """
        self._tasks.cancel("opening")
        if self.has_session:
            self._address.put(self.link, replace=True)
            document.body.dataset.state = "ready"
        elif self._wanted != _FIRST_LEVEL:
            default = self._default_link()
            self.go(_FIRST_LEVEL if default == self._wanted else default, replacing=True)

    async def _open(self, link: Link, put_in_address: Callable[[], None] = lambda: None) -> None:
        show = await self._prepare(link)
        if "work" in link.extras:
            take_carried_work(self._store, link.extras["work"])
        session = self._sessions.get(link.source) or await self._new_session(link.source)
        if session.key != self._store.progress.game_key(link.source):  # it is another pupil's
            session = Session(link.source, session.maze, self._store, today)
        opened = replace(without_pupil(link), embed=dom.is_embedded(), intact=None, warnings=())
        self._make_current(with_level_look(opened), session)
        put_in_address()  # first, or a view that amends the link would overwrite the last entry
        show()
        if link.warnings:
            notices.alert(" ".join(link.warnings))
        document.body.dataset.state = "ready"

    async def _new_session(self, source: Source) -> Session:
        def progressed(share: float) -> None:
            dom.get("making-progress").value = share

        try:
            dom.get("making-progress").removeAttribute("value")
            dom.show("making")
            cells = 0 if isinstance(source, Maze) else len(source.grid)
            maze = await self._runner.run_here_or_in_worker(
                cells, make_maze, source, listener=progressed
            )
        finally:
            dom.show("making", False)
        return Session(source, maze, self._store, today)

    def _make_current(self, link: Link, session: Session) -> None:
        if self.has_session:
            self._question = self._question if session is self.session else {}
            self.session.stopwatch.run(False)
            self.session.save()
        self._sessions.pop(session.source, None)
        self._sessions[session.source], self._link = session, link
        session.original = self._originals.get(key_of(session.source))
        self._lasting = lasting_extras(link)
        if len(self._sessions) > _SESSIONS_KEPT:
            del self._sessions[next(iter(self._sessions))]
        session.refresh()
        # A maze too large for a link is not remembered, since storage is scarce.
        with suppress(MazeError):
            if not link.embed:
                text = format_link(replace(link, route=None, extras={}))
                self._store.save(Progress(current=text, last_pack=text if link.pack else ""))
        self._on_new_session(session)
