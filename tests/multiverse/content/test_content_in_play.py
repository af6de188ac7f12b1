"""Every shipped talent, item, creature and hazard is put on a map, and must do there what its entry says."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from delve.games.multiverse.campaign import settlements
from delve.games.multiverse.combat import forecast, humanoid
from delve.games.multiverse.combat.reactions import DeclineReaction, React
from delve.games.multiverse.entries.combat import (
    ATTRIBUTES,
    CHOSEN,
    DEFENSES,
    SQUARES,
    AnimateEffect,
    AvertEffect,
    Bonus,
    BoonEffect,
    DamageEffect,
    DefileEffect,
    DispelEffect,
    DrainEffect,
    EndEffect,
    HealEffect,
    LostEffect,
    MendEffect,
    OpenPitEffect,
    Outcomes,
    PushEffect,
    RestoreEffect,
    ReviveEffect,
    SpurEffect,
    StateEffect,
    StudyEffect,
    parse_formula,
)
from delve.games.multiverse.heroes import hero_rules, to_actor
from delve.games.multiverse.model.events import Damaged, Healed, Used
from delve.games.multiverse.model.world import HeldState, PlannedActivity, TalentUse
from delve.games.multiverse.party import activity_cards
from delve.games.multiverse.referee.staging import things
from delve.games.multiverse.stats import matchups, modifiers, resolutions, vision
from delve.games.multiverse.validation.vocabulary import built_in
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.autoplay import play_out
from tests.multiverse import kit
from tests.multiverse.kit import adding, creature, hero, scene

SHIPPED = built_in()
PROCEDURES = {*modifiers.HUMANOID, "heroic_surge", *activity_cards.COMMON} - {"strike"}
"""The engine runs these itself, and each has its rule tests."""
SCORE, FACE, HITS, WOUNDED = 5, 2, 200, 100
"""Every attribute of the user, and what every effect die shows."""
D20 = {"success": 17, "crit": 20, "failure": 2}
CURSE = HeldState(name="Curse", bonuses=(Bonus(to="speed", amount=-1),))
friend = hero("friend", hits=HITS)
dummy = creature("dummy", hits=HITS, dying=True, talents=["heave", "zap"])


def user(**fields):
    return hero("user", **dict.fromkeys(ATTRIBUTES, SCORE) | {"hits": HITS, "gear": ["sword", "bow"]} | fields)


def throw(fight, d20, reacting=None):
    """Until somebody has a turn to take. The reaction that is named is taken, and no other."""
    while fight.asked[1] not in ("turn", "claim"):
        if roll := fight.prompt.roll:
            fight.roll(*(d20 if sides == 20 else FACE for sides in roll.sides))
        elif fight.asked[1] == "react":
            wanted = (
                answer for answer in fight.offered(React) if (answer.deed.talent, answer.deed.sacrifice) == reacting
            )
            fight.say(next(wanted, DeclineReaction()))
        else:
            fight.say(fight.prompt.open_options[0].answer)


def prepare(actor, effects):
    """Give each effect something to work on."""
    for effect in effects:
        match effect:
            case HealEffect():
                actor.hits = WOUNDED
            case EndEffect():
                actor.conditions += (HeldState(state=effect.state),)
            case DispelEffect():
                actor.conditions += (CURSE,)
            case RestoreEffect():
                actor.essence = 0
            case MendEffect():
                actor.gear = replace(actor.gear[0], dings=3, useless=True), *actor.gear[1:]
            case ReviveEffect() | DefileEffect() | AnimateEffect():
                actor.hits, actor.essence, actor.fate = 0, 0, "dead"


def amount(formula, score=SCORE):
    dice, flat, attribute = parse_formula(formula)
    return FACE * len(dice) + flat + score * bool(attribute)


def check_effect(fight, effect, before, weapon=None, exact=True):
    after = fight.world.actors[before.id]
    match effect:
        case DamageEffect():
            least = amount(effect.dice) if effect.dice else amount(weapon.dice) + SCORE
            kind = effect.type or weapon.type
            dealt = [event.amount for event in fight.told(Damaged) if (event.name, event.type) == (after.name, kind)]
            assert least in dealt if exact else max(dealt) >= least
            assert after.hits <= before.hits - least < before.hits
        case HealEffect():
            assert [event.amount for event in fight.told(Healed) if event.name == after.name] == [amount(effect.dice)]
        case StateEffect():
            assert after.condition(effect.state) and not before.condition(effect.state)
        case BoonEffect():
            (held,) = (condition for condition in after.conditions if condition.bonuses == effect.bonuses)
            without = replace(after, conditions=[condition for condition in after.conditions if condition is not held])
            check_bonuses(fight, effect.bonuses, without, after)
        case EndEffect():
            assert not after.condition(effect.state)
        case DispelEffect():
            assert CURSE not in after.conditions
        case PushEffect():
            assert after.square == before.square + effect.amount
        case DrainEffect():
            assert after.essence == before.essence - effect.amount
        case RestoreEffect():
            assert after.essence == effect.amount
        case SpurEffect():
            assert after.actions == before.actions + effect.amount - (after.id == fight.ids["A"])
        case ReviveEffect():
            assert (after.fate, after.hits) == (None, effect.amount)
        case DefileEffect() | LostEffect():
            assert after.fate == "lost"
        case AnimateEffect():
            assert [actor.square for actor in fight.world.present if actor.kind.id == effect.creature] == [
                before.square
            ]
        case MendEffect():
            assert not any(gear.useless for gear in after.gear)
        case StudyEffect():
            assert after.kind.id in fight.world.studied
        case AvertEffect():
            assert fight.rolls[0].result == "success" and after.hits == before.hits
        case OpenPitEffect():
            assert after.below
        case _:
            pytest.fail(f"Nothing checks {effect}.")


def number(fight, actor, bonus, wielding):
    """What the engine reckons the thing that this bonus is to, with its conditions met."""
    play, group = fight.play, actor.kind.specialty if bonus.weapon == CHOSEN else bonus.weapon
    weapon, foe = play.content.items[wielding or group or "sword"], replace(fight["g"], id="mark")
    foe.conditions = (HeldState(state="vulnerable"),) * bonus.against_vulnerable
    play.memo, play.world.actors[actor.id] = None, actor
    if bonus.to == "speed":
        return modifiers.speed(play, actor, "land")
    if bonus.to == "damage":
        dice, flat = forecast.expected_damage(
            matchups.between(play, actor, foe), TalentUse("strike", foe.id, weapon.id), "success"
        )[0].formula()
        return FACE * len(dice) + flat
    if bonus.to in ("armor", "defenses") or bonus.to.endswith("_defense"):
        which = next((defense for defense in DEFENSES if bonus.to.startswith(defense)), "endurance")
        return modifiers.defense(play, actor, which, elements=(bonus.element,)).total
    keyed, purpose = (bonus.to, "") if bonus.to in ATTRIBUTES else ("might", bonus.to)
    made = resolutions.prepare(play, actor, "", keyed, 10, purpose, weapon, foe)
    return {"crit_range": made.crit_range, "fumble_range": made.fumble_range}.get(bonus.to, made.modifier)


def check_bonuses(fight, bonuses, without, having, wielding=None):
    assert bonuses
    for bonus in bonuses:
        gain = -number(fight, without, bonus, wielding) + number(fight, having, bonus, wielding)
        assert gain * (bonus.amount or amount(bonus.dice or "0")) > 0, bonus


def outcomes(listed: Outcomes | None):
    every = {"success": listed.success, "crit": listed.crit, "failure": listed.failure} if listed else {}
    return {result: effects for result, effects in every.items() if effects}


def check_action(content, talent, who, item=None):
    assert talent.effect.success
    for sacrifice, listed in ((False, talent.effect), (True, None if item else talent.sacrifice)):
        for result, effects in outcomes(listed).items():
            fight = scene("B . . . . . .\nA g . . . . .", content, A=who, B=friend, g=dummy)
            fight.turn("A")
            fight["A"].gear = tuple(replace(gear, attuned=content.items[gear.item].attune) for gear in fight["A"].gear)
            around = talent.area and ("B" if talent.area.allies_only else "g")
            letter = {"foe": "g", "ally": "B", "corpse": "B", "self": around or "A"}[talent.target]
            prepare(fight[letter], effects)
            if result == "failure":
                fight["g"].kind = replace(dummy, attributes=dict.fromkeys(ATTRIBUTES, 9))
            weapon = {None: None, "ranged": "bow"}.get(talent.weapon, "sword")
            before = {sign: deepcopy(fight[sign]) for sign in ("A", letter)}
            fight.use("A", talent.id, letter * (talent.target != "self"), item=item or weapon, sacrifice=sacrifice)
            throw(fight, D20[result])
            for effect in effects:
                arms = weapon and content.items[weapon].weapon
                check_effect(fight, effect, before["A" if effect.on_self else letter], arms, result != "crit")
            assert fight["A"].heroics == SCORE - talent.heroics
            assert (talent.id in fight["A"].sacrificed) == sacrifice
            assert (fight["A"].sustaining == talent.id) == talent.sustained
    return fight


def check_reaction(content, talent, who):
    ground = "g A ! .\nB . . ." if talent.trigger == "falling" else "B . . . . .\nA g . . . .\nC . . . . ."
    fight = scene(ground, content, A=who, B=friend, g=dummy)
    fight["B"].hits, fight["B"].essence = 1, 0
    before = {letter: deepcopy(fight[letter]) for letter in "ABg"}
    cause, victim = {"falling": ("heave", "A"), "risky": ("zap", "C"), "ally_dies": ("strike", "B")}.get(
        talent.trigger, ("strike", "A")
    )
    fight.use("g", cause, victim, [2] * (talent.trigger == "missed"), item="sword" if cause == "strike" else None)
    throw(fight, D20["success"], (talent.id, False))
    assert talent.effect.success
    assert any(used.reaction and used.talent == talent.name for used in fight.told(Used))
    for effect in talent.effect.success:
        letter = "A" if effect.on_self else {"foe": "g", "ally": "B", "self": "A"}[talent.target]
        check_effect(fight, effect, before[letter], content.items["sword"].weapon)


def check_standing(content, talent, who):
    """A meta talent, or an exploration card."""
    fight = scene("A . g", content, A=who, g=dummy)
    play, having = fight.play, fight["A"]
    without = replace(having, kind=replace(having.kind, talents=()))
    assert talent.bonuses or talent.hits or talent.cards or talent.days or talent.training or talent.companion
    if talent.kind == "exploration":
        assert talent in activity_cards.deck(play, having) and talent.free
        without, having = having, replace(having, cards=(talent.id,))
    assert having.hits == HITS + talent.hits
    assert activity_cards.card_limit(play, having) == 2 + talent.cards
    if talent.training:
        assert settlements._trained(play, having, talent.training)
    if talent.companion:
        assert to_actor.companion(fight.game.content, having.build).id == talent.companion
    for activity in ("labor", "research", "gather_information"):
        settlements.PlanActivity(having.id, PlannedActivity(activity)).apply(play, having.role)
    assert len(fight["A"].errands) == 1 + talent.days
    if talent.bonuses:
        check_bonuses(fight, talent.bonuses, without, having)


def check_talent(talent):
    talent = replace(talent, level=1)
    check = {"action": check_action, "reaction": check_reaction}.get(talent.kind, check_standing)
    check(adding(talent), talent, user(talents=[talent.id]))
    assert rules_blocks.gist(kit.CONTENT, talent)


def check_weapon(content, item):
    arms = item.weapon
    for result in ("success", "crit"):
        gap = ". " * ((arms.range or arms.reach) - 1)
        fight = scene(f"A {gap}g", content, A=user(gear=[item.id]), g=dummy)
        fight["A"].gear, before = (replace(fight["A"].gear[0], attuned=item.attune),), deepcopy(fight["g"])
        fight.use("A", "strike", "g", item=item.id)
        throw(fight, D20[result])
        riders = outcomes(arms.riders)
        for effect in (*SHIPPED.talents["strike"].effect.success, *riders.get(result, riders.get("success", ()))):
            check_effect(fight, effect, before, arms, exact=False)


def check_item(item):
    if item.id == things.KEEPSAKE:  # It takes its name and its words from a card, and has no rule of its own.
        assert not rules_blocks.item_text(SHIPPED, item)
        return
    content, valuable = adding(item), item.rare and item.price and item.text
    assert item.weapon or item.bonuses or item.talent or item.light or item.liters or item.kit or valuable
    assert rules_blocks.item_text(content, item)
    if item.weapon:
        check_weapon(content, item)
    if item.talent:
        used = check_action(content, content.talents[item.talent], user(gear=[item.id]), item.id)
        assert [gear.left for gear in used["A"].gear] == [item.charges - 1] * (item.charges > 1 or item.daily)
    fight = scene(f"A B {'. ' * max(item.light - 2, 0)}g", content, dark=True, A=user(gear=[item.id]), g=dummy)
    (gear,) = fight["A"].gear
    assert vision.seen(fight.play, fight["g"]) or not item.light
    assert hero_rules.sale_price(item, gear) == item.price // 2
    if item.kit:
        assert settlements._equipped(fight.play, fight["A"], item.kit)
    if item.liters:
        fight.give("B", "burning")
        fight.turn("A")
        fight.say(fight.offered(humanoid.Drench)[0])
        assert not fight["B"].condition("burning")
    if item.bonuses:
        without = replace(fight["A"], gear=[gear] * item.attune)
        having = replace(without, gear=[replace(gear, attuned=item.attune)])
        check_bonuses(fight, item.bonuses, without, having, item.weapon and item.id)


def check_creature(kind):
    """It has the better of somebody who only stands there."""
    rows = [f"{'A' if y == 0 else '.'} {'g ' * SQUARES[kind.size]}. ." for y in range(SQUARES[kind.size])]
    fight = scene("\n".join(rows), A=hero(hits=HITS, gear=[], speed=0, agility=1, might=1), g=kind)
    for _ in play_out(fight.game, fight.state, Random(1)):
        if fight["A"].hits < HITS or fight.world.round > 5:
            break
    assert kind.gear and fight["A"].hits < HITS


def check_hazard(hazard):
    assert hazard.effect.success
    for result, effects in outcomes(hazard.effect).items():
        fight = scene("A t . . . g", A=user(), t=hazard, g=dummy)
        before = deepcopy(fight["A"])
        fight.move("A", 1, 0)
        throw(fight, D20[result])
        for effect in effects:
            check_effect(fight, effect, before, exact=result != "crit")


CHECKS = {"talents": check_talent, "items": check_item, "creatures": check_creature, "hazards": check_hazard}
BYSTANDERS = {"captive", "barricade"}
GRANTED_BY_ITEMS = {item.talent for item in SHIPPED.items.values()}
EVERYTHING = [
    *(("talents", id) for id in SHIPPED.talents if id not in PROCEDURES | GRANTED_BY_ITEMS),
    *(("items", id) for id in SHIPPED.items),
    *(("creatures", id) for id in SHIPPED.creatures if id not in BYSTANDERS),
    *(("hazards", id) for id in SHIPPED.hazards),
]


@pytest.mark.parametrize(("kind", "id"), EVERYTHING)
def test_it_does_what_it_says(kind, id):
    CHECKS[kind](getattr(SHIPPED, kind)[id])


IDLE = {
    "a meta talent with only words": ("talents", kit.talent("idle", kind="meta", text="You are lucky.")),
    "a bonus of nothing": ("talents", kit.talent("idle", kind="meta", bonuses=[{"to": "seek"}])),
    "an action with only words": ("talents", kit.talent("idle", text="You win.")),
    "an empty boon": ("talents", kit.talent("idle", effect={"success": [{"do": "boon", "bonuses": []}]})),
    "a push on oneself": ("talents", kit.talent("idle", effect={"success": [{"do": "push"}]})),
    "a reaction that is never offered": (
        "talents",
        kit.talent("idle", kind="reaction", trigger="round", effect={"success": [{"do": "avert"}]}),
    ),
    "an item with only a price": ("items", kit.item("idle", price=5, text="Pretty.")),
    "a creature that does no harm": ("creatures", creature("idle", gear=["lantern"], nature="object")),
    "a hazard with no effect": ("hazards", kit.hazard("idle", effect={})),
}


@pytest.mark.parametrize("idle", IDLE)
def test_an_entry_that_does_nothing_is_caught(idle):
    kind, entry = IDLE[idle]
    with pytest.raises(AssertionError):
        CHECKS[kind](entry)
