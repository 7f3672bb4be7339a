"""Compiles all the Python that the browser runs into one zip archive, cut into three layers.

    library   what Pyodide and PyScript need in order to start
    first     what the page needs before play begins
    rest      everything else

A zip's table of contents is at its end. Each layer ends in a table that also lists the layers
before it, so appending a layer's bytes to the archive is all that it takes to add its modules.
"""

import json
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

import deflate

from everyway.site.files import Files, digest, fingerprint, inside, read_folder, write_file
from everyway.site.node import IN_PYODIDE, run_in_pyodide
from everyway.site.sources import Stage, reach

# Imports that no import statement of ours shows: Python makes them from C, or inside a function.
# Those that it makes while it reports an error must be there from the start.
HIDDEN_IMPORTS = [
    "_ast_unparse",  # tracebacks, and the signatures of dataclasses
    "_pylong",  # printing and dividing huge integers
    "encodings.ascii",
    "encodings.cp437",  # names in zip archives
    "encodings.latin_1",
    "encodings.unicode_escape",
]
LATER_HIDDEN_IMPORTS = [
    "difflib",  # "Did you mean" after a SyntaxError
    "encodings.raw_unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_8_sig",
]
# Modules that import another one from C.
COMPANIONS = {"datetime": "_strptime", "time": "_strptime"}

FROM_THE_BROWSER = {"js", "pyscript", "polyscript", "_pyscript"}

_SCRIPTS_HASH = fingerprint(read_folder(IN_PYODIDE))  # a changed script empties the cache


class Layers(NamedTuple):
    library: bytes
    first: bytes
    rest: bytes


def make_layers(stages: tuple[Stage, Stage], packages: Path) -> Layers:
    first, whole = stages
    pyscript = _pyscript_sources(packages)
    companions = {COMPANIONS[name] for name in whole.imports if name in COMPANIONS}
    standard = _standard_library(
        packages,
        [*reach(["pyscript"], pyscript).imports, *HIDDEN_IMPORTS],
        first.imports,
        [*whole.imports, *LATER_HIDDEN_IMPORTS, *companions],
    )
    tuning = {"sitecustomize.py": (IN_PYODIDE / "sitecustomize.py").read_bytes()}
    archive = _appended(b"", _compiled(standard[0] | pyscript | tuning, packages, library=None))
    library = _cached(packages, archive, lambda: archive)
    pieces = [archive]
    for files in [standard[1] | first.files, standard[2] | whole.files]:
        longer = _appended(archive, _compiled(files, packages, library))
        pieces.append(longer[len(archive) :])
        archive = longer
    return Layers(*pieces)


def compressed(data: bytes, packages: Path) -> bytes:
    """Return `data` compressed in zlib's format, about 5% smaller than zlib itself makes it.

    The result is cached beside `packages`, the node_modules folder.
    """
    key = b"packed" + data
    return _cached(packages, key, lambda: bytes(deflate.zlib_compress(data, 10))).read_bytes()


def _pyscript_sources(packages: Path) -> Files:
    """Return PyScript's own Python files, extracted from the node_modules folder `packages`."""
    script = (packages / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    sources = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return inside("pyscript", {name: text.encode() for name, text in sources.items()})


def _standard_library(packages: Path, *stages: Iterable[str]) -> list[Files]:
    """Return the standard library files that are needed after each of several `stages` of imports.

    A stage is a list of modules, and its files include those of the stages before. They are found
    by doing the imports in Pyodide, which is installed in the node_modules folder `packages`.
    """
    request = [
        sorted({name for name in names if name.split(".")[0] not in FROM_THE_BROWSER})
        for names in stages
    ]
    traced = _cached(
        packages,
        json.dumps(request).encode(),
        lambda: json.dumps(
            run_in_pyodide(packages, "trace_imports.py", request, library=None)
        ).encode(),
    )
    with ZipFile(packages / "pyodide/python_stdlib.zip") as stock:
        return [
            {path: stock.read(path) for path in paths} for paths in json.loads(traced.read_bytes())
        ]


def _compiled(files: Files, packages: Path, library: Path | None) -> Files:
    """Return `files` with each Python source replaced by bytecode, compiled by Pyodide.

    `packages` is the node_modules folder that holds Pyodide. Passing a precompiled standard library
    as `library` only makes the compiling quicker.
    """
    kept = {
        path: _cache_path(packages, path.encode() + source)
        for path, source in files.items()
        if path.endswith(".py")
    }
    if missing := {path: files[path].decode() for path in kept if not kept[path].exists()}:
        compiled = run_in_pyodide(packages, "compile_sources.py", missing, library)
        for path, bytecode in compiled.items():
            write_file(kept[path], bytes.fromhex(bytecode))
    others = {path: data for path, data in files.items() if path not in kept}
    return others | {f"{path}c": place.read_bytes() for path, place in kept.items()}


def _appended(archive: bytes, files: Files) -> bytes:
    """Return the zip `archive` with any of `files` that it lacks added at the end.

    The original bytes are unchanged, so a browser that has them needs only the added part.
    """
    buffer = BytesIO(archive)
    with ZipFile(buffer, "a") as longer:
        longer.start_dir = len(archive)  # write after the old table, not over it
        for path in sorted(files.keys() - longer.namelist()):
            longer.writestr(ZipInfo(path), files[path])
    return buffer.getvalue()


def _cache_path(packages: Path, key: bytes) -> Path:
    return packages.parent / f"made-{_SCRIPTS_HASH}" / digest(key)


def _cached(packages: Path, key: bytes, make: Callable[[], bytes]) -> Path:
    path = _cache_path(packages, key)
    if not path.exists():
        write_file(path, make())
    return path
