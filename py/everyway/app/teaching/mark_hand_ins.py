"""Marks pupils' homework links by replaying the answers in them on the mazes that were set."""

from collections.abc import Sequence
from typing import NamedTuple

from everyway.app.play import messages
from everyway.app.play.game import Find
from everyway.app.play.kinds import Kind, identify_kind
from everyway.app.play.saved_game import Result
from everyway.app.teaching.find_links import CUT_SHORT, PastedLink, links_in
from everyway.app.teaching.hand_ins import NOT_ATTEMPTED, Attempt, HandIn, read_hand_in
from everyway.levels.maze_or_recipe import Source, make_maze
from everyway.links.link import FailedCheckError
from everyway.maze import Maze, MazeError, Work
from everyway.maze.limits import MAX_MARKED_CELLS, MAX_MARKED_MAZES, MAX_MARKED_STEPS
from everyway.solver.budget import Clock
from everyway.solver.heartbeat import without_progress

VERDICTS = {
    "solved": "Solved",
    "revealed": "Solved after a reveal",
    "tried": "Tried",
    "invalid": "Breaks the rules",
}

_READING_SHARE = 0.1  # the part of the progress bar that reading the links takes
_SECONDS_PER_MAZE = 60  # seconds; one maze with hopeless rules must not hold up all the marks


class Score(NamedTuple):
    """The marks for one pupil's work on one maze: whether it is solved, and any invalid answers."""

    attempt: Attempt = NOT_ATTEMPTED
    refused: tuple[Find, ...] = ()  # answers that the game would not have accepted
    solved: bool = False
    misses: int = 0

    @property
    def verdict(self) -> str:
        if self.solved:
            return "revealed" if self.attempt.revealed else "solved"
        return "invalid" if self.refused else "" if self.attempt == NOT_ATTEMPTED else "tried"

    @property
    def words(self) -> str:
        """The score as text, such as "Solved · 1:12 · no hints"."""
        _, _, hints, revealed, seconds = self.attempt
        result = Result(hints, revealed and not self.solved, self.misses, seconds)
        return f"{VERDICTS[self.verdict]} · {messages.score(result)}"


class MarkedHandIn(NamedTuple):
    """One pupil's marked homework, with its line in the pasted text and a score per maze."""

    line: int
    hand_in: HandIn
    scores: tuple[Score, ...]

    @property
    def solved(self) -> int:
        return sum(score.solved for score in self.scores)

    @property
    def hints(self) -> int:
        return sum(attempt.hints for attempt in self.hand_in.attempts)

    @property
    def wrong_doors(self) -> int:
        return sum(score.misses for score in self.scores)

    @property
    def seconds(self) -> int:
        return sum(attempt.seconds for attempt in self.hand_in.attempts)


class Unmarked(NamedTuple):
    """A pupil's homework link that could not be marked, and the reason, such as being cut short."""

    line: int
    name: str  # as much of it as arrived
    reason: str


_OtherLink = tuple[int, tuple[Source, ...]]  # the line of a link that is no hand-in, and its mazes


class Marks(NamedTuple):
    """The result of marking all the pupils' homework links that a teacher pasted."""

    marked: list[MarkedHandIn]  # in the order of the text
    mazes: dict[Source, Maze]  # those that somebody tried
    problems: list[str]  # about the links that could not be marked
    unmarked: tuple[Unmarked, ...] = ()
    remark: str = ""  # on the link that set the work, which replies often quote


def mark_hand_ins(text: str) -> Work[Marks]:
    """Find the pupils' homework links in pasted `text`, and mark the answers that they hold.

    Raise MazeError, before generating any maze, if there is too much to mark at once.
    """
    hand_ins, refused, others = yield from _read_hand_ins(links_in(text))
    attempts: dict[Source, set[Attempt]] = {}
    for hand_in in hand_ins.values():
        for source, attempt in zip(hand_in.sources, hand_in.attempts, strict=True):
            if attempt != NOT_ATTEMPTED:
                attempts.setdefault(source, set()).add(attempt)
    if len(attempts) > MAX_MARKED_MAZES:
        raise MazeError(
            f"These hand-ins have over {MAX_MARKED_MAZES:,} different mazes, which is the limit. "
            "Mark fewer at a time."
        )
    if sum(len(source.grid) for source in attempts) > MAX_MARKED_CELLS:
        raise MazeError(
            f"These hand-ins have over {MAX_MARKED_CELLS:,} cells in their mazes, "
            "which is the limit. Mark fewer at a time."
        )

    mazes, scores, failures = {}, {}, {}
    for done, source in enumerate(attempts, 1):
        try:
            mazes[source] = yield from without_progress(make_maze(source))
            kind = yield from without_progress(
                Clock(_SECONDS_PER_MAZE).running(identify_kind(mazes[source]))
            )
            scores[source] = yield from _score_attempts(kind, attempts[source])
        except MazeError as error:
            failures[source] = f"One of its mazes cannot be marked. {error}"
        yield _READING_SHARE + (1 - _READING_SHARE) * done / len(attempts)

    marked = []
    for pasted, hand_in in hand_ins.items():
        if failed := [failures[source] for source in hand_in.sources if source in failures]:
            refused[pasted] = failed[0]
        else:
            pairs = zip(hand_in.sources, hand_in.attempts, strict=True)
            row = (scores.get(source, {}).get(attempt, Score()) for source, attempt in pairs)
            marked.append(MarkedHandIn(pasted.line, hand_in, tuple(row)))
        yield None
    problems = [f"{pasted.where}: {reason}" for pasted, reason in refused.items()]
    tasks = {hand_in.sources for hand_in in hand_ins.values()}
    if strays := [line for line, sources in others if sources not in tasks]:
        problems.insert(0, f"{_lines(strays)}: This link opens mazes, and is not a hand-in.")
    own = [line for line, sources in others if sources in tasks]
    remark = f"{_lines(own)}: This is the link that set the work, with no answers." if own else ""
    unmarked = (Unmarked(pasted.line, pasted.name, reason) for pasted, reason in refused.items())
    return Marks(marked, mazes, problems, tuple(unmarked), remark)


def _lines(numbers: list[int]) -> str:
    return f"{'Lines' if len(numbers) > 1 else 'Line'} {', '.join(map(str, numbers))}"


def _read_hand_ins(
    links: Sequence[PastedLink],
) -> Work[tuple[dict[PastedLink, HandIn], dict[PastedLink, str], list[_OtherLink]]]:
    """Parse pasted links, and sort them into three groups.

    They are {link: pupil's homework}, {broken link: error message}, and a list of (line number,
    mazes) for the links that are not homework.
    """
    hand_ins, refused, others, steps = {}, {}, [], 0
    for done, pasted in enumerate(links):
        yield _READING_SHARE * done / len(links)
        try:
            link = pasted.parse()
            if not pasted.is_hand_in:
                others.append((pasted.line, link.sources))
                continue
            hand_ins[pasted] = hand_in = read_hand_in(link)
        except MazeError as error:
            refused[pasted] = CUT_SHORT if isinstance(error, FailedCheckError) else str(error)
            continue
        steps += sum(sum(map(len, (each.trail, *each.finds))) for each in hand_in.attempts)
        if steps > MAX_MARKED_STEPS:
            raise MazeError(
                f"These hand-ins have over {MAX_MARKED_STEPS:,} steps in their routes, "
                "which is the limit. Mark fewer at a time."
            )
    return hand_ins, refused, others


def _score_attempts(kind: Kind, attempts: set[Attempt]) -> Work[dict[Attempt, Score]]:
    """Return the score of each pupil's attempt at one maze.

    `kind` holds the maze and the rules of its game, and judges each answer. An answer that many
    pupils gave is checked only once.
    """
    accepted: dict[Find, bool] = {}
    scores = {}
    for attempt in attempts:
        finds = dict.fromkeys(attempt.finds)  # one route, twice, is not two
        for find in finds.keys() - accepted.keys():
            accepted[find] = kind.accepts(find)
            yield None
        valid = [find for find in finds if accepted[find]]
        refused = tuple(find for find in finds if not accepted[find])
        scores[attempt] = Score(
            attempt, refused, kind.is_won(valid) and not refused, kind.misses(valid)
        )
    return scores
