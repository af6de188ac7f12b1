"""This module describes the game to the rest of the program. `table/registry.py` lists it."""

from typing import Any

from delve.games.multiverse.absence import ABSENCE
from delve.games.multiverse.book import CARD_RULES
from delve.games.multiverse.entry_usage import USAGE
from delve.games.multiverse.game import GameState, Multiverse
from delve.games.multiverse.model.view_types import Cue, MultiverseView
from delve.games.multiverse.quick_start import Compendium
from delve.games.multiverse.validation.vocabulary import VOCABULARY
from delve.packs.game_entry import GameEntry
from delve.story.upgrades import add_story


def _count_essence_spent(event: Any) -> Any:
    """Turn an amount of `true` into 1. Format 1 logged the Essence spent on attuning that way."""
    return event | {"amount": 1} if event.get("event") == "spent" and event.get("amount") is True else event


def _add_keepsake(content: Any) -> Any:
    """Add the item that a thing from the book is carried as. Format 1 had no book."""
    keepsake = {"id": "keepsake", "name": "Keepsake", "source": "house", "icon": "gems"}
    return content | {"items": {**content["items"], "keepsake": content["items"].get("keepsake", keepsake)}}


def _upgrade_pack(content: dict[str, Any]) -> dict[str, Any]:
    return add_story(_add_keepsake(content), VOCABULARY.built_in(), "creatures", "talents")


ENTRY = GameEntry[GameState, MultiverseView](
    id=Multiverse.id,
    title=Multiverse.title,
    format=Multiverse.format,
    bind=Multiverse,
    vocabulary=VOCABULARY,
    usage=USAGE,
    card_rules=CARD_RULES,
    absence=ABSENCE,
    wire_types=(Compendium, MultiverseView, Cue),
    upgrades={2: {"event": _count_essence_spent, "pack": _upgrade_pack}},
)
