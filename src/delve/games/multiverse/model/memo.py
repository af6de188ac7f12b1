"""A read-only play remembers what has been derived from it. The memo goes when the play does.

A memoized function may therefore read anything in the world. A play that changes things has no memo.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from delve.games.multiverse.model.world import Actor, Play

T = TypeVar("T")
More = ParamSpec("More")
Derive = Callable[Concatenate[Play, Actor, More], T]
_UNKNOWN = object()


def memoized(derive: Derive[More, T]) -> Derive[More, T]:
    """Remember a value about an actor, whose other arguments are positional. Callers must not change the result.

    Nothing is remembered about a copy of an actor, such as one that a bot imagines on another square.
    """
    call: Any = derive

    def about_actor(play: Play, actor: Actor) -> Any:
        memo = play.memo
        known = None if memo is None else memo.get(id(actor)) or _values_about(play, actor)
        if known is None:
            return call(play, actor)
        found = known.get(call, _UNKNOWN)
        if found is _UNKNOWN:
            found = known[call] = call(play, actor)
        return found

    def with_more(play: Play, actor: Actor, *more: Any) -> Any:
        memo = play.memo
        known = None if memo is None else memo.get(id(actor)) or _values_about(play, actor)
        if known is None:
            return call(play, actor, *more)
        key = call, more
        found = known.get(key, _UNKNOWN)
        if found is _UNKNOWN:
            found = known[key] = call(play, actor, *more)
        return found

    # Python makes a call much sooner if it has no `*more` to unpack.
    wrapper: Any = about_actor if derive.__code__.co_argcount == 2 else with_more
    remembered: Derive[More, T] = wraps(derive)(wrapper)
    return remembered


def _values_about(play: Play, actor: Actor) -> dict[Any, Any] | None:
    """Return the part of the memo that is about this actor, or None for a copy."""
    if play.memo is None or play.world.actors.get(actor.id) is not actor:
        return None
    values: dict[Any, Any] = play.memo.setdefault(id(actor), {})
    return values
