"""This module applies one move in the builder. The server keeps nothing: the half-built Hero travels with each move."""

from copy import deepcopy
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.workshop.heroes import adapters
from delve.workshop.heroes.builder_options import BuilderSection, BuilderStep
from delve.workshop.heroes.set_aside import SetAside
from delve.workshop.heroes.summaries import HeroSummary


class BuilderMove(Struct, forbid_unknown_fields=True):
    """A move changes the `draft`, or begins a new Hero if there is none.

    `take` is the id of an offer at that `step`.
    """

    draft: dict[str, Any] | None = None
    step: Annotated[int, Meta(ge=0)] = 0
    texts: dict[str, Annotated[str, Meta(max_length=2000)]] = field(default_factory=dict)
    take: str = ""
    choose_for_me: Literal["step", "all"] | None = None
    set_aside: SetAside = field(default_factory=SetAside)


class BuilderState(Struct):
    draft: Any
    step: int
    steps: list[BuilderStep]
    sections: list[BuilderSection]
    folio: HeroSummary
    status: str
    dropped: list[str]
    hero: Any
    """This holds the Hero once every step is finished, and None until then."""
    set_aside: SetAside
    returned: list[str]
    """Each of these is the start of a line of `dropped` from an earlier move that no longer holds."""


def apply_move(game: Game, move: BuilderMove, rng: Random) -> BuilderState:
    dropped: list[str] = []
    returned: list[str] = []
    set_aside = deepcopy(move.set_aside)

    def laid_out(draft: adapters.AnyHero | None) -> Any:
        counter = adapters.HERO_ADAPTERS[game.id].steps(game.content, draft)
        counter.use(set_aside)
        dropped.extend(counter.dropped)
        return counter

    def changed(counter: Any, result: adapters.AnyHero) -> Any:
        hero, names = counter.changed_to(result)
        dropped.extend(counter.dropped)
        returned.extend(f"{name} was dropped" for name in names)
        return laid_out(hero)

    counter = laid_out(None if move.draft is None else adapters.parse(game.id, move.draft))
    step = min(move.step, len(counter.steps()) - 1)
    counter = laid_out(counter.written(move.texts))
    if move.take:
        counter.sections(step)
        result, barred = counter.outcomes.get(move.take, (None, "That is no longer on offer."))
        if barred:
            raise Refusal(barred)
        counter = changed(counter, result)
    if move.choose_for_me:
        counter = changed(counter, counter.chosen_for(step if move.choose_for_me == "step" else None, rng))
    steps, hero = counter.steps(), adapters.clean_up(counter.hero)
    if not any(other_step.todo or other_step.faults for other_step in steps) and (
        mistake := adapters.why_not_play(game, hero)
    ):
        steps[-1].faults.append(f"This does not fit the rules. See {mistake}")
    finished = not any(other_step.todo or other_step.faults for other_step in steps)
    return BuilderState(
        counter.hero,
        step,
        steps,
        counter.sections(step),
        counter.folio(),
        counter.status(step),
        dropped,
        hero if finished else None,
        set_aside,
        returned,
    )
