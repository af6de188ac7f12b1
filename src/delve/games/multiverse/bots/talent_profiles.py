"""This module profiles each talent that an actor can use, with the facts that hold whoever the target is."""

from functools import lru_cache

from msgspec import Struct

from delve.games.multiverse.bots import effect_value, threats
from delve.games.multiverse.combat import targeting
from delve.games.multiverse.entries.combat import DamageEffect, Effect, HealEffect, PushEffect, StateEffect, Talent
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock
from delve.games.multiverse.model.world import Actor, Result, TalentUse
from delve.games.multiverse.stats import states
from delve.games.multiverse.stats.resolutions import RESULTS


class TalentProfile(Struct, kw_only=True, frozen=True, eq=False):
    deed: TalentUse
    """This use of the talent has no target."""
    talent: Talent
    steps: int
    distance: int
    close: bool
    """The talent is used on a foe within Reach."""
    mobile: bool
    """It is worth looking for other squares to use the talent from."""
    blind: bool
    """The actor is Blinded, and so cannot aim the talent at anybody else."""
    aimable: bool
    """The talent can be aimed at a square."""
    lingers: bool
    """The talent may leave a state that deals damage each round."""
    magic: bool
    attack: bool
    risky: bool
    repeatable: bool
    pushes: bool
    heals: bool
    only_heals: bool
    """The talent heals one creature, and does nothing else."""
    morphs: bool
    takes_essence: bool
    whetting: float
    price: float
    on_user: tuple[Effect, ...]
    riders: tuple[tuple[Result, Effect], ...]
    """Each effect but damage is listed with the result that brings it."""
    plain: bool
    """Where magic works, the talent is worth just what it does to its one target."""

    def at(self, target: Actor) -> TalentUse:
        deed = self.deed
        return deed if self.talent.target == "self" else TalentUse(deed.talent, target.id, deed.item, deed.sacrifice)


@lru_cache(maxsize=4 * MAX_BLOCKS)
def profile_of(block: StatBlock, deed: TalentUse) -> TalentProfile:
    talent, elements = block.content.talents[deed.talent], targeting.elements(block, deed)
    distance, reach = targeting.distance(block, deed), states.reach_of(block)
    sightless = block.condition("blinded") and (talent.casting or distance > reach)
    does = {type(effect) for effect in talent.effect.success}
    listed = [(result, effect) for result in RESULTS for effect in targeting.effects(block, deed, result)]
    may_do = [effect for _, effect in listed]
    price = effect_value.price(talent, deed)
    on_user = tuple(effect for effect in targeting.effects(block, deed, "success") if effect.on_self)
    return TalentProfile(
        deed=deed,
        talent=talent,
        steps=talent.steps,
        distance=distance,
        close=distance <= reach and talent.target == "foe",
        mobile=not sightless and not (talent.area and talent.area.shape == "line"),
        blind=targeting.blinded_for(block, deed),
        aimable=targeting.is_aimable(talent),
        lingers=any(isinstance(effect, StateEffect) and STATES[effect.state].damage_each_round for effect in may_do),
        magic=not {"arcane", "divine"}.isdisjoint(talent.elements),
        attack="attack" in elements,
        risky="risky" in elements,
        repeatable=threats.repeatable(block, deed),
        pushes=PushEffect in does,
        heals=HealEffect in does,
        only_heals=not talent.area and all(isinstance(effect, HealEffect) and not effect.on_self for effect in may_do),
        morphs="morph" in talent.elements,
        takes_essence=targeting.takes_essence(talent),
        whetting=effect_value.setup_bonus(block, deed),
        price=price,
        on_user=on_user,
        riders=tuple(pair for pair in listed if not isinstance(pair[1], DamageEffect)),
        plain=not (price or "morph" in talent.elements or on_user or talent.area),
    )


@lru_cache(maxsize=MAX_BLOCKS)
def every(block: StatBlock) -> list[TalentProfile]:
    return [profile_of(block, deed) for deed in targeting.untargeted_uses(block)]
