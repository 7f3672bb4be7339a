"""Draws the top layers of the Explore view: routes, clues, and marks on the cells tapped."""

from everyway.app.explore.route_browser import RouteBrowser
from everyway.drawing import clues, doors_puzzle, sprites
from everyway.drawing.palette import Palette, blend
from everyway.drawing.primitives import Fill, Picture, Stroke, disc, path_of
from everyway.drawing.routes_side_by_side import draw_lanes, lane_strokes
from everyway.links.route_filters import Question


def route_shapes(browser: RouteBrowser, palette: Palette) -> Picture:
    """Draw all the routes side by side if they are few enough, and otherwise only the chosen one.

    `browser` holds the routes that were found, and which one the user has chosen.
    """
    exploration, route = browser.exploration, browser.highlighted
    maze, findings = exploration.question.maze, exploration.findings
    lanes, numbers = findings.lanes, range(1, len(findings.lanes) + 1)
    if exploration.shows_answer:
        return [sprites.walk(maze, findings.cards[0], palette.player, 0.22)]
    if lanes and route in findings.cards:
        index = findings.cards.index(route)
        chosen = draw_lanes([lanes[index]._replace(width=0.24)], [index + 1], palette)
        return lane_strokes(lanes, numbers, palette, 0.22) + chosen
    if lanes or not route:
        return draw_lanes(lanes, numbers, palette)
    line = sprites.walk(maze, route, palette.player, 0.22, least=2.5)
    return [line._replace(colour=palette.paper, width=0.28, least=4.5), line]


def heat_palette(browser: RouteBrowser, palette: Palette) -> Palette:
    """Return the colours for the heat map, which shows how many routes use each passage.

    They are faded if `browser` has a highlighted route, so that it stands out on top.
    """
    faded = tuple(blend((colour, palette.paper), 0.45) for colour in palette.heat)
    return palette._replace(heat=faded) if browser.highlighted else palette


def tap_shapes(question: Question, palette: Palette, size: float) -> Picture:
    """Draw the user's route filters: a ring on each required cell, a bar on each forbidden one.

    `question` holds the maze and those filters. `size` scales the marks.
    """
    grid = question.maze.grid
    radius = 0.4 * size * grid.doorway
    rings = "".join(disc(grid.centre(cell), radius) for cell in sorted(question.through))
    barred = [grid.centre(cell) for cell in sorted(question.around)]
    bars = path_of([(x - radius / 2, y), (x + radius / 2, y)] for x, y in barred)
    return [
        Stroke(rings, palette.paper, 0.2 * size),
        Stroke(rings, palette.player, 0.11 * size),
        Fill("".join(disc(centre, 0.85 * radius) for centre in barred), palette.wrong),
        Stroke(bars, palette.paper, 0.28 * radius),
    ]


def clue_shapes(question: Question, palette: Palette) -> Picture:
    """Draw the maze's rule markers, such as gems, and any wall opened as a puzzle's answer.

    `question` holds the maze. The markers are drawn even if the user has switched the rules off.
    """
    maze = question.maze
    over = clues.draw_clues(maze, palette)
    if question.door:
        over += doors_puzzle.draw_tried_wall(maze.grid, question.door, "", palette.bend, palette)
    return over
