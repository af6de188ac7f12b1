"""This module decides whether a bot's Hero spends an action to go before the adversaries next round (M52)."""

from functools import lru_cache

from msgspec.structs import replace

from delve.games.multiverse.bots import talent_profiles, threats
from delve.games.multiverse.bots.action_value import Appraiser
from delve.games.multiverse.bots.talent_profiles import TalentProfile
from delve.games.multiverse.combat import rounds, targeting
from delve.games.multiverse.combat.bosses import announced_attacks
from delve.games.multiverse.model.world import CREATURES, Actor, Play
from delve.games.multiverse.stats import positions, states
from delve.games.multiverse.stats.positions import RECENT, Figure, Position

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


def should_surge(play: Play, hero: Actor) -> bool:
    """Say whether a Surge lets the Hero act before it falls, drop a foe before it acts, or heal a friend in time."""
    if play.world.phase != "fighting" or rounds.why_not_surge(play, hero):
        return False
    if hero.id != play.world.active and announced_attacks.danger_to(play, hero) & 1 << hero.square:
        return True  # Its turn is over, so only a Surge can take it off the marked squares.
    position, figure = positions.locate(play, hero)
    danger, chances = _prospects(position, figure)
    if danger > hero.hits:
        return True
    appraiser = Appraiser(play, hero)
    for profile, target in chances:
        if profile.heals or appraiser.first_attack_drop_chance(profile, target) > LIKELY_DROP:
            rested, deed = replace(hero, actions=rounds.ACTIONS - 1), replace(profile.deed, target=target.id)
            if not (targeting.why_not_attempt(play, rested, deed) or targeting.why_not_reach(play, hero, deed)):
                return True
    return False


@lru_cache(maxsize=RECENT)
def _prospects(position: Position, figure: Figure) -> tuple[float, list[tuple[TalentProfile, Figure]]]:
    """Return the damage that the figure is in for, and the attacks and rescues that it could make without moving."""
    friends, foes = threats.sides_of(position, figure)
    able = [(figure.distance(foe), foe) for foe in foes if foe.can_act]
    dying = [
        (figure.distance(friend), friend)
        for friend in friends
        if not friend.block.has_hits and any(foe.threatens(friend) and threats.threat_of(foe.block) > 0 for foe in foes)
    ]
    chances = [
        (profile, target)
        for profile in talent_profiles.every(figure.block)
        if profile.steps < rounds.ACTIONS and (profile.heals or profile.repeatable)
        for gap, target in (dying if profile.heals else able)
        if gap <= profile.distance
    ]
    return sum([threats.threat_of(foe.block) for foe in threats.threatening(position, figure)]), chances
