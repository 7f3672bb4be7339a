import io
import sys
from typing import NamedTuple

import pytest

from everyway.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def everyway(capsys, monkeypatch):
    """Run the command in this process, which is far quicker than starting one."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as end:
            main([*map(str, arguments)])
        return Run(end.value.code, *capsys.readouterr())

    return run
