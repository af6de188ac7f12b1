"""This module remembers a party that took a town's gifts and wages and then did not do the job."""

from msgspec.structs import replace

from delve.games.multiverse.adventure import requirements
from delve.games.multiverse.entries.adventures import Consequence, Settlement
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import party_log


def on_trust(play: Play, upshot: Consequence) -> Consequence:
    """Return a consequence that the party has not paid for, less any advance that its bad name costs it.

    An advance is silver or an item from the settlement where the adventure starts, unless it rewards the deed itself.
    """
    journey = play.world.current_adventure
    at_home = journey.scripted and journey.at == journey.adventure.start and isinstance(journey.scene, Settlement)
    if not at_home or upshot.end or upshot.goal or not (upshot.silver > 0 or upshot.items):
        return upshot
    if not play.world.bad_name:
        requirements.add_to_count(play, "advances")
        return upshot
    party_log.log_note(play, "distrusted")
    return replace(upshot, text="", silver=min(upshot.silver, 0), items=())


def is_at_stake(play: Play) -> bool:
    return requirements.count(play, "advances") > 0


def judge(play: Play, won: bool) -> None:
    """Settle the party's name as an adventure ends."""
    world = play.world
    if not won and is_at_stake(play):
        party_log.log_note(play, "bad_name")
    world.bad_name = not won and (world.bad_name or is_at_stake(play))
