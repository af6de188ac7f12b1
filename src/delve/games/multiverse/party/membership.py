"""This module says who is in the party, who is awake and who leads, and adds an actor to it."""

from delve.games.multiverse.combat import falling
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.heroes import to_actor
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import states, vision


def party_is_large_enough(play: Play, placing: Placing) -> bool:
    return placing.heroes <= strength([hero.kind.level for hero in play.world.heroes])


def strength(levels: list[int]) -> int:
    """Return how many Heroes those of these levels count as. Each is 1, plus a third for each level after 1."""
    return max(1, sum(2 + level for level in levels) // 3)


def companion_role(slot: str) -> str:
    return f"{slot}_companion"


def hero_of(play: Play, slot: str) -> Actor | None:
    everyone = (*play.world.actors.values(), *play.world.bench)
    return next((actor for actor in everyone if actor.hero and actor.role == slot), None)


def gone_for_good(actor: Actor) -> bool:
    return actor.fate not in (None, "fled", "surrendered")


def arrive(play: Play, actor: Actor) -> None:
    """Add an actor to the party. In an encounter it arrives where the party did, and acts from the next round."""
    world = play.world
    beside = next((hero.square for hero in world.heroes if world.phase == "exploring"), world.start)
    world.actors[actor.id] = actor
    actor.square = beside if world.mapped else 0
    actor.below = 0
    if world.mapped:
        falling.make_room(play, actor)
    vision.log_happening(play, actor, "joins")


def bring_companion(play: Play, hero: Actor) -> None:
    kind = to_actor.companion(play.content, hero.build) if hero.build else None
    if kind and all(member.role != companion_role(hero.role) for member in play.world.party):
        actor = to_actor.from_creature(play, kind, "heroes", companion_role(hero.role))
        vision.assign_name(play, actor)
        arrive(play, actor)


def conscious_heroes(play: Play) -> list[Actor]:
    return [hero for hero in play.world.heroes if not states.is_unconscious(hero)]


def able_heroes(play: Play) -> list[Actor]:
    """Return the Heroes who can act and speak (M30, M42)."""
    return [hero for hero in play.world.heroes if states.can_act(hero)]


def leader(play: Play) -> Actor | None:
    """Return the Hero who was put in front, or else the sturdiest who is awake."""
    chosen = play.world.current_adventure.leader
    return max(conscious_heroes(play), key=lambda hero: (hero.id == chosen, hero.kind.hits), default=None)


def marching_order(play: Play) -> list[Actor]:
    """Return the living members of the party, the leader first."""
    first = leader(play)
    return sorted((member for member in play.world.party if member.fate is None), key=lambda actor: actor is not first)
