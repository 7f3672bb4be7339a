"""Installed away from the checkout, the library runs and is typed, and the site is the same."""

import os
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from everyway.site import node
from everyway.site.files import read_folder
from everyway.site.sources import SOURCES

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
ALONE = ["--no-deps", "--no-index", "--no-build-isolation"]


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def from_wheel(folder):
    run(*PIP, "wheel", *ALONE, "--wheel-dir", folder, SOURCES)
    return next(folder.glob("*.whl"))


def from_git(folder):
    """A repository of the working tree as it is now, committed or not."""
    shutil.copytree(SOURCES, folder, ignore=shutil.ignore_patterns(".*", "node_modules", "*.pyc"))
    git = ["git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "init", "--quiet")
    run(*git, "add", ".")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message=Everything")
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_the_tour_the_types_and_the_site(package, site_folder, tmp_path):
    installed = tmp_path / "installed"
    run(*PIP, "install", *ALONE, "--no-compile", "--target", installed, package(tmp_path / "from"))
    shutil.rmtree(tmp_path / "from")
    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(installed)}}
    ask = "from everyway.site.sources import SOURCES; print(SOURCES)"
    assert str(installed) in subprocess.check_output([sys.executable, "-c", ask], text=True, **away)

    tour = (SOURCES / "docs/library.md").read_text(encoding="utf-8")
    (tmp_path / "tour.txt").write_text(tour.replace("```", ""), encoding="utf-8")
    run(sys.executable, "-X", "utf8", "-m", "doctest", "tour.txt", **away)
    if package is from_wheel:
        script = shutil.copy(SOURCES / "tests/library/user_script.py", tmp_path)
        run(sys.executable, script, **away)
        run(sys.executable, "-m", "mypy", "--strict", script, **away)

    everyway = installed / "bin/everyway"
    run(everyway, "build", "out", **away)
    assert read_folder(tmp_path / "out") == read_folder(site_folder)

    serve = [everyway, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **away) as server:
        try:
            url = next(word for word in server.stdout.readline().split() if "://" in word)
            with build_opener(ProxyHandler({})).open(url) as response:
                assert response.read() == (site_folder / "index.html").read_bytes()
        finally:
            server.terminate()


def test_node_is_fetched_once_where_the_systems_is_too_old(tmp_path, monkeypatch, capsys):
    for name in ["node", "npm"]:
        (tmp_path / name).write_text("#!/bin/sh\necho v18.0.0")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("EVERYWAY_CACHE", str(tmp_path))
    assert node.run("node", "--version").startswith("v22.")
    assert '"node": "22.' in node.run("npm", "version", "--json", cwd=tmp_path)
    assert capsys.readouterr().err.count("Getting Node.js") == 1
