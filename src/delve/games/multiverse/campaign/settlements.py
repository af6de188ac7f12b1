"""This module runs settlement days (M62 to M65). Each Hero plans an activity, and then the party spends the day."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.adventure import learning, requirements
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.campaign import resting, timekeeping, unscripted
from delve.games.multiverse.combat import conditions
from delve.games.multiverse.entries.adventures import Activity, Settlement
from delve.games.multiverse.entries.combat import Bonus, Gear, Training
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.model.world import Actor, Frame, HeldState, PlannedActivity, Play, RollFrame, swapped
from delve.games.multiverse.party import belongings, membership, party_log
from delve.games.multiverse.stats import modifiers, resolutions, states
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.english import counted
from delve.kernel.prompts import Answer, Option, Roll

MAX_SILVER = 5
WORKING_DAY = 8 * 60
RECUPERATING = "Recuperating"
AGAINST_TOXIN = Bonus(to="endurance_defense", type="situation", amount=2, element="toxin")


def town(play: Play) -> Settlement:
    scene = play.world.current_adventure.scene
    assert isinstance(scene, Settlement)
    return scene


def _trained(play: Play, hero: Actor, training: Training) -> bool:
    return any(talent.training == training for talent in modifiers.talents(play, hero))


def _equipped(play: Play, hero: Actor, training: Training) -> bool:
    return any(play.content.items[gear.item].kit == training and not gear.useless for gear in hero.gear)


def healer_for(play: Play, patient: Actor) -> Actor | None:
    """Return a Hero who can tend the patient, if there is one. Nobody tends themselves."""

    def qualified(hero: Actor) -> bool:
        casts = any(talent.casting and "healing" in talent.elements for talent in modifiers.talents(play, hero))
        return casts or (_trained(play, hero, "medicine") and _equipped(play, hero, "medicine"))

    return next((hero for hero in membership.conscious_heroes(play) if hero is not patient and qualified(hero)), None)


def _dinged(play: Play) -> list[Gear]:
    """Return the party's gear that has Dings, the worst first. Tools cannot mend a Useless item (M44)."""
    gear = (gear for hero in play.world.heroes for gear in hero.gear if gear.dings and not gear.useless)
    return sorted(gear, key=lambda gear: -gear.dings)


def price(play: Play, hero: Actor, errand: PlannedActivity) -> int:
    activity = play.content.activities[errand.activity]
    fee = town(play).healer or 0 if activity.do == "recuperate" and not healer_for(play, hero) else 0
    return activity.price + errand.silver + fee


def _why_not_do(play: Play, hero: Actor, errand: PlannedActivity) -> str | None:
    activity, here = play.content.activities[errand.activity], town(play)
    if activity.do == "recuperate":
        if here.healer is None and not healer_for(play, hero):
            return "It needs a healer: a friend with a Healing spell, or with Medicine and a healer's kit."
    elif states.is_unconscious(hero):
        return "The Unconscious can only Recuperate."
    if activity.do == "repair":
        lacks = {
            "It needs training in tools.": not _trained(play, hero, "tools"),
            "It needs a set of tools.": not _equipped(play, hero, "tools"),
            "There is no workshop here.": not here.workshop,
            "Nothing has a Ding that tools could mend.": all(gear.item != errand.item for gear in _dinged(play)),
        }
        if reason := next((text for text, so in lacks.items() if so), None):
            return reason
    cost = price(play, hero, errand)
    return f"It costs {cost} silver, and {hero.name} has {hero.silver}." if cost > hero.silver else None


def resolution(play: Play, hero: Actor, errand: PlannedActivity) -> Resolution | None:
    activity = play.content.activities[errand.activity]
    if activity.do == "gather":
        coins = (Part("Silver spent", errand.silver, "situation"),) if errand.silver else ()
        return resolutions.prepare(
            play, hero, activity.name, "charm", town(play).mark, "social", secret=True, extra=coins
        )
    return (
        resolutions.prepare(play, hero, activity.name, activity.attribute, activity.mark)
        if activity.attribute
        else None
    )


class PlanActivity(Answer, tag="intend", frozen=True):
    """A Hero plans an activity, or drops it. On a full day it replaces the oldest plan. Recuperating fills the day."""

    actor: str
    errand: PlannedActivity

    def apply(self, play: Play, role: str) -> None:
        hero, activities = play.world.actors[self.actor], play.content.activities
        others = [activity for activity in hero.errands if activity.activity != self.errand.activity]
        if self.errand in hero.errands:
            hero.errands = others
            return
        most = 1 + sum(talent.days for talent in modifiers.talents(play, hero))
        abed = any(activities[activity.activity].do == "recuperate" for activity in (*others, self.errand))
        hero.errands = [*others, self.errand][-1 if abed else -most :]


def options(play: Play, hero: Actor) -> Iterator[Option]:
    for activity in map(play.content.activities.__getitem__, dict.fromkeys(town(play).activities)):
        for errand in _variants(play, activity):
            planned = errand in hero.errands
            yield Option(
                PlanActivity(hero.id, errand), barred=None if planned else _why_not_do(play, hero, errand), on=planned
            )


def _variants(play: Play, activity: Activity) -> list[PlannedActivity]:
    if activity.do == "gather":
        return [PlannedActivity(activity.id, silver) for silver in range(MAX_SILVER + 1)]
    items = dict.fromkeys(gear.item for gear in _dinged(play)) if activity.do == "repair" else {}
    return [PlannedActivity(activity.id, item=item) for item in items] or [PlannedActivity(activity.id)]


def patients(play: Play) -> list[Actor]:
    activities = play.content.activities
    return [
        hero
        for hero in play.world.heroes
        if any(
            activities[activity.activity].do == "recuperate" and not _why_not_do(play, hero, activity)
            for activity in hero.errands
        )
    ]


class SpendDay(Answer, tag="spend_day", frozen=True):
    """The party spends eight hours on its plans, leaving the evening free. If anyone Recuperates it takes 24, with
    sleep.
    """

    def apply(self, play: Play, role: str) -> None:
        abed = tuple(hero.id for hero in patients(play))
        errands = [DoActivity(hero.id, errand) for hero in play.world.heroes for errand in hero.errands]
        for hero in play.world.heroes:
            hero.errands = []
        play.world.current_adventure.day.spent = True
        requirements.note_done(play, "day")
        then = (
            (timekeeping.PassTime(timekeeping.DAY), Discharge(), resting.Waking(timekeeping.DAY, abed))
            if abed
            else (timekeeping.PassTime(WORKING_DAY),)
        )
        play.push(*errands, *then)


def spending(play: Play) -> Option:
    barred = None if any(hero.errands for hero in play.world.heroes) else "Nobody has picked an activity yet."
    spent = (
        "Today's activities are done. Sleep until morning first." if play.world.current_adventure.day.spent else None
    )
    return Option(SpendDay(), barred=spent or barred)


class Discharge(Frame, tag="discharge", frozen=True):
    def run(self, play: Play) -> None:
        for hero in play.world.heroes:
            conditions.end_where(play, hero, lambda condition: condition.name == RECUPERATING)


class DoActivity(Frame, tag="undertaking", frozen=True):
    actor: str
    errand: PlannedActivity

    def run(self, play: Play) -> None:
        hero, activity = play.world.actors[self.actor], play.content.activities[self.errand.activity]
        if hero.fate or not timekeeping.in_town(play) or _why_not_do(play, hero, self.errand):
            return party_log.log_note(play, "cannot_pay", hero.name, activity.name)
        cost = price(play, hero, self.errand)
        belongings.spend(play, hero, cost)
        party_log.log_note(play, "errand", hero.name, activity.name, str(cost or ""))
        if activity.do == "recuperate":
            conditions.gain(play, hero, HeldState(name=RECUPERATING, bonuses=(AGAINST_TOXIN,), lasting=True))
        elif activity.do == "repair":
            play.push(Repairing(hero.id, self.errand.item or ""))
        elif made := resolution(play, hero, self.errand):
            play.push(Resolve(hero.id, None, made), ActivityResult(actor=hero.id, activity=activity.id))
        else:
            play.push(ActivityResult(actor=hero.id, activity=activity.id, result="success"))
        return None


class ActivityResult(RollResultFrame, tag="undertaken", frozen=True, kw_only=True):
    actor: str
    activity: str

    def run(self, play: Play) -> None:
        hero, activity = play.world.actors[self.actor], play.content.activities[self.activity]
        if activity.do == "gather":
            count = {"crit": 2, "failure": 0}.get(self.result, 1)
            false = self.result == "fumble"
            if not learning.hear(play, count, false):
                unscripted.ask_what_is_learned(play, hero.name, count, false)
            return
        upshot = (activity.crit if self.result == "crit" else None) or (
            activity.success if self.succeeded else activity.failure
        )
        upshot = replace(upshot, text=upshot.text.replace("{hero}", hero.name))
        play.push(ApplyConsequence(upshot, hero.id, bought=activity.price > 0))


class Repairing(RollFrame, tag="repairing", frozen=True):
    actor: str
    item: str

    def dice(self, play: Play) -> tuple[str, Roll]:
        return play.world.actors[self.actor].player, Roll((4,))

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        if gear := next((gear for gear in _dinged(play) if gear.item == self.item), None):
            removed = min(faces[0], gear.dings)
            owner = next(hero for hero in play.world.heroes if gear in hero.gear)
            owner.gear = swapped(owner.gear, gear, replace(gear, dings=gear.dings - removed))
            party_log.log_note(
                play,
                "repairs",
                play.world.actors[self.actor].name,
                play.content.items[gear.item].name,
                counted(removed, "Ding"),
            )
