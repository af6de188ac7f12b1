"""This module tells what comes of an attempt, and records it on the cards and in the ledger."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.kernel.english import midsentence, sentence
from delve.kernel.seats import EVERYONE
from delve.story import cards, templates
from delve.story.attempts import ledger, plans, targets
from delve.story.attempts.entries import Asset, AssetUse, VerbResult
from delve.story.attempts.rules import PERSON, Plan, Target, attempt_rules
from delve.story.entries import CardChange, Result
from delve.story.events import StoryNote, StoryTold
from delve.story.rules import Play, rules_for
from delve.story.saga import CardFacts, Saga

USES: dict[AssetUse, str] = {
    "roll": "to make a later attempt easier",
    "ambush": "for an edge as the next fight begins",
    "trap": "to hurt a foe as the next fight begins",
    "ally": "to join the next fight",
}


def fill(text: str, plan: Plan, person: Target | None = None) -> str:
    named = {"hero": plan.hero, "target": _plain(plan.target), "person": _plain(person or plan.target)}
    saga = Saga(cards={role: CardFacts(name, "thing") for role, name in named.items()})
    return templates.fill(saga, {role: role for role in named}, text)


def _plain(target: Target) -> str:
    return target.name[0].lower() + target.name[1:] if target.name.startswith(("This ", "Your ")) else target.name


def _amounts(result: VerbResult) -> Result:
    return Result(
        coin=result.coin, supplies=result.supplies, health=result.health, luck=result.luck, fight=result.fight
    )


def _changes(plan: Plan, result: VerbResult) -> Iterator[tuple[Target, CardChange]]:
    inside = result.inside or result.owner
    for target, change in ((plan.target, result.target), (plan.owner, result.owner), (plan.inside, inside)):
        if target and change and target != targets.HERE:
            yield target, change


def asset_words(asset: Asset) -> str:
    return f"{midsentence(asset.name)}, {USES[asset.use]}"


def stakes(play: Play, plan: Plan, result: VerbResult) -> Iterator[str]:
    """Say in a few phrases what a result does."""
    yield from rules_for(play.content).amounts(play, _amounts(result))
    if result.clue:
        yield attempt_rules(play.content).clue_words(play, plan)
    if result.asset:
        yield asset_words(replace(result.asset, name=fill(result.asset.name, plan)))
    for target, change in _changes(plan, result):
        name = midsentence(_plain(target))
        if change.status:
            yield f"{name} {'restored' if change.status == 'well' else 'lost for good'}"
        elif cards.ESTRANGED in change.tags:
            yield f"{name} {'hurt, and ' if 'scarred' in change.tags else ''}turned against you"
        elif change.standing and target.card and PERSON in target.tags:
            yield f"{'favor with' if change.standing > 0 else 'ill will from'} {name}"
        elif change.tags:
            yield f"{name} left {change.tags[0].replace('_', ' ')}"


def settle(play: Play, plan: Plan, passed: bool) -> None:
    """Carry out the success or the failure of an attempt."""
    rules, kept = attempt_rules(play.content), ledger.write(play)
    result = plan.verb.success if passed else plan.verb.failure
    if result.text:
        play.emit(EVERYONE, StoryTold(fill(result.text, plan), read=rules.tells_beside_the_roll))
    if plans.is_gain(result):
        kept.gains += 1
    if result.asset:
        kept.assets.append(replace(result.asset, name=fill(result.asset.name, plan)))
        gained = f"The party has {asset_words(kept.assets[-1])}."
        play.emit(EVERYONE, StoryNote(gained, good=True, read=rules.tells_beside_the_roll))
    seen = []
    for target, change in _changes(plan, result):
        note = sentence(fill(change.note, plan, target))
        if note and target is not plan.target:
            play.emit(EVERYONE, StoryTold(note, read=rules.tells_beside_the_roll))
        elif note and PERSON not in target.tags and targets.CARRIED not in target.tags:
            seen.append(note)
        _change(play, plan, target, change, note)
    rules.show_changes(play, seen)
    rules_for(play.content).apply(play, _amounts(result))
    if result.clue:
        rules.find_clue(play, plan)
        kept.clues += 1


def _change(play: Play, plan: Plan, target: Target, change: CardChange, note: str) -> None:
    if not target.card:
        changed = ledger.write(play).changed
        facts = changed.setdefault(targets.key_of(plan.place, target), CardFacts(target.name, target.kind))
        facts.status = change.status or facts.status
        facts.tags = [tag for tag in dict.fromkeys((*facts.tags, *change.tags)) if tag not in change.untag]
        return
    saga = play.world.saga = play.world.saga or Saga()
    pronoun = "it" if target.kind in ("place", "thing") else target.pronoun
    facts = saga.cards.setdefault(target.card, CardFacts(target.card_name, target.kind, pronoun, met=saga.number))
    facts.seen = saga.number
    # The story needs its people alive and at hand, so only a storylet or a fight decides what becomes of them.
    change = replace(change, status=None) if PERSON in target.tags else change
    cards.change(play, target.card, change, note, attempt_rules(play.content).tells_beside_the_roll)
    if cards.is_estranged(facts):
        facts.standing = min(-1, facts.standing)
        saga.calls = [call for call in saga.calls if call.cast["patron"] != target.card]
