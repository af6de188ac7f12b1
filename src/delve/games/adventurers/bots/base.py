"""This module holds what every bot on the party's side starts from: a player's sight, and the AP that it may spend."""

from collections.abc import Iterator
from typing import TypeVar

from delve.games.adventurers.bots.sight import Foe, Sight
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.entries import Content
from delve.kernel.prompts import Answer, Option, Prompt

A = TypeVar("A", bound=Answer)
PLENTY_OF_AP = 4
"""With this much AP in the pool, the bot also spends it on things that it could do without."""


def is_frail(who: Adventurer) -> bool:
    return who.health <= 1 or (who.health == 2 and who.traits["defense"] <= 3)


def is_brawler(who: Adventurer) -> bool:
    return who.traits["strike"] > max(who.traits["shoot"], who.traits["magic"])


class Bot:
    def __init__(self, content: Content, sight: Sight, prompt: Prompt, people: frozenset[str]) -> None:
        self.content, self.sight, self.prompt, self.people = content, sight, prompt, people
        # The last AP belongs to the people at the table.
        self.purse = sight.ap - bool(people)
        # Orders bind companions. With no `people`, this is a suggestion to a person, or a simulation.
        self.order = sight.order if people else None
        if people and sight.saving_ap and prompt.kind not in ("rally", "level"):
            self.purse = 0

    def offered(self, kind: type[A], reserve: int = 0) -> Iterator[tuple[A, Option]]:
        funds = max(0, self.purse - reserve)
        for option in self.prompt.options:
            if isinstance(option.answer, kind) and option.barred is None and option.cost <= funds:
                yield option.answer, option

    def first(self, kind: type[A], reserve: int = 0) -> A | None:
        return next((answer for answer, _ in self.offered(kind, reserve)), None)

    @property
    def me(self) -> Adventurer:
        return self.friend(self.prompt.role)

    def friend(self, which: str) -> Adventurer:
        return self.sight.adventurer(which)

    def foe(self, which: str | None) -> Foe | None:
        for monster in self.sight.monsters:
            if monster.id == which:
                return monster
        return None

    def threats(self, who: Adventurer) -> list[Foe]:
        """Return the monsters that mean to attack this adventurer."""
        return [foe for foe in self.sight.monsters if foe.intention and foe.intention.target == who.id]

    def is_covered(self, who: Adventurer) -> bool:
        """Say whether the plans made so far answer a heavy blow at this adventurer."""
        plan = self.sight.plan(who.id)
        guarded = any(self.sight.plan(friend.id).guards == who.id for friend in self.sight.party)
        return guarded or plan.deed == "brace" or plan.sneak or plan.fast not in (None, who.place, plan.to)
