"""This module says in a few words what pack entries and details do."""

from collections.abc import Iterable
from typing import assert_never

from delve.games.adventurers.model.effect_types import (
    ApEffect,
    BonusEffect,
    ClueEffect,
    DarkenEffect,
    Effect,
    EmboldenEffect,
    FleeEffect,
    HealEffect,
    HideEffect,
    HoldEffect,
    HurtEffect,
    LightEffect,
    PullEffect,
    PushEffect,
    RevealEffect,
    RiskyEffect,
    ShatterEffect,
    SummonEffect,
    SuppliesEffect,
    TreasureEffect,
)
from delve.games.adventurers.model.entries import Content, MonsterKind, Treasure
from delve.games.adventurers.model.world import Consequence
from delve.kernel.english import listed, sentence, signed

DISTANCES = ("Next To", "Close To", "Far From", "Distant From")
STEPS = ("Move", "Reveal", "Pick Up Items", "Shoot", "Fast", "Strike", "Spell")
BRACE = "No attack, but +2 Defense. A heavy blow becomes a plain one, and leaves the monster off balance."
GUARD = "Go to this friend, Brace, and take the attacks that are meant for them."
OFF_BALANCE = "It is Paralyzed, or its heavy blow was foiled. For one turn, each hit on it takes 1 more Health."

_MOMENTS = {
    "appears": "On appearing", "hits": "When it hits", "misses": "When it misses", "hurt": "When hurt",
    "bloodied": "At half Health", "falls": "When it falls", "turn_ends": "At each turn's end",
}  # fmt: skip
_EDGES = {
    "pack": "with an ally Next To its target", "dark": "against those in the dark", "wounded": "while wounded",
    "charge": "after moving",
}  # fmt: skip
_WHILE = {
    "always": "",
    "dark": " in the dark",
    "wounded": " while wounded",
    "boss": " against the boss",
    "trap": " against traps",
}
_CONSEQUENCES: dict[Consequence, str] = {
    "color": "Just color", "edge": "{signed} on {target}'s next roll", "hinder": "{signed} on {target}'s next roll",
    "embolden": "{signed} on {target}'s next attack", "advance": "{target} moves one band in",
    "withdraw": "{target} falls back one band", "shove": "{target} is driven back", "lunge": "{target} comes closer",
    "snare": "{target} cannot Move next turn", "cover": "Cover: +1 Defense against shots and spells from afar",
    "footing": "Sure footing: the ground is not risky", "shelter": "Shelter: a camp here heals 1 more",
    "rubble": "The ground is risky", "gloom": "Poor sight: −1 to the party's shots",
    "glow": "Light: Lights Out has no effect here", "blessing": "Blessing: +1 to the party's rolls here",
    "scry": "A clue",
}  # fmt: skip


def consequence(what: Consequence, target: str, amount: int) -> str:
    return _CONSEQUENCES[what].format(target=target, signed=signed(amount))


def effects(content: Content, every: Iterable[Effect], itself: str, target: str) -> str:
    names = {
        "self": itself,
        "target": target,
        "near": "each foe Next To it",
        "adventurers": "everyone",
        "monsters": "each monster",
    }
    return "; ".join(_effect(content, effect, names) for effect in every)


def _effect(content: Content, effect: Effect, names: dict[str, str]) -> str:
    match effect:
        case HurtEffect():
            return f"{names[effect.who]} loses {effect.amount} Health"
        case HealEffect():
            return f"{names[effect.who]} regains {effect.amount} Health"
        case ShatterEffect():
            return f"{names[effect.who]} loses {effect.amount} Defense"
        case BonusEffect():
            return f"{names[effect.who]} gets {signed(effect.amount)} on the next roll"
        case HoldEffect():
            return f"{names[effect.who]} cannot Move next turn"
        case PushEffect():
            return f"{names[effect.who]} is thrown back"
        case PullEffect():
            return f"{names[effect.who]} is dragged closer"
        case DarkenEffect():
            return f"{names[effect.who]} loses the light"
        case LightEffect():
            return f"{names[effect.who]} has light again"
        case HideEffect():
            return f"{names[effect.who]} is unseen for a turn"
        case RevealEffect():
            return f"{names[effect.who]} is Revealed"
        case FleeEffect():
            return f"{names[effect.who]} runs away"
        case SummonEffect():
            return f"calls {effect.amount} × {content.monsters[effect.monster].name}"
        case SuppliesEffect():
            return f"{signed(effect.amount)} supplies"
        case ApEffect():
            return f"{signed(effect.amount)} AP"
        case ClueEffect():
            return "a clue"
        case TreasureEffect():
            return "treasure"
        case RiskyEffect():
            return "the ground turns risky"
        case EmboldenEffect():
            return f"the boss gets {signed(effect.amount)} Health"
        case _:
            assert_never(effect)


def treasure(content: Content, kind: Treasure) -> str:
    parts = [f"Grants {kind.special.title()}"] if kind.special else []
    if kind.bonuses:
        parts.append(listed(f"{signed(n)} {trait.title()}" for trait, n in kind.bonuses.items()) + _WHILE[kind.when])
    if kind.use:
        parts.append(sentence(effects(content, kind.use, "the user", "the target")))
    return ". ".join(parts) or f"Worth {kind.worth} gold"


def monster(content: Content, kind: MonsterKind) -> list[str]:
    notes = [f"{by.title()} attacks on it are at {signed(amount)}" for by, amount in kind.against.items()]
    notes += [f"It attacks at {signed(amount)} {_EDGES[edge]}" for edge, amount in kind.edges.items()]
    for quirk in kind.quirks:
        other = "its victim" if quirk.when in ("hits", "misses") else "its attacker"
        limit = {1: " (once)", 2: " (twice)"}.get(quirk.times, "")
        notes.append(f"{_MOMENTS[quirk.when]}{limit}: {effects(content, quirk.effects, 'it', other)}")
    if kind.heavy_blow:
        notes.append(f"Heavy blow: {kind.heavy_blow}. Shown before you plan; Paralyze breaks it")
    if kind.plating:
        notes.append(f"Plated: the first Shatter takes {kind.plating} more Defense")
    if kind.steady:
        notes.append("Wounds do not spoil its spells")
    return notes
