"""This route serves the rules reference."""

import asyncio

from litestar import get
from litestar.params import FromPath, FromQuery

from delve.server.routes.roster import rules_in_use
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, key_of
from delve.table.registry import new_game
from delve.workshop.reference import contents
from delve.workshop.reference.articles import Article


@get("/api/reference/{game:str}", opt=COSTLY)
async def reference(
    request: AnyRequest, app_state: InjectedState, game: FromPath[str], table: FromQuery[str] = ""
) -> list[Article]:
    """Anyone may read the built-in rules. A key adds the homebrew that its holder may know of, by `table` if given."""
    known = table or app_state.keyring.holder(key_of(request))
    rules = await rules_in_use(request, app_state, game, table) if known else new_game(game)
    return await asyncio.to_thread(contents.all_articles, rules)


ROUTES = [reference]
WIRE = (Article,)
