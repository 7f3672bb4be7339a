"""A teacher's week: a pack is made, played, handed in and marked."""

import csv

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from everyway.generators import Recipe
from everyway.levels.maze_or_recipe import make_maze
from everyway.links.link import Link, format_link, parse_link
from everyway.maze import finish
from tests.browser.browsers import wait_until_ready
from tests.browser.player import PHONE, button, follow, open_menu, solve_by_keys, walk
from tests.teaching.pupils import handed_in, solutions, through_a_wall

MARKUP = '<b onmouseover="x">Zoë</b>'
PLAIN = [Recipe(size=(4, 4), loops=0, seed=seed) for seed in "abc"]
SCREENS = [(320, 553, "dark"), (1280, 800, "light")]

_SMALL_TARGETS = """() => [...document.querySelectorAll("dialog[open] :is(button, select)")]
    .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML)"""
_OVERFLOWING = """() => [...document.querySelectorAll("dialog[open]")]
    .filter((dialog) => dialog.scrollWidth > dialog.clientWidth).map((dialog) => dialog.id)"""


def expect_accessible(page, axe_source):
    page.evaluate(f"() => {{ window.axe ?? (() => {{ {axe_source} }})() }}")
    for width, height, scheme in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(color_scheme=scheme)
        page.wait_for_timeout(100)
        assert page.evaluate(_SMALL_TARGETS) == page.evaluate(_OVERFLOWING) == []
        assert page.evaluate("axe.run().then((found) => found.violations)") == []


def paste_into_open(page, text):
    open_menu(page, "Open")
    page.locator("#open-text").fill(text)


def close(page, dialog):
    page.locator(f"#{dialog}-dialog").get_by_label("Close").click()


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def test_a_pack_is_made_played_handed_in_and_marked(visit, site_url, axe_source, tmp_path):
    teacher = visit(format_link(Link(PLAIN[0])))
    open_menu(teacher, "For teachers")
    button(teacher, "Add this maze").click()
    button(teacher, "See the pack").click()
    teacher.get_by_label("Title", exact=True).fill(MARKUP)
    teacher.get_by_label("Count", exact=True).fill("51")
    button(teacher, "Add new puzzles").click()
    expect(teacher.get_by_role("alert")).to_contain_text("from 1 to 50")
    teacher.get_by_label("Count", exact=True).fill("2")
    teacher.get_by_label("Up to").select_option("1")
    button(teacher, "Add new puzzles").click()
    teacher.get_by_label("Allow hints and Reveal").uncheck()
    button(teacher, "Start again").click()
    teacher.locator("#pack-empty", has_text="Undo").click()

    teacher.reload()
    wait_until_ready(teacher)
    paste_into_open(teacher, " and ".join(site_url + format_link(Link(each)) for each in PLAIN[1:]))
    button(teacher, "Add to pack").click()
    button(teacher, "Remove: maze 4").click()
    button(teacher, "Move up: maze 2").click()
    expect(teacher.locator("#pack-list li > .picture svg")).to_have_count(4)
    expect_accessible(teacher, axe_source)
    address = teacher.get_by_test_id("pack-link").input_value()
    task = parse_link(address)
    sources = task.pack.sources
    assert (task.intact, task.reveal, task.pack.title) == (True, False, MARKUP)
    assert (sources[0].puzzle, sources[1], sources[3]) == ("gems", PLAIN[0], PLAIN[2])
    assert saved(teacher, "File").decode() == address + "\n"
    button(teacher, "QR code").click()
    teacher.locator("#code").screenshot(path=tmp_path / "code.png")
    assert zxingcpp.read_barcode(Image.open(tmp_path / "code.png")).text == address
    close(teacher, "code")
    close(teacher, "pack")

    efforts = solutions(task)
    pupil = visit(address.removeprefix(site_url), **PHONE)
    solve_by_keys(pupil, format_link(Link(sources[0])))
    pupil.get_by_test_id("next").click()
    expect(pupil.locator("#subheading")).to_contain_text("2 of 4")
    wait_until_ready(pupil)
    walk(pupil, maze := finish(make_maze(sources[1])), efforts[1].finds[0][:4])
    pupil.get_by_test_id("hand-in").click()
    pupil.get_by_test_id("name").fill(MARKUP)
    expect_accessible(pupil, axe_source)
    real = pupil.get_by_test_id("hand-in-link").input_value()

    links = [handed_in(f"Pupil {n:02}", efforts[: n % 5], task) for n in range(26)]
    links += [real, handed_in("Pupil 01", efforts, task), handed_in("Cut", efforts, task)[:-12]]
    links.append(handed_in("=1+1", [efforts[0], through_a_wall(maze)], task))
    open_menu(teacher, "For teachers")
    button(teacher, "Mark hand-ins").click()
    mails = "\n".join(f"Here is mine: {link}." for link in links)
    teacher.get_by_placeholder("Links or whole mails").fill(mails)
    expect(teacher.locator("#open-several")).to_have_text("30 hand-ins to mark")
    button(teacher, "Mark").click()
    rows = teacher.locator(".marks tbody tr")
    expect(rows).to_have_count(29)
    expect(teacher.get_by_role("alert")).to_contain_text("Line 29, from “Cut”")
    expect(rows.filter(has_text="Pupil 01")).to_contain_text(["1 of 2 from", "2 of 2 from"])
    expect(teacher.locator("#marks-tables h3")).to_have_text(MARKUP)
    expect_accessible(teacher, axe_source)
    for name, label, caption in [(MARKUP, "Tried", "after 3 steps"), ("=1+1", "Breaks", "a wall")]:
        rows.filter(has_text=name).get_by_role("button", name=f"Maze 2: {label}").click()
        expect(teacher.locator("#drawn figure")).to_contain_text(caption)
        close(teacher, "drawn")
    table = saved(teacher, "Download CSV")
    assert table.startswith(b"\xef\xbb\xbf")
    marks = [(row["name"], row["solved"]) for row in csv.DictReader(table.decode().splitlines())]
    assert marks[:26] == [(f"Pupil {n:02}", str(n % 5)) for n in range(26)]
    assert marks[26:] == [(MARKUP, "1"), ("Pupil 01", "4"), ("Cut", ""), ("'=1+1", "1")]

    follow(teacher, real.removeprefix(site_url))
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("1 of 4")
    close(teacher, "marks")
    paste_into_open(teacher, "\n".join(format_link(Link(each)) for each in PLAIN))
    button(teacher, "Play as a pack").click()
    expect(teacher.get_by_test_id("pack")).to_have_attribute("data-total", "3")
