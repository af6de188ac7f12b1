"""This module runs a fight, turn by turn.

1. `NewTurn` resets what lasts for one turn, and the monsters show their intentions.
2. `Planning` waits for every adventurer's plan and the gamemaster's orders. The party may flee instead.
3. `Step` runs each of the seven steps (A18), from `MOVE` to `SPELL`.
4. `TurnEnd` refunds unused AP, lets monsters heal, and removes the defeated ones.
5. `CheckFightEnd` knocks out whoever is still at 0 Health (A21), and begins another turn or ends the fight.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from delve.games.adventurers.combat import last_fight
from delve.games.adventurers.combat.attacks import Attacking
from delve.games.adventurers.combat.defense import MonsterAttack, foil
from delve.games.adventurers.combat.fleeing import end_fight, flee_prompt
from delve.games.adventurers.combat.movement import Advance, MonsterMove
from delve.games.adventurers.combat.plans import orders_prompt, plan_prompt, review_prompt
from delve.games.adventurers.core import assets, effects, health, intentions, loot, pools
from delve.games.adventurers.core.magic_details import Conjuring
from delve.games.adventurers.model.characters import Adventurer, Plan
from delve.games.adventurers.model.entries import Weapon
from delve.games.adventurers.model.events import Scene, Tallied, TurnBegan
from delve.games.adventurers.model.world import Fight, Frame, Play
from delve.kernel.prompts import Prompt
from delve.kernel.seats import EVERYONE

MOVE, REVEAL, PICK_UP, SHOOT, FAST, STRIKE, SPELL = range(1, 8)
WEAPONS: dict[int, Weapon] = {SHOOT: "shoot", STRIKE: "strike", SPELL: "magic"}


def begin_encounter(play: Play) -> None:
    for who in play.world.party:
        who.rallied = False


def begin_fight(play: Play) -> None:
    play.world.fight = Fight()
    begin_encounter(play)
    for who in play.world.party:
        who.place = 0
    play.push(NewTurn())
    effects.trigger_omens(play, "fight")
    assets.use(play)


class NewTurn(Frame, tag="new_turn", frozen=True):
    def run(self, play: Play) -> None:
        world = play.world
        assert world.fight
        world.fight = replace(world.fight, turn=world.fight.turn + 1, step=0, budget=None)
        for who in world.party:
            who.begin_turn()
            who.plan, who.spare = Plan(), True
        for monster in world.area.monsters:
            monster.begin_turn()
            monster.order = None
        play.emit(EVERYONE, TurnBegan(world.fight.turn))
        intentions.declare(play)
        play.push(Planning())


class Planning(Frame, tag="planning", frozen=True):
    def waits(self, play: Play) -> bool:
        world = play.world
        assert world.fight
        undecided = world.fight.budget is None or any(
            who.standing and (who.plan.review or not who.plan.ready) for who in world.party
        )
        return undecided and any(monster.health > 0 for monster in world.area.monsters)

    def prompts(self, play: Play, may_guard: Callable[[Adventurer], bool] = lambda _: True) -> Iterator[Prompt]:
        world = play.world
        assert world.fight
        if world.fight.budget is None:
            yield orders_prompt(play)
        for who in world.party:
            if who.standing and not who.plan.ready:
                yield plan_prompt(play, who, may_guard(who))
        for who in world.party:
            # A change by the gamemaster is asked about once, when all of their orders are in.
            if who.standing and who.plan.review and (who.plan.review == "order" or world.fight.budget is not None):
                yield review_prompt(who)
        yield flee_prompt(play)

    def run(self, play: Play) -> None:
        intentions.commit(play.world)
        play.push(*(Step(number) for number in range(MOVE, SPELL + 1)), TurnEnd(), CheckFightEnd())


class Step(Frame, tag="step", frozen=True):
    """This frame runs one of the seven steps. Both sides act in it, adventurers first."""

    number: int

    def run(self, play: Play) -> None:
        world = play.world
        assert world.fight
        world.fight.step = self.number
        monsters = world.area.monsters
        if self.number in (MOVE, FAST):
            fast = self.number == FAST
            # Guards move last, so as to follow their friends.
            party = sorted(world.party, key=lambda who: who.plan.guards is not None)
            play.push(
                *[Advance(who.id, fast) for who in party if not fast or who.plan.fast is not None],
                *[MonsterMove(monster.id, fast) for monster in monsters if not fast or "fast" in monster.kind.specials],
            )
        elif self.number == REVEAL:
            _reveal(play)
        elif self.number == PICK_UP:
            play.push(*(loot.PickingUp(item.id) for item in world.area.loot))
        else:
            by = WEAPONS[self.number]
            play.push(
                *[Attacking(who.id, by) for who in world.party if who.plan.deed == "attack" and not who.acted],
                *[Conjuring(who.id) for who in world.party if by == "magic" and who.plan.deed == "conjure"],
                *[
                    MonsterAttack(monster.id, by)
                    for monster in monsters
                    if by == "strike" or by in monster.kind.attacks
                ],
            )


def _reveal(play: Play) -> None:
    """Run the Reveal step: those who Sneak are hidden, and the others are revealed (A16, A33)."""
    world = play.world
    for who in world.party:
        if who.plan.sneak and who.standing:
            pools.spend_stake(play, who, 1, "sneak")
            who.hidden = True
        elif not who.veiled:
            effects.reveal(play, who)
        who.veiled = False
    for monster in world.area.monsters:
        sneaking = monster.hidden and not effects.party_sees_hidden(play)
        if not (sneaking and (monster.veiled or pools.pay_for(play, monster, "sneak", most=1))):
            effects.reveal(play, monster)
        monster.veiled = False


class TurnEnd(Frame, tag="turn_end", frozen=True):
    def run(self, play: Play) -> None:
        world = play.world
        for who in world.party:
            if who.plan.deed == "relight" and who.standing:
                who.dark = False
                effects.emit_change(play, who, "lit")
            pools.refund(play, who, who.plan.stake)
            who.plan = Plan()
        for monster in world.foes:
            if monster.heavy and not monster.acted and monster.order != "wait":
                foil(play, monster)
        last_fight.allies_strike(play)
        _monsters_mend(play)
        for monster in list(world.area.monsters):
            if monster.health <= 0:
                effects.remove(play, monster, "defeated")
        last_fight.run_the_clock(play)
        if world.area.setting == "lair" and not world.area.cleared and not any(m.boss for m in world.area.monsters):
            for guard in list(world.area.monsters):
                effects.remove(play, guard, "flees")
        for monster in list(world.area.monsters):
            effects.trigger_quirks(play, monster, "turn_ends")


def _monsters_mend(play: Play) -> None:
    monsters, most = play.world.area.monsters, effects.MAX_COMEBACKS
    for monster in monsters:
        if 0 <= monster.health < monster.full_health and pools.pay_for(play, monster, "regenerate", most):
            health.heal(play, monster, 1)
        hurt = [ally for ally in monsters if ally is not monster and 0 <= ally.health < ally.full_health]
        if hurt and monster.health > 0 and pools.pay_for(play, monster, "healer", most):
            health.heal(play, min(hurt, key=lambda ally: ally.health), 1)


def _tell_of_victory(play: Play, fight: Fight) -> None:
    def most(tally: dict[str, int]) -> tuple[str, int]:
        return max(tally.items(), key=lambda pair: pair[1], default=("", 0))

    line = play.world.next_line("fight_won")
    play.emit(EVERYONE, Scene(line, "fight_won"))
    # A boast would sit badly beside a death.
    if fight.felled and len(play.world.living) == len(play.world.party):
        play.emit(EVERYONE, Tallied(line, *most(fight.felled), *most(fight.wounds)))


class CheckFightEnd(Frame, tag="reckoning", frozen=True):
    """This frame begins another turn or ends the fight, once all that the turn's end set off has been resolved."""

    def run(self, play: Play) -> None:
        world, area = play.world, play.world.area
        health.collapse(play)
        if area.monsters and world.conscious:
            return play.push(NewTurn())
        fight = world.fight
        assert fight
        end_fight(play)
        if world.conscious:
            _tell_of_victory(play, fight)
            pools.spend_hazard(play, min(area.bounty, world.hazard), "bounty")  # A12
            area.bounty = 0
            for who in world.living:
                if who.grade("regenerate") == 2:
                    health.heal(play, who, 1)
