"""This module lists the talents that are worth using outside an encounter. `combat.talents` resolves them."""

from collections.abc import Iterator
from typing import assert_never

from delve.games.multiverse.combat import talents, targeting
from delve.games.multiverse.entries.combat import (
    AnimateEffect,
    AvertEffect,
    BoonEffect,
    DamageEffect,
    DefileEffect,
    DispelEffect,
    DrainEffect,
    Effect,
    EndEffect,
    HealEffect,
    LostEffect,
    MendEffect,
    OpenPitEffect,
    PushEffect,
    RestoreEffect,
    ReviveEffect,
    SpurEffect,
    StateEffect,
    StudyEffect,
    Talent,
)
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import modifiers, states
from delve.kernel.prompts import Answer, Option


class Tend(Answer, tag="tend", frozen=True):
    actor: str
    deed: TalentUse

    def apply(self, play: Play, role: str) -> None:
        talents.begin(play, play.world.actors[self.actor], self.deed)


def _of_use(talent: Talent, target: Actor) -> bool:
    """Say whether a talent would help the target now. An effect of a round or two would be gone before it mattered."""
    return any(_effect_of_use(effect, talent, target) for effect in talent.effect.success)


def _effect_of_use(effect: Effect, talent: Talent, target: Actor) -> bool:
    match effect:
        case HealEffect():
            return target.hits < target.kind.hits and not target.fate
        case MendEffect():
            return any(gear.dings or gear.useless for gear in target.gear)
        case ReviveEffect():
            return target.fate == "dead"
        case RestoreEffect():
            return target.essence < modifiers.essence_total(target) and not target.fate
        case BoonEffect() | StateEffect():
            return talent.sustained
        case EndEffect():
            return target.condition(effect.state) is not None
        case (
            DamageEffect() | PushEffect() | DrainEffect() | DefileEffect() | AnimateEffect() | StudyEffect()
            | AvertEffect() | LostEffect() | OpenPitEffect() | SpurEffect() | DispelEffect()
        ):  # fmt: skip
            return False
        case _:
            assert_never(effect)


def _why_not_help(play: Play, deed: TalentUse, target: Actor) -> str | None:
    talent = play.content.talents[deed.talent]
    if targeting.suppressed(play, talent, target):
        return f"Magic is suppressed where {target.name} stands."
    if targeting.takes_essence(talent) and not (target.essence and modifiers.living(target)):
        return f"{target.name} has no Essence to spend."
    return None


def uses(play: Play, actor: Actor) -> Iterator[tuple[TalentUse, list[Actor], str | None]]:
    """Yield each use that would help somebody, with those whom it would help and the reason, if any, that bars it."""
    block, party = stat_block(play, actor), play.world.party
    for talent, item in targeting.usable_talents(block):
        if not targeting.is_friendly(talent):
            continue
        aims = [None] if talent.target == "self" else [other for other in party if targeting.fits(actor, talent, other)]
        for deed in (deed for aim in aims for deed in targeting.variants(block, talent, aim, item)):
            helped = [other for other in targeting.targets_in_area(play, actor, deed, party) if _of_use(talent, other)]
            if helped:
                reasons = [_why_not_help(play, deed, other) for other in helped]
                unusable = targeting.why_not_use(play, actor, deed)
                yield deed, helped, unusable or (reasons[0] if all(reasons) else None)


def options(play: Play, hero: Actor) -> Iterator[Option]:
    if not states.is_unconscious(hero):
        yield from (Option(Tend(hero.id, deed), barred=barred) for deed, _, barred in uses(play, hero))
