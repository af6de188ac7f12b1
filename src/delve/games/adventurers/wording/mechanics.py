"""This module says in a few words what pack entries and details do."""

from collections.abc import Iterable

from delve.games.adventurers.model.entries import Content, Effect, MonsterKind, Treasure
from delve.games.adventurers.model.world import Consequence
from delve.kernel.english import listed, sentence, signed

DISTANCES = ("Next To", "Close To", "Far From", "Distant From")
STEPS = ("Move", "Reveal", "Pick Up Items", "Shoot", "Fast", "Strike", "Spell")

_EFFECTS = {
    "hurt": "{who} loses {n} Health", "heal": "{who} regains {n} Health", "shatter": "{who} loses {n} Defense",
    "bonus": "{who} gets {signed} on the next roll", "hold": "{who} cannot Move next turn",
    "push": "{who} is thrown back", "pull": "{who} is dragged closer", "darken": "{who} loses the light",
    "light": "{who} has light again", "hide": "{who} is unseen for a turn", "reveal": "{who} is Revealed",
    "flee": "{who} runs away", "summon": "calls {n} × {monster}", "supplies": "{signed} supplies",
    "ap": "{signed} AP", "clue": "a clue", "treasure": "treasure", "risky": "the ground turns risky",
    "embolden": "the boss gets {signed} Health",
}  # fmt: skip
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
    return "; ".join(
        _EFFECTS[effect.do].format(
            who=names[effect.who],
            n=effect.amount,
            signed=signed(effect.amount),
            monster=effect.monster and content.monsters[effect.monster].name,
        )
        for effect in every
    )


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
    return notes + ["Wounds do not spoil its spells"] * kind.steady
