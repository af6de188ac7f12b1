"""A room is a table in play.

It makes one change at a time, under a lock. Each change is a draft, which is saved before anyone is told; if another
process saved first, the room catches up and drafts again. Each open socket is then sent what has changed on its
person's screen. A background task moves the bots, at a pace that people can follow, and passes proposals when their
time is up.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2s
from typing import Any

import msgspec

from delve.kernel.prompts import Prompt, Refusal
from delve.server.live import book, patches, speakers
from delve.server.live.gallery import Gallery
from delve.server.live.library_maps import LibraryMaps, map_named_in
from delve.server.live.marks import Marks, read_sketchbook
from delve.server.live.pacing import Pacer
from delve.server.live.patches import Operation, Patched
from delve.server.live.recent_log import LINES_KEPT, RecentLog
from delve.store import past
from delve.store.database import StoreError
from delve.store.store import Conflict, ExtraWrite, Store
from delve.table import answers, commands, content_swap, deadlines, people, recovery, undo, voting
from delve.table.book import referee
from delve.table.by_post import arrival
from delve.table.record import HOST, Entry, KnownHomebrew, Pace
from delve.table.screen import Screen, Screens, Update, word_questions
from delve.table.table import Draft, Table
from delve.table.writing import speech
from delve.workshop.homebrew import table_content

logger = logging.getLogger(__name__)

BEAT_SECONDS: dict[Pace, float] = {"follow": 1.5, "quick": 0.5, "instant": 0}
INTERRUPT_SECONDS = 5
RETRY_SECONDS = 5
LULL_SECONDS = 0.005
"""Work that nobody waits for is put off for this long after a change, by when the screens have left."""
REQUESTS_KEPT = 200
MAX_RACES = 20
GONE = "There is no table at this link. It may have been deleted, or the link cut short. Ask the host."

Send = Callable[[bytes], Awaitable[None]]


@dataclass(eq=False)
class Viewer:
    """A viewer is one open socket.

    It gets the latest screen when it is ready for one, so a slow one holds up nobody.
    """

    person: str
    takes_patches: bool
    is_looking: bool = True
    """A page that is hidden, or has been left alone, goes on being sent its screen, but its person is away."""
    read: int | None = None
    """This is how far the viewer has been sent the recent log, or None when its log must be sent afresh."""
    shown: Screen | None = None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Broadcast:
    """A broadcast holds what viewers have in common, for as long as they are being sent one moment."""

    def __init__(self, screens: Screens) -> None:
        self.screens = screens
        self._views: list[tuple[Any, Any, list[Operation]]] = []

    def patch(self, old: Screen, new: Screen) -> list[Operation]:
        """Return the patch between two screens. The view's part is worked out once, since players share a view."""
        rest = patches.between(msgspec.structs.replace(old, view=new.view), new)
        for was, now, patch in self._views:
            if was is old.view and now is new.view:
                return patch + rest
        self._views.append((old.view, new.view, patch := patches.between(old.view, new.view, "/view")))
        return patch + rest


class Room:
    def __init__(self, store: Store, table: Table, recent_log: RecentLog) -> None:
        self.store, self.table, self._recent_log = store, table, recent_log
        self.used = time.monotonic()
        self.closed = False
        self.library_maps = LibraryMaps(store)
        """All the rooms of one server share this list."""
        self.marks = Marks(self._notify)
        self.on_presence: Callable[[], None] = lambda: None
        self._remote_people: frozenset[str] = frozenset()
        self._unsaved = ""
        self._gallery: Gallery | None = None
        self._lock = asyncio.Lock()
        self._viewers: set[Viewer] = set()
        self._broadcast: Broadcast | None = None
        self._changed = asyncio.Event()
        self._pacer = Pacer()
        self._first_seen: dict[str, float] = {}
        self._failed_prompts: set[str] = set()
        """An automatic move has failed on these prompts. They are tried again once the game has changed."""
        self._bots = asyncio.create_task(self._keep_moving())

    async def close(self) -> None:
        async with self._lock:
            self._shut()

    def _shut(self) -> None:
        self.closed = True
        self._bots.cancel()
        self._notify()

    @property
    def connected(self) -> frozenset[str]:
        """Return the people who have a socket to this process."""
        return frozenset(viewer.person for viewer in self._viewers)

    @property
    def looking(self) -> frozenset[str]:
        return frozenset(viewer.person for viewer in self._viewers if viewer.is_looking)

    @property
    def present(self) -> frozenset[str]:
        return self.looking | self._remote_people

    def note_remote_people(self, people: frozenset[str]) -> None:
        if people != self._remote_people:
            self._remote_people = people
            self._notify()

    async def gallery(self) -> Gallery:
        """Return the table's pictures and handouts, which are read when first wanted and then kept up to date."""
        if self._gallery is None:
            async with self._lock:
                self._gallery = await asyncio.to_thread(Gallery.saved, self.store, self.table.id)
        return self._gallery

    async def join(self, name: str, person: str) -> None:
        await self.change(
            lambda draft: people.join(draft, name, person), lambda db: past.note_joined(db, self.table, person)
        )

    async def change(self, edit: Callable[[Draft], object], also: ExtraWrite | None = None) -> None:
        """Edit a draft and save it, in one transaction with whatever `also` writes.

        If another process saves first, `edit` is called again on a new draft.
        """

        async def drafted() -> Draft:
            draft = Draft(self.table)
            edit(draft)
            return draft

        await self._transact(drafted, also)

    async def change_content(self, person: str, content: Any, known: KnownHomebrew | None = None) -> None:
        """Play on with other content of the same game, unless the game in progress would not work with it."""
        await self._transact(lambda: asyncio.to_thread(content_swap.change_content, self.table, person, content, known))

    async def _take_map(self, encounter: str) -> None:
        """Add one of the library's maps to the table's content. Nothing is lost by it, so undo goes on past it."""

        async def drafted() -> Draft | None:
            game = await asyncio.to_thread(table_content.with_map, self.store, self.table.game, encounter)
            return None if game is self.table.game else Draft(self.table, game)

        await self._transact(drafted)

    async def perform(self, person: str, command: commands.Command) -> None:
        request = blake2s(f"{person}/{command.id}".encode(), digest_size=8).hexdigest()

        async def drafted() -> Draft | None:
            if request in self.table.record.requests:
                return None
            draft = await self._draft(person, command)
            if draft.record.tempo == "post":
                deadlines.note_command(draft, person, command)
            draft.record.requests = [*draft.record.requests[1 - REQUESTS_KEPT :], request]
            return draft

        if person == HOST and isinstance(command, commands.Reply) and (encounter := map_named_in(command.answer)):
            await self._take_map(encounter)
        try:
            await self._transact(drafted)
        except (Refusal, StoreError):
            raise
        except Exception:
            if isinstance(command, commands.Reply | commands.Pass | commands.Vote):
                await self.change(recovery.note)
            raise

    async def meet_deadlines(self, now: float) -> None:
        """Do what is due by this time on the running clock, and the bots' moves that follow unless they must pause."""
        await self.catch_up()
        while True:
            async with self._lock:
                try:
                    if self.closed:
                        return
                    if draft := deadlines.next_due(self.table, now):
                        await self._commit(draft)
                    elif await self._move() != 0:
                        return
                except Conflict:
                    await self._catch_up()

    async def _draft(self, person: str, command: commands.Command) -> Draft:
        if isinstance(command, commands.Skip):
            return recovery.skip(self.table, person)
        draft = Draft(self.table)
        match command:
            case commands.Reply():
                answers.reply(draft, person, command, self.present)
            case commands.Vote():
                answers.vote(draft, person, command, self.present)
            case commands.Pass():
                answers.pass_for(draft, person, command.role)
            case commands.Undo():
                step = undo.last_step(self.table, person, command.step)
                undo.undo(draft, person, await asyncio.to_thread(self.store.checkpoint, self.table.id, step.version))
            case commands.Hurry():
                people.hurry(draft, person)
            case commands.Say():
                speech.say(draft, person, command, await speakers.card_named(self.store, self.table, command.speaker))
            case commands.Write():
                people.write(draft, person, command)
            case commands.Assign():
                people.assign(draft, person, command)
            case commands.Lend():
                people.lend(draft, person, command, self.present)
            case commands.Automate():
                people.automate(draft, person, command)
            case commands.Rename():
                people.rename(draft, person, command.name)
            case commands.Configure():
                people.configure(draft, person, command)
            case commands.NameCampaign():
                referee.name_campaign(draft, person, command.name)
            case commands.StageCard():
                await asyncio.to_thread(book.stage, self.store, draft, person, command.card, command.at)
        return draft

    async def _transact(self, drafted: Callable[[], Awaitable[Draft | None]], also: ExtraWrite | None = None) -> None:
        async with self._lock:
            for _ in range(MAX_RACES):
                if self.closed:
                    raise Refusal(GONE)
                try:
                    if draft := await drafted():
                        await self._commit(draft, also)
                    return
                except Conflict:
                    await self._catch_up()
                except Refusal:
                    # The sender may have seen, through another process, a later table than this one has.
                    if not await self._catch_up():
                        raise
            raise Refusal("The table is busy. Try again.")

    async def _commit(self, draft: Draft, also: ExtraWrite | None = None) -> None:
        table = recovery.finish_checked(draft)
        # The next questions are worded while the disk syncs, though nobody is sent them until it has.
        word_ahead = partial(asyncio.get_running_loop().call_soon_threadsafe, word_questions, table, self.connected)
        try:
            await asyncio.to_thread(self.store.save, draft, table, also, word_ahead)
        except StoreError as error:
            self._unsaved = str(error)
            self._notify()
            raise
        self._unsaved = ""
        await self._advance(table, draft.entries, gallery_changed=bool(draft.cards or also))

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def _catch_up(self) -> bool:
        """Take in whatever another process has saved, and say whether there was anything."""
        if await asyncio.to_thread(self.store.versions, [self.table.id]) == {self.table.id: self.table.version}:
            return False
        if table := await asyncio.to_thread(table_content.load, self.store, self.table.id):
            await self._advance(table, await asyncio.to_thread(self.store.entries, table, after=self.table.version))
        else:
            self._shut()
        return True

    async def _advance(self, table: Table, told: list[Entry], gallery_changed: bool = True) -> None:
        before, gallery = self.table, self._gallery
        if gallery and gallery_changed:
            gallery = await asyncio.to_thread(Gallery.saved, self.store, table.id)
        if table.record.sketch_changes != before.record.sketch_changes:
            self.marks.sketchbook = await asyncio.to_thread(read_sketchbook, self.store, table)
        if table.record.undos != before.record.undos or table.seating.referee != before.seating.referee:
            self._recent_log = await asyncio.to_thread(RecentLog.saved, self.store, table)
            for viewer in self._viewers:
                viewer.read = None
        else:
            self._recent_log.add(table.game, told)
        self.table, self._gallery, self.used = table, gallery, time.monotonic()
        if self._failed_prompts and (
            table.snapshot != before.snapshot or table.record.repacks != before.record.repacks
        ):
            self._failed_prompts.clear()
        self._notify()
        if self._viewers:
            outdated = before, *(viewer.shown for viewer in self._viewers)
            asyncio.get_running_loop().call_later(LULL_SECONDS, self._use_lull, table, outdated)

    def _use_lull(self, table: Table, outdated: object) -> None:
        """Get ready for the next move. The last table and screens are held until now, since freeing them takes time."""
        if table is self.table:
            table.copy_ahead()

    def note_library_changed(self) -> None:
        if HOST in self.connected:
            self._notify()

    def note_clock_changed(self) -> None:
        self._notify()

    def _notify(self) -> None:
        for viewer in self._viewers:
            viewer.changed.set()
        self._broadcast = None
        # Last, so that people are sent one move before a bot thinks about the next.
        self._changed.set()

    async def stream_to(self, person: str, send: Send, takes_patches: bool = False, is_looking: bool = True) -> None:
        """Send a person their screen whenever something that they can see has changed, until the table is deleted."""
        viewer = Viewer(person, takes_patches, is_looking)
        self._viewers.add(viewer)
        self._note_presence()
        try:
            while await viewer.changed.wait() and not self.closed:
                viewer.changed.clear()
                await self._update(viewer, send)
        finally:
            self._viewers.discard(viewer)
            self._note_presence()

    async def _update(self, viewer: Viewer, send: Send) -> None:
        gallery = await self.gallery()
        lines = self._recent_log.heard(self.table.seating.listener(viewer.person), viewer.read or 0)
        reset, viewer.read = viewer.read is None or len(lines) == LINES_KEPT, self._recent_log.count
        if self._broadcast is None:
            self._broadcast = Broadcast(Screens(self.table, self.present, self._unsaved, self.store.clock.lost))
            # The others who are ready have their turns first.
            asyncio.get_running_loop().call_soon(setattr, self, "_broadcast", None)
        now = self.library_maps.offered_on(self._broadcast.screens.of(viewer.person), self.table.game)
        now = self.marks.added_to(now, self.table)
        now = gallery.shown_on(now, self.table.game.id)
        was, viewer.shown = viewer.shown, now
        if was and viewer.takes_patches:
            if (patch := self._broadcast.patch(was, now)) or lines or reset:
                await send(msgspec.json.encode(Patched(patch, lines, reset)))
        elif was != now or lines or reset:
            await send(msgspec.json.encode(Update(now, lines, reset)))

    def _note_presence(self) -> None:
        self.used = time.monotonic()
        self.on_presence()
        self._notify()

    async def _keep_moving(self) -> None:
        """Make automatic moves as they fall due.

        Every process that has the room open does this. The first to save a move wins, and the rest catch up.
        """
        while True:
            self._changed.clear()
            try:
                async with self._lock:
                    try:
                        pause = await self._move()
                    except Conflict:
                        pause = 0
                        await self._catch_up()
            except StoreError as error:
                logger.error("%s", error)
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except Exception:
                logger.exception("The game cannot go on by itself.")
                pause = None
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self._changed.wait()

    async def _move(self) -> float | None:
        """Make one automatic move if it is due. Otherwise say how long until the next, if there is one."""
        table, now = self.table, time.monotonic()
        self._pacer.follow(table)
        prompts = [prompt for prompt in table.prompts if prompt.key not in self._failed_prompts]
        move = deadlines.next_move(table, prompts) or arrival(table.seating, prompts, self.present)
        proposal, by_post = table.record.proposal, table.record.tempo == "post"
        if proposal and by_post and voting.waits(table.seating, proposal, self.present):
            # The scheduler keeps its deadline.
            proposal = None
        delays = (
            {proposal.id: 0 if by_post else voting.seconds(table.seating, proposal, self.present)} if proposal else {}
        )
        if move:
            delays[table.id_of(move[0])] = self._delay(move[0])
        standing = {*delays, *table.record.prompt_ids.values()}
        self._first_seen = {key: since for key, since in self._first_seen.items() if key in standing}
        waits = {key: self._first_seen.setdefault(key, now) + delay - now for key, delay in delays.items()}
        if not waits or min(waits.values()) > 0:
            return min(waits.values(), default=None)
        if proposal and waits[proposal.id] <= 0:
            await self._commit(recovery.passed_proposal(table))
        elif move and (draft := recovery.automatic_move(table, *move)):
            await self._commit(draft)
            self._pacer.charge(time.monotonic() - now)
        elif move:
            if move[0].blocking and not table.record.faulted:
                await self._commit(recovery.note(Draft(table)))
            self._failed_prompts.add(move[0].key)
            self._changed.set()
        return 0

    def _delay(self, prompt: Prompt) -> float:
        seating = self.table.seating
        if self.table.record.tempo == "post" and not self.present:
            return 0
        if any(role in seating.people and seating.holder(role) in self.present for role in prompt.interrupters):
            return INTERRUPT_SECONDS
        record = self.table.record
        return 0 if record.hurrying else self._pacer.pause(self.table, prompt, BEAT_SECONDS[record.pace])
