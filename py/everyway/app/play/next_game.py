"""Titles a game, chooses what to play after it, and words the challenge to beat its time."""

from dataclasses import replace
from typing import NamedTuple

from everyway.app.play import messages
from everyway.app.play.progress import Progress
from everyway.app.play.saved_game import Result
from everyway.app.play.session import Session
from everyway.generators import fresh_seed
from everyway.levels.chapters import CHAPTERS, EVERY_WAY, Chapter, Level, level_of
from everyway.levels.daily import daily_number, weekday_of
from everyway.links.link import Link
from everyway.puzzles.recipe import PuzzleRecipe

_LEVEL_THAT_SUGGESTS_GEMS = EVERY_WAY.levels[2]
_MOST_TIME_DIGITS = 6
_LASTING_KEYS = ("beat",)


class Title(NamedTuple):
    main: str
    sub: str


class NextButton(NamedTuple):
    """The main button shown after a win: its label, and the link or dialog name that it opens."""

    words: str
    to: Link | str


def heading(link: Link, session: Session) -> Title:
    """Return the game's title for the page's header, in two lines that fit on a phone.

    `link` is the game's parsed URL, which may give a title or a time to beat.
    """
    main, _, sub = session.title.partition(" · ")
    if link.pack:
        main, sub = link.pack.title or "Pack", f"{link.place + 1} of {len(link.pack.sources)}"
    elif link.title:
        main, sub = link.title, ""
    elif session.day == session.today():
        main, sub = "Today’s puzzle", day_label(session.today())
    if (seconds := time_to_beat(link)) is not None:
        sub = f"Time to beat: {messages.clock(seconds)}"
    return Title(main, sub)


def page_title(link: Link, session: Session) -> str:
    """Return the game's title on one line, for the browser's tab and its history."""
    title = heading(replace(link, extras={}), session)
    return " · ".join(filter(None, title)) if link.pack or link.title else session.title


def day_label(day: str) -> str:
    """Return the weekday and number of the daily puzzle for a date, such as "Friday · No. 8"."""
    return f"{weekday_of(day)} · No. {number}" if (number := daily_number(day)) else weekday_of(day)


def streak(session: Session) -> int:
    """Return the number of daily puzzles won in a row, to show beside the game in `session`.

    Return 0 unless that game is today's puzzle, or one of those in the current streak.
    """
    days = session.store.progress.streak(session.today())
    return len(days) if session.day in (*days, session.today()) else 0


def solved(link: Link, progress: Progress) -> list[bool]:
    """Return whether each maze of the pack (set of mazes) in `link` is won, or [] if no pack."""
    sources = link.pack.sources if link.pack else ()
    return [bool(progress.record(source).counted.result) for source in sources]


def next_button(link: Link, session: Session) -> NextButton:
    """Return the main button to show after a win, such as Next or New maze."""
    plain, level = Link(link.source, reveal=link.reveal, embed=link.embed), session.level
    if link.pack:
        done = solved(link, session.store.progress)
        places = [*range(link.place + 1, len(done)), *range(link.place)]
        unsolved = next((place for place in places if not done[place]), None)
        return (
            NextButton("Hand in", "hand-in")
            if unsolved is None
            else NextButton("Next", link_to_pack_maze(link, unsolved))
        )
    progress = session.store.progress
    home = "" if link.embed else home_link(link)
    if level == EVERY_WAY.levels[0] and len(progress.levels) == 1 and home:
        return NextButton("More puzzles", home)  # a first win, by someone who has not seen Home
    if level and level.number < len(levels := CHAPTERS[level.chapter].levels):
        return NextButton("Next", replace(plain, source=levels[level.number].recipe))
    chapter = CHAPTERS.get(session.kind.name)
    if session.day and chapter and (due := next_level(chapter, progress)):
        return NextButton(f"More {chapter.title}", replace(plain, source=due.recipe))
    if level or session.day:
        return NextButton("Home", home)
    if isinstance(link.source, PuzzleRecipe):
        return NextButton("Another", replace(plain, source=replace(link.source, seed=fresh_seed())))
    return NextButton("New maze", "new")


def with_level_look(link: Link) -> Link:
    """Return `link` with the picture theme and lantern (dark maze) mode of the level it opens.

    A link to anything other than a single built-in level is returned unchanged.
    """
    if not (level := level_of(link.source)) or link.pack:
        return link
    return replace(link, theme=link.theme or level.theme, lantern=link.lantern or level.lantern)


def lasting_extras(link: Link) -> dict[str, str]:
    """Return the URL parameters of `link` to keep when the user moves to another screen.

    The only such parameter is the time to beat in a friend's challenge.
    """
    return {key: link.extras[key] for key in _LASTING_KEYS if key in link.extras}


def home_link(link: Link) -> Link:
    """Return a link to the Home screen that still names this game, so that it can be resumed."""
    return replace(link, route=None, extras={**lasting_extras(link), "view": "home"})


def next_level(chapter: Chapter, progress: Progress) -> Level | None:
    """Return the level of `chapter` to play next, or None if all of them have been won.

    It is the one after the furthest level won or, at the chapter's end, the first one not yet won.
    """
    won = [level.number for level in chapter.levels if level.key in progress.levels]
    in_turn = chapter.levels[max(won, default=0) :] + chapter.levels
    return next((level for level in in_turn if level.number not in won), None)


def link_to_pack_maze(link: Link, place: int) -> Link:
    """Return a link to the maze at index `place`, wrapping round, of the maze set in `link`."""
    assert link.pack
    return replace(link.at(place % len(link.pack.sources)), extras={})


def suggested_puzzle(link: Link, session: Session) -> Link | None:
    """Return a link to the first Gems puzzle, if it should be suggested after this game, or None.

    It is suggested after level 3 of the chapter "Every way", unless the player has already won it
    or is doing homework.
    """
    first = CHAPTERS["Gems"].levels[0]
    is_due = (
        session.level == _LEVEL_THAT_SUGGESTS_GEMS
        and first.key not in session.store.progress.levels
    )
    return Link(first.recipe, reveal=link.reveal) if is_due and not link.pack else None


def time_to_beat(link: Link) -> int | None:
    text = link.extras.get("beat", "")
    return (
        int(text) if text.isascii() and text.isdigit() and len(text) <= _MOST_TIME_DIGITS else None
    )


def challenge_link(link: Link, result: Result) -> Link:
    """Return a link that challenges a friend to beat the time in `result` on this maze.

    The time is left out if the win was untimed, or the player had been shown the answer.
    """
    is_timed = result.seconds is not None and not result.revealed
    extras = {"beat": str(result.seconds)} if is_timed else {}
    plain = Link(link.source, reveal=link.reveal, extras=extras, title=link.title)
    return replace(plain, theme=link.theme, lantern=link.lantern)


def share_text(session: Session, result: Result, address: str) -> str:
    """Return three lines to share a win, with no spoiler: the game's name, score and `address`."""
    if session.day and (number := daily_number(session.day)):
        name = f"Everyway No. {number} · {session.kind.name}"
    else:
        name = f"Everyway · {session.title.partition(' · ')[0]}"
    days = streak(session)
    score = f"{'⭐' * result.stars} {messages.score(result)}" + (f" · 🔥 {days}" if days else "")
    return "\n".join(filter(None, [name, score, address]))


def compare_times(link: Link, result: Result | None) -> str:
    """Return a sentence comparing the player's `result` with the time to beat in `link`.

    If `result` is None (no win yet), it only states that time. Return "" if the link has no time.
    """
    if (theirs := time_to_beat(link)) is None:
        return ""
    if result is None or result.seconds is None or result.revealed:
        return f"The time to beat is {messages.clock(theirs)}."
    gap, time = messages.clock(abs(result.seconds - theirs)), messages.clock(theirs)
    if result.seconds == theirs:
        return f"A dead heat, at {time}."
    return f"You beat {time} by {gap}." if result.seconds < theirs else f"{gap} slower than {time}."
