"""This module runs the attacks that a boss announces a round ahead.

1. After the adversaries' turns, `AnnounceAttacks` marks the squares. The Heroes then have their turns to get out.
2. Before the adversaries' turns in the next round, `LandAttack` hits whoever is still there, with no roll. It costs the
   boss an action, and comes to nothing if the boss cannot spend one.
"""

from delve.games.multiverse.combat import actions, effects
from delve.games.multiverse.combat.bosses import phases
from delve.games.multiverse.entries.bosses import AnnouncedAttack
from delve.games.multiverse.entries.combat import DamageEffect, Effect, PushEffect
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.set_piece_events import AttackAnnounced, AttackLanded
from delve.games.multiverse.model.world import Actor, Frame, Play
from delve.games.multiverse.stats import positions, states, vision
from delve.kernel.seats import EVERYONE

RANGE = 16
"""A boss aims at foes within this many squares."""


def damage_dice(attack: AnnouncedAttack, level: int) -> str:
    return attack.dice or f"{min(level + 2, 99)}d6"


def pending(play: Play) -> list[tuple[Actor, AnnouncedAttack, int]]:
    """Return each attack that is going to land, with its boss and its squares."""
    return [
        (actor, actor.boss.attack, actor.boss.marked)
        for actor in play.world.actors.values()
        if actor.boss and actor.boss.attack and actor.fate is None
    ]


def would_catch(boss: Actor, marked: int, other: Actor) -> bool:
    """Say whether an attack on these squares hits this actor. It passes over the fallen, and anyone down a hole."""
    upright = other.fate is None and not other.below and (other.hits > 0 or not states.is_unconscious(other))
    return upright and other.opposes(boss) and bool(other.body & marked)


def danger_to(play: Play, actor: Actor) -> int:
    """Return the squares on which the actor would be caught."""
    marked = 0
    for boss, _, squares in pending(play):
        if boss.opposes(actor):
            marked |= squares
    return marked and grid.touching(marked, actor.size)


def _squares(play: Play, boss: Actor, attack: AnnouncedAttack, targets: list[Actor]) -> int:
    """Return the squares that catch most of the targets. Walls stop every shape."""
    ground, size = play.world.ground, attack.size
    around = ground.view(boss.square, boss.size, size)

    def aimed_at(target: Actor) -> int:
        if attack.shape == "line":
            beam = grid.line(boss.square, target.square, RANGE + boss.size - 1)
            return (grid.spread(beam, max(size - 1, 0)) | target.body) & ground.view(boss.square, boss.size)
        near = ground.view(target.square, target.size, size) | target.body
        if attack.shape == "cross":
            x, y = grid.xy(target.square)
            return near & (grid.block(grid.ROW, 1) << grid.at(0, y) | grid.block(1, len(ground.rows)) << x)
        return near

    if attack.shape == "aura":
        return around & ~boss.body
    if attack.shape == "ring":
        return around & ~grid.spread(boss.body)
    areas = [aimed_at(target) for target in sorted(targets, key=lambda target: -boss.distance(target))]
    if attack.shape == "rain":
        marked = 0
        for area in areas:
            marked |= area
        return marked & ~boss.body
    return max(areas, key=lambda area: sum(bool(target.body & area) for target in targets)) & ~boss.body


class AnnounceAttacks(Frame, tag="announce_attacks", frozen=True):
    def run(self, play: Play) -> None:
        for actor in play.world.present:
            if actor.boss and states.can_act(actor) and vision.seen(play, actor):
                _announce(play, actor)


def _announce(play: Play, boss: Actor) -> None:
    state, phase = boss.boss, phases.present_phase(play, boss)
    if not (state and phase and phase.attack) or play.world.round < state.next_attack or not boss.hits:
        return
    targets = [
        other
        for other in vision.known_to(play, boss)
        if would_catch(boss, other.body, other)
        and other.hits
        and positions.within(play.world.ground, boss, other, RANGE)
    ]
    marked = _squares(play, boss, phase.attack, targets) if targets else 0
    # An attack around the boss is also worth making to keep off a foe who is almost on it.
    if any(target.body & grid.spread(marked, 2) for target in targets):
        state.attack, state.marked, state.next_attack = phase.attack, marked, play.world.round + phase.attack.every
        play.emit(EVERYONE, AttackAnnounced(phase.attack.name, phase.attack.warning))


class BossesAct(Frame, tag="bosses_act", frozen=True):
    """This frame opens the adversaries' stage: what was announced lands, and a boss who has just been met speaks."""

    def run(self, play: Play) -> None:
        for actor in reversed(play.world.present):
            if actor.boss:
                play.push(LandAttack(actor.id), phases.AdvancePhase(actor.id))


class LandAttack(Frame, tag="land_attack", frozen=True):
    actor: str

    def run(self, play: Play) -> None:
        boss = play.world.actors[self.actor]
        if boss.boss is None or boss.boss.attack is None:
            return
        attack, marked = boss.boss.attack, boss.boss.marked
        boss.boss.attack, boss.boss.marked = None, 0
        if boss.fate or not boss.hits or actions.why_not_act(boss, ""):
            return vision.log_happening(play, boss, "foiled", attack.name)
        actions.spend(play, boss, "")
        caught = [other for other in play.world.present if would_catch(boss, marked, other)]
        play.emit(
            EVERYONE, AttackLanded(attack.name, tuple(other.name for other in caught if vision.seen(play, other)))
        )
        listed: tuple[Effect, ...] = (
            DamageEffect(dice=damage_dice(attack, boss.kind.level), type=attack.type),
            *attack.effects,
        )
        # Like a hazard, it is nobody's blow and takes no bonuses. Only a push or an effect on the boss needs a source.
        return play.push(
            *(
                effects.ApplyEffect(
                    effect, other.id, attack.name, boss.id if effect.on_self or isinstance(effect, PushEffect) else None
                )
                for other in caught
                for effect in listed
            )
        )
