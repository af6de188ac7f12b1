"""This module draws the pieces of an adventure that answers a call. None comes up twice while another is unused."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar
from zlib import crc32

from msgspec import json
from msgspec.structs import replace

from delve.games.multiverse.entries.motifs import Duty, Layout, Post, Setting, Twist
from delve.games.multiverse.entries.structures import Stage
from delve.games.multiverse.generator import place_looks
from delve.games.multiverse.generator.pieces import Pieces
from delve.games.multiverse.model.world import Play
from delve.packs.looks import Look, fitted, over
from delve.story import campaign
from delve.story.entries import Call
from delve.story.rules import saga_of

T = TypeVar("T")
PIECES = "pieces"
"""The saga counts what has been drawn under this kind."""
BY_LEVEL = (1.25, 1.08, 1.03, 0.93, 1.0)
"""A campaign's fights have this much of the usual budget, by the party's level."""
FINALE = 1.17
"""A finale's have this much more, since the party's past brings it help."""


def _key(piece: object) -> str:
    return f"{crc32(json.encode(piece)):x}"


class CampaignPieces(Pieces):
    def __init__(self, play: Play, call: Call) -> None:
        self.saga, self.call = saga_of(play), call
        assert self.saga.chapter
        self.cards = {role: self.saga.cards[id] for role, id in (self.saga.cast | self.saga.chapter.cast).items()}
        self.size_up(play.content, play.world.rng(), [hero.build for hero in play.world.heroes if hero.build])
        self.budget *= BY_LEVEL[self.level - 1] * (FINALE if campaign.is_finale(play) else 1)
        enemy, villain = play.content.motifs[call.enemy], self.cards["villain"]
        self.leader = self._leader(enemy)
        # Those who would have led a weaker party's foes now serve in the ranks.
        outranked = (id for id in enemy.leaders if play.content.creatures[id].level < self.leader.level)
        self.enemy = replace(enemy, foes=tuple(dict.fromkeys((*enemy.foes, *outranked))))
        self.boss = villain.boss if villain.boss in play.content.bosses else None
        self.twist = Twist(where="town")
        facts = {
            "finale": campaign.is_finale(play),
            "beast": "beast" in villain.tags,
            "at_home": self.cards["place"] is self.cards["home"],
        }
        self.facts = {fact for fact, holds in facts.items() if holds}
        self.lair = self._lair()

    def _lair(self) -> Setting:
        """Return the lair that the call casts, or its place if that is a ruin, or else one of the enemy's."""
        if "lair" in self.cards:
            name, described = self.cards["lair"].name, self.call.cast.get("lair")
            usual = place_looks.of_lair(self.enemy.lairs[0], self.enemy).setting if self.enemy.lairs else None
            look = fitted(None, name, "", usual or "keep")
            return Setting(name=name, icon=self.call.icon, text=described.new if described else "", look=look)
        if self.cards["place"].status == "ruined":
            text = "You remember it with roofs on."
            return Setting(name=self.cards["place"].name, icon="castle-ruins", text=text, look=Look(setting="ruin"))
        lair: Setting = self.one("lairs")
        return lair

    @cached_property
    def road(self) -> Setting:
        road: Setting = self.one("roads")
        return road

    def look_of(self, stage: Stage) -> Look:
        """Return a scene's look. The road is not drawn for this, which would change the draws that follow."""
        if stage.prize or stage.near == "lair":
            around = place_looks.of_lair(self.lair, self.enemy)
        elif stage.near == "place":
            around = place_looks.of_town(self.cards["place"].name)
        else:
            around = place_looks.of_road(vars(self).get("road"))
        return over(stage.look, around)

    def freshest(self, choices: Iterable[T], count: int) -> list[T]:
        """Draw those of the choices that the campaign has seen least."""
        ranked = sorted(choices, key=lambda piece: (self.saga.times_told(PIECES, _key(piece)), self.rng.random()))
        for piece in ranked[:count]:
            self.saga.note_told(PIECES, _key(piece))
        return ranked[:count]

    def some(self, kind: str, count: int) -> list[Any]:
        return self.freshest(self._all(kind), count)

    def post(self, duty: Duty) -> Post:
        posts: list[Post] = self.freshest((post for post in self._all("posts") if post.duty == duty), 1)
        return posts[0] if posts else Post(duty=duty, name="{foes}", text="")

    def draw_layout(self) -> None:
        """Draw a layout that has the villain at home, or put the villain in the last room of one that has not."""
        layouts: list[Layout] = self._all("layouts")
        at_home = [layout for layout in layouts if any("villain" in floor.rooms for floor in layout.floors)]
        self.layout = self.freshest(at_home or layouts, 1)[0]
        if not at_home:
            *upper, last = self.layout.floors
            self.layout = Layout(floors=(*upper, replace(last, rooms=(*last.rooms[:-1], "villain"))))
