"""Games in frames on another site's page, before and as they start."""

from playwright.sync_api import expect

from tests.browser.browsers import BLOCK_STORAGE, wait_until_ready
from tests.browser.hosting import hosting
from tests.browser.player import FIVE_ROUTES, expect_at, keys_for, maze_and_routes

FRAME = '<iframe src="{}&embed=on&title=%3Cb%3EMaze+{}" width="320" height="360"></iframe><br>'


def test_five_frames_cost_little_until_one_is_played(chromium, host, tmp_path):
    frames = [FRAME.format(f"{host.url}game/{FIVE_ROUTES}", number) for number in range(5)]
    (tmp_path / "class.html").write_text("<input autofocus><br>" + "".join(frames))
    with hosting(tmp_path) as school, chromium.new_context() as context:
        context.add_init_script(BLOCK_STORAGE)
        page = context.new_page()
        page.goto(school.url + "class.html")
        first, second, *_ = games = page.main_frame.child_frames
        for number, game in enumerate(games):
            expect(game.locator("html")).to_have_attribute("data-embed", "")
            expect(game.get_by_text(f"<b>Maze {number}")).to_be_visible()
            expect(game.get_by_role("button")).to_have_text(["Play"])
        expect(page.locator("input")).to_be_focused()
        page.keyboard.press("Tab")
        page.keyboard.press("Tab")  # through the first, and into the second
        assert all(path.endswith(("/", ".css")) for path, _ in host.sent)
        assert sum(dict(host.sent).values()) < 100_000

        second.locator("#loading").click(position={"x": 5, "y": 5})
        page.locator("input").click()  # the reader moves on while it loads
        wait_until_ready(second)
        expect(page.locator("input")).to_be_focused()
        assert page.evaluate("scrollY") == 0
        expect(first.get_by_role("button", name="Play")).to_be_visible()

        page.keyboard.press("Tab")
        page.keyboard.press("x")
        wait_until_ready(first)
        maze, [route, *_] = maze_and_routes(FIVE_ROUTES)
        page.keyboard.press(*keys_for(maze, route[:2]))
        expect_at(first, maze, route[1])
        assert page.evaluate("scrollY") == 0
        assert not [path for path, _ in host.sent if path.endswith("sw.js")]
