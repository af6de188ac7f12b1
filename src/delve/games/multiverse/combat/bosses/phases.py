"""This module makes a creature a boss, takes it through its phases, and gives it its last words."""

from msgspec.structs import replace

from delve.games.multiverse.combat import conditions, pathfinding
from delve.games.multiverse.entries.bosses import Boss, BossPhase
from delve.games.multiverse.entries.combat import SQUARES, Creature
from delve.games.multiverse.heroes import to_actor
from delve.games.multiverse.map import generator
from delve.games.multiverse.model.set_piece_events import BossSpoke
from delve.games.multiverse.model.world import CREATURES, Actor, BossState, Frame, HeldState, Play
from delve.games.multiverse.stats import vision


def make_boss(actor: Actor, boss: Boss) -> None:
    actor.kind = replace(actor.kind, icon=boss.icon, text=boss.text, nerve=0)
    actor.name, actor.title, actor.boss = boss.name, "Boss", BossState(boss.id)


def present_phase(play: Play, actor: Actor) -> BossPhase | None:
    """Return the phase that a boss is in. It is in none until the party has met it in a fight."""
    state = actor.boss
    phases = play.content.bosses[state.boss].phases[: state.phase] if state else ()
    return phases[-1] if phases else None


def _is_due(play: Play, actor: Actor, phase: BossPhase) -> bool:
    late = phase.round is not None and play.world.round >= phase.round
    return late or 100 * actor.hits <= phase.percent * actor.kind.hits


class AdvancePhase(Frame, tag="advance_phase", frozen=True):
    """This frame takes a boss into the next phase that its Hits or the round call for. It may go through several."""

    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        state = actor.boss
        if state is None or actor.fate or not actor.hits or not vision.seen(play, actor):
            return
        phases = play.content.bosses[state.boss].phases
        if not any(_is_due(play, actor, phase) for phase in phases[state.phase :]):
            return
        if last := present_phase(play, actor):
            conditions.end_where(play, actor, lambda held: held.state is None and held.name == last.name)
        phase = phases[state.phase]
        state.phase, state.next_attack = state.phase + 1, 0
        vision.emit_about(play, actor, BossSpoke(actor.name, actor.kind.icon, phase.says, phase.name))
        if phase.bonuses:
            conditions.gain(play, actor, HeldState(name=phase.name, bonuses=phase.bonuses))
        heroes = sum(member.hero and not member.replaced for member in play.world.party)
        for placing in phase.summons if state.phase > state.summoned else ():
            if placing.creature and heroes >= placing.heroes:
                call_in(play, play.content.creatures[placing.creature], actor.square, actor)
        state.summoned = max(state.summoned, state.phase)
        play.push(self)


def call_in(play: Play, kind: Creature, square: int, beside: Actor | None) -> Actor | None:
    """Bring a creature into the fight near a square, if there is room. It takes the side and band of `beside`."""
    world, size = play.world, SQUARES[kind.size]
    room = world.ground.fits(world.ground.firm & ~pathfinding.bodies(world.present), size)
    if not room:
        return None
    actor = to_actor.from_creature(play, kind, beside.side if beside else "heroes", CREATURES)
    actor.square = pathfinding.nearest(play, square, room & generator.walk_from(world.ground, square, size) or room)
    actor.alert, actor.band, world.actors[actor.id] = True, beside.band if beside else "", actor
    return actor


def say_last_words(play: Play, actor: Actor) -> None:
    if actor.boss and actor.fate is None and (words := play.content.bosses[actor.boss.boss].last_words):
        vision.emit_about(play, actor, BossSpoke(actor.name, actor.kind.icon, words))


def stand_down(actor: Actor) -> None:
    """Reset a boss after a fight. It goes through its phases again in the next, but summons nobody twice."""
    if actor.boss:
        actor.boss = BossState(actor.boss.boss, summoned=actor.boss.summoned)
