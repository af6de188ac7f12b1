"""This module decides what a bot does with its own Hero outside a fight."""

from random import Random

from delve.games.multiverse.bots import threats
from delve.games.multiverse.campaign import settlements
from delve.games.multiverse.combat import forecast, talents
from delve.games.multiverse.encounter import free_actions
from delve.games.multiverse.entries.combat import HealEffect, Item, MendEffect, ReviveEffect, parse_formula
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.party import advancement, inventory, talents_between_fights
from delve.games.multiverse.stats import modifiers, states, vision
from delve.kernel.prompts import Answer

HURT, BEDRIDDEN = 0.5, 0.3
RESERVE = 10
"""A bot keeps this much silver for the party's needs."""


def thrifty(play: Play, hero: Actor, answers: list[Answer]) -> list[Answer]:
    """Return the answers that spend no silver, and that use an item only to save a life.

    At a table with people, a bot may be minding somebody else's Hero.
    """

    def costly(answer: Answer) -> bool:
        if isinstance(answer, talents_between_fights.Tend):
            target = play.world.actors[answer.deed.target or hero.id]
            return bool(answer.deed.item) and not (target.hero and not target.hits and target.fate is None)
        if isinstance(answer, settlements.PlanActivity):
            return settlements.price(play, hero, answer.errand) > 0
        return isinstance(answer, inventory.Attune)

    return [answer for answer in answers if not costly(answer)]


def advance(play: Play, hero: Actor, answers: list[Answer]) -> Answer | None:
    first, build = answers[0], hero.build
    assert build
    if not isinstance(first, advancement.Learn):
        return advancement.Raise(hero.id, hero_rules.favorite_raise(play.content, build))
    talent = hero_rules.favorite(play.content, build, first.slot, Random(f"{hero.id}/{first.slot}"))
    return advancement.Learn(hero.id, talent.id, first.slot) if talent else None


def tend(play: Play, hero: Actor, answers: list[Answer]) -> Answer | None:
    """Choose a healing, mending, reviving or attuning to do between fights, if one is wanted.

    Being healed costs Essence, so only the badly hurt are healed, and only the Dying spend their last. Once an
    adventure is over, the week's rest heals instead.
    """

    over = play.world.journey and play.world.journey.ending

    def wanted(tending: talents_between_fights.Tend) -> bool:
        deed = tending.deed
        talent, target = play.content.talents[deed.talent], play.world.actors[deed.target or hero.id]
        does = {type(effect) for effect in talent.effect.success}
        strains = not hero.hits and "risky" in talent.elements and not (HealEffect in does and target is hero)
        if strains or deed.sacrifice or talent.roll or talent.essence or talent.heroics:
            return False
        if HealEffect in does and not over:
            hurt = target.hits <= target.kind.hits * (BEDRIDDEN if deed.item else HURT)
            order = target.habits.get(talents.ESSENCE, "always")
            willing = order == "always" or target is hero or (order == "ask" and not target.hits)
            return hurt and willing and (target.essence > 1 or not target.hits)
        return MendEffect in does or (ReviveEffect in does and target.hero)

    for answer in sorted(
        answers, key=lambda answer: bool(isinstance(answer, talents_between_fights.Tend) and answer.deed.item)
    ):
        if isinstance(answer, talents_between_fights.Tend) and wanted(answer):
            return answer
        if isinstance(answer, inventory.Attune) and not hero.gear[answer.index].attuned and hero.essence > 2:
            return answer
    return None


def _weapon_value(hero: Actor, item: Item) -> float:
    """Return a weapon's rough worth to this Hero. It is worth little if it is keyed to a poor attribute."""
    if item.weapon is None:
        return 0
    dice, flat, _ = parse_formula(item.weapon.dice)
    keyed = hero.attribute("agility" if item.weapon.finesse or item.weapon.range else "might")
    specialty = 2 if item.weapon.group == hero.kind.specialty else 0
    return sum(dice) / 2 + flat + 2 * keyed + 2 * len(item.bonuses) + specialty


def trade(play: Play, hero: Actor, answers: list[Answer]) -> Answer | None:
    """Choose a trade: sell mere valuables, shed what Hampers the Hero, or buy a weapon or a cure that it lacks."""
    items = play.content.items
    carried = [items[gear.item] for gear in hero.gear if not gear.useless]

    def idle(item: Item) -> bool:
        return not (item.weapon or item.armor or item.bonuses or item.talent or item.light or item.liters or item.kit)

    def heals(item: Item) -> bool:
        return bool(
            item.talent
            and any(isinstance(effect, HealEffect) for effect in play.content.talents[item.talent].effect.success)
        )

    if sale := next(
        (answer for answer in answers if isinstance(answer, inventory.Sell) and idle(items[answer.item])), None
    ):
        return sale
    if states.mass(play, hero) > states.carrying(hero):
        last = max(index for index, gear in enumerate(hero.gear) if items[gear.item].mass)
        return next(
            answer
            for answer in answers
            if isinstance(answer, inventory.Sell | inventory.Discard) and answer.index == last
        )
    spare = states.carrying(hero) - states.mass(play, hero)
    buys = [
        (items[answer.item], answer)
        for answer in answers
        if isinstance(answer, inventory.Buy) and items[answer.item].mass <= spare
    ]
    if not any(item.weapon for item in carried) and (arms := [pair for pair in buys if pair[0].weapon]):
        return max(arms, key=lambda pair: _weapon_value(hero, pair[0]))[1]
    cures = (buy for item, buy in buys if heals(item) and item.price + RESERVE <= hero.silver)
    return None if any(map(heals, carried)) else next(cures, None)


def plan_day(play: Play, hero: Actor, answers: list[Answer]) -> Answer | None:
    if hero.errands:
        return None
    charming = all(hero.attribute("charm") >= member.attribute("charm") for member in play.world.heroes)

    def worth(intent: settlements.PlanActivity) -> float:
        activity, errand = play.content.activities[intent.errand.activity], intent.errand
        if activity.do == "recuperate":
            return 50 if hero.hits <= BEDRIDDEN * hero.kind.hits else -1
        if activity.do == "gather":
            bonus = 10 if charming else 0
            return 3 + hero.attribute("charm") + bonus - abs(errand.silver - min(3, hero.silver // 4)) / 10
        return (
            20
            if activity.do
            else hero.attribute(activity.attribute) + (2 if activity.success.learn else 0) - activity.price / 2
        )

    best = max((answer for answer in answers if isinstance(answer, settlements.PlanActivity)), key=worth, default=None)
    return best if best and worth(best) >= 0 else None


def choose_free_action(play: Play, hero: Actor, answers: list[Answer]) -> Answer:
    """Choose a free action: a Seek or upkeep, a Strike, a melee fighter's Step toward the nearest foe, or a Hide."""
    free = [answer for answer in answers if isinstance(answer, free_actions.Free)]
    if standing_answer := next((free for free in free if free.talent in ("seek", "continue_casting")), None):
        return standing_answer
    actors = play.world.actors
    strikes = [
        (talent_id.deed, actors[talent_id.deed.target], talent_id)
        for talent_id in free
        if talent_id.deed and talent_id.deed.target
    ]
    if strikes := [strike for strike in strikes if strike[1].opposes(hero) and strike[1].kind.nature != "object"]:
        return max(strikes, key=lambda strike: forecast.forecast_use(play, hero, *strike[:2]).odds.mean)[2]
    foes = [
        actor
        for actor in vision.known_to(play, hero)
        if actor.opposes(hero) and actor.fate is None and modifiers.talents(play, actor)
    ]
    steps = [talent_id for talent_id in free if talent_id.talent == "step"]
    if steps and foes and not threats.style(stat_block(play, hero)).shoots and min(map(hero.distance, foes)) > 1:
        return min(steps, key=lambda step: min(grid.gap(step.to, 1, foe.square, foe.size) for foe in foes))
    hide = next((talent_id for talent_id in free if talent_id.talent == "hide" and not hero.condition("hidden")), None)
    return hide or free_actions.Forgo(hero.id)
