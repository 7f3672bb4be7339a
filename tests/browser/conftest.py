"""Fixtures for tests of the built site in real browsers."""

import os
import shutil
from contextlib import ExitStack, closing

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from everyway.site import build_site, node
from everyway.site.sources import SOURCES
from tests.browser.browsers import Problems, launch_chromium, launch_firefox, wait_until_ready
from tests.browser.hosting import hosting
from tests.browser.webkit import has_webkit, webkit_page

SUB_PATH = "games/everyway/"
DESKTOP = {"width": 1280, "height": 800}

expect.set_options(timeout=30_000)  # only a failing test waits this long


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The site, built once even when pytest-xdist runs several processes."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "www" / SUB_PATH
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder):
    with hosting(site_folder.parents[1]) as host:
        yield host.url + SUB_PATH


@pytest.fixture
def host(site_folder, tmp_path):
    """A host of this test's own, to break or redeploy. It serves `tmp_path`, the site in game/."""
    shutil.copytree(site_folder, tmp_path / "game")
    with hosting(tmp_path) as host:
        yield host


@pytest.fixture
def sources(tmp_path_factory):
    """A copy of the site's sources, to edit and give to `build_site`."""
    copy = tmp_path_factory.mktemp("sources")
    for name in ["LICENSE", "index.html", "package.json", "package-lock.json", "pyscript.toml"]:
        shutil.copy(SOURCES / name, copy)
    shutil.copytree(SOURCES / "static", copy / "static")
    shutil.copytree(SOURCES / "py", copy / "py", ignore=shutil.ignore_patterns("everyway"))
    return copy


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    # A test's page is too short-lived to repay the optimising of Pyodide's WebAssembly.
    unoptimised = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"
    with closing(launch_chromium(playwright, unoptimised)) as browser:
        yield browser


@pytest.fixture(scope="session")
def firefox(playwright):
    with closing(launch_firefox(playwright)) as browser:
        yield browser


@pytest.fixture
def webkit():
    """A blank page in Safari's engine. Fails the test on any error in its console."""
    if not has_webkit():
        pytest.skip("WebKitGTK, its Python bindings or xvfb-run is missing")
    with webkit_page() as page:
        yield page
        assert page.errors() == []


@pytest.fixture
def problems():
    """Fails the test on anything in the console that `problems.expect(pattern)` did not allow."""
    problems = Problems()
    yield problems
    assert problems.unexpected() == []


@pytest.fixture
def new_page(problems):
    """`new_page(browser, url, **context_options)`: a blank, watched page in a fresh context."""
    with ExitStack() as contexts:

        def new_page(browser, url, **options):
            options = {"viewport": DESKTOP, "service_workers": "block", **options}
            context = contexts.enter_context(closing(browser.new_context(**options)))
            problems.watch(context, url)
            return context.new_page()

        yield new_page


def visitor(browser, site_url, new_page):
    def visit(fragment="", *, before=None, **context_options):
        page = new_page(browser, site_url, **context_options)
        if before:
            before(page)
        page.goto(site_url + (fragment and "#" + fragment.removeprefix("#")))
        wait_until_ready(page)
        return page

    return visit


@pytest.fixture
def visit(chromium, site_url, new_page):
    """`visit("#v=1&...", **context_options)`: the game, ready to play, on a first visit.

    `before(page)` runs ahead of the visit, for an init script or a clock.
    `service_workers="allow"` lets the page go offline.
    """
    return visitor(chromium, site_url, new_page)


@pytest.fixture
def visit_firefox(firefox, site_url, new_page):
    """The same as `visit`, in Firefox."""
    return visitor(firefox, site_url, new_page)


@pytest.fixture(scope="session")
def axe_path():
    return node.install(SOURCES, for_tests=True) / "axe-core/axe.min.js"


@pytest.fixture(scope="session")
def axe_source(axe_path):
    """For `page.evaluate(axe_source)`; the page's policy would refuse a script tag."""
    return axe_path.read_text("utf-8")
