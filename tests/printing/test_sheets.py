"""Worksheets, answer keys and exports, read back from the text that they are made of."""

import hashlib
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

import everyway
from everyway.formats.links import Link, format_link, parse_link
from everyway.maze import SHAPES, MazeError, finish
from everyway.picture.figures import walk
from everyway.picture.palette import LIGHT
from everyway.play.chapters import EVERY_WAY
from everyway.printing import exports
from everyway.printing.answer_key import key_layout
from everyway.printing.pages import Page, making_pages
from everyway.printing.paper import PageTemplate
from everyway.printing.puzzles import Puzzle, gathering
from everyway.printing.qr import LONGEST_TEXT, qr_code
from everyway.printing.settings import (
    PAPERS,
    Settings,
    paper_for,
    read_settings,
    spell_settings,
)
from everyway.printing.worksheet import slots
from tests.mazes import open_maze, small_mazes, tiles

SITE = "https://example.org/everyway/"
SVG = "{http://www.w3.org/2000/svg}"
FIVE_ROUTES = "#v=1&size=10x10&routes=5&seed=amber-fox"
MARKUP = """</text><script>alert("x")</script> &amp; 'ü' ]]>"""


def printed(link):
    """The pages that a link prints, as element trees, and their summary."""
    parsed = parse_link(link)
    job = making_pages(
        parsed.source,
        everyway.read(link),
        read_settings(parsed.extras | {"title": parsed.title}),
        SITE,
    )
    pages = []
    try:
        while True:
            if isinstance(news := next(job), Page):
                pages.append(news)
    except StopIteration as done:
        assert [page[:2] for page in pages] == [(place, len(pages)) for place in range(len(pages))]
        return [ElementTree.fromstring(page.svg) for page in pages], done.value


def link_to(maze):
    return format_link(Link(maze))


def words(page, pattern=""):
    lines = ("".join(line.itertext()) for line in page.iter(f"{SVG}text"))
    return [line for line in lines if re.match(pattern, line)]


def scanned(page):
    """What the page's QR codes say, drawn from their outlines."""
    texts = []
    for path in page.iter(f"{SVG}path"):
        if path.get("fill") == "#000" and (
            runs := re.findall(r"M(\d+) (\d+)H(\d+)", path.get("d"))
        ):
            side = int(runs[-1][1]) + 1
            image = Image.new("L", (side, side), 255)
            for left, row, right in runs:
                image.paste(0, (int(left), int(row), int(right), int(row) + 1))
            image = ImageOps.scale(ImageOps.expand(image, 4, 255), 3, Image.Resampling.NEAREST)
            texts.append(zxingcpp.read_barcode(image).text)
    return texts


def links_on(pages):
    return [link for page in pages for link in scanned(page)]


# A link prints the same set for ever. If this fails, mend the code and leave the values.
GOLDEN = [
    (
        "#v=1&size=10x10&routes=5&seed=amber-fox&pupils=4",
        "routes=5",
        "amber-fox amber-fox-2 amber-fox-3 amber-fox-4",
        "207547d0747b",
    ),
    (
        "#v=1&shape=hex&size=6x5&loops=2&seed=h&per-page=4",
        "routes=3",
        "h h-2 h-3 h-4",
        "492480bb0adc",
    ),
    (
        "#v=1&shape=tiles&routes=3&seed=t&pupils=2&per-page=2",
        "routes=3",
        "t t-2 t-3 t-4",
        "c4ef992223be",
    ),
    ("#v=1&shape=triangle&loops=0&seed=t&pupils=3", "routes=1", "t t-2 t-3", "30ae2f5e8c44"),
    (
        "#v=1&shape=circle&algorithm=prim&routes=7&seed=c&pupils=3",
        "routes=7",
        "c c-2 c-3",
        "c8a2ff8332b6",
    ),
    (
        "#v=1&size=3x3&routes=2&seed=s&per-page=6&pupils=2",
        "routes=2",
        "s s-2 s-3 s-4 s-5 s-6 s-7 s-8 s-9 s-10 s-11 s-17",
        "f1667e067fc9",
    ),
    ("#v=1&size=8x8&loops=8&seed=m&pupils=5", "loops=8", "m m-3 m-5 m-6 m-7", "2c4dab350fca"),
]


@pytest.mark.parametrize(("link", "opening", "seeds", "digest"), GOLDEN)
def test_a_link_prints_the_same_set_for_ever(link, opening, seeds, digest):
    links = links_on(printed(link)[0])
    assert [parse_link(each).source.seed for each in links] == seeds.split()
    assert all(f"&{opening}&" in each for each in links[1:])
    mazes = [(maze.doors.hex(), maze.start, *maze.goals) for maze in map(everyway.read, links)]
    assert hashlib.sha256(repr(mazes).encode()).hexdigest()[:12] == digest


def test_a_larger_set_begins_with_the_smaller_one_in_any_layout():
    small = links_on(printed(f"{FIVE_ROUTES}&pupils=3&paper=letter")[0])
    large = links_on(printed(f"{FIVE_ROUTES}&pupils=2&per-page=4")[0])
    assert (len(small), len(large), large[:3]) == (3, 8, small)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_key_shows_every_route_of_the_maze_that_bears_the_same_number(shape):
    link = f"#v=1&shape={shape}&routes=3&seed=class&pupils=4&per-page=2"
    pages, summary = printed(link)
    sheets, keys = pages[:4], pages[4:]
    assert summary == (4, len(keys), 8, 3, [])
    assert [words(sheet, "Sheet") for sheet in sheets] == [[f"Sheet {n}"] for n in (1, 2, 3, 4)]
    assert words(sheets[0], "Name|Date") == ["Name", "Date"]

    links = links_on(sheets)
    mazes = [everyway.read(each) for each in links]
    assert all(each.startswith(SITE) and not parse_link(each).reveal for each in links)
    assert mazes[0] == everyway.read(link)
    assert len(set(mazes)) == 8

    labels = [label for sheet in sheets for label in words(sheet, "Maze")]
    assert labels == [f"Maze {sheet}{letter}" for sheet in "1234" for letter in "AB"]
    captions, lines = [], []
    for label, maze in zip(labels, mazes, strict=True):
        routes = list(everyway.routes(maze))
        assert len(routes) == 3
        captions += [label, *(f"Route {n} · {len(r) - 1} steps" for n, r in enumerate(routes, 1))]
        lines += [walk(maze.grid, route, "", 0).path for route in routes]
    assert [line for key in keys for line in words(key, r"Maze|Route \d")] == captions
    thumbnails = [each for key in keys for each in key.findall(f".//{SVG}use/..")]
    assert [each.find(f"{SVG}path").get("d") for each in thumbnails] == lines


@pytest.mark.parametrize("level", EVERY_WAY.levels[:4], ids=lambda level: level.title)
def test_even_the_smallest_levels_make_a_class_set(level):
    maze = everyway.read(format_link(Link(level.recipe)))
    puzzles, shortfall = finish(gathering(level.recipe, maze, 30, SITE))
    assert (len({puzzle.maze for puzzle in puzzles}), shortfall) == (30, "")


@pytest.mark.parametrize(
    ("link", "task", "thumbnails", "note"),
    [
        ("#v=1&loops=0", "Find the way from the ring to the star.", 1, "just one route"),
        ("#v=1&routes=2", "Find both routes", 2, "There are 2 routes"),
        ("#v=1&routes=30", "Find all 30 routes", 30, "There are 30 routes"),
        ("#v=1&routes=31", "There are many routes", 1, "Of 31 routes"),
        (link_to(open_maze("square", 8, 8)), "There are many routes", 1, "Of more than 50"),
        (link_to(tiles("S#G")), "Is there a way", 0, "Walls cut the start off"),
        (link_to(tiles("GSG")), "Find both routes from the ring to a star.", 2, "2 routes"),
    ],
)
def test_the_task_and_the_key_suit_the_number_of_routes(link, task, thumbnails, note):
    (sheet, key), _ = printed(link)
    assert words(sheet, task)
    assert len(words(key, r"Route \d")) == thumbnails
    assert words(key, f".*{note}")


def test_either_part_prints_alone():
    names = {
        parts: [page.get("aria-label") for page in printed(f"{FIVE_ROUTES}&pupils=2&{parts}")[0]]
        for parts in ("print=worksheets", "print=key")
    }
    assert names == {"print=worksheets": ["Sheet 1", "Sheet 2"], "print=key": ["Answer key 1"]}


def test_pages_hold_only_greys():
    for page in printed("#v=1&shape=tiles&routes=4")[0] + printed(FIVE_ROUTES)[0]:
        colours = {each.get(name) for each in page.iter() for name in ("fill", "stroke")}
        assert all(len(set(colour[1:])) == 1 for colour in colours - {None, "none"})


def test_an_imported_maze_is_repeated_and_travels_whole_in_its_code():
    maze = tiles("S..#", ".#..", "...G")
    (sheet, _), summary = printed(f"{link_to(maze)}&per-page=4")
    assert [everyway.read(link) for link in scanned(sheet)] == [maze] * 4
    assert "the worksheet repeats it" in summary.warnings[0]
    assert "ask the printer for copies" in printed(f"{link_to(maze)}&pupils=9")[1].warnings[0]


@pytest.mark.parametrize(
    ("link", "mazes", "warning"),
    [
        ("#v=1&size=2x2&loops=0&pupils=30", range(2, 5), "Try a larger size. So this set has"),
        ("#v=1&size=12x12&loops=30&pupils=3", [3], "share their number of loops"),
        ("#v=1&size=40x40&per-page=6", [6], "tight for a pencil. Fewer mazes a page"),
    ],
)
def test_a_set_that_falls_short_says_how(link, mazes, warning):
    _, summary = printed(link)
    assert summary.mazes in mazes
    assert warning in " ".join(summary.warnings)


def test_a_code_too_fine_to_scan_is_left_out():
    link = link_to(everyway.generate(size=(30, 30)))
    assert len(scanned(printed(link)[0][0])) == 1
    for crowded in (f"{link}&per-page=6", link_to(everyway.generate(size=(70, 70)))):
        (sheet, _), summary = printed(crowded)
        assert scanned(sheet) == []
        assert "the code is left out" in " ".join(summary.warnings)


def test_the_longest_code_fits_a_page_of_one_maze():
    puzzle = Puzzle(open_maze("square", 3, 3), [], qr_code("x" * LONGEST_TEXT))
    assert slots(PageTemplate(PAPERS["a4"], "", ""), 1, [puzzle])[0].code


def test_a_maze_too_large_for_paper_is_refused():
    with pytest.raises(MazeError, match="Export it as SVG"):
        printed("#v=1&size=400x3")


def lie_apart_within(areas, outer, slack=1e-6):
    def holds(area):
        gaps = area.left - outer.left, area.top - outer.top
        gaps += outer.right - area.right, outer.bottom - area.bottom
        return min(gaps) > -slack and min(area.width, area.height) > 0

    def are_apart(a, b):
        return max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) > 3

    return all(map(holds, areas)) and all(are_apart(*pair) for pair in combinations(areas, 2))


@given(
    paper=st.sampled_from(list(PAPERS.values())),
    per_page=st.sampled_from([1, 2, 4, 6]),
    size=st.tuples(st.integers(1, 60), st.integers(1, 60)),
    modules=st.integers(21, 97),
    routes=st.integers(0, 31),
    pupils=st.integers(1, 40),
)
def test_nothing_overlaps_or_leaves_the_page(paper, per_page, size, modules, routes, pupils):
    template = PageTemplate(paper, "", "")
    puzzle = Puzzle(open_maze("square", *size), [(0,)] * routes, (b"",) * modules)
    places = slots(template, per_page, [puzzle] * per_page)
    assert len(places) == per_page
    assert lie_apart_within([area for slot in places for area in slot if area], template.area)

    layout = key_layout(template, [puzzle] * pupils)
    assert lie_apart_within(layout.blocks, template.area)
    assert layout.columns * layout.rows >= len(puzzle.answers)
    assert 0 < layout.columns * size[0] * layout.scale < layout.blocks[0].width + 1e-6
    assert layout.rows * size[1] * layout.scale < layout.blocks[0].height


@pytest.mark.parametrize("text", [MARKUP, "迷路 ابحث Найди 🦊"])
def test_titles_and_seeds_stay_text(text):
    recipe = parse_link(f"#v=1&size=4x4&seed={text.replace('&', '%26')}").source
    pages, _ = printed(format_link(Link(recipe, title=text)))
    for page in pages:
        assert {text, f"Everyway · set {text}"} <= set(words(page))
    assert parse_link(scanned(pages[0])[0]).source.seed == text

    picture = finish(exports.exporting_picture(open_maze("square", 2, 2), text, False))
    assert ElementTree.fromstring(picture.content).findtext(f"{SVG}title").startswith(text)
    assert re.fullmatch(r"maze(-\w+)+", exports.file_stem(recipe))


@given(
    st.builds(
        Settings,
        st.integers(1, 100),
        st.sampled_from([1, 2, 4, 6]),
        st.sampled_from(list(PAPERS)),
        st.sampled_from(["both", "worksheets", "key"]),
        st.text(max_size=60).map(str.strip),
    )
)
def test_settings_survive_a_link(settings):
    link = format_link(
        Link(open_maze("square", 2, 2), extras=spell_settings(settings), title=settings.title)
    )
    parsed = parse_link(link)
    assert read_settings(parsed.extras | {"title": parsed.title}) == settings


def test_keys_left_out_of_a_link_keep_their_meaning():
    assert read_settings({}) == Settings(pupils=1, per_page=1, paper="a4", parts="both", title="")
    papers = [paper_for(tag) for tag in ("en-US", "es-MX", "en-GB", "de", "ca", "zh-Hant-TW")]
    assert papers == ["letter", "letter", "a4", "a4", "a4", "a4"]


@pytest.mark.parametrize(
    ("key", "value"),
    [("pupils", value) for value in ("0", "101", "-3", "2.5", "", "²", "9" * 5000)]
    + [("per-page", "3"), ("paper", "a3"), ("print", "all")],
    ids=lambda value: value[:9],
)
def test_a_bad_setting_is_named(key, value):
    with pytest.raises(MazeError, match=key):
        read_settings({key: value})


@given(small_mazes(shapes=("square", "tiles")))
def test_exported_text_reads_back(maze):
    assert everyway.read(finish(exports.exporting_text(maze)).content) == maze


def test_routes_export_in_route_order():
    maze = open_maze("square", 2, 2)
    assert finish(exports.exporting_routes(maze, True)) == ("RD\nDR\n", "all 2 routes")
    assert finish(exports.exporting_routes(maze, False)).content == "0,0 1,0 1,1\n0,0 0,1 1,1\n"
    with pytest.raises(MazeError, match="no route to export"):
        finish(exports.exporting_routes(tiles("S#G"), True))


def test_an_export_that_leaves_routes_out_says_so():
    maze = open_maze("square", 5, 5)
    content, remark = finish(exports.exporting_routes(maze, True))
    assert len(set(content.split())) == 1000
    assert remark == "only the 1,000 shortest routes; the maze has more"
    assert "only the 8 shortest" in finish(exports.exporting_picture(maze, "", True)).remark


@pytest.mark.parametrize("shape", SHAPES)
def test_a_picture_has_routes_only_if_asked(shape):
    maze = everyway.generate(shape=shape, routes=3)
    for with_routes, count in ((False, 0), (True, 3)):
        svg = finish(exports.exporting_picture(maze, "", with_routes)).content
        strokes = {each.get("stroke") for each in ElementTree.fromstring(svg)}
        assert strokes & set(LIGHT.routes) == set(LIGHT.routes[:count])
