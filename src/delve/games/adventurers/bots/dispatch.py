"""This module finds a bot's answer to any prompt."""

from delve.games.adventurers.bots.adventurer import Player
from delve.games.adventurers.bots.gamemaster import Gamemaster
from delve.games.adventurers.bots.party import PartyBot
from delve.games.adventurers.bots.sight import Sight
from delve.games.adventurers.model.world import SLOTS, Play
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY


def decide(play: Play, sight: Sight, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    if prompt.role in SLOTS or prompt.role == PARTY:
        player = PartyBot if prompt.role == PARTY else Player
        return player(play.content, sight, prompt, people).decide()
    return Gamemaster(play, prompt).decide()
