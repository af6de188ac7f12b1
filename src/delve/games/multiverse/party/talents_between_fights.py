"""This module uses healing and other friendly talents outside an encounter, where actions and distance do not count."""

from collections.abc import Iterator
from typing import assert_never

from delve.games.multiverse.combat import actions, talents, targeting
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
        world, deed = play.world, self.deed
        actor, talent = world.actors[self.actor], play.content.talents[deed.talent]
        target = world.actors[deed.target or actor.id]
        caught = _caught(play, actor, talent) if talent.area else [target]
        rolls = [
            talents.ResolveTarget(actor.id, deed, other.id, targeting.resolution(play, actor, deed, other))
            for other in caught
        ]
        if targeting.reveals(play, deed):
            actions.unhide(play, actor)
        completing = talents.CompleteTalent(actor.id, deed)
        completing.announce(play, actor)
        completing.pay(play, actor)
        play.push(*rolls, talents.CheckEssenceDeath(actor.id))


def _caught(play: Play, actor: Actor, talent: Talent) -> list[Actor]:
    user_too = talent.area and talent.area.allies_only
    party = (
        member for member in play.world.party if member.fate is None and not targeting.suppressed(play, talent, member)
    )
    return [member for member in party if member is not actor or user_too]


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


def options(play: Play, hero: Actor) -> Iterator[Option]:
    if states.is_unconscious(hero):
        return
    for talent, item in targeting.usable_talents(stat_block(play, hero)):
        if talent.target == "foe" or (talent.area and (talent.area.foes_only or talent.roll)):
            continue
        targets = (
            [hero]
            if talent.target == "self"
            else [member for member in play.world.party if targeting.fits(hero, talent, member)]
        )
        helped = [
            actor for actor in (_caught(play, hero, talent) if talent.area else targets) if _of_use(talent, actor)
        ]
        for target in [hero] if talent.area and helped else helped:
            drained = {"healing", "morph"} & set(talent.elements) and not (target.essence and modifiers.living(target))
            for deed in targeting.variants(
                stat_block(play, hero), talent, None if talent.target == "self" else target, item
            ):
                barred = (
                    f"{target.name} has no Essence to spend." if drained else targeting.why_not_afford(play, hero, deed)
                )
                if not talent.area and targeting.suppressed(play, talent, target):
                    barred = f"Magic is suppressed where {target.name} stands."
                yield Option(Tend(hero.id, deed), barred=barred)
