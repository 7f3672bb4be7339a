"""The page in Chromium: how soon a key is drawn, what long work costs, and whether memory leaks.

Keys are real input events. A key's time runs from its event to the end of the frame that draws
it, so it includes any wait for that frame. Memory is read after collecting garbage.
"""

from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page, expect, sync_playwright

import everyway
from bench.measure import duration, table, verdict
from everyway.cli.site import build_site
from everyway.formats.links import Link, format_link
from tests.browser.browsers import launch_chromium, wait_until_ready
from tests.browser.hosting import hosting
from tests.browser.player import FIVE_ROUTES, button, expect_count, follow, keys_for

MAZES = Path(__file__).parent / "mazes"
FRAME = 1 / 60
KEYS, KEY_GAP_MS = 300, 30  # about a held key's rate
NEW_MAZES, MOVES = 200, 10_000
WORKER_TARGET = 500e6
SHAPES = ("square", "tiles", "hex", "triangle", "circle")

STOPWATCH = """window.keyTimes = [];
addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();  // a message arrives once the frame is done
    port1.onmessage = () => {
        keyTimes.push((performance.now() - timeStamp) / 1000);
        port1.close();
    };
    port2.postMessage(0);
}));"""
# WebAssembly's memory never shrinks, so its last size is its peak.
HEAP_GAUGE = """{
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
        const before = grow.call(this, pages);
        self.heapBytes = this.buffer.byteLength;
        return before;
    };
}"""
PYTHON_GAUGE = """import gc, js, sys
gc.collect()
js.document.body.dataset.blocks = sys.getallocatedblocks()"""
PRESS_ALL = """async (keys) => {
    for (const [index, key] of keys.entries()) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        if (index % 5 === 0) await new Promise(requestAnimationFrame);
    }
}"""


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
    times = page.evaluate("keyTimes")
    slow = quantiles(times, n=20)[-1]
    return [title, duration(median(times)), duration(slow), verdict(slow <= FRAME)]


def keys_table(page: Page) -> str:
    rows = []
    for side in (10, 500):
        link = f"#v=1&size={side}x{side}&loops={side * 4}"
        follow(page, link)
        expect(page.locator("#aim")).to_contain_text("Too many routes")
        rows.append(key_times(page, link, f"{side}×{side}"))
    follow(page, link + "&view=explore")
    expect(page.locator("#solving")).to_be_visible()
    page.wait_for_timeout(2000)  # the whole maze is being drawn
    rows.append(key_times(page, link, "500×500, shown whole, while the solver works"))
    expect(page.locator("#solving")).to_be_visible(timeout=1)
    return table(["key to drawn", "median", "95th percentile", "within a frame"], rows)


def seconds_until(page: Page, link: str, selector: str) -> float:
    follow(page, FIVE_ROUTES)
    began = perf_counter()
    follow(page, link)
    page.locator(selector).wait_for()
    return perf_counter() - began


def work_table(page: Page) -> str:
    ready = "#slots li:nth-child(7)"
    sevens = [seconds_until(page, f"#v=1&size=12x12&routes=7&seed={n}", ready) for n in range(21)]
    heat = seconds_until(page, bench_maze("30x30-90-loops-1"), "#heat-legend")
    everything = seconds_until(page, bench_maze("20x20-40-loops-1"), "#lengths")
    rows = [
        ["12×12 with `routes=7`: median of 21 seeds", duration(median(sevens))],
        ["the slowest of them", duration(max(sevens))],
        ["30x30-90: exact count and heat map", duration(heat)],
        ["20x20-40: every statistic", duration(everything)],
    ]
    return table(["from the link to", "time"], rows)


def hard_table(page: Page) -> str:
    rows = []
    for name in ("open-12x12", "100x100-400-loops-1"):
        link = bench_maze(name)
        follow(page, link)
        expect(page.locator("#solving-stage")).to_have_text("Counting…")
        _, _, slow_key, _ = key_times(page, link, name)
        expect(page.locator("#solving")).to_be_hidden()
        follow(page, FIVE_ROUTES)
        follow(page, link)
        page.wait_for_timeout(3000)
        cancel = page.locator("#solving").get_by_role("button", name="Cancel")
        began = perf_counter()
        cancel.dispatch_event("click")
        page.keyboard.press(".")
        page.get_by_text("Route 1:").first.wait_for()
        cancelled = perf_counter() - began
        for _ in range(2):
            button(page, "Go on longer").click()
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
        page.evaluate("delete document.body.dataset.blocks")
        page.add_script_tag(content=PYTHON_GAUGE, type="py")
        blocks = int(page.locator("body[data-blocks]").get_attribute("data-blocks") or 0)
        session.send("HeapProfiler.collectGarbage")
    script = session.send("Runtime.getHeapUsage")["usedSize"]
    nodes = session.send("Memory.getDOMCounters")["nodes"]
    heap = page.evaluate("heapBytes")
    return [title, f"{heap / 1e6:.1f} MB", f"{blocks:,}", f"{script / 1e6:.1f} MB", f"{nodes:,}"]


def memory_table(page: Page) -> str:
    def play(mazes: range) -> None:
        for number in mazes:
            link = f"#v=1&shape={SHAPES[number % len(SHAPES)]}&routes=5&seed={number}"
            follow(page, link)
            page.evaluate(PRESS_ALL, list(islice(there_and_back(link, 20), MOVES // NEW_MAZES)))

    play(range(-70, 0))  # until the list of saved games is full
    rows = [memory_row(page, "after 70 mazes to warm up")]
    for done in (NEW_MAZES // 2, NEW_MAZES):
        play(range(done - NEW_MAZES // 2, done))
        rows.append(memory_row(page, f"+ {done} mazes, {done * MOVES // NEW_MAZES:,} moves"))
    return table(["memory", "Python's heap", "blocks in use", "JavaScript heap", "nodes"], rows)


def main() -> None:
    expect.set_options(timeout=120_000)
    with (
        TemporaryDirectory() as folder,
        hosting(Path(folder)) as host,
        sync_playwright() as playwright,
        closing(launch_chromium(playwright)) as browser,
    ):
        build_site(Path(folder))
        for measure in (keys_table, work_table, hard_table, memory_table):
            with closing(browser.new_page(viewport={"width": 1280, "height": 800})) as page:
                page.add_init_script(STOPWATCH + HEAP_GAUGE)
                page.goto(f"{host.url}{FIVE_ROUTES}&view=explore")
                wait_until_ready(page)
                expect_count(page, 5)
                page.workers[0].evaluate(HEAP_GAUGE)
                print(measure(page), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
