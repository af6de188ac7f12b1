"""This module lets states run their course outside an encounter, by the encounter's own frames (M27, M33 to M43).

While a state presses on one of the party, `RunCourse` plays a round:

1. Each Confused actor rolls, and on a failure `ConfusedTurn` lets the Delve Master have it Strike a friend.
2. `Remedies` applies any cure that is free, and asks about those that cost something.
3. `SelfHelp` does what is never a loss: it rolls on flames, tries to Escape, and rouses sleepers.
4. `rounds.RoundEnd` deals lingering damage and continues falls, and `RoundPasses` counts durations down.

The first round is the one in which the trap sprang or the fight ended, so it has no Confusion roll and one action
fewer. Afterwards the party hauls its members out of holes, and stands up.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.combat import (
    actions,
    conditions,
    falling,
    humanoid,
    pathfinding,
    rounds,
    talents,
    targeting,
)
from delve.games.multiverse.entries.combat import EndEffect, HealEffect
from delve.games.multiverse.entries.states import STATES, State
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, Frame, Play, TalentUse
from delve.games.multiverse.party import talents_between_fights
from delve.games.multiverse.stats import states, vision
from delve.kernel.prompts import Answer, Option, Prompt


def _members(play: Play) -> list[Actor]:
    return [member for member in play.world.party if member.fate is None]


def pressing(actor: Actor) -> list[State]:
    """Return the actor's states that have to be played out round by round."""
    return [held.state for held in actor.conditions if held.state and conditions.presses(held)]


def in_mortal_danger(actor: Actor) -> bool:
    return not actor.hits and any(STATES[state].damage_each_round for state in pressing(actor))


def _can_stand_up(play: Play, actor: Actor) -> bool:
    prone = actor.condition("prone")
    if prone is None or prone.ruled:
        return False
    return states.can_act(actor) and not pathfinding.why_not_leave_square(play, actor, "step")


def is_due(play: Play) -> bool:
    """Say whether `RunCourse` has anything to do."""
    return actions.between_fights(play) and any(
        member.conditions and (pressing(member) or _can_stand_up(play, member)) for member in _members(play)
    )


class RunCourse(Frame, tag="run_course", frozen=True):
    first: bool = True

    def run(self, play: Play) -> None:
        if not actions.between_fights(play):
            return
        members = _members(play)
        if not any(map(pressing, members)):
            return _get_up(play)
        checks = rounds.hand_out_actions(members)
        self_help = [SelfHelp(member.id) for member in members]
        steps: list[Frame | rounds.Check]
        if self.first:
            for member in members:
                conditions.lose_actions(member, 1)
            steps = [Remedies(first=True), *self_help]
        else:
            steps = [*checks, *(ConfusedTurn(member.id) for member in members), *self_help, Remedies()]
        return play.push(*steps, rounds.RoundEnd(), RoundPasses(), RunCourse(first=False))


def _get_up(play: Play) -> None:
    world = play.world
    if not world.mapped:
        world.terrain = world.chart
    for member in world.party:
        if member.below and member.fate is None:
            vision.log_happening(play, member, "climbs_out")
        member.below = 0
        if member.fate is None:
            if world.mapped:
                falling.make_room(play, member)
            if _can_stand_up(play, member):
                conditions.end(play, member, "prone")


class RoundPasses(Frame, tag="round_passes", frozen=True):
    """This frame lets rounds go by with nothing done in them."""

    rounds: int = 1

    def run(self, play: Play) -> None:
        for member in play.world.party:
            member.actions = member.haste = member.attacks = 0
            member.turn, member.puppeteer = "done", None
        conditions.expire_timed(play, self.rounds)


class SelfHelp(Frame, tag="self_help", frozen=True):
    """This frame spends an actor's actions on the Humanoid talents that end a state at no cost."""

    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if actor.fate or actor.puppeteer or not actor.actions:
            return
        basic = self._next(play, actor)
        if basic and not actions.why_not_spend(actor, basic.talent or ""):
            if basic.talent:
                actions.spend(play, actor, basic.talent)
            play.push(self)
            basic.do(play, actor)

    def _next(self, play: Play, actor: Actor) -> "humanoid.Basic | None":
        bond = states.bond(actor)
        if bond and conditions.presses(bond):
            return humanoid.Escape()
        if "burning" in pressing(actor) and "prone" not in actor.kind.immune:
            return humanoid.RollOut() if actor.condition("prone") else humanoid.DropProne()
        sleeper = next((member for member in _members(play) if "asleep" in pressing(member)), None)
        return humanoid.Rouse(sleeper.id) if sleeper and actor.kind.humanoid else None


class Remedy(Answer, tag="remedy", frozen=True):
    """An actor helps the target with a talent or, with no `deed`, drenches it."""

    actor: str
    target: str
    deed: TalentUse | None = None

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[self.actor]
        if self.deed:
            conditions.lose_actions(actor, play.content.talents[self.deed.talent].steps)
            talents.begin(play, actor, self.deed)
        else:
            actions.spend(play, actor, "interact")
            humanoid.Drench(self.target).do(play, actor)

    def is_free(self, play: Play) -> bool:
        deed = self.deed
        if deed is None or deed.item or deed.sacrifice or not play.world.actors[self.actor].hits:
            return False
        talent = play.content.talents[deed.talent]
        return not (talent.essence or talent.heroics or talent.uses is not None or targeting.takes_essence(talent))


def _remedies(play: Play, actor: Actor) -> Iterator[Remedy]:
    if actor.puppeteer or not actor.actions or not states.can_act(actor):
        return
    water = sum(gear.left for gear in humanoid.water_containers(play, actor)) if actor.kind.humanoid else 0
    for member in _members(play):
        if "burning" in pressing(member) and water >= humanoid.LITERS[member.kind.size]:
            yield Remedy(actor.id, member.id)
    for deed, helped, barred in talents_between_fights.uses(play, actor):
        if barred or play.content.talents[deed.talent].steps > actor.actions:
            continue
        effects = targeting.effects(play, deed, "success")
        ended = {effect.state for effect in effects if isinstance(effect, EndEffect)}
        heals = any(isinstance(effect, HealEffect) for effect in effects)
        needy = (member for member in helped if ended & set(pressing(member)) or (heals and in_mortal_danger(member)))
        if patient := next(needy, None):
            yield Remedy(actor.id, patient.id, deed)


class Remedies(Frame, tag="remedies", frozen=True):
    """This frame asks everyone at once. After the `first` round, it asks again only if a life is at stake."""

    first: bool = False
    declined: tuple[str, ...] = ()

    def _free(self, play: Play) -> Remedy | None:
        remedies = (remedy for member in _members(play) for remedy in _remedies(play, member))
        return next((remedy for remedy in remedies if remedy.is_free(play)), None)

    def waits(self, play: Play) -> bool:
        return self._free(play) is None and any(self.prompts(play))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        actors = play.world.actors
        for member in (member for member in _members(play) if member.id not in self.declined):
            remedies = (each for each in _remedies(play, member) if self.first or in_mortal_danger(actors[each.target]))
            if options := tuple(map(Option, remedies)):
                yield Prompt(member.player, "remedy", member.id, (*options, Option(Withhold(member.id))))

    def run(self, play: Play) -> None:
        if remedy := self._free(play):
            play.push(self)
            remedy.apply(play, play.world.actors[remedy.actor].player)


class Withhold(Answer, tag="withhold", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        remedies = play.pop(Remedies)
        play.push(replace(remedies, declined=(*remedies.declined, self.actor)))


class ConfusedTurn(Frame, tag="confused_turn", frozen=True):
    """This frame lets the Delve Master spend the actions of one of the party who is lost in confusion (M35)."""

    actor: str

    def _strikes(self, play: Play) -> list[TalentUse]:
        actor = play.world.actors[self.actor]
        if actor.fate or not actor.puppeteer or not actor.actions:
            return []
        block, strike = stat_block(play, actor), play.content.talents["strike"]
        friends = sorted((member for member in _members(play) if member is not actor), key=actor.distance)
        deeds = (deed for friend in friends for deed in targeting.variants(block, strike, friend))
        return [deed for deed in deeds if not targeting.why_not_use(play, actor, deed)]

    def waits(self, play: Play) -> bool:
        return bool(self._strikes(play))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        options = (*(Option(LashOut(deed)) for deed in self._strikes(play)), Option(Stare()))
        yield Prompt(play.world.actors[self.actor].player, "confused", self.actor, options)


class LashOut(Answer, tag="lash_out", frozen=True):
    deed: TalentUse

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[play.top(ConfusedTurn).actor]
        actions.spend(play, actor, "strike")
        talents.begin(play, actor, self.deed)


class Stare(Answer, tag="stare", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.pop(ConfusedTurn)
