"""This module turns the amounts of a storylet's result into silver, food, Hits, Heroics, hours and fights."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from delve.games.multiverse.adventure import edge_and_fatigue
from delve.games.multiverse.adventure.requests import ApplyConsequence, StartEncounter
from delve.games.multiverse.campaign import demands, obstacles, scenes, timekeeping
from delve.games.multiverse.campaign.attempts import ATTRIBUTES
from delve.games.multiverse.combat import health
from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.entries.heroes import MAX_GEAR
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import CALLS, Actor, Play, swapped
from delve.games.multiverse.party import advancement, membership, money, party_log, rations
from delve.games.multiverse.stats import vision
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.english import counted, signed
from delve.story import rules
from delve.story.entries import Difficulty, Result, Skill
from delve.story.rules import Attempt, Member
from delve.story.saga import Chapter

PURSE = 10
"""A step of coin is this much silver for each level of the party."""
HITS_A_STEP = 0.15
"""A step of health is this share of each Hero's full Hits. The story never takes the last."""
HOURS_A_STEP = 8
MARKS: dict[Difficulty, int] = {"easy": 9, "fair": 13, "hard": 18}


def _silver(play: Play, coin: int) -> int:
    return coin * PURSE * advancement.party_level(play.world)


def _best_try(play: Play, skill: Skill, difficulty: Difficulty) -> tuple[Actor, Resolution, Fraction] | None:
    attribute, mark = ATTRIBUTES[skill], MARKS[difficulty] + advancement.party_level(play.world) // 2
    tries = []
    for hero in membership.able_heroes(play):
        made = obstacles.resolution(play, hero, attribute.title(), attribute, mark)
        faces = made.faces()
        tries.append((hero, made, Fraction(faces["success"] + faces["crit"], 20)))
    return max(tries, key=lambda attempt: attempt[2], default=None)


def _member(hero: Actor) -> Member:
    tags = (f"goal_{hero.build.goal}", f"bond_{hero.build.bond}") if hero.build else ()
    numbered = hero.name.rpartition(" ")[0] == hero.kind.name and hero.name[-1].isdigit()
    return Member("" if hero.replaced else hero.role, hero.name, not membership.gone_for_good(hero), tags, numbered)


class StoryRoll(RollResultFrame, tag="story_roll", frozen=True, kw_only=True):
    def run(self, play: Play) -> None:
        rules.saga_of(play).passed = self.succeeded


class MultiverseRules:
    duty = CALLS
    most_foes = 4

    def members(self, play: Play) -> list[Member]:
        heroes = (actor for actor in (*play.world.party, *play.world.bench) if actor.hero)
        return sorted(map(_member, heroes), key=lambda member: member.alive)

    def rename(self, play: Play, role: str, name: str) -> None:
        next(hero for hero in play.world.heroes if hero.role == role).name = name

    def why_not_pay(self, play: Play, coin: int) -> str | None:
        return money.why_not_pay(play, _silver(play, coin))

    def coin_words(self, play: Play, coin: int) -> str:
        return f"{_silver(play, coin)} silver"

    def amounts(self, play: Play, result: Result) -> Iterator[str]:
        if result.coin:
            yield f"{signed(_silver(play, result.coin))} silver"
        if result.supplies:
            yield f"{counted(abs(result.supplies), 'day')} {'more' if result.supplies > 0 else 'less'} food"
        if result.health:
            yield f"{signed(round(100 * HITS_A_STEP * result.health))}% Hits each"
        if result.luck:
            yield f"{signed(result.luck)} Heroics each"
        if result.time:
            hours = -result.time * HOURS_A_STEP
            yield f"{counted(result.time, 'day')} in hand" if result.time > 0 else f"{hours} hours lost"
        if result.treasure:
            yield "a treasure" if result.treasure > 0 else "your dearest item lost"
        if result.clue:
            yield "a clue"
        if result.fight:
            yield "a fight now"

    def worth(self, play: Play, result: Result) -> float:
        small = 0.2 * (result.coin + result.supplies + result.clue) + 0.3 * (result.luck + result.time)
        return small + 0.5 * result.health + result.treasure - (2 if result.fight else 0)

    def apply(self, play: Play, result: Result) -> None:
        world = play.world
        money.share(play, _silver(play, result.coin))
        _change_treasure(play, result.treasure)
        if world.journey is None or world.journey.ending:
            return
        adventure = world.journey.adventure
        rations.change_food(play, result.supplies * rations.rations_needed(play))
        for hero in world.heroes:
            hero.heroics = max(0, hero.heroics + result.luck)
            hits = round(hero.kind.hits * HITS_A_STEP * result.health)
            if hits > 0:
                health.heal(play, hero, hits)
            elif hero.hits:
                hero.hits = max(1, hero.hits + hits)
        if felt := list(self.amounts(play, Result(health=min(0, result.health), luck=result.luck))):
            party_log.log_note(play, "story_effect", thing=", ".join(felt))
        _move_deadline(play, result.time)
        bands = [band for scene in adventure.scenes.values() for band in scene.wandering]
        if result.fight and bands and world.phase in ("scene", "exploring"):
            play.push(StartEncounter(bands[0], by_chance=True))
        if result.clue or result.time < 0:
            found = _clue(play) if result.clue else Consequence()
            play.push(ApplyConsequence(replace(found, hours=HOURS_A_STEP * max(0, -result.time))))

    def attempt(self, play: Play, skill: Skill, difficulty: Difficulty) -> Attempt | None:
        best = _best_try(play, skill, difficulty)
        return best and Attempt(_member(best[0]), best[1].what, best[2])

    def roll(self, play: Play, skill: Skill, difficulty: Difficulty) -> None:
        best = _best_try(play, skill, difficulty)
        assert best
        hero, made, _ = best
        edge_and_fatigue.spend_edge(hero)
        play.push(Resolve(hero.id, None, made), StoryRoll())

    def embark(self, play: Play, chapter: Chapter) -> None:
        play.push(scenes.Embarking(None))


def _clue(play: Play) -> Consequence:
    """Return one of the scene's rumors or the adventure's first clue, so that no puzzle is solved before it is met.

    A party that has heard them all gains an Edge instead.
    """
    journey = play.world.current_adventure
    clues = journey.adventure.clues
    within_reach = (*(journey.scene.rumors if journey.at else ()), *list(clues)[:1])
    unknown = [id for id in within_reach if not clues[id].false and id not in journey.clues]
    return Consequence(clues=tuple(unknown[:1]), edge=not unknown)


def _move_deadline(play: Play, steps: int) -> None:
    """Lengthen the first clock that runs by the hour. Time lost shortens it only if it is not running yet."""
    journey = play.world.current_adventure
    clocks = journey.adventure.clocks
    id = next(
        (id for id, clock in clocks.items() if clock.hours and not clock.secret and id not in journey.flags), None
    )
    if id and (steps > 0 or (steps < 0 and id not in timekeeping.running(play))):
        moved = replace(clocks[id], segments=max(journey.ticks.get(id, 0) + 1, min(12, clocks[id].segments + steps)))
        journey.adventure = replace(journey.adventure, clocks=clocks | {id: moved})


def _change_treasure(play: Play, amount: int) -> None:
    world = play.world
    if amount < 0 and (dearest := demands.treasure(play)):
        owner, gear = dearest
        owner.gear = swapped(owner.gear, gear)
        party_log.log_note(play, "drops", owner.name, play.content.items[gear.item].name)
    most = 70 + 70 * advancement.party_level(world)
    rare = [item for item in play.content.items.values() if item.rare and most // 3 <= item.price <= most]
    if amount > 0 and rare and world.heroes:
        item, finder = world.rng().choice(rare), min(world.heroes, key=lambda hero: len(hero.gear))
        if len(finder.gear) < MAX_GEAR:
            finder.gear += (hero_rules.fresh_gear(play.content, item.id),)
            vision.log_happening(play, finder, "finds", item.name)
