"""Node's two jobs: installing the runtime from npm, and running Pyodide to compile for it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import BaseFileLock, FileLock
from platformdirs import user_cache_path

from everyway.maze import MazeError
from everyway.site.files import fingerprint

IN_PYODIDE = Path(__file__).with_name("in_pyodide")
OLDEST_NODE = 20


def cache() -> Path:
    return Path(os.environ.get("EVERYWAY_CACHE") or user_cache_path("everyway")).resolve()


def cache_lock() -> BaseFileLock:
    """Hold this to use the cache, so that builds at the same moment take turns."""
    cache().mkdir(parents=True, exist_ok=True)
    return FileLock(cache() / "lock", is_singleton=True)


def install(sources: Path, *, for_tests: bool = False) -> Path:
    """The node_modules folder for the lock file in `sources`, downloaded on first use."""
    manifests = {
        name: (sources / name).read_bytes() for name in ["package.json", "package-lock.json"]
    }
    home = cache() / f"{'tests' if for_tests else 'runtime'}-{fingerprint(manifests)}"
    with cache_lock():
        if not home.exists():
            _check_node()
            print("Getting PyScript and Pyodide from npm; this happens once.", file=sys.stderr)
            with TemporaryDirectory(dir=cache()) as scratch:
                for name, data in manifests.items():
                    Path(scratch, name).write_bytes(data)
                tools = "--include=dev" if for_tests else "--omit=dev"
                _run("npm", "ci", "--ignore-scripts", "--no-audit", tools, cwd=scratch)
                Path(scratch).rename(home)
    return home / "node_modules"


def run_in_pyodide(packages: Path, script: str, request: object, library: Path | None) -> Any:
    """Call `answer(request)` of a script in in_pyodide/; both values travel as JSON.

    A precompiled standard `library` makes Pyodide start several times sooner.
    """
    library = library or packages / "pyodide/python_stdlib.zip"
    arguments = [IN_PYODIDE / "run.mjs", packages / "pyodide", library, IN_PYODIDE / script]
    return json.loads(_run("node", *arguments, input=json.dumps(request)))


def _check_node() -> None:
    version = _run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise MazeError(f"Building the site needs Node.js {OLDEST_NODE} or newer, not {version}.")


def _run(program: str, *arguments: str | Path, cwd: str | None = None, input: str = "") -> str:
    found = shutil.which(program)
    if not found:
        raise MazeError(
            f"Building the site needs {program}: install Node.js from https://nodejs.org."
        )
    done = subprocess.run(
        [found, *arguments], cwd=cwd, input=input, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise MazeError(f"The site was not built, because {program} failed:\n{done.stderr.strip()}")
    return done.stdout
