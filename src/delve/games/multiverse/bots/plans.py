"""The best use of the rest of a turn: a deed, the square to do it from, and blows with the actions left over."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from delve.games.multiverse import actions, deeds, grid, states, talents, vision
from delve.games.multiverse.bots import sizing_up, worth
from delve.games.multiverse.bots.footwork import Footwork, Way
from delve.games.multiverse.ground import NO_ARCANE, NO_MAGIC
from delve.games.multiverse.talents import Use
from delve.games.multiverse.walking import Move
from delve.games.multiverse.world import Actor, Deed

WORTH_DOING = 0.3
MOST_TARGETS = 6
GANGING_UP = 1.3
"""A blow is worth more from the square that makes its target outnumbered."""
TIRING = (1.0, 0.8, 0.6)
"""What the first, the second and any later Attack of a round are worth (M14)."""
STIRRING = 0.3
"""A move must gain this much, so that nobody shuffles about."""


class Chance(NamedTuple):
    """A deed, and the squares from which it has this worth."""

    deed: Deed
    squares: int
    worth: float


class Plan(NamedTuple):
    score: float
    chance: Chance
    move: Move | None
    actions: int
    """Those that the move takes."""

    @property
    def first_step(self) -> Move | Use:
        return self.move or Use(self.chance.deed)


class Planner:
    def __init__(self, feet: Footwork) -> None:
        self.play, self.actor, self.feet = feet.play, feet.actor, feet
        self.toll = sizing_up.toll(self.play, self.actor, feet.foes)
        self.chances = [chance for chance in self._chances() if chance.worth > WORTH_DOING]
        self.staples = [
            chance
            for chance in self.chances
            if self._steps(chance.deed) == 1 and sizing_up.repeatable(self.play, chance.deed)
        ]

    def best(self, moving: bool = True) -> Plan | None:
        plans = (plan for chance in self.chances for plan in self._plans(chance) if moving or not plan.move)
        return max(plans, key=lambda plan: plan.score, default=None)

    def _steps(self, deed: Deed) -> int:
        return max(1, self.play.content.talents[deed.talent].steps - self.actor.progress.get(deed.talent, 0))

    def _chances(self) -> Iterator[Chance]:
        play, actor = self.play, self.actor
        known = sorted(vision.known_to(play, actor), key=actor.distance)
        foes = sorted(self.feet.foes, key=actor.distance)
        for plain in deeds.plain_deeds(play, actor):
            talent = play.content.talents[plain.talent]
            if deeds.unusable(play, actor, plain) and not deeds.suppressed(play, talent, actor):
                continue
            if talent.target == "self":
                if talents.is_open(play, actor, plain):
                    yield Chance(plain, 1 << actor.square, worth.of_deed(play, actor, plain))
                continue
            targets = [one for one in (foes if talent.target == "foe" else known) if deeds.fits(actor, talent, one)]
            for target in targets[:MOST_TARGETS]:
                yield from self._chances_at(replace(plain, target=target.id), target)

    def _chances_at(self, deed: Deed, target: Actor) -> Iterator[Chance]:
        play, actor, feet = self.play, self.actor, self.feet
        talent, here = play.content.talents[deed.talent], 1 << actor.square
        squares = here * talents.is_open(play, actor, deed)
        if target is not actor and not (talent.area and talent.area.shape == "line"):
            squares |= self._elsewhere(deed, target) & ~here
        if squares and any(effect.do == "push" for effect in talent.effect.success):
            # Where a push sends its target depends on where it comes from.
            if grid.spread(target.body, 3) & feet.ground.holes & feet.known:
                for square in grid.squares(squares & grid.spread(target.body, actor.size)):
                    yield Chance(deed, 1 << square, worth.of_deed(play, replace(actor, square=square), deed))
            squares &= here
        if squares:
            gain = worth.of_deed(play, actor, deed)
            beside = deeds.distance(play, actor, deed) <= states.reach(play, actor) and talent.target == "foe"
            if beside and not squares & here and self._one_short_of_outnumbered(target):
                gain *= GANGING_UP
            yield Chance(deed, squares, gain)

    def _elsewhere(self, deed: Deed, target: Actor) -> int:
        """The squares that it could go to, and still have the actions and the sight for this deed."""
        play, actor, feet = self.play, self.actor, self.feet
        talent, distance = play.content.talents[deed.talent], deeds.distance(play, actor, deed)
        if actor.condition("blinded") and (talent.casting or distance > states.reach(play, actor)):
            return 0
        spare, squares = actions.available(actor, deed.talent) - self._steps(deed), 0
        for way in feet.ways if spare > 0 else ():
            squares |= way.ends if way.actions <= spare else 0
        if squares and {"arcane", "divine"}.intersection(talent.elements):
            dead = feet.ground.of[NO_MAGIC] | feet.ground.of[NO_ARCANE] * ("arcane" in talent.elements)
            squares &= ~grid.touching(dead, actor.size)
        return squares and squares & feet.around(target, sizing_up.sight(play, actor, target, distance))

    def _one_short_of_outnumbered(self, foe: Actor) -> bool:
        return sum(states.threatens(self.play, friend, foe) for friend in self.feet.friends) == 1

    def _plans(self, chance: Chance) -> Iterator[Plan]:
        actor, talent = self.actor, self.play.content.talents[chance.deed.talent]
        spare = actions.available(actor, talent.id) - self._steps(chance.deed)
        stay = Way("stride", 0, 1 << actor.square)
        for way in (stay, *(self.feet.ways if chance.squares & ~stay.ends else ())):
            if way.ends & chance.squares and (way.actions <= spare or (talent.open and way is stay)):
                square = self.feet.best_of(way.ends & chance.squares)
                if (gain := self._gain(chance, square, spare - way.actions)) > 0:
                    score = gain + self.feet.merit(square) - way.toll - STIRRING * way.actions
                    yield Plan(score, chance, None if way is stay else Move(square, way.gait), way.actions)

    def _gain(self, chance: Chance, square: int, left: int) -> float:
        play, deed, made = self.play, chance.deed, self.actor.attacks
        staple = max((self._net(one, square) for one in self.staples if grid.has(one.squares, square)), default=0)
        first = made + ("attack" in deeds.elements(play, deed))
        rest = sum(TIRING[min(first + later, 2)] for later in range(left)) / TIRING[min(made, 2)]
        if whetting := worth.whetting(play, deed):
            return staple * rest * (1 + whetting)
        return self._net(chance, square) / (2 if left < 0 else 1) + staple * rest

    def _net(self, chance: Chance, square: int) -> float:
        """Less the blows that a Risky deed draws. It is never so little that standing idle is better."""
        exposed = self.toll and grid.has(self.feet.in_reach[0], square)
        risky = exposed and "risky" in deeds.elements(self.play, chance.deed)
        return max(chance.worth - self.toll * self._steps(chance.deed), 0.1) if risky else chance.worth
