"""This module runs rounds and turns (M33 to M37, M50 to M52).

`NewRound` hands out actions, and pushes the frames of one round. They run in this order:

1. Each Confused actor rolls, and `ConfusionResult` hands it to the other side on a failure.
2. `StartSurges` spends an action for each Hero who has set Heroic Surge.
3. A `SideTurns` runs for those Heroes, and then for the adversaries, the Heroes and the others. It asks who goes
   next, and pushes a `Turn` for each.
   Announced attacks land before the adversaries' turns, and are announced after them.
4. `RoundEnd` deals lingering damage, and continues falls. Then any objective is scored.
5. `Expiry` ends the states whose time is up.
6. `NewRound` runs again.

`SideTurns`, `Turn` and `Expiry` push `endings.Ending`, which asks whether to stop once one side is out of the fight.
"""

from collections.abc import Iterator
from typing import TypeAlias

from delve.games.multiverse.combat import (
    actions,
    conditions,
    endings,
    falling,
    health,
    humanoid,
    humanoid_options,
    movement,
    objectives,
    talents,
)
from delve.games.multiverse.combat.bosses import announced_attacks
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.model.events import RoundBegan
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.world import CALLS, CREATURES, Actor, Frame, Play, Stage
from delve.games.multiverse.stats import positions, states, vision
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE
from delve.story.attempts.trying import Try

ACTIONS = 3
CONFUSION = Resolution(what="Confusion", mark=11)
_LINGERING = {state: rules.damage_each_round for state, rules in STATES.items() if rules.damage_each_round}
BEAT = 0.5
CLAIMING = "claim"
"""This standing order has an actor go as soon as its side may."""


Check: TypeAlias = Frame | Resolve


def hand_out_actions(actors: list[Actor]) -> list[Check]:
    """Give the actors a round's actions, and return the frames of the rolls that the Confused among them must make."""
    checks: list[Check] = []
    for actor in actors:
        hastened = actor.condition("hastened")
        restricted = bool(hastened and hastened.only)
        actor.actions = ACTIONS + 1 if hastened and not restricted else ACTIONS
        actor.haste, actor.attacks, actor.turn, actor.puppeteer = int(restricted), 0, "waiting", None
        conditions.lose_actions(actor, states.actions_lost(actor))
        if actor.condition("confused") and not states.is_unconscious(actor):
            checks += [Resolve(actor.id, None, CONFUSION), ConfusionResult(actor=actor.id)]
    return checks


class NewRound(Frame, tag="new_round", frozen=True):
    def run(self, play: Play) -> None:
        world = play.world
        world.phase, world.round, world.playing_on = "fighting", world.round + 1, False
        play.emit(EVERYONE, RoundBegan(world.round))
        checks = hand_out_actions(world.present)
        play.push(*checks, StartSurges(), SideTurns("surge"), *_stages(play), Expiry(), self)


def _stages(play: Play) -> list[Frame]:
    adversaries: list[Frame] = [SideTurns("adversaries")]
    rest: list[Frame] = [SideTurns("heroes"), SideTurns("others"), RoundEnd()]
    if any(actor.boss for actor in (*play.world.present, *play.world.dormant)):
        adversaries = [announced_attacks.BossesAct(), *adversaries, announced_attacks.AnnounceAttacks()]
    if play.world.objective or play.world.journey:  # In an adventure, a band may bring one in mid-round.
        return [*adversaries, objectives.CheckReach(), *rest, objectives.ScoreObjective()]
    return [*adversaries, *rest]


class ConfusionResult(RollResultFrame, tag="bewildered", frozen=True, kw_only=True):
    """This frame hands a Confused actor who failed to the other side. If several players could get it, the Delve Master
    picks (M35).
    """

    actor: str

    def _players(self, play: Play) -> list[str]:
        actor = play.world.actors[self.actor]
        if self.succeeded or actor.fate:
            return []
        return [CREATURES] if actor.role != CREATURES else [other.role for other in play.world.present if other.hero]

    def waits(self, play: Play) -> bool:
        return len(self._players(play)) > 1

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(CALLS, "puppet", self.actor, tuple(Option(HandTo(role)) for role in self._players(play)))

    def run(self, play: Play) -> None:
        for role in self._players(play):
            self.hand_to(play, role)

    def hand_to(self, play: Play, role: str) -> None:
        play.world.actors[self.actor].puppeteer = role
        play.push(AnnouncePuppet(self.actor))


class AnnouncePuppet(Frame, tag="announce_puppet", frozen=True):
    """This frame says who plays a Confused actor, which the party now sees if it is one of them."""

    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        heroes = (other.name for other in play.world.present if other.hero and other.role == actor.puppeteer)
        vision.log_happening(play, actor, "puppet", next(heroes, ""))


class HandTo(Answer, tag="hand_to", frozen=True):
    player: str

    def apply(self, play: Play, role: str) -> None:
        play.pop(ConfusionResult).hand_to(play, self.player)


def why_not_surge(play: Play, actor: Actor) -> str | None:
    if not actor.heroics:
        return "Heroic Surge needs 1 Heroics in the pool."
    return (
        "The Vulnerable cannot use reactions."
        if positions.vulnerable(play, actor)
        else actions.why_not_spend(actor, "")
    )


class StartSurges(Frame, tag="surging", frozen=True):
    """This frame starts a Heroic Surge for each Hero who has set it beforehand (M52)."""

    def run(self, play: Play) -> None:
        for actor in play.world.present:
            if actor.hero and actor.surge and actor.actions and not why_not_surge(play, actor):
                actions.spend(play, actor, "heroic_surge")
                actor.turn = "surging"
                vision.log_happening(play, actor, "surges")


def _has_a_move(actor: Actor) -> bool:
    if (
        actor.fate
        or actor.kind.nature == "object"
        or not (actor.actions or (actor.haste and actor.condition("hastened")))
    ):
        return False
    return not (actor.conditions and actions.why_not_spend(actor, "escape"))


class SideTurns(Frame, tag="side", frozen=True):
    """This frame runs one side's turns, in the order that the side likes."""

    stage: Stage

    def waiting(self, play: Play) -> list[Actor]:
        actors, stage = play.world.actors.values(), self.stage
        if stage == "surge":
            return [actor for actor in actors if actor.turn == "surging" and _has_a_move(actor)]
        return [
            actor
            for actor in actors
            if actor.side == stage and actor.turn in ("waiting", "deferring") and _has_a_move(actor)
        ]

    def waits(self, play: Play) -> bool:
        return play.world.stage == self.stage and len(self.waiting(play)) > 1 and not endings.fight_is_decided(play)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        waiting = self.waiting(play)
        for role in dict.fromkeys(actor.player for actor in waiting):
            mine = [actor for actor in waiting if actor.player == role]
            options = [Option(Go(actor.id)) for actor in mine]
            others = any(actor.player != role and vision.seen(play, actor) for actor in waiting)
            if others and role != CREATURES and any(actor.turn == "waiting" for actor in mine):
                options.append(Option(Defer()))
            eager = next((Go(actor.id) for actor in mine if actor.habits.get(CLAIMING) == "always"), None)
            yield Prompt(role, "claim", f"{play.world.round}/{self.stage}", tuple(options), standing_answer=eager)

    def run(self, play: Play) -> None:
        if endings.fight_is_decided(play):
            return play.push(endings.Ending(), self)
        if waiting := self.waiting(play):
            play.world.stage = self.stage
            play.push(self)
            if len(waiting) == 1:
                take_turn(play, waiting[0])
        return None


def take_turn(play: Play, actor: Actor) -> None:
    play.world.active, actor.turn = actor.id, "done"
    play.push(Turn(actor.id))


class Go(Answer, tag="go", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        take_turn(play, play.world.actors[self.actor])


class Defer(Answer, tag="defer", frozen=True):
    """A person lets the others go first. Until then, bots hold back for them."""

    def apply(self, play: Play, role: str) -> None:
        for actor in play.top(SideTurns).waiting(play):
            if actor.player == role and actor.turn == "waiting":
                actor.turn = "deferring"


@memoized
def turn_options(play: Play, actor: Actor, only: Answer | None) -> tuple[Option, ...]:
    """List what the actor can do on its turn besides moving. People and bots are both held to this one list."""
    if only is None:
        return *talents.options(play, actor), *humanoid_options.options(play, actor), Option(Pass())
    if isinstance(only, talents.Use):
        return tuple(talents.options(play, actor, only.deed))
    if isinstance(only, humanoid.Basic):
        return tuple(humanoid_options.options(play, actor, type(only)))
    return (Option(Pass()),)


class Turn(Frame, tag="turn", frozen=True):
    actor: str

    def waits(self, play: Play) -> bool:
        return _has_a_move(play.world.actors[self.actor]) and not endings.fight_is_decided(play)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield self.prompt(play)

    def prompt(self, play: Play, only: Answer | None = None) -> Prompt:
        """Return the turn's prompt. With `only`, it skips work on other answers, and so may not list them."""
        actor = play.world.actors[self.actor]
        pause = BEAT if vision.seen(play, actor) else 0.0
        forms: tuple[type[Answer], ...] = (movement.Move, *talents.forms(play, actor))
        if actor.hero and not actor.puppeteer:
            forms += (Try,)
        return Prompt(actor.player, "turn", actor.id, turn_options(play, actor, only), forms, pause_beats=pause)

    def run(self, play: Play) -> None:
        if endings.fight_is_decided(play):
            return play.push(endings.Ending(), self)
        play.world.active = play.world.actors[self.actor].next_turn = None
        return None


class Pass(Answer, tag="pass", frozen=True):
    """The actor ends its turn. Actions that are left can still pay for reactions (M50)."""

    def apply(self, play: Play, role: str) -> None:
        play.world.actors[play.pop(Turn).actor].next_turn = None
        play.world.active = None


class RoundEnd(Frame, tag="round_end", frozen=True):
    def run(self, play: Play) -> None:
        for actor in (actor for actor in reversed(play.world.present) if actor.conditions):
            harms = (
                health.sourceless_damage(play, actor, *harm, state.title())
                for state, harm in _LINGERING.items()
                if actor.condition(state)
            )
            play.push(*harms, falling.Descent(actor.id))


class Expiry(Frame, tag="expiry", frozen=True):
    def run(self, play: Play) -> None:
        now = play.world.round
        stirring = (
            actor.turn == "done" or any(held.until is not None or held.state == "falling" for held in actor.conditions)
            for actor in play.world.present
        )
        play.push(endings.Ending(standstill=not any(stirring), round_over=True))
        for actor in play.world.present:
            if not actor.conditions:
                continue
            floating = actor.condition("floating")
            conditions.end_where(play, actor, lambda condition: condition.until is not None and condition.until <= now)
            if floating and not actor.condition("floating"):
                falling.start(play, actor)
