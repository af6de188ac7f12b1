"""Makes up an adventure for a party."""

from random import Random

from delve.games.multiverse.campaign.entries import Adventure
from delve.games.multiverse.contents import Content
from delve.games.multiverse.hero_entries import Hero


def adventure(content: Content, luck: Random, party: list[Hero], finished: list[str]) -> Adventure:
    return luck.choice(list(content.adventures.values()))
