"""This bot plays one adventurer."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar, assert_never
from zlib import crc32

from delve.games.adventurers.combat import attacks, plans
from delve.games.adventurers.core import health, narration, trait_tests
from delve.games.adventurers.expedition import anytime_actions, leaving, lobby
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
from delve.games.adventurers.model.entries import Content, Treasure
from delve.games.adventurers.model.view_types import MonsterView, RollView, Sheet
from delve.games.adventurers.view.build import ViewBuilder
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
PLENTY_OF_AP = 4
"""With this much AP in the pool, the bot also spends it on things that it could do without."""


def _frail(who: Sheet) -> bool:
    return who.health <= 1 or (who.health == 2 and who.traits["defense"] <= 3)


def _brawler(who: Sheet) -> bool:
    return who.traits["strike"] > max(who.traits["shoot"], who.traits["magic"])


class Player:
    def __init__(self, content: Content, sight: ViewBuilder, prompt: Prompt, people: frozenset[str]) -> None:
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
        waiting = sum(who.levels_due for who in self.sight.party if who.id in self.people)
        offered = list(self.offered(leaving.GainLevel, reserve=max(0, waiting - 1)))
        if not any(option.cost for _, option in offered) and self.sight.ap_kept <= waiting:
            return None
        unsuited = {"spellcasting": me.traits["magic"] < 4, "reach": not _brawler(me)}
        gains = [level for level, _ in offered if not unsuited.get(level.gain)]
        if me.traits["health"] < 4:
            gains = gains[:1]
        return Random(self.prompt.key).choice(gains) if gains else None

    def _assist(self) -> Answer | None:
        if not self.first(trait_tests.Assist):
            return None
        roll = self.sight.roll(self.prompt.subject)
        worthwhile = roll.purpose != "move" and roll.percent > 25 and not any(die.success for die in roll.dice)
        # A wound is worth the AP sooner than a miss is.
        reserve = PLENTY_OF_AP - 1 if roll.purpose == "attack" else 0
        return self.first(trait_tests.Assist, reserve) if worthwhile else None

    def _worth(self, target: str | None, option: Option) -> float:
        foe = self.foe(target)
        chances = {label: float(chance) for label, chance in option.odds}
        arrives = chances.pop("move", 1.0)
        if foe is None:
            return 0.0
        urgency = 1 + 0.6 / foe.health + (0.8 if foe.boss else 0.0)
        return sum(chances.values()) * (0.4 + 0.6 * arrives) * urgency

    def _plan(self) -> Answer:
        me = self.me
        frail = _frail(me)
        pressed = any(abs(foe.place - me.place) <= 1 for foe in self.sight.monsters)
        for sneak, option in self.offered(plans.Sneak, reserve=1):
            if option.on is False and pressed and (me.health == 1 or self.purse > PLENTY_OF_AP):
                return sneak

        def worth(choice: tuple[plans.Attack, Option]) -> float:
            attack, option = choice
            exposed = any(foe.place == attack.to for foe in self.sight.monsters)
            price = 0.08 if self.purse >= PLENTY_OF_AP else 0.25
            exposure = -0.25 if frail else 0.05
            return self._worth(attack.target, option) - option.cost * price + (exposure if exposed else 0.0)

        best = max(self.offered(plans.Attack), key=worth, default=None)
        return (self._dash(*best) or best[0]) if best else plans.HoldBack()

    def _dash(self, attack: plans.Attack, option: Option) -> Answer | None:
        """Return the next step in adding Fast to a charge that may fall short, or None.

        Fast gives a second Move, and its AP comes back if the first Move arrives.
        """
        dashes = list(self.offered(plans.Dash, reserve=1))
        if attack.by != "strike" or dict(option.odds).get("move", 1) == 1 or any(dash.on for _, dash in dashes):
            return None
        dash = next((dash for dash, _ in dashes if dash.place == attack.to), None)
        run_up = next(
            (move for move, way in self.offered(plans.MoveTo) if move.place == attack.to and not way.on), None
        )
        return dash and (run_up or dash)

    def _keep(self) -> Answer:
        roll = self.sight.roll(self.prompt.subject)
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
            if not option.on and self._wanted(option.answer, roll, self.purse - cost, boosted):
                return option.answer
        return keep

    def _wanted(self, toggle: Answer, roll: RollView, spare: int, boosted: bool) -> bool:
        if not isinstance(toggle, trait_tests.Boost):
            return spare >= 2
        match toggle.special:
            case _ if boosted or spare < 1:
                return False
            case "ward" | "tough":
                return self.me.health <= 2 or spare >= PLENTY_OF_AP
        foe = self.foe(roll.foe)
        if foe is None or spare < 2:
            return False
        match toggle.special:
            case "strong":
                return foe.health >= 2
            case "shatter":
                return foe.defense >= 8 and foe.health >= 8
            case "paralyze":
                stranded = foe.attacks.keys() == {"Strike"} and all(who.place != foe.place for who in self.sight.party)
                return stranded and foe.health >= 3 and not foe.states and spare >= PLENTY_OF_AP
        return False

    def _narrate(self) -> Answer | None:
        if reply := self.first(narration.Reply):
            return narration.Reply(reply.narration, reply.accept and self.sight.ap <= 1)
        worth, choice = max(
            ((self._use_of(choice), choice) for choice, _ in self.offered(narration.Narrate)),
            key=lambda pair: pair[0],
            default=(0, None),
        )
        return choice if worth > 0 else None

    def _use_of(self, detail: narration.Narrate) -> float:
        """Score a possible detail.

        The bot prefers to get the frail out of reach and the brawlers into it, and otherwise to give someone an edge.
        """
        if not self.sight.turn:
            return {"shelter": 3, "edge": 2, "color": 4 if self._chatty() else 0}.get(detail.consequence, 0)
        me, foes = self.me, self.sight.monsters
        match detail.consequence:
            case "withdraw":
                places = {foe.place for foe in foes}
                return 6 if _frail(me) and not _brawler(me) and me.place in places and me.place - 1 not in places else 0
            case "shove" if foe := self.foe(detail.target):
                beside = [who for who in self.sight.party if who.place == foe.place and who.state == "conscious"]
                # It must not be pushed out from under a friend's blow.
                welcome = all(who is me or not _brawler(who) for who in beside)
                return 5 if foe.health > 0 and welcome and any(map(_frail, beside)) else 0
            case "advance":
                foes_ahead = min((foe.place for foe in foes), default=0) > me.place
                return 4 if _brawler(me) and not _frail(me) and foes_ahead else 0
            case "cover":
                return 4 if any(foe.attacks.keys() - {"Strike"} for foe in foes) else 0
            case "footing":
                return 3
            case "edge" if detail.target:
                if sum(max(0, foe.health) for foe in foes) < len(self.sight.party):
                    return 0  # The fight is as good as won.
                friend = self.friend(detail.target)
                if friend.health <= 0:
                    return 0
                return 2 if _frail(friend) and any(foe.place == friend.place for foe in foes) else 1
            case "color":
                return 0.5 if self._chatty() else 0.0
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
            name = next(item.name for item in self.me.items if item.id == use.item)
            kind = next((kind for kind in self.content.treasures.values() if kind.name == name and kind.use), None)
            if kind and self._time_to_use(kind, use.target):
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
                return any(state.name == self.content.terms["dark"].name for state in self.me.states)
            case ApEffect():
                return self.sight.ap == 0 and self.sight.turn > 0
            case ClueEffect():
                return not self.sight.turn
            case HideEffect():
                hidden = any(state.name == self.content.terms["hidden"].name for state in self.me.states)
                return self._fighting_the_boss() and self.me.health <= 2 and not hidden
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
