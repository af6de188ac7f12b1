"""A commission is what a call for help settles about an adventure. The generator draws the rest."""

from typing import NamedTuple

from delve.games.multiverse.entries.adventures import Approach, Consequence, Obstacle, Person
from delve.games.multiverse.entries.motifs import Plot, Setting
from delve.games.multiverse.model.world import Play
from delve.story import campaign
from delve.story.rules import saga_of


class Commission(NamedTuple):
    structure: str
    enemy: str
    boss: str | None
    villain: str
    patron: Person
    town: Setting
    plot: Plot


def of(play: Play) -> Commission | None:
    """Return the commission for the call that the party has just answered, if it has."""
    if not (call := campaign.call_of(play)):
        return None
    saga = saga_of(play)
    assert saga.chapter
    villain, prize = saga.cards[saga.chapter.cast["villain"]], campaign.fill(play, f"You have {call.prize} at last.")
    approaches = (Approach(label="Take it", attribute="might"), Approach(label="Look first", attribute="awareness"))
    goal = Obstacle(
        name="What you came for", text="", approaches=approaches, success=Consequence(), failure=Consequence()
    )
    plot = Plot(
        name=saga.chapter.title, hook=campaign.fill(play, call.text), goal="glory", clock="Time is short", prize=goal,
        won=prize, too_late="You are too late.", showdown=True,
    )  # fmt: skip
    patron = Person(name=saga.cards[saga.chapter.cast["patron"]].name, text="")
    home = Setting(name=saga.cards[saga.cast["home"]].name, icon="village", text="")
    return Commission(call.structure, call.enemy, villain.boss, villain.name, patron, home, plot)
