"""The rules reference."""

import asyncio

from litestar import get
from litestar.params import FromPath, FromQuery

from delve.server.access import COSTLY, AnyRequest, Home, key_of
from delve.server.roster import rules_in_use
from delve.table.shelf import new_game
from delve.workshop.reference import entries, pages
from delve.workshop.reference.articles import Article


@get("/api/reference/{game:str}", opt=COSTLY)
async def reference(request: AnyRequest, house: Home, game: FromPath[str], table: FromQuery[str] = "") -> list[Article]:
    """Anyone may read the built-in rules. A key adds the homebrew that its holder may know of, by `table` if given."""
    known = table or house.keyring.holder(key_of(request))
    rules = await rules_in_use(request, house, game, table) if known else new_game(game)
    return await asyncio.to_thread(lambda: [*pages.articles(game), *entries.OF_GAME[game](rules.content)])


ROUTES = [reference]
WIRE = (Article,)
