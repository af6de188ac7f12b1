"""Each of these modules has `ROUTES`, and in `WIRE` the types that they send and take."""

from delve.server.routes import (
    attempts,
    book,
    card_rules,
    handouts,
    homebrew,
    journal,
    map_tools,
    maps,
    notes,
    pictures,
    play,
    reference,
    roster,
    simulations,
    table_packs,
    transfer,
)

FEATURES = (
    play,
    attempts,
    journal,
    book,
    notes,
    card_rules,
    transfer,
    roster,
    reference,
    simulations,
    homebrew,
    table_packs,
    maps,
    map_tools,
    pictures,
    handouts,
)
