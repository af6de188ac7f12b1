"""This module offers what an adventurer may do at any moment, from the record sheet."""

from collections.abc import Iterator
from functools import lru_cache

from delve.games.adventurers.combat.plans import Relight
from delve.games.adventurers.core import effects, health, magic_details, pools
from delve.games.adventurers.core.loot import Give, Take
from delve.games.adventurers.core.narration import AddDetail
from delve.games.adventurers.model.characters import Adventurer, Habit, Pace
from delve.games.adventurers.model.effect_types import FigureEffect, HideEffect
from delve.games.adventurers.model.entries import Special, Treasure
from delve.games.adventurers.model.events import Used
from delve.games.adventurers.model.world import Play
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE
from delve.story.attempts.trying import Try

OPTIONAL: tuple[Special, ...] = ("assist", "burst", "paralyze", "shatter", "strong", "tough", "ward")
HABITS: tuple[Habit, ...] = ("ask", "always", "never")
PACES: tuple[Pace, ...] = ("every", "usual", "swift")


class Use(Answer, tag="use", frozen=True):
    item: str
    target: str | None = None

    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        item = next(item for item in who.items if item.id == self.item)
        item.charges -= 1
        if not item.charges:
            who.items.remove(item)
        play.emit(EVERYONE, Used(who.name, item.kind.name, item.kind.icon))
        effects.apply(play, item.kind.use, who, play.world.figure(self.target) or who, item.kind.name)


class SetStandingOrder(Answer, tag="set_habit", frozen=True):
    about: str
    habit: Habit

    def apply(self, play: Play, role: str) -> None:
        play.world.adventurer(role).habits[self.about] = self.habit


class SetPace(Answer, tag="set_pace", frozen=True):
    pace: Pace

    def apply(self, play: Play, role: str) -> None:
        play.world.adventurer(role).pace = self.pace


def for_fights(kind: Treasure) -> bool:
    on_figures = (effect for effect in kind.use if isinstance(effect, FigureEffect))
    return kind.target == "monster" or any(
        effect.who in ("monsters", "near") or isinstance(effect, HideEffect) for effect in on_figures
    )


def _uses(play: Play, who: Adventurer) -> Iterator[Option]:
    world = play.world
    for item in who.items:
        kind = item.kind
        if not kind.use:
            continue
        if for_fights(kind) and not world.fight:
            yield Option(Use(item.id), barred="This is for use in a fight.")
        elif kind.target == "none":
            yield Option(Use(item.id))
        else:
            targets = world.foes if kind.target == "monster" else world.living
            yield from (Option(Use(item.id, target.id)) for target in targets)


def prompt(play: Play, who: Adventurer, at_leisure: bool) -> Prompt:
    """Return the record sheet's prompt. `at_leisure` is true when the party is only deciding where to go."""
    world = play.world
    options = list(health.remedies(play, who))
    if who.free_to_act:
        options += _uses(play, who)
    if all(narration.narrator != who.id or narration.test for narration in world.narrations):
        options.append(pools.priced(play, AddDetail(), 1))
    if at_leisure and who.standing:
        if who.dark and not who.grade("nightsight"):
            options.append(pools.priced(play, Relight(), 1))
        options += magic_details.options(play, who)
        options += [Option(Take(item.id)) for item in world.area.loot]
        options += [Option(Take(item.id, to.id)) for item in world.area.loot for to in world.conscious if to is not who]
    if at_leisure:
        options += [Option(Give(item.id, to.id)) for item in who.items for to in world.living if to is not who]
    stunts = (Try,) if world.fight and who.standing else ()
    return Prompt(who.id, "sheet", options=tuple(options), forms=stunts, blocking=False)


def habits_prompt(who: Adventurer) -> Prompt:
    optional = ("resilience", *[special for special in OPTIONAL if who.grade(special)])
    habits = tuple([(about, who.habit(about)) for about in optional])
    return Prompt(who.id, "habits", options=_habit_options(who.pace, habits), blocking=False)


@lru_cache(maxsize=256)
def _habit_options(pace: Pace, habits: tuple[tuple[str, Habit], ...]) -> tuple[Option, ...]:
    return (
        *(Option(SetPace(choice), on=choice == pace) for choice in PACES),
        *(Option(SetStandingOrder(about, choice), on=choice == habit) for about, habit in habits for choice in HABITS),
    )
