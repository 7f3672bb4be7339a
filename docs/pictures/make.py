"""Redraws the README's pictures from the real page."""

from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from everyway.site import build_site
from tests.browser.browsers import launch_chromium, wait_until_ready
from tests.browser.hosting import hosting
from tests.browser.player import (
    FIVE_ROUTES,
    expect_count,
    follow,
    maze_and_routes,
    on_screen,
    walk,
)

HERE = Path(__file__).parent
SIZES = {"square": "7x7", "tiles": "11x11", "hex": "7x6", "triangle": "11x6", "circle": "5"}
SIDE = 400  # pixels for each shape
BENDS, GEMS = (
    f"#v=2&puzzle={kind.lower()}&grade=3&seed=amber-fox&title={kind}" for kind in ("Bends", "Gems")
)
GAP = 18  # pixels between screens
SETTLING_MS = 1500


def save(picture: Image.Image, name: str) -> None:
    picture.convert("RGB").quantize(dither=Image.Dither.NONE).save(HERE / name, optimize=True)


def draw_play(page: Page) -> None:
    follow(page, FIVE_ROUTES)
    maze, routes = maze_and_routes(FIVE_ROUTES)
    for cells in (routes[0], routes[2], routes[4][:-12]):
        page.keyboard.press("r")
        walk(page, maze, cells)
    page.wait_for_timeout(SETTLING_MS)
    save(Image.open(BytesIO(page.screenshot())), "play.png")


def draw_puzzles(page: Page) -> None:
    """Three screens of a phone: a hint, the pencil and the win."""
    screens = []

    def take() -> None:
        page.wait_for_timeout(2 * SETTLING_MS)
        screens.append(Image.open(BytesIO(page.screenshot())))

    page.set_viewport_size({"width": 390, "height": 664})
    follow(page, BENDS)
    maze, (answer,) = maze_and_routes(BENDS)
    walk(page, maze, answer[:5])
    page.mouse.move(*on_screen(page, maze, answer[12]))
    page.mouse.down()
    for cell in answer[13:18]:
        page.mouse.move(*on_screen(page, maze, cell))
    page.mouse.up()
    take()
    follow(page, GEMS)
    maze, (answer,) = maze_and_routes(GEMS)
    walk(page, maze, answer[:6])
    page.keyboard.press("h")
    take()
    walk(page, maze, answer[5:])
    take()
    width, height = screens[0].size
    strip = Image.new("RGB", (3 * width + 2 * GAP, height), "#dbd7cb")
    for place, screen in enumerate(screens):
        strip.paste(screen, ((width + GAP) * place, 0))
    save(strip, "puzzles.png")


def draw_shapes(page: Page) -> None:
    strip = Image.new("RGB", (SIDE * len(SIZES), SIDE))
    for place, (shape, size) in enumerate(SIZES.items()):
        follow(page, f"#v=1&shape={shape}&size={size}&routes=3&view=explore")
        expect_count(page, 3)
        page.locator("#frame").evaluate(
            "frame => frame.style.cssText = 'flex: none; width: 400px; height: 400px; "
            "border-radius: 0'"
        )
        page.wait_for_timeout(SETTLING_MS)
        board = Image.open(BytesIO(page.get_by_test_id("board").screenshot()))
        strip.paste(board.resize((SIDE, SIDE), Image.Resampling.LANCZOS), (SIDE * place, 0))
    save(strip, "shapes.png")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        hosting(Path(folder)) as host,
        sync_playwright() as playwright,
        closing(launch_chromium(playwright)) as browser,
    ):
        build_site(Path(folder))
        page = browser.new_page(viewport={"width": 1080, "height": 600}, device_scale_factor=1.5)
        page.goto(host.url)
        wait_until_ready(page)
        draw_play(page)
        draw_shapes(page)
        page.locator("#frame").evaluate("frame => frame.style.cssText = ''")
        draw_puzzles(page)


if __name__ == "__main__":
    main()
