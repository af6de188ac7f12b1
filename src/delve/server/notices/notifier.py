"""The notifier sends the notices that are due. A move only marks its table's targets as due, and never waits for it.

Every few seconds it asks an index which targets are due, so a sleeping table costs nothing. It words each message just
before sending it, so one that is retried never tells of a wait that is over. Every process runs a notifier, and a
target is claimed in the database while a message is on its way. Each target is sent to, and backs off, by itself.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from delve.kernel.display import Line
from delve.kernel.seats import Seat, to_people
from delve.server.notices import addresses, planning, wording
from delve.server.notices.courier import Courier
from delve.server.notices.jobs import REFUSED, Outcome
from delve.store import notices, peers
from delve.store.database import StoreError
from delve.store.notices import CHANNEL, Heading, Ledger, Settings, Target
from delve.store.store import Conflict, Store
from delve.table import chronicle
from delve.table.awaiting import HOUR
from delve.table.record import HOST, Entry
from delve.table.table import Draft

logger = logging.getLogger(__name__)

TICK_SECONDS = 4
GAP_SECONDS = 20
"""A target gets no two messages closer together than this. Discord and ntfy each allow far more."""
CLAIM_SECONDS = 90
"""If a process stops while it is sending, another takes the target up after this long."""
FIRST_RETRY_SECONDS = 30
REFUSED_RETRY_SECONDS = 6 * HOUR
"""Discord bans those who keep calling a webhook that is gone."""
TELL_HOST_SECONDS = 24 * HOUR
BROKEN_SECONDS = 900
AT_ONCE = 200
ENTRIES_READ = 2000
SAVE_ATTEMPTS = 5


class _Message(NamedTuple):
    target: Target
    claimed_until: float
    url: str
    title: str
    plan: planning.Plan
    whereto: str


class Notifier:
    def __init__(self, store: Store, looking_here: Callable[[str], frozenset[str]]) -> None:
        self._store, self._looking_here = store, looking_here
        self.courier = Courier()
        self._sending: set[asyncio.Task[None]] = set()

    async def send_due(self, origin: str) -> None:
        """Set every message that is due on its way. Friends reach this server at `origin`."""
        for table_id, person in await asyncio.to_thread(self._due):
            try:
                looking = await self.looking(table_id)
                message = await asyncio.to_thread(self._prepare, table_id, person, looking, origin)
            except Exception:
                logger.exception("A table's notice could not be worded.")
                await asyncio.to_thread(self._put_off, table_id, person)
                continue
            if message:
                task = asyncio.create_task(self._deliver(message))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)

    async def finish(self, seconds: float | None = None) -> None:
        """Wait for the messages that are on their way."""
        if self._sending:
            await asyncio.wait(self._sending, timeout=seconds)

    async def close(self) -> None:
        await self.finish(2)
        for task in list(self._sending):
            task.cancel()
        self.courier.close()

    async def looking(self, table_id: str) -> frozenset[str]:
        store = self._store
        elsewhere = await asyncio.to_thread(peers.remote_presence, store, [table_id]) if store.shared else {}
        return self._looking_here(table_id) | elsewhere.get(table_id, frozenset())

    def _due(self) -> list[tuple[str, str]]:
        with self._store.reading() as db:
            return notices.due(db, self._store.clock.now(db), max(0, AT_ONCE - len(self._sending)))

    def _put_off(self, table_id: str, person: str) -> None:
        with self._store.writing() as db:
            notices.put_off(db, table_id, person, self._store.clock.now(db) + BROKEN_SECONDS)

    def _prepare(self, table_id: str, person: str, looking: frozenset[str], origin: str) -> _Message | None:
        """Claim a target and return its message, or else note when to look at it again."""
        store, link = self._store, link_to(origin, table_id)
        with store.reading() as db:
            now = store.clock.now(db)
            if not (target := notices.targets(db, table_id, due_by=now).get(person)):
                return None
            settings, heading = notices.settings(db, table_id), notices.heading(db, table_id)
        plan = planning.Plan("", Ledger())
        if heading and heading.record.tempo == "post":
            told = self._new_story(target, settings, heading)
            service = settings.service if person == CHANNEL else ""
            words = wording.Wording(heading, link, now, store.clock.lost, service, settings.mentions, person != CHANNEL)
            plan = planning.plan(words, person, target.ledger, settings.nudges, looking, told)
        with store.writing() as db:
            if not (heading and plan.body):
                notices.look_again(db, target, plan.ledger, plan.next_look)
                return None
            if not notices.claim(db, target, now + CLAIM_SECONDS):
                return None
        names = {other.id: other.name for other in heading.record.people}
        whereto = f"{names[person]}'s phone" if person in names else "the channel"
        url = url_of(settings, person, link)
        return _Message(target, now + CLAIM_SECONDS, url, wording.title(heading), plan, whereto)

    def _new_story(self, target: Target, settings: Settings, heading: Heading) -> list[str]:
        """Return what a watcher has read since the ledger's version, which is first set or cleared if need be."""
        ledger = target.ledger
        if target.person != CHANNEL or not settings.story:
            ledger.story_version, ledger.story = None, []
        elif ledger.story_version is None:
            ledger.story_version = heading.version
        elif ledger.story_version < heading.version and (table := self._store.load(target.table_id)):
            heading.version = table.version
            entries = self._store.entries(table, ENTRIES_READ, ledger.story_version, counting=Seat())
            if told := wording.story_lines(chronicle.story(chronicle.lines(table.game, entries, Seat()))):
                return told
            ledger.story_version = table.version
        return []

    async def _deliver(self, message: _Message) -> None:
        outcome = await self.courier.send(message.url, message.title, message.plan.body)
        try:
            await asyncio.to_thread(self._note_outcome, message, outcome)
        except StoreError as error:
            logger.error("%s", error)

    def _note_outcome(self, message: _Message, outcome: Outcome) -> None:
        target, now = message.target, self._store.now()
        if outcome.sent:
            ledger, pause, is_news = replace(message.plan.ledger, failures=0, failure=""), float(GAP_SECONDS), False
        else:
            ledger = replace(target.ledger, failures=target.ledger.failures + 1, failure=outcome.failure)
            pause = _back_off(outcome, ledger.failures)
            if is_news := ledger.host_told_at is None or now - ledger.host_told_at > TELL_HOST_SECONDS:
                ledger.host_told_at = now
        with self._store.writing() as db:
            notices.release(db, target, message.claimed_until, ledger, now + pause)
        if is_news:
            logger.warning("A notice from table %s was not sent: %s.", target.table_id, outcome.failure)
            failed = f"A notice to {message.whereto} was not sent: {outcome.failure}."
            self._tell_host(target.table_id, f"{failed} It will be tried again. See Notices, under Table.")

    def _tell_host(self, table_id: str, text: str) -> None:
        """Add a line that only the host reads. A room that is open catches up with it."""
        for _ in range(SAVE_ATTEMPTS):
            with suppress(Conflict):
                if table := self._store.load(table_id):
                    draft = Draft(table)
                    draft.private = True
                    draft.entries.append(Entry(to_people(HOST), Line(text, "bad")))
                    self._store.save(draft, draft.finish())
                return


def link_to(origin: str, table_id: str) -> str:
    return f"{origin}/t/{table_id}"


def url_of(settings: Settings, person: str, link: str) -> str:
    if person == CHANNEL:
        return settings.url
    return addresses.topic_url(settings.ntfy_server, settings.topics[person], link)


def _back_off(outcome: Outcome, failures: int) -> float:
    if outcome.status in REFUSED:
        return REFUSED_RETRY_SECONDS
    doubled = min(FIRST_RETRY_SECONDS << min(failures - 1, 10), HOUR)
    return max(doubled, min(outcome.retry_after, 24 * HOUR))
