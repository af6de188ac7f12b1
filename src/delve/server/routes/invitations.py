"""These routes get people to a table: invitations, seat links and sharing.

A link's secret follows its #, so a browser never sends it as part of an address.
"""

import asyncio
from contextlib import suppress
from typing import Annotated

import segno
import sqlalchemy as sa
from litestar import delete, get, post, put
from litestar.exceptions import NotAuthorizedException, NotFoundException, PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from delve.kernel.prompts import Refusal
from delve.server.listener import Listener
from delve.server.live.room import Room
from delve.server.security.address import public_origin
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, host_only, key_of, seated
from delve.server.state import AppState
from delve.store import keys, notices
from delve.store.database import StoreError
from delve.store.store import ExtraWrite
from delve.table.commands import PersonName
from delve.table.record import HOST, Record
from delve.table.table import Draft, token


class JoinRequest(Struct, forbid_unknown_fields=True):
    name: PersonName


class SeatKey(Struct):
    key: str


class Invitation(Struct):
    url: str
    qr: str
    shared: bool
    key: str
    """The key is the secret in `url`."""


class NetworkAddress(Struct):
    address: str
    adapter: str


class Sharing(Struct):
    local_url: str
    network_url: str
    public_url: str
    addresses: list[NetworkAddress]
    """While sharing is on, these are the addresses that an invitation can carry. The default route's is first."""
    notice: str
    """This is what the host has yet to be told. Any change, even an empty one, clears the news in it."""
    asking: bool
    """Sharing is paused on an unfamiliar network, until the host turns it on or off."""


class SharingChange(Struct, forbid_unknown_fields=True):
    network: bool | None = None
    public_url: Annotated[str, Meta(max_length=300)] | None = None
    """An empty address means that there is none."""
    address: Annotated[str, Meta(max_length=15)] | None = None
    """Invitations will carry this one of `addresses`."""


async def require_invitation(app_state: AppState, room: Room, code: str) -> None:
    if not await asyncio.to_thread(keys.invites, app_state.store, room.table.id, code):
        raise NotAuthorizedException("This link no longer opens the table. Ask the host for a new one.")


async def _link(app_state: AppState, table: str, kind: str, key: str) -> Invitation:
    await app_state.follow_network()
    url = f"{app_state.address.url}/t/{table}#{kind}={key}"
    # Choosing among the masks would take most of the time.
    qr = await asyncio.to_thread(lambda: segno.make(url, mask=2).svg_data_uri(light="white"))
    return Invitation(url, qr, app_state.address.shared, key)


async def _invitation(app_state: AppState, table: str) -> Invitation:
    return await _link(app_state, table, "join", await asyncio.to_thread(keys.invitation, app_state.store, table))


async def _change_keys(
    request: AnyRequest, app_state: AppState, table: str, person: str, deed: str, change: ExtraWrite
) -> None:
    """Change a seat's keys and tell the table, or do neither. A seat link shows what that seat may know."""
    await _require_table_host(request, app_state, table)

    def remark(draft: Draft) -> None:
        names = {npc.id: npc.name for npc in draft.record.people}
        if person not in names:
            raise NotFoundException("That person is not at this table.")
        draft.remark(f"{names[HOST]} {deed} {names[person]}.", "key")

    await (await app_state.room(table)).change(remark, also=change)
    await app_state.keyring.review()


def _forget_a_watcher(record: Record, person: str) -> None:
    """Drop a person who holds nothing. Otherwise whoever had the invitation could fill the table for good."""
    involved = {HOST, *record.seats.values(), *record.loans.values()}
    involved.update(who for step in record.steps for who in (step.person, *step.vacated.values()))
    if person not in involved.union(record.proposal.agreed if record.proposal else ()):
        record.people = [npc for npc in record.people if npc.id != person]


async def _require_table_host(request: AnyRequest, app_state: AppState, table: str) -> None:
    if app_state.person(await app_state.room(table), key_of(request)) != HOST:
        raise PermissionDeniedException("Only the host can do that.")


@post("/api/tables/{table:str}/people")
async def join(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[JoinRequest]
) -> SeatKey:
    """Join a table. This takes the table's invitation in place of a key."""
    room, person = await app_state.room(table), token()
    await require_invitation(app_state, room, key_of(request))
    # The key comes first, or a failed save could leave their name taken by somebody who has no way in.
    key = await asyncio.to_thread(keys.issue, app_state.store, keys.Holder(table, person))
    try:
        await room.join(data.name, person)
    except Exception:
        await asyncio.to_thread(keys.discard, app_state.store, key)
        raise
    return SeatKey(key)


@get("/api/tables/{table:str}/invitation", guards=[seated])
async def invitation(app_state: InjectedState, table: FromPath[str]) -> Invitation:
    return await _invitation(app_state, table)


@put("/api/tables/{table:str}/invitation")
async def replace_invitation(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Invitation:
    await _require_table_host(request, app_state, table)
    return await _link(
        app_state, table, "join", await asyncio.to_thread(keys.replace_invitation, app_state.store, table)
    )


@post("/api/tables/{table:str}/keys", opt=COSTLY)
async def add_device(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Invitation:
    """Make a link to the caller's own seat. Their other keys go on working."""
    holder = keys.Holder(table, app_state.person(await app_state.room(table), key_of(request)))
    return await _link(app_state, table, "seat", await asyncio.to_thread(keys.issue, app_state.store, holder))


@put("/api/tables/{table:str}/people/{person:str}/key", opt=COSTLY)
async def reissue(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], person: FromPath[str]
) -> Invitation:
    """Make a link to a seat, in place of all its keys."""
    holder, key = keys.Holder(table, person), keys.new_secret()
    await _change_keys(
        request, app_state, table, person, "makes a new seat link for", lambda db: keys.replace_keys(db, holder, key)
    )
    return await _link(app_state, table, "seat", key)


@delete("/api/tables/{table:str}/people/{person:str}/key")
async def lock_out(request: AnyRequest, app_state: InjectedState, table: FromPath[str], person: FromPath[str]) -> None:
    """Revoke a person's keys and the invitation that they have seen, and stop their notices."""

    def shut_out(db: sa.Connection) -> None:
        keys.lock_out(db, table, person)
        notices.forget_person(db, table, person)

    await _change_keys(request, app_state, table, person, "locks out", shut_out)
    # The person is locked out by now, so a failure to drop their name must not say that nothing has changed.
    with suppress(StoreError):
        await (await app_state.room(table)).change(lambda draft: _forget_a_watcher(draft.record, person))


@put("/api/host/key", guards=[host_only])
async def replace_host_key(app_state: InjectedState) -> SeatKey:
    """Make a host's key, in place of all the others and of the host's seat links."""
    app_state.host_key = await asyncio.to_thread(keys.reissue, app_state.store, keys.THE_HOST)
    await app_state.keyring.review()
    return SeatKey(app_state.host_key)


def _listener(app_state: AppState) -> Listener:
    if app_state.listener is None:
        raise Refusal("This server's address is fixed.")
    return app_state.listener


def _sharing(listener: Listener) -> Sharing:
    offered = listener.networks if listener.network_url else []
    addresses = [NetworkAddress(network.address, network.adapter) for network in offered]
    return Sharing(
        listener.local_url, listener.network_url, listener.public_url, addresses, listener.notice, listener.is_asking
    )


@get("/api/sharing", guards=[host_only])
async def sharing(app_state: InjectedState) -> Sharing:
    await app_state.follow_network()
    return _sharing(_listener(app_state))


@put("/api/sharing", guards=[host_only])
async def change_sharing(app_state: InjectedState, data: JSONBody[SharingChange]) -> Sharing:
    listener = _listener(app_state)
    public_url = data.public_url and public_origin(data.public_url)
    await listener.change(data.network, data.address, public_url)
    app_state.move_to(listener.address)
    return _sharing(listener)


ROUTES = [
    join,
    invitation,
    replace_invitation,
    add_device,
    reissue,
    lock_out,
    replace_host_key,
    sharing,
    change_sharing,
]
WIRE = (SeatKey, Invitation, Sharing)
