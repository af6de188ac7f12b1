"""This module checks an attempt and works out how hard it is. The preview and the roll both go through it.

Three limits keep attempts from beating play: a verb is tried on a target once, each gain makes the next harder, and an
adventure has only so many gains. A human referee with no script sets the limits instead.
"""

from typing import NamedTuple

from msgspec.structs import replace

from delve.kernel.english import listed, midsentence
from delve.kernel.prompts import Refusal
from delve.story.attempts import ledger, targets
from delve.story.attempts.entries import AIMED_AT_NOBODY, Verb, VerbResult
from delve.story.attempts.rules import (
    ANYTHING,
    OBSTACLE,
    PERSON,
    RUINED,
    THING,
    Plan,
    Surroundings,
    Target,
    attempt_rules,
    entries_of,
)
from delve.story.entries import Skill
from delve.story.rules import Play, rules_for

MAX_GAINS = 4
TAG_STEPS = ASSET_STEPS = 2
NOT_NOW = "There is nothing to try that on just now."


class Picks(NamedTuple):
    """These are the parts of an attempt, as a player sends them."""

    verb: str
    target: str
    actor: str
    attribute: str = ""
    inside: str = ""
    asset: str = ""
    foe: str = ""


def is_gain(result: VerbResult) -> bool:
    amounts = (result.coin, result.supplies, result.health, result.luck)
    liked = any(change and change.standing > 0 for change in (result.target, result.owner))
    return max(amounts) > 0 or result.clue or liked or result.asset is not None


def tried_key(plan: Plan) -> str:
    return f"{targets.key_of(plan.place, plan.target)}/{'stunt' if plan.stunt else plan.verb.id}"


def why_not_suit(verb: Verb, target: Target, place: Surroundings) -> str | None:
    name = midsentence(target.name) if target != targets.HERE else "this place as a whole"
    if place.foes is not None and not (verb.stunt and THING in target.tags):
        return "A stunt uses the scenery: tip, drop, throw, burn or bar something."
    if targets.suits(verb, target):
        return None
    if RUINED in target.tags:
        return f"There is too little left of {name}."
    return f"“{verb.name}” does not work on {name}. Pick another verb or another target."


def skill_for(play: Play, verb: Verb, attribute: str) -> Skill:
    rules = attempt_rules(play.content)
    skills = {rules.attribute(skill): skill for skill in verb.skills}
    if attribute and attribute not in skills:
        raise Refusal(f"“{verb.name}” takes {listed(map(str.title, skills)).replace(' and ', ' or ')}.")
    return skills[attribute] if attribute else verb.skills[0]


def make(play: Play, picks: Picks) -> Plan:
    """Return the plan for these picks, or raise `Refusal` with the reason that there is none."""
    rules, kept = attempt_rules(play.content), ledger.read(play)
    if not (place := rules.surroundings(play)):
        raise Refusal(NOT_NOW)
    here = {target.name: target for target in targets.find(play, place)}
    verb, target = entries_of(play).verbs.get(picks.verb), here.get(picks.target)
    performer = next((performer for performer in place.performers if performer.id == picks.actor), None)
    if not (verb and target and performer):
        raise Refusal("Pick one of the verbs, a target that is here, and somebody who can act.")
    if reason := why_not_suit(verb, target, place):
        raise Refusal(reason)
    plan = Plan(
        place=place.key, actor=performer.id, hero=performer.name, verb=verb, target=target,
        skill=skill_for(play, verb, picks.attribute),
    )  # fmt: skip
    if place.foes is None:
        plan = _in_a_scene(play, plan, picks, place, here)
    elif picks.foe in place.foes or verb.stunt in AIMED_AT_NOBODY:
        foe = "" if verb.stunt in AIMED_AT_NOBODY else picks.foe
        plan = replace(plan, stunt=True, foe=foe, steps=kept.stunts.get(place.key, 0))
    else:
        raise Refusal("Pick a foe that is in sight.")
    if reason := _why_not_again(play, plan, place) or rules.why_not_try(play, plan):
        raise Refusal(reason)
    return plan


def _in_a_scene(play: Play, plan: Plan, picks: Picks, place: Surroundings, here: dict[str, Target]) -> Plan:
    kept, verb, target = ledger.read(play), plan.verb, plan.target
    asset = next((asset for asset in kept.assets if asset.use == "roll" and asset.name == picks.asset), None)
    inside = here.get(picks.inside)
    if picks.asset and not asset:
        raise Refusal("The party has no such thing to use.")
    if picks.inside and not (inside and PERSON in inside.tags and can_trap(verb, target)):
        raise Refusal("Nobody like that could be inside.")
    if OBSTACLE in target.tags:
        # What comes of an obstacle is the adventure's to say, but a bribe still has to be paid.
        success = VerbResult(text="", coin=min(0, verb.success.coin))
        verb = replace(verb, success=success, failure=VerbResult(text=""))
    elif ANYTHING in target.tags:
        # The referee tells what happens to something that only they know.
        plain = {"target": None, "owner": None, "inside": None, "asset": None}
        success = replace(verb.success, text="", **plain)
        verb = replace(verb, success=success, failure=replace(verb.failure, text="", **plain))
    if verb.success.coin < 0 and (reason := rules_for(play.content).why_not_pay(play, -verb.success.coin)):
        raise Refusal(reason)
    tags = set(target.tags)
    steps = TAG_STEPS * (len(tags.intersection(verb.harder)) - len(tags.intersection(verb.easier)))
    steps += (kept.gains if is_gain(verb.success) and not place.refereed else 0) - (ASSET_STEPS if asset else 0)
    owner = targets.owner_of(target, place, list(here.values()))
    return replace(plan, verb=verb, owner=None if owner == inside else owner, inside=inside, asset=asset, steps=steps)


def can_trap(verb: Verb, target: Target) -> bool:
    return verb.success.inside is not None and targets.ROOFED in target.tags


def _why_not_again(play: Play, plan: Plan, place: Surroundings) -> str | None:
    kept = ledger.read(play)
    if plan.stunt:
        return "That has been used for a stunt already." if tried_key(plan) in kept.tried else None
    if place.refereed:
        return None
    if tried_key(plan) in kept.tried:
        return "The party has tried that. It will take another idea."
    if kept.gains >= MAX_GAINS and is_gain(plan.verb.success):
        return f"{MAX_GAINS} ideas have paid off in this adventure, and that is all the luck there is."
    return None
