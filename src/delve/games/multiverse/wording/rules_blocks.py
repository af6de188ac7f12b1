"""This module writes rules blocks (M20) from the same data that the engine runs."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import assert_never

from delve.games.multiverse.entries.combat import (
    ATTRIBUTES,
    CHOSEN,
    AnimateEffect,
    AvertEffect,
    Bonus,
    BoonEffect,
    DamageEffect,
    Defense,
    DefileEffect,
    DispelEffect,
    DrainEffect,
    Effect,
    EndEffect,
    HealEffect,
    Item,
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
    Talent,
)
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.model.view_types import Block
from delve.games.multiverse.wording.numbers import duration
from delve.kernel.english import counted, listed, sentence, signed

DEFENSE_NAMES: dict[Defense, str] = {
    "armor": "Armor",
    "agility": "Agility Defense",
    "endurance": "Endurance Defense",
    "awareness": "Awareness Defense",
}
TRIGGERS = {
    "risky": "A foe within your Reach does something Risky.",
    "hit": "A resolution against you succeeds.",
    "missed": "A foe's resolution against you fails.",
    "falling": "You are Falling.",
    "ally_dies": "Another Hero is about to die.",
    "round": "The round starts.",
}
_SELECTED: dict[str, str] = {
    "resolutions": "all resolutions",
    "attack": "Attacks",
    **{str(name): f"{name.title()} resolutions" for name in ATTRIBUTES},
    "crit_range": "crit range",
    "fumble_range": "fumble range",
    "damage": "damage",
    "defenses": "all defenses",
    "strike": "Strikes",
    "social": "social conflict and Gather Information",
    "obstacles": "obstacles and attempts",
}
_TRAININGS = {
    "medicine": "With a healer's kit, you can tend a friend who Recuperates.",
    "tools": "With tools and a workshop, you can Repair an Item.",
}
HOUSE_RULE = "House rule:"


def bonuses(every: Iterable[Bonus]) -> str:
    def one(bonus: Bonus) -> str:
        size = f"+{bonus.dice}" if bonus.dice else signed(bonus.amount)
        what = _SELECTED.get(bonus.to, bonus.to.replace("_", " ").title())
        limits = (
            " with your chosen weapon" if bonus.weapon == CHOSEN else f" with a {bonus.weapon}" if bonus.weapon else ""
        )
        if bonus.against_vulnerable:
            limits += " against the Vulnerable"
        if bonus.element:
            limits += f" against {bonus.element.title()}"
        if bonus.to == "fumble_range":
            return f"{size} to {what}{limits}"
        return f"{size} {bonus.type + ' bonus' if bonus.amount >= 0 else 'penalty'} to {what}{limits}"

    return listed(map(one, every))


def _formula(text: str) -> str:
    return " + ".join(term if term[0].isdigit() else term.title() for term in text.split(" + "))


def _effect(content: Content, effect: Effect, armed: bool) -> tuple[str, str]:
    """Return an effect as a verb and what follows it. Untyped dice that come with a weapon's damage take its type."""
    match effect:
        case DamageEffect() if effect.dice and armed and not effect.type:
            return "takes", f"{_formula(effect.dice)} more"
        case DamageEffect() if effect.dice:
            return "takes", f"{_formula(effect.dice)} {(effect.type or 'slam').title()} damage"
        case DamageEffect():
            return "takes", "the weapon's dice + the keyed attribute in damage"
        case HealEffect():
            return "regains", f"{_formula(effect.dice)} Hits"
        case StateEffect():
            return "is", _state(content, effect)
        case BoonEffect():
            return "has", f"{bonuses(effect.bonuses)}{_lasting(effect.rounds)}"
        case EndEffect():
            return "is no longer", effect.state.title()
        case AnimateEffect():
            return "rises", f"as a {content.creatures[effect.creature].name}"
        case SpurEffect():
            return "gains", f"{counted(effect.amount, 'action')} this round"
        case AvertEffect():
            return "turns", "the hit into a miss, or a crit into a hit"
        case DrainEffect():
            return "loses", f"{effect.amount} Essence"
        case PushEffect():
            return "is", f"pushed {effect.amount} squares away"
        case ReviveEffect():
            return "lives", f"again, with {effect.amount} Hits, unless Lost"
        case DefileEffect():
            return "is", "Lost"
        case MendEffect():
            return "has", "one item mended, even a Useless one"
        case StudyEffect():
            return "has", "its Hits made known"
        case LostEffect():
            return "is", "Lost"
        case OpenPitEffect():
            return "falls", "into a pit"
        case RestoreEffect():
            return "regains", f"{effect.amount} Essence"
        case DispelEffect():
            return "is", "rid of every curse and lingering penalty"
        case _:
            assert_never(effect)


def _lasting(rounds: int | None) -> str:
    return f" {duration(rounds)}" if rounds else ""


def _state(content: Content, effect: StateEffect) -> str:
    number = f" {effect.amount}" if effect.state == "dazed" else ""
    words = f"{effect.state.title()}{number}{_lasting(effect.rounds)}"
    if STATES[effect.state].escape_by:
        words += f" (Escape {effect.mark})"
    if effect.state == "hidden":
        words += f" (from those with Awareness Defense {effect.mark} or less)"
    if effect.only:
        words += f" (the action is for {listed(content.talents[talent_id].name for talent_id in effect.only)})"
    return words


def _clauses(content: Content, every: list[Effect]) -> str:
    armed = any(isinstance(effect, DamageEffect) and not effect.dice for effect in every)
    runs = groupby((_effect(content, effect, armed) for effect in every), key=itemgetter(0))
    return listed(f"{verb} {listed(rest for _, rest in run)}" for verb, run in runs)


def effects(content: Content, every: tuple[Effect, ...], who: str = "the target") -> str:
    groups = (
        (who, [effect for effect in every if not effect.on_self]),
        ("the user", [effect for effect in every if effect.on_self]),
    )
    return " ".join(sentence(f"{name} {_clauses(content, some)}.") for name, some in groups if some) or "Nothing."


def _aim(talent: Talent) -> str:
    within = (
        f"within {counted(talent.range, 'square')}"
        if talent.range
        else "within the weapon's Reach or range"
        if talent.weapon
        else "within Reach"
    )
    target = {"self": "", "foe": f"One foe {within}", "ally": f"You or an ally {within}", "corpse": f"A body {within}"}[
        talent.target
    ]
    if talent.kind == "reaction" and talent.target != "self":
        target = f"That {talent.target}, if {within}"
    if area := talent.area:
        whom = "each foe" if area.foes_only else "each ally" if area.allies_only else "everyone"
        shapes = {
            "burst": f"{target}, and {whom} within {area.size} of it",
            "aura": sentence(f"{'you and ' if area.allies_only else ''}{whom} within {area.size} of you"),
            "line": f"{target}, and {whom} on a line of {area.size} through it",
        }
        target = shapes[area.shape]
    return f"{target}." if target else ""


def _roll(talent: Talent) -> str:
    roll = talent.roll
    if roll is None or (talent.weapon and talent.text):
        return ""
    secret = ", in secret" if roll.against == "awareness" and not roll.obvious else ""
    mark = DEFENSE_NAMES[roll.against] if roll.against else roll.mark
    return f"Roll {talent.keyed.title() if talent.keyed else 'as for a Strike'} against {mark}{secret}."


def _outcomes(content: Content, talent: Talent, outcomes: Outcomes) -> Iterator[tuple[str, str]]:
    yield "Success", effects(content, outcomes.success)
    damaging = any(isinstance(effect, DamageEffect) for effect in outcomes.crit or outcomes.success)
    crit = [effects(content, outcomes.crit)] if outcomes.crit else []
    if damaging:
        crit.append("The base dice are at their highest, with a +1d8 situation bonus.")
    if crit:
        yield "Crit", " ".join(crit)
    if outcomes.failure:
        yield "Failure", effects(content, outcomes.failure)
    if outcomes.fumble is not None or talent.weapon:
        yield (
            "Fumble",
            "Lose an action, or the weapon takes a Ding." if talent.weapon else effects(content, outcomes.fumble or ()),
        )


def _perks(content: Content, talent: Talent) -> Iterator[str]:
    if talent.sustained:
        yield "Continue Casting keeps it going."
    if talent.hits:
        yield f"You have {counted(talent.hits, 'more Hit')} for each level."
    if talent.cards:
        yield f"You can hold {counted(talent.cards, 'more exploration card')}."
    if talent.days:
        yield f"You can fit {talent.days} more into a day of settlement activities."
    if talent.training:
        yield _TRAININGS[talent.training]
    if talent.companion:
        yield f"A companion goes with you, and grows as you do: {content.creatures[talent.companion].name}."


def gist(content: Content, talent: Talent) -> str:
    """Return the main lines of a talent's block, for a list to pick from."""
    lines = dict(block(content, talent).lines)
    cost = f"Cost: {lines['Cost']}." if "Cost" in lines else None
    return " ".join(filter(None, (*map(lines.get, ("Trigger", "Effect", "Success")), cost)))


def block(content: Content, talent: Talent) -> Block:
    needs = [f"{name.title()} {least}" for name, least in talent.needs.items()]
    needs += [content.talents[other].name for other in talent.after]
    if talent.weapon in ("melee", "ranged"):
        needs.append(f"a {talent.weapon} weapon")
    costs = [f"{n} {pool}" for pool, n in (("Heroics", talent.heroics), ("Essence", talent.essence)) if n]
    costs += [f"{counted(talent.uses, 'use')} in an encounter"] if talent.uses else []
    who = "each target" if talent.area else "the user" if talent.target == "self" else "the target"
    effect = [
        _aim(talent),
        _roll(talent),
        talent.text,
        sentence(bonuses(talent.bonuses)) + ("." if talent.bonuses else ""),
    ]
    effect += [effects(content, talent.effect.success, who)] if talent.effect.success and not talent.roll else []
    if {"healing", "morph"}.intersection(talent.elements):
        effect.append(sentence(f"{who} {'loses' if talent.forced else 'must spend'} 1 Essence."))
    if talent.kind == "exploration" and talent.bonuses:
        effect.append("It counts while you hold this card, and in an encounter's first round.")
    effect += _perks(content, talent)
    if talent.open:
        effect.append("Its progress is kept if it is broken off.")
    lines = [
        ("Requirement", sentence(listed(needs))),
        ("Trigger", TRIGGERS.get(talent.trigger or "", "")),
        ("Casting", ", ".join(talent.casting)),
        ("Cost", listed(costs)),
        ("Effect", " ".join(filter(None, effect))),
        (
            "Free action",
            f"{content.talents[talent.free].name}, before the next encounter's first round." if talent.free else "",
        ),
        *(_outcomes(content, talent, talent.effect) if talent.roll else ()),
    ]
    if stronger := talent.sacrifice:
        texts = ["It takes no action."] if stronger.free else []
        texts += [effects(content, stronger.success, who)] if stronger.success else []
        texts += [f"On a failure: {effects(content, stronger.failure, who)}"] if stronger.failure else []
        lines.append(("Sacrifice", " ".join([*texts, "It is then gone until your next daily preparations."])))
    origin = talent.origin + (f" {talent.level}" if talent.level > 1 else "")
    elements = [element.title() for element in talent.elements]
    return Block(
        talent.name,
        talent.icon,
        talent.kind,
        talent.steps,
        origin,
        talent.flavor,
        [line for line in (*lines, (HOUSE_RULE, talent.house_note)) if line[1]],
        elements,
        talent.source,
    )


def item_text(content: Content, item: Item) -> str:
    notes = []
    if arms := item.weapon:
        ways = [f"{arms.dice} {arms.type.title()}", f"range {arms.range}" if arms.range else f"Reach {arms.reach}"]
        notes.append(
            ", ".join([*ways, *(["finesse"] if arms.finesse else []), *(element.title() for element in arms.elements)])
            + "."
        )
        for label, riders in (
            (("On a hit", arms.riders.success), ("On a crit", arms.riders.crit)) if arms.riders else ()
        ):
            notes += [f"{label}: {effects(content, riders)}"] if riders else []
    notes += [f"{item.armor.title()} armor."] if item.armor else []
    notes += [f"{bonuses(item.bonuses)}."] if item.bonuses else []
    notes += [f"Lights {item.light} squares around you."] if item.light else []
    notes += [gist(content, content.talents[item.talent])] if item.talent else []
    notes += (
        [f"{counted(item.charges, 'use')}{' a day' if item.daily else ''}."] if item.charges > 1 or item.daily else []
    )
    if item.attune:
        notes.append("It works only while attuned, for 1 Essence a day.")
    notes += [f"For somebody trained in {item.kit}."] if item.kit else []
    notes += ["Enough to drench one person."] if item.liters else []
    return " ".join([*notes, item.text]).strip()
