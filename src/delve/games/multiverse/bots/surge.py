"""Whether a bot's Hero should give an action to go before the adversaries in the next round (M52)."""

from functools import partial

from msgspec.structs import replace

from delve.games.multiverse import deeds, rounds, states, vision
from delve.games.multiverse.bots import appraisal, knacks, sizing_up
from delve.games.multiverse.world import CREATURES, Actor, Play

LIKELY_DROP = 0.4
"""With the first of two blows."""


def time_to_choose(play: Play) -> bool:
    """Only in the party's last turn of a round, so that the toggle does not flicker all through it."""
    world = play.world
    if world.phase != "fighting":
        return True
    if not isinstance(play.stack[-1], rounds.Turn) or not world.actors[world.active or ""].for_players:
        return False
    waiting = [one for one in world.actors.values() if one.turn != "done" and one.role != CREATURES and one.actions]
    return not any(map(states.can_act, waiting))


def _endangers(play: Play, friend: Actor, foe: Actor) -> bool:
    return states.threatens(play, foe, friend) and sizing_up.menace(play, foe) > 0


def pays(play: Play, hero: Actor) -> bool:
    """To act once more before it falls, to fell a foe before it acts, or to heal a friend before the next blow."""
    if play.world.phase != "fighting" or rounds.cannot_surge(play, hero):
        return False
    friends, foes = sizing_up.sides(play, hero)
    foes = [foe for foe in foes if states.can_act(foe)]
    if sum([sizing_up.menace(play, foe) for foe in sizing_up.threatening(play, hero)]) > hero.hits:
        return True
    dying = [friend for friend in friends if not friend.hits and any(map(partial(_endangers, play, friend), foes))]
    gaps = {one.id: hero.distance(one) for one in (*dying, *foes)}
    for knack in knacks.every(play, hero):
        if knack.steps > rounds.ACTIONS - 1 or not (knack.heals or knack.repeatable):
            continue
        for target in dying if knack.heals else foes:
            if gaps[target.id] <= knack.distance and (
                knack.heals or appraisal.first_blow_fells(play, hero, knack, target) > LIKELY_DROP
            ):
                rested, deed = replace(hero, actions=rounds.ACTIONS - 1), replace(knack.deed, target=target.id)
                if deeds.barred(play, rested, deed, vision.sight(play, hero)) is None:
                    return True
    return False
