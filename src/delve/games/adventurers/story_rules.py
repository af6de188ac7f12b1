"""This module turns the amounts of a storylet's result into gold, supplies, Health, points and fights."""

from collections.abc import Iterator

from delve.games.adventurers.core import effects, health, loot, missions, odds, trait_tests
from delve.games.adventurers.core.clues import find_clue
from delve.games.adventurers.expedition import belongings, encounters, lobby, market
from delve.games.adventurers.expedition.attempts import DIFFICULTIES, TRAITS
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.effect_types import ApEffect, SuppliesEffect
from delve.games.adventurers.model.world import STORY, Frame, Play
from delve.kernel.english import counted, signed
from delve.story import results
from delve.story.entries import Difficulty, Result, Skill
from delve.story.rules import Attempt, Member, saga_of
from delve.story.saga import Chapter

PURSE = 150
"""A step of coin is this much gold."""
KEPT_OUT = Result(text="They will not fight you here, where it is safe. They go to swell the guard.", foes=1)
"""This takes the place of a storylet's fight in a safe area, which stays safe (A14)."""


def _is_safe(play: Play) -> bool:
    return play.world.phase == "delving" and bool(play.world.area.safe)


def _member(who: Adventurer) -> Member:
    return Member(who.id, who.name, who.state != "dead", nameless=who.name == who.profile)


class StoryTested(Frame, tag="story_tested", frozen=True):
    test: str

    def run(self, play: Play) -> None:
        saga_of(play).passed = play.world.test(self.test).success


class AdventurersRules:
    duty = STORY
    most_foes = 8

    def members(self, play: Play) -> list[Member]:
        return [_member(who) for who in play.world.party]

    def rename(self, play: Play, role: str, name: str) -> None:
        play.world.adventurer(role).name = name

    def why_not_pay(self, play: Play, coin: int) -> str | None:
        gold = play.world.gold
        return f"It costs {coin * PURSE} gold, and the party has {gold}." if coin * PURSE > gold else None

    def coin_words(self, play: Play, coin: int) -> str:
        return f"{coin * PURSE} gold"

    def amounts(self, play: Play, result: Result) -> Iterator[str]:
        if result.coin:
            yield f"{signed(result.coin * PURSE)} gold"
        if result.supplies:
            yield f"{signed(result.supplies)} supplies"
        if result.health:
            yield f"{signed(result.health)} Health each"
        if result.luck:
            yield f"{abs(result.luck)} AP {'from' if result.luck > 0 else 'to'} the Hazard Pool"
        mission = play.world.mission
        if result.time and (not mission or mission.time is not None):
            yield f"{signed(result.time)} time"
        elif result.time:
            yield f"the boss has {counted(abs(result.time), 'Health')} {'less' if result.time > 0 else 'more'}"
        if result.treasure:
            yield "a treasure" if result.treasure > 0 else "your best treasure lost"
        if result.clue:
            yield "a clue"
        if result.fight:
            yield "the last fight is harder" if _is_safe(play) else "a fight now"

    def worth(self, play: Play, result: Result) -> float:
        small = 0.2 * (result.coin + result.supplies + result.luck) + 0.5 * (result.health + result.time + result.clue)
        return small + result.treasure - (1.2 if result.fight else 0)

    def apply(self, play: Play, result: Result) -> None:
        world = play.world
        market.change_gold(play, result.coin * PURSE)
        _change_treasure(play, result.treasure)
        if world.phase != "delving":
            return
        effects.apply(play, [SuppliesEffect(amount=result.supplies), ApEffect(amount=result.luck)], None, None, "")
        for who in world.living:
            health.heal(play, who, result.health)
            # The story never takes an adventurer's last Health.
            if loss := min(-result.health, who.health - 1) if result.health < 0 < who.health else 0:
                health.change_health(play, who, -loss)
        if world.mission and world.mission.time is not None:
            missions.change_time(play, result.time)
        else:
            world.boss_growth -= result.time
        if result.clue:
            find_clue(play)
        if result.fight and _is_safe(play):
            results.apply(play, KEPT_OUT, {})
        elif result.fight:
            encounters.stock(play, ["strays"])

    def attempt(self, play: Play, skill: Skill, difficulty: Difficulty) -> Attempt | None:
        world, trait = play.world, TRAITS[skill]
        tries = (
            Attempt(_member(who), trait.title(), odds.chance_of(world, who, trait, "trap", DIFFICULTIES[difficulty]))
            for who in world.party
            if who.standing
        )
        return max(tries, key=lambda attempt: attempt.chance, default=None)

    def roll(self, play: Play, skill: Skill, difficulty: Difficulty) -> None:
        attempt = self.attempt(play, skill, difficulty)
        assert attempt
        who = play.world.adventurer(attempt.member.role)
        test = trait_tests.prepare(play, who, TRAITS[skill], "trap", DIFFICULTIES[difficulty], f"a test of {skill}")
        play.push(trait_tests.RollTest(test), StoryTested(test))

    def embark(self, play: Play, chapter: Chapter) -> None:
        market.sell_surplus(play)
        play.push(lobby.Shuffle(None))


def _change_treasure(play: Play, amount: int) -> None:
    world = play.world
    if amount > 0 and world.living:
        kind = play.content.treasures[world.draw_least_used(list(play.content.treasures))]
        loot.receive(play, loot.best_suited(world.living, kind), loot.make(play, kind))
    elif amount < 0:
        belongings.lose_best(play)
