"""This module lets the party flee a fight. It always gets away and carries its fallen, but may be hurt.

After `Flee`, `BreakAway` tests the Move of each adventurer who is next to a foe, and a failure draws a parting blow.
`GetAway` then ends the fight and raises the alarm, and `Pursuit` asks the gamemaster whether hunters follow.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import cycle

from delve.games.adventurers.combat import last_fight
from delve.games.adventurers.combat.attacks import hit_effects
from delve.games.adventurers.combat.defense import RollBlow
from delve.games.adventurers.core import alarm, effects, health, monster_behavior, odds, pools
from delve.games.adventurers.core.trait_tests import RollTest, prepare
from delve.games.adventurers.model.characters import Adventurer, Modifier, Monster, Plan
from delve.games.adventurers.model.events import Carried, Returned
from delve.games.adventurers.model.world import MONSTERS, Area, Blow, Frame, Play, World
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, PARTY


def carriers(world: World) -> dict[str, Adventurer]:
    """Return the carrier of each unconscious adventurer, by id. The healthiest carry first."""
    fallen = [who.id for who in world.party if who.state == "unconscious"]
    able = sorted((who for who in world.party if who.standing), key=lambda who: -who.health)
    return dict(zip(fallen, cycle(able), strict=False))


def _load(world: World, who: Adventurer) -> int:
    return sum(carrier is who for carrier in carriers(world).values())


def _chance_to_break_away(play: Play, who: Adventurer) -> Fraction:
    if who.held or not who.standing:
        return Fraction(0)
    return odds.chance_of(play.world, who, "move", "flee", play.content.house.flee + _load(play.world, who))


def flee_prompt(play: Play, with_odds: bool = True) -> Prompt:
    world = play.world
    cornered = [who for who in world.conscious if world.engaged(who) and not who.hidden] if with_odds else []
    chances = tuple((who.name, _chance_to_break_away(play, who)) for who in cornered)
    return Prompt(PARTY, "flee", options=(Option(Flee(), odds=chances),), blocking=False)


def end_fight(play: Play) -> None:
    """End the fight, and refund any AP that was set aside."""
    play.world.fight = None
    for who in play.world.party:
        pools.refund(play, who, who.plan.stake)
        who.plan = Plan()
        who.end_encounter()
        if who.state == "unconscious":
            who.health = max(who.health, 0)  # Regenerate knits back to 0.


class Flee(Answer, tag="flee", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        world = play.world
        play.stack.pop()
        assert world.fight
        world.fight.budget = world.fight.budget or 0  # It is too late for the gamemaster's orders.
        effects.emit_scene(play, "flee")
        for who in world.party:
            pools.refund(play, who, who.plan.stake)
            who.plan = Plan()
        for fallen, carrier in carriers(world).items():
            play.emit(EVERYONE, Carried(world.adventurer(fallen).name, carrier.name))
        play.push(*(BreakAway(who.id) for who in world.conscious), GetAway())


def _blocker(world: World, who: Adventurer) -> Monster | None:
    return next((foe for foe in world.foes if foe.place == who.place and not foe.acted), None)


def _parting_blow(play: Play, who: Adventurer) -> None:
    monster = _blocker(play.world, who)
    if monster and (by := monster_behavior.weapon(play.world, monster)):
        monster.acted = True
        rating = monster_behavior.attack_rating(play.world, monster, by, who)
        blow = Blow(name=monster.name, rating=rating, harm=hit_effects(None), monster=monster.id, magic=by == "magic")
        play.push(RollBlow(blow, (who.id,)))


class BreakAway(Frame, tag="break_away", frozen=True):
    who: str

    def run(self, play: Play) -> None:
        world = play.world
        who = world.adventurer(self.who)
        if who.state != "conscious" or who.hidden or not _blocker(world, who):
            return None
        if who.held or not who.standing:
            return _parting_blow(play, who)
        test = prepare(play, who, "move", "flee", play.content.house.flee)
        if load := _load(world, who):
            world.test(test).modifiers.append(Modifier("Carrying", -load))
        play.push(RollTest(test), BrokeAway(test))


class BrokeAway(Frame, tag="broke_away", frozen=True):
    test: str

    def run(self, play: Play) -> None:
        test = play.world.test(self.test)
        if not test.success:
            _parting_blow(play, play.world.adventurer(test.who))


class GetAway(Frame, tag="get_away", frozen=True):
    def run(self, play: Play) -> None:
        world, area = play.world, play.world.area
        health.collapse(play)
        end_fight(play)
        if not world.conscious:
            return
        last_fight.get_away(play)
        # Those that live here lick their wounds and stay. Wanderers and pursuers drift off.
        area.monsters = [monster for monster in area.monsters if monster.health > 0 and not area.cleared]
        for monster in area.monsters:
            unseen = monster.hidden
            monster.end_encounter()
            monster.health, monster.place, monster.hidden = monster.full_health, area.places - 1, unseen
        # Only the story starts a fight at the entry, and those monsters are wanderers.
        world.here, world.narrations = area.parent or area.id, []
        play.emit(EVERYONE, Returned(world.area.name))
        alarm.raise_alarm(play)
        play.push(Pursuit(area.id))


def _hunters(area: Area) -> list[Monster]:
    return [
        monster
        for monster in area.monsters
        if monster.kind.nature == "hunter" and not monster.boss and not monster.hidden
    ]


class Pursuit(Frame, tag="pursuit", frozen=True):
    """This frame asks the gamemaster whether hunters follow the party. They never enter a safe area (A14)."""

    area: str

    def waits(self, play: Play) -> bool:
        world = play.world
        return bool(not world.area.safe and world.hazard and _hunters(world.areas[self.area]))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(MONSTERS, "pursuit", self.area, (Option(Pursue(True), 1), Option(Pursue(False))))


class Pursue(Answer, tag="pursue", frozen=True):
    follow: bool

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        lair = world.areas[play.pop(Pursuit).area]
        if self.follow:
            pools.spend_hazard(play, 1, "pursuit")
            for hunter in _hunters(lair):
                lair.monsters.remove(hunter)
                hunter.place = world.area.places - 1
                world.area.monsters.append(hunter)
                effects.emit_change(play, hunter, "pursues")
