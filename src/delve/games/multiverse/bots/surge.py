"""Whether a bot's Hero should give an action to go before the adversaries in the next round (M52)."""

from msgspec.structs import replace

from delve.games.multiverse import deeds, rounds, states, vision
from delve.games.multiverse.bots import knacks, sizing_up
from delve.games.multiverse.bots.appraisal import Appraiser
from delve.games.multiverse.world import Actor, Play

LIKELY_DROP = 0.4
"""With the first of two blows."""


def time_to_choose(play: Play) -> bool:
    """Only in the party's last turn of a round, so that the toggle does not flicker all through it."""
    world = play.world
    if world.phase != "fighting":
        return True
    if not isinstance(play.stack[-1], rounds.Turn) or not world.actors[world.active or ""].for_players:
        return False
    return not any(one.turn != "done" and one.actions and states.can_act(one) for one in world.party)


def pays(play: Play, hero: Actor) -> bool:
    """To act once more before it falls, to fell a foe before it acts, or to heal a friend before the next blow."""
    if play.world.phase != "fighting" or rounds.cannot_surge(play, hero):
        return False
    friends, foes = sizing_up.sides(play, hero)
    foes = [foe for foe in foes if states.can_act(foe)]

    def danger(one: Actor) -> float:
        return sum(sizing_up.menace(play, foe) for foe in foes if states.threatens(play, foe, one))

    if danger(hero) > hero.hits:
        return True
    appraiser = Appraiser(play, hero)
    dying = [friend for friend in friends if not friend.hits and danger(friend)]
    for knack in knacks.every(play, hero):
        if knack.steps > rounds.ACTIONS - 1 or not (knack.heals or knack.repeatable):
            continue
        for target in dying if knack.heals else foes:
            near = hero.distance(target) <= knack.distance
            if near and (knack.heals or appraiser.drop(knack, target, attacks=0) > LIKELY_DROP):
                rested, deed = replace(hero, actions=rounds.ACTIONS - 1), replace(knack.deed, target=target.id)
                if deeds.barred(play, rested, deed, vision.sight(play, hero)) is None:
                    return True
    return False
