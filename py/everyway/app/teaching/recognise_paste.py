"""Recognises pasted text that holds pupils' homework to mark, or several mazes' links to gather."""

from typing import NamedTuple

from everyway.app.play.messages import plural
from everyway.app.teaching.find_links import PastedLink, links_in
from everyway.app.teaching.pack_draft import PackDraft
from everyway.formats.readers import Options, read_link
from everyway.levels.maze_or_recipe import Source
from everyway.links.link import Link
from everyway.links.typos import QUESTION_KEYS
from everyway.maze import MazeError


class PasteSummary(NamedTuple):
    """What pasted text holds: a number of pupils' homework links, or else a set of mazes."""

    hand_ins: int = 0
    draft: PackDraft = PackDraft()  # if there are no hand-ins
    problems: str = ""

    @property
    def words(self) -> str:
        if self.hand_ins:
            return f"{plural(self.hand_ins, 'hand-in')} to mark"
        return f"A pack of {plural(len(self.draft.sources), 'maze')}"


def summarise_paste(text: str) -> PasteSummary | None:
    """Count the pupils' homework links in `text` or, if it has none, gather its links' mazes.

    Return None if it has no homework and fewer than two different links.
    """
    links = links_in(text)
    if hand_ins := sum(link.is_hand_in for link in links):
        return PasteSummary(hand_ins)
    return _pack(links) if len({link.text for link in links}) > 1 else None


def _pack(pasted_links: list[PastedLink]) -> PasteSummary:
    links, problems = [], list[str]()
    for pasted in pasted_links:
        try:
            links.append(link := pasted.parse())
            problems += (f"{pasted.where}: {warning}" for warning in link.warnings)
        except MazeError as error:
            problems.append(f"{pasted.where} is left out. {error}")
    if not links:
        raise MazeError(" ".join(problems))
    title = next((link.pack.title for link in links if link.pack), "")
    draft = PackDraft(title, reveal=all(link.reveal for link in links))
    draft = draft.plus(source for link in links for source in _sources_as_asked(link))
    return PasteSummary(0, draft, " ".join(problems))


def _sources_as_asked(link: Link) -> tuple[Source, ...]:
    """Return the mazes in `link`, with any conditions that its sender added built in as rules.

    Such conditions, like "only routes through this cell", come from the Explore view.
    """
    if link.extras.keys() & QUESTION_KEYS and not (reading := read_link(link, Options())).link:
        return (reading.maze,)
    return link.sources
