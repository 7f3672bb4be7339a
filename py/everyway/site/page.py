"""Fill in index.html: its security policy, its scripts and the loading screen."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from everyway.generators import generate
from everyway.maze import finish
from everyway.picture.palette import LIGHT
from everyway.picture.svg_file import drawing_svg
from everyway.site.files import Files, fill
from everyway.solver import routes

HEAD = "<!-- build: head -->"
LOADING = re.compile(r"<!-- build: loading -->.*?<!-- /build -->", re.DOTALL)


def index_html(
    sources: Path, site: Files, *, runtime: str, app: str, config: dict[str, object], url: str
) -> bytes:
    def read(path: str) -> str:
        return (sources / path).read_text("utf-8")

    page = read("index.html").replace('href="static/', f'href="{app}/')
    # The script is inline so that it runs at once, and can report a failure of any download.
    facts = {"pyscript": f"./{runtime}/core.js", "interpreter": config["interpreter"], "app": app}
    boot = fill(read("static/boot.js").encode(), facts)
    modules = sorted((path for path in site if path.endswith((".js", ".mjs"))), key=len)
    head = Template(read("static/head.html")).substitute(
        app=app,
        boot=boot.decode(),
        boot_hash=b64encode(sha256(boot).digest()).decode(),
        preloads="\n".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        title=_found(r"<title>(.*?)</title>", page),
        description=_found(r'name="description"\s+content="(.*?)"', page),
        url=escape(url and url.rstrip("/") + "/"),
        config=escape(json.dumps(config)),
        main=read("py/main.py"),
    )
    loading = Template(read("static/loading.html")).substitute(
        picture=_picture(), plugins=json.dumps({"plugins": config["plugins"]})
    )
    return LOADING.sub(lambda _: loading, page).replace(HEAD, head).encode()


def _found(pattern: str, page: str) -> str:
    return str(re.findall(pattern, page, re.DOTALL)[0])


def _picture() -> str:
    """A maze and its routes, in the colours of whichever theme the page has."""
    maze = generate(size=(10, 10), routes=3, seed="everyway")
    picture = finish(drawing_svg(maze, list(routes(maze))))
    return picture.replace(LIGHT.paper, "var(--card)").replace(LIGHT.ink, "var(--ink)")
