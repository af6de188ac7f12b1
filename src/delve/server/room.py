"""A table in play: one change at a time, saved before anyone is told, with bots moving at a pace people can follow."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec

from delve.kernel.prompts import Prompt, Refusal
from delve.store.store import Conflict, Store
from delve.table import answering, chronicle, commands, company, undoing
from delve.table.record import Entry, Pace
from delve.table.screen import Update, screen
from delve.table.table import STALE, Draft, Table

logger = logging.getLogger(__name__)

DWELL: dict[Pace, float] = {"follow": 1.5, "quick": 0.5, "instant": 0}
INTERRUPT_SECONDS = 5
RETRY_SECONDS = 5
ENTRIES_SHOWN = 300
REQUESTS_KEPT = 200


@dataclass(eq=False)
class Viewer:
    """One open socket. It gets the latest screen when it is ready for one, so a slow one holds up nobody."""

    person: str
    unsent: list[Entry] | None = None
    """None when its log must be sent afresh."""
    stirred: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(self, store: Store, table: Table, recent: list[Entry]) -> None:
        self.store, self.table, self._recent = store, table, recent
        self._lock = asyncio.Lock()
        self._viewers: set[Viewer] = set()
        self._stirred = asyncio.Event()
        self._first_seen: dict[str, float] = {}
        self._bots = asyncio.create_task(self._keep_moving())

    async def close(self) -> None:
        async with self._lock:
            self._bots.cancel()

    @property
    def present(self) -> frozenset[str]:
        return frozenset(viewer.person for viewer in self._viewers)

    async def join(self, name: str, key_hash: str) -> None:
        async with self._lock:
            draft = Draft(self.table)
            company.join(draft, name, key_hash)
            await self._commit(draft)

    async def perform(self, person: str, command: commands.Command) -> None:
        async with self._lock:
            request = f"{person}/{command.id}"
            if request in self.table.record.requests:
                return
            draft = Draft(self.table)
            draft.record.requests = [*draft.record.requests[1 - REQUESTS_KEPT :], request]
            match command:
                case commands.Reply():
                    answering.reply(draft, person, command, self.present)
                case commands.Vote():
                    answering.vote(draft, person, command, self.present)
                case commands.Pass():
                    answering.pass_for(draft, person, command.role)
                case commands.Undo():
                    step = undoing.last_step(self.table, person, command.step)
                    undoing.undo(
                        draft, person, await asyncio.to_thread(self.store.checkpoint, self.table.id, step.version)
                    )
                case commands.Say():
                    company.say(draft, person, command.text)
                case commands.Assign():
                    company.assign(draft, person, command)
                case commands.Automate():
                    company.automate(draft, person, command)
                case commands.Rename():
                    company.rename(draft, person, command.name)
                case commands.Configure():
                    company.configure(draft, person, command)
            await self._commit(draft)

    async def _commit(self, draft: Draft) -> None:
        table = draft.finish()
        try:
            await asyncio.to_thread(self.store.save, draft, table)
        except Conflict:
            stored = await asyncio.to_thread(self.store.load, table.id)
            await self._reread(stored or self.table)
            raise Refusal(STALE) from None
        if draft.undone_after is not None or table.seating.referee != self.table.seating.referee:
            return await self._reread(table)
        told = [entry for entry in draft.entries if entry.audience]
        self.table, self._recent = table, (self._recent + told)[-ENTRIES_SHOWN:]
        for viewer in self._viewers:
            keeping_up = viewer.unsent is not None and len(viewer.unsent) < ENTRIES_SHOWN
            viewer.unsent = [*(viewer.unsent or ()), *told] if keeping_up else None
        self._stir()

    async def _reread(self, table: Table) -> None:
        self._recent = await asyncio.to_thread(self.store.entries, table, ENTRIES_SHOWN)
        self.table = table
        for viewer in self._viewers:
            viewer.unsent = None
        self._stir()

    def _stir(self) -> None:
        self._stirred.set()
        for viewer in self._viewers:
            viewer.stirred.set()

    async def updates(self, person: str) -> AsyncGenerator[bytes, None]:
        """Nothing is sent unless something that this person can see has changed."""
        viewer, last = Viewer(person), None
        self._viewers.add(viewer)
        self._stir()
        try:
            while await viewer.stirred.wait():
                viewer.stirred.clear()
                table, reset = self.table, viewer.unsent is None
                entries, viewer.unsent = self._recent if viewer.unsent is None else viewer.unsent, []
                lines = chronicle.lines(table.game, entries, table.seating.seat(person))
                now = screen(table, person, self.present)
                if reset or lines or now != last:
                    last = now
                    yield msgspec.json.encode(Update(now, lines, reset))
        finally:
            self._viewers.discard(viewer)
            self._stir()

    async def _keep_moving(self) -> None:
        while True:
            self._stirred.clear()
            try:
                async with self._lock:
                    pause = await self._move()
            except Exception:
                logger.exception("An automatic move failed, and will be tried again.")
                await asyncio.sleep(RETRY_SECONDS)
                continue
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), pause)

    async def _move(self) -> float | None:
        """Make one automatic move if it is due. Otherwise say how long until the next, if there is one."""
        table, now = self.table, time.monotonic()
        move, proposal = table.automatic(), table.record.proposal
        delays = {proposal.id: float(answering.OBJECTION_SECONDS)} if proposal else {}
        if move:
            delays[table.id_of(move[0])] = self._delay(move[0])
        standing = {*delays, *table.record.prompt_ids.values()}
        self._first_seen = {key: since for key, since in self._first_seen.items() if key in standing}
        waits = {key: self._first_seen.setdefault(key, now) + delay - now for key, delay in delays.items()}
        if not waits or min(waits.values()) > 0:
            return min(waits.values(), default=None)
        draft = Draft(table)
        if proposal and waits[proposal.id] <= 0:
            answering.carry(draft)
        elif move:
            draft.answer(*move, by_bot=move[0].role in table.seating.bots)
        await self._commit(draft)
        return 0

    def _delay(self, prompt: Prompt) -> float:
        seating = self.table.seating
        if any(role in seating.people and seating.holder(role) in self.present for role in prompt.interrupters):
            return INTERRUPT_SECONDS
        return DWELL[self.table.record.pace] * prompt.dwell
