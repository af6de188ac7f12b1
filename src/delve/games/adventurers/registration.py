"""This module describes the game to the rest of the program. `table/registry.py` lists it."""

from delve.games.adventurers.book import CARD_RULES
from delve.games.adventurers.entry_usage import USAGE
from delve.games.adventurers.game import Adventurers, GameState
from delve.games.adventurers.model.view_types import AdventurersView
from delve.games.adventurers.view.catalog import Catalog
from delve.games.adventurers.vocabulary import VOCABULARY
from delve.packs.game_entry import GameEntry
from delve.story.upgrades import add_story

ENTRY = GameEntry[GameState, AdventurersView](
    id=Adventurers.id,
    title=Adventurers.title,
    format=Adventurers.format,
    bind=Adventurers,
    vocabulary=VOCABULARY,
    usage=USAGE,
    card_rules=CARD_RULES,
    wire_types=(Catalog, AdventurersView),
    upgrades={2: {"pack": lambda content: add_story(content, VOCABULARY.built_in(), "monsters", "phrases")}},
)
