"""This module brings the long story (`delve.story`) into an expedition that answers a call.

Storylets come when the party has settled an area and would be asked where to go, one to an area. Each slot is due once
the party has seen enough areas. The last door waits for the reversal and the dilemma (`layouts`), unless the gamemaster
has keyed the way to it.
"""

from delve.games.adventurers.core import alarm, missions
from delve.games.adventurers.core.clues import theme_of
from delve.games.adventurers.expedition.layouts import BEFORE_THE_LAST_DOOR
from delve.games.adventurers.model.entries import Quest
from delve.games.adventurers.model.world import Play, World
from delve.kernel.cards import by_name
from delve.story import campaign, selection, telling
from delve.story.entries import Slot
from delve.story.rules import saga_of

SCHEDULE: dict[Slot, float] = {"road": 0.2, "companion": 0.4, "reversal": 0.6, "dilemma": 0.85}
"""Each slot is due when the party has seen this share of the areas on the shortest way."""
STEP = 1.13
"""Each step of a storylet's `foes` multiplies the strength of the boss and its guard by this."""
AT_FIRST, EACH_EXPEDITION, IN_THE_FINALE = 1.35, 0.1, 0.65
"""They start an arc this many times as strong as in a single expedition, and gain with each step and in the finale."""
MOST_STEPS = 3
"""They stop gaining after this many steps, since the late monsters have arrived by then."""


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


def boss_strength(play: Play) -> float:
    """Return the factor by which a campaign multiplies the boss and its guard, whose party has the story's help."""
    world = play.world
    if not (world.mission and world.saga and (chapter := world.saga.chapter)):
        return 1
    usual = AT_FIRST + EACH_EXPEDITION * min(world.saga.steps, MOST_STEPS)
    usual += IN_THE_FINALE if campaign.is_finale(play) else 0
    usual *= missions.structure_of(play).strength / 100
    return usual * STEP**chapter.foes * (1 + missions.percent_awake(world) / 100)


def later_monsters(play: Play) -> list[str]:
    """Return the monsters that have joined this theme's own by this stage of a campaign."""
    if not play.world.mission:
        return []
    held, later = selection.flags(play), theme_of(play).later_monsters
    return [id for stage, ids in later.items() if stage in held or "late" in held for id in ids]


def due(play: Play) -> Slot | None:
    """Return the slot whose storylet is to be told here, if there is one."""
    world = play.world
    if not (world.mission and world.saga and (chapter := world.saga.chapter)):
        return None
    slots: tuple[Slot, ...]
    if alarm.boss_is_beaten(world):
        slots = ("verdict",)
    elif world.prize or world.mission.lost:
        slots = ()
    elif world.area.setting == "threshold":
        slots = (*BEFORE_THE_LAST_DOOR, "threshold")
    elif world.area.id == world.told_in:
        slots = ()
    else:
        seen, way = len(world.areas) - 1, world.mission.shortest_way
        owed = tuple(slot for slot in BEFORE_THE_LAST_DOOR if slot not in chapter.slots)
        slots = tuple(slot for slot, least in SCHEDULE.items() if seen >= least * way)
        if seen and seen + len(owed) > way:
            slots = (*owed, *slots)
    return next((slot for slot in slots if slot not in chapter.slots), None)


def tell(play: Play, slot: Slot) -> None:
    if slot == "verdict":
        campaign.set_flag(play, campaign.BEATEN)
    play.world.told_in = play.world.here
    play.push(*telling.once(play, slot))


def has_unmourned(world: World) -> bool:
    """Say whether the story has yet to hear of a death, such as one in a flight or at a wonder."""
    if not (world.saga and world.saga.chapter):
        return False
    known = (world.saga.cards.get(by_name("person", who.name)) for who in world.party if who.state == "dead")
    return any(card is None or card.status != "dead" for card in known)


def note_losses(play: Play) -> None:
    campaign.mourn(play)
    if hurt := next((who for who in play.world.party if who.state == "unconscious"), None):
        campaign.note_wound(play, hurt.name)
