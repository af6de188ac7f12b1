"""This module decides whether a bot's Hero spends an action to go before the adversaries next round (M52)."""

from functools import partial

from msgspec.structs import replace

from delve.games.multiverse.bots import action_value, talent_profiles, threats
from delve.games.multiverse.combat import rounds, targeting
from delve.games.multiverse.combat.bosses import announced_attacks
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import CREATURES, Actor, Play
from delve.games.multiverse.stats import states, vision

LIKELY_DROP = 0.4
"""A Surge pays if the first of two attacks has more than this chance to drop a foe."""


def time_to_choose(play: Play) -> bool:
    """Say whether to set Surge now.

    In a fight that is only in the party's last turn, so the toggle does not flicker.
    """
    world = play.world
    if world.phase != "fighting":
        return True
    if not isinstance(play.stack[-1], rounds.Turn) or not world.actors[world.active or ""].for_players:
        return False
    waiting = [
        actor for actor in world.actors.values() if actor.turn != "done" and actor.role != CREATURES and actor.actions
    ]
    return not any(map(states.can_act, waiting))


def _endangers(play: Play, friend: Actor, foe: Actor) -> bool:
    return states.threatens(play, foe, friend) and threats.threat_of(stat_block(play, foe)) > 0


def should_surge(play: Play, hero: Actor) -> bool:
    """Say whether a Surge lets the Hero act before it falls, drop a foe before it acts, or heal a friend in time."""
    if play.world.phase != "fighting" or rounds.why_not_surge(play, hero):
        return False
    if hero.id != play.world.active and announced_attacks.danger_to(play, hero) & 1 << hero.square:
        return True  # Its turn is over, so only a Surge can take it off the marked squares.
    friends, foes = threats.sides(play, hero)
    foes = [foe for foe in foes if states.can_act(foe)]
    if sum([threats.threat_of(stat_block(play, foe)) for foe in threats.threatening(play, hero)]) > hero.hits:
        return True
    dying = [friend for friend in friends if not friend.hits and any(map(partial(_endangers, play, friend), foes))]
    gaps = {actor.id: hero.distance(actor) for actor in (*dying, *foes)}
    for profile in talent_profiles.every(stat_block(play, hero)):
        if profile.steps > rounds.ACTIONS - 1 or not (profile.heals or profile.repeatable):
            continue
        for target in dying if profile.heals else foes:
            if gaps[target.id] <= profile.distance and (
                profile.heals or action_value.first_attack_drop_chance(play, hero, profile, target) > LIKELY_DROP
            ):
                rested, deed = replace(hero, actions=rounds.ACTIONS - 1), replace(profile.deed, target=target.id)
                if targeting.why_not_use(play, rested, deed, vision.sight(play, hero)) is None:
                    return True
    return False
