"""This module names a band's leader, and records that a band has been dealt with, in a fight or without one."""

from collections.abc import Iterable

from msgspec.structs import replace

from delve.games.multiverse.adventure import reachability, requirements
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.entries.adventures import Band, Consequence
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.party import advancement, membership, party_log
from delve.games.multiverse.stats import vision

BAND_EXPERIENCE = 10


def band_has_foes(play: Play, band: str) -> bool:
    """Say whether this party has anybody in the band to fight, here or at a post in some site."""
    adventure = play.world.current_adventure.adventure
    posts = (placing for scene in adventure.scenes.values() for placing in reachability.posted(scene))
    placings = (*adventure.bands[band].foes, *(placing for placing in posts if placing.band == band))
    return any(placing.creature and membership.party_is_large_enough(play, placing) for placing in placings)


def name_leader(band: Band, members: list[Actor], listed: Iterable[Placing]) -> None:
    order = [placing.creature for placing in listed]
    if band.leader and members and not any(member.boss for member in members):
        min(members, key=lambda member: (-member.kind.level, order.index(member.kind.id))).name = band.leader


def disband(play: Play, band: str) -> None:
    """Have a band leave without a fight, wherever it is."""
    world, journey = play.world, play.world.current_adventure
    if band in journey.flags:
        return
    if any(actor.band == band and actor.side == "adversaries" and vision.seen(play, actor) for actor in world.present):
        party_log.log_note(play, "calm", journey.adventure.bands[band].name)
    if world.phase in ("scene", "exploring"):
        world.actors = {
            id: actor for id, actor in world.actors.items() if actor.band != band or actor.side != "adversaries"
        }
    settle(play, band, BAND_EXPERIENCE)


def settle(play: Play, band: str, experience: int) -> None:
    journey = play.world.current_adventure
    journey.unfinished = {scene: other for scene, other in journey.unfinished.items() if other != band}
    if band not in journey.flags and band in journey.adventure.bands:
        requirements.raise_flag(play, band)
        advancement.earn(play, experience)
        if journey.scripted:
            won, paid_off = journey.adventure.bands[band].won, requirements.count(play, f"paid_off/{band}")
            play.push(ApplyConsequence(_without_spoils(won) if paid_off else won))


def _without_spoils(won: Consequence) -> Consequence:
    """Return what follows peace with a band. The words and the goal that went with its spoils go too."""
    if not (won.silver > 0 or won.food > 0 or won.items) or won.end:
        return won
    return replace(won, text="", goal=None, silver=min(won.silver, 0), food=min(won.food, 0), items=())
