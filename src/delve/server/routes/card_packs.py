"""These routes keep a book's cards in a pack, and bring a pack's cards into a book. They are the referee's."""

import asyncio
from typing import Annotated

import sqlalchemy as sa
from litestar import get, post
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct
from msgspec.structs import replace

from delve.kernel.cards import Card
from delve.kernel.pictures import digest_in
from delve.kernel.prompts import Refusal
from delve.packs.cards import CARDS
from delve.packs.mistakes import PackError
from delve.server.live.room import Room
from delve.server.routes.homebrew import MAX_FOR_A_TABLE
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, app_state_of, key_of
from delve.store import cards, keys, library, pictures
from delve.store.gallery import table_pictures
from delve.store.library import HOST_OWNER, Pack
from delve.table.book.edits import WriteCard
from delve.table.book.referee import reader_of
from delve.table.record import HOST
from delve.table.table import Draft
from delve.workshop.homebrew import card_packs, editing, outlines, pack_library
from delve.workshop.homebrew.outlines import ListedPack


class CardPack(Struct):
    id: str
    name: str
    cards: int
    mine: bool
    """This is true if the caller can keep cards in the pack."""


class Keeping(Struct, forbid_unknown_fields=True):
    pack: str = ""
    name: Annotated[str, Meta(max_length=80)] = ""
    """Without a `pack`, the cards go in the caller's pack of this name, or a new one."""
    cards: list[str] | None = None
    """These cards are kept, and those that are linked to them. None stands for the whole book."""


class Copied(Struct):
    cards: int
    skipped: int = 0
    """The book had this many of the pack's cards already."""


async def _opened(request: AnyRequest) -> tuple[Room, str, list[ListedPack]]:
    """Return the room, whose packs the caller writes in, and the packs that they may read."""
    app_state, key = app_state_of(request), key_of(request)
    room = await app_state.room(request.path_params["table"])
    table, person = room.table, app_state.person(room, key)
    if person != table.seating.referee:
        raise PermissionDeniedException(f"Only this table's {table.game.referee} can move cards to and from packs.")
    shared = table.record.homebrew.shared_packs if table.record.homebrew else []

    def readable() -> list[ListedPack]:
        hosts = [
            pack
            for pack in outlines.owned(room.store, HOST_OWNER, with_maps=False)
            if person == HOST or pack.id in shared
        ]
        return [pack for pack in (*hosts, *outlines.owned(room.store, table.id)) if not pack.deleted]

    owner = HOST_OWNER if app_state.keyring.holder(key) == keys.THE_HOST else table.id
    return room, owner, await asyncio.to_thread(readable)


def _whole(room: Room, packs: list[ListedPack], pack_id: str) -> Pack:
    pack = library.find(room.store, pack_id) if any(pack.id == pack_id for pack in packs) else None
    if pack is None:
        raise NotFoundException("There is no such pack.")
    return pack


@get("/api/tables/{table:str}/card-packs")
async def list_card_packs(request: AnyRequest, table: FromPath[str]) -> list[CardPack]:
    """List the packs that have cards to bring in, or that the caller can keep cards in."""
    room, owner, packs = await _opened(request)
    listed = (
        CardPack(
            pack.id,
            pack.name,
            pack.outline.counts.get(CARDS, 0),
            pack.owner == owner and pack.game == room.table.game.id,
        )
        for pack in packs
    )
    return [pack for pack in listed if pack.cards or pack.mine]


def _chosen(room: Room, ids: list[str] | None) -> list[Card]:
    with room.store.reading() as db:
        book = [kept.card for kept in cards.every(db, room.table.id) if not kept.deleted]
    if ids is None:
        return book
    picked = set(ids).intersection(card.id for card in book)
    near = picked.union(*((*card.links, *card.secret_links) for card in book if card.id in picked))
    return [card for card in book if card.id in near or not picked.isdisjoint((*card.links, *card.secret_links))]


def _keep(room: Room, owner: str, packs: list[ListedPack], keeping: Keeping) -> int:
    game = room.table.game.id
    own = [pack for pack in packs if pack.owner == owner and pack.game == game]
    name = "" if keeping.pack else pack_library.pack_name(keeping.name)
    pack_id = keeping.pack or next((pack.id for pack in own if pack.name == name), "")
    pack = _whole(room, own, pack_id) if pack_id else Pack(library.new_id(), game, name, "", False, owner)
    if not (chosen := _chosen(room, keeping.cards)):
        raise Refusal("There are no cards to keep.")
    try:
        text = card_packs.with_cards(pack, game, chosen)
    except PackError as error:
        raise Refusal(f"Those cards cannot be kept there. {error.mistakes[0].problem} Nothing has changed.") from None
    if pack_id:
        editing.replace_text(room.store, pack, text)
    elif owner != HOST_OWNER and len(library.owned(room.store, owner)) >= MAX_FOR_A_TABLE:
        raise Refusal(f"A table's referee can keep {MAX_FOR_A_TABLE} packs. Add the cards to one of them.")
    else:
        pack.text = text
        library.save(room.store, pack)
    return len(chosen)


@post("/api/tables/{table:str}/card-packs", opt=COSTLY, status_code=200)
async def keep_cards(request: AnyRequest, table: FromPath[str], data: JSONBody[Keeping]) -> Copied:
    """Copy cards into a pack, with both sides. An entry that this replaces goes among the pack's deleted entries."""
    return Copied(await asyncio.to_thread(_keep, *await _opened(request), data))


def _can_have_picture(db: sa.Connection, pack: Pack, card: Card) -> bool:
    """A guest can type any id into a pack of their own, so that pack brings only pictures which its table holds."""
    if not (digest := digest_in(card.picture)):
        return False
    if pack.owner == HOST_OWNER:
        return pictures.exists(db, digest)
    return bool(table_pictures.uploaders(db, pack.owner, digest))


@post("/api/tables/{table:str}/card-packs/{pack:str}", opt=COSTLY, status_code=200)
async def bring_cards(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], pack: FromPath[str]
) -> Copied:
    """Copy a pack's cards into the book, hidden. A card that the book has already is left as it is."""
    room, _, packs = await _opened(request)
    reader = reader_of(room.table, app_state.person(room, key_of(request)))

    def lacking() -> tuple[list[Card], int]:
        whole = _whole(room, packs, pack)
        with room.store.reading() as db:
            # A standing card comes last, so that links lead to it and not to a deleted namesake.
            book = [*cards.search(db, table, reader, deleted=True), *cards.search(db, table, reader)]
            new, skipped = card_packs.cards_for(whole, room.table.game.id, book)
            return [card if _can_have_picture(db, whole, card) else replace(card, picture="") for card in new], skipped

    def write(draft: Draft) -> None:
        draft.cards.extend(map(WriteCard, new))
        draft.private = True

    def hold_pictures(db: sa.Connection) -> None:
        digests = {digest_in(card.picture) for card in new if card.picture}
        table_pictures.hold(db, table, table_pictures.NOBODY, *digests)

    new, skipped = await asyncio.to_thread(lacking)
    if new:
        await room.change(write, hold_pictures)
    return Copied(len(new), skipped)


ROUTES = [list_card_packs, keep_cards, bring_cards]
WIRE = (CardPack, Copied)
