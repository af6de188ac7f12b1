"""In a social conflict, the party tries to win somebody over before their patience runs out.

Charm sways, and counts double when it appeals to what they want. Awareness reads what they want and hate. Knowledge
reasons, helped by what the party has learned, and makes everything after it easier. The other side answers in its
`Voice`. Once it is won over it makes its demands, and the party must meet one of them or lose.
"""

from collections.abc import Iterator
from random import Random
from typing import ClassVar, Literal

from msgspec.structs import replace

from delve.games.multiverse.adventure import edge_and_fatigue, requirements, site_map
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.campaign import demands, timekeeping
from delve.games.multiverse.combat import actions, conditions, endings, health, morale, rounds
from delve.games.multiverse.entries.adventures import LEVERS, Consequence, Contest, Lever
from delve.games.multiverse.entries.combat import Attribute
from delve.games.multiverse.entries.voices import Demand, Voice
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.model.world import Actor, EncounterBase, Frame, HeldState, Play
from delve.games.multiverse.party import membership, party_log
from delve.games.multiverse.stats import modifiers, resolutions, vision
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import PARTY

Tack = Literal["sway", "read", "reason"]
KEYED: dict[Tack, Attribute] = {"sway": "charm", "read": "awareness", "reason": "knowledge"}
_NAMES: dict[Tack, str] = {"sway": "an appeal", "read": "a reading", "reason": "an argument"}
MAX_CLUES, REASONED, BOND, HOGGING, BLOODIED = 3, 2, 2, -2, 4
HEARD_BEFORE, IN_COMMAND, KNOWN_TO_PAY, MINUTES = 2, 2, 2, 20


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
    voice: Voice = Voice()
    said: tuple[str, ...] = ()
    """The other side has said these lines, the latest last."""
    met: Demand | None = None

    @property
    def demanding(self) -> bool:
        return self.points >= self.contest.resolve and bool(self.voice.demands) and self.met is None

    @property
    def won(self) -> bool:
        return self.points >= self.contest.resolve and not self.demanding

    def waits(self, play: Play) -> bool:
        return not self.won and self.lapses < self.contest.patience and bool(membership.able_heroes(play))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        if self.demanding:
            terms = enumerate(self.voice.demands)
            offers = (Option(MeetDemand(index), barred=demands.why_not_meet(play, demand)) for index, demand in terms)
            yield Prompt(PARTY, "contest", options=(*offers, Option(Concede())))
            return
        options = []
        for hero in membership.able_heroes(play):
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
            Part("Spoke last", HOGGING if self.last == hero.id and len(membership.able_heroes(play)) > 1 else 0),
        )
        mark = self.contest.mark - (REASONED if self.reasoned else 0)
        parts = tuple(part for part in extra if part.amount)
        return resolutions.prepare(play, hero, _NAMES[tack], KEYED[tack], mark, "social", extra=parts)

    def run(self, play: Play) -> None:
        won = self.won
        party_log.narrate(play, self.voice.agrees if won else self.voice.refuses, self.name)
        party_log.log_note(play, "wins" if won else "loses", self.name)
        upshot = self.contest.won if won else self.contest.lost
        unfolding = ApplyConsequence(upshot, self.last or None)
        ordeal = [ApplyConsequence(demands.ordeal(self.met), self.last or None)] if self.met else []
        if not self.foes:
            return play.push(unfolding, *ordeal, timekeeping.PassTime(MINUTES))
        # Its words belong here. The rest waits under the encounter, since it may lead anywhere.
        anchor = max(index for index, frame in enumerate(play.stack) if isinstance(frame, EncounterBase))
        play.stack[anchor:anchor] = *ordeal, replace(unfolding, upshot=replace(upshot, text=""))
        for band in play.world.current_adventure.engaged if self.met else ():
            requirements.add_to_count(play, f"paid_off/{band}")
        party_log.narrate(play, upshot.text)
        leaving = []
        for actor in play.world.present:
            if won and actor.side == "adversaries" and actor.kind.nature != "object":
                leaving.append(health.RemoveFromPlay(actor.id, "surrendered"))
            elif actor.hero:
                conditions.lose_actions(actor, 1)
            elif actor.side == "adversaries" and play.world.phase == "setup" and actor.kind.nature != "object":
                edge = HeldState(name=edge_and_fatigue.EDGE, bonuses=edge_and_fatigue.EDGE_BONUSES, until=1)
                conditions.gain(play, actor, edge)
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
        if self.tack != "read":  # Speaking is Vocal (M41).
            actions.unhide(play, hero)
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
        said = self._reply(now, points, lapses)
        party_log.narrate(play, said, now.name)
        play.push(
            replace(
                now,
                said=(*now.said, said) if said else now.said,
                points=now.points + points,
                lapses=now.lapses + lapses,
                learned=tuple(sorted(learned)),
                reasoned=now.reasoned or (self.succeeded and self.tack == "reason"),
                readers=(*now.readers, self.actor) if self.tack == "read" else now.readers,
                last=self.actor,
            )
        )
        if (now := play.top(SocialConflict)).demanding:
            terms = " ".join(demand.say for demand in now.voice.demands)
            party_log.narrate(play, terms, now.name)
            play.stack[-1] = replace(now, said=(*now.said, terms))

    def _reply(self, now: SocialConflict, points: int, lapses: int) -> str:
        """Return the other side's answer. Being read gets none, and the last lapse is answered by the refusal."""
        voice, contest = now.voice, now.contest
        if self.lever == contest.hates:
            return voice.offended
        if self.tack == "read" or now.lapses + lapses >= contest.patience:
            return ""
        lines = voice.swayed if points else voice.unmoved
        if points and self.lever == contest.wants:
            lines = (voice.pleased, *lines)
        return min(filter(None, lines), key=now.said.count, default="")


class MeetDemand(Answer, tag="meet_demand", frozen=True):
    index: int

    def apply(self, play: Play, role: str) -> None:
        now = play.pop(SocialConflict)
        demand = now.voice.demands[self.index]
        party_log.log_note(play, "chooses", thing=demand.label)
        demands.pay(play, demand, now.name)
        play.push(replace(now, met=demand))


class Concede(Answer, tag="concede", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        now = play.pop(SocialConflict)
        play.push(replace(now, lapses=now.contest.patience))


def _open(play: Play, contesting: SocialConflict) -> None:
    party_log.log_note(play, "contest", contesting.name, contesting.contest.stakes)
    party_log.narrate(play, contesting.voice.greets, contesting.name)
    play.push(replace(contesting, said=(contesting.voice.greets,)))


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
        _open(
            play,
            SocialConflict(
                name=person.name,
                icon=person.icon,
                contest=person.contest,
                bond=person.bond,
                voice=person.voice or Voice(),
            ),
        )


def _spokesman(play: Play) -> Actor | None:
    """Return the highest foe in sight that can be talked to. While a boss stands, only its own band can make peace."""
    bands, commanding = play.world.current_adventure.adventure.bands, morale.bands_with_a_boss(play)

    def listens(foe: Actor) -> bool:
        if commanding and foe.band not in commanding:
            return False
        minded = foe.kind.humanoid and modifiers.living(foe) and "awareness" not in foe.kind.lacks
        return minded or bool(foe.band in bands and bands[foe.band].parley)

    def rank(foe: Actor) -> tuple[int, bool]:
        return foe.kind.level, foe.band in bands and foe.name == bands[foe.band].leader

    return max(filter(listens, site_map.foes_in_sight(play)), key=rank, default=None)


class Parley(Answer, tag="parley", frozen=True):
    """The party tries to talk its foes down.

    Before round one, failing costs the free actions and gives the foes an Edge. Later it costs an action each.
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
        requirements.add_to_count(play, who)
        stale = HEARD_BEFORE * max(0, requirements.count(play, who) - 1)
        foes = _adversaries(play)
        voice = demands.voice_of(band.voice if band else None, [each for each in foes if each.fate is None])
        standing = (IN_COMMAND if band and band.leader else 0) + KNOWN_TO_PAY * bands_paid_off(play)
        if _are_beaten(play, foes):
            standing, voice = -BLOODIED, replace(voice, demands=(), agrees=voice.yields)
        journey.parleyed.append(world.phase)
        contest = replace(contest, mark=max(1, contest.mark + stale + standing))
        _open(play, SocialConflict(name=foe.name, icon=foe.kind.icon, contest=contest, foes=True, voice=voice))


def bands_paid_off(play: Play) -> int:
    """Return how many bands the party has bought peace from in this adventure. The rest have heard, and hold out."""
    return sum(
        requirements.count(play, f"paid_off/{band}") > 0 for band in play.world.current_adventure.adventure.bands
    )


def _adversaries(play: Play) -> list[Actor]:
    """Return every foe in the encounter, in sight or not, and the fallen too."""
    actors = play.world.actors.values()
    return [actor for actor in actors if actor.side == "adversaries" and actor.kind.nature != "object"]


def _are_beaten(play: Play, foes: list[Actor]) -> bool:
    """Say whether half of these foes, and every named leader among them, are down or badly hurt."""
    bands = play.world.current_adventure.adventure.bands

    def leads(foe: Actor) -> bool:
        leader = bands[foe.band].leader if foe.band in bands else ""
        return bool(leader) and (foe.boss is not None or foe.name == leader)

    fresh = [foe for foe in foes if foe.fate is None and 2 * foe.hits > foe.kind.hits]
    return 2 * len(fresh) <= len(foes) and not any(map(leads, fresh))


def look_beaten(play: Play) -> bool:
    """Say whether the foes are beaten, as far as the party can see."""
    return _are_beaten(play, [foe for foe in _adversaries(play) if vision.seen(play, foe)])


def parleys(play: Play) -> Iterator[Option]:
    """Yield the option to parley, which is open once before the fight and once in it, on the Heroes' turn."""
    world = play.world
    turn = world.stage in ("surge", "heroes") and isinstance(play.stack[-1], rounds.SideTurns | rounds.Turn)
    if world.journey is None or not (world.phase == "setup" or (world.phase == "fighting" and turn)):
        return
    barred = "They have heard enough." if world.phase in world.journey.parleyed else None
    mute = None if _spokesman(play) and membership.able_heroes(play) else "No foe in sight can be talked to."
    yield Option(Parley(), barred=barred or mute)
