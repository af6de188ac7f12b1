"""Standing orders set Heroic Surge, how armor is worn, and ask, always or never for each reaction."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from delve.games.multiverse.combat import actions, falling, health, reactions, rounds, talents
from delve.games.multiverse.model.world import CREATURES, Actor, Play, StandingOrder
from delve.games.multiverse.stats import modifiers, states
from delve.kernel.prompts import Answer, Option, Prompt

HABITS: tuple[StandingOrder, ...] = ("ask", "always", "never")


class SetSurge(Answer, tag="set_surge", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[self.actor]
        actor.surge = not actor.surge


class SetStandingOrder(Answer, tag="set_habit", frozen=True):
    actor: str
    about: str
    habit: StandingOrder

    def apply(self, play: Play, role: str) -> None:
        play.world.actors[self.actor].habits[self.about] = self.habit


class Don(Answer, tag="don", frozen=True):
    """A Hero puts intermediate armor on to suit Agility or Endurance (M03)."""

    actor: str
    attribute: Literal["agility", "endurance"]

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[self.actor]
        actor.kind = replace(actor.kind, armor_by=self.attribute)


def _donning(play: Play, actor: Actor) -> Iterator[Option]:
    suit = modifiers.worn(play, actor) if actor.hero else None
    if suit and play.content.items[suit.item].armor == "intermediate":
        barred = "There is no time to put armor on in a fight." if play.world.phase == "fighting" else None
        for way in (Don(actor.id, "agility"), Don(actor.id, "endurance")):
            yield Option(way, barred=barred, on=actor.kind.armor_by == way.attribute)


def _habits(play: Play, actor: Actor) -> tuple[Option, ...]:
    usual: dict[str, StandingOrder] = {
        t.id: "ask" for t in modifiers.talents(play, actor) if t.trigger not in (None, "round")
    }
    if actor.role != CREATURES:
        usual |= {talents.ESSENCE: "always", health.PICKING: "always", rounds.CLAIMING: "ask"}
    elif usual:
        usual[reactions.UNSEEN] = "never"
    return _habit_options(
        actor.id, tuple([(about, actor.habits.get(about, default)) for about, default in usual.items()])
    )


@lru_cache(maxsize=1024)
def _habit_options(actor: str, habits: tuple[tuple[str, StandingOrder], ...]) -> tuple[Option, ...]:
    return tuple(
        Option(SetStandingOrder(actor, about, choice), on=choice == habit)
        for about, habit in habits
        for choice in _choices(about)
    )


def _choices(about: str) -> tuple[StandingOrder, ...]:
    if about == reactions.UNSEEN:
        return "never", "always"
    return ("ask", "always") if about in (health.PICKING, rounds.CLAIMING) else HABITS


def prompts(play: Play) -> Iterator[Prompt]:
    by_role: dict[str, list[Option]] = {}
    for actor in play.world.present:
        options = by_role.setdefault(actor.role, [])
        if actor.hero:
            options.append(Option(SetSurge(actor.id), on=actor.surge))
        if actor.role != CREATURES or actor.kind.talents:
            options += (*_habits(play, actor), *_donning(play, actor))
        if actor.condition("floating") and play.world.phase == "fighting":
            barred = actions.why_not_act(actor, "") or (
                "The Vulnerable cannot use reactions." if states.vulnerable(play, actor) else None
            )
            options.append(Option(falling.Dismiss(actor.id), barred=barred))
    for role, options in by_role.items():
        yield Prompt(role, "orders", options=tuple(options), blocking=False)
