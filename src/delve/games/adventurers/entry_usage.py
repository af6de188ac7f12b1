"""This module says how the game uses its entries. That decides which homebrew a table shows and an export carries."""

from collections.abc import Iterator

from delve.games.adventurers.game import GameState
from delve.games.adventurers.model.characters import Item
from delve.games.adventurers.model.events import Appeared, Embarked, Told, Took
from delve.kernel.events import Event
from delve.packs.usage import Homebrew, Key, Usage
from delve.story import usage as story_usage

_FIELDS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("monster", "monsters", "guards", "later_monsters"), ("monsters",)),
    **dict.fromkeys(("first", "second", "third"), ("monsters", "bosses")),
    **dict.fromkeys(("trap", "traps"), ("traps",)),
    **dict.fromkeys(("treasure", "treasures", "gift", "item", "market"), ("treasures",)),
    "boss": ("bosses",),
    "dungeon": ("dungeons",),
    "encounter": ("encounters",),
    "profile": ("profiles",),
    "quest": ("quests",),
    "structure": ("structures",),
    "table": ("tables",),
    "theme": ("themes",),
    "enemy": ("themes",),
    **story_usage.FIELDS,
}


def _shown_by(homebrew: Homebrew, event: Event) -> Iterator[Key]:
    """Yield the homebrew entries that an event shows.

    They are matched by their words, because events outlive entries and so hold no ids.
    """
    if not isinstance(event, Appeared | Told | Took | Embarked):
        return
    for (kind, id), entry in homebrew.items():
        match kind, event:
            case "monsters", Appeared():
                shown = (event.name, event.text) == (entry.name, entry.text)
            case "traps", Told():
                shown = (event.text, event.icon) == (entry.text, entry.icon)
            case "treasures", Took():
                shown = (event.item, event.icon) == (entry.name, entry.icon)
            case "quests", Embarked():
                shown = (event.quest, event.hook) == (entry.name, entry.hook)
            case _:
                shown = False
        if shown:
            yield kind, id


def _in_hand(state: GameState) -> list[Item]:
    return [item for adventurer in state.world.party for item in adventurer.items]


USAGE = Usage(
    fields=_FIELDS,
    secret_kinds=story_usage.SECRET_KINDS.union(
        {"monsters", "bosses", "traps", "treasures", "themes", "quests", "encounters", "tables", "dungeons"}
    ),
    adventure_kinds=frozenset({"quests", "dungeons", "arcs"}),
    carried_kind="treasures",
    is_open=lambda kind, _: kind in ("profiles", "terms", *story_usage.OPEN_KINDS),
    needs=story_usage.needs,
    shown_by=_shown_by,
    in_hand=_in_hand,
)
