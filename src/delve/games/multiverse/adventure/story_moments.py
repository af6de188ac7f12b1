"""This module brings the long story (`delve.story`) into an adventure that answers a call.

An adventure asks for most storylets itself, with `Consequence.tell`. These are the moments that the rules find: meeting
and beating the band named `villain`, a ward in danger, wounds and deaths, and the ending.
"""

from msgspec.structs import replace

from delve.games.multiverse.adventure import requirements
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.combat import health
from delve.games.multiverse.encounter import placement, strength
from delve.games.multiverse.entries import structures
from delve.games.multiverse.entries.adventures import Band, Consequence, Ending, Site
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.entries.structures import VILLAIN
from delve.games.multiverse.model.world import Actor, Frame, Play
from delve.games.multiverse.party import advancement, party_log
from delve.kernel import frames
from delve.kernel.english import counted
from delve.kernel.seats import EVERYONE
from delve.story import campaign, cards, results, telling
from delve.story.entries import CardChange, Result
from delve.story.events import StoryNote
from delve.story.rules import saga_of
from delve.story.saga import CardFacts

STEP = 0.08
"""Each step of a storylet's `foes`, or of a consequence's `last_fight`, changes the band's strength by this share."""
ALLIES = ("pikeman", "enforcer", "enforcer", "gang_boss", "gang_boss")
"""An ally fights with these numbers, by the party's level."""
WARD, WARD_HITS = "captive", 8
"""A ward has this creature's numbers, and this many more Hits for each level of the party."""
NOBODY_RETURNS = Ending(
    name="Nobody comes back",
    text="In {home} they keep supper warm for three nights. On the fourth, others begin looking out their boots.",
    outcome="defeat",
)
_LAST_FIGHT, _WARD_FELL = "last_fight", "ward_fell"


def apply(play: Play, upshot: Consequence) -> list[frames.Frame[Play]]:
    """Carry out the part of a consequence that belongs to a campaign, and return the frames for the rest of it."""
    if not telling.in_chapter(play):
        return []
    if upshot.last_fight:
        requirements.add_to_count(play, _LAST_FIGHT, upshot.last_fight)
        easier = upshot.last_fight < 0
        play.emit(EVERYONE, StoryNote(f"The last fight grows {'easier' if easier else 'harder'}.", easier))
    result = Result(health=upshot.mend, menace=upshot.menace)
    return [results.ApplyResult(result, {})] if result != Result() else []


def last_fight_steps(play: Play) -> int:
    chapter = saga_of(play).chapter
    return (chapter.foes if chapter else 0) + requirements.count(play, _LAST_FIGHT)


def _guarded_band(play: Play) -> Band | None:
    """Return the band in this encounter from which the party has a ward to protect, if there is one."""
    journey = play.world.current_adventure
    bands = (journey.adventure.bands.get(band) for band in journey.engaged)
    return next((band for band in bands if band and band.ward), None)


def meet_villain(play: Play) -> list[frames.Frame[Play]]:
    """Return the story's frames for the start of an encounter.

    In a site the villain's band stays as it was left. Elsewhere it is placed anew each time, and so is shaped anew.
    """
    journey = play.world.current_adventure
    ward = [PlaceWard()] if _guarded_band(play) else []
    if VILLAIN not in journey.engaged or not telling.in_chapter(play):
        return [*ward]
    entrance = telling.once(play, "entrance")
    return [*entrance, *([ShapeLastFight()] if entrance or not isinstance(journey.scene, Site) else []), *ward]


class PlaceWard(Frame, tag="place_ward", frozen=True):
    def run(self, play: Play) -> None:
        band, world = _guarded_band(play), play.world
        if band and world.heroes and WARD in play.content.creatures:
            for ward in placement.gather(play, [Placing(creature=WARD, side="heroes")], world.heroes[-1].square):
                ward.name, ward.named = band.ward, True
                ward.kind = replace(ward.kind, hits=ward.kind.hits + WARD_HITS * advancement.party_level(world))
                ward.hits = ward.kind.hits


class ShapeLastFight(Frame, tag="shape_last_fight", frozen=True):
    """This frame makes the villain's band as strong as the story has made it, and brings in the party's allies."""

    def run(self, play: Play) -> None:
        world, saga = play.world, saga_of(play)
        band = [actor for actor in world.present if actor.band == VILLAIN and actor.side == "adversaries"]
        if not (saga.chapter and band and world.heroes):
            return
        _resize(play, band, (1 + STEP) ** last_fight_steps(play) - 1)
        kind, guarded = play.content.creatures.get(ALLIES[advancement.party_level(world) - 1]), _guarded_band(play)
        for card in (saga.cards[id] for id in saga.chapter.allies):
            if kind and card.status == "well" and not (guarded and guarded.ward == card.name):
                for ally in placement.gather(play, [Placing(creature=kind.id, side="heroes")], world.heroes[0].square):
                    ally.name, ally.named = card.name, True


def _resize(play: Play, band: list[Actor], share: float) -> None:
    """Add or take away followers for this share of a band's strength. What is left over goes to the leader's Hits."""
    costs = {actor.id: strength.of_creature(play.content, actor.kind) for actor in band}
    points = share * sum(costs.values())
    leader = max(band, key=lambda actor: (health.awaits_verdict(play, actor), actor.kind.level))
    followers = sorted((actor for actor in band if actor is not leader), key=lambda actor: -costs[actor.id])
    changed, grows = [], points > 0
    for follower in followers * (3 if grows else 1):
        if costs[follower.id] <= abs(points):
            points -= costs[follower.id] if grows else -costs[follower.id]
            changed.append(follower)
    if grows:
        for actor in placement.gather(play, [Placing(creature=actor.kind.id) for actor in changed], leader.square):
            actor.band = VILLAIN
    else:
        for actor in changed:
            del play.world.actors[actor.id]
    if changed:
        many = counted(len(changed), "more foe" if grows else "foe")
        party_log.log_note(play, "reinforced" if grows else "thinned", thing=many)
    hits = min(999, round(leader.kind.hits * max(0.5, 1 + points / costs[leader.id])))
    leader.hits, leader.kind = max(1, leader.hits + hits - leader.kind.hits), replace(leader.kind, hits=hits)


def note_losses(play: Play) -> None:
    """Record who fell in the fight that has just ended, while they are still on the map."""
    world, guarded = play.world, _guarded_band(play)
    friends = [actor for actor in world.actors.values() if actor.side == "heroes"]
    if guarded and any(actor.name == guarded.ward and actor.fate == "surrendered" for actor in friends):
        requirements.add_to_count(play, _WARD_FELL)
    if not (telling.in_chapter(play) and (chapter := saga_of(play).chapter)):
        return
    lost = {actor.name for actor in friends if actor.fate == "dead"}
    for id in chapter.allies:
        if saga_of(play).cards[id].name in lost:
            cards.change(play, id, CardChange(status="dead"), "Fell fighting beside the party.")
    taken = any(
        health.awaits_verdict(play, actor) and actor.fate not in (None, "fled") for actor in world.actors.values()
    )
    if taken and world.round and world.outcome == "victory":
        campaign.set_flag(play, campaign.BEATEN)
    if hurt := next((hero for hero in world.heroes if not hero.hits), None):
        campaign.note_wound(play, hurt.name)


def after_fight(play: Play) -> None:
    """Count the cost to a ward who fell, and ask what becomes of a villain who has been beaten."""
    guarded, chapter = _guarded_band(play), play.world.saga and saga_of(play).chapter
    if play.world.current_adventure.ending:
        return
    if guarded and (falls := requirements.count(play, _WARD_FELL)):
        requirements.add_to_count(play, _WARD_FELL, -falls)
        play.push(ApplyConsequence(guarded.ward_falls))
    if chapter and campaign.BEATEN in chapter.flags:
        play.push(*telling.once(play, "verdict"))


def own_ending(play: Play, fallen: bool) -> Ending | None:
    """Return the campaign's ending for a party that has fallen or turned back. Its story goes on."""
    if not telling.in_chapter(play):
        return None
    if not play.world.heroes:
        return replace(NOBODY_RETURNS, text=campaign.fill(play, NOBODY_RETURNS.text))
    return play.world.current_adventure.adventure.endings.get(structures.BEATEN if fallen else structures.GIVEN_UP)


def close(play: Play, ending: Ending) -> None:
    """Tell the story how the adventure ended. Whoever first asked for help in it is remembered as its patron."""
    adventure = play.world.current_adventure.adventure
    patrons = adventure.scenes[adventure.start].people[:1] if ending.outcome == "victory" else ()
    met = [CardFacts(person.name, "person", tags=["patron"], standing=1) for person in patrons]
    campaign.close(play, ending.outcome, adventure.id, adventure.name, met)
