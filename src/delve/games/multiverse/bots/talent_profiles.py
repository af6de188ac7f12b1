"""This module profiles each talent that an actor can use, with the facts that hold whoever the target is."""

from collections.abc import Hashable
from functools import cached_property

from msgspec import Struct

from delve.games.multiverse.bots import effect_value, threats
from delve.games.multiverse.combat import targeting
from delve.games.multiverse.entries.combat import Effect, HealEffect, PushEffect, Talent
from delve.games.multiverse.map.terrain import NO_ARCANE, NO_MAGIC
from delve.games.multiverse.model.cache import cached_per_stat_block
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import states


class TalentProfile(Struct, kw_only=True, eq=False, dict=True):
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
    magic: bool
    attack: bool
    risky: bool
    repeatable: bool
    pushes: bool
    heals: bool
    morphs: bool
    takes_essence: bool
    whetting: float
    price: float
    on_user: tuple[Effect, ...]

    @cached_property
    def plain(self) -> bool:
        """Say whether the talent is worth just what it does to its one target."""
        return not (self.price or self.morphs or self.magic or self.on_user or self.talent.area)

    def at(self, target: Actor) -> TalentUse:
        deed = self.deed
        return deed if self.talent.target == "self" else TalentUse(deed.talent, target.id, deed.item, deed.sacrifice)


@cached_per_stat_block
def profile_of(play: Play, actor: Actor, deed: TalentUse) -> TalentProfile:
    talent, elements = play.content.talents[deed.talent], targeting.elements(play, deed)
    distance, reach = targeting.distance(play, actor, deed), states.reach(play, actor)
    sightless = actor.condition("blinded") and (talent.casting or distance > reach)
    does = {type(effect) for effect in talent.effect.success}
    return TalentProfile(
        deed=deed,
        talent=talent,
        steps=talent.steps,
        distance=distance,
        close=distance <= reach and talent.target == "foe",
        mobile=not sightless and not (talent.area and talent.area.shape == "line"),
        blind=targeting.blinded_for(play, actor, deed),
        magic=not {"arcane", "divine"}.isdisjoint(talent.elements),
        attack="attack" in elements,
        risky="risky" in elements,
        repeatable=threats.repeatable(play, deed),
        pushes=PushEffect in does,
        heals=HealEffect in does,
        morphs="morph" in talent.elements,
        takes_essence=targeting.takes_essence(talent),
        whetting=effect_value.setup_bonus(play, deed),
        price=effect_value.price(talent, deed),
        on_user=tuple(effect for effect in targeting.effects(play, deed, "success") if effect.on_self),
    )


@cached_per_stat_block
def every(play: Play, actor: Actor) -> list[TalentProfile]:
    return [profile_of(play, actor, deed) for deed in targeting.untargeted_uses(play, actor)]


def ready(play: Play, actor: Actor) -> list[tuple[TalentProfile, bool]]:
    """Return each talent usable this turn, and whether it works from this square, where magic may be suppressed."""
    ground = play.world.ground
    wards = ground.warded and [bool(actor.body & ground.of[sign]) for sign in (NO_MAGIC, NO_ARCANE)]
    spent = tuple(actor.sacrificed), tuple(actor.uses.items()), tuple(wards or ())
    return _ready(play, actor, (actor.actions > 0, actor.haste > 0, actor.heroics, actor.essence, spent))


@cached_per_stat_block
def _ready(play: Play, actor: Actor, _means: Hashable) -> list[tuple[TalentProfile, bool]]:
    """Cache the work of `ready`. `_means` is all that `targeting.why_not_attempt` reads beyond the stat block."""
    usable = ((profile, targeting.why_not_attempt(play, actor, profile.deed) is None) for profile in every(play, actor))
    return [(profile, here) for profile, here in usable if here or targeting.suppressed(play, profile.talent, actor)]
