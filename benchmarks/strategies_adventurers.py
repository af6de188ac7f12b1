"""These are the ways to play the Adventurer's Guide that `strategies.py` compares with sensible play."""

from typing import TypeVar

from msgspec.structs import replace

from benchmarks.strategies import Strategy
from benchmarks.strategies_attempts import EveryIdea, played_by
from benchmarks.strategies_campaigns import random_story
from delve.games.adventurers.bots.party import PartyBot
from delve.games.adventurers.bots.sight import Sight
from delve.games.adventurers.combat import attacks, fleeing, plans
from delve.games.adventurers.core import dungeon_map, loot, narration, trait_tests
from delve.games.adventurers.expedition import camping, dungeon, exploring, leaving, lobby
from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.model.characters import bands
from delve.games.adventurers.model.entries import built_in
from delve.games.adventurers.model.events import Became
from delve.games.adventurers.model.world import SLOTS, STORY, Exit, World
from delve.games.adventurers.quick_start import DEFAULT_PARTY, QuickStart, opening
from delve.kernel.autoplay import Move
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY
from delve.story import telling

A = TypeVar("A", bound=Answer)
DEFAULT, QUICK_START = "default party", "quick start"


def offered(prompt: Prompt, kind: type[A]) -> list[A]:
    return [option.answer for option in prompt.open_options if isinstance(option.answer, kind)]


class Sensible(Strategy):
    """The default party plays, except in the quick start, where each profile in turn has two companions."""

    game = Adventurers(built_in())
    setup = DEFAULT

    @property
    def world(self) -> World:
        return self.state.world

    def opening(self) -> list[tuple[str, Answer]]:
        if self.setup == QUICK_START:
            profiles = list(self.game.content.profiles)
            return self.game.opening(QuickStart(profiles[self.seed % len(profiles)]))
        return opening(self.game.content, DEFAULT_PARTY)

    def deaths(self, move: Move) -> int:
        changes = (notice.event for notice in move.notices if isinstance(notice.event, Became))
        return sum(event.change == "dies" and not event.monster for event in changes)


class AtRandom(Sensible):
    """Every adventurer answers at random. The party's own choices are sensible."""

    def answer(self, prompt: Prompt) -> Answer | None:
        if self.is_players(prompt) and prompt.role != PARTY and prompt.kind != "bring":
            return self.at_random(prompt)
        return super().answer(prompt)


class Lazy(Sensible):
    """Every adventurer makes a plain attack on the nearest foe, and spends nothing."""

    lazy_seats = frozenset(SLOTS)

    def answer(self, prompt: Prompt) -> Answer | None:
        if prompt.role not in self.lazy_seats or prompt.kind == "bring":
            return super().answer(prompt)
        if prompt.standing_answer or not prompt.blocking:
            return prompt.standing_answer
        free = [option for option in prompt.open_options if not option.cost and option.on is None]
        blows = [option.answer for option in free if isinstance(option.answer, plans.Attack | attacks.Aim)]
        if blows:
            return min(blows, key=lambda blow: self._effort(prompt.role, blow))
        plain = Prompt(prompt.role, prompt.kind, prompt.subject, tuple(free))
        if prompt.kind == "narrate":
            return next(option.answer for option in free if getattr(option.answer, "consequence", "") == "color")
        return super().answer(plain)

    def _effort(self, role: str, blow: plans.Attack | attacks.Aim) -> tuple[int, int]:
        """Rank an attack by its target's distance, and then by the trait that it uses."""
        who, foe = self.world.adventurer(role), self.world.monster(blow.target)
        return bands(who, foe) if foe else 0, -who.traits[blow.by] if isinstance(blow, plans.Attack) else 0


class OneLazySeat(Lazy):
    """The person makes a plain attack on the nearest foe, and spends nothing."""

    setup = QUICK_START
    people = lazy_seats = frozenset({"p1"})


class Trick(Sensible):
    """A trick changes some of the party's decisions."""

    max_alarm = PartyBot.max_alarm
    """The party gives up at this alarm. A trick that raises the alarm on purpose puts up with more than the bots do."""

    def answer(self, prompt: Prompt) -> Answer | None:
        if prompt.role != PARTY or prompt.kind == telling.KIND:
            return super().answer(prompt)
        sight = Sight(self.game.play(self.state))
        bot = PartyBot(self.game.content, sight, prompt, frozenset())
        bot.max_alarm = self.max_alarm
        sensible = bot.decide()
        if self.world.prize or self.world.alarm >= self.max_alarm:
            return sensible
        return self.instead(prompt, sensible) or sensible

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        """Return the party's answer, or None to give the sensible one."""
        return None

    @property
    def in_the_lair(self) -> bool:
        return self.world.area.setting == "lair"

    @property
    def vigor(self) -> float:
        living = self.world.living
        return sum(max(0, who.health) for who in living) / sum(who.full_health for who in living)

    def way(self, push: exploring.PushAhead) -> Exit:
        return dungeon_map.locate(self.world, push.exit)[1]

    def toward_the_entry(self, prompt: Prompt, wanted: Answer) -> Answer:
        """Return the wanted answer if it is open here, and otherwise go back to the entry, where it is."""
        return wanted if offered(prompt, type(wanted)) else exploring.Travel(next(iter(self.world.areas)))


class NeverGiveUp(Trick):
    """The party keeps going back to the boss after the bots would have given up."""

    max_alarm = 10


class FleeAlways(NeverGiveUp):
    """The party flees every fight but the boss's."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        return fleeing.Flee() if prompt.kind == "flee" and not self.in_the_lair else None


class FleeWhenHurt(NeverGiveUp):
    """The party flees any fight but the boss's as soon as somebody is down."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        down = prompt.kind == "flee" and not all(who.standing for who in self.world.living)
        return fleeing.Flee() if down and not self.in_the_lair else None


class AlwaysCamp(Trick):
    """The party camps after every scratch, while its supplies last."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        hurt = prompt.kind == "explore" and self.world.supplies and self.vigor < 1
        return self.toward_the_entry(prompt, camping.Camp()) if hurt else None


class WearTheBossDown(NeverGiveUp):
    """The party flees the boss whenever it is the worse off, camps next door until it is whole, and returns."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        world = self.world
        if prompt.kind == "flee" and (boss := next((foe for foe in world.foes if foe.boss), None)):
            return fleeing.Flee() if self.vigor < min(0.6, boss.health / boss.full_health) else None
        next_door = prompt.kind == "explore" and world.area.setting == "threshold"
        return camping.Camp() if next_door and world.supplies and self.vigor < 1 else None


class LeaveToHeal(NeverGiveUp):
    """The party leaves and goes back in, in place of camping."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        return self.toward_the_entry(prompt, leaving.Leave()) if isinstance(sensible, camping.Camp) else None


class LevelMidway(NeverGiveUp):
    """The party leaves by each way out that it finds, takes its Levels, and goes back in."""

    visited = 0

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        if prompt.kind == "explore" and self.world.exits_found > self.visited and offered(prompt, leaving.Leave):
            self.visited = self.world.exits_found
            return leaving.Leave()
        return None


class ShortHanded(NeverGiveUp):
    """Half of the party enters the lair and flees, and the other half joins it for the return."""

    def opening(self) -> list[tuple[str, Answer]]:
        return opening(self.game.content, DEFAULT_PARTY[:2])

    def answer(self, prompt: Prompt) -> Answer | None:
        missing = dict(zip(SLOTS[len(self.world.party) :], DEFAULT_PARTY[len(self.world.party) :], strict=False))
        if missing and any(area.setting == "lair" for area in self.world.areas.values()):
            if prompt.kind == "flee":
                return fleeing.Flee()
            if prompt.kind == "bring" and prompt.role in missing:
                return lobby.Bring(missing[prompt.role])
        return super().answer(prompt)


class LateRecruits(Trick):
    """Two more adventurers join at the boss's door."""

    def answer(self, prompt: Prompt) -> Answer | None:
        if prompt.kind == "bring" and self.world.area.setting == "threshold" and not self.world.find(prompt.role):
            return self.game.bot(self.state, prompt, frozenset())
        return super().answer(prompt)


class ForceCorridors(Trick):
    """The party pays for a safe corridor in place of every unknown area, while its AP last."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        if not isinstance(sensible, exploring.PushAhead):
            return None
        corridor, play = exploring.Force("corridor", sensible.exit), self.game.play(self.state)
        arriving = dungeon.goal_is_due(play, self.world.area.depth, self.way(sensible))
        return corridor if corridor in offered(prompt, exploring.Force) and not arriving else None


class RushTheBoss(Trick):
    """On the last level, the party forces the boss's chamber as soon as it can pay."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        if not isinstance(sensible, exploring.PushAhead):
            return None
        at_the_bottom = self.world.area.depth == dungeon.last_level(self.game.play(self.state))
        chamber = exploring.Force("major_chamber", sensible.exit)
        return chamber if at_the_bottom and chamber in offered(prompt, exploring.Force) else None


class AlwaysSafe(Trick):
    """The party pays to make every grey area safe."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        return dungeon.Secure(True) if prompt.kind == "grey" else None


class OpenEveryDoor(Trick):
    """The party opens every door of a level before it goes on, for the AP and the treasure."""

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        if not isinstance(sensible, exploring.PushAhead) or self.way(sensible).way == "passage":
            return None
        return next((push for push in offered(prompt, exploring.PushAhead) if self.way(push).way == "passage"), None)


class QuietDoors(Trick):
    """The party takes the door of this level that hints at the least, whatever the trail says."""

    sign = 1

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        if not isinstance(sensible, exploring.PushAhead) or self.way(sensible).way != "passage":
            return None

        def promise(way: Exit) -> tuple[int, bool]:
            more = len(way.hint.adds) - way.hint.sparse if way.hint else 0
            return self.sign * more, not way.trail

        depth = dungeon_map.locate(self.world, sensible.exit)[0].depth
        return exploring.PushAhead(min(dungeon_map.ways_on(self.world, depth), key=promise).id)


class RichDoors(QuietDoors):
    """The party takes the door of this level that hints at the most, whatever the trail says."""

    sign = -1


class EmbarkAndGiveUp(Trick):
    """The party takes each quest that has a gift and gives it up at once, and then plays one."""

    abandoned = 0

    @property
    def to_abandon(self) -> list[str | None]:
        return [quest.id for quest in self.game.content.quests.values() if quest.gift]

    @property
    def rehearsing(self) -> bool:
        return self.abandoned < len(self.to_abandon)

    def opening(self) -> list[tuple[str, Answer]]:
        return opening(self.game.content, DEFAULT_PARTY, quest=self.to_abandon[0])

    def is_over(self) -> bool:
        return super().is_over() and not (self.rehearsing and self.world.outcome == "retreat")

    def has_its_haul(self) -> bool:
        return True

    def instead(self, prompt: Prompt, sensible: Answer | None) -> Answer | None:
        match prompt.kind:
            case "explore" if self.rehearsing and self.has_its_haul():
                return self.toward_the_entry(prompt, leaving.Leave())
            case "outside" if self.rehearsing:
                return leaving.GiveUp()
            case "ended":
                self.abandoned += 1
            case "quest" if self.rehearsing:
                return lobby.Embark(self.to_abandon[self.abandoned])
            case "quest":
                # Left to the gamemaster, the draw would never be a quest that has just been given up.
                return lobby.Embark(self.rng.choice(list(self.game.content.quests)))
        return None


class RaidAndGiveUp(EmbarkAndGiveUp):
    """The party loots the first level of a quest and gives it up, and then plays one."""

    @property
    def to_abandon(self) -> list[str | None]:
        return [None]

    def has_its_haul(self) -> bool:
        return dungeon_map.goal(self.world, 1) is not None


class StripAndRetire(RaidAndGiveUp):
    """A rich fifth adventurer joins, hands over every treasure and retires, and the others play a quest."""

    def has_its_haul(self) -> bool:
        return True

    def answer(self, prompt: Prompt) -> Answer | None:
        content, donor = self.game.content, SLOTS[len(DEFAULT_PARTY)]
        if prompt.role != donor:
            return super().answer(prompt)
        if prompt.kind == "bring" and self.rehearsing:
            riches = tuple(treasure.id for treasure in content.treasures.values() if treasure.bonuses)
            sheet = record_sheet.of_adventurer(content, self.world.party[0])
            return lobby.Enlist(replace(sheet, treasure=riches[: record_sheet.MAX_TREASURE]))
        if gifts := offered(prompt, loot.Give):
            return self.rng.choice(gifts)
        return lobby.Retire(donor) if prompt.kind == "retire" else None


class VetoOwnWithdrawal(Sensible):
    """An adventurer Strikes, narrates a withdrawal before the foe can answer, and has it vetoed to come back."""

    def answer(self, prompt: Prompt) -> Answer | None:
        world = self.world
        if not world.fight:
            return super().answer(prompt)
        if prompt.kind == "veto" and prompt.role == PARTY and not world.fight.step:
            withdrawals = [
                narration.Veto(detail.id) for detail in world.area.details if detail.consequence == "withdraw"
            ]
            return next((veto for veto in offered(prompt, narration.Veto) if veto in withdrawals), None)
        if prompt.kind == "keep" and world.test(prompt.subject).purpose == "attack":
            best = trait_tests.best_keep(world.test(prompt.subject))
            keep = replace(best, consequence="withdraw", target=prompt.role)
            if keep in offered(prompt, trait_tests.Keep) and world.engaged(world.adventurer(prompt.role)):
                return keep
        withdrawal = next((told for told in offered(prompt, narration.Narrate) if told.consequence == "withdraw"), None)
        if withdrawal and world.engaged(world.adventurer(prompt.role)):
            attacking = any(
                test.who == prompt.role and test.purpose == "attack" and not test.kept for test in world.tests
            )
            return withdrawal if attacking or prompt.blocking else None
        return super().answer(prompt)


class VetoTheGamemaster(Sensible):
    """The party vetoes each of the gamemaster's details once."""

    vetoed: frozenset[str] = frozenset()

    def answer(self, prompt: Prompt) -> Answer | None:
        if prompt.kind != "veto" or prompt.role != PARTY:
            return super().answer(prompt)
        for detail in self.world.area.details:
            told, veto = detail.narration, narration.Veto(detail.id)
            if told.narrator == STORY and told.id not in self.vetoed and veto in offered(prompt, narration.Veto):
                self.vetoed |= {told.id}
                return veto
        return None


class AlwaysHandOver(Sensible):
    """Every adventurer gives up each narration for a point."""

    def answer(self, prompt: Prompt) -> Answer | None:
        sensible = super().answer(prompt)
        if not isinstance(sensible, trait_tests.Keep):
            return sensible
        sold = replace(sensible.die, sell=True)
        return sold if sold in offered(prompt, trait_tests.Keep) else sensible


STRATEGIES: dict[str, type[Strategy]] = {
    "lazy": Lazy,
    "random": AtRandom,
    "flee-always": FleeAlways,
    "flee-when-hurt": FleeWhenHurt,
    "wear-the-boss-down": WearTheBossDown,
    "never-give-up": NeverGiveUp,
    "leave-to-heal": LeaveToHeal,
    "always-camp": AlwaysCamp,
    "level-midway": LevelMidway,
    "short-handed": ShortHanded,
    "late-recruits": LateRecruits,
    "strip-and-retire": StripAndRetire,
    "embark-and-give-up": EmbarkAndGiveUp,
    "raid-and-give-up": RaidAndGiveUp,
    "force-corridors": ForceCorridors,
    "rush-the-boss": RushTheBoss,
    "always-safe": AlwaysSafe,
    "open-every-door": OpenEveryDoor,
    "quiet-doors": QuietDoors,
    "rich-doors": RichDoors,
    "veto-own-withdrawal": VetoOwnWithdrawal,
    "veto-the-gamemaster": VetoTheGamemaster,
    "always-hand-over": AlwaysHandOver,
    "one-lazy-seat": OneLazySeat,
    "random-story": random_story(Sensible),
    "every-idea": played_by(EveryIdea, Sensible),
}
