"""The Open dialog's state: a text or picture, the user's corrections, and the maze read from it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from operator import eq

from everyway.app.importer.corrections import RIGHT_AND_DOWN, Corrections
from everyway.app.importer.preview_job import Outcome, Source
from everyway.app.teaching.recognise_paste import PasteSummary
from everyway.formats.readers import Options, Reading, find_link
from everyway.formats.readers.assumptions import Fault
from everyway.formats.readers.data_types import Found
from everyway.formats.readers.extra_symbols import ARROWS
from everyway.formats.readers.messages import Advice
from everyway.links.link import Link
from everyway.maze import Maze, MazeError, Position
from everyway.maze.spelling import spell_position

ON_THE_PAGE = Advice(
    swap="To read it that way, press Swap.",
    ends="Place the ends with Start and Goal.",
    wall="Tap each symbol or colour to say what it is.",
)
_NOT_SOLVED = "This link was made to hide its answer, so it opens in Play."
_MOST_GOALS_NAMED = 4
_MOST_SYMBOLS = 12


class ImportState:
    def __init__(self) -> None:
        self.source: Source = ""
        self.corrections = Corrections()
        self.end = "start"  # the one that a tap on the preview moves
        self.left_out = ""  # a sentence on any files that were chosen with this one and not used
        self._tapped: str | None = None  # the symbol whose role is being chosen
        self._outcome = Outcome()
        self._read_with: Options | None = None  # None until this source has been read
        self._is_stopped = False
        self._is_loading = False  # a file that is to replace the source
        self._corrected_length = 0  # of the text, when it was last corrected

    def take(self, source: Source) -> None:
        """Set a new text or picture to import, and reset the user's settings for reading it."""
        self.source, self.corrections, self.end = source, Corrections(), "start"
        self._tapped, self.left_out = None, ""
        self._read_with, self._is_stopped, self._is_loading = None, False, False

    def await_file(self) -> None:
        self._is_loading, self._is_stopped = True, False

    def forget_error(self) -> None:
        """Clear the error of a failed import, so that the current text or picture is read again."""
        # The error may be about a file that was chosen later, and that never replaced this input.
        if self.status == "refused":
            self._read_with, self.left_out = None, ""

    def edit(self, text: str) -> None:
        """Store the maze's text after the user has changed it.

        Their corrections, such as a moved start, are kept unless the text now looks like another
        maze: that is, if over a quarter of it changed, or several lines were overwritten.
        """
        kept, old = (self.corrections, self.end), self.source
        self.take(text)
        if isinstance(old, str) and 2 * len(text) > self._corrected_length and _is_like(old, text):
            self.corrections, self.end = kept

    def correct(self, corrections: Corrections) -> None:
        self.corrections, self._is_stopped = corrections, False
        self._corrected_length = len(self.source) if isinstance(self.source, str) else 0

    def place(self, position: Position) -> None:
        """Move the start or the goal, whichever is selected, to `position`, a (column, row)."""
        place = spell_position(position)
        old = self.corrections
        self.correct(replace(old, start=place) if self.end == "start" else replace(old, goal=place))

    def press(self, switch: str) -> None:
        old, is_on = self.corrections, self.is_on(switch)
        match switch:
            case "start" | "goal":
                self.end = switch
            case "swap":
                self.correct(old.swapped())
            case "transpose":
                self.correct(old.transposed())
            case "arrows":
                self.correct(replace(old, arrows=not is_on))
            case "rest":
                rest = ((each.symbol, "floor") for each in self._unexplained)
                self.correct(replace(old, roles=(*old.roles, *rest)))
            case "moves":
                self.correct(replace(old, moves="" if is_on else RIGHT_AND_DOWN))
            case "cover":
                self.correct(replace(old, cover=not is_on))
            case "stop" if self._is_loading:  # back to the source as it was
                self._is_loading = False
            case "stop":
                self._is_stopped = not is_on

    def tap(self, symbol: str) -> None:
        self._tapped = None if symbol == self._tapped else symbol

    def assign(self, role: str) -> None:
        """Give the character or colour that the user selected the meaning `role`, such as "wall".

        If it had no meaning before, the selection moves on to the next one that has none.
        """
        if chosen := self.chosen:
            self.correct(self.corrections.with_role(chosen.symbol, role))
            self._tapped = None if not chosen.role else chosen.symbol

    def accept(self, outcome: Outcome) -> None:
        """Store `outcome`, the maze or error from reading the input with the current settings."""
        self._outcome, self._read_with = outcome, self.corrections.options()
        self._is_loading = False

    @property
    def status(self) -> str:
        """How far the import has got.

        It is "empty" (no input), "reading", "stopped" (by the user), "read" (a maze was found),
        "refused" (an error) or "several" (the text holds links to several mazes, or links that
        pupils handed in for a teacher to mark).
        """
        if self._is_loading:
            return "reading"
        if self._read_with == self.corrections.options():
            outcome = self._outcome
            return "read" if outcome.reading else "several" if outcome.several else "refused"
        if isinstance(self.source, str) and (not self.source or self.source.isspace()):
            return "empty"
        return "stopped" if self._is_stopped else "reading"

    @property
    def reading(self) -> Reading | None:
        """The imported maze with notes on how it was read, or None if no maze has been read.

        While the input is being read again, this is still the previous result.
        """
        return self._outcome.reading if self.status in ("read", "reading") else None

    @property
    def symbols(self) -> list[Found]:
        """The imported maze's characters or colours to list, so the user can say what each means.

        The list has the commonest ones, and also the first whose meaning could not be guessed.
        """
        found = self.reading.found if self.reading else ()
        return [*dict.fromkeys([*found[:_MOST_SYMBOLS], *self._unexplained[:1]])]

    @property
    def chosen(self) -> Found | None:
        """The character or colour for which the user is now choosing a meaning, such as "wall".

        It is the one tapped, or else the first whose meaning is unknown, or else None.
        """
        tapped = [each for each in self.symbols if each.symbol == self._tapped]
        return next(iter(tapped or self._unexplained), None)

    @property
    def _unexplained(self) -> list[Found]:
        return [each for each in self.reading.found if not each.role] if self.reading else []

    @property
    def question(self) -> str:
        """A prompt about what is still unclear in the imported maze, or "" if nothing is."""
        notes = self.reading.questions if self.reading else ()
        if self._unexplained:  # the symbols are in view, so they need no listing
            hints = [note.words(ON_THE_PAGE) for note in notes if note.kind == "maybe arrows"]
            return " ".join(["Say what each one marked “?” is.", *hints])
        return " ".join(note.words(ON_THE_PAGE) for note in notes)

    @property
    def several(self) -> PasteSummary | None:
        return self._outcome.several if self.status == "several" else None

    @property
    def actions(self) -> dict[str, str]:
        """The labels of the import dialog's two closing buttons, keyed "explore" and "play".

        An empty label hides its button.
        """
        if not self.several:
            return {"explore": "Solve it", "play": "Play this maze"}
        if self.several.hand_ins:
            return {"explore": "", "play": "Mark"}
        return {"explore": "Add to pack", "play": "Play as a pack"}

    @property
    def maze(self) -> Maze | None:
        return self.corrections.apply_rules(self.reading.maze) if self.reading else None

    @property
    def refusal(self) -> str:
        return _words(self._outcome.error) if self.status == "refused" else ""

    @property
    def faulty_line(self) -> int:
        error = self._outcome.error
        return error.notes[0].line if self.refusal and isinstance(error, Fault) else 0

    @property
    def ends_error(self) -> str:
        """The error in the start or goal that the user typed, or "" if there is none."""
        misplaced = _words(self._outcome.error) if self.status == "read" else ""
        if self.reading and self.reading.maze.start in self.reading.maze.goals:
            misplaced = misplaced or "The start is on a goal. Move one of them."
        return "" if self.status == "reading" else next(self.corrections.errors(), misplaced)

    @property
    def can_open(self) -> bool:
        is_sure = self.status == "read" and not (self.ends_error or self.question)
        return self.status == "several" or is_sure

    def is_on(self, switch: str) -> bool:
        rules = self.corrections if (maze := self.maze) is None else maze.rules
        return {
            self.end: True,
            "swap": self.corrections.swap,
            "arrows": self.corrections.arrows,
            "transpose": self.corrections.transpose,
            "moves": rules.moves == RIGHT_AND_DOWN,
            "cover": bool(rules.cover),
            "stop": self._is_stopped,
        }.get(switch, False)

    def is_enabled(self, switch: str) -> bool:
        """Return whether the dialog's button named `switch`, such as "swap", can be pressed."""
        if not (reading := self.reading):
            return switch not in ("moves", "cover", "arrows", "rest")
        if switch == "rest":
            return len(self._unexplained) > 1
        if switch == "arrows":
            return self.corrections.arrows or any(each.symbol in ARROWS for each in reading.found)
        if switch == "swap":
            return reading.can_swap or self.corrections.swap
        return reading.maze.grid.squared or switch not in ("transpose", "moves")

    def places(self, end: str) -> str:
        """Return placeholder text for the dialog's "start" or "goal" field, whichever `end` names.

        It is where that was found in the maze, such as "3,0", or "x,y" if no maze has been read.
        """
        if not self.reading:
            return "x,y"
        maze = self.reading.maze
        cells = [maze.start] if end == "start" else maze.goals[:_MOST_GOALS_NAMED]
        return " ".join(spell_position(maze.position(cell)) for cell in cells)

    def assumptions(self) -> Iterator[str]:
        """Return a sentence for each guess made in reading the maze."""
        notes = [*self.reading.assumed] if self.reading else []
        return (note.words(ON_THE_PAGE) for note in notes)

    @property
    def original(self) -> Link | None:
        """The link that the maze was read from, before any change to it, or None if it had none."""
        if not (self.reading and self.reading.form == "link"):
            return None
        return find_link(self.source if isinstance(self.source, str) else self.source.link)

    def link(self, view: str) -> Link:
        """Return the link that opens the imported maze in `view`, such as "play".

        A pasted link keeps its seed and settings unless the user altered the maze. One that
        hides its answer goes on hiding it, even then.
        """
        if self.several:
            return self.several.draft.link
        assert self.reading
        maze, link = self.corrections.apply_rules(self.reading.maze), self.reading.link
        if not (link and maze == self.reading.maze):
            link = Link(maze, reveal=original.reveal if (original := self.original) else True)
        link = replace(link, warnings=())  # they were shown among the assumptions
        if view == "play":
            return replace(link, route=None, extras={})
        return replace(link, extras={"view": view}, warnings=() if link.reveal else (_NOT_SOLVED,))


def _is_like(old: str, new: str) -> bool:
    """Return whether the maze text `new` looks like a small edit of `old`, not another maze.

    An edit is small if it changes at most a quarter of the text, and does not overwrite several
    lines. Pasting a link is never a small edit.
    """
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    gone, come = old[head : len(old) - tail], new[head : len(new) - tail]
    is_small = max(len(gone), len(come)) <= max(1, max(len(old), len(new)) // 4)
    return is_small and not ("\n" in gone and "\n" in come) and "#v=" not in new


def _shared(one: str, other: str) -> int:
    """Return the length of the beginning that the two strings have in common."""
    return sum(takewhile(bool, map(eq, one, other)))


def _words(error: MazeError | None) -> str:
    return error.words(ON_THE_PAGE) if isinstance(error, Fault) else str(error or "")
