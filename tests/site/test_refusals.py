from socket import create_server

import pytest

from everyway.maze import MazeError
from everyway.site import build_site
from everyway.site.server import serve_site


def test_a_missing_node_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("EVERYWAY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MazeError, match=r"needs node: install Node\.js"):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_a_cache_that_cannot_be_made_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("EVERYWAY_CACHE", str(tmp_path / "file"))
    with pytest.raises(MazeError, match=r"Cannot use .*file: "):
        build_site(tmp_path / "site")


def test_a_port_in_use_is_named():
    with create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(MazeError, match=f"Port {port} cannot be used"):
            serve_site(port, open_browser=False)
