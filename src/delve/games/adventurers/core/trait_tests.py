"""This module runs a trait test: two dice, any Assist, and the choice of a die to keep (A03, A04, A24).

1. `prepare` stores a `TraitTest`. The caller pushes `RollTest`, and then a frame of its own to read the result.
2. `RollTest` rolls the white and the black die.
3. `KeepDie` waits for the roller, unless there is nothing to decide. Meanwhile a friend may `Assist` with two dice,
   and the roller may switch Specials on with `Boost` and `ToggleBurstTarget`, or turn to Magic with `UseMagic`.
4. `Keep` is the one answer that a test needs. It settles the result, pays for the Specials that it calls for, and says
   what becomes of the narration.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from delve.games.adventurers.core import details, odds, pools
from delve.games.adventurers.core.narration import Telling, can_be_sold, open_narration, pay_for_narration
from delve.games.adventurers.model.characters import RIDERS, Adventurer, Monster
from delve.games.adventurers.model.effect_types import HurtEffect
from delve.games.adventurers.model.entries import Special, Trait
from delve.games.adventurers.model.events import Assisted, Reason, Tested
from delve.games.adventurers.model.world import (
    STORY,
    AssistDice,
    Blow,
    Color,
    Consequence,
    Frame,
    Narration,
    Play,
    Purpose,
    RollFrame,
    TraitTest,
    World,
)
from delve.kernel.prompts import Answer, Option, Prompt, Prose, Roll
from delve.kernel.seats import EVERYONE

COLORS: tuple[Color, Color] = ("white", "black")
TESTS_KEPT = 8


def prepare(
    play: Play,
    who: Adventurer,
    trait: Trait,
    purpose: Purpose,
    need: int,
    about: str = "",
    foe: Monster | None = None,
    blow: Blow | None = None,
    side_question: bool = False,
) -> str:
    """Set a test up, using up the adventurer's edges. Push `RollTest` with the id that this returns."""
    world = play.world
    rating = odds.rating(world, who, trait)
    modifiers = odds.modifiers(world, who, trait, purpose, foe, bool(blow and blow.ranged))
    test = TraitTest(
        id=world.new_id(),
        who=who.id,
        trait=trait,
        purpose=purpose,
        about=about,
        rating=rating,
        modifiers=odds.with_limit(need - rating, modifiers),
        need=need,
        foe=foe.id if foe else None,
        blow=blow,
        asked=not (side_question and world.fight) or who.use_side_question(),
    )
    who.edges.clear()
    for special in _boosts(who, test) if who.habits else ():
        if who.habit(special) == "always":
            _toggle(test, special)
    if who.habit("burst") == "always":
        test.sweep = [other.id for other in _sweepable(world, who, test)]
    unfinished = [old for old in world.tests[:-TESTS_KEPT] if old.kept is None]
    world.tests = [*unfinished, *world.tests[-TESTS_KEPT:], test]
    return test.id


def player_narrates(color: Color, success: bool) -> bool:
    """Say whether the player narrates, which they do on a white success or a black failure (A04)."""
    return (color == "white") == success


class RollTest(RollFrame, tag="roll_test", frozen=True):
    test: str

    def dice(self, play: Play) -> tuple[str, Roll]:
        return play.world.test(self.test).who, Roll((6, 6))

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        play.world.test(self.test).dice = (faces[0], faces[1])
        play.push(KeepDie(self.test))


class KeepDie(Frame, tag="keep_die", frozen=True):
    test: str

    def waits(self, play: Play) -> bool:
        return True

    def prompts(self, play: Play, for_bots: bool = False) -> Iterator[Prompt]:
        """Yield the prompts.

        Those `for_bots` leave out what no bot does: keep a worse die, buy a narration, or Assist a success.
        """
        world = play.world
        test = world.test(self.test)
        who = world.adventurer(test.who)
        best = best_keep(test)
        keeps = list(_keeps(play, test, [best] if for_bots else keepable_dice(test), buying=not for_bots))
        failing = test.base + face(test, best) < test.need
        rescuers = []
        for friend in world.party if failing or not for_bots else ():
            if _can_assist(friend, test):
                worthwhile = failing and world.ap > 0 and test.base + 5 + friend.grade("assist") >= test.need
                standing_answer = Assist() if worthwhile and friend.habit("assist") == "always" else None
                option = pools.priced(play, Assist(), 1)
                yield Prompt(friend.id, "assist", test.id, (option,), blocking=False, standing_answer=standing_answer)
                if worthwhile:
                    rescuers.append(friend.id)
        specials = [*_toggles(play, who, test, best), *_magic_instead(play, who, test)]
        asked = for_bots or _needs_asking(world, test, specials, bool(rescuers))
        yield Prompt(
            who.id,
            "keep",
            test.id,
            (*keeps, *specials),
            standing_answer=None if asked else _usual_keep(best, keeps),
            pause_beats=1,
            interrupters=tuple(rescuers),
        )


def _needs_asking(world: World, test: TraitTest, specials: list[Option], rescuable: bool) -> bool:
    """Say whether the roller has anything to decide. A Special that could spare them harm is always asked about."""
    pace = world.adventurer(test.who).pace
    unused = [option for option in specials if option.barred is None and not option.on]
    if pace == "every" or (unused and test.purpose != "attack" and "ward" not in test.boosts):
        return True
    if not test.asked:
        return False
    foe = world.monster(test.foe)
    # A plain hit is enough for a foe at 1 Health.
    if rescuable or any(isinstance(o.answer, ToggleBurstTarget) or (foe and foe.health > 1) for o in unused):
        return True
    if pace == "swift" or odds.chance(test.need - test.base) in (0, 1):
        return False
    best = best_keep(test)
    return world.ap > 0 or player_narrates(best.color, test.base + face(test, best) >= test.need)


def _usual_keep(best: "Keep", keeps: list[Option]) -> "Keep":
    """Return the answer for a roller who is not asked: the better die, with their narration spent on a bonus."""
    answers = (option.answer for option in keeps if isinstance(option.answer, Keep))
    told = (keep for keep in answers if keep.keeps(best) and keep.consequence in ("edge", "color") and not keep.buy)
    return next(told, best)


class Keep(Answer, tag="keep", frozen=True):
    """The roller keeps a die: their own, or one from `lender`.

    With `buy` they pay for the gamemaster's narration, and with `sell` they give up their own for a point (A05). With a
    `consequence` they narrate at once. Without one, a narration of theirs waits for later.
    """

    color: Color
    lender: str | None = None
    buy: bool = False
    sell: bool = False
    consequence: Consequence | None = None
    target: str | None = None
    text: Prose = ""

    @property
    def die(self) -> "Keep":
        """Return the choice of a die alone."""
        return Keep(self.color, self.lender)

    def keeps(self, die: "Keep") -> bool:
        return self.color == die.color and self.lender == die.lender

    def bare(self) -> "Keep":
        return replace(self, text="")

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        test = world.test(play.pop(KeepDie).test)
        who = world.adventurer(test.who)
        die = face(test, self)
        extras = extras_for(world, test, die, self.buy)
        test.kept, test.boosts, test.sweep = (self.color, die), list(extras.specials), extras.sweep
        tested = Tested(
            who.name, test.trait, test.purpose, test.about, test.rating, tuple(test.modifiers),
            self.color, die, test.need, test.success,
        )  # fmt: skip
        play.emit(EVERYONE, tested)
        reasons: list[Reason] = [*extras.specials, "hand_over"] if self.buy else [*extras.specials]
        for reason in reasons:
            pools.spend(play, 1, reason, who.name)
        pools.spend(play, extras.cost - len(extras.specials), "burst", who.name)
        if self.sell:
            pay_for_narration(play, who.name)
        narration = _narration(test, self)
        if self.consequence is None:
            return open_narration(world, narration)
        # The detail comes after the frame that reads the result. A test that the gamemaster called has no such frame.
        below = len(play.stack) if test.purpose == "called" else -1
        play.stack.insert(below, Telling(narration, self.consequence, self.target, self.text))


def _narration(test: TraitTest, keep: Keep) -> Narration:
    success, traded = test.base + face(test, keep) >= test.need, keep.buy or keep.sell
    narrator = test.who if player_narrates(keep.color, success) != traded else STORY
    return Narration(
        id=test.id, narrator=narrator, who=test.who, test=test.purpose, success=success, foe=test.foe, traded=traded
    )


class UseMagic(Answer, tag="use_magic", frozen=True):
    """A spellcaster puts Magic in the place of the trait that is being tested. The dice stay as they fell (A34)."""

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        test = world.test(play.top(KeepDie).test)
        pools.spend(play, pools.casting_cost(play), "spellcasting", world.adventurer(role).name)
        world.tests[world.tests.index(test)] = _with_magic(world, test)


def _with_magic(world: World, test: TraitTest) -> TraitTest:
    """Return the test with Magic's rating and treasures in place of its own trait's. Other modifiers stay."""
    who = world.adventurer(test.who)
    old, new = (odds.modifiers(world, who, trait, test.purpose) for trait in (test.trait, "magic"))
    modifiers = [modifier for modifier in test.modifiers if modifier in new or modifier not in old]
    modifiers += [modifier for modifier in new if modifier not in old]
    rating = odds.rating(world, who, "magic")
    return replace(test, trait="magic", rating=rating, modifiers=odds.with_limit(test.need - rating, modifiers))


def magic_can_replace(world: World, who: Adventurer, trait: Trait) -> bool:
    """Say whether Magic may stand in for a trait against a trap, an obstacle or a called test (A23, A34)."""
    barred = ("magic", "strike", "shoot", "defense") if world.fight else ("magic", "strike", "shoot")
    return who.grade("spellcasting") > 0 and who.free_to_act and trait not in barred


def _magic_instead(play: Play, who: Adventurer, test: TraitTest) -> Iterator[Option]:
    """Yield the switch to Magic, when it would turn a failure into a success."""
    hazard = test.purpose in ("trap", "called") or (test.blow is not None and test.blow.trap is not None)
    if hazard and magic_can_replace(play.world, who, test.trait):
        die = face(test, max(keepable_dice(test), key=lambda keep: face(test, keep)))
        if test.base + die < test.need <= _with_magic(play.world, test).base + die:
            yield pools.priced(play, UseMagic(), pools.casting_cost(play))


class Boost(Answer, tag="boost", frozen=True):
    special: Special

    def apply(self, play: Play, role: str) -> None:
        _toggle(play.world.test(play.top(KeepDie).test), self.special)


class ToggleBurstTarget(Answer, tag="sweep", frozen=True):
    """The roller adds a monster to the attack with Burst, or takes it out again (A25)."""

    target: str

    def apply(self, play: Play, role: str) -> None:
        sweep = play.world.test(play.top(KeepDie).test).sweep
        if self.target in sweep:
            sweep.remove(self.target)
        else:
            sweep.append(self.target)


class Assist(Answer, tag="assist", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        pools.spend(play, 1, "assist", play.world.adventurer(role).name)
        play.push(RollAssist(play.top(KeepDie).test, role))


class RollAssist(RollFrame, tag="roll_assist", frozen=True):
    test: str
    lender: str

    def dice(self, play: Play) -> tuple[str, Roll]:
        return self.lender, Roll((6, 6))

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        world = play.world
        test, lender = world.test(self.test), world.adventurer(self.lender)
        lift = lender.grade("assist") == 2
        loan = AssistDice(lender.id, lender.name, (faces[0] + lift, faces[1] + lift))
        test.loans.append(loan)
        play.emit(EVERYONE, Assisted(lender.name, world.adventurer(test.who).name, loan.dice))


class Extras(NamedTuple):
    specials: list[Special]
    sweep: list[str]
    cost: int


def extras_for(world: World, test: TraitTest, die: int, buy: bool = False) -> Extras:
    """Return those of the chosen Specials that this die calls for and the pool can pay for, with their cost."""
    if not (test.boosts or test.sweep):
        return Extras([], [], 0)
    who = world.adventurer(test.who)
    total, funds = test.base + die, max(0, world.ap - buy)
    called_for = (total >= test.need) == (test.purpose == "attack")
    specials = [special for special in _boosts(who, test) if called_for and special in test.boosts][:funds]
    funds -= len(specials)
    others = _sweepable(world, who, test)
    sweep = [other.id for other in others if other.id in test.sweep and total >= odds.to_hit(other.defense)]
    if who.grade("burst") == 2 and funds:
        return Extras(specials, sweep, len(specials) + bool(sweep))
    return Extras(specials, sweep[:funds], len(specials) + len(sweep[:funds]))


def face(test: TraitTest, keep: Keep) -> int:
    dice = next(loan.dice for loan in test.loans if loan.lender == keep.lender) if keep.lender else test.dice
    assert dice
    return dice[COLORS.index(keep.color)]


def keepable_dice(test: TraitTest) -> list[Keep]:
    """Return every die that could be kept."""
    lenders = [None, *(loan.lender for loan in test.loans)] if test.dice else []
    return [Keep(color, lender) for lender in lenders for color in COLORS]


def best_keep(test: TraitTest) -> Keep:
    """Return the best die to keep. A success counts most, then getting the narration, then the higher face."""
    assert test.dice
    least, most, best = test.need - test.base, (False, False, 0), Keep("white")
    for lender, dice in [(None, test.dice), *[(loan.lender, loan.dice) for loan in test.loans]]:
        for color, shown in zip(COLORS, dice, strict=True):
            if (worth := (shown >= least, player_narrates(color, shown >= least), shown)) > most:
                most, best = worth, Keep(color, lender)
    return best


def _keeps(play: Play, test: TraitTest, dice: list[Keep], buying: bool) -> Iterator[Option]:
    """Yield every way to keep each die: alone, with each consequence, and with a hand over."""
    world = play.world
    for keep in dice:
        die, narration = face(test, keep), _narration(test, keep)
        cost = extras_for(world, test, die).cost
        yield Option(keep, cost)
        if narration.narrator != STORY:
            yield from (Option(told, cost) for told in _with_consequences(world, test, keep, narration))
            if can_be_sold(narration):
                yield Option(replace(keep, sell=True), cost, barred=None if world.hazard else pools.NO_HAZARD)
        elif buying:
            bought = replace(keep, buy=True)
            cost = 1 + extras_for(world, test, die, buy=True).cost
            ways = (bought, *_with_consequences(world, test, bought, _narration(test, bought)))
            yield from (pools.priced(play, told, cost) for told in ways)


def _with_consequences(world: World, test: TraitTest, keep: Keep, narration: Narration) -> Iterator[Keep]:
    foe = world.monster(test.foe)
    felled = foe is not None and test.purpose == "attack" and narration.success and foe.health <= 1
    for consequence, target in details.choices(world, narration):
        if not (felled and target == test.foe):
            yield replace(keep, consequence=consequence, target=target)


def _toggles(play: Play, who: Adventurer, test: TraitTest, best: Keep) -> Iterator[Option]:
    """Yield the switches for Specials. One is offered only when the best die would call for it."""
    total = test.base + face(test, best)
    barred = None if play.world.ap else pools.NO_AP
    if (total >= test.need) == (test.purpose == "attack"):
        for special in _boosts(who, test):
            yield Option(Boost(special), 1, barred=barred, on=special in test.boosts)
    for other in _sweepable(play.world, who, test):
        if total >= odds.to_hit(other.defense):
            yield Option(ToggleBurstTarget(other.id), 1, barred=barred, on=other.id in test.sweep)


def _boosts(who: Adventurer, test: TraitTest) -> list[Special]:
    usable: list[Special] = []
    if test.purpose == "attack":
        usable += RIDERS
    if test.blow and any(isinstance(effect, HurtEffect) and effect.who == "target" for effect in test.blow.harm):
        usable.append("tough")
    if test.blow and test.blow.magic:
        usable.append("ward")
    return [special for special in usable if who.grade(special) and who.habit(special) != "never"]


def _toggle(test: TraitTest, special: Special) -> None:
    """Switch a Special on or off.

    Choosing one drops any other, since a hit takes one rider at most, and Ward leaves Tough nothing to do.
    """
    test.boosts = [] if special in test.boosts else [special]


def _sweepable(world: World, who: Adventurer, test: TraitTest) -> list[Monster]:
    if test.purpose != "attack" or not who.grade("burst") or who.habit("burst") == "never":
        return []
    return [foe for foe in world.foes if foe.id != test.foe]


def _can_assist(friend: Adventurer, test: TraitTest) -> bool:
    return (
        friend.id != test.who
        and friend.grade("assist") > 0
        and friend.free_to_act
        and friend.habit("assist") != "never"
        and all(loan.lender != friend.id for loan in test.loans)
    )
