import json
import logging
from typing import NamedTuple

import pytest

from delve.cli.main import run


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Delve:
    """The command, in this process. An error that would print a traceback fails the test."""

    def __init__(self, capsys, monkeypatch):
        self.capsys, self.monkeypatch = capsys, monkeypatch

    def __call__(self, *arguments):
        self.monkeypatch.setattr("sys.argv", ["delve", *map(str, arguments)])
        # Serving sends the log to this test's captured stream, which later tests would find closed.
        with self.monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
            patch.setattr(logging.root, "handlers", list(logging.root.handlers))
            run()
        return Result(stop.value.code, *self.capsys.readouterr())

    def json(self, *arguments):
        result = self(*arguments, "--json")
        assert (result.code, result.err) == (0, "")
        return json.loads(result.out)

    def refusal(self, *arguments):
        result = self(*arguments)
        assert (result.code, result.out) == (2, "")
        [message] = [line for line in result.err.splitlines() if line and not line.startswith(("Usage:", "Try '"))]
        return message


@pytest.fixture
def delve(capsys, monkeypatch):
    return Delve(capsys, monkeypatch)
