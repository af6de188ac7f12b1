"""This module gives doors their hints. A hint changes whatever is later rolled or forced beyond it, and so is true.

Nothing is decided before the party goes through, so there is nothing else for a hint to betray.
"""

from collections.abc import Iterable

from delve.games.adventurers.model.entries import DoorHint, Holding
from delve.games.adventurers.model.world import Area, Play, World

STEP_DOWN: dict[Holding, Holding | None] = {
    "elite": "monsters", "monsters": "strays", "strays": None, "hoard": "treasure", "treasure": None,
}  # fmt: skip


def draw(play: Play, area: Area) -> DoorHint | None:
    """Draw a hint for a new door. It promises something that the area's other doors do not, if any hint does."""
    hints = play.content.house.door_hints
    promised = [(way.hint.adds, way.hint.sparse) for way in area.exits if way.hint]
    fresh = [hint for hint in hints if (hint.adds, hint.sparse) not in promised]
    by_text = {hint.text: hint for hint in fresh or hints}
    return by_text[play.world.draw_least_used(list(by_text))] if hints else None


def as_hinted(world: World, holds: Iterable[Holding]) -> list[Holding]:
    """Return what the party's area holds, after the hint at the door that led to it."""
    ways = (way for area in world.areas.values() for way in area.exits if way.to == world.here)
    hint = next((way.hint for way in ways), None)
    if hint is None or world.area.safe:
        return list(holds)
    kept = [STEP_DOWN.get(holding, holding) if hint.sparse else holding for holding in holds]
    return [*filter(None, kept), *hint.adds]
