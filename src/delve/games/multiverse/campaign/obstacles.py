"""This module gets the party past an obstacle, by a listed approach or by any attempt that a player describes."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from delve.games.multiverse.adventure import edge_and_fatigue, requirements
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.campaign import sites, timekeeping
from delve.games.multiverse.entries.adventures import Approach, Consequence, Obstacle
from delve.games.multiverse.entries.combat import Attribute
from delve.games.multiverse.model.world import CALLS, Actor, Frame, Play
from delve.games.multiverse.party import advancement, membership, party_log
from delve.games.multiverse.stats import resolutions
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.prompts import Answer, Option, Prompt, Prose, Refusal
from delve.story import telling

Boldness = Literal["careful", "bold", "reckless"]
AIMS = ("learn", "edge", "food", "silver", "time", "story")
"""An attempt can have one of these aims, or else an obstacle."""
UNSUITED, REPEAT_PENALTY = 2, 2
"""These are added to the Mark for an attribute that no approach uses, and for each earlier attempt of the day."""
BODILY = ("agility", "endurance", "might")
"""Only an attempt with one of these can hurt the Hero or their gear by failing."""
SCARCE = ("silver", "time")
"""Each attempt at one of these makes the next harder until the adventure ends, or a party could stay for ever."""


class AttemptLevel(NamedTuple):
    mark: int
    harder: int
    """An attempt on an obstacle adds this much to the obstacle's own Mark."""
    gain: int
    minutes: int


ATTEMPT_LEVELS: dict[Boldness, AttemptLevel] = {
    "careful": AttemptLevel(11, 0, 1, 60),
    "bold": AttemptLevel(14, 2, 2, 20),
    "reckless": AttemptLevel(18, 4, 3, 10),
}


def here(play: Play) -> dict[str, Obstacle]:
    return {obstacle.name: obstacle for obstacle in requirements.obstacles(play, requirements.letters_here(play))}


def resolution(play: Play, hero: Actor, what: str, attribute: Attribute, mark: int) -> Resolution:
    return resolutions.prepare(play, hero, what, attribute, mark, "obstacles")


class Tackle(Answer, tag="tackle", frozen=True):
    obstacle: str
    approach: str
    actor: str

    def parts(self, play: Play) -> tuple[Obstacle, Approach, Resolution]:
        obstacle = here(play)[self.obstacle]
        approach = next(approach for approach in obstacle.approaches if approach.label == self.approach)
        hero, mark = play.world.actors[self.actor], obstacle.mark - approach.easier
        return obstacle, approach, resolution(play, hero, approach.attribute.title(), approach.attribute, mark)

    def apply(self, play: Play, role: str) -> None:
        obstacle, approach, made = self.parts(play)
        if telling.in_chapter(play) and obstacle.text:
            # The scene showed it, but the campaign's chronicle has only the log to go by.
            party_log.narrate(play, f"{obstacle.name}. {obstacle.text}")
        party_log.log_note(play, "tries", play.world.actors[self.actor].name, approach.label)
        requirements.note_done(play, obstacle.name)
        success, failure = approach.success or obstacle.success, approach.failure or obstacle.failure
        _roll(play, made, Tried(actor=self.actor, success=(success,), failure=(failure,), always=obstacle.always))


def _roll(play: Play, made: Resolution, tried: "Tried") -> None:
    edge_and_fatigue.spend_edge(play.world.actors[tried.actor])
    play.push(Resolve(tried.actor, None, made), tried)


class Tried(RollResultFrame, tag="tried", frozen=True, kw_only=True):
    """This frame applies the result of an approach or an attempt. A crit also gives an edge, and a fumble a Ding.

    In a site, a failure gives away whoever was sneaking.
    """

    actor: str
    success: tuple[Consequence, ...]
    failure: tuple[Consequence, ...]
    always: Consequence = Consequence()
    minutes: int = 10

    def run(self, play: Play) -> None:
        dinged = self.result == "fumble" and not any(consequence.ding for consequence in self.failure)
        extra = Consequence(edge=self.result == "crit", ding=dinged)
        listed = (extra, *(self.success if self.succeeded else self.failure))
        noise = [] if self.succeeded else [sites.Exposed(self.actor)]
        afterwards = ApplyConsequence(self.always, self.actor), timekeeping.PassTime(self.minutes)
        play.push(*(ApplyConsequence(consequence, self.actor) for consequence in listed), *noise, *afterwards)


def options(play: Play) -> Iterator[Option]:
    for obstacle in here(play).values():
        for approach in (approach for approach in obstacle.approaches if requirements.is_open(play, approach)):
            yield from (Option(Tackle(obstacle.name, approach.label, hero.id)) for hero in membership.able_heroes(play))


def visible_clock(play: Play) -> str | None:
    """Return the id of the first running clock that the party can see, if there is one."""
    return next((id for id, clock in timekeeping.running(play).items() if not clock.secret), None)


def aims(play: Play) -> list[str]:
    return [*here(play), *(aim for aim in AIMS if aim != "time" or visible_clock(play))]


def mark(play: Play, aim: str, boldness: Boldness, attribute: Attribute | None = None) -> int:
    daring, obstacle = ATTEMPT_LEVELS[boldness], here(play).get(aim)
    if obstacle:
        unsuited = attribute and all(approach.attribute != attribute for approach in obstacle.approaches)
        return obstacle.mark + daring.harder + (UNSUITED if unsuited else 0)
    repeats = 0 if aim == "story" else play.world.current_adventure.day.attempts
    if aim in SCARCE:
        repeats += requirements.count(play, aim)
    return daring.mark + advancement.party_level(play.world) // 2 + REPEAT_PENALTY * repeats


class Attempt(Answer, tag="attempt", frozen=True, kw_only=True):
    text: Prose
    actor: str
    attribute: Attribute
    boldness: Boldness
    aim: str

    def apply(self, play: Play, role: str) -> None:
        hero = next((actor for actor in membership.able_heroes(play) if actor.id == self.actor), None)
        if not self.text.strip():
            raise Refusal("Say what you try.")
        if hero is None or self.aim not in aims(play):
            raise Refusal("Pick a Hero who can act, and one of the listed aims.")
        party_log.log_note(play, "tries", hero.name, " ".join(self.text.split()))
        play.push(Judging(self, mark(play, self.aim, self.boldness, self.attribute)))


class Judging(Frame, tag="judging", frozen=True):
    """This frame asks the Delve Master for an attempt's Mark. They may also let it simply work, or rule it out."""

    attempt: Attempt
    mark: int

    def waits(self, play: Play) -> bool:
        return any(hero.id == self.attempt.actor for hero in membership.able_heroes(play))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        marks = (self.mark, max(1, self.mark - 4), self.mark + 4, 0, None)
        yield Prompt(
            CALLS, "judge", self.attempt.actor, tuple(Option(Judge(name)) for name in dict.fromkeys(marks)), unseen=True
        )


class Judge(Answer, tag="judge", frozen=True):
    """The Delve Master sets an attempt's Mark. With 0 it simply works, and with None it cannot be done."""

    mark: int | None

    def apply(self, play: Play, role: str) -> None:
        attempt = play.pop(Judging).attempt
        hero, obstacle = play.world.actors[attempt.actor], here(play).get(attempt.aim)
        if self.mark is None:
            return party_log.log_note(play, "ruled_out")
        daring, setback = ATTEMPT_LEVELS[attempt.boldness], _setback(play, attempt)
        success: tuple[Consequence, ...] = (_gain(play, attempt.aim, daring.gain),)
        failure: tuple[Consequence, ...] = (setback,)
        if obstacle:
            requirements.note_done(play, obstacle.name)
            flair = Consequence(edge=daring.gain > 1, experience=5 if daring.gain > 2 else 0)
            success = flair, obstacle.success
            failure = (replace(setback, fight=None), obstacle.failure) if daring.gain > 1 else (obstacle.failure,)
        elif attempt.aim != "story":
            play.world.current_adventure.day.attempts += 1
            requirements.add_to_count(play, attempt.aim)
        always = obstacle.always if obstacle else Consequence()
        tried = Tried(actor=hero.id, success=success, failure=failure, always=always, minutes=daring.minutes)
        if not self.mark:
            return play.push(replace(tried, result="success"))
        return _roll(play, resolution(play, hero, f"a {attempt.boldness} attempt", attempt.attribute, self.mark), tried)


def _gain(play: Play, aim: str, size: int) -> Consequence:
    clock = visible_clock(play)
    gains = {
        "learn": Consequence(learn=(size + 1) // 2, edge=size > 1),
        "edge": Consequence(text="It pays off, and the next challenge will be the easier for it.", edge=True),
        "food": Consequence(text="It works, and there is something for the pot.", food=2 * size),
        "silver": Consequence(text="It works, and there is coin in it.", silver=3 * size * size),
        "time": Consequence(
            text="It works, and buys the party time.", tick={clock: -((size + 1) // 2)} if clock else {}
        ),
    }
    return gains.get(
        aim, Consequence(text=("It works.", "It works, and handsomely.", "It works beyond all reason.")[size - 1])
    )


def _setback(play: Play, attempt: Attempt) -> Consequence:
    """Draw the cost of a failed attempt from what could matter here and now.

    The bolder the attempt, the worse it is.
    """
    journey, clock, rng = play.world.current_adventure, visible_clock(play), play.world.rng()
    if attempt.boldness == "careful":
        return Consequence(text="It comes to nothing, and eats another hour.", hours=1)
    grave = attempt.boldness == "reckless"
    setbacks = [Consequence(text="It goes wrong, and putting it right costs money.", silver=-12 if grave else -4)]
    if attempt.attribute in BODILY:
        setbacks += [
            Consequence(text="It goes wrong, and it hurts.", harm="2d6" if grave else "1d6"),
            Consequence(
                text="It goes wrong, and the gear takes the worst of it.", ding=True, harm="1d6" if grave else None
            ),
        ]
    else:
        setbacks.append(Consequence(text="It goes wrong, and takes a long while to untangle.", hours=6 if grave else 2))
    setbacks += [Consequence(text="It goes wrong, and the delay tells.", tick={clock: 1})] if clock else []
    if grave:
        setbacks.append(Consequence(text="It goes wrong, and everyone is worn out setting it right.", fatigue=True))
        bands = journey.scene.wandering if journey.scripted else ()
        setbacks += [Consequence(text="It goes wrong, and loudly. Something has heard.", fight=band) for band in bands]
    return rng.choice(setbacks)
