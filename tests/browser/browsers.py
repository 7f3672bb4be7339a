"""Find, launch and watch real browsers, for tests, benchmarks and screenshots.

with sync_playwright() as playwright, hosting(folder) as host:
    page = launch_chromium(playwright).new_page()
    page.goto(host.url)
    wait_until_ready(page)
"""

import re
import shutil
from functools import cache
from socket import socket
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, Playwright

CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
FIREFOX_NAMES = ["firefox-esr"]  # Playwright cannot drive every release of a stock Firefox
START_TIMEOUT_MS = 90_000
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
    const get = () => { throw new DOMException("Blocked", "SecurityError") };
    Object.defineProperty(window, name, {get, configurable: true});
}"""

# Neither browser may talk to anything but the test's own host.
CHROMIUM_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
CHROMIUM_FEATURES_OFF = [
    # This list replaces Playwright's, so it repeats those that matter here.
    *["AimEnabled", "DialMediaRouteProvider", "HttpsUpgrades", "MediaRouter"],
    *["NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "Translate"],
    # The browser's own toolbar pages would add a second of work to each test.
    *["InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton"],
    *["WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"],
]
FIREFOX_PREFERENCES: dict[str, str | float | bool] = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 1,  # loopback is exempt
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
}


def on_path(names: list[str]) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def chromium_options(*flags: str, features_off: str = "") -> dict[str, Any]:
    """The Chromium on PATH, or else Playwright's own."""
    features = "--disable-features=" + ",".join([*CHROMIUM_FEATURES_OFF, features_off])
    arguments = [*CHROMIUM_ARGUMENTS, features, *flags]
    return {"executable_path": on_path(CHROMIUM_NAMES), "args": arguments}


def launch_chromium(playwright: Playwright, *flags: str, features_off: str = "") -> Browser:
    return playwright.chromium.launch(**chromium_options(*flags, features_off=features_off))


def launch_firefox(playwright: Playwright) -> Browser:
    """The Firefox ESR on PATH, or else Playwright's own."""
    path = on_path(FIREFOX_NAMES)
    nowhere = _dead_end().getsockname()[1]
    return playwright.firefox.launch(
        channel="moz-firefox" if path else None,
        executable_path=path,
        firefox_user_prefs=FIREFOX_PREFERENCES
        | {"network.proxy.http_port": nowhere, "network.proxy.ssl_port": nowhere},
    )


@cache
def _dead_end() -> socket:
    """A port of our own that refuses every connection."""
    dead_end = socket()
    dead_end.bind(("127.0.0.1", 0))
    return dead_end


def wait_until_ready(page: Page) -> None:
    """Wait until the game can be played, or say why it never will be."""
    state = page.locator("body:not([data-state=loading])")
    if state.get_attribute("data-state", timeout=START_TIMEOUT_MS) != "ready":
        raise AssertionError(page.locator("#loading-reason").text_content())


def wait_until_offline(page: Page) -> None:
    """Wait until the build that `page` runs could be opened with no network."""
    page.evaluate(f"({_UNTIL_OFFLINE})({START_TIMEOUT_MS})")


_UNTIL_OFFLINE = """async (patience) => {
    const app = new URL(".", document.styleSheets[0].href).href.slice(0, -1);
    for (const end = Date.now() + patience; Date.now() < end; ) {
        const cacheName = (await caches.keys()).findLast((name) => name.startsWith(app));
        const worker = navigator.serviceWorker.controller;
        const isInCharge = worker?.scriptURL === new URL("sw.js", location).href;
        if (isInCharge && cacheName && (await caches.match("index.html", { cacheName }))) return;
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error("The service worker did not store the game.");
}"""


class Problems:
    """Collects console errors, uncaught errors and requests to another origin."""

    def __init__(self) -> None:
        self.seen: list[str] = []
        self._expected: list[str] = []

    def watch(self, context: BrowserContext, url: str) -> None:
        origin = "/".join(url.split("/")[:3]) + "/"

        def on_request(request_url: str) -> None:
            if not request_url.startswith((origin, "blob:", "data:")):
                self.seen.append(f"A request to another origin: {request_url}")

        context.on("request", lambda request: on_request(request.url))
        context.on("weberror", lambda event: self.seen.append(f"Uncaught: {event.error.message}"))
        context.on("console", lambda line: self.seen.extend([line.text] * (line.type == "error")))

    def expect(self, *patterns: str) -> None:
        """Let problems pass in which one of these regular expressions is found."""
        self._expected += patterns

    def unexpected(self) -> list[str]:
        return [
            problem
            for problem in self.seen
            if not any(re.search(pattern, problem) for pattern in self._expected)
        ]
