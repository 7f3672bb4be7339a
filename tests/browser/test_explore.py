import re
from itertools import islice

from playwright.sync_api import expect

import everyway
from everyway.formats.links import Link, format_link
from everyway.formats.spelling import spell_route
from everyway.picture.palette import LIGHT
from tests.browser.player import (
    FIVE_ROUTES,
    button,
    colour_at,
    colours,
    expect_at,
    expect_count,
    follow,
    maze_and_routes,
    on_screen,
    until,
)
from tests.mazes import open_maze, tiles

ENDLESS = open_maze("square", 20, 20)


def explore(maze):
    return format_link(Link(maze, extras={"view": "explore"}))


def test_many_routes_are_counted_mapped_and_browsed(visit):
    maze = open_maze("square", 6, 6)
    page = visit(explore(maze))
    routes = list(islice(everyway.routes(maze), 300))
    caption, number = page.locator("#caption"), page.locator("#route-number")
    expect_count(page, 1_262_816)
    expect(page.locator("#lengths")).to_contain_text("34 steps")
    assert colour_at(page, maze, (1, 0.5)) == LIGHT.heat[2]  # half of all routes begin so

    number.fill("299")
    number.press("Enter")
    button(page, "Next route").click()
    expect(caption).to_have_text("Route 300: 12 steps.")
    expect(page).to_have_url(re.compile(f"route={spell_route(maze, routes[299])}&"))
    shared = page.url
    button(page, "Longest").click()
    expect(caption).to_contain_text("34 steps. Only the first 10,000 have numbers")
    button(page, "Shortest").click()
    expect(caption).to_have_text("Route 1: 10 steps.")
    button(page, "Random").click()
    expect(caption).not_to_contain_text("Route 1:")
    follow(page, shared.partition("#")[2])
    expect(number).to_have_value("300")

    follow(page, explore(open_maze("square", 9, 9)))
    expect_count(page, 3_266_598_486_981_642)
    expect(page.get_by_test_id("count")).to_have_text("3.3 × 10^15")
    page.get_by_text("Every digit").click()
    expect(page.locator("#digits")).to_have_text("Exactly 3,266,598,486,981,642")

    follow(page, "#v=1&routes=12&view=explore")
    expect(page.locator("#route-cards li")).to_have_count(12)
    expect(page.locator("#heat-legend")).to_be_visible()

    follow(page, explore(tiles("S#G")))
    expect_count(page, 0)


def test_long_work_leaves_the_keys_live_and_can_be_dropped(visit):
    page = visit(explore(ENDLESS))
    expect(page.locator("#solving-stage")).to_have_text("Counting…")
    page.keyboard.press("ArrowDown")
    expect_at(page, ENDLESS, 20)
    page.locator("#solving").get_by_role("button", name="Cancel").click()
    expect(page.get_by_test_id("count")).to_have_attribute("data-exact", "false")
    expect(page.locator("#count-prefix")).to_have_text("at least")
    page.keyboard.press(".")
    expect(page.locator("#caption")).to_have_text("Route 1: 38 steps.")

    bound = page.get_by_test_id("count").get_attribute("data-value")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-ink", "pale")
    expect_count(page, bound, exact=False)
    expect(page.locator("#solving")).to_be_hidden()

    button(page, "Go on longer").click()
    expect(page.locator("#solving-stage")).to_have_text("Counting…")
    follow(page, FIVE_ROUTES + "&view=explore")
    expect_count(page, 5)
    page.wait_for_timeout(500)  # time for a late answer, if there were one
    expect_count(page, 5)
    expect(page.locator("#browsing")).to_be_hidden()


def test_news_already_on_its_way_is_dropped_with_its_work(visit):
    """A task hears of its cancelling only a turn later. Runs in the page's own interpreter."""
    page = visit(explore(tiles("S.G")))
    expect_count(page, 1)
    program = """
import asyncio, time, js
from everyway.generators import Recipe, generating
from everyway.maze import finish
from everyway.explore.routes import streaming
from everyway.web.runner import Runner

heard = []
def cancel_at_once(news):
    heard.append(news)
    time.sleep(0.2 if len(heard) == 1 else 0)  # more news piles up meanwhile
    task.cancel()
maze = finish(generating(Recipe(size=(6, 6), loops=25)))
task = asyncio.ensure_future(Workshop().run(streaming, maze, 1000, listener=cancel_at_once))
task.add_done_callback(lambda _: js.document.body.setAttribute("data-heard", len(heard)))
"""
    page.add_script_tag(content=program, type="py")
    expect(page.locator("body")).to_have_attribute("data-heard", "1")


def test_a_killed_worker_is_restarted_and_the_game_kept(visit):
    page = visit(explore(tiles("S.G")))
    expect_count(page, 1)
    follow(page, FIVE_ROUTES)
    _, routes = maze_and_routes(FIVE_ROUTES)
    page.keyboard.press("Shift+ArrowDown" if routes[0][1] == 10 else "Shift+ArrowRight")
    cell = page.get_by_test_id("board").get_attribute("data-cell")
    page.workers[0].evaluate("setTimeout(() => close())")
    until(page, lambda: not page.workers)
    page.get_by_test_id("reveal").click()
    expect(page.get_by_role("alert")).to_contain_text("restarted")
    expect_count(page, len(routes))
    assert page.get_by_test_id("board").get_attribute("data-cell") == cell != "0,0"


def test_distances_facts_and_algorithms_can_be_watched(visit):
    page = visit(FIVE_ROUTES + "&view=explore")
    maze, _ = maze_and_routes(FIVE_ROUTES)
    page.get_by_text("Distances, labels and facts").click()
    expect(page.locator("#facts")).to_contain_text("Cells100")
    page.get_by_label("Colour cells by").select_option("distance")
    until(page, lambda: LIGHT.distance[-1] in colours(page))
    page.mouse.click(*on_screen(page, maze, 55))
    until(page, lambda: colour_at(page, maze, maze.grid.centre(55)) == LIGHT.distance[0])

    follow(page, FIVE_ROUTES)
    page.get_by_test_id("reveal").click()
    until(page, lambda: set(LIGHT.routes[:5]) <= colours(page))

    button(page, "Watch the solver").click()
    button(page, "Pause").click()
    expect(page.locator("#watch-play")).to_have_text("Play")
    button(page, "Step").click()
    expect(page.locator("#caption")).to_contain_text("A path of")
    page.locator("#watch-speed").fill("12")
    page.locator("#watch-play").click()
    expect(page.locator("#caption")).to_contain_text("that is all: 5 solutions")

    follow(page, FIVE_ROUTES + "&view=watch-carving")
    expect(page.locator("#caption")).to_have_text("The maze is made.")
    page.locator("#watch-algorithm").select_option("kruskal")
    expect(page).to_have_url(re.compile("algorithm=kruskal"))
    expect(page.locator("#caption")).to_have_text("The maze is made.")

    follow(page, format_link(Link(ENDLESS, extras={"view": "watch-solver"})))
    expect(page.locator("#caption")).to_contain_text("passed 2,000 paths")


def test_a_solver_that_cannot_be_downloaded_is_tried_again(visit, problems):
    problems.expect(".")  # whatever the runtime says of its failure

    def allow_only_the_first(page):
        page.route("**/*.wasm.bin", lambda route: route.abort())
        page.route("**/*.wasm.bin", lambda route: route.continue_(), times=1)

    page = visit(format_link(Link(open_maze("square", 2, 2))), before=allow_only_the_first)
    page.get_by_test_id("reveal").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    page.unroute_all()
    page.go_back()
    page.get_by_test_id("reveal").click()
    expect_count(page, 2)
