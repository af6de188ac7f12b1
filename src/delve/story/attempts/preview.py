"""This module shows how a sentence was read, with its odds and stakes, before any roll. It changes nothing."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct

from delve.kernel.display import Choice, Field
from delve.kernel.english import midsentence, percent, sentence
from delve.kernel.prompts import Prose, Refusal
from delve.story.attempts import ledger, outcomes, plans, reading, targets
from delve.story.attempts.entries import Verb
from delve.story.attempts.rules import PERSON, Plan, Surroundings, Target, attempt_rules, entries_of
from delve.story.attempts.trying import Pick, Try
from delve.story.rules import Play


class AttemptRequest(Struct, forbid_unknown_fields=True):
    """This is a sentence, with any corrections to how it was read."""

    text: Prose
    verb: Pick | None = None
    target: Pick | None = None
    attribute: Pick | None = None
    actor: Pick | None = None
    inside: Pick | None = None
    asset: Pick | None = None
    foe: Pick | None = None


class AttemptReading(Struct):
    attribute: str | None = None
    verb: str | None = None
    target: str | None = None
    question: str = ""
    """This asks for what was not understood, or says why it cannot be tried."""
    fields: list[Field] = []
    """These are the parts of the reading that can be corrected."""
    answer: dict[str, Any] | None = None
    """Sending this makes the attempt. It is null while there is a `question`."""
    percent: int | None = None
    difficulty: str = ""
    success: str = ""
    failure: str = ""
    here: list[str] = []
    assets: list[str] = []


def read(play: Play, roles: Collection[str], asked: AttemptRequest) -> AttemptReading:
    """Read a sentence for somebody who plays these roles."""
    rules, verbs = attempt_rules(play.content), entries_of(play).verbs
    place = rules.surroundings(play)
    here = targets.find(play, place) if place else []
    named = {target.name: target for target in here}
    verb, target, inside = reading.match(asked.text, verbs.values(), here, verbs.get(asked.verb or ""))
    if place and place.foes is not None and not asked.verb:
        stunt = reading.match(asked.text, (verb for verb in verbs.values() if verb.stunt), here)
        verb, target, inside = stunt if stunt.verb else (verb, target, inside)
    target = named.get(asked.target or "", target)
    inside = inside if asked.inside is None else named.get(asked.inside)
    shown = AttemptReading(verb=verb.id if verb else None, target=target.name if target else None)
    attributes = [rules.attribute(skill) for skill in verb.skills] if verb else []
    shown.attribute = asked.attribute if asked.attribute in attributes else next(iter(attributes), None)
    if not place:
        shown.question = plans.NOT_NOW
        return shown
    shown.here = [other.name for other in here if _is_worth_naming(other, place, verbs.values())]
    shown.assets = [sentence(outcomes.asset_words(asset)) for asset in ledger.read(play).assets]
    shown.fields = list(_verb_and_target(verbs.values(), here, place, verb, target))
    if not (verb and target):
        shown.question = _question(asked.text, verb, target)
        return shown
    choices = (Choice(id, id.title()) for id in attributes)
    shown.fields.append(_field("attribute", "Roll with", shown.attribute, choices))
    inside = inside if plans.can_trap(verb, target) else None
    picks = plans.Picks(verb.id, target.name, "", shown.attribute or "", inside.name if inside else "")
    _plan(play, shown, _completed(play, picks, asked, place, roles), asked.text)
    return shown


def _is_worth_naming(target: Target, place: Surroundings, verbs: Iterable[Verb]) -> bool:
    plain = target not in (targets.HERE, targets.SOMETHING_ELSE) and targets.CARRIED not in target.tags
    return plain and any(not plans.why_not_suit(verb, target, place) for verb in verbs)


def _question(text: str, verb: Verb | None, target: Target | None) -> str:
    if verb:
        return f"“{verb.name}”: on whom, or on what? Pick a target that is here."
    if target:
        return f"What do you do to {midsentence(target.name)}? Pick a verb, or say it another way."
    return "That was not understood. Say it another way, or pick a verb and a target." if text.strip() else ""


def _field(name: str, label: str, value: str | None, choices: Iterable[Choice]) -> Field:
    return Field(name, label, "choice", value or "", tuple(choices))


def _verb_and_target(
    verbs: Iterable[Verb], here: list[Target], place: Surroundings, verb: Verb | None, target: Target | None
) -> Iterator[Field]:
    """Yield the two main fields. The verbs are those that suit the target, and the targets those that suit any verb."""
    every = sorted(verbs, key=lambda other: other.name)

    def usable(some_verbs: list[Verb], some_targets: list[Target]) -> bool:
        return any(not plans.why_not_suit(each, other, place) for each in some_verbs for other in some_targets)

    offered = (other for other in every if other is verb or usable([other], [target] if target else here))
    yield _field("verb", "Verb", verb.id if verb else None, (Choice(other.id, other.name) for other in offered))
    suited = sorted(here, key=lambda other: not (verb and usable([verb], [other])))
    listed = (Choice(other.name, other.name) for other in suited if other is target or usable(every, [other]))
    yield _field("target", "Target", target.name if target else None, listed)


def _completed(
    play: Play, picks: plans.Picks, asked: AttemptRequest, place: Surroundings, roles: Collection[str]
) -> tuple[plans.Picks, list[Field]]:
    """Fill in who acts, against whom and with what help, and return the fields that correct those."""
    own = [who for who in place.performers if who.role in roles]
    able = place.performers if place.foes is None else own
    spare = [asset.name for asset in ledger.read(play).assets if asset.use == "roll" and place.foes is None]
    foes = place.foes or {}
    picks = picks._replace(asset=asked.asset if asked.asset and asked.asset in spare else "")
    actors = [who.id for who in able if who.id == asked.actor] or [who.id for who in own or able] or [""]
    victims = [id for id in foes if id == asked.foe] or _named_foes(asked.text, foes) or list(foes) or [""]
    picks = picks._replace(actor=actors[0])
    picks = next(filter(lambda aimed: _chance(play, aimed) >= 0, (picks._replace(foe=id) for id in victims)), None) or (
        picks._replace(foe=victims[0])
    )
    picks = max((picks._replace(actor=id) for id in actors), key=lambda tried: _chance(play, tried))
    fields = [_field("actor", "Who", picks.actor, (Choice(who.id, who.name) for who in able))] if len(able) > 1 else []
    if foes:
        fields.append(_field("foe", "Against", picks.foe, (Choice(id, name) for id, name in foes.items())))
    if picks.inside:
        people = (Choice(other.name, other.name) for other in targets.find(play, place) if PERSON in other.tags)
        fields.append(_field("inside", "Inside", picks.inside, (Choice("", "Nobody"), *people)))
    if spare:
        helps = (Choice(name, sentence(name)) for name in dict.fromkeys(spare))
        fields.append(_field("asset", "Using", picks.asset, (Choice("", "Nothing"), *helps)))
    return picks, fields


def _named_foes(text: str, foes: dict[str, str]) -> list[str]:
    said = set(map(reading.stem, targets.words_in(text))) - {"the"}
    return [id for id, name in foes.items() if not said.isdisjoint(map(reading.stem, targets.words_in(name)))]


def _chance(play: Play, picks: plans.Picks) -> float:
    """Return the chance of these picks, or less than none if they would be refused."""
    try:
        chance = attempt_rules(play.content).chance(play, plans.make(play, picks))
    except Refusal:
        return -1
    return 1 if chance is None else float(chance)


def _plan(play: Play, shown: AttemptReading, completed: tuple[plans.Picks, list[Field]], text: str) -> None:
    picks, fields = completed
    shown.fields += fields
    try:
        plan = plans.make(play, picks)
    except Refusal as refusal:
        shown.question = str(refusal)
        return
    rules = attempt_rules(play.content)
    chance = rules.chance(play, plan)
    unused = {"attribute": chance is None, "foe": not plan.foe}
    shown.fields = [field for field in shown.fields if not unused.get(field.name)]
    shown.answer = msgspec.to_builtins(Try(text=text, **picks._asdict()))
    shown.percent, shown.difficulty = None if chance is None else percent(chance), rules.difficulty_words(play, plan)
    shown.success, shown.failure = _stakes(play, plan)


def _stakes(play: Play, plan: Plan) -> tuple[str, str]:
    success, failure = attempt_rules(play.content).stakes(play, plan)
    if not plan.stunt:
        success = [*outcomes.stakes(play, plan, plan.verb.success), *success] or ["it works, and no more"]
        failure = [*outcomes.stakes(play, plan, plan.verb.failure), *failure]
    return sentence("; ".join(success)), sentence("; ".join(failure))
