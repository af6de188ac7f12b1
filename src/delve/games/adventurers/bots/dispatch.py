"""This module finds a bot's answer to any prompt."""

from delve.games.adventurers.bots.adventurer import Player
from delve.games.adventurers.bots.gamemaster import Gamemaster
from delve.games.adventurers.bots.party import PartyBot
from delve.games.adventurers.bots.sight import Sight
from delve.games.adventurers.expedition import market
from delve.games.adventurers.model.world import SLOTS, Play
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY
from delve.story import bots as story_bots


def decide(play: Play, sight: Sight, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    if prompt.kind in story_bots.KINDS:
        return story_bots.answer(play, prompt, people)
    if prompt.kind == "trade":
        return None
    if prompt.kind == "sell":
        return next((market.Sell(item.id) for item in market.surplus(play, play.world.adventurer(prompt.role))), None)
    if prompt.role in SLOTS or prompt.role == PARTY:
        player = PartyBot if prompt.role == PARTY else Player
        return player(play.content, sight, prompt, people).decide()
    return Gamemaster(play, prompt).decide()
