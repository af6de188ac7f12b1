"""This module makes the scene at home with which each adventure of a campaign begins.

Its words, market and people come from the saga, so it is the same town each time.
"""

from random import Random

from delve.games.multiverse.entries.adventures import Consequence, Person, Settlement
from delve.games.multiverse.entries.structures import Structure
from delve.games.multiverse.generator.campaign_pieces import CampaignPieces
from delve.games.multiverse.model.world import Play
from delve.kernel.english import listed, midsentence, sentence
from delve.story import campaign, templates
from delve.story.saga import CardFacts

NEIGHBORS, RARE_STOCK, HEALERS_FEE = 2, 3, 4


def settlement(play: Play, structure: Structure, pieces: CampaignPieces) -> Settlement:
    content, home, patron = play.content, pieces.cards["home"], pieces.cards["patron"]
    always, arc = Random(home.name), campaign.arc_of(play)
    items = [item for item in content.items.values() if item.price]
    common = [item.id for item in items if not item.rare]
    rare = [
        item.id for item in items if item.rare and item.price <= 60 * pieces.level and (item.talent or item.bonuses)
    ]
    market = {*always.sample(common, 2 * len(common) // 3), "healing_draught"}
    market |= set(pieces.rng.sample(rare, min(RARE_STOCK, len(rare))))
    usual = [id for id, activity in content.activities.items() if activity.do]
    others = [id for id, activity in content.activities.items() if not activity.do]
    built = [midsentence(building.name) for building in campaign.standing_buildings(play)]
    text = [arc.cast["home"].new if arc else "", sentence(f"you have rebuilt {listed(built)}.") if built else ""]
    asker = Person(name=patron.name, text=_description(play, patron), talk=structure.briefing)
    return Settlement(
        name=home.name,
        icon="village",
        text=" ".join(filter(None, text)),
        arrive=Consequence(flags=tuple(sorted(pieces.facts))),
        activities=(*usual, *always.sample(others, min(2, len(others)))),
        market=tuple(item.id for item in items if item.id in market),
        healer=HEALERS_FEE,
        mark=12 + pieces.level // 2,
        rumors=structure.rumors,
        people=(asker, *(Person(name=card.name, text=_description(play, card)) for card in _neighbors(pieces))),
        ways=structure.departures,
    )


def _neighbors(pieces: CampaignPieces) -> list[CardFacts]:
    """Return the party's oldest friends among those who have asked it for help, if they are alive and free."""
    friends = (
        card
        for card in pieces.saga.cards.values()
        if "patron" in card.tags and card.status == "well" and card.standing > 0 and not card.hero
    )
    return [card for card in friends if card is not pieces.cards["patron"]][:NEIGHBORS]


def _description(play: Play, card: CardFacts) -> str:
    """Return what some call says of a person with this card's tags. The card's own words are in the book."""
    roles = (role for call in play.content.calls.values() for role in call.cast.values())
    fitting = (role.new for role in roles if role.new and role.kind == "person" and set(role.tags) <= set(card.tags))
    return next((text for text in fitting if not templates.PLACEHOLDER.search(text)), "")
