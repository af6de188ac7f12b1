"""This module runs the free actions that cards grant before round one. Everyone is asked at once (M53)."""

from collections.abc import Iterator

from delve.games.multiverse.combat import (
    actions,
    conditions,
    humanoid,
    humanoid_options,
    movement,
    pathfinding,
    talents,
)
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.world import Actor, Frame, Play, TalentUse
from delve.games.multiverse.party import activity_cards
from delve.kernel.prompts import Answer, Option, Prompt


def grant(play: Play) -> None:
    """Give each Hero the free actions of their cards, unless a failed parley has used the moment up."""
    journey = play.world.journey
    for hero in play.world.heroes if journey and not journey.parleyed else ():
        hero.free = [card.free for card in activity_cards.held(play, hero) if card.free]
        hero.actions = len(hero.free)


class Free(Answer, tag="free", frozen=True):
    """A Hero uses `talent` as a free action. `instead_of` names the free action spent, if that is another (M60)."""

    actor: str
    talent: str
    deed: TalentUse | None = None
    to: int = 0
    instead_of: str = ""

    def inner(self) -> Answer:
        if self.deed:
            return talents.Use(self.deed)
        basics = {"seek": humanoid.Seek(), "hide": humanoid.Hide(), "continue_casting": humanoid.Sustain()}
        return basics.get(self.talent) or movement.Move(self.to, "step")

    def apply(self, play: Play, role: str) -> None:
        play.world.active = self.actor
        play.world.actors[self.actor].free.remove(self.instead_of or self.talent)
        play.push(Done())
        self.inner().apply(play, role)


class Done(Frame, tag="free_action_done", frozen=True):
    def run(self, play: Play) -> None:
        play.world.active = None


class Forgo(Answer, tag="forgo", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        play.world.actors[self.actor].free = []


def _options(play: Play, hero: Actor) -> Iterator[Option]:
    if not hero.free or actions.why_not_act(hero, ""):
        return
    if "seek" in hero.free:
        yield Option(Free(hero.id, "seek"))
    if "continue_casting" in hero.free and conditions.sustained_effects(play, hero):
        yield Option(Free(hero.id, "continue_casting"))
    for option in talents.options(play, hero) if "strike" in hero.free else ():
        if isinstance(option.answer, talents.Use) and option.answer.deed.talent == "strike":
            yield Option(Free(hero.id, "strike", option.answer.deed), barred=option.barred)
    if "hide" in hero.free or ("step" in hero.free and "stealth" in hero.cards):
        barred = next(humanoid_options.options(play, hero, humanoid.Hide)).barred
        yield Option(Free(hero.id, "hide", instead_of="" if "hide" in hero.free else "step"), barred=barred)
    if "step" in hero.free and not pathfinding.why_not_move(play, hero, "step"):
        ends = pathfinding.Range(play, hero, "step").ends(1)
        yield from (Option(Free(hero.id, "step", to=square)) for square in grid.squares(ends))


class Opening(Frame, tag="opening", frozen=True):
    """This frame asks for the free actions. A free Seek or upkeep is never a loss, so nobody is asked about those."""

    def waits(self, play: Play) -> bool:
        return any(option.barred is None for hero in play.world.heroes for option in _options(play, hero))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        for hero in play.world.heroes:
            options = list(_options(play, hero))
            if any(option.barred is None for option in options):
                first = options[0].answer
                standing_answer = (
                    first if isinstance(first, Free) and first.talent in ("seek", "continue_casting") else None
                )
                yield Prompt(
                    hero.player, "opening", hero.id, (*options, Option(Forgo(hero.id))), standing_answer=standing_answer
                )

    def run(self, play: Play) -> None:
        for hero in play.world.heroes:
            hero.free = []
