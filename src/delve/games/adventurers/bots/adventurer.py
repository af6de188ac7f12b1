"""This bot plays one adventurer."""

from functools import cached_property
from random import Random
from typing import assert_never
from zlib import crc32

from delve.games.adventurers.bots import specials
from delve.games.adventurers.bots.base import PLENTY_OF_AP, Bot, is_brawler, is_frail
from delve.games.adventurers.bots.planning import Planner
from delve.games.adventurers.bots.sight import Sight
from delve.games.adventurers.combat import plans
from delve.games.adventurers.core import health, narration, trait_tests
from delve.games.adventurers.expedition import anytime_actions, leaving, lobby
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.effect_types import (
    ApEffect,
    BonusEffect,
    ClueEffect,
    DarkenEffect,
    EmboldenEffect,
    FleeEffect,
    HealEffect,
    HideEffect,
    HoldEffect,
    HurtEffect,
    LightEffect,
    PullEffect,
    PushEffect,
    RevealEffect,
    RiskyEffect,
    ShatterEffect,
    SummonEffect,
    SuppliesEffect,
    TreasureEffect,
)
from delve.games.adventurers.model.entries import Treasure
from delve.games.adventurers.model.world import Consequence, TraitTest
from delve.kernel.prompts import Answer

COMPANIONS = (
    "dwarf",
    "viking",
    "bard",
    "shieldmaiden",
    "ranger",
    "berserker",
    "knight",
    "swashbuckler",
    "thief",
    "elf",
)


def may_use_sheet(sight: Sight) -> list[Adventurer]:
    """Return those for whom a bot in a fight might heal or use an item. The others' sheets need not be listed."""
    living = [who for who in sight.party if who.state != "dead"]
    needs_tending = any(who.health <= 1 for who in living)
    return [
        who
        for who in living
        if (who.items and any(item.kind.use for item in who.items))
        or (needs_tending and who.grade("healer"))
        or (sight.ap >= PLENTY_OF_AP and who.health < who.full_health)
    ]


class Player(Bot):
    def decide(self) -> Answer | None:
        match self.prompt.kind:
            case "plan":
                return Planner(self.content, self.sight, self.prompt, self.people).plan()
            case "aim":
                return Planner(self.content, self.sight, self.prompt, self.people).aim()
            case "review":
                return plans.PlanAgain()
            case "keep":
                return self._keep()
            case "assist":
                return self._assist()
            case "rally":
                return self.first(health.Resilience) or health.StayDown()
            case "narrate":
                return self._narrate()
            case "sheet":
                return self._look_after_things()
            case "bring":
                taken = {who.profile.lower() for who in self.sight.party}
                return lobby.Bring(next(profile for profile in COMPANIONS if profile not in taken))
            case "level":
                return self._level()
        return None

    def _level(self) -> Answer | None:
        """Choose a Level's gain: Health for a frail adventurer, and otherwise a Special that suits.

        The bot leaves enough AP for the Levels of the people at the table.
        """
        me = self.me
        waiting = sum(self.sight.levels_due(who) for who in self.sight.party if who.id in self.people)
        offered = list(self.offered(leaving.GainLevel, reserve=max(0, waiting - 1)))
        if not any(option.cost for _, option in offered) and self.sight.ap_kept <= waiting:
            return None
        unsuited = {"spellcasting": me.traits["magic"] < 4, "reach": not is_brawler(me)}
        gains = [level for level, _ in offered if not unsuited.get(level.gain)]
        if me.traits["health"] < 4:
            gains = gains[:1]
        return Random(self.prompt.key).choice(gains) if gains else None

    def _assist(self) -> Answer | None:
        if not self.first(trait_tests.Assist):
            return None
        return trait_tests.Assist() if specials.is_worth_assisting(self, self.sight.roll(self.prompt.subject)) else None

    def _keep(self) -> Answer:
        if magic := self.first(trait_tests.UseMagic):
            return magic
        roll = self.sight.roll(self.prompt.subject)
        keep = trait_tests.best_keep(roll)
        toggles = [option for option in self.prompt.options if option.on is not None and option.barred is None]
        if not toggles:
            return self._tell(keep)
        cost = next(option.cost for option in self.prompt.options if option.answer == keep)
        if cost > max(self.purse, 0):
            return next((option.answer for option in toggles if option.on), None) or self._tell(keep)
        boosted = any(option.on and isinstance(option.answer, trait_tests.Boost) for option in toggles)
        for option in toggles:
            if not option.on and self._wanted(option.answer, roll, self.purse - cost, boosted):
                return option.answer
        return self._tell(keep)

    def _tell(self, die: trait_tests.Keep) -> Answer:
        """Return the die with the best use of its narration, which may be to hand it over for a point."""

        def worth(keep: trait_tests.Keep) -> float:
            if keep.sell:
                return self._worth_of_selling()
            return self._use_of(keep.consequence, keep.target) if keep.consequence else -1

        keeps = [
            keep
            for option in self.prompt.options
            if isinstance(keep := option.answer, trait_tests.Keep) and not (option.barred or keep.buy)
            if keep.keeps(die)
        ]
        return keeps[0] if len(keeps) == 1 else max(keeps, key=worth)

    def _worth_of_selling(self) -> float:
        """Score handing a narration over, on the scale of `_use_of`.

        A point beats a small bonus unless there are plenty, but not at the price of the monsters' upper hand.
        """
        if self.sight.hand_overs_to_spare == 0:
            return 3.5 if self.sight.ap == 0 and self._is_as_good_as_won else -2
        return 3.5 if self.sight.ap < PLENTY_OF_AP or self._is_as_good_as_won else -2

    @cached_property
    def _is_as_good_as_won(self) -> bool:
        health_left = sum(max(0, foe.health) for foe in self.sight.monsters)
        return bool(self.sight.turn) and health_left < len(self.sight.party)

    def _wanted(self, toggle: Answer, roll: TraitTest, spare: int, boosted: bool) -> bool:
        if not isinstance(toggle, trait_tests.Boost):
            return spare >= 2
        return not boosted and spare >= 1 and specials.wants_special(self, toggle.special, roll, spare)

    def _narrate(self) -> Answer | None:
        if reply := self.first(narration.Reply):
            return narration.Reply(reply.narration, reply.accept and self._worth_of_selling() > 2)
        worth, choice = max(
            (
                (self._use_of(choice.consequence, choice.target), choice)
                for choice, _ in self.offered(narration.Narrate)
            ),
            key=lambda pair: pair[0],
            default=(0, None),
        )
        return choice if worth > 0 else None

    def _use_of(self, consequence: Consequence, target: str | None) -> float:
        """Score a possible detail.

        The bot prefers to get the frail out of reach and the brawlers into it, and otherwise to give someone an edge.
        """
        if not self.sight.turn:
            return {"shelter": 3, "edge": 2, "color": 4 if self._chatty() else 0}.get(consequence, 0)
        if consequence == "color":
            return 0.5 if self._chatty() else 0.0
        me, foes = self.me, self.sight.monsters
        match consequence:
            case "withdraw":
                places = {foe.place for foe in foes}
                return (
                    6
                    if is_frail(me) and not is_brawler(me) and me.place in places and me.place - 1 not in places
                    else 0
                )
            case "shove" if foe := self.foe(target):
                beside = [who for who in self.sight.party if who.place == foe.place and who.state == "conscious"]
                # It must not be pushed out from under a friend's blow.
                welcome = all(who is me or not is_brawler(who) for who in beside)
                return 5 if foe.health > 0 and welcome and any(map(is_frail, beside)) else 0
            case "advance":
                foes_ahead = min((foe.place for foe in foes), default=0) > me.place
                return 4 if is_brawler(me) and not is_frail(me) and foes_ahead else 0
            case "cover":
                return 4 if any(foe.attacks.keys() - {"strike"} for foe in foes) else 0
            case "footing":
                return 3
            case "edge" if target:
                if self._is_as_good_as_won:
                    return 0
                friend = self.friend(target)
                if friend.health <= 0:
                    return 0
                # A bonus does most for whoever has the least Defense, and little for one who is nearly sure anyway.
                need = 0.4 - 0.06 * friend.traits["defense"]
                return need + (2 if is_frail(friend) and any(foe.place == friend.place for foe in foes) else 1)
        return 0

    def _chatty(self) -> bool:
        return crc32(self.prompt.key.encode()) % 4 == 0

    def _look_after_things(self) -> Answer | None:
        for tend, _ in self.offered(health.Tend):
            left = self.friend(tend.target).health
            if left <= 0 or (left == 1 and self.purse >= 2) or (not self.sight.turn and self.purse > PLENTY_OF_AP):
                return tend
        if (resilience := self.first(health.Resilience, reserve=PLENTY_OF_AP - 1)) and self.me.health > 0:
            return resilience
        for use, _ in self.offered(anytime_actions.Use):
            kind = next(item.kind for item in self.me.items if item.id == use.item)
            if self._time_to_use(kind, use.target):
                return use
        return self.first(plans.Relight, reserve=1)

    def _time_to_use(self, kind: Treasure, target: str | None) -> bool:
        effect = kind.use[0]
        match effect:
            case HealEffect():
                patients = (
                    self.sight.party if effect.who == "adventurers" else [self.friend(target or self.prompt.role)]
                )
                return any(who.state != "dead" and who.health <= min(1, who.traits["health"] - 1) for who in patients)
            case SuppliesEffect():
                return self.sight.supplies == 0
            case LightEffect():
                return self.sight.in_the_dark(self.me)
            case ApEffect():
                return self.sight.ap == 0 and self.sight.turn > 0
            case ClueEffect():
                return not self.sight.turn
            case HideEffect():
                return self._fighting_the_boss() and self.me.health <= 2 and not self.me.hidden
            case (
                HurtEffect() | ShatterEffect() | BonusEffect() | HoldEffect() | PushEffect() | PullEffect()
                | DarkenEffect() | RevealEffect() | FleeEffect() | SummonEffect() | TreasureEffect() | RiskyEffect()
                | EmboldenEffect()
            ):  # fmt: skip
                # These are saved for the boss.
                foe = self.foe(target)
                return self._fighting_the_boss() and (foe is None or foe.boss)
            case _:
                assert_never(effect)

    def _fighting_the_boss(self) -> bool:
        return bool(self.sight.turn) and any(monster.boss for monster in self.sight.monsters)
