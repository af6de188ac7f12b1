"""This module loads the shipped content, and finds the mistakes in a pack that its types and ids do not show."""

from collections.abc import Iterator
from functools import cache

from delve.games.multiverse.entries.adventures import Activity, Adventure
from delve.games.multiverse.entries.combat import (
    CHOSEN,
    Bonus,
    BoonEffect,
    DamageEffect,
    Encounter,
    Hazard,
    Item,
    RestoreEffect,
    SpurEffect,
    Talent,
    TargetedEffect,
)
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import GENERAL, Class, Hero
from delve.games.multiverse.entries.motifs import Motif
from delve.games.multiverse.entries.structures import Structure
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.validation import adventure_checks, idle_effects, set_piece_checks, structure_checks
from delve.games.multiverse.validation.labels import LABELS
from delve.packs.loading import Entry, affected, load_built_in, parts
from delve.packs.mistakes import FieldError, Mistake, in_entry, loops, nearest, suggestion
from delve.packs.vocabulary import NEW, Vocabulary
from delve.story import checks as story_checks
from delve.story import entries as story_entries
from delve.story.attempts import checks as attempt_checks

_OPTIONAL_PIECES = ("hazards", "bosses")


@cache
def built_in() -> Content:
    return load_built_in(Content, "delve.games.multiverse", "delve.story")


def for_fights() -> Content:
    return load_built_in(Content, "delve.games.multiverse", without=story_entries.KINDS)


def check(content: Content, base: Content | None = None) -> Iterator[Mistake]:
    groups = [CHOSEN, *dict.fromkeys(item.weapon.group for item in content.items.values() if item.weapon)]
    entries = list(affected(content, base or built_in()))
    yield from story_checks.check(content, entries)
    yield from attempt_checks.check(content, entries)
    # Heroes come last: what they are made of may be at fault, and then they cannot be judged.
    for kind, entry in sorted(entries, key=lambda pair: pair[0] == "heroes"):
        yield from in_entry(kind, entry.id, (*_faults(content, entry), *effect_faults(entry), *_bonuses(entry, groups)))
        yield from in_entry(kind, entry.id, set_piece_checks.faults(content, entry))
        yield from in_entry(kind, entry.id, _replacing(getattr(built_in(), kind).get(entry.id, entry), entry))


def _faults(content: Content, entry: Entry) -> Iterator[FieldError]:
    match entry:
        case Hero():
            for field, _, problem in (mistake.partition(": ") for mistake in hero_rules.mistakes(content, entry)):
                yield FieldError(
                    tuple(field.split(".")), f"{problem.rstrip('.')}.", "Change the Hero, or what it is made of."
                )
        case Talent():
            yield from _talent(content, entry)
        case Item():
            yield from _item(content, entry)
        case Class():
            for number, card in enumerate(map(content.talents.get, entry.cards)):
                if card and card.kind != "exploration":
                    yield FieldError(
                        ("cards", number), f"{card.name} is no exploration activity.", "List it as a talent."
                    )
        case Encounter():
            yield from adventure_checks.map_faults(content, entry, [entry.objective.at] if entry.objective else ())
        case Adventure():
            yield from adventure_checks.adventure_faults(content, entry)
        case Structure():
            yield from structure_checks.faults(content, entry)
        case Activity():
            yield from adventure_checks.loose_faults(entry)
        case Motif():
            yield from adventure_checks.motif_faults(content, entry)


def effect_faults(entry: Entry) -> Iterator[FieldError]:
    armed = isinstance(entry, Talent) and entry.weapon is not None
    for path, effect in parts(entry, TargetedEffect):
        if isinstance(effect, DamageEffect) and not (effect.dice or armed):
            yield FieldError((*path, "dice"), "A 'damage' effect needs its dice.", "Add it.")
        if isinstance(effect, BoonEffect) and not effect.bonuses:
            yield FieldError((*path, "bonuses"), "A 'boon' effect needs its bonuses.", "Add it.")
        if idle := idle_effects.why_idle(entry, path, effect):
            yield FieldError((*path, "do"), *idle)
        if isinstance(entry, Hazard) and effect.on_self:
            yield FieldError((*path, "on_self"), "A hazard has no user.", "Take this out.")
        if isinstance(entry, Item) and isinstance(effect, SpurEffect) and effect.on_self:
            problem = "Each hit would pay for the next Strike, so a turn need never end."
            yield FieldError((*path, "do"), problem, "Put this in a talent that has a number of uses.")


def _bonuses(entry: Entry, groups: list[str]) -> Iterator[FieldError]:
    for path, bonus in parts(entry, Bonus):
        if bonus.dice and bonus.to != "damage":
            yield FieldError((*path, "dice"), "Only a bonus to damage can have dice.", "Give it an amount instead.")
        if bonus.weapon and bonus.weapon not in groups:
            advice = suggestion(nearest(bonus.weapon, groups), groups, "Use the group of one of the weapons.")
            yield FieldError((*path, "weapon"), f"No weapon is in the group '{bonus.weapon}'.", advice)


def _talent(content: Content, talent: Talent) -> Iterator[FieldError]:
    if talent.kind == "reaction" and not talent.trigger:
        yield FieldError(("trigger",), "A reaction needs a trigger.", "Say what sets it off.")
    if talent.trigger and talent.kind != "reaction":
        yield FieldError(("kind",), "Only a reaction has a trigger.", "Make it a reaction, or take the trigger out.")
    procedure = talent.id in built_in().talents and not built_in().talents[talent.id].effect.success
    if talent.kind in ("action", "reaction") and not (talent.effect.success or procedure):
        yield FieldError(("effect", "success"), "It does nothing, so it could never be used.", "Give it an effect.")
    if talent.trigger == "round" and not procedure:
        yield FieldError(("trigger",), "Only Heroic Surge answers the start of a round.", "Pick another trigger.")
    if talent.area and talent.area.shape == "line" and talent.target == "self":
        yield FieldError(("target",), "A line needs somebody to be aimed at.", "Make the target a foe.")
    lists = [GENERAL, *content.classes]
    for number, calling in enumerate(talent.open_to):
        if calling not in lists:
            advice = suggestion(nearest(calling, lists), lists, "Pick a class that exists.")
            yield FieldError(("open_to", number), f"'{calling}' is not among the classes.", advice)
    if talent.after and loops({id: known.after for id, known in content.talents.items()}, talent.id):
        yield FieldError(("after",), "It comes after itself, so nobody could take it.", "Break the loop.")
    if _pays_for_itself(talent):
        what = "reactions could set each other off" if talent.trigger else "a turn could go on"
        problem = f"It gives back the actions that it takes, so {what} for ever."
        yield FieldError(("uses",), problem, "Limit its uses, or have it cost Heroics.")


def _pays_for_itself(talent: Talent) -> bool:
    """Say whether a talent gives back its actions without limit. Spending them is what ends a turn or a chain of
    reactions (M26).
    """
    outcomes = (talent.effect.success, talent.effect.crit, talent.effect.failure, talent.effect.fumble)

    def most(kind: type[SpurEffect | RestoreEffect]) -> int:
        return max(sum(effect.amount for effect in listed or () if isinstance(effect, kind)) for listed in outcomes)

    if most(SpurEffect) * (talent.steps if talent.area else 1) < talent.steps:
        return False
    return not (talent.uses is not None or talent.heroics or talent.essence > most(RestoreEffect))


def _item(content: Content, item: Item) -> Iterator[FieldError]:
    talent = content.talents.get(item.talent or "")
    if talent and (talent.kind != "action" or not talent.effect.success):
        yield FieldError(("talent",), f"An item cannot grant {talent.name}.", "Pick an action that has an effect.")


def _replacing(original: Entry, entry: Entry) -> Iterator[FieldError]:
    """Yield an error where an entry replaces a built-in one, and changes something that the engine counts on."""
    kept = []
    if isinstance(original, Talent) and isinstance(entry, Talent):
        kept = ["kind"] if entry.kind != original.kind else []
        if original.id == "strike" or (original.kind in ("action", "reaction") and not original.effect.success):
            kept += [
                name for name in ("trigger", "weapon", "target") if getattr(entry, name) != getattr(original, name)
            ]
            if (entry.roll is None) != (original.roll is None):
                kept.append("roll")
            if bool(entry.effect.success) != bool(original.effect.success):
                kept.append("effect")
    elif isinstance(original, Item) and isinstance(entry, Item) and original.weapon:
        kept = ["weapon"] if entry.weapon is None else []
    elif isinstance(original, Motif) and isinstance(entry, Motif):
        kept = [name for name in Motif.__struct_fields__ if isinstance(getattr(entry, name), tuple)]
        kept = [
            name
            for name in kept
            if name not in _OPTIONAL_PIECES and getattr(original, name) and not getattr(entry, name)
        ]
        if entry.leaders and not original.leaders:
            kept.append("leaders")
    for name in kept:
        problem = f"This replaces the built-in {original.name}, and the game relies on its {name}."
        yield FieldError((name,), problem, "Leave that as it was, or give your entry an id of its own.")


VOCABULARY = Vocabulary(
    Content,
    built_in,
    check,
    among={
        **attempt_checks.AMONG,
        **story_checks.AMONG, "Call.enemy": "motifs", "Call.structure": "structures",
        "against": "clues", "deals": NEW, "tables": NEW,
        "only": "talents", "after": "talents", "Talent.companion": "creatures", "open_to": "lists", "gear": "items",
        "Class.kit": "items", "cards": "talents", "spells": "talents", "market": "items", "Adventure.start": "scenes",
        "go": "scenes", "fight": "bands", "calm": "bands", "wandering": "bands", "tick": "clocks", "end": "endings",
        "rumors": "clues", "flags": NEW, "Gated.needs": "flags", "unless": "flags", "group": NEW,
        "Bonus.weapon": "groups", "specialty": "groups", "leaders": "creatures", "foes": "creatures",
        "reinforcements": "creatures", "boss": "bosses",
    },
    rare_fields=frozenset({"on_self", "StateEffect.amount", "mark", "only"}),
    labels=LABELS,
    for_fights=for_fights,
)  # fmt: skip
