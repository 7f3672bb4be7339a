"""Prepares a link for sharing, by removing what others should not get, such as a pupil's name."""

from dataclasses import replace

from everyway.links.link import Link
from everyway.links.route_filters import Question
from everyway.maze import Maze, MazeError
from everyway.maze.spelling import parse_route

_PUPIL_KEYS = ("name", "hand-in", "work")


def without_pupil(link: Link) -> Link:
    """Return a copy of the link without a pupil's name or answers, so that it can be shared."""
    return replace(link, extras={k: v for k, v in link.extras.items() if k not in _PUPIL_KEYS})


def link_to_share(link: Link, maze: Maze) -> Link:
    """Return the link for the Share button: a copy of `link` without a pupil's name or work.

    Its route is dropped if it is not valid in `maze`. The copy never opens the editor, or the
    board-only layout that is meant for a frame in another site.
    """
    link = replace(without_pupil(link), embed=False)
    if link.extras.get("view") == "edit":
        return replace(link, route=None, extras={})
    try:
        if link.route is not None:
            asked = Question.from_link(maze, link.extras, lambda _: None)
            parse_route(asked.maze_to_solve, link.route)
    except MazeError:
        return replace(link, route=None)  # a check would vouch for it
    return link
