"""Small adventures for rule tests, played with scripted dice. Heroes are A, B, C, ... in the order given."""

import msgspec

from delve.games.multiverse.campaign.exploration_activities import Hold
from delve.games.multiverse.campaign.settlements import PlanActivity
from delve.games.multiverse.campaign.sites import Walk
from delve.games.multiverse.entries.adventures import Adventure
from delve.games.multiverse.map import grid
from delve.games.multiverse.model import campaign_events
from delve.games.multiverse.model.world import PlannedActivity
from delve.games.multiverse.quick_start import embarking
from delve.kernel.seats import EVERYONE
from tests.multiverse.kit import CONTENT, Fight, adding, creature, hazard, hero

PLAIN = adding(
    creature("foe"),
    creature("owl_eyes", awareness=6),
    hazard("dart", effect={"success": [{"do": "damage", "dice": "3"}]}),
    to=CONTENT,
)
ENDINGS = {
    "won": {"name": "Won", "text": "", "outcome": "victory"},
    "lost": {"name": "Lost", "text": "", "outcome": "defeat"},
}


def story(**fields):
    return {"kind": "story", "name": "Somewhere", "text": "Here."} | fields


def town(**fields):
    return story(kind="settlement", name="Town") | fields


def wilds(map, **fields):
    letters = [sign for sign in map if sign.isalpha()]
    places = {letter: {"name": f"Place {letter}", "icon": "village", "terrain": "="} for letter in letters}
    return story(kind="region", name="Wilds", map=map, places=places, start=letters[0]) | fields


def site(drawing, **fields):
    """`f` and `g` are plain foes of the bands `first` and `second`, and `t` is a trap with Mark 12 to notice."""
    key = {
        "f": {"creature": "foe", "band": "first"},
        "g": {"creature": "foe", "band": "second"},
        "t": {"hazard": "dart"},
    }
    return story(kind="site", name="Site", map=drawing, charted=True) | fields | {"key": key | fields.get("key", {})}


class Tale(Fight):
    @property
    def journey(self):
        return self.world.journey

    @property
    def clock(self):
        """Days since the first, the hour and the minute."""
        return self.world.minutes // 1440, self.world.minutes // 60 % 24, self.world.minutes % 60

    @property
    def heard(self):
        """What the players have been told."""
        return [notice.event for notice in self.log if notice.audience == EVERYONE]

    @property
    def incidents(self):
        return [event.what for event in self.told(campaign_events.CampaignNote)]

    @property
    def foes(self):
        return [actor for actor in self.world.present if actor.side == "adversaries"]

    def hold(self, letter, *cards):
        """Just these cards."""
        while held := self[letter].cards:
            self.say(Hold(self.ids[letter], held[-1]))
        for card in cards:
            self.say(Hold(self.ids[letter], card, 1 + self[letter].cards.count(card)))

    def plan(self, letter, activity, **details):
        self.say(PlanActivity(self.ids[letter], PlannedActivity(activity, **details)))

    def walk(self, x, y, dice=()):
        self.say(Walk(grid.at(x, y)), dice)


def tale(scene, *party, content=PLAIN, dice=(), scenes=None, **fields):
    """At dawn in the first scene, with no cards in anyone's hand."""
    bands = {"first": {"name": "First"}, "second": {"name": "Second"}} | fields.pop("bands", {})
    named = {"id": "tale", "name": "A tale", "source": "house", "icon": "gems", "text": "Once.", "start": "start"}
    adventure = msgspec.convert(
        named | {"scenes": {"start": scene, **(scenes or {})}, "bands": bands, "endings": ENDINGS} | fields, Adventure
    )
    party = [
        msgspec.structs.replace(member, id=f"hero_{number}", name=f"Hero {number}")
        for number, member in enumerate(party or [hero()])
    ]
    told = Tale(adding(adventure, *party, to=content))
    for role, answer in embarking(told.game.content, [member.id for member in party], "tale"):
        told.say(answer, role=role)
    told.roll(1, *dice)
    told.ids = dict(zip("ABCDEF", (hero.id for hero in told.world.heroes), strict=False))
    for letter in told.ids:
        told[letter].cards, told[letter].stowed = (), ()
    return told
