"""What only a real process shows: pipes, signals, terminals and a cap on memory."""

import json
import os
import signal
import subprocess
import sys
import zlib
from base64 import urlsafe_b64encode

import pytest

resource = pytest.importorskip("resource", reason="needs a Unix")

ROOM = ("0" * 14 + "\n") * 14  # more routes than can be listed or counted
MEGABYTES = 300


def launch(*arguments, capped=False, **streams):
    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a test run in the background ignores it
        if capped and sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (MEGABYTES * 2**20,) * 2)

    return subprocess.Popen(
        [sys.executable, "-c", "from everyway.cli import main; main()", *map(str, arguments)],
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
        preexec_fn=prepare,
        text=True,
    )


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "maze").write_text(ROOM)
    return path


def test_a_closed_pipe_ends_the_list_quietly(file):
    with launch("solve", file, "--list=all", "--order=any") as process:
        assert next(line for line in process.stdout if line.startswith("100."))
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


@pytest.mark.parametrize("flag", ["--list=all", "--budget=600"])
def test_ctrl_c_is_quiet(file, flag):
    with launch("solve", file, flag) as process:
        assert next(line for line in process.stdout if line.startswith("Shortest"))
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", 130)


def test_a_terminal_sees_progress(file, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    with launch("solve", file, "--budget=60", stderr=terminal) as process:
        os.close(terminal)
        seen = b""
        while b"Counting" not in seen and (more := os.read(screen, 1000)):
            seen += more
        process.kill()
    os.close(screen)
    assert b"Counting" in seen


def test_a_million_tiles_give_their_shortest_route(file):
    """Corridors that wind down the map, two of them to each four rows."""
    floor, wall = "0" * 1024, "1" * 1023
    file.write_text(f"{floor}\n{wall}0\n{floor}\n0{wall}\n" * 256)
    with launch("solve", file, "--json", "--budget=0", "--goal=0,1023") as process:
        answer = json.load(process.stdout)
    assert (answer["columns"], answer["rows"], answer["shortest"]) == (1024, 1024, 513 * 1023)


def bomb():
    """A link that unpacks to more than the cap."""
    stream = zlib.compressobj(1)
    data = b"".join(stream.compress(bytes(2**20)) for _ in range(MEGABYTES)) + stream.flush()
    return "#v=1&maze=" + urlsafe_b64encode(data).decode().rstrip("=")


def refusal(*arguments):
    with launch(*arguments, capped=True) as process:
        out, err = process.communicate()
    assert (process.returncode, out) == (2, ""), err
    return err


TOO_LARGE = {
    "digits": (lambda: ("01" * 1500 + "\n") * 3000, "1,100,000 cells"),
    "one row too many": (lambda: ("01" * 500 + "\n") * 1101, "1,100,000 cells"),
    "CSV": (lambda: ("0,1," * 1000 + "0\n") * 2000, "1,100,000 cells"),
    "array": (lambda: str([[0, 1] * 900] * 1800), "1,100,000 cells"),
    "drawing": (lambda: ("\n" + "| " * 1500 + "|\n").join(["+-" * 1500 + "+"] * 1500), "1,100,000"),
    "a size in a header": (lambda: "height 99999\nwidth 99999\nmap\n..", "1,100,000 cells"),
    "unpacked link": (bomb, "2,000,000 bytes"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_text_past_a_limit_is_refused_within_the_cap(file, name):
    make, limit = TOO_LARGE[name]
    file.write_text(make())
    assert limit in refusal("solve", file)


def test_a_huge_file_is_not_read(file):
    os.truncate(file, 2 * MEGABYTES * 2**20)
    assert "10 MB" in refusal("solve", file)


@pytest.mark.parametrize("side", [5001, 20_000])
def test_a_huge_picture_is_not_decoded(file, side):
    file.write_text(f"P5 {side} {side} 255 ")  # a header alone: decoding would find it cut off
    assert "25,000,000" in refusal("solve", file)


def test_a_huge_link_or_recipe_is_not_made():
    assert "32,000" in refusal("solve", "#v=1&maze=" + "A" * 40_000)
    assert "250,000" in refusal("solve", "#v=1&shape=circle&size=999999999999")
    assert "250,000" in refusal("new", "--size=99999x99999")
