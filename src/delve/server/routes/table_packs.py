"""These routes choose a table's packs, and which of them the host shares with a guest who referees it."""

import asyncio
from collections.abc import Collection
from typing import Any

from litestar import get, put
from litestar.exceptions import PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from delve.kernel.prompts import Refusal
from delve.packs.salvage import HeldBack
from delve.server.live.room import Room
from delve.server.routes.homebrew import GUARDS, PackSummary, summary
from delve.server.security.guards import COSTLY, AnyConnection, AnyRequest, InjectedState, app_state_of, key_of
from delve.server.state import AppState
from delve.store import library
from delve.store.library import HOST_OWNER
from delve.store.store import Store
from delve.table import knowledge
from delve.table.record import HOST, KnownHomebrew
from delve.table.registry import index_of
from delve.table.table import Table
from delve.workshop.homebrew import id_clashes, outlines, pack_files, table_content
from delve.workshop.homebrew.outlines import ListedPack


class PackOffer(Struct):
    summary: PackSummary
    used: bool
    edited: bool


class PackChoice(Struct, forbid_unknown_fields=True):
    packs: list[str]


class AvailablePacks:
    """A table could have these packs. A deleted one stays among them for as long as the table uses it."""

    def __init__(self, store: Store, table: Table) -> None:
        self.table, self.known = table, table.record.homebrew or KnownHomebrew()
        self.used = library.pack_editions(store, table.game.content)
        every = (pack for owner in (HOST_OWNER, table.id) for pack in outlines.owned(store, owner, table.game.id))
        self.packs = [pack for pack in every if pack.id in self.used or not (pack.outline.empty or pack.deleted)]

    @property
    def hosts(self) -> list[ListedPack]:
        return [pack for pack in self.packs if pack.owner == HOST_OWNER]

    @property
    def switchable(self) -> list[ListedPack]:
        """Return the packs that the referee, or the host if there is none, may turn on and off."""
        if self.table.seating.referee_or_host == HOST:
            return self.packs
        return [pack for pack in self.packs if pack.owner != HOST_OWNER or pack.id in self.known.shared_packs]

    def offers(self, packs: list[ListedPack], on: Collection[str]) -> list[PackOffer]:
        clashing = id_clashes.find_clashes(pack for pack in packs if pack.id in self.used)
        return [
            PackOffer(
                summary(pack, clashing), pack.id in on, self.used.get(pack.id) not in (None, pack.outline.edition)
            )
            for pack in packs
        ]


async def _available_packs(app_state: AppState, table: str) -> tuple[Room, AvailablePacks]:
    room = await app_state.room(table)
    return room, await asyncio.to_thread(AvailablePacks, app_state.store, room.table)


def _picked(choice: PackChoice, among: list[ListedPack]) -> set[str]:
    if not set(choice.packs) <= {pack.id for pack in among}:
        raise Refusal("One of those packs is no longer there. Open the list again.")
    return set(choice.packs)


def _why_not_take_up(table: Table, person: str, content: Any, held_back: list[HeldBack]) -> str | None:
    """A table does not lose an entry, or go back to the built-in one, because its latest edit is unfinished."""
    in_play, built_in = table.game.content, pack_files.vocabulary(table.game.id).built_in()
    for entry in held_back:
        before, after, original = (
            getattr(whole, entry.kind, {}).get(entry.id) for whole in (in_play, content, built_in)
        )
        if before and before not in (after, original):
            if person != HOST and (entry.kind, entry.id) not in _own_or_shared(table):
                return "One of the host's packs at this table has an unfinished edit. Ask the host to mend it first."
            if (entry.kind, entry.id) in knowledge.hidden_from(table, person):
                return f"One of the {table.game.referee}'s packs has an unfinished edit. Ask them to mend it first."
            return f"This table has {before.name}, and its pack now holds it back. {entry.note} Mend that first."
    return None


def _own_or_shared(table: Table) -> list[tuple[str, str]]:
    known = table.record.homebrew or KnownHomebrew()
    return [*known.referees, *known.shared]


async def _play_on_with(
    room: Room, available: AvailablePacks, person: str, ids: set[str], shared_packs: Collection[str]
) -> None:
    table, packs = available.table, [pack for pack in available.packs if pack.id in ids]
    brought: dict[str, dict[str, Any]] = {}
    for (kind, id), entry in index_of(table.game).homebrew.items():
        if (kind, id) in available.known.brought:
            brought.setdefault(kind, {})[id] = entry
    content, held_back = await asyncio.to_thread(table_content.combine, room.store, table.game.id, packs, brought)
    if reason := _why_not_take_up(table, person, content, held_back):
        raise Refusal(reason)
    # Of two entries with one id, only the later is in the content, and its pack says who may know it.
    sources = {key: pack for pack in packs for key in pack.outline.playable}
    # If the two are the same in every field, sharing either pack shares the entry.
    in_play = {key: mark for pack in packs for key, mark in pack.outline.fingerprints if mark.digest}
    offered = (entry for pack in packs if pack.id in shared_packs for entry in pack.outline.fingerprints)
    known = KnownHomebrew(
        referees=sorted(key for key, pack in sources.items() if pack.owner != HOST_OWNER),
        shared=sorted({key for key, mark in offered if in_play.get(key) == mark}),
        shared_packs=sorted(shared_packs),
        brought=available.known.brought,
    )
    await room.change_content(person, content, known)


@get("/api/tables/{table:str}/packs", guards=GUARDS)
async def table_packs(app_state: InjectedState, table: FromPath[str]) -> list[PackOffer]:
    """List a table's packs. A guest who referees is offered its own, and those that the host has shared."""
    _, available = await _available_packs(app_state, table)
    return await asyncio.to_thread(available.offers, available.switchable, available.used)


@put("/api/tables/{table:str}/packs", guards=GUARDS, opt=COSTLY, status_code=204)
async def choose_packs(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[PackChoice]
) -> None:
    """Play on with these packs, as they now stand. Any that the caller is not offered stay as they are."""
    room, available = await _available_packs(app_state, table)
    others = available.used.keys() - {pack.id for pack in available.switchable}
    person = app_state.person(room, key_of(request))
    await _play_on_with(
        room, available, person, _picked(data, available.switchable) | others, available.known.shared_packs
    )


async def host_of_table(request: AnyConnection, _: object) -> None:
    app_state = app_state_of(request)
    if app_state.person(await app_state.room(request.path_params["table"]), key_of(request)) != HOST:
        raise PermissionDeniedException("Only the host can share the library's packs.")


@get("/api/tables/{table:str}/shared-packs", guards=[host_of_table])
async def shared_packs(app_state: InjectedState, table: FromPath[str]) -> list[PackOffer]:
    """List the host's packs. Those that are `used` are shared with whoever referees this table."""
    _, available = await _available_packs(app_state, table)
    return await asyncio.to_thread(available.offers, available.hosts, available.known.shared_packs)


@put("/api/tables/{table:str}/shared-packs", guards=[host_of_table], opt=COSTLY, status_code=204)
async def share_packs(app_state: InjectedState, table: FromPath[str], data: JSONBody[PackChoice]) -> None:
    """Share these packs, which turns them on. One that is no longer shared goes off, unless every new table has it."""
    room, available = await _available_packs(app_state, table)
    shared, before = _picked(data, available.hosts), set(available.known.shared_packs)
    standard = {pack.id for pack in available.hosts if pack.in_new_tables and not pack.outline.only_maps}
    ids = (available.used.keys() - (before - shared - standard)) | (shared - before)
    await _play_on_with(room, available, HOST, ids, shared)


ROUTES = [table_packs, choose_packs, shared_packs, share_packs]
WIRE = (PackOffer,)
