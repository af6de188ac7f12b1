"""This module gives the party a card's thing, and tells it of a faction or an open thread."""

from typing import Literal

from msgspec.structs import replace

from delve.games.multiverse.adventure import learning
from delve.games.multiverse.entries.adventures import Clue
from delve.games.multiverse.entries.card_rules import ThingRules
from delve.games.multiverse.entries.combat import Gear
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import inventory, party_log
from delve.games.multiverse.referee.staging import places
from delve.games.multiverse.stats import vision
from delve.kernel.prompts import Answer, Refusal
from delve.packs.card_rules import Staged

KEEPSAKE = "keepsake"


def _gear(play: Play, thing: Staged[ThingRules]) -> Gear:
    item = thing.rules.item or KEEPSAKE
    if item not in play.content.items:
        raise Refusal(f"This table's content has no keepsakes. Edit “{thing.name}”, and say which item it works as.")
    return replace(hero_rules.fresh_gear(play.content, item), name=thing.name, text=thing.text)


def carried(play: Play, name: str) -> list[Gear]:
    return [gear for actor in (*play.world.party, *play.world.bench) for gear in actor.gear if gear.name == name]


class GiveThing(Answer, tag="give_thing", frozen=True):
    """The first Hero who can carry it gets the thing."""

    thing: Staged[ThingRules]

    def apply(self, play: Play, role: str) -> None:
        gear = _gear(play, self.thing)
        item = play.content.items[gear.item]
        bearer = next((hero for hero in play.world.heroes if not inventory.why_not_carry(play, hero, item)), None)
        if bearer is None:
            raise Refusal(f"No Hero can carry {gear.name}.")
        bearer.gear += (gear,)
        vision.log_happening(play, bearer, "finds", gear.name)
        places.show(play, "thing", self.thing.id)


class ReviseThing(Answer, tag="revise_thing", frozen=True):
    was: str
    thing: Staged[ThingRules]

    def apply(self, play: Play, role: str) -> None:
        new = _gear(play, self.thing)

        def revised(gear: Gear) -> Gear:
            if gear.item != new.item:
                gear = replace(gear, item=new.item, left=new.left, attuned=False)
            return replace(gear, name=new.name, text=new.text)

        for actor in (*play.world.party, *play.world.bench):
            actor.gear = tuple(revised(gear) if gear.name == self.was else gear for gear in actor.gear)


class TellCard(Answer, tag="tell_card", frozen=True):
    """The party is told what a card says. In an adventure, an open thread joins its list of what it knows."""

    kind: Literal["person", "faction", "thread"]
    card: Staged[None]

    def apply(self, play: Play, role: str) -> None:
        journey, card = play.world.journey, self.card
        text = f"{card.name}: {card.text}" if card.text else card.name
        places.show(play, self.kind, card.id)
        if (
            self.kind != "thread"
            or not journey
            or journey.ending
            or Clue(text=text) in journey.adventure.clues.values()
        ):
            return party_log.narrate(play, text)
        id = f"told_{play.world.new_id()}"
        journey.adventure = replace(journey.adventure, clues={**journey.adventure.clues, id: Clue(text=text)})
        return learning.learn(play, id)
