"""Getting past what is in the way: by a listed approach, or by any attempt that a player describes."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec.structs import replace

from delve.games.multiverse import resolutions
from delve.games.multiverse.campaign import advancement, gates, hours, sites, upshots
from delve.games.multiverse.campaign.entries import Approach, Obstacle, Upshot
from delve.games.multiverse.entries import Attribute
from delve.games.multiverse.resolutions import Aftermath, Resolution, Resolve
from delve.games.multiverse.world import CALLS, Actor, Frame, Play
from delve.kernel.prompts import Answer, Option, Prompt, Prose, Refusal

Boldness = Literal["careful", "bold", "reckless"]
AIMS = ("learn", "edge", "food", "silver", "time", "story")
"""What an attempt can be for, besides an obstacle."""
UNSUITED, TIRESOME = 2, 2
"""Added to the Mark for an attribute that no approach uses, and for each earlier attempt of the day."""
BODILY = ("agility", "endurance", "might")
"""Only an attempt with one of these can hurt the Hero or their gear by failing."""
SCARCE = ("silver", "time")
"""Each attempt at one of these makes the next harder until the adventure ends, or a party could stay for ever."""


class Daring(NamedTuple):
    mark: int
    harder: int
    """Than an obstacle's own Mark."""
    gain: int
    minutes: int


DARING: dict[Boldness, Daring] = {
    "careful": Daring(11, 0, 1, 60),
    "bold": Daring(14, 2, 2, 20),
    "reckless": Daring(18, 4, 3, 10),
}


def here(play: Play) -> dict[str, Obstacle]:
    return {one.name: one for one in gates.obstacles(play, gates.letters_here(play))}


def resolution(play: Play, hero: Actor, what: str, attribute: Attribute, mark: int) -> Resolution:
    return resolutions.prepare(play, hero, what, attribute, mark, "obstacles")


class Tackle(Answer, tag="tackle", frozen=True):
    obstacle: str
    approach: str
    actor: str

    def parts(self, play: Play) -> tuple[Obstacle, Approach, Resolution]:
        obstacle = here(play)[self.obstacle]
        approach = next(one for one in obstacle.approaches if one.label == self.approach)
        hero, mark = play.world.actors[self.actor], obstacle.mark - approach.easier
        return obstacle, approach, resolution(play, hero, approach.attribute.title(), approach.attribute, mark)

    def enact(self, play: Play, role: str) -> None:
        obstacle, approach, made = self.parts(play)
        upshots.remark(play, "tries", play.world.actors[self.actor].name, approach.label)
        gates.note_done(play, obstacle.name)
        success, failure = approach.success or obstacle.success, approach.failure or obstacle.failure
        _roll(play, made, Tried(actor=self.actor, success=(success,), failure=(failure,), always=obstacle.always))


def _roll(play: Play, made: Resolution, tried: "Tried") -> None:
    upshots.spend_edge(play.world.actors[tried.actor])
    play.push(Resolve(tried.actor, None, made), tried)


class Tried(Aftermath, tag="tried", frozen=True, kw_only=True):
    """A crit also gives an edge, and a fumble a Ding. In a site, a failure gives away whoever was sneaking."""

    actor: str
    success: tuple[Upshot, ...]
    failure: tuple[Upshot, ...]
    always: Upshot = Upshot()
    minutes: int = 10

    def run(self, play: Play) -> None:
        dinged = self.result == "fumble" and not any(one.ding for one in self.failure)
        extra = Upshot(edge=self.result == "crit", ding=dinged)
        listed = (extra, *(self.success if self.succeeded else self.failure))
        noise = [sites.Exposed(self.actor)] * (not self.succeeded)
        afterwards = upshots.Unfolding(self.always, self.actor), hours.Passing(self.minutes)
        play.push(*(upshots.Unfolding(one, self.actor) for one in listed), *noise, *afterwards)


def options(play: Play) -> Iterator[Option]:
    for obstacle in here(play).values():
        for approach in (one for one in obstacle.approaches if gates.is_open(play, one)):
            yield from (Option(Tackle(obstacle.name, approach.label, hero.id)) for hero in gates.able(play))


def deadline(play: Play) -> str | None:
    """The first clock that the party can see running."""
    return next((id for id, clock in hours.running(play).items() if not clock.secret), None)


def aims(play: Play) -> list[str]:
    return [*here(play), *(aim for aim in AIMS if aim != "time" or deadline(play))]


def mark(play: Play, aim: str, boldness: Boldness, attribute: Attribute | None = None) -> int:
    daring, obstacle = DARING[boldness], here(play).get(aim)
    if obstacle:
        unsuited = attribute and all(one.attribute != attribute for one in obstacle.approaches)
        return obstacle.mark + daring.harder + UNSUITED * bool(unsuited)
    tiresome = TIRESOME * (play.world.quest.day.attempts + gates.count(play, aim) * (aim in SCARCE)) * (aim != "story")
    return daring.mark + advancement.party_level(play.world) // 2 + tiresome


class Attempt(Answer, tag="attempt", frozen=True, kw_only=True):
    text: Prose
    actor: str
    attribute: Attribute
    boldness: Boldness
    aim: str

    def enact(self, play: Play, role: str) -> None:
        hero = next((one for one in gates.able(play) if one.id == self.actor), None)
        if not self.text.strip():
            raise Refusal("Say what you try.")
        if hero is None or self.aim not in aims(play):
            raise Refusal("Pick a Hero who is awake, and one of the listed aims.")
        upshots.remark(play, "tries", hero.name, " ".join(self.text.split()))
        play.push(Judging(self, mark(play, self.aim, self.boldness, self.attribute)))


class Judging(Frame, tag="judging", frozen=True):
    """The Delve Master may set another Mark, or let it simply work, or rule it out."""

    attempt: Attempt
    mark: int

    def waits(self, play: Play) -> bool:
        return any(hero.id == self.attempt.actor for hero in gates.able(play))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        marks = (self.mark, max(1, self.mark - 4), self.mark + 4, 0, None)
        yield Prompt(
            CALLS, "judge", self.attempt.actor, tuple(Option(Judge(one)) for one in dict.fromkeys(marks)), unseen=True
        )


class Judge(Answer, tag="judge", frozen=True):
    """With a Mark of 0 it works, and with none it cannot."""

    mark: int | None

    def enact(self, play: Play, role: str) -> None:
        attempt = play.pop(Judging).attempt
        hero, obstacle = play.world.actors[attempt.actor], here(play).get(attempt.aim)
        if self.mark is None:
            return upshots.remark(play, "ruled_out")
        daring, setback = DARING[attempt.boldness], _setback(play, attempt)
        success: tuple[Upshot, ...] = (_gain(play, attempt.aim, daring.gain),)
        failure: tuple[Upshot, ...] = (setback,)
        if obstacle:
            gates.note_done(play, obstacle.name)
            flair = Upshot(edge=daring.gain > 1, experience=5 * (daring.gain > 2))
            success = flair, obstacle.success
            failure = *[replace(setback, fight=None)] * (daring.gain > 1), obstacle.failure
        elif attempt.aim != "story":
            play.world.quest.day.attempts += 1
            gates.add_to_count(play, attempt.aim)
        always = obstacle.always if obstacle else Upshot()
        tried = Tried(actor=hero.id, success=success, failure=failure, always=always, minutes=daring.minutes)
        if not self.mark:
            return play.push(replace(tried, result="success"))
        return _roll(play, resolution(play, hero, f"a {attempt.boldness} attempt", attempt.attribute, self.mark), tried)


def _gain(play: Play, aim: str, size: int) -> Upshot:
    clock = deadline(play)
    gains = {
        "learn": Upshot(learn=(size + 1) // 2, edge=size > 1),
        "edge": Upshot(text="It pays off, and the next challenge will be the easier for it.", edge=True),
        "food": Upshot(text="It works, and there is something for the pot.", food=2 * size),
        "silver": Upshot(text="It works, and there is coin in it.", silver=3 * size * size),
        "time": Upshot(text="It works, and buys the party time.", tick={clock: -((size + 1) // 2)} if clock else {}),
    }
    return gains.get(
        aim, Upshot(text=("It works.", "It works, and handsomely.", "It works beyond all reason.")[size - 1])
    )


def _setback(play: Play, attempt: Attempt) -> Upshot:
    """The bolder the attempt, the worse. Only what could matter here and now is drawn."""
    journey, clock, luck = play.world.quest, deadline(play), play.world.luck()
    if attempt.boldness == "careful":
        return Upshot(text="It comes to nothing, and eats another hour.", hours=1)
    grave = attempt.boldness == "reckless"
    setbacks = [Upshot(text="It goes wrong, and putting it right costs money.", silver=-12 if grave else -4)]
    if attempt.attribute in BODILY:
        setbacks += [
            Upshot(text="It goes wrong, and it hurts.", harm="2d6" if grave else "1d6"),
            Upshot(text="It goes wrong, and the gear takes the worst of it.", ding=True, harm="1d6" if grave else None),
        ]
    else:
        setbacks.append(Upshot(text="It goes wrong, and takes a long while to untangle.", hours=6 if grave else 2))
    setbacks += [Upshot(text="It goes wrong, and the delay tells.", tick={clock: 1})] if clock else []
    if grave:
        setbacks.append(Upshot(text="It goes wrong, and everyone is worn out setting it right.", fatigue=True))
        bands = journey.scene.wandering if journey.scripted else ()
        setbacks += [Upshot(text="It goes wrong, and loudly. Something has heard.", fight=band) for band in bands]
    return luck.choice(setbacks)
