"""This module brings the long story (`delve.story`) into an adventure that answers a call.

An adventure asks for most storylets itself, with `Consequence.tell`. These are the moments that the rules find: meeting
and beating the band named `villain`, wounds and deaths, and the ending.
"""

from msgspec.structs import replace

from delve.games.multiverse.encounter import placement
from delve.games.multiverse.entries.adventures import Ending
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.model.world import Actor, Frame, Play
from delve.games.multiverse.party import advancement, party_log
from delve.kernel import frames
from delve.kernel.english import counted
from delve.story import campaign, cards, telling
from delve.story.entries import CardChange
from delve.story.rules import saga_of
from delve.story.saga import CardFacts

VILLAIN = "villain"
STEP = 0.11
"""One step of a storylet's `foes` is this share of the band's strength."""
ALLIES = ("pikeman", "enforcer", "enforcer", "gang_boss", "gang_boss")
"""An ally fights with these numbers, by the party's level."""


def meet_villain(play: Play) -> list[frames.Frame[Play]]:
    """Return the frames for the start of an encounter, if it is the first with the villain."""
    entrance = telling.once(play, "entrance") if VILLAIN in play.world.current_adventure.engaged else []
    return [*entrance, ShapeLastFight()] if entrance else []


class ShapeLastFight(Frame, tag="shape_last_fight", frozen=True):
    """This frame makes the villain's band as strong as the story has made it, and brings in the party's allies."""

    def run(self, play: Play) -> None:
        world, saga = play.world, saga_of(play)
        band = [actor for actor in world.present if actor.band == VILLAIN and actor.side == "adversaries"]
        if not (saga.chapter and band and world.heroes):
            return
        _resize(play, band, saga.chapter.foes * STEP * sum(actor.kind.points for actor in band))
        kind = play.content.creatures.get(ALLIES[advancement.party_level(world) - 1])
        for card in (saga.cards[id] for id in saga.chapter.allies):
            if kind and card.status == "well":
                for ally in placement.gather(play, [Placing(creature=kind.id, side="heroes")], world.heroes[0].square):
                    ally.name, ally.named = card.name, True


def _resize(play: Play, band: list[Actor], points: float) -> None:
    """Add or take away followers for these points. What is too little for a follower goes to the leader's Hits."""
    leader = max(band, key=lambda actor: (bool(actor.boss), actor.kind.level))
    followers = sorted((actor for actor in band if actor is not leader), key=lambda actor: -actor.kind.points)
    changed, grows = [], points > 0
    for follower in followers * (3 if grows else 1):
        if follower.kind.points <= abs(points):
            points -= follower.kind.points if grows else -follower.kind.points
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
    hits = round(leader.kind.hits * max(0.5, 1 + points / leader.kind.points))
    leader.hits, leader.kind = max(1, leader.hits + hits - leader.kind.hits), replace(leader.kind, hits=min(hits, 999))


def note_losses(play: Play) -> None:
    """Record who fell in the fight that has just ended, while they are still on the map."""
    if not (telling.in_chapter(play) and (chapter := saga_of(play).chapter)):
        return
    lost = {actor.name for actor in play.world.actors.values() if actor.side == "heroes" and actor.fate == "dead"}
    for id in chapter.allies:
        if saga_of(play).cards[id].name in lost:
            cards.change(play, id, CardChange(status="dead"), "Fell fighting beside the party.")
    if hurt := next((hero for hero in play.world.heroes if not hero.hits), None):
        campaign.note_wound(play, hurt.name)


def judge_villain(play: Play) -> None:
    """After a fight that the party has won, ask what becomes of the villain, if it was the villain's."""
    if VILLAIN in play.world.current_adventure.engaged:
        campaign.set_flag(play, campaign.BEATEN)
        play.push(*telling.once(play, "verdict"))


def close(play: Play, ending: Ending) -> None:
    """Tell the story how the adventure ended. Whoever first asked for help in it is remembered as its patron."""
    adventure = play.world.current_adventure.adventure
    patrons = adventure.scenes[adventure.start].people[:1] if ending.outcome == "victory" else ()
    met = [CardFacts(person.name, "person", tags=["patron"], standing=1) for person in patrons]
    campaign.close(play, ending.outcome, adventure.id, adventure.name, met)
