"""The board's look, judged by the pixels that an SVG renderer makes of it."""

import io
from dataclasses import replace
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

import everyway
from everyway.app.play import sounds
from everyway.app.play.ruled_out_routes import other_routes
from everyway.app.printing.maze_drawing import draw_maze
from everyway.drawing.character_pictures import THEMES
from everyway.drawing.clues import draw_clues
from everyway.drawing.floor import draw_board
from everyway.drawing.palette import DARK, HUES, IN_GREYS, LIGHT, chapter_for
from everyway.drawing.primitives import Text
from everyway.drawing.ribbon import Ribbon
from everyway.drawing.routes_side_by_side import lane_strokes, lay_lanes
from everyway.drawing.small_pictures import board_svg, symbol_svg
from everyway.drawing.sprites import walk
from everyway.drawing.svg import to_svg
from everyway.formats.writers.png import svg_to_png
from everyway.levels.chapters import CHAPTERS
from everyway.levels.stock import stored_puzzle
from everyway.links.link import Link
from everyway.links.packs import Pack
from everyway.maze import finish
from everyway.maze.jumps import BRIDGE, Jump

SHAPES = {"square": (5, 4), "tiles": (7, 5), "hex": (5, 4), "triangle": (7, 4), "circle": (4,)}
ROOM = everyway.generate(size=(3, 3), loops=4)
# The middle cell is a corridor from left to right, and a bridge runs under it from top to bottom.
WOVEN = replace(ROOM, open_sides=bytes([9, 3, 10, 13, 3, 14, 5, 3, 6]), jumps=(Jump(BRIDGE, 1, 7),))


def colours_of(svg):
    """Return a function from a point of the maze to its colour in the picture."""
    left, top, width, _ = map(float, ElementTree.fromstring(svg).get("viewBox").split())
    picture = Image.open(io.BytesIO(svg_to_png(svg, 500, text=False))).convert("RGB")
    scale = picture.width / width
    return lambda x, y: "#" + bytes(picture.getpixel(((x - left) * scale, (y - top) * scale))).hex()


@pytest.mark.parametrize("shape", SHAPES)
def test_the_ribbon_is_the_same_drawn_in_pieces_and_runs_from_hue_to_hue(shape):
    maze = everyway.generate(shape=shape, size=SHAPES[shape], loops=3, seed="a")
    route = list(everyway.routes(maze))[-1]
    last = len(route) - 1
    ribbon = Ribbon(maze, LIGHT.for_chapter("gems"), last)
    assert (ribbon.colour(0), ribbon.colour(last)) == HUES["gems"]

    def outline(picture):
        black = [shape._replace(colour="#000000") for shape in picture]
        png = svg_to_png(to_svg(maze.grid, black, paper="#ffffff"), 200, text=False)
        return Image.open(io.BytesIO(png)).convert("L").tobytes()

    cuts = pairwise([*range(0, last, 2), last])
    pieces = outline([shape for cut in cuts for shape in ribbon.stretch(route, *cut)])
    whole = outline([walk(maze, route, "", ribbon.width)])
    assert not [1 for a, b in zip(pieces, whole, strict=True) if abs(a - b) > 160]


def test_a_visited_tile_is_tinted():
    colour_at = colours_of(board_svg(ROOM, LIGHT, [0, 1, 2]))
    assert colour_at(1.5, 1.15) == LIGHT.floor != colour_at(1.5, 0.15)


def test_what_if_has_its_own_ink():
    ribbon = Ribbon(ROOM, LIGHT, firm_steps=1)
    colour_at = colours_of(to_svg(ROOM.grid, ribbon.stretch([0, 1, 2], 0, 2)))
    assert colour_at(2.1, 0.5) == LIGHT.what_if != colour_at(1.1, 0.5)


@pytest.mark.parametrize("chapter", ["twists", "classic"])
def test_lines_pass_beneath_a_bridge_and_across_its_deck(chapter):
    palette = LIGHT.for_chapter(chapter)
    board = draw_board(WOVEN, palette)
    bare = colours_of(to_svg(WOVEN.grid, board))
    for route, is_over in (((0, 1, 7, 8), False), ((0, 3, 4, 5, 8), True)):
        for line in (
            Ribbon(WOVEN, palette).stretch(route, 0, len(route) - 1),
            lane_strokes(finish(lay_lanes(WOVEN, [route])), [1], palette),
            [walk(WOVEN, route, "#ff0000", 0.26)],
        ):
            drawn = colours_of(to_svg(WOVEN.grid, board + line))
            deck = [drawn(1.5, y) != bare(1.5, y) for y in (1.15, 1.5, 1.85)]
            assert deck == [False, is_over, False]
            assert (drawn(1.5, 0.8) != bare(1.5, 0.8)) != is_over


def test_twins_share_a_letter_and_no_line_joins_them():
    room = everyway.generate(size=(4, 3), loops=6)
    maze = room.with_portals([((1, 0), (1, 2)), ((3, 0), (0, 2))])
    letters = {
        maze.grid.locate(shape.centre): shape.text
        for shape in draw_clues(maze, IN_GREYS)
        if isinstance(shape, Text)
    }
    assert letters == {1: "A", 9: "A", 3: "B", 8: "B"}
    assert colours_of(board_svg(maze, LIGHT, [0, 1, 9, 10]))(1.5, 1.5) == LIGHT.floor


def test_corridors_are_open_just_where_the_passages_are():
    maze = everyway.read("#v=3&size=16x16&outline=heart&loops=0&seed=a")
    colour_at = colours_of(to_svg(maze.grid, draw_board(maze, DARK.for_chapter("classic"))))
    floor = colour_at(*maze.grid.centre(maze.start))
    for cell in maze:
        for other in maze.grid.neighbours(cell):
            assert (colour_at(*maze.grid.gap(cell, other)) == floor) == maze.linked(cell, other)


def test_no_two_symbols_are_alike_even_in_greys():
    names = ("via", "turn", "straight", "avoid")
    kinds = [(name, state) for name in names for state in ("", "broken")]
    kinds += [(name, "met") for name in names[:3]]
    kinds += [(name, "") for name in ("arrow", "portal", "bridge", "goal", "start", "cover")]
    assert len({symbol_svg(name, IN_GREYS, state) for name, state in kinds}) == len(kinds)


def test_each_theme_has_its_own_art_and_prints_in_greys():
    pictures = {theme: finish(draw_maze(WOVEN, 10, (), theme)) for theme in ("", *THEMES)}
    assert len(set(map(tuple, pictures.values()))) == 7
    for picture in pictures.values():
        assert all(len(set(ImageColor.getrgb(shape.colour))) == 1 for shape in picture)
    assert finish(draw_maze(WOVEN, 10, (), "unicorn")) == pictures[""]


@pytest.mark.parametrize("chapter", ["Gems", "Bends", "Fill", "Twists"])
def test_the_threads_behind_a_win_are_other_real_routes(chapter):
    puzzle = stored_puzzle(CHAPTERS[chapter].levels[9].recipe)
    bare = puzzle.maze.with_rules(via=[], avoid=[], turn=[], straight=[], cover=False)
    threads = other_routes(puzzle.maze, puzzle.answer)
    assert chapter_for(puzzle.maze) == chapter.lower()
    assert len(threads) > 3
    assert puzzle.answer not in threads
    assert everyway.check(bare, threads).valid == len(threads)


def test_steps_rise_and_packs_and_embeds_start_silent():
    pitches = [sounds.step(tenth / 10).notes[0].pitch for tenth in range(11)]
    assert pitches == sorted(set(pitches))
    links = Link(ROOM), Link(ROOM, embed=True), Link(ROOM, pack=Pack("", (ROOM,)))
    heard = {s: [sounds.is_sound_on(s, link) for link in links] for s in ("auto", "on", "off")}
    assert heard == {"auto": [True, False, False], "on": [True] * 3, "off": [False] * 3}
    assert [sounds.toggled("auto", link) for link in links] == ["off", "on", "on"]
    assert [sounds.toggled("off", link) for link in links] == ["auto", "on", "on"]
