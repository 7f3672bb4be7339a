"""Build the site.

    index.html  sw.js  manifest.webmanifest  licenses.txt  icons/
    runtime-<hash>/   PyScript, Pyodide and the standard library that those two need
    app-<hash>/       our code and styles, and the further standard library that we need

The two folders are named after their contents, so a page can never get a file of another build,
and a runtime that has not changed keeps its address.
"""

import json
import tomllib
from pathlib import Path

from everyway.maze import MazeError
from everyway.site import node
from everyway.site.files import Files, fill, fingerprint, inside, read_folder, write_folder
from everyway.site.layers import make_layers
from everyway.site.licenses import licenses
from everyway.site.page import index_html
from everyway.site.sources import SOURCES, python_sources

# Of PyScript's many chunks, those that load with every plugin off.
PYSCRIPT_FILES = ["core.js", "core-*.js", "error-*.js"]
PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]


def build_site(directory: Path, *, url: str = "", sources: Path = SOURCES) -> None:
    """Write the site into `directory`, in place of any earlier build there."""
    try:
        with node.cache_lock():
            write_folder(directory, _site(sources, url))
    except OSError as error:
        raise MazeError(f"Cannot use {error.filename or directory}: {error.strerror}.") from error


def _site(sources: Path, url: str) -> Files:
    packages = node.install(sources)
    static = read_folder(sources / "static")
    layers = make_layers(python_sources(sources), packages)

    runtime_files = {**_runtime(packages), "library.bin": layers.library.packed}
    runtime = f"runtime-{fingerprint(runtime_files)}"

    lock = json.loads((packages / "pyodide/pyodide-lock.json").read_bytes())
    downloads = {
        "runtime": f"../{runtime}/",
        "lock": {"info": lock["info"], "packages": {}},  # we load no package from it
        "bytes": len(runtime_files["pyodide.asm.wasm"]) + layers.library.size + layers.first.size,
    }
    app_files = {
        **{name: data for name, data in static.items() if name.endswith(".css")},
        "interpreter.js": fill(static["interpreter.js"], downloads),
        "first.bin": layers.first.packed,
        "rest.bin": layers.rest.packed,
        "worker.py": (sources / "py/worker.py").read_bytes(),
    }
    app = f"app-{fingerprint(app_files)}"

    config = tomllib.loads((sources / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = f"./{app}/interpreter.js"
    site = {
        **inside(runtime, runtime_files),
        **inside(app, app_files),
        **inside("icons", read_folder(sources / "static/icons")),
        "manifest.webmanifest": static["manifest.webmanifest"],
        "licenses.txt": licenses(sources, packages),
    }
    site["index.html"] = index_html(sources, site, runtime=runtime, app=app, config=config, url=url)
    offline = {"id": fingerprint(site), "app": app, "files": sorted(site)}
    return {**site, "sw.js": fill(static["sw.js"], offline)}


def _runtime(packages: Path) -> Files:
    paths = [packages / "pyodide" / name for name in PYODIDE_FILES]
    for pattern in PYSCRIPT_FILES:
        paths += (packages / "@pyscript/core/dist").glob(pattern)
    return {path.name: path.read_bytes() for path in paths}
