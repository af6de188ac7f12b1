"""The courier hands jobs to the sender's process, which it starts when there is work and ends when there is none."""

import asyncio
import itertools
import subprocess
import sys
import threading
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from queue import SimpleQueue

import msgspec

from delve.server.notices.jobs import Job, Outcome

COMMAND = [sys.executable, "-P", "-m", "delve.server.notices.sender"]
ANSWER_SECONDS = 30
IDLE_SECONDS = 60


class _Sender:
    """This is one run of the sender. Threads work its pipes, since not every event loop on Windows can."""

    def __init__(self) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self.jobs: SimpleQueue[Job | None] = SimpleQueue()
        self.awaited: dict[int, Future[Outcome]] = {}
        self.has_ended = False
        for work in (self._write, self._read):
            threading.Thread(target=work, daemon=True).start()

    def _write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:
            while job := self.jobs.get():
                pipe.write(msgspec.json.encode(job) + b"\n")
                pipe.flush()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            for line in pipe:
                with suppress(msgspec.DecodeError):
                    self._settle(msgspec.json.decode(line, type=Outcome))
        self.has_ended = True
        self.jobs.put(None)
        for job_id in list(self.awaited):
            self._settle(Outcome(job_id, crashed=True))
        self.process.wait()

    def _settle(self, outcome: Outcome) -> None:
        with suppress(KeyError, InvalidStateError):
            self.awaited[outcome.id].set_result(outcome)


class Courier:
    def __init__(self) -> None:
        self._sender: _Sender | None = None
        self._ids = itertools.count(1)
        self._idle: asyncio.TimerHandle | None = None

    async def check(self, url: str) -> Outcome:
        """Ask which service an address belongs to. Nothing is sent to it."""
        return await self.send(url, "", "")

    async def send(self, url: str, title: str, body: str) -> Outcome:
        if self._sender is None or self._sender.has_ended:
            try:
                self._sender = _Sender()
            except OSError:
                return Outcome(crashed=True)
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)
        sender, job = self._sender, Job(next(self._ids), url, title, body)
        sender.awaited[job.id] = Future()
        sender.jobs.put(job)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(sender.awaited[job.id]), ANSWER_SECONDS)
        except TimeoutError:
            return Outcome(timed_out=True)
        finally:
            del sender.awaited[job.id]

    def close(self) -> None:
        if self._sender:
            self._sender.process.kill()
            self._sender = None
