"""In a social conflict, the party tries to win somebody over before their patience runs out.

Charm sways, and counts double when it appeals to what they want. Awareness reads what they want and hate. Knowledge
reasons, helped by what the party has learned, and makes everything after it easier.
"""

from collections.abc import Iterator
from random import Random
from typing import ClassVar, Literal

from msgspec.structs import replace

from delve.games.multiverse.adventure import edge_and_fatigue, requirements, site_map
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.campaign import timekeeping
from delve.games.multiverse.combat import conditions, endings, health, rounds
from delve.games.multiverse.entries.adventures import LEVERS, Consequence, Contest, Lever
from delve.games.multiverse.entries.combat import Attribute
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.model.world import Actor, EncounterBase, Frame, Play
from delve.games.multiverse.party import membership, party_log
from delve.games.multiverse.stats import modifiers, resolutions, vision
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import PARTY

Tack = Literal["sway", "read", "reason"]
KEYED: dict[Tack, Attribute] = {"sway": "charm", "read": "awareness", "reason": "knowledge"}
_NAMES: dict[Tack, str] = {"sway": "an appeal", "read": "a reading", "reason": "an argument"}
MAX_CLUES, REASONED, BOND, HOGGING, BLOODIED = 3, 2, 2, -2, 4
HEARD_BEFORE, MINUTES = 2, 20


class SocialConflict(Frame, tag="contesting", frozen=True, kw_only=True):
    """This frame runs a social conflict. With `foes`, it is a parley. `learned` are the levers that the party knows."""

    name: str
    icon: str
    contest: Contest
    bond: str | None = None
    foes: bool = False
    points: int = 0
    lapses: int = 0
    learned: tuple[Lever, ...] = ()
    reasoned: bool = False
    readers: tuple[str, ...] = ()
    last: str = ""

    def waits(self, play: Play) -> bool:
        return (
            self.points < self.contest.resolve
            and self.lapses < self.contest.patience
            and bool(membership.conscious_heroes(play))
        )

    def prompts(self, play: Play) -> Iterator[Prompt]:
        options = []
        for hero in membership.conscious_heroes(play):
            options += [Option(Argue(hero.id, "sway", lever)) for lever in LEVERS]
            read = "The party knows their mind." if len(self.learned) == 2 else None
            read = read or (f"{hero.name} has made of them all that can be made." if hero.id in self.readers else None)
            options += [Option(Argue(hero.id, "read"), barred=read), Option(Argue(hero.id, "reason"))]
        yield Prompt(PARTY, "contest", options=(*options, Option(Concede())))

    def resolution(self, play: Play, hero: Actor, tack: Tack) -> Resolution:
        clues = min(len(play.world.current_adventure.clues), MAX_CLUES) if tack == "reason" else 0
        extra = (
            Part("What the party has learned", clues, "situation"),
            Part("Bond", BOND if self.bond and hero.build and hero.build.bond == self.bond else 0, "talent"),
            Part("Spoke last", HOGGING if self.last == hero.id and len(membership.conscious_heroes(play)) > 1 else 0),
        )
        mark = self.contest.mark - (REASONED if self.reasoned else 0)
        parts = tuple(part for part in extra if part.amount)
        return resolutions.prepare(play, hero, _NAMES[tack], KEYED[tack], mark, "social", extra=parts)

    def run(self, play: Play) -> None:
        won = self.points >= self.contest.resolve
        party_log.log_note(play, "wins" if won else "loses", self.name)
        upshot = self.contest.won if won else self.contest.lost
        unfolding = ApplyConsequence(upshot, self.last or None)
        if not self.foes:
            return play.push(unfolding, timekeeping.PassTime(MINUTES))
        # Its words belong here. The rest waits under the encounter, since it may lead anywhere.
        anchor = max(index for index, frame in enumerate(play.stack) if isinstance(frame, EncounterBase))
        play.stack.insert(anchor, replace(unfolding, upshot=replace(upshot, text="")))
        party_log.narrate(play, upshot.text)
        leaving = []
        for actor in play.world.present:
            if won and actor.side == "adversaries" and actor.kind.nature != "object":
                leaving.append(health.RemoveFromPlay(actor.id, "surrendered"))
            elif actor.hero:
                conditions.lose_actions(actor, 1)
        return play.push(*leaving, WinByTalking()) if won else None


class WinByTalking(Frame, tag="win_by_talking", frozen=True):
    """This frame ends an encounter whose foes have all been talked into surrender."""

    def run(self, play: Play) -> None:
        endings.End("victory").apply(play, PARTY)


class Argue(Answer, tag="argue", frozen=True):
    voted: ClassVar[bool] = False
    actor: str
    tack: Tack
    lever: Lever | None = None

    def apply(self, play: Play, role: str) -> None:
        hero = play.world.actors[self.actor]
        made = play.top(SocialConflict).resolution(play, hero, self.tack)
        edge_and_fatigue.spend_edge(hero)
        play.push(Resolve(hero.id, None, made), Argued(actor=hero.id, tack=self.tack, lever=self.lever))


class Argued(RollResultFrame, tag="argued", frozen=True, kw_only=True):
    """This frame scores an argument. A failure costs 1 patience and a fumble 2. An appeal to what they hate always
    costs.
    """

    actor: str
    tack: Tack
    lever: Lever | None = None

    def run(self, play: Play) -> None:
        now, name = play.pop(SocialConflict), play.world.actors[self.actor].name
        contest, points, learned = now.contest, 0, set(now.learned)
        lapses = {"failure": 1, "fumble": 2}.get(self.result, 0)
        if self.lever == contest.hates:
            lapses, learned = max(lapses, 1), learned | {contest.hates}
            party_log.log_note(play, "offends", name, contest.hates, now.name)
        elif self.succeeded and self.tack == "read":
            points, learned = int(self.result == "crit"), {contest.wants, contest.hates}
            party_log.log_note(play, "reads", name, contest.wants, contest.hates)
        elif self.succeeded:
            home = self.lever == contest.wants
            points, learned = 1 + home + (self.result == "crit"), learned | ({contest.wants} if home else set())
            party_log.log_note(
                play, "strikes_home" if home else "sways" if self.lever else "reasons", name, self.lever or "", now.name
            )
        play.push(
            replace(
                now,
                points=now.points + points,
                lapses=now.lapses + lapses,
                learned=tuple(sorted(learned)),
                reasoned=now.reasoned or (self.succeeded and self.tack == "reason"),
                readers=(*now.readers, self.actor) if self.tack == "read" else now.readers,
                last=self.actor,
            )
        )


class Concede(Answer, tag="concede", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        now = play.pop(SocialConflict)
        play.push(replace(now, lapses=now.contest.patience))


def _open(play: Play, contesting: SocialConflict) -> None:
    party_log.log_note(play, "contest", contesting.name, contesting.contest.stakes)
    play.push(contesting)


class StartContest(Answer, tag="approach", frozen=True):
    person: str

    def apply(self, play: Play, role: str) -> None:
        person = next(
            person
            for person in requirements.people(play, requirements.letters_here(play))
            if person.name == self.person
        )
        assert person.contest
        requirements.note_done(play, person.name)
        _open(play, SocialConflict(name=person.name, icon=person.icon, contest=person.contest, bond=person.bond))


def _spokesman(play: Play) -> Actor | None:
    """Return the highest foe in sight that can be talked to."""
    bands = play.world.current_adventure.adventure.bands

    def listens(foe: Actor) -> bool:
        minded = foe.kind.humanoid and modifiers.living(foe) and "awareness" not in foe.kind.lacks
        return minded or bool(foe.band in bands and bands[foe.band].parley)

    def rank(foe: Actor) -> tuple[int, bool]:
        return foe.kind.level, foe.band in bands and foe.name == bands[foe.band].leader

    return max(filter(listens, site_map.foes_in_sight(play)), key=rank, default=None)


class Parley(Answer, tag="parley", frozen=True):
    """The party tries to talk its foes down.

    Failing costs the free actions before round one, or later an action each.
    """

    def apply(self, play: Play, role: str) -> None:
        world, journey, foe = play.world, play.world.current_adventure, _spokesman(play)
        assert foe
        band = journey.adventure.bands.get(foe.band)
        who = f"parley/{foe.band or foe.id}"
        wants, hates = Random(f"{world.salt}/{who}").sample(LEVERS, 2)
        usual = Contest(
            stakes="They stand aside, or the fight is on.",
            mark=14 + foe.kind.level,
            resolve=5,
            wants=wants,
            hates=hates,
        )
        contest = (band and band.parley) or usual
        if foe.band in journey.flags:
            contest = replace(contest, won=Consequence())
        if not journey.parleyed:
            requirements.add_to_count(play, who)
        stale = HEARD_BEFORE * max(0, requirements.count(play, who) - 1)
        met = [actor for actor in world.actors.values() if actor.side == "adversaries" and vision.seen(play, actor)]
        bloodied = 2 * sum(actor.fate is not None or 2 * actor.hits <= actor.kind.hits for actor in met) >= len(met)
        journey.parleyed.append(world.phase)
        contest = replace(contest, mark=max(1, contest.mark + stale - (BLOODIED if bloodied else 0)))
        _open(play, SocialConflict(name=foe.name, icon=foe.kind.icon, contest=contest, foes=True))


def parleys(play: Play) -> Iterator[Option]:
    """Yield the option to parley, which is open once before the fight and once in it, on the Heroes' turn."""
    world = play.world
    turn = world.stage in ("surge", "heroes") and isinstance(play.stack[-1], rounds.SideTurns | rounds.Turn)
    if world.journey is None or not (world.phase == "setup" or (world.phase == "fighting" and turn)):
        return
    barred = "They have heard enough." if world.phase in world.journey.parleyed else None
    mute = None if _spokesman(play) and membership.conscious_heroes(play) else "No foe in sight can be talked to."
    yield Option(Parley(), barred=barred or mute)
