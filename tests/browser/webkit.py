"""WebKitGTK, which is Safari's engine, behind a few of the methods of Playwright's pages.

Playwright drives only its own build of WebKit, and that cannot print.
"""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

SYSTEM_PYTHON = "/usr/bin/python3"
PAPERS = {"A4": "iso_a4", "Letter": "na_letter"}
ENVIRONMENT = {"GTK_PRINT_BACKENDS": "file", "NO_AT_BRIDGE": "1", "LC_ALL": "C.UTF-8"}

# They outlast a reload in the tab's name, which the game does not use.
_KEEP_ERRORS = """console.error = (...parts) => (window.name += parts.join(" ") + "\\n");
addEventListener("error", (event) => console.error(event.message));
addEventListener("unhandledrejection", (event) => console.error(event.reason));"""


def has_webkit() -> bool:
    asking = [SYSTEM_PYTHON, "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
    return (
        all(map(shutil.which, ["xvfb-run", SYSTEM_PYTHON]))
        and subprocess.run(asking, capture_output=True).returncode == 0
    )


class WebKitPage:
    def __init__(self, window: subprocess.Popen[str]) -> None:
        self._window = window
        self.keyboard = SimpleNamespace(press=lambda key: self._ask("press", key))
        self.mouse = SimpleNamespace(click=lambda x, y: self._ask("click", x, y))
        self._ask("add_init_script", _KEEP_ERRORS)

    def goto(self, url: str) -> None:
        self._ask("goto", url)

    def reload(self) -> None:
        self._ask("reload")

    def evaluate(self, expression: str) -> Any:
        return self._ask("evaluate", expression)

    def pdf(self, format: str) -> bytes:
        with TemporaryDirectory() as folder:
            self._ask("print_to", f"{folder}/page.pdf", PAPERS[format])
            return Path(folder, "page.pdf").read_bytes()

    def errors(self) -> list[str]:
        return str(self.evaluate("window.name")).splitlines()

    def _ask(self, *command: object) -> Any:
        print(json.dumps(command), file=self._window.stdin, flush=True)
        value, error = json.loads(self._window.stdout.readline())
        assert not error, error
        return value


@contextmanager
def webkit_page() -> Iterator[WebKitPage]:
    """A new window on a screen of its own. It closes when its input does."""
    script = Path(__file__).with_name("webkit_window.py")
    command = ["xvfb-run", "--auto-servernum", SYSTEM_PYTHON, "-I", script]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | ENVIRONMENT, **pipes) as window:
        yield WebKitPage(window)
