"""This module applies the part of a consequence that falls on one Hero, and lets the party recover from harm."""

from msgspec.structs import replace

from delve.games.multiverse.adventure import conclusion, edge_and_fatigue
from delve.games.multiverse.campaign import unscripted
from delve.games.multiverse.combat import actions, conditions, health, movement, talents
from delve.games.multiverse.encounter import lingering
from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.model.world import Frame, HeldState, Play, swapped
from delve.games.multiverse.party import membership
from delve.games.multiverse.stats import vision
from delve.story import campaign


class ApplyToHero(Frame, tag="befalling", frozen=True):
    upshot: Consequence
    actor: str

    def run(self, play: Play) -> None:
        upshot, actor = self.upshot, play.world.actors[self.actor]
        if upshot.edge:
            conditions.gain(
                play, actor, HeldState(name=edge_and_fatigue.EDGE, bonuses=edge_and_fatigue.EDGE_BONUSES, lasting=True)
            )
        items = play.content.items
        sound = (gear for gear in actor.gear if items[gear.item].weapon and gear.dings + 1 < talents.DINGS_TO_USELESS)
        if upshot.ding and (gear := next(sound, None)):
            actor.gear = swapped(actor.gear, gear, replace(gear, dings=gear.dings + 1))
            vision.log_happening(play, actor, "ding", items[gear.item].name)
        for hero in play.world.heroes if upshot.fatigue else ():
            edge_and_fatigue.fatigue(play, hero)
        if upshot.harm or upshot.hazard:
            play.push(Recovering())
        if upshot.harm:
            play.push(health.sourceless_damage(play, actor, upshot.harm, "slam", "Mishap"))
        if upshot.hazard:
            movement.trigger_hazard(play, actor, play.content.hazards[upshot.hazard])


class Recovering(Frame, tag="recovering", frozen=True):
    """This frame lets the party's states run their course, and then checks that somebody is left to go on."""

    def run(self, play: Play) -> None:
        play.push(lingering.RunCourse(), CheckPartyFallen())


class CheckPartyFallen(Frame, tag="check_party_fallen", frozen=True):
    """This frame ends the adventure, or asks what follows, if no Hero is conscious."""

    def run(self, play: Play) -> None:
        campaign.mourn(play)
        journey = play.world.journey
        if journey is None or journey.ending or not actions.between_fights(play) or membership.conscious_heroes(play):
            return
        if unscripted.is_improvised(play):
            unscripted.ask_what_follows(play)
        else:
            conclusion.conclude(play, conclusion.FALLEN)
