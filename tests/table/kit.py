"""A real room on a real database, driven one command at a time."""

import asyncio
import json
import sqlite3
from contextlib import closing
from uuid import uuid4

import msgspec
import pytest

from delve.games.adventurers.quick_start import QuickStart
from delve.kernel.prompts import Refusal
from delve.server.live.recent_log import RecentLog
from delve.server.live.room import Room
from delve.store.database import open_database
from delve.store.store import Store
from delve.table import chronicle
from delve.table.commands import Command
from delve.table.record import HOST
from delve.table.registry import new_game
from delve.table.screen import screen
from delve.table.table import Draft, open_table


class Tab:
    """A person's screens, one at a time. It is open until `streaming` ends or is cancelled."""

    def __init__(self, room, person=HOST):
        self.unread = asyncio.Queue()
        self.streaming = asyncio.create_task(room.stream_to(person, self.unread.put))

    async def read(self):
        return await asyncio.wait_for(self.unread.get(), 60)

    async def close(self):
        self.streaming.cancel()
        await asyncio.wait([self.streaming])


class Sitting:
    """People go by name, the host by "Host". After each command, bots and sockets run until they rest."""

    def __init__(self, folder, quick="dwarf", companions=2, referee=False):
        self.folder, self.runner, self.heard = folder, asyncio.Runner(), {}
        self.store = Store(open_database(folder))
        setup = QuickStart(quick, companions) if quick else None
        draft = open_table(new_game("adventurers"), "Host", referee, setup)
        self.store.save(draft, draft.finish())
        self.id, self._sockets = draft.before.id, {}
        self.run(self._open())

    async def _open(self):
        table = self.store.load(self.id)
        self.room = Room(self.store, table, RecentLog.saved(self.store, table))

    def run(self, work):
        async def then_rest():
            await work
            await self._until(self.rests)

        self.runner.run(then_rest())

    def rests(self):
        return self.table.automatic() is None

    async def _until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.002)
        # A socket needs a few turns of the loop, and no time, to catch up.
        for _ in range(5):
            await asyncio.sleep(0)

    def wait_until(self, condition):
        self.run(self._until(condition))

    def close(self):
        self.runner.run(self.room.close())
        self.runner.close()
        self.store.engine.dispose()

    def restart(self):
        self.close()
        self.runner, self.store = asyncio.Runner(), Store(open_database(self.folder))
        self.run(self._open())

    def arrange(self, change):
        """Change the world behind the rules' back. This restarts the room, so connect afterwards."""
        draft = Draft(self.table)
        change(draft.state.world)
        self.store.save(draft, draft.finish())
        self.restart()

    @property
    def table(self):
        return self.room.table

    @property
    def world(self):
        return self.table.state.world

    def person(self, name):
        return HOST if name == "Host" else next(person.id for person in self.table.record.people if person.name == name)

    def join(self, name, *roles):
        self.run(self.room.join(name, uuid4().hex))
        for role in roles:
            self.assign(name, role, name)

    def connect(self, *names):
        """Each message on a person's socket goes to `heard[name]`."""

        async def listen(name):
            async def hear(update):
                self.heard[name].append(json.loads(update))

            await self.room.stream_to(self.person(name), hear)

        async def start():
            for name in names:
                self.heard[name] = []
                self._sockets[name] = asyncio.create_task(listen(name))

        self.run(start())
        self.wait_until(lambda: all(self.heard[name] for name in names))

    def disconnect(self, name):
        self._sockets.pop(name).cancel()
        self.wait_until(lambda: self.person(name) not in self.room.present)

    def send(self, who, command, **fields):
        request = msgspec.convert({"command": command, "id": uuid4().hex, **fields}, Command)
        self.run(self.room.perform(self.person(who), request))

    def assign(self, name, role, to):
        self.send(name, "assign", role=role, person=to and self.person(to))

    def screen(self, name):
        return screen(self.table, self.person(name), self.room.present)

    def asked(self, name, kind):
        return [question for question in self.screen(name).questions if question.kind == kind]

    def answer(self, who, kind, type, /, **fields):
        self.send(who, "answer", prompt=self.asked(who, kind)[0].id, answer={"type": type, **fields})

    def press(self, name, question, button):
        self.send(name, "answer", prompt=question.id, answer=msgspec.to_builtins(button.answer))

    def undo(self, name):
        self.send(name, "undo", step=self.screen(name).undo.id)

    def call_test(self, who):
        self.answer("Host", "rulings", "call_test", who=who, trait="move", difficulty=7)

    def lines(self, name="Host"):
        seat = self.table.seating.listener(self.person(name))
        return chronicle.lines(self.table.game, self.store.entries(self.table), seat)

    def log(self, name="Host"):
        return [line.text for line in self.lines(name)]

    def sql(self, statement):
        with closing(sqlite3.connect(self.folder / "delve.sqlite3")) as db, db:
            return db.execute(statement).fetchall()

    def saved(self):
        return [self.sql(f"SELECT * FROM {name}") for name in ("tables", "log", "checkpoints")]

    def refuses(self, why, action, *arguments, error=Refusal, **fields):
        """The action fails with these words, and changes nothing in memory or on disk."""

        def everything():
            return msgspec.json.encode([self.table.version, self.table.record, self.table.state]), self.saved()

        before = everything()
        with pytest.raises(error, match=why):
            action(*arguments, **fields)
        assert everything() == before
