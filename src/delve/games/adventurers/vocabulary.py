"""This module finds the mistakes in a pack that its types and ids do not show."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from delve.games.adventurers.core import sketch_faults, structure_faults
from delve.games.adventurers.core.effects import MAX_MONSTERS
from delve.games.adventurers.model.effect_types import (
    ApEffect,
    BonusEffect,
    EmboldenEffect,
    HurtEffect,
    SummonEffect,
    SuppliesEffect,
)
from delve.games.adventurers.model.entries import (
    SPECIALS,
    TRAITS,
    Content,
    DungeonTable,
    Feature,
    HouseRules,
    KeyedDungeon,
    Length,
    MonsterKind,
    PreparedFight,
    Setting,
    Structure,
    Theme,
    Trap,
    built_in,
)
from delve.games.adventurers.model.labels import LABELS
from delve.packs.loading import BaseEffect, Entry, affected, load_built_in, parts
from delve.packs.mistakes import FieldError, Mistake, Path, in_entry, loops, suggestion
from delve.packs.vocabulary import Vocabulary
from delve.story import checks as story_checks
from delve.story import entries as story_entries
from delve.story.attempts import checks as attempt_checks

MAX_ECHOES = 3
"""A quirk by which a hurt monster hurts monsters in turn may be set off this often at most."""
_SIGNED = (BonusEffect, SuppliesEffect, ApEffect, EmboldenEffect)


def check(content: Content, base: Content | None = None) -> Iterator[Mistake]:
    summons = {
        id: [effect.monster for _, effect in parts(monster, SummonEffect)] for id, monster in content.monsters.items()
    }
    entries = list(affected(content, base or built_in()))
    yield from story_checks.check(content, entries)
    yield from attempt_checks.check(content, entries)
    for kind, entry in entries:
        yield from in_entry(kind, entry.id, entry_faults(content, kind, entry))
        if kind == "monsters" and loops(summons, entry.id):
            problem = "It summons its own kind, or something that does, so the fight need never end."
            yield Mistake("", kind, entry.id, ("quirks",), problem, "Have it summon a monster that summons nothing.")


def entry_faults(content: Content, kind: str, entry: Entry) -> Iterator[FieldError]:
    for path, effect in parts(entry, BaseEffect):
        if getattr(effect, "amount", 1) < 1 and not isinstance(effect, _SIGNED):
            problem = f"'{effect.__struct_config__.tag}' cannot be by less than 1."
            yield FieldError((*path, "amount"), problem, "Use 1 to 9.")
    if kind in ("specials", "house_rules", "phrases") and entry.id not in (known := getattr(built_in(), kind)):
        advice = suggestion(None, known, "Copy the built-in one that you want to change, and keep its id.")
        yield FieldError(("id",), "The game would never use a new one of these: a pack can only replace them.", advice)
    if kind == "profiles":
        profile = content.profiles[entry.id]
        yield from _all_of(("traits",), TRAITS, profile.traits)
        if any(count > 2 for count in Counter(profile.specials).values()):
            yield FieldError(("specials",), "A Special is listed three times.", "List it twice for its improved form.")
    match entry:
        case MonsterKind():
            yield from _monster(entry)
        case Trap() if (entry.attack is None) == (not entry.approaches):
            yield FieldError(("attack",), "A trap has either an attack or approaches.", "Give it one of the two.")
        case Trap() if entry.victims == "wonder" and not entry.approaches:
            yield FieldError(("approaches",), "A wonder makes no attack.", "Give it approaches in place of the attack.")
        case PreparedFight() if not 1 <= len(entry.monsters) + bool(entry.boss) <= MAX_MONSTERS:
            yield FieldError(
                ("monsters",), f"A fight has 1 to {MAX_MONSTERS} foes, any boss included.", "Add or drop some."
            )
        case KeyedDungeon():
            yield from sketch_faults.dungeon_faults(entry)
        case Structure():
            yield from structure_faults.faults(entry)
        case Theme():
            yield from _theme(content, entry)
        case DungeonTable():
            if sorted(roll for row in entry.rows for roll in row.rolls) != list(range(2, 13)):
                yield FieldError(("rows",), "The rows must cover 2 to 12, once each.", "Check each row's rolls.")
            if len({row.label for row in entry.rows}) < len(entry.rows):
                yield FieldError(("rows",), "Two rows have one label.", "Word one of them differently.")
        case HouseRules():
            yield from _all_of(("lengths",), get_args(Length), entry.lengths)
            yield from _all_of(("forcing",), get_args(Feature), entry.forcing)
            if min(entry.push_ap) < 0:
                yield FieldError(("push_ap",), "Pushing ahead cannot take AP away.", "Use 0 or more.")


def _all_of(path: Path, wanted: Iterable[str], given: Iterable[str]) -> Iterator[FieldError]:
    return (
        FieldError((*path, entry_id), "This is missing.", "The game needs it, so add it.")
        for entry_id in wanted
        if entry_id not in given
    )


def _monster(monster: MonsterKind) -> Iterator[FieldError]:
    for special in (name for name in SPECIALS if name in ("assist", "spellcasting") and name in monster.specials):
        yield FieldError(("specials",), f"{special.title()} is for adventurers only.", "Take it out.")
    for number, quirk in enumerate(monster.quirks):
        echoes = any(isinstance(effect, HurtEffect) and effect.who in ("self", "monsters") for effect in quirk.effects)
        if quirk.when == "hurt" and echoes and quirk.times > MAX_ECHOES:
            problem = "Being hurt sets this off, and it hurts monsters, so it sets itself off again and again."
            yield FieldError(("quirks", number, "times"), problem, f"Allow it {MAX_ECHOES} times at most.")


def _theme(content: Content, theme: Theme) -> Iterator[FieldError]:
    yield from _all_of(("places",), get_args(Setting), [place for place, places in theme.places.items() if places])
    for name in ("doors", "signs"):
        if not getattr(theme, name):
            yield FieldError((name,), "This is empty.", "Write at least one.")
    if not {content.monsters[monster].rank for monster in theme.monsters if monster in content.monsters} >= {
        "regular",
        "elite",
    }:
        yield FieldError(("monsters",), "A theme needs a regular and an elite monster.", "List one of each rank.")
    if len({content.traps[trap].victims == "wonder" for trap in theme.traps if trap in content.traps}) < 2:
        yield FieldError(("traps",), "A theme needs a trap and a wonder.", "List one of each.")


def for_fights() -> Content:
    return load_built_in(Content, "delve.games.adventurers", without=story_entries.KINDS)


VOCABULARY = Vocabulary(
    Content,
    built_in,
    check,
    among={
        **attempt_checks.AMONG,
        **story_checks.AMONG, "Call.enemy": "themes", "Call.structure": "structures", "boss": "bosses",
        "guards": "monsters", "gift": "treasures", "market": "treasures", "later_monsters": "monsters",
    },
    labels=LABELS,
    for_fights=for_fights,
)  # fmt: skip
