"""Healing, mending and other friendly talents outside an encounter, where actions and distance do not count."""

from collections.abc import Iterator

from delve.games.multiverse import actions, deeds, modifiers, states, talents
from delve.games.multiverse.entries import Talent
from delve.games.multiverse.world import Actor, Deed, Play
from delve.kernel.prompts import Answer, Option


class Tend(Answer, tag="tend", frozen=True):
    actor: str
    deed: Deed

    def enact(self, play: Play, role: str) -> None:
        world, deed = play.world, self.deed
        actor, talent = world.actors[self.actor], play.content.talents[deed.talent]
        target = world.actors[deed.target or actor.id]
        caught = _caught(play, actor, talent) if talent.area else [target]
        rolls = [talents.Affecting(actor.id, deed, one.id, deeds.resolution(play, actor, deed, one)) for one in caught]
        if deeds.reveals(play, deed):
            actions.unhide(play, actor)
        completing = talents.Completing(actor.id, deed)
        completing.announce(play, actor)
        completing.pay(play, actor)
        play.push(*rolls, talents.Settling(actor.id))


def _caught(play: Play, actor: Actor, talent: Talent) -> list[Actor]:
    user_too = talent.area and talent.area.allies_only
    party = (one for one in play.world.party if one.fate is None and not deeds.suppressed(play, talent, one))
    return [one for one in party if one is not actor or user_too]


def _of_use(talent: Talent, target: Actor) -> bool:
    """What lasts a round or two would be gone before it mattered."""
    needed = {
        "heal": target.hits < target.kind.hits and not target.fate,
        "mend": any(gear.dings or gear.useless for gear in target.gear),
        "revive": target.fate == "dead",
        "restore": target.essence < modifiers.essence_total(target) and not target.fate,
        "boon": talent.sustained,
        "state": talent.sustained,
    }
    return any(
        needed.get(one.do) or (one.do == "end" and one.state and target.condition(one.state))
        for one in talent.effect.success
    )


def options(play: Play, hero: Actor) -> Iterator[Option]:
    if states.senseless(hero):
        return
    for talent, item in deeds.repertoire(play, hero):
        if talent.target == "foe" or (talent.area and (talent.area.foes_only or talent.roll)):
            continue
        targets = (
            [hero] if talent.target == "self" else [one for one in play.world.party if deeds.fits(hero, talent, one)]
        )
        helped = [one for one in (_caught(play, hero, talent) if talent.area else targets) if _of_use(talent, one)]
        for target in [hero] * bool(helped) if talent.area else helped:
            drained = {"healing", "morph"} & set(talent.elements) and not (target.essence and modifiers.living(target))
            for deed in deeds.variants(play, hero, talent, None if talent.target == "self" else target, item):
                barred = f"{target.name} has no Essence to spend." if drained else deeds.unaffordable(play, hero, deed)
                if not talent.area and deeds.suppressed(play, talent, target):
                    barred = f"Magic is suppressed where {target.name} stands."
                yield Option(Tend(hero.id, deed), barred=barred)
