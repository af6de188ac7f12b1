"""This module gives states and ends them (M27, M30 to M37, M40)."""

from collections.abc import Callable

from msgspec.structs import replace

from delve.games.multiverse.entries.states import STATES, State
from delve.games.multiverse.map.terrain import WATER
from delve.games.multiverse.model.events import Ceased, Gained
from delve.games.multiverse.model.world import CREATURES, Actor, HeldState, Play, swapped
from delve.games.multiverse.stats import positions, states, vision

MINUTE = 6
LONG_AFTER = 1000
"""No duration lasts this many rounds."""
_PRESSING = frozenset(
    {"confused", "floating"}
    | {state for state, rules in STATES.items() if rules.damage_each_round or rules.helpless or rules.escape_by}
)


def expiry(play: Play, rounds: int | None) -> int | None:
    """Return the last round of an effect that begins now. The present round counts as its first."""
    return None if rounds is None else max(play.world.round, 1) + rounds - 1


def submerged(play: Play, actor: Actor) -> bool:
    return actor.body & play.world.ground.of[WATER] == actor.body and not states.aloft(actor)


def gain(play: Play, actor: Actor, new: HeldState) -> None:
    state = new.state
    if actor.fate:
        return None
    if state in actor.kind.immune or (state == "burning" and submerged(play, actor)):
        return vision.log_happening(play, actor, "immune", str(state).title())
    if state and (opposite := STATES[state].cancels) and actor.condition(opposite):
        return end(play, actor, opposite)
    if state == "dazed":
        lose_actions(actor, max(0, new.amount - states.dazed(actor)))
    old = next((old for old in actor.conditions if _same(old, new)), None)
    renews = state == "hidden" or (new.ruled and not (old and old.ruled))
    if old and not renews and (old.until is None or (new.until is not None and new.until <= old.until)):
        return None
    actor.conditions = (*(condition for condition in actor.conditions if condition is not old), new)
    if state != "hidden":
        rounds = None if new.until is None else new.until - max(play.world.round, 1) + 1
        number = new.amount if state == "dazed" else 0
        vision.emit_about(play, actor, Gained(actor.name, state, new.name, number, rounds))
    if state in states.SENSELESS:
        gain(play, actor, HeldState(state="prone"))
    if not states.can_act(actor):
        interrupt(play, actor)
        release(play, actor)
    return None


def _same(old: HeldState, new: HeldState) -> bool:
    """Say whether two held states are the same one. Dazed of different numbers, or two creatures' grips, are not."""
    twins = {"dazed": old.amount == new.amount, "grabbed": old.source == new.source}.get(new.state or "", True)
    return old.state == new.state and old.name == new.name and twins


def end_where(play: Play, actor: Actor, ending: Callable[[HeldState], bool]) -> None:
    ended = [condition for condition in actor.conditions if ending(condition)]
    actor.conditions = tuple(condition for condition in actor.conditions if not ending(condition))
    if ended and not states.is_unconscious(actor):
        undrag(play, actor)
    for condition in ended:
        if condition.state == "burning":
            actor.progress.pop("roll_out", None)
        if condition.state != "hidden" and not (condition.state and actor.condition(condition.state)):
            vision.emit_about(play, actor, Ceased(actor.name, condition.state, condition.name))


def end(play: Play, actor: Actor, state: State) -> None:
    if actor.condition(state):
        end_where(play, actor, lambda condition: condition.state == state)


def sustained_effects(play: Play, caster: Actor) -> list[HeldState]:
    """Return the effects of the one spell that the caster can continue casting."""
    if not caster.sustaining:
        return []
    return [
        held
        for actor in play.world.present
        for held in actor.conditions
        if held.upkeep == (caster.id, caster.sustaining)
    ]


def sustain(play: Play, caster: Actor) -> None:
    """Make the caster's spell last through the next round."""
    kept_up = sustained_effects(play, caster)
    for actor in play.world.present:
        actor.conditions = tuple(
            replace(held, until=max(held.until or 0, expiry(play, 2) or 0)) if held in kept_up else held
            for held in actor.conditions
        )


def is_transient(held: HeldState) -> bool:
    """Say whether time alone ends a held state."""
    return held.until is not None or not (held.lasting or (held.state and STATES[held.state].outlasts_encounter))


def presses(held: HeldState) -> bool:
    """Say whether a held state has to be played out round by round, even with no encounter on."""
    return held.state in _PRESSING and is_transient(held)


def expire_timed(play: Play, rounds: int = LONG_AFTER) -> None:
    """Count durations down outside an encounter, where the present round is always round one.

    A state with no duration wears off in a minute, though one of the party stays Prone until it stands up. A spell
    goes on for as long as its caster keeps it up (M55).
    """
    world = play.world
    casters = (hero for hero in world.heroes if "continue_casting" in hero.cards and not states.is_unconscious(hero))
    kept_up = [(caster.id, caster.sustaining) for caster in casters]
    for actor in (actor for actor in (*world.actors.values(), *world.bench) if actor.conditions):
        for held in filter(is_transient, actor.conditions):
            if held.state != "prone" or held.until is not None or actor.role == CREATURES:
                left = (MINUTE if held.until is None else held.until) - rounds
                until = max(left, 1) if held.upkeep in kept_up and not presses(held) else left
                actor.conditions = swapped(actor.conditions, held, replace(held, until=until))
        end_where(play, actor, lambda held: held.until is not None and held.until < 1)


def shorten(play: Play, rounds: int) -> None:
    """Take rounds off every duration, as the count of rounds starts afresh. What ran out offstage is dropped."""
    for actor in (*play.world.actors.values(), *play.world.dormant):
        actor.conditions = tuple(
            held if held.until is None else replace(held, until=held.until - rounds)
            for held in actor.conditions
            if held.until is None or held.until > rounds
        )


def stop_sustaining(play: Play, caster: Actor) -> None:
    """End the spell that a caster has been keeping up outside an encounter."""
    upkeep, caster.sustaining = (caster.id, caster.sustaining), ""
    for actor in play.world.present:
        end_where(play, actor, lambda held: held.upkeep == upkeep)


def leave_encounter(play: Play, actor: Actor) -> None:
    """End what only an encounter holds in place. The party's other states go on, and its foes' are forgotten."""

    def ends(held: HeldState) -> bool:
        if held.state is None:  # A boon with no duration is for the encounter, and an Edge for its first round.
            return held.lasting != (held.until is None)
        return held.state == "floating" or (held.state == "grabbed" and held.source is not None)

    if actor.role == CREATURES:
        actor.conditions = tuple(held for held in actor.conditions if not is_transient(held))
    else:
        end_where(play, actor, ends)


def lose_actions(actor: Actor, count: int) -> None:
    from_haste = min(actor.haste, max(0, count - actor.actions))
    actor.actions, actor.haste = max(0, actor.actions - count), actor.haste - from_haste


def interrupt(play: Play, actor: Actor) -> None:
    """Break off the actor's constrained activity. The actions spent on it are lost (M21)."""
    if actor.casting:
        vision.log_happening(play, actor, "lost_activity", play.content.talents[actor.casting[0].talent].name)
        actor.casting = None


def held_by(play: Play, grabber: Actor) -> list[Actor]:
    id, actors = grabber.id, play.world.actors.values()
    return [actor for actor in actors for held in actor.conditions if held.source == id and held.state == "grabbed"]


def undrag(play: Play, actor: Actor) -> None:
    for other in play.world.present:
        if other.dragging == actor.id:
            other.dragging = None


def break_grabs(play: Play, actor: Actor) -> None:
    """End any grip by or on an actor that has moved, if the two are now out of Reach."""
    grabbers = [condition.source for condition in actor.conditions if condition.state == "grabbed" and condition.source]
    for grabber in (actor.id, *grabbers):
        release(play, play.world.actors[grabber], only_out_of_reach=True)


def release(play: Play, grabber: Actor, only_out_of_reach: bool = False) -> None:
    for held in held_by(play, grabber):
        if not (only_out_of_reach and positions.threatens(play, grabber, held)):
            end_where(play, held, lambda condition: condition.state == "grabbed" and condition.source == grabber.id)
    if not only_out_of_reach:
        grabber.dragging = None
