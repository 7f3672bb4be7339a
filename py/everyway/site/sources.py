"""Finds the site's sources, and works out which Python files the page imports."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec, resolve_name
from pathlib import Path

from everyway.maze import MazeError
from everyway.site.files import Files, inside, read_folder

PACKAGE = Path(__file__).parents[1]
# A wheel carries index.html, static/ and the others inside the package; a checkout, at its root.
_IN_WHEEL = Path(__file__).with_name("assets")
SOURCES = _IN_WHEEL if _IN_WHEEL.exists() else PACKAGE.parents[1]

_NOT_FOR_THE_PAGE = (
    "everyway/__main__.py",
    "everyway/cli/",
    "everyway/library/",
    "everyway/site/",
    "everyway/formats/writers/png.py",
    "everyway/formats/readers/files.py",
    "everyway/formats/readers/image/decode.py",
)
_DATA_NEEDED_FIRST = ["everyway/levels/stock.txt"]
LIBRARIES = ["segno"]  # pure Python, and shipped as far as our code imports them


@dataclass(frozen=True)
class Stage:
    """The result of following some imports: our own files that get loaded, and other modules."""

    files: Files
    imports: frozenset[str]  # what those files import from elsewhere


def python_sources(sources: Path) -> tuple[Stage, Stage]:
    """Return the Python files that the web page needs at start-up, and all it may ever need.

    `sources` is the folder that holds py/main.py and py/worker.py, where the imports begin.
    """
    package = inside("everyway", read_folder(PACKAGE))
    ours = {path: data for path, data in package.items() if not path.startswith(_NOT_FOR_THE_PAGE)}
    available = dict(ours)
    for name in LIBRARIES:
        spec = find_spec(name)
        assert spec
        available |= inside(name, read_folder(Path(str(spec.origin)).parent))

    main, worker = (
        {name: (sources / "py" / name).read_bytes()} for name in ["main.py", "worker.py"]
    )
    first = reach(imports_of(main), available)
    first.files.update({path: ours[path] for path in _DATA_NEEDED_FIRST})
    whole = reach(imports_of(ours | main | worker, in_functions=True), available)
    worker_as_text = {"everyway/web/worker.txt": worker["worker.py"]}  # PyScript wants its source
    return first, Stage(ours | whole.files | worker_as_text, whole.imports)


def reach(names: Iterable[str], available: Files) -> Stage:
    """Follow the imports of the modules `names`, and return all that they load.

    The result holds the files of ours, out of those `available`, and the names of any other
    modules.
    """
    packages = {path.partition("/")[0] for path in available}
    seen: set[str] = set()
    files: Files = {}
    while waiting := set(names) - seen:
        seen |= waiting
        stems = [name.replace(".", "/") for name in waiting]
        paths = [path for stem in stems for path in [f"{stem}.py", f"{stem}/__init__.py"]]
        found = {path: available[path] for path in paths if path in available}
        files |= found
        names = imports_of(found)
    return Stage(files, frozenset(name for name in seen if name.split(".")[0] not in packages))


def imports_of(files: Files, *, in_functions: bool = False) -> set[str]:
    """Return the dotted names of all that `files` import, with their parent packages.

    Imports inside functions are included only if `in_functions` is true.
    """
    names = set()
    for path, source in files.items():
        if path.endswith(".py"):
            for name in _imported(path, source, in_functions):
                parts = name.split(".")
                names |= {".".join(parts[: end + 1]) for end in range(len(parts))}
    return names


@cache
def _imported(path: str, source: bytes, in_functions: bool) -> list[str]:
    try:
        nodes: list[ast.AST] = [ast.parse(source)]
    except SyntaxError as error:
        raise MazeError(f"{path}, line {error.lineno}, is not Python: {error.msg}.") from error
    names = []
    package = path.rpartition("/")[0].replace("/", ".")
    while nodes:
        match node := nodes.pop():
            case ast.Import():
                names += [alias.name for alias in node.names]
            case ast.ImportFrom():
                module = resolve_name("." * node.level + (node.module or ""), package)
                names += [f"{module}.{alias.name}" for alias in node.names]
            case ast.If(test=ast.Name(id="TYPE_CHECKING")):
                nodes += node.orelse
            case ast.FunctionDef() | ast.AsyncFunctionDef() if not in_functions:
                pass
            case ast.expr():
                pass
            case _:
                nodes += ast.iter_child_nodes(node)
    return names
