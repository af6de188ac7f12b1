"""This module handles losing and regaining Health (A21, A22, A27, A31, A36)."""

from collections.abc import Iterator

from delve.games.adventurers.core import pools
from delve.games.adventurers.core.trait_tests import RollTest, prepare
from delve.games.adventurers.model.characters import Adventurer, Modifier, Monster
from delve.games.adventurers.model.events import Became, HealthChanged
from delve.games.adventurers.model.world import Frame, Play
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, REFEREE_ONLY, Audience


def audience(figure: Adventurer | Monster) -> Audience:
    return REFEREE_ONLY if isinstance(figure, Monster) and figure.hidden else EVERYONE


def change_health(play: Play, figure: Adventurer | Monster, amount: int) -> None:
    figure.health += amount
    figure.hurt |= amount < 0
    play.emit(audience(figure), HealthChanged(figure.name, amount, figure.health, isinstance(figure, Monster)))


def wound(play: Play, who: Adventurer, amount: int) -> None:
    if amount <= 0 or who.state == "dead":
        return
    change_health(play, who, -amount)
    if fight := play.world.fight:
        fight.wounds[who.name] = fight.wounds.get(who.name, 0) + amount
    casting = who.plan.deed in ("attack", "conjure") and who.plan.by == "magic" and not who.acted
    if casting and who.grade("spellcasting") < 2:  # A23
        who.plan.deed = "none"
        play.emit(EVERYONE, Became(who.name, "spell_lost"))
        pools.refund(play, who, pools.casting_cost(play))
    if who.health == 0:
        _stagger(play, who)
    elif who.health < 0 and who.grade("regenerate"):
        knock_out(play, who)
    elif who.health < 0 and who.grade("tough"):
        test = prepare(play, who, "health", "tough", play.content.house.tough - who.health, side_question=True)
        if who.grade("tough") == 2:
            play.world.test(test).modifiers.append(Modifier("Improved Tough", 2))
        play.push(RollTest(test), ToughResult(test))
    elif who.health < 0:
        _die(play, who)


def heal(play: Play, figure: Adventurer | Monster, amount: int) -> None:
    amount = min(amount, figure.full_health - figure.health)
    if amount <= 0 or (isinstance(figure, Adventurer) and figure.state == "dead"):
        return
    change_health(play, figure, amount)
    if isinstance(figure, Adventurer) and figure.state == "unconscious" and figure.health > 0:
        figure.state = "conscious"
        play.emit(EVERYONE, Became(figure.name, "wakes"))


def _stagger(play: Play, who: Adventurer) -> None:
    play.emit(EVERYONE, Became(who.name, "staggered"))
    play.push(Rally(who.id))


def knock_out(play: Play, who: Adventurer) -> None:
    if who.state == "conscious":
        who.state = "unconscious"
        play.emit(EVERYONE, Became(who.name, "unconscious"))


def collapse(play: Play) -> None:
    """Knock out every adventurer who is still at 0 Health (A21)."""
    for who in play.world.conscious:
        if not who.standing:
            knock_out(play, who)


def _die(play: Play, who: Adventurer) -> None:
    who.state, who.edges = "dead", []
    for item in who.items:
        item.place = who.place
    play.world.area.loot += who.items
    who.items = []
    play.emit(EVERYONE, Became(who.name, "dies", line=play.world.next_line("death")))


class ToughResult(Frame, tag="clinging", frozen=True):
    """This frame applies a Tough adventurer's test below 0 Health: they return to 0, or die."""

    test: str

    def run(self, play: Play) -> None:
        test = play.world.test(self.test)
        who = play.world.adventurer(test.who)
        if who.health >= 0 or who.state == "dead":
            return None
        if not test.success:
            return _die(play, who)
        who.health = 0
        play.emit(EVERYONE, Became(who.name, "clings"))
        play.push(Rally(who.id))


class Rally(Frame, tag="rally", frozen=True):
    """This frame offers a staggered adventurer heroic resilience, before the next blow or the turn's end."""

    who: str

    def waits(self, play: Play) -> bool:
        who = play.world.adventurer(self.who)
        wanted = who.health == 0 and who.habit("resilience") != "never"
        return wanted and resilience(play, who).barred is None

    def prompts(self, play: Play) -> Iterator[Prompt]:
        who = play.world.adventurer(self.who)
        standing_answer = Resilience() if who.habit("resilience") == "always" else None
        yield Prompt(
            who.id, "rally", options=(resilience(play, who), Option(StayDown())), standing_answer=standing_answer
        )


def resilience(play: Play, who: Adventurer) -> Option:
    barred = None
    if who.state != "conscious" or who.health < 0:
        barred = "Only the conscious can use heroic resilience."
    elif who.rallied and not who.grade("regenerate"):
        barred = "Heroic resilience works once in each encounter."
    return pools.priced(play, Resilience(), 1, barred)


class Resilience(Answer, tag="resilience", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        who.rallied = True
        pools.spend(play, 1, "resilience", who.name)
        heal(play, who, 1 + who.grade("healer"))


class StayDown(Answer, tag="stay_down", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.pop(Rally)


class Tend(Answer, tag="tend", frozen=True):
    """A Healer restores another adventurer's Health (A27)."""

    target: str

    def apply(self, play: Play, role: str) -> None:
        healer = play.world.adventurer(role)
        pools.spend(play, 1, "healer", healer.name)
        heal(play, play.world.adventurer(self.target), healer.grade("healer"))


def remedies(play: Play, who: Adventurer) -> Iterator[Option]:
    if who.health < who.full_health:
        yield resilience(play, who)
    if who.free_to_act and who.grade("healer"):
        for friend in play.world.living:
            if friend is not who and friend.health < friend.full_health:
                yield pools.priced(play, Tend(friend.id), 1)
