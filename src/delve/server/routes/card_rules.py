"""These routes serve the referee's form for the rules on a card: a town's market, say, or a creature's numbers."""

import asyncio
from typing import Any

from litestar import get, post
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import asdict

from delve.kernel.cards import MAX_RULES_BYTES, CardKind
from delve.packs.card_rules import CardRules
from delve.packs.mistakes import Mistake, in_entry
from delve.server.routes.homebrew import EditorSchema
from delve.server.security.guards import COSTLY, AnyConnection, AnyRequest, app_state_of, key_of
from delve.table import knowledge
from delve.table.registry import GAMES
from delve.workshop.homebrew import pack_files
from delve.workshop.registry import workshop_of

CHECK_PRICE = 4
_LISTED = ("id", "name", "icon")


class RulesToCheck(Struct, forbid_unknown_fields=True):
    kind: CardKind
    rules: dict[str, Any]


async def is_referee(request: AnyConnection, _: object) -> None:
    app_state = app_state_of(request)
    room = await app_state.room(request.path_params["table"])
    if app_state.person(room, key_of(request)) != room.table.seating.referee:
        raise PermissionDeniedException(f"Only this table's {room.table.game.referee} can edit a card's rules.")


async def _rules_and_content(request: AnyRequest) -> tuple[str, CardRules, Any]:
    """Return the table's game, its cards' types, and as much of its content as its referee knows."""
    table = (await app_state_of(request).room(request.path_params["table"])).table
    if (card_rules := GAMES[table.game.id].card_rules) is None:
        raise NotFoundException(f"{table.game.title} reads no rules from cards.")
    return table.game.id, card_rules, knowledge.game_known_to(table, table.seating.referee_or_host).content


@get("/api/tables/{table:str}/card-rules", guards=[is_referee], opt=COSTLY)
async def card_rules_form(request: AnyRequest, table: FromPath[str]) -> EditorSchema:
    """Return the form of each kind of card's rules, and the names of the table's entries that they can refer to."""
    game, card_rules, content = await _rules_and_content(request)

    def gather() -> EditorSchema:
        workshop = workshop_of(game)
        entries = {
            kind: [{name: getattr(entry, name, "") for name in _LISTED} for entry in listed.values()]
            for kind, listed in asdict(content).items()
        }
        icons, starts = sorted(pack_files.icons()), list(workshop.starts())
        return EditorSchema(card_rules.shapes, entries, icons, [], workshop.choices(content), starts)

    return await asyncio.to_thread(gather)


@post(
    "/api/tables/{table:str}/card-rules/check",
    guards=[is_referee],
    opt={"price": CHECK_PRICE},
    status_code=200,
    request_max_body_size=2 * MAX_RULES_BYTES,
)
async def check_card_rules(request: AnyRequest, table: FromPath[str], data: JSONBody[RulesToCheck]) -> list[Mistake]:
    """List the mistakes that would keep a card with these rules off the stage. Nothing is saved."""
    _, card_rules, content = await _rules_and_content(request)
    if data.kind not in card_rules.types:
        return []
    _, faults = await asyncio.to_thread(card_rules.check, content, data.kind, data.rules)
    return list(in_entry(data.kind, "", faults))


ROUTES = [card_rules_form, check_card_rules]
WIRE = (EditorSchema,)
