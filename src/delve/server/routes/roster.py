"""These routes serve the roster, the Hero builder, and Heroes as files and printed sheets.

All need the host's key or a seat's. With `table`, they use that table's content, and otherwise a new table's.
"""

import asyncio
import re
from random import Random
from typing import Any

import msgspec
from litestar import Response, Router, delete, get, post, put
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct

from delve.kernel.game import Game
from delve.kernel.pictures import crop_in
from delve.kernel.prompts import Refusal
from delve.packs.usage import Key
from delve.server.routes.homebrew import game_for_a_new_table
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, any_key, key_of, require_roster_owner
from delve.server.security.picture_access import read_picture
from delve.server.state import AppState
from delve.store import roster
from delve.table import knowledge
from delve.table.record import HOST
from delve.table.registry import cut_down, index_of
from delve.workshop.heroes import adapters, builder, files
from delve.workshop.heroes.builder import BuilderMove, BuilderState
from delve.workshop.heroes.summaries import HeroSummary, Paper
from delve.workshop.pictures import encoding
from delve.workshop.registry import hero_adapter

WireHero = JSONBody[dict[str, Any]]


class RosterEntry(Struct):
    id: str
    edition: str
    """The edition changes when the Hero does."""
    hero: Any
    title: str
    due: list[str]
    """These choices are still to be made."""
    mistake: str
    """This says why the Hero does not fit the content in use, or is empty."""
    picture: str


async def rules_in_use(request: AnyRequest, app_state: AppState, game: str, table: str, heroes: bytes = b"") -> Game:
    """Return the rules with no more homebrew than the caller may know of.

    `heroes` is any text of their own Heroes, who may carry things that they found at another table.
    """
    if table:
        room = await app_state.room(table)
        person = app_state.person(room, key_of(request))
        if room.table.game.id == game:
            return knowledge.game_known_to(room.table, person, _carried(room.table.game, heroes))
    rules, holder = await game_for_a_new_table(app_state, game), app_state.keyring.holder(key_of(request))
    if holder and holder.person == HOST:
        return rules
    index = index_of(rules)
    return cut_down(rules, index.open | index.with_needs(_carried(rules, heroes)))


def _carried(game: Game, heroes: bytes) -> set[Key]:
    index = index_of(game)
    ids = re.findall(r"""["']([a-z][a-z0-9_]*)["']""", heroes.decode("latin-1").lower())
    return index.homebrew.keys() & {(index.usage.carried_kind, id) for id in ids}


def _entry(game: Game, id: str, saved: bytes, picture: str) -> RosterEntry:
    adapter = hero_adapter(game.id)
    hero, edition = msgspec.json.decode(saved, type=adapter.kind), roster.edition_of(saved)
    if mistake := adapters.why_not_play(game, hero):
        return RosterEntry(id, edition, hero, f"Level {hero.level}", [], mistake, picture)
    due = [wish for step in adapter.steps(game.content, hero).steps() for wish in step.todo]
    return RosterEntry(id, edition, hero, adapter.title(game.content, hero), due, "", picture)


def _require(found: bool) -> None:
    if not found:
        raise NotFoundException("That Hero is no longer in your roster.")


@get("/roster", opt=COSTLY)
async def list_roster(
    request: AnyRequest, app_state: InjectedState, game: FromPath[str], table: FromQuery[str] = ""
) -> list[RosterEntry]:
    hero_adapter(game)
    if table:
        app_state.person(await app_state.room(table), key_of(request))
    owner = require_roster_owner(request, app_state)
    heroes = await asyncio.to_thread(roster.heroes, app_state.store, owner, game)
    pictures = await asyncio.to_thread(roster.pictures_of, app_state.store, owner)
    rules = await rules_in_use(request, app_state, game, table, b"".join(heroes.values()))
    return await asyncio.to_thread(
        lambda: [_entry(rules, id, hero, pictures.get(id, "")) for id, hero in heroes.items()]
    )


@post("/roster")
async def add_hero(
    request: AnyRequest, app_state: InjectedState, game: FromPath[str], data: WireHero
) -> dict[str, str]:
    hero = msgspec.json.encode(adapters.validated(game, data))
    return {
        "id": await asyncio.to_thread(roster.add, app_state.store, require_roster_owner(request, app_state), game, hero)
    }


@put("/roster/{id:str}", status_code=204)
async def replace_hero(
    request: AnyRequest,
    app_state: InjectedState,
    game: FromPath[str],
    id: FromPath[str],
    data: WireHero,
    edition: FromQuery[str] = "",
) -> None:
    """Replace a Hero. Given the `edition` that the edit began from, refuse if the Hero has changed since."""
    hero, owner = msgspec.json.encode(adapters.validated(game, data)), require_roster_owner(request, app_state)
    _require(id.isalnum() and await asyncio.to_thread(roster.replace, app_state.store, owner, game, id, hero, edition))


@delete("/roster/{id:str}")
async def remove_hero(request: AnyRequest, app_state: InjectedState, game: FromPath[str], id: FromPath[str]) -> None:
    hero_adapter(game)
    _require(
        id.isalnum()
        and await asyncio.to_thread(roster.remove, app_state.store, require_roster_owner(request, app_state), game, id)
    )


@post("/builder", status_code=200)
async def build_hero(
    request: AnyRequest,
    app_state: InjectedState,
    game: FromPath[str],
    data: JSONBody[BuilderMove],
    table: FromQuery[str] = "",
) -> BuilderState:
    rules = await rules_in_use(request, app_state, game, table, await request.body())
    return await asyncio.to_thread(builder.apply_move, rules, data, Random())


@post("/folio", status_code=200)
async def show_hero(
    request: AnyRequest, app_state: InjectedState, game: FromPath[str], data: WireHero, table: FromQuery[str] = ""
) -> HeroSummary:
    rules = await rules_in_use(request, app_state, game, table, await request.body())
    return await asyncio.to_thread(adapters.summarize, rules, adapters.validated(game, data))


@post("/file", status_code=200, media_type="application/toml")
async def export_hero(game: FromPath[str], data: WireHero) -> str:
    return files.write(game, adapters.validated(game, data))


@post("/opened", status_code=200, request_max_body_size=files.MAX_BYTES + 1, opt=COSTLY)
async def open_hero_file(
    request: AnyRequest, app_state: InjectedState, game: FromPath[str], table: FromQuery[str] = ""
) -> Response[Any]:
    """Read the Hero's file in the body. It is checked, and not kept."""
    rules = await rules_in_use(request, app_state, game, table, await request.body())

    def this_game(name: str) -> Game:
        if name != game:
            raise Refusal(f"That file is for the other game, not for {rules.title}.")
        return rules

    _, hero = await asyncio.to_thread(files.read, await request.body(), this_game)
    return Response(hero)


@post("/sheet", status_code=200, media_type="application/pdf", opt=COSTLY)
async def print_hero(
    request: AnyRequest,
    app_state: InjectedState,
    game: FromPath[str],
    data: WireHero,
    table: FromQuery[str] = "",
    paper: FromQuery[Paper] = "a4",
    picture: FromQuery[str] = "",
) -> bytes:
    """Print a Hero's sheet, with a `picture` from the caller's roster or one that they can see at `table`."""
    kept = await read_picture(request, app_state, table, picture) if picture else None
    rules = await rules_in_use(request, app_state, game, table, await request.body())

    def print_it() -> bytes:
        # The typesetter takes 7 MB, which a server that prints nothing need not hold.
        from delve.workshop.heroes import printing

        portrait = kept and encoding.for_printing(kept, crop_in(picture))
        return printing.pdf(rules, adapters.summarize(rules, adapters.validated(game, data)), paper, portrait)

    return await asyncio.to_thread(print_it)


_HANDLERS = [
    list_roster,
    add_hero,
    replace_hero,
    remove_hero,
    build_hero,
    show_hero,
    export_hero,
    open_hero_file,
    print_hero,
]
ROUTES = [Router("/api/heroes/{game:str}", route_handlers=_HANDLERS, guards=[any_key])]
WIRE = (RosterEntry, BuilderState, BuilderMove)
