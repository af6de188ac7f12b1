"""This module holds what an adventure can leave a Hero with: an Edge for the next challenge, or Fatigue."""

from delve.games.multiverse.combat import conditions
from delve.games.multiverse.entries.combat import Bonus
from delve.games.multiverse.model.world import Actor, HeldState, Play

EDGE = "Edge"
EDGE_BONUSES = tuple(Bonus(to=to, type="situation", amount=2) for to in ("obstacles", "social", "attack"))


def fatigue(play: Play, actor: Actor) -> None:
    conditions.gain(play, actor, HeldState(state="fatigued"))


def spend_edge(actor: Actor) -> None:
    actor.conditions = tuple(condition for condition in actor.conditions if condition.name != EDGE)
