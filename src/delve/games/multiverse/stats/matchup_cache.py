"""The numbers of a deed depend on two stat blocks and little else, so they are kept from fight to fight."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace

from delve.games.multiverse.model.cache import cached_per_layout, stat_block
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import modifiers, states
from delve.kernel import frames
from delve.kernel.cache import BoundedCache

T = TypeVar("T")
More = ParamSpec("More")
Derive = Callable[Concatenate[Play, Actor, TalentUse, Actor, More], T]
Matchup = dict[Hashable, Any]
_MATCHUPS = BoundedCache[Matchup](4096)


def revealed(play: Play, actor: Actor) -> tuple[Play, Actor]:
    """As things will stand when the damage is dealt: out of hiding, the actor helps to outnumber its target."""
    world = play.world
    shown = replace(actor, conditions=[condition for condition in actor.conditions if condition.state != "hidden"])
    after = replace(world, actors=world.actors | {actor.id: shown}, seen=[*world.seen, actor.id])
    return frames.Play(after, [], play.content), shown


@cached_per_layout
def matchup(play: Play, actor: Actor, target_id: str) -> Matchup:
    target = play.world.actors[target_id]
    key = (
        stat_block(play, actor),
        stat_block(play, target),
        states.outnumbered(play, target),
        modifiers.has_cover(play, target, actor),
        bool(actor.conditions and actor.condition("hidden")) and states.outnumbered(revealed(play, actor)[0], target),
    )
    found = _MATCHUPS.get(key)
    return _MATCHUPS.put(key, {}) if found is None else found


def cached_per_matchup(derive: Derive[More, T]) -> Derive[More, T]:
    """For what reads no more than `matchup` does and the count of Attacks, and not the deed's own `target`."""

    @wraps(derive)
    def kept(play: Play, actor: Actor, deed: TalentUse, target: Actor, /, *more: Any) -> Any:
        derived = matchup(play, actor, target.id)
        key = derive, deed.talent, deed.item, deed.sacrifice, min(actor.attacks, 2), more
        try:
            return derived[key]
        except KeyError:
            found = derived[key] = derive(play, actor, deed, target, *more)  # type: ignore[call-arg]
            return found

    return kept  # type: ignore[return-value]
