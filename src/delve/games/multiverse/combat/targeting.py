"""This module says what a talent can be used on, why not, and with what numbers (M18, M19, M22, M24, M32)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from delve.games.multiverse.combat import actions
from delve.games.multiverse.entries import attacks
from delve.games.multiverse.entries.combat import Area, Attribute, Effect, Element, HealEffect, Item, Outcomes, Talent
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import NO_ARCANE, NO_MAGIC, ground_of
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, HasContent, StatBlock, stat_block
from delve.games.multiverse.model.world import CREATURES, Actor, Play, Result, TalentUse
from delve.games.multiverse.stats import matchups, modifiers, resolutions, states, vision
from delve.games.multiverse.stats.matchups import MAX_MATCHUPS, Matchup

UNARMED = "unarmed"
BLINDED = "Blinded: a spell or ranged weapon can target nobody else."


def weapon_of(play: HasContent, deed: TalentUse) -> Item | None:
    if deed.item and play.content.talents[deed.talent].weapon:
        return attacks.item_named(play.content, deed.item)
    return None


def variants(block: StatBlock, talent: Talent, target: Actor | None, item: str | None = None) -> Iterator[TalentUse]:
    """Yield a use of the talent for each weapon that fits, with and without the sacrifice."""
    items = [item]
    if talent.weapon:
        held = (*attacks.keys_of(block.kind), *(gear.item for gear in block.gear if not gear.useless))
        weapons = {key: attacks.item_named(block.content, key).weapon for key in held}
        ranged = {name: weapon.range is not None for name, weapon in weapons.items() if weapon}
        if all(ranged.values()) or (block.hero and talent.weapon == "any"):
            ranged[UNARMED] = False
        items = [name for name, far in ranged.items() if talent.weapon in ("any", "ranged" if far else "melee")]
    sacrifices = (False, True) if talent.sacrifice is not None and item is None else (False,)
    for item_id in items:
        for sacrifice in sacrifices:
            yield TalentUse(talent.id, target.id if target else None, item_id, sacrifice)


def usable_talents(block: StatBlock) -> Iterator[tuple[Talent, str | None]]:
    """Yield the actor's standard actions that are defined by data, each with the item that grants it, if one does."""
    for talent in modifiers.talents_of(block):
        if talent.kind == "action" and talent.effect.success:
            yield talent, None
    for item in dict.fromkeys(gear.item for gear in block.gear):
        if (granted := block.content.items[item].talent) and charged(block.content, block.gear, item):
            yield block.content.talents[granted], item


@lru_cache(maxsize=MAX_BLOCKS)
def untargeted_uses(block: StatBlock) -> list[TalentUse]:
    """Return every way for the actor to use its talents, with no targets."""
    return [deed for talent, item in usable_talents(block) for deed in variants(block, talent, None, item)]


@lru_cache(maxsize=MAX_BLOCKS)
def aimable_uses(block: StatBlock) -> list[TalentUse]:
    """Return the `untargeted_uses` that can be aimed at a square."""
    return [deed for deed in untargeted_uses(block) if is_aimable(block.content.talents[deed.talent])]


def is_aimable(talent: Talent) -> bool:
    return bool(talent.area and talent.area.shape != "aura" and talent.target in ("foe", "ally"))


def charged(content: Content, carried: Iterable[modifiers.AnyGear], item: str) -> modifiers.AnyGear | None:
    """Return a copy of this item that is carried and whose talent can be used."""
    entry = content.items[item]
    working = (gear for gear in carried if gear.item == item and modifiers.works(entry, gear))
    return next((gear for gear in working if gear.left or not entry.charges), None)


def fits(actor: Actor, talent: Talent, target: Actor) -> bool:
    return fits_aim(actor, talent.target, target)


def fits_aim(actor: Actor, aim: str, target: Actor) -> bool:
    if aim == "corpse" or target.fate:
        return aim == "corpse" and target.corpse
    if aim == "ally":
        return actor.puppeteer is not None or not target.opposes(actor)
    return target is not actor and (target.side != actor.side or actor.puppeteer is not None or bool(target.puppeteer))


def elements(play: HasContent, deed: TalentUse) -> tuple[Element, ...]:
    weapon = weapon_of(play, deed)
    found = play.content.talents[deed.talent].elements
    if weapon and weapon.weapon:
        found += weapon.weapon.elements + (("risky",) if weapon.weapon.range else ())
    return found


def reveals(play: HasContent, deed: TalentUse) -> bool:
    """Say whether this use of a talent gives away a Hidden user (M41)."""
    return not {"attack", "risky", "vocal", "loud"}.isdisjoint(elements(play, deed))


def distance(block: StatBlock, deed: TalentUse) -> int:
    weapon = weapon_of(block, deed)
    if weapon and weapon.weapon:
        return weapon.weapon.range or weapon.weapon.reach
    return block.content.talents[deed.talent].range or states.reach_of(block)


def suppressed(play: Play, talent: Talent, actor: Actor) -> bool:
    ground = play.world.ground
    if not ground.warded:
        return False
    arcane = "arcane" in talent.elements
    dead = (ground.of[NO_MAGIC] if arcane or "divine" in talent.elements else 0) | (
        ground.of[NO_ARCANE] if arcane else 0
    )
    return bool(actor.body & dead)


def takes_essence(talent: Talent) -> bool:
    """Say whether a talent takes its target's Essence, as Healing and Morph do (M25)."""
    return "healing" in talent.elements or "morph" in talent.elements


def is_friendly(talent: Talent) -> bool:
    return talent.target != "foe" and not (talent.area and (talent.area.foes_only or talent.roll))


def has_nothing_to_heal(play: Play, deed: TalentUse, target: Actor) -> bool:
    """Say whether a use would only heal a target that is unhurt, and so takes no Essence from it (M25)."""
    if target.hits < target.kind.hits:
        return False
    listed = [effect for effect in effects(play, deed, "success") if not effect.on_self]
    return bool(listed) and all(isinstance(effect, HealEffect) for effect in listed)


def is_free(talent: Talent, deed: TalentUse) -> bool:
    return bool(deed.sacrifice and talent.sacrifice and talent.sacrifice.free)


def takes_actions(play: Play, actor: Actor, deed: TalentUse) -> bool:
    """Say whether a use costs actions. Outside a fight's rounds, the party pays only for its free actions (M53)."""
    talent, phase = play.content.talents[deed.talent], play.world.phase
    counted = phase == "fighting" or actor.role == CREATURES or (phase == "setup" and talent.kind != "reaction")
    return counted and not is_free(talent, deed)


def why_not_attempt(play: Play, actor: Actor, deed: TalentUse) -> str | None:
    """Return why the actor cannot use the talent now on any target, or None."""
    talent = play.content.talents[deed.talent]
    if reason := actions.why_not_spend(actor, "falling" if talent.trigger == "falling" else talent.id):
        return reason
    if not actions.available(actor, talent.id) and takes_actions(play, actor, deed):
        return "No action is left for that."
    return why_not_afford(play, actor, deed)


def why_not_afford(play: Play, actor: Actor, deed: TalentUse) -> str | None:
    """Return why the actor could not use the talent even with unlimited actions, or None."""
    talent = play.content.talents[deed.talent]
    if talent.id in actor.sacrificed:
        return "Sacrificed: it comes back with the next daily preparations."
    if talent.uses is not None and actor.uses.get(talent.id, 0) >= talent.uses:
        return "It has no uses left in this encounter."
    if talent.heroics > actor.heroics:
        return f"It takes {talent.heroics} Heroics."
    if talent.essence > actor.essence:
        return f"It takes {talent.essence} Essence."
    if (
        deed.item not in (None, UNARMED)
        and not actor.carried(deed.item)
        and deed.item not in attacks.keys_of(actor.kind)
    ):
        return "That item is gone, or Useless."
    return "Magic is suppressed on this square." if suppressed(play, talent, actor) else None


def why_not_reach(play: Play, actor: Actor, deed: TalentUse, field: int) -> str | None:
    """Return why the talent cannot be used on this target, or None. `field` is the squares that the actor perceives."""
    if deed.square is not None:
        return _why_not_reach_square(play, actor, deed, deed.square, field)
    if deed.target in (None, actor.id):
        return None
    talent, target = play.content.talents[deed.talent], play.world.actors[deed.target or ""]
    if not fits(actor, talent, target):
        return "That is no target for it."
    if actor.conditions and blinded_for(stat_block(play, actor), deed):
        return BLINDED
    if target.role != CREATURES != actor.role and actions.between_fights(play):
        return None
    if actor.for_players and not vision.seen(play, target):
        return f"{actor.name} has no line of sight to it."
    limit = distance(stat_block(play, actor), deed)
    if (gap := actor.distance(target)) > limit:
        weapon = weapon_of(play, deed)
        shot = bool(weapon and weapon.weapon and weapon.weapon.range)
        return f"Out of {'range' if shot or talent.range else 'Reach'}: {gap} squares away, and it goes {limit}."
    return None if lined_up(play, actor, target, limit, field) else f"{actor.name} has no line of sight to it."


def _why_not_reach_square(play: Play, actor: Actor, deed: TalentUse, square: int, field: int) -> str | None:
    """Return why an area cannot be aimed at a square. Who stands there plays no part, since they may be Hidden."""
    block = stat_block(play, actor)
    if blinded_for(block, deed):
        return BLINDED
    if not grid.has(field, square):
        return f"{actor.name} has no line of sight to that square."
    if grid.has(actor.body, square):
        return f"{actor.name} is standing there."
    gap, limit = max(grid.gap(actor.square, actor.size, square, 1), actor.below), distance(block, deed)
    return f"Out of range: {gap} squares away, and it goes {limit}." if gap > limit else None


def blinded_for(block: StatBlock, deed: TalentUse) -> bool:
    weapon = weapon_of(block, deed)
    aimed = block.content.talents[deed.talent].casting or (weapon and weapon.weapon and weapon.weapon.range)
    return bool(aimed and block.condition("blinded"))


def lined_up(play: Play, actor: Actor, target: Actor, limit: int, field: int) -> bool:
    """Say whether the actor can aim at the target.

    What one of the party has spotted, any with a line to it can aim at.
    """
    if not states.within(play, actor, target, limit):
        return False
    return bool(field & target.body) if actor.for_players else vision.perceives(play, actor, field, target)


def why_not_use(play: Play, actor: Actor, deed: TalentUse, field: int) -> str | None:
    return why_not_attempt(play, actor, deed) or why_not_reach(play, actor, deed, field)


def area(play: Play, actor: Actor, deed: TalentUse, chart: bool = False) -> int:
    """Return the squares that a talent covers. Walls stop it: with `chart`, the walls that the party knows of."""
    world, shape = play.world, play.content.talents[deed.talent].area
    target = world.actors[deed.target or actor.id]
    ground = ground_of(world.chart, vision.known_barriers(play)[0]) if chart else world.ground
    if shape is None:
        return target.body
    center, size = (target.square, target.size) if deed.square is None else (deed.square, 1)
    if shape.shape == "line":
        aim = center
        if size > 1:
            parts = grid.squares(target.body & ground.view(actor.square, actor.size) or target.body)
            aim = min(parts, key=lambda square: grid.gap(actor.square, actor.size, square, 1))
        covered = grid.line(actor.square, aim, shape.size + actor.size - 1)
        covered &= ground.view(actor.square, actor.size) & ~actor.body
    else:
        covered = ground.view(center, size, shape.size)
    return covered & vision.party_field(play) if chart else covered


def targets_in_area(play: Play, actor: Actor, deed: TalentUse, among: list[Actor]) -> list[Actor]:
    shape = play.content.talents[deed.talent].area
    target = play.world.actors[deed.target or actor.id]
    if shape is None:
        return [target]
    covered = area(play, actor, deed)
    inside = [
        other for other in among if other.fate is None and other.body & covered and other.below in (0, target.below)
    ]
    if actor.role != CREATURES and actions.between_fights(play) and is_friendly(play.content.talents[deed.talent]):
        inside = [other for other in among if other.fate is None and other.role != CREATURES]
    return affected_by(shape, actor, inside)


def affected_by(shape: Area, actor: Actor, inside: list[Actor]) -> list[Actor]:
    """Return those inside an actor's area whom it does not spare."""
    if shape.allies_only:
        return [other for other in inside if other.side == actor.side and other.kind.nature != "object"]
    return [other for other in inside if other is not actor and (not shape.foes_only or other.side != actor.side)]


def key_attribute(play: HasContent, deed: TalentUse) -> Attribute | None:
    talent, weapon = play.content.talents[deed.talent], weapon_of(play, deed)
    if talent.keyed:
        return talent.keyed
    if weapon and weapon.weapon:
        return "agility" if weapon.weapon.finesse or weapon.weapon.range else "might"
    return "knowledge" if "arcane" in talent.elements else "awareness" if "divine" in talent.elements else None


def resolution(play: Play, actor: Actor, deed: TalentUse, target: Actor) -> "resolutions.Resolution | None":
    """Return the roll against this target, or None if there is no roll or the target lacks the defense."""
    return resolution_in(matchups.between(play, actor, target), deed.untargeted, actor.attacks)


def true_resolution(play: Play, actor: Actor, deed: TalentUse, target: Actor) -> "resolutions.Resolution | None":
    """Return the roll that is really made. The odds that are shown assume that a secret Hide has worked (M13, M41)."""
    matchup = matchups.between(play, actor, target)
    if matchup.revealed and not vision.hidden_from(play, actor, target):
        matchup = replace(matchup, actor=matchup.revealed.actor)
    return resolution_in(matchup, deed.untargeted, actor.attacks)


@lru_cache(maxsize=MAX_MATCHUPS)
def resolution_in(matchup: Matchup, deed: TalentUse, earlier_attacks: int) -> "resolutions.Resolution | None":
    block = matchup.actor
    talent = block.content.talents[deed.talent]
    roll = talent.roll
    if roll is None or roll.against in matchup.target.kind.lacks:
        return None
    mark: modifiers.Sum | int = roll.mark
    if roll.against:
        mark = modifiers.defense_of(
            matchup.target, roll.against, matchup.outnumbered, matchup.cover, elements(block, deed)
        )
    purpose = "strike" if talent.id == "strike" else "attack" if "attack" in talent.elements else ""
    secret = roll.against == "awareness" and not roll.obvious
    return resolutions.prepare_for(
        block,
        earlier_attacks,
        talent.name,
        key_attribute(block, deed),
        mark,
        purpose,
        weapon_of(block, deed),
        matchup.vulnerable,
        secret,
    )


def effects_for_result(outcomes: Outcomes, result: Result) -> tuple[Effect, ...]:
    if result in ("crit", "success"):
        return outcomes.crit if result == "crit" and outcomes.crit is not None else outcomes.success
    return outcomes.fumble if result == "fumble" and outcomes.fumble is not None else outcomes.failure


def effects(play: HasContent, deed: TalentUse, result: Result) -> tuple[Effect, ...]:
    talent, weapon = play.content.talents[deed.talent], weapon_of(play, deed)
    stronger = talent.sacrifice if deed.sacrifice and talent.sacrifice and talent.sacrifice.success else None
    riders = weapon.weapon.riders if weapon and weapon.weapon else None
    return effects_for_result(stronger or talent.effect, result) + (
        effects_for_result(riders, result) if riders else ()
    )
