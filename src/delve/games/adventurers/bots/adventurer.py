"""A bot that plays one adventurer."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from delve.games.adventurers import attacks, gathering, health, leaving, narration, plans, sheets, trait_tests
from delve.games.adventurers.entries import Content, Treasure
from delve.games.adventurers.view import Sight
from delve.games.adventurers.view_types import MonsterView, Sheet
from delve.games.adventurers.wording.rolls import die_key
from delve.kernel.prompts import Answer, Option, Prompt

A = TypeVar("A", bound=Answer)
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
FLUSH = 4
"""With this much AP, it is spent on comforts too."""


class Player:
    def __init__(self, content: Content, sight: Sight, prompt: Prompt, people: frozenset[str]) -> None:
        self.content, self.sight, self.prompt, self.people = content, sight, prompt, people
        # The last AP belongs to the people at the table.
        self.purse = sight.ap - bool(people)

    def offered(self, kind: type[A], reserve: int = 0) -> Iterator[tuple[A, Option]]:
        for option in self.prompt.options:
            affordable = not option.cost or option.cost <= self.purse - reserve
            if isinstance(option.answer, kind) and option.barred is None and affordable:
                yield option.answer, option

    def first(self, kind: type[A], reserve: int = 0) -> A | None:
        return next((answer for answer, _ in self.offered(kind, reserve)), None)

    @property
    def me(self) -> Sheet:
        return self.friend(self.prompt.role)

    def friend(self, which: str) -> Sheet:
        return next(who for who in self.sight.party if who.id == which)

    def foe(self, which: str | None) -> MonsterView | None:
        return next((monster for monster in self.sight.monsters if monster.id == which), None)

    def decide(self) -> Answer | None:
        match self.prompt.kind:
            case "plan":
                return self._plan()
            case "aim":
                return max(self.offered(attacks.Aim), key=lambda aim: self._worth(aim[0].target, aim[1]))[0]
            case "keep":
                return self._keep()
            case "assist":
                roll = next(roll for roll in self.sight.rolls if roll.id == self.prompt.subject)
                worthwhile = roll.purpose != "move" and roll.percent > 25 and not any(die.success for die in roll.dice)
                return self.first(trait_tests.Assist, reserve=roll.purpose == "attack") if worthwhile else None
            case "rally":
                return self.first(health.Resilience) or health.StayDown()
            case "narrate":
                return self._narrate()
            case "sheet":
                return self._look_after_things()
            case "bring":
                taken = {who.profile.lower() for who in self.sight.party}
                return gathering.Bring(next(profile for profile in COMPANIONS if profile not in taken))
            case "level":
                waiting = sum(who.id in self.people and who.level <= self.me.level for who in self.sight.party)
                gains = [gain for gain, _ in self.offered(leaving.GainLevel, reserve=max(0, waiting - 1))]
                return (
                    (gains[0] if self.me.traits["health"] < 4 else Random(self.prompt.key).choice(gains))
                    if gains
                    else None
                )
        return None

    def _worth(self, target: str | None, option: Option) -> float:
        foe = self.foe(target)
        chances = {label: float(chance) for label, chance in option.odds}
        arrives = chances.pop("move", 1.0)
        if foe is None:
            return 0.0
        urgency = 1 + 0.6 / foe.health + 0.3 * foe.boss
        return sum(chances.values()) * (0.4 + 0.6 * arrives) * urgency

    def _plan(self) -> Answer:
        me = self.me
        frail = me.health <= 2 and me.traits["defense"] <= 3
        pressed = any(abs(foe.place - me.place) <= 1 for foe in self.sight.monsters)
        for sneak, option in self.offered(plans.Sneak, reserve=1):
            if option.on is False and pressed and (me.health == 1 or self.purse > FLUSH):
                return sneak

        def worth(choice: tuple[plans.Attack, Option]) -> float:
            attack, option = choice
            exposed = any(foe.place == attack.to for foe in self.sight.monsters)
            price = 0.08 if self.purse >= FLUSH else 0.25
            return self._worth(attack.target, option) - option.cost * price + exposed * (-0.25 if frail else 0.05)

        return max(self.offered(plans.Attack), key=worth, default=(plans.HoldBack(),))[0]

    def _keep(self) -> Answer:
        roll = next(roll for roll in self.sight.rolls if roll.id == self.prompt.subject)
        dice = {die.key: die for die in roll.dice}

        def worth(keep: trait_tests.Keep) -> tuple[bool, bool, int]:
            die = dice[die_key(keep)]
            return die.success, trait_tests.player_narrates(die.color, die.success), die.face

        keeps = [
            (o.answer, o.cost)
            for o in self.prompt.options
            if isinstance(o.answer, trait_tests.Keep) and not o.answer.buy
        ]
        keep, cost = max(keeps, key=lambda pair: worth(pair[0]))
        toggles = [option for option in self.prompt.options if option.on is not None and option.barred is None]
        if cost > max(self.purse, 0):
            return next((option.answer for option in toggles if option.on), keep)
        boosted = any(option.on and isinstance(option.answer, trait_tests.Boost) for option in toggles)
        for option in toggles:
            if not option.on and self._wanted(option.answer, self.foe(roll.foe), self.purse - cost, boosted):
                return option.answer
        return keep

    def _wanted(self, toggle: Answer, foe: MonsterView | None, spare: int, boosted: bool) -> bool:
        if not isinstance(toggle, trait_tests.Boost):
            return spare >= 2
        match toggle.special:
            case _ if boosted or spare < 1:
                return False
            case "ward" | "tough":
                return self.me.health <= 2 or spare >= FLUSH
            case "strong":
                return foe is not None and foe.health >= 2 and spare >= 2
            case "shatter":
                return foe is not None and foe.defense >= 8 and foe.health >= 5 and spare >= 2
        return False

    def _narrate(self) -> Answer | None:
        if reply := self.first(narration.Reply):
            return narration.Reply(reply.narration, reply.accept and self.sight.ap <= 1)
        choices = [choice for choice, _ in self.offered(narration.Narrate)]
        shot_at = any(foe.attacks.keys() - {"Strike"} for foe in self.sight.monsters)
        for wanted in ("footing", "cover" * shot_at, "edge", "shelter"):
            for choice in choices:
                if choice.consequence == wanted:
                    return choice
        return None

    def _look_after_things(self) -> Answer | None:
        for tend, _ in self.offered(health.Tend):
            left = self.friend(tend.target).health
            if left <= 0 or (left == 1 and self.purse >= 2) or (not self.sight.turn and self.purse > FLUSH):
                return tend
        if (resilience := self.first(health.Resilience, reserve=FLUSH - 1)) and self.me.health > 0:
            return resilience
        for use, _ in self.offered(sheets.Use):
            name = next(item.name for item in self.me.items if item.id == use.item)
            kind = next(kind for kind in self.content.treasures.values() if kind.name == name)
            if self._time_to_use(kind, use.target):
                return use
        return self.first(plans.Relight, reserve=1)

    def _time_to_use(self, kind: Treasure, target: str | None) -> bool:
        effect = kind.use[0]
        match effect.do:
            case "heal":
                patients = (
                    self.sight.party if effect.who == "adventurers" else [self.friend(target or self.prompt.role)]
                )
                return any(who.state != "dead" and who.health <= min(1, who.traits["health"] - 1) for who in patients)
            case "supplies":
                return self.sight.supplies == 0
            case "light":
                return any(state.name == self.content.terms["dark"].name for state in self.me.states)
            case "ap":
                return self.sight.ap == 0 and self.sight.turn > 0
            case "clue":
                return not self.sight.turn
        foe = self.foe(target)
        return any(monster.boss for monster in self.sight.monsters) and (foe is None or foe.boss)
