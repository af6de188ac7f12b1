"""This module weighs the Specials that are chosen once the dice are on the table."""

from delve.games.adventurers.bots.base import PLENTY_OF_AP, Bot, is_frail
from delve.games.adventurers.bots.sight import Foe
from delve.games.adventurers.core import odds, trait_tests
from delve.games.adventurers.model.world import TraitTest
from delve.kernel.english import percent


def wants_special(bot: Bot, special: str, roll: TraitTest, spare: int) -> bool:
    """Say whether a Special is worth its AP on this roll, with `spare` AP to spend."""
    foe = bot.foe(roll.foe)
    if special in ("ward", "tough"):
        return bot.me.health <= bot.sight.harm(roll.id) + 1 or spare >= PLENTY_OF_AP
    if foe is None:
        return False
    plain_hit = 1 + foe.off_balance
    if foe.health <= plain_hit:
        return False
    match special:
        case "paralyze":
            return _stops_a_blow(bot, foe, spare) or (spare >= 2 and _opens_its_guard(bot, foe))
        case "strong":
            takes_the_last_blow = foe.boss and foe.health <= plain_hit + 1 and bot.sight.plan(roll.who).leaves_last_blow
            return spare >= 2 and not takes_the_last_blow
        case "shatter":
            return _attacks_saved_by_shatter(bot, foe, plain_hit) >= (0.5 if spare >= 2 else 1.5)
    return False


def _stops_a_blow(bot: Bot, foe: Foe, spare: int) -> bool:
    if foe.intention and foe.intention.heavy_blow and foe.intention.target:
        victim = bot.friend(foe.intention.target)
        return not bot.is_covered(victim) or is_frail(victim)
    stranded = foe.attacks.keys() == {"strike"} and all(who.place != foe.place for who in bot.sight.party)
    return stranded and foe.health >= 3 and not foe.has_a_state and spare >= PLENTY_OF_AP


def _opens_its_guard(bot: Bot, foe: Foe) -> bool:
    """Say whether a foe would last long enough for a turn off balance to repay the wound that Paralyze gives up."""
    already = foe.hindered_next_turn
    about_to_be = foe.intention is not None and bool(foe.intention.heavy_blow)
    attackers = sum(who.standing for who in bot.sight.party)
    return not (already or about_to_be or foe.off_balance) and attackers >= 3 and foe.health >= attackers + 3


def _attacks_saved_by_shatter(bot: Bot, foe: Foe, plain_hit: int) -> float:
    """Return how many fewer attacks the party needs to fell this foe, if this hit Shatters and does not wound."""
    skills = [max(who.traits["strike"], who.traits["shoot"]) for who in bot.sight.party if who.standing]

    def attacks_needed(health: int, defense: int) -> float:
        chance = sum(odds.chance(odds.to_hit(defense) - skill) for skill in skills) / len(skills)
        return health / max(0.05, float(chance))

    return attacks_needed(foe.health - plain_hit, foe.defense) - attacks_needed(
        foe.health, foe.defense - 1 - foe.plating
    )


def is_worth_assisting(bot: Bot, roll: TraitTest) -> bool:
    """Say whether two more dice are worth 1 AP.

    The same AP would buy 1 Health for certain by resilience, so the dice must be expected to save at least that much.
    """
    if roll.base + trait_tests.face(roll, trait_tests.best_keep(roll)) >= roll.need:
        return False
    roller, foe = bot.friend(roll.who), bot.foe(roll.foe)
    match roll.purpose:
        case "defense":
            harm = bot.sight.harm(roll.id)
            at_stake = harm + (6 if harm > roller.health == 0 else 2 if harm >= roller.health else 0)
        case "tough":
            at_stake = 7
        case "attack" if foe:
            fells = foe.health <= 1 + foe.off_balance
            at_stake = 1 + foe.off_balance + (3 if fells and foe.boss else 1 if fells else 0)
        case "trap":
            at_stake = 1
        case _:
            return False
    return at_stake * percent(odds.chance(roll.need - roll.base)) / 100 >= (0.7 if bot.purse > PLENTY_OF_AP else 1.4)
