"""This module weighs the ways on in an adventure that answers a call, from what the party has been told."""

from delve.games.multiverse.entries.adventures import Way
from delve.games.multiverse.model.world import Play

RULED_OUT = -100.0
FIGHT, EVIDENCE, TICK, MENACE, HARDSHIP, SILVER = 1.5, 4.0, 1.2, 0.5, 0.7, 0.02
"""These are worth so many steps of the last fight's difficulty."""


def worth(play: Play, way: Way) -> float:
    """Rate a way. Of a guess, only the clues `against` it are looked at."""
    journey, upshot = play.world.current_adventure, way.upshot
    if way.against is not None:
        return 0 if set(way.against).isdisjoint(journey.clues) else RULED_OUT
    unknown = [id for id in journey.scene.rumors if id not in journey.clues]
    fought = journey.adventure.bands[upshot.fight] if upshot.fight else None
    learns = bool(unknown and (upshot.learn or (fought and fought.won.learn)))
    silver = SILVER * (upshot.silver - way.price) / journey.adventure.level
    gains = (EVIDENCE if learns else 0) + (HARDSHIP if upshot.edge else 0) + HARDSHIP * upshot.mend + silver
    costs = (FIGHT if fought else 0) + (HARDSHIP if upshot.fatigue or upshot.harm else 0)
    for id, by in upshot.tick.items():
        fills = journey.ticks.get(id, 0) + by >= journey.adventure.clocks[id].segments
        costs += TICK * by * (4 if fills else 1)
    return gains - costs - upshot.last_fight - MENACE * upshot.menace
