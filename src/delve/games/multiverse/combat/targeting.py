"""This module says what a talent can be used on, why not, and with what numbers (M18, M19, M22, M24, M32)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import astuple, replace

from delve.games.multiverse.combat import actions
from delve.games.multiverse.entries import attacks
from delve.games.multiverse.entries.combat import Area, Attribute, Effect, Element, HealEffect, Item, Outcomes, Talent
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import NO_MAGIC, Ground, ground_of
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, HasContent, StatBlock
from delve.games.multiverse.model.world import CREATURES, Actor, Placed, Play, Result, TalentUse
from delve.games.multiverse.stats import matchups, modifiers, positions, resolutions, states, vision
from delve.games.multiverse.stats.matchups import MAX_MATCHUPS, Matchup
from delve.games.multiverse.stats.positions import Figure, Position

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


def fits(actor: Placed, talent: Talent, target: Placed) -> bool:
    return fits_aim(actor, talent.target, target)


def fits_aim(actor: Placed, aim: str, target: Placed) -> bool:
    if aim == "corpse" or target.fate:
        return aim == "corpse" and target.corpse
    if aim == "ally":
        return actor.puppeteer is not None or not target.opposes(actor)
    return target.side != actor.side or (target.id != actor.id and bool(actor.puppeteer or target.puppeteer))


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
    arcane = "arcane" in talent.elements
    if not ((arcane or "divine" in talent.elements) and (ground := play.world.ground).warded):
        return False
    return bool(actor.body & (ground.warded if arcane else ground.of[NO_MAGIC]))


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
    if actor.conditions and (
        reason := actions.why_not_spend(actor, "falling" if talent.trigger == "falling" else talent.id)
    ):
        return reason
    if not (actor.actions or actions.available(actor, talent.id)) and takes_actions(play, actor, deed):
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


def why_not_reach(play: Play, actor: Actor, deed: TalentUse) -> str | None:
    """Return why the talent cannot be used on this target, or None."""
    if deed.square is not None:
        return _why_not_reach_square(play, actor, deed, deed.square)
    if deed.target is None or deed.target == actor.id:
        return None
    position, figure = positions.locate(play, actor)
    talent, target = play.content.talents[deed.talent], position.figures[deed.target]
    if not fits_aim(figure, talent.target, target):
        return "That is no target for it."
    if figure.conditions and blinded_for(figure.block, deed):
        return BLINDED
    if target.role != CREATURES != figure.role and actions.between_fights(play):
        return None
    if figure.for_players and not vision.seen(play, target):
        return f"{actor.name} has no line of sight to it."
    limit = distance(figure.block, deed)
    if lined_up(position, figure, target, limit):
        return None
    if (gap := figure.distance(target)) <= limit:
        return f"{actor.name} has no line of sight to it."
    weapon = weapon_of(play, deed)
    shot = bool(weapon and weapon.weapon and weapon.weapon.range)
    return f"Out of {'range' if shot or talent.range else 'Reach'}: {gap} squares away, and it goes {limit}."


def _why_not_reach_square(play: Play, actor: Actor, deed: TalentUse, square: int) -> str | None:
    """Return why an area cannot be aimed at a square. Who stands there plays no part, since they may be Hidden."""
    position, figure = positions.locate(play, actor)
    if blinded_for(figure.block, deed):
        return BLINDED
    if not grid.has(vision.perceived_squares(position, figure), square):
        return f"{actor.name} has no line of sight to that square."
    if grid.has(actor.body, square):
        return f"{actor.name} is standing there."
    gap, limit = max(grid.gap(actor.square, actor.size, square, 1), actor.below), distance(figure.block, deed)
    return f"Out of range: {gap} squares away, and it goes {limit}." if gap > limit else None


def blinded_for(block: StatBlock, deed: TalentUse) -> bool:
    weapon = weapon_of(block, deed)
    aimed = block.content.talents[deed.talent].casting or (weapon and weapon.weapon and weapon.weapon.range)
    return bool(aimed and block.condition("blinded"))


def lined_up(position: Position, figure: Figure, target: Figure, limit: int) -> bool:
    """Say whether the figure can aim at the target.

    What one of the party has spotted, any with a line to it can aim at.
    """
    if not positions.within(position.ground, figure, target, limit):
        return False
    field = vision.perceived_squares(position, figure)
    return field & target.body != 0 if figure.for_players else vision.perceives(position, figure, field, target)


def why_not_use(play: Play, actor: Actor, deed: TalentUse) -> str | None:
    return why_not_attempt(play, actor, deed) or why_not_reach(play, actor, deed)


def area(play: Play, actor: Actor, deed: TalentUse, chart: bool = False) -> int:
    """Return the squares that a talent covers. Walls stop it: with `chart`, the walls that the party knows of."""
    world, shape = play.world, play.content.talents[deed.talent].area
    target = world.actors[deed.target or actor.id]
    if shape is None:
        return target.body
    if not chart:
        return _covered(world.ground, shape, actor, target, deed.square)
    ground = ground_of(world.chart, vision.known_barriers(play)[0])
    return _covered(ground, shape, actor, target, deed.square) & vision.party_field(play)


def _covered(ground: Ground, shape: Area, actor: Placed, target: Placed, square: int | None) -> int:
    center, size = (target.square, target.size) if square is None else (square, 1)
    if shape.shape != "line":
        return ground.view(center, size, shape.size)
    view = ground.view(actor.square, actor.size)
    if size > 1:
        parts = grid.squares(target.body & view or target.body)
        center = min(parts, key=lambda part: grid.gap(actor.square, actor.size, part, 1))
    covered = grid.line(actor.square, center, shape.size + actor.size - 1) & view
    return covered ^ covered & actor.body


def caught(play: Play, position: Position, figure: Figure, deed: TalentUse, among: Iterable[Figure]) -> list[Figure]:
    """Return whom a use affects: its target or, if it has an area, some of those given."""
    talent, target = play.content.talents[deed.talent], position.figures[deed.target or figure.id]
    if talent.area is None:
        return [target]
    if figure.role != CREATURES and actions.between_fights(play) and is_friendly(talent):
        inside = [other for other in among if other.fate is None and other.role != CREATURES]
    else:
        covered, depths = _covered(position.ground, talent.area, figure, target, deed.square), (0, target.below)
        inside = [other for other in among if other.body & covered and other.fate is None and other.below in depths]
    return affected_by(talent.area, figure, inside)


def targets_in_area(play: Play, actor: Actor, deed: TalentUse, among: list[Actor]) -> list[Actor]:
    """Return the actors who are `caught`."""
    position, figure = positions.locate(play, actor)
    figures = caught(play, position, figure, deed, [position.figures[other.id] for other in among])
    return [play.world.actors[other.id] for other in figures]


def affected_by(shape: Area, user: Figure, inside: list[Figure]) -> list[Figure]:
    """Return those inside an area whom it does not spare."""
    if shape.allies_only:
        return [other for other in inside if other.side == user.side and other.kind.nature != "object"]
    return [other for other in inside if other.id != user.id and (not shape.foes_only or other.side != user.side)]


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


def true_resolution(
    position: Position, figure: Figure, deed: TalentUse, target: Figure, earlier_attacks: int
) -> "resolutions.Resolution | None":
    """Return the roll that is really made. The odds that are shown assume that a secret Hide has worked (M13, M41)."""
    matchup = matchups.of(position, figure, target)
    if matchup.revealed and not vision.hidden_from(position, figure, target):
        matchup = matchups.shared(matchup.revealed.actor, *astuple(matchup)[1:])
    return resolution_in(matchup, deed.untargeted, earlier_attacks)


@lru_cache(maxsize=MAX_MATCHUPS)
def resolution_in(matchup: Matchup, deed: TalentUse, earlier_attacks: int) -> "resolutions.Resolution | None":
    block = matchup.actor
    talent = block.content.talents[deed.talent]
    roll = talent.roll
    if roll is None or roll.against in matchup.target.kind.lacks:
        return None
    own = _own_numbers(block, deed, earlier_attacks, matchup.vulnerable)
    if not roll.against:
        return own
    mark = modifiers.defense_of(matchup.target, roll.against, matchup.outnumbered, matchup.cover, elements(block, deed))
    return replace(own, mark=mark.total, mark_parts=mark.parts)


@lru_cache(maxsize=MAX_MATCHUPS)
def _own_numbers(block: StatBlock, deed: TalentUse, earlier_attacks: int, vulnerable: bool) -> "resolutions.Resolution":
    """Return the resolution as far as it depends on the user, with the talent's own Mark in place of any defense."""
    talent = block.content.talents[deed.talent]
    assert talent.roll
    purpose = "strike" if talent.id == "strike" else "attack" if "attack" in talent.elements else ""
    secret = talent.roll.against == "awareness" and not talent.roll.obvious
    keyed, weapon = key_attribute(block, deed), weapon_of(block, deed)
    return resolutions.prepare_for(
        block, earlier_attacks, talent.name, keyed, talent.roll.mark, purpose, weapon, vulnerable, secret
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
