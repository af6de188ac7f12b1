"""A game with no rules but a purse, for testing the story by itself."""

import tomllib
from fractions import Fraction

import msgspec
from msgspec import Struct

from delve.kernel import frames
from delve.kernel.game import prompt_for
from delve.kernel.prompts import Rolled
from delve.packs.loading import kinds_of
from delve.story import campaign, checks, telling, wording
from delve.story.entries import Arc, Building, Call, NameList, Storylet
from delve.story.rules import Attempt, Member, rules_for

BASE = """
[[name_lists]]
id = "names"
he = ["Abel", "Bram", "Cole", "Dunstan"]
she = ["Edda", "Fern", "Greta", "Hild"]
places = ["Ashford", "The Brake", "Coldwell"]

[[arcs]]
id = "winter"
icon = "snow"
pitch = "It gets cold."
text = "{nemesis} has come to {home}."
plan = ["{nemesis} takes the pass.", "{nemesis} takes the river.", "{nemesis} is at the gate."]
finale = "last"
won = "Spring comes."
costly = "Spring comes late."
lost = "It snows."
cast.home = { kind = "place", tags = ["home"], name = "Hearth", new = "A village." }
cast.nemesis = { tags = ["nemesis"], name = "The Frost Queen", pronoun = "she", new = "{nemesis.his} breath is ice." }

[[calls]]
id = "last"
icon = "snow"
text = "End it."
structure = "raid"
enemy = "wolves"
prize = "the crown"
won = {}
failed = {}
cast.patron = { tags = ["elder"], new = "An elder." }
"""
CALL = """
[[calls]]
id = "ID"
icon = "snow"
text = "{patron} needs help."
structure = "ID"
enemy = "wolves"
prize = "the sheep"
worse = "The ID grows worse."
lost = { text = "The ID is lost.", menace = 1, changes.place = { status = "ruined" } }
won = { text = "The ID is won.", coin = 2, changes.patron = { standing = 2 } }
failed = { text = "The ID has failed.", changes.patron = { status = "dead" } }
cast.patron = { tags = ["ID_patron"], new = "A patron." }
cast.villain = { tags = ["ID_villain"], new = "A villain." }
cast.place = { kind = "place", tags = ["ID_place"], new = "A place." }
"""
CALLS = "".join(CALL.replace("ID", id) for id in ("raid", "siege", "hunt", "heist", "escort", "mystery"))


class Content(Struct):
    arcs: dict[str, Arc]
    calls: dict[str, Call]
    storylets: dict[str, Storylet]
    buildings: dict[str, Building]
    name_lists: dict[str, NameList]


class World:
    def __init__(self):
        self.saga, self.coin, self.will_pass = None, 0, True
        self.party = [Member("p1", "Ann"), Member("p2", "Bo")]


class Rules:
    duty = "story"
    most_foes = 4

    def members(self, play):
        return play.world.party

    def why_not_pay(self, play, coin):
        return "Too poor." if coin > play.world.coin else None

    def coin_words(self, play, coin):
        return f"{coin} purses"

    def amounts(self, play, result):
        return [f"{result.coin:+} purses"] if result.coin else []

    def apply(self, play, result):
        play.world.coin += result.coin

    def worth(self, play, result):
        return result.coin / 2

    def attempt(self, play, skill, difficulty):
        return Attempt(play.world.party[0], "Luck", Fraction(1, 4))

    def roll(self, play, skill, difficulty):
        play.world.saga.passed = play.world.will_pass

    def embark(self, play, chapter):
        play.push(*campaign.set_out(play), *telling.once(play, "outset"))


rules_for.register(Content, lambda _: Rules())


def content(toml=""):
    rows = tomllib.loads(BASE + CALLS + toml)

    def entries(kind, kind_type):
        named = ({"name": row["id"], "source": "house", **row} for row in rows.get(kind, ()))
        return {row["id"]: msgspec.convert(row, kind_type) for row in named}

    return Content(**{kind: entries(kind, kind_type) for kind, kind_type in kinds_of(Content).items()})


def problems(toml):
    pack = content(toml)
    entries = [(kind, entry) for kind in pack.__struct_fields__ for entry in getattr(pack, kind).values()]
    return [mistake.problem for mistake in checks.check(pack, entries)]


class Story:
    """A saga that has just been founded."""

    def __init__(self, toml="", salt=1):
        assert problems(toml) == []
        self.play = frames.Play(World(), [], content(toml))
        self.world = self.play.world
        self.say("party", campaign.Begin())
        self.say("story", Rolled((salt,)))

    @property
    def saga(self):
        return self.world.saga

    @property
    def prompts(self):
        return list(self.play.prompts() if self.play.stack else campaign.home_prompts(self.play, None))

    @property
    def question(self):
        return wording.question(self.play, self.prompts[0])

    def say(self, role, answer):
        if answer == campaign.Begin() or isinstance(answer, Rolled):
            answer.apply(self.play, role)
            self.play.run_until_prompt()
        else:
            self.play.answer(prompt_for(self.prompts, role, answer), answer)

    def run(self, *frames):
        self.play.push(*frames)
        self.play.run_until_prompt()

    def set_out(self, which=0):
        self.say("party", campaign.AnswerCall(call := self.saga.calls[which].call))
        return call

    def finish(self, outcome="victory"):
        campaign.close(self.play, outcome, "", "")
        self.run(campaign.ComeHome())

    def card(self, role):
        return self.saga.cards[self.saga.chapter.cast[role]]

    def told(self):
        """The lines since this was last asked."""
        lines = [wording.describe_event(notice.event) for notice in self.play.notices]
        self.play.notices.clear()
        return [f"{line.speaker}: {line.text}" if line.speaker else line.text for line in lines if line and line.story]
