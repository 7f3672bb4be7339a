"""The page in Chromium: how soon a key is drawn, what long work costs, and whether memory leaks.

Keys are real input events. A key's time runs from its event to the end of the frame that draws
it. It is given without and with the idle wait for that frame to fall due, which is up to a whole
frame even on a blank page. Memory is read after collecting garbage.
"""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, expect, sync_playwright

import everyway
from bench.measure import TINY, duration, table, verdict
from everyway.app.play.progress import MOST_GAMES
from everyway.generators import OUTLINES
from everyway.levels.chapters import CHAPTERS, EVERY_WAY
from everyway.levels.daily import daily_puzzle
from everyway.levels.maze_or_recipe import Source
from everyway.links.link import Link, format_link
from everyway.puzzles.recipe import KINDS, PuzzleRecipe
from everyway.site import build_site
from tests.browser.browsers import launch_chromium, wait_until_ready
from tests.browser.hosting import hosting
from tests.browser.player import FIVE_ROUTES, button, expect_count, follow, keys_for

MAZES = Path(__file__).parent / "mazes"
FRAME = 1 / 60
KEYS, NEW_MAZES, MOVES = (3, 2, 4) if TINY else (300, 200, 10_000)
KEY_GAP_MS = 30  # about a held key's rate
LANTERN = "#v=3&size=40x60&outline=tree&bridges=30&loops=0&lantern=on"
WORKER_TARGET = 500e6
SHAPES = ("square", "tiles", "hex", "triangle", "circle")

STOPWATCH = """window.keyTimes = [];
{
    const request = requestAnimationFrame;
    let frame, frameBegan;
    window.requestAnimationFrame = (draw) => request((time) => {
        if (time !== frame) [frame, frameBegan] = [time, performance.now()];
        draw(time);
    });
    addEventListener("keydown", ({ timeStamp }) => {
        const handled = performance.now();
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel(); // a message arrives after the frame
            const idle = frameBegan - handled;
            port1.onmessage = () => {
                const whole = performance.now() - timeStamp;
                keyTimes.push([(whole - idle) / 1000, whole / 1000]);
                port1.close();
            };
            port2.postMessage(0);
        });
    });
}"""
# WebAssembly's memory never shrinks, so its last size is its peak.
HEAP_GAUGE = """(() => {
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, "buffer");
    Object.defineProperty(WebAssembly.Memory.prototype, "buffer", { get() {
        const buffer = get.call(this);
        self.heapBytes = Math.max(self.heapBytes ?? 0, buffer.byteLength);
        return buffer;
    } });
})();"""
PYTHON_GAUGE = """import gc, js
gc.collect()
js.document.body.dataset.objects = len(gc.get_objects())"""
TIME_TO_SHOW = """async ([link, selector]) => {
    const began = performance.now(), title = document.title;
    location.hash = link;
    while (document.title === title || !document.querySelector(selector)?.checkVisibility()) {
        await new Promise(requestAnimationFrame);
    }
    return (performance.now() - began) / 1000;
}"""
TIME_TO_CANCEL = """async () => {
    const began = performance.now();
    document.querySelector("#solving button").click();
    document.getElementById("next-route").click();
    while (!caption.textContent.startsWith("Route 1:")) await new Promise(requestAnimationFrame);
    return (performance.now() - began) / 1000;
}"""
PRESS_ALL = """async (keys) => {
    for (const [index, key] of keys.entries()) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        if (index % 5 === 0) await new Promise(requestAnimationFrame);
    }
}"""
SLIDE = """async (place) => {
    const slider = document.getElementById("route-slider"), began = performance.now();
    slider.value = place;
    slider.dispatchEvent(new Event("input"));
    do await new Promise(requestAnimationFrame);
    while (!slider.getAttribute("aria-valuetext").startsWith("Route"));
    return performance.now() - began;
}"""


def sample(cases: Iterable[Any]) -> list[Any]:
    """Return all the cases, or only the first in a tiny run."""
    return list(islice(cases, 1 if TINY else None))


def bench_maze(name: str) -> str:
    maze = everyway.read((MAZES / f"{name}.txt").read_text("utf-8"))
    return format_link(Link(maze, extras={"view": "explore"}))


def there_and_back(link: str, steps: int) -> Iterator[str]:
    maze = everyway.read(link)
    way = next(everyway.routes(maze))[:-1][: steps + 1]
    return cycle(keys_for(maze, way) + keys_for(maze, way[::-1]))


def key_times(page: Page, link: str, title: str) -> list[str]:
    keys = there_and_back(link, KEYS)
    page.evaluate("keyTimes.length = 0")
    for key in islice(keys, KEYS):
        page.keyboard.press(key)
        page.wait_for_timeout(KEY_GAP_MS)
    busy, whole = zip(*page.evaluate("keyTimes"), strict=True)
    slow, waited = (quantiles(times, n=20)[-1] for times in (busy, whole))
    return [title, duration(median(busy)), duration(slow), verdict(slow <= FRAME), duration(waited)]


def keys_table(page: Page) -> str:
    blank = page.context.new_page()
    blank.goto("data:text/html,")
    rows = [key_times(blank, FIVE_ROUTES, "a blank page")]
    blank.close()
    if not TINY:
        follow(page, LANTERN)
        expect(page.get_by_test_id("rule").first).to_contain_text("Find the way")
        rows.append(key_times(page, LANTERN, "40×60, an outline with bridges and the lantern"))
    for side in sample([10, 500]):
        link = f"#v=1&size={side}x{side}&loops={side * 4}"
        follow(page, link)
        expect(page.locator("#aim")).to_contain_text("shortest way")
        rows.append(key_times(page, link, f"{side}×{side}"))
    if not TINY:
        follow(page, link + "&view=explore")
        button(page, "Go on longer").click(timeout=120_000)  # long enough for all the keys
        rows.append(key_times(page, link, "500×500, shown whole, while the solver works"))
        expect(page.locator("#solving")).to_be_visible(timeout=100)
    headings = ["median", "95th percentile", "within a frame", "95th, with the wait for a frame"]
    return table(["key to drawn", *headings], rows)


def seconds_until(page: Page, link: str, selector: str) -> float:
    follow(page, FIVE_ROUTES)
    return float(page.evaluate(TIME_TO_SHOW, [link, selector]))


def work_table(page: Page) -> str:
    ready = "#slots li:nth-child(7)"
    sevens = [
        seconds_until(page, f"#v=1&size=12x12&routes=7&seed={n}", ready) for n in sample(range(21))
    ]
    woven = (f"#v=3&size=40x60&outline={name}&bridges=40" for name in OUTLINES)
    shaped = [seconds_until(page, link, "[data-state=ready] #board") for link in sample(woven)]
    exact_heat = "#random-route[aria-disabled=false]"  # the legend may be of an estimate
    heat = seconds_until(page, bench_maze("30x30-90-loops-1"), exact_heat)
    everything = seconds_until(page, bench_maze("20x20-40-loops-1"), "#lengths")
    slides = [page.evaluate(SLIDE, place) / 1000 for place in sample(range(990, 0, -70))]
    rows = [
        ["12×12 with `routes=7`: median of 21 seeds", duration(median(sevens))],
        ["the slowest of them", duration(max(sevens))],
        [
            "the slowest 40×60 outline with 40 bridges",
            f"{duration(max(shaped))}, under 1 s: {verdict(max(shaped) < 1)}",
        ],
        ["30x30-90: exact count and heat map", duration(heat)],
        ["20x20-40: every statistic", duration(everything)],
        [
            "20x20-40: from a move of the slider to its route, the slowest",
            f"{duration(max(slides))}, under 0.3 s: {verdict(max(slides) < 0.3)}",
        ],
    ]
    return table(["from the link to", "time"], rows)


def puzzle_table(page: Page) -> str:
    def opening(recipes: Iterable[Source]) -> list[float]:
        ready = "[data-state=ready] #hint[aria-disabled=false]"
        return [seconds_until(page, format_link(Link(recipe)), ready) for recipe in sample(recipes)]

    chapters = [chapter for chapter in CHAPTERS.values() if chapter is not EVERY_WAY]
    hunts = median(opening(level.recipe for level in EVERY_WAY.levels))
    groups = {
        "a level of another chapter": [lv.recipe for each in chapters for lv in each.levels[::2]],
        "a daily": [daily_puzzle(f"2027-03-{day:02}") for day in range(1, 15)],
    }
    rows = [["a level of Every way", duration(hunts), "", ""]]
    for title, recipes in groups.items():
        times = opening(recipes)
        usual = median(times)
        rows.append([title, duration(usual), duration(max(times)), verdict(usual <= hunts)])
    for kind in sample(KINDS):
        times = opening(PuzzleRecipe(kind, "square", (7, 7), 5, str(seed)) for seed in range(9))
        figures = [
            duration(median(times)),
            duration(max(times)),
            verdict(median(times) < (2 if kind == "twists" else 4)),
        ]
        rows.append([f"a fresh 7×7 {kind} of grade 5", *figures])
    return table(
        ["from the link to", "median", "slowest", "no slower than a level; under 4 s, Twists 2 s"],
        rows,
    )


def hard_table(page: Page) -> str:
    rows = []
    for name in sample(["open-12x12", "100x100-400-loops-1"]):
        link = bench_maze(name)
        follow(page, link)
        expect(page.locator("#solving-stage")).to_have_text("Counting…")
        slow_key = key_times(page, link, name)[2]
        if not TINY:
            expect(page.locator("#solving")).to_be_hidden()
            follow(page, FIVE_ROUTES)
            follow(page, link)
            page.wait_for_timeout(3000)
        cancelled = page.evaluate(TIME_TO_CANCEL)
        for _ in range(0 if TINY else 2):
            button(page, "Go on longer").click()
            expect(page.locator("#solving")).to_be_visible()
            expect(page.locator("#solving")).to_be_hidden(timeout=400_000)
            if not button(page, "Go on longer").is_visible():
                break
        peak = page.workers[0].evaluate("heapBytes")
        shown = page.locator("#explore-panel .headline").text_content()
        memory = [f"{peak / 1e6:.0f} MB", verdict(peak < WORKER_TARGET)]
        rows.append([name, slow_key, duration(cancelled), shown, *memory])
    headings = ["key to drawn, 95th", "Cancel to the worker's next answer", "after going on longer"]
    return table(["maze", *headings, "worker's peak so far", "under 500 MB"], rows)


def memory_row(page: Page, title: str) -> list[str]:
    session = page.context.new_cdp_session(page)
    for _ in range(2):  # each collector frees what the other was holding
        page.evaluate("delete document.body.dataset.objects")
        page.add_script_tag(content=PYTHON_GAUGE, type="py")
        objects = int(page.locator("body[data-objects]").get_attribute("data-objects") or 0)
        session.send("HeapProfiler.collectGarbage")
    script = session.send("Runtime.getHeapUsage")["usedSize"]
    nodes = session.send("Memory.getDOMCounters")["nodes"]
    heap = page.evaluate("heapBytes")
    return [title, f"{heap / 1e6:.1f} MB", f"{objects:,}", f"{script / 1e6:.1f} MB", f"{nodes:,}"]


def memory_table(page: Page) -> str:
    def play(mazes: range) -> None:
        for number in mazes:
            link = f"#v=1&shape={SHAPES[number % len(SHAPES)]}&routes=5&seed={number}"
            follow(page, link)
            page.evaluate(PRESS_ALL, list(islice(there_and_back(link, 20), MOVES // NEW_MAZES)))

    play(range(0 if TINY else -MOST_GAMES, 0))
    rows = [memory_row(page, "once the list of saved games is full")]
    for done in (NEW_MAZES // 2, NEW_MAZES):
        play(range(done - NEW_MAZES // 2, done))
        rows.append(memory_row(page, f"+ {done} mazes, {done * MOVES // NEW_MAZES:,} moves"))
    return table(["memory", "Python's heap", "Python objects", "JavaScript heap", "nodes"], rows)


def main() -> None:
    expect.set_options(timeout=120_000)
    with (
        TemporaryDirectory() as folder,
        hosting(Path(folder)) as host,
        sync_playwright() as playwright,
        # Chromium would at times hold back the stopwatch's own message for a frame.
        closing(
            launch_chromium(playwright, features_off="DeferRendererTasksAfterInput")
        ) as browser,
    ):
        build_site(Path(folder))
        tables = [keys_table, work_table, puzzle_table, hard_table, memory_table]
        # Each table gets a fresh page, except in a tiny run.
        for group in [tables] if TINY else [[each] for each in tables]:
            with closing(browser.new_context(viewport={"width": 1280, "height": 800})) as context:
                context.add_init_script(STOPWATCH + HEAP_GAUGE)
                page = context.new_page()
                page.on("worker", lambda worker: worker.evaluate(HEAP_GAUGE))
                page.goto(f"{host.url}{FIVE_ROUTES}&view=explore")
                wait_until_ready(page)
                expect_count(page, 5)
                for measure in group:
                    print(measure(page), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
