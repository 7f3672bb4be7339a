"""A static host on loopback, for tests and benchmarks. It behaves much like GitHub Pages."""

import gzip
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from threading import Lock, Thread

from everyway.site.files import digest
from everyway.site.server import Handler, Server

CHUNK = 16 * 1024


class Host(Server):
    """Serves `folder` at `url`. Change the attributes below at any time."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent: list[tuple[str, int]] = []  # each request's path, and its answer's body in bytes
        self.missing: set[str] = set()  # a path that ends in one of these gets a 404
        self.cut_off: set[str] = set()  # ... or stops half way
        self.down = False  # hang up on every request
        self.headers = {"Cache-Control": "max-age=600"}  # sent with every file
        self.gzip = False
        self.latency = 0.0
        self.bytes_per_second = float("inf")  # over all connections together
        self._line = Lock()
        self._line_free_at = 0.0

    def wait_to_send(self, size: int) -> None:
        with self._line:
            start = max(self._line_free_at, time.monotonic())
            self._line_free_at = done = start + size / self.bytes_per_second
        if (wait := done - time.monotonic()) > 0.002:  # shorter sleeps would overshoot
            time.sleep(wait - 0.002)


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@cache
def gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)


class _Handler(Handler):
    server: Host

    def do_GET(self) -> None:  # noqa: N802 (http.server's name)
        host = self.server
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        time.sleep(host.latency)
        if host.down:
            self.close_connection = True
        elif not path.is_file() or self.path.endswith(tuple(host.missing)):
            host.sent.append((self.path, 0))
            self.send_error(404)
        else:
            self._send(path)

    def _send(self, path: Path) -> None:
        host = self.server
        body = path.read_bytes()
        tag = f'"{digest(body)}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200)
        self.send_header("ETag", tag)
        for name, value in host.headers.items():
            self.send_header(name, value)
        if unchanged:
            body = b""
        else:
            if host.gzip:
                body = gzipped(body)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.path.endswith(tuple(host.cut_off)):
            body, self.close_connection = body[: len(body) // 2], True
        host.sent.append((self.path, len(body)))
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            host.wait_to_send(len(chunk))
            self.wfile.write(chunk)
