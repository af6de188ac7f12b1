"""This module counts the party's food."""

from delve.games.multiverse.model.campaign_events import Changed
from delve.games.multiverse.model.world import Play
from delve.kernel.seats import EVERYONE


def change_food(play: Play, amount: int) -> None:
    journey = play.world.current_adventure
    if amount := max(amount, -journey.food):
        journey.food += amount
        play.emit(EVERYONE, Changed("food", amount))


def rations_needed(play: Play) -> int:
    return sum(actor.fate is None for actor in play.world.party)


def days_of_food(play: Play) -> int:
    return play.world.current_adventure.food // max(1, rations_needed(play))
