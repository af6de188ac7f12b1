"""This module brings the long story (`delve.story`) into an expedition that answers a call.

Storylets come when the party has settled an area and would be asked where to go. Each slot is due once the party has
seen enough areas, and those that every expedition must have are told at the last door if they have not been.
"""

from delve.games.adventurers.core import alarm
from delve.games.adventurers.model.entries import Quest
from delve.games.adventurers.model.world import Play, World
from delve.story import campaign, telling
from delve.story.entries import Slot
from delve.story.rules import saga_of

SCHEDULE: dict[Slot, float] = {"outset": 0, "road": 0.2, "companion": 0.35, "reversal": 0.55, "dilemma": 0.75}
"""Each slot is due when the party has seen this share of the usual number of areas."""
AT_THE_LAST_DOOR: tuple[Slot, ...] = ("reversal", "dilemma", "threshold")
STEP = 9
"""One step of a storylet's `foes` makes the boss and its guard this many percent stronger. An ally takes one back."""


def quest_for_call(play: Play) -> Quest | None:
    """Return the quest for the call that the party has just answered, if it has."""
    if not (call := campaign.call_of(play)):
        return None
    saga = saga_of(play)
    assert saga.chapter
    usual = [quest.boss for quest in play.content.quests.values() if quest.theme == call.enemy]
    boss = saga.cards[saga.chapter.cast["villain"]].boss
    if boss not in play.content.bosses:
        boss = saga.rng().choice(usual or list(play.content.bosses))
    prize = campaign.fill(play, call.prize)
    return Quest(
        id=call.id, name=saga.chapter.title, source=call.source, icon=call.icon, theme=call.enemy, boss=boss,
        hook=campaign.fill(play, call.text), prize=prize, twist="", victory=f"You are out, with {prize}.",
        defeat=f"You are out, without {prize}.",
    )  # fmt: skip


def percent_stronger(world: World) -> int:
    chapter = world.saga and world.saga.chapter
    if not (world.saga and chapter):
        return 0
    return STEP * (chapter.foes - sum(world.saga.cards[id].status == "well" for id in chapter.allies))


def due(play: Play) -> Slot | None:
    """Return the slot whose storylet is to be told here, if there is one."""
    world = play.world
    if not (world.saga and (chapter := world.saga.chapter)):
        return None
    slots: tuple[Slot, ...]
    if alarm.boss_is_beaten(world):
        slots = ("verdict",)
    elif world.area.setting == "threshold":
        slots = AT_THE_LAST_DOOR
    elif world.area.id == world.told_in:
        slots = ()
    else:
        extent = play.content.house.lengths[world.length]
        share = (len(world.areas) - 1) / (extent.depths * (extent.areas + 2))
        slots = tuple(slot for slot, least in SCHEDULE.items() if share >= least)
    return next((slot for slot in slots if slot not in chapter.slots), None)


def tell(play: Play, slot: Slot) -> None:
    if slot == "verdict":
        campaign.set_flag(play, campaign.BEATEN)
    play.world.told_in = play.world.here
    play.push(*telling.once(play, slot))


def note_losses(play: Play) -> None:
    campaign.mourn(play)
    if hurt := next((who for who in play.world.party if who.state == "unconscious"), None):
        campaign.note_wound(play, hurt.name)
