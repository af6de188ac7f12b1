"""This module adds foes to a band as it fights: a share for each Hero that it had not counted on, and any help that it
has sent for (`adventure.alarm`).
"""

from msgspec.structs import replace

from delve.games.multiverse.adventure import alarm, reachability
from delve.games.multiverse.encounter import placement, strength
from delve.games.multiverse.entries.combat import Creature, Placing
from delve.games.multiverse.generator.pieces import HARD, SHARES
from delve.games.multiverse.model.world import Muster, Play
from delve.games.multiverse.party import advancement, membership, party_log
from delve.kernel.english import counted

HELP_SHARE = 0.2
"""Each time that help comes, it is this share of a hard fight's budget."""
WEAK_LEADER = 0.9
"""Foes drawn for a smaller party are of lower rank. Latecomers' shares grow by up to this much to make up for it."""
USUAL_SHARE = SHARES["idlers"]


def arrive(play: Play) -> bool:
    """Bring each band in the encounter up to strength, around its first member, and say whether anybody came."""
    world, journey, before = play.world, play.world.current_adventure, len(play.world.actors)
    for band in journey.engaged if journey.scripted else ():
        muster = journey.musters.get(band)
        first = next((actor for actor in world.present if actor.band == band and actor.side == "adversaries"), None)
        if muster is None or first is None:
            continue
        foes = [*_for_newcomers(play, band, muster), *_help(play, band, muster)]
        arrivals = placement.gather(play, foes, first.square) if foes else []
        for actor in arrivals:
            actor.band = band
        if arrivals:
            party_log.log_note(play, "reinforced", thing=counted(len(arrivals), "more foe"))
    return len(world.actors) > before


def _placings(play: Play, band: str) -> list[Placing]:
    adventure = play.world.current_adventure.adventure
    posts = (placing for scene in adventure.scenes.values() for placing in reachability.posted(scene))
    own = adventure.bands[band].foes if band in adventure.bands else ()
    found = [placing for placing in posts if placing.band == band] or own
    return [placing for placing in found if placing.creature and placing.side == "adversaries"]


def _for_newcomers(play: Play, band: str, muster: Muster) -> list[Placing]:
    """Count the Heroes who are new to a band, and return the foes that it would have had for that many more."""
    world, before = play.world, muster.size
    muster.counted += [hero.id for hero in world.heroes if hero.id not in muster.counted]
    muster.size = max(before, len(muster.counted))
    if not before or muster.size == before:
        return []
    level = advancement.party_level(world)
    if drawn_for := world.current_adventure.drawn_for:
        share = next((share for room, share in SHARES.items() if room == band), USUAL_SHARE)
        share *= 1 + WEAK_LEADER * (1 - drawn_for / muster.size)
        foes = _draw(play, band, (muster.size - before) * HARD[level - 1] * share)
        return [Placing(creature=foe.id) for foe in foes]
    least, most = (membership.strength([level] * size) for size in (before, muster.size))
    placings = (placing for placing in _placings(play, band) if least < placing.heroes <= most)
    written = [replace(placing, heroes=1, hidden=False) for placing in placings]
    if written or len(world.heroes) >= muster.size:
        return written
    # Nobody was written for a party of this size, but a fresh Hero in the place of a spent one is never free.
    bands = world.current_adventure.adventure.bands
    share = SHARES["villain"] if band in bands and bands[band].leader else USUAL_SHARE
    return [Placing(creature=foe.id) for foe in _draw(play, band, (muster.size - before) * HARD[level - 1] * share)]


def _help(play: Play, band: str, muster: Muster) -> list[Placing]:
    """Return the help that is due. Points too few for a creature are kept for the next time."""
    each = HELP_SHARE * HARD[advancement.party_level(play.world) - 1] * muster.size
    due = round(each * alarm.times_helped(muster, play.world.minutes)) - muster.helped
    foes = _draw(play, band, due) if due > 0 else []
    muster.helped += round(sum(strength.of_creature(play.content, foe) for foe in foes))
    return [Placing(creature=foe.id) for foe in foes]


def _draw(play: Play, band: str, points: float) -> list[Creature]:
    """Spend strength on the band's rank and file, or else the adventure's, the highest first, but on no leader."""
    adventure, creatures = play.world.current_adventure.adventure, play.content.creatures
    highest = advancement.party_level(play.world) + 1

    def rank_and_file(id: str) -> list[Creature]:
        placings = _placings(play, id)
        kinds = [creatures[placing.creature or ""] for placing in placings if not placing.boss]
        if len(kinds) == len(placings) > 0 and id in adventure.bands and adventure.bands[id].leader:
            leader = max(kinds, key=lambda kind: kind.level)
            kinds = [kind for kind in kinds if kind is not leader]
        return [kind for kind in kinds if kind.level <= highest and kind.nature != "object"]

    own, others = rank_and_file(band), [kind for id in adventure.bands for kind in rank_and_file(id)]
    drawn: list[Creature] = []
    costs = {kind.id: strength.of_creature(play.content, kind) for kind in (*own, *others)}

    def affordable(kinds: list[Creature]) -> list[Creature]:
        return [kind for kind in kinds if costs[kind.id] <= points]

    while able := affordable(own) or affordable(others):
        drawn.append(min(able, key=lambda kind: (drawn.count(kind), -kind.level)))
        points -= costs[drawn[-1].id]
    return drawn
