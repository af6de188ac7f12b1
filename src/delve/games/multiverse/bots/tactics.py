"""One action of a bot's turn."""

from collections.abc import Iterator
from typing import TypeVar

from delve.games.multiverse import actions, deeds, grid, humanoid, modifiers, rounds, states, talents, vision
from delve.games.multiverse.bots import worth
from delve.games.multiverse.bots.footwork import Footwork, longest_range
from delve.games.multiverse.world import Actor, Play
from delve.kernel.prompts import Answer, Prompt

A = TypeVar("A", bound=Answer)
ALL_STIR = 6
"""The round by which every creature has heard the party."""
AMBUSH_RANGE = 6
WORTH_DOING = 0.8


class Tactician:
    def __init__(self, play: Play, prompt: Prompt, people: frozenset[str]) -> None:
        self.play, self.prompt, self.people = play, prompt, people
        self.actor = play.world.actors[prompt.subject]
        self.feet = Footwork(play, self.actor)

    def offered(self, kind: type[A]) -> Iterator[A]:
        return (
            option.answer for option in self.prompt.options if isinstance(option.answer, kind) and option.barred is None
        )

    def first(self, *kinds: type[Answer]) -> Answer | None:
        return next((answer for kind in kinds for answer in self.offered(kind)), None)

    def decide(self) -> Answer:
        choice = self._recover() or (self._run() if self._wants_out() else self._fight() if self._awake() else None)
        listed = any(option.answer == choice and option.barred is None for option in self.prompt.options)
        return choice if choice and (listed or type(choice) in self.prompt.forms) else rounds.Pass()

    def _awake(self) -> bool:
        actor, world = self.actor, self.play.world
        if actor.for_players or actor.side == "heroes" or world.round >= ALL_STIR:
            return True
        if actor.condition("hidden"):
            return any(actor.distance(foe) <= AMBUSH_RANGE for foe in self.feet.foes)
        field = vision.field(self.play, actor, vision.lit(self.play))
        roused = any(friend.alert and actor.distance(friend) <= AMBUSH_RANGE for friend in self.feet.friends)
        return actor.alert or roused or any(field & foe.body for foe in self.feet.foes)

    def _recover(self) -> Answer | None:
        actors = self.play.world.actors
        resume = self.actor.casting and next(
            (use for use in self.offered(talents.Use) if use.deed == self.actor.casting[0]), None
        )
        aid: list[humanoid.Rouse | humanoid.Drench] = [*self.offered(humanoid.Rouse), *self.offered(humanoid.Drench)]
        helping = next((one for one in aid if worth.friendly(self.actor, actors[one.target])), None)
        ice = self.first(humanoid.Escape) if self.actor.condition("rimed") else None
        return resume or ice or helping or self.first(humanoid.StandUp, humanoid.Climb)

    def _wants_out(self) -> bool:
        actor = self.actor
        if actor.puppeteer:
            return False
        if actor.side == "heroes":
            return self.play.world.retreating
        alone = not any(states.can_act(friend) for friend in self.feet.friends) and len(self.feet.foes) > 1
        return 100 * actor.hits <= actor.kind.hits * actor.kind.nerve * (2 if alone else 1) and actor.kind.nerve > 0

    def _run(self) -> Answer | None:
        actor, feet = self.actor, self.feet
        if actor.side == "others" and not actor.alert:
            return None
        if actor.side == "heroes" and not actor.dragging:
            claimed = {friend.dragging for friend in feet.friends}
            drags = (drag for drag in self.offered(humanoid.Drag) if drag.target not in claimed)
            if drag := next((drag for drag in drags if self.play.world.actors[drag.target].side == "heroes"), None):
                return drag
        cornered = actor.side == "adversaries" and actor.kind.humanoid and states.outnumbered(self.play, actor)
        way = self.first(humanoid.Flee, humanoid.Escape) or (None if cornered else feet.head_for(feet.exits()))
        return way or (self.first(humanoid.Yield) if actor.side == "adversaries" else self._fight())

    def _best_deed(self) -> tuple[float, Answer | None]:
        play, actor = self.play, self.actor
        threatened = any(
            states.threatens(play, foe, actor) and not states.vulnerable(play, foe) and _reacts(play, foe, "risky")
            for foe in self.feet.foes
        )
        best: tuple[float, Answer | None] = (WORTH_DOING, None)
        for use in self.offered(talents.Use):
            talent = play.content.talents[use.deed.talent]
            steps = talent.steps - actor.progress.get(talent.id, 0)
            if steps <= actions.available(actor, talent.id) or talent.open:
                risk = 3 * (threatened and "risky" in deeds.elements(play, use.deed))
                rate = (worth.of_deed(play, actor, use.deed) - risk) / steps**0.75
                best = (rate, use) if rate > best[0] else best
        return best

    def _fight(self) -> Answer | None:
        play, actor, feet = self.play, self.actor, self.feet
        rate, deed = self._best_deed()
        if not feet.foes:
            return deed if rate > 3 and not _only_buffs(play, deed) else self._look_for_foes()
        distance, spare = longest_range(play, actor), actor.actions + actor.haste
        near, surrounded = feet.crowding(feet.foes)
        shoots = distance > 5 and not _prefers_melee(play, actor)
        if (
            shoots
            and spare > 1
            and grid.has(near, actor.square)
            and (away := feet.shift(~near & feet.firing_line(distance), feet.sheltered()))
        ):
            return away
        if not shoots and spare > 1 and not actor.attacks and not grid.has(near, actor.square):
            closing = self._close_in(surrounded)
            if closing and rate < 6:
                return closing
        if deed:
            if (
                actor.attacks >= 2
                and spare == 1
                and self._foes_still_to_act()
                and _reacts(play, actor, "risky", "missed", "hit")
                and rate < 3
            ):
                return None
            return deed
        if actor.condition("grabbed"):
            return self.first(humanoid.Escape)
        if shoots:
            line = feet.firing_line(distance) & ~actor.body
            return feet.shift(line, ~near, feet.sheltered()) or feet.head_for(line, near)
        return self._close_in(surrounded) if spare > 1 and self._close_in(surrounded) else self._approach(near, spare)

    def _foes_still_to_act(self) -> bool:
        return any(foe.turn != "done" and states.can_act(foe) for foe in self.feet.foes)

    def _close_in(self, surrounded: int) -> Answer | None:
        """Next to the foe most worth hitting that one action reaches, ganging up and not getting outnumbered."""
        play, actor, feet = self.play, self.actor, self.feet

        def appeal(foe: Actor) -> float:
            ganged = sum(states.threatens(play, friend, foe) for friend in feet.friends)
            return worth.menace(foe) / max(worth.hits_left(play, actor, foe), 4) * (1 + 0.5 * bool(ganged))

        for foe in sorted(feet.foes, key=appeal, reverse=True)[:4]:
            if move := feet.shift(feet.around(foe, states.reach(play, actor)), ~surrounded):
                return move
        return None

    def _approach(self, near: int, spare: int) -> Answer | None:
        """The last action is not spent on walking up to a foe, who would then have all three to hit with."""
        feet = self.feet
        beside = feet.firing_line(states.reach(self.play, self.actor)) & ~self.actor.body
        blocked = (
            use
            for use in self.offered(talents.Use)
            if use.deed.talent == "strike" and self.play.world.actors[use.deed.target or ""].kind.nature == "object"
        )
        return feet.head_for(beside, near if spare == 1 else 0) or (next(blocked, None) if spare > 1 else None)

    def _look_for_foes(self) -> Answer | None:
        actor, feet = self.actor, self.feet
        leader = next(
            (friend for friend in feet.friends if friend.player in self.people and states.can_act(friend)), None
        )
        if leader and actor.for_players:
            return feet.head_for(feet.around(leader, 2)) if actor.distance(leader) > 2 else None
        return self.first(humanoid.Seek) if actor.actions == 1 else feet.search() or self.first(humanoid.Seek)


def _reacts(play: Play, actor: Actor, *triggers: str) -> bool:
    return actor.actions > 0 and any(talent.trigger in triggers for talent in modifiers.talents(play, actor))


def _only_buffs(play: Play, use: Answer | None) -> bool:
    listed = play.content.talents[use.deed.talent].effect.success if isinstance(use, talents.Use) else ()
    return all(effect.do in ("boon", "state") for effect in listed)


def _prefers_melee(play: Play, actor: Actor) -> bool:
    """A creature with no bow, whose Might is its best number, is at its best up close."""
    weapons = (play.content.items[gear.item].weapon for gear in actor.gear if not gear.useless)
    mighty = actor.attribute("might") >= max(actor.kind.attributes.values(), default=0)
    return mighty and "fly" not in actor.kind.speeds and not any(weapon and weapon.range for weapon in weapons)
