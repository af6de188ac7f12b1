"""This module describes the game to the rest of the program. `table/registry.py` lists it."""

from typing import Any

import msgspec

from delve.games.adventurers.absence import ABSENCE
from delve.games.adventurers.book import CARD_RULES
from delve.games.adventurers.entry_usage import USAGE
from delve.games.adventurers.game import Adventurers, GameState
from delve.games.adventurers.model.view_types import AdventurersView
from delve.games.adventurers.view.catalog import Catalog
from delve.games.adventurers.vocabulary import VOCABULARY
from delve.packs.game_entry import GameEntry
from delve.story.upgrades import add_story


def _add_campaigns(content: dict[str, Any]) -> dict[str, Any]:
    """Give a released table the story, and give each of its built-in themes the places and monsters for a campaign."""
    built_in = VOCABULARY.built_in()
    themes = dict(content["themes"])
    for id in themes.keys() & built_in.themes.keys():
        newer = msgspec.to_builtins(built_in.themes[id])
        # A theme with places of its own is homebrew that has taken the id.
        if all(place in newer["places"][where] for where, places in themes[id]["places"].items() for place in places):
            themes[id] = themes[id] | {field: newer[field] for field in ("places", "later_monsters")}
    return add_story(content, built_in, "monsters", "phrases") | {"themes": themes}


ENTRY = GameEntry[GameState, AdventurersView](
    id=Adventurers.id,
    title=Adventurers.title,
    format=Adventurers.format,
    bind=Adventurers,
    vocabulary=VOCABULARY,
    usage=USAGE,
    card_rules=CARD_RULES,
    absence=ABSENCE,
    wire_types=(Catalog, AdventurersView),
    upgrades={2: {"pack": _add_campaigns}},
)
