"""This module applies one move in the builder. The server keeps nothing: the half-built Hero travels with each move."""

from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.workshop.heroes import adapters
from delve.workshop.heroes.builder_options import BuilderBase, BuilderSection, BuilderStep
from delve.workshop.heroes.summaries import AnyHero, HeroSummary
from delve.workshop.registry import hero_adapter


class BuilderMove(Struct, forbid_unknown_fields=True):
    """A move changes the `draft`, or begins a new Hero if there is none.

    `take` is the id of an offer at that `step`.
    """

    draft: dict[str, Any] | None = None
    step: Annotated[int, Meta(ge=0)] = 0
    texts: dict[str, Annotated[str, Meta(max_length=2000)]] = field(default_factory=dict)
    take: str = ""
    choose_for_me: Literal["step", "all"] | None = None
    set_aside: dict[str, Any] = field(default_factory=dict)


class BuilderState(Struct, rename={"summary": "folio"}):
    draft: Any
    step: int
    steps: list[BuilderStep]
    sections: list[BuilderSection]
    summary: HeroSummary
    status: str
    dropped: list[str]
    hero: Any
    """This holds the Hero once every step is finished, and None until then."""
    set_aside: dict[str, Any]
    """This holds what the builder has taken off the Hero, in the game's own form. The next move sends it back."""
    returned: list[str]
    """Each of these is the start of a line of `dropped` from an earlier move that no longer holds."""


def apply_move(game: Game, move: BuilderMove, rng: Random) -> BuilderState:
    dropped: list[str] = []
    returned: list[str] = []

    def laid_out(draft: AnyHero | None, set_aside: dict[str, Any]) -> BuilderBase[Any]:
        builder = hero_adapter(game.id).steps(game.content, draft)
        builder.load_set_aside(set_aside)
        dropped.extend(builder.dropped)
        return builder

    def changed(builder: BuilderBase[Any], result: AnyHero) -> BuilderBase[Any]:
        hero, names = builder.changed_to(result)
        dropped.extend(builder.dropped)
        returned.extend(f"{name} was dropped" for name in names)
        return laid_out(hero, builder.dump_set_aside())

    builder = laid_out(None if move.draft is None else adapters.parse(game.id, move.draft), move.set_aside)
    step = min(move.step, len(builder.steps()) - 1)
    builder = laid_out(builder.written(move.texts), builder.dump_set_aside())
    if move.take:
        builder.sections(step)
        if move.take not in builder.outcomes:
            raise Refusal("That is no longer on offer.")
        result, why_not_take = builder.outcomes[move.take]
        if why_not_take:
            raise Refusal(why_not_take)
        builder = changed(builder, result)
    if move.choose_for_me:
        builder = changed(builder, builder.chosen_for(step if move.choose_for_me == "step" else None, rng))
    steps, hero = builder.steps(), adapters.clean_up(game.id, builder.hero)
    if _is_finished(steps) and (mistake := adapters.why_not_play(game, hero)):
        steps[-1].faults.append(f"This does not fit the rules. See {mistake}")
    return BuilderState(
        builder.hero,
        step,
        steps,
        builder.sections(step),
        builder.summary(),
        builder.status(step),
        dropped,
        hero if _is_finished(steps) else None,
        builder.dump_set_aside(),
        returned,
    )


def _is_finished(steps: list[BuilderStep]) -> bool:
    return not any(step.todo or step.faults for step in steps)
