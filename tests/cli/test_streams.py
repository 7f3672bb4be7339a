"""Streams that are closed, full or interrupted end in a sentence, or in silence."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from everyway.cli import main


def failing(number):
    def write(text):
        raise OSError(number, os.strerror(number))

    return write


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk():
    """In a process of its own, since Python flushes once more as it exits."""
    command = [sys.executable, "-c", "from everyway.cli import main; main()", "new", "--seed=a"]
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 2
    assert run.stderr == "everyway: Cannot write the output: No space left on device.\n"


@pytest.mark.parametrize("command", ["--help", "solve #v=1", "show #v=1", "check #v=1 -"])
def test_a_full_disk_in_any_command(everyway, monkeypatch, command):
    monkeypatch.setattr(sys.stdout, "write", failing(errno.ENOSPC))
    run = everyway(*command.split())
    assert run.status == 2
    assert os.strerror(errno.ENOSPC) in run.err


@pytest.mark.parametrize(
    ("stream", "command"), [("input", "solve -"), ("input", "check #v=1 -"), ("output", "new")]
)
def test_a_stream_that_was_closed_from_the_start(capsys, monkeypatch, stream, command):
    monkeypatch.setattr(sys, {"input": "stdin", "output": "stdout"}[stream], None)
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    assert f"Standard {stream} is closed" in capsys.readouterr().err


def test_what_cannot_be_told_stays_out_of_the_answer(everyway, monkeypatch):
    monkeypatch.setattr(sys.stderr, "write", failing(errno.EPIPE))
    assert everyway("show", "-", stdin="00\n10")[:2] == (0, "S 0\n1 F\n")
    monkeypatch.setattr(sys, "stderr", None)
    assert everyway("show", "-", stdin="00\n10")[:2] == (0, "S 0\n1 F\n")
    sys.stderr.close()


@pytest.mark.parametrize(
    ("platform", "number", "command", "status"),
    [
        ("win32", errno.EINVAL, "solve #v=1", 0),
        ("linux", errno.EINVAL, "solve #v=1", 2),
        ("linux", errno.EPIPE, "check #v=1 -", 1),
    ],
)
def test_a_closed_pipe(everyway, monkeypatch, platform, number, command, status):
    monkeypatch.setattr("everyway.cli.terminal._ON_WINDOWS", platform == "win32")
    monkeypatch.setattr(sys.stdout, "write", failing(number))
    run = everyway(*command.split())
    assert (run.status, bool(run.err)) == (status, status == 2)


def test_ctrl_c_while_loading():
    program = """
import sys

class Interrupter:
    def find_spec(name, *rest):
        if name in ("typer", "everyway.maze"):
            raise KeyboardInterrupt

sys.meta_path.insert(0, Interrupter)
from everyway.cli import main
main()
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (130, "")
