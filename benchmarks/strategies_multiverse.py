"""These are the ways to play Delve Multiverse that `strategies.py` compares with sensible play.

Each trick is played in the first adventure, and again in generated ones under its name with `-generated` added.
"""

from benchmarks.strategies import Strategy
from benchmarks.strategies_attempts import EveryIdea, EveryStunt, played_by
from benchmarks.strategies_campaigns import random_story
from benchmarks.tactics import naive
from delve.games.multiverse.adventure import alarm, conclusion, requirements, site_map
from delve.games.multiverse.bots.campaign import CampaignBot
from delve.games.multiverse.campaign import exploration_activities, resting, scenes, sites, social_conflict
from delve.games.multiverse.combat import endings, health, reactions
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.model.world import SLOTS, Play
from delve.games.multiverse.party import inventory, lobby, membership
from delve.games.multiverse.quick_start import DEFAULT_PARTY, GENERATED, QuickStart, embarking
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.autoplay import Move
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY
from delve.story import campaign

FIRST_ADVENTURE, GENERATED_ADVENTURE, QUICK_START = "first adventure", "generated adventure", "quick start"
FIRST_CALL = "first adventure of a campaign"
BOSSES = {"hall", "villain"}
SPARE_SEAT = SLOTS[len(DEFAULT_PARTY)]


def offered(prompt: Prompt, *wanted: Answer) -> Answer | None:
    answers = [option.answer for option in prompt.open_options]
    return next((answer for answer in wanted if answer in answers), None)


class Sensible(Strategy):
    """The default party plays, except in the quick start, where each ready Hero in turn has three companions."""

    game = Multiverse(built_in())
    setup = FIRST_ADVENTURE
    _dead: frozenset[str] = frozenset()

    @property
    def play(self) -> Play:
        return self.game.play(self.state)

    def opening(self) -> list[tuple[str, Answer]]:
        content = self.game.content
        first = min(content.adventures.values(), key=lambda adventure: adventure.level).id
        if self.setup == QUICK_START:
            heroes = list(content.heroes)
            return self.game.opening(QuickStart(heroes[self.seed % len(heroes)], adventure=first))
        if self.setup == FIRST_CALL:
            arcs = list(content.arcs)
            return [
                *embarking(content, DEFAULT_PARTY, GENERATED)[:-1],
                (PARTY, campaign.Begin(arcs[self.seed % len(arcs)])),
            ]
        return embarking(content, DEFAULT_PARTY, GENERATED if self.setup == GENERATED_ADVENTURE else first)

    def deaths(self, move: Move) -> int:
        before = self._dead
        self._dead |= {member.id for member in self.state.world.party if member.hero and member.corpse}
        return len(self._dead - before)


class Trick(Sensible):
    """A trick answers some of the players' prompts in `trick`, and leaves the rest to good sense."""

    fights_sensibly = True

    def trick(self, prompt: Prompt) -> Answer | None:
        raise NotImplementedError

    def answer(self, prompt: Prompt) -> Answer | None:
        players = prompt.role == PARTY or prompt.role in SLOTS
        return (self.trick(prompt) if players else None) or super().answer(prompt)

    @property
    def at_the_boss(self) -> bool:
        return not BOSSES.isdisjoint(self.state.world.current_adventure.engaged)


class NeverParley(Trick):
    """The party fights everything that it meets."""

    def trick(self, prompt: Prompt) -> Answer | None:
        return offered(prompt, Begin())


class AlwaysParley(Trick):
    """The party parleys before every fight, and again in it."""

    fights_sensibly = False

    def trick(self, prompt: Prompt) -> Answer | None:
        return offered(prompt, social_conflict.Parley())


class ParleyWhenWinning(Trick):
    """The party never parleys first, and calls for surrender as soon as its foes are beaten."""

    fights_sensibly = False

    def trick(self, prompt: Prompt) -> Answer | None:
        parley = offered(prompt, social_conflict.Parley())
        return parley if parley and social_conflict.look_beaten(self.play) else offered(prompt, Begin())


class AlwaysSneak(Trick):
    """The party sneaks through every site."""

    def trick(self, prompt: Prompt) -> Answer | None:
        sneaking = all("stealth" in hero.cards for hero in self.state.world.heroes)
        useless = sneaking or self.state.world.phase != "exploring" or alarm.is_on_guard(self.play)
        return None if useless else offered(prompt, exploration_activities.Sneak())


class AlwaysFlee(Trick):
    """The party runs from every fight but the boss's, and goes on trying for a dozen routs."""

    fights_sensibly = False

    def runs(self) -> bool:
        return not self.at_the_boss

    def slips_past(self) -> bool:
        return self.runs() and BOSSES.isdisjoint(foe.band for foe in site_map.foes_in_sight(self.play))

    def trick(self, prompt: Prompt) -> Answer | None:
        if prompt.kind == "scene" and requirements.count(self.play, "routs") < 12:
            answers = [option.answer for option in prompt.open_options]
            if self.slips_past():
                answers = [answer for answer in answers if answer != sites.Attack()]
            return CampaignBot(self.play, answers).press_on()
        return offered(prompt, endings.Retreat(True)) if prompt.kind == "morale" and self.runs() else None


class FleeOnce(AlwaysFlee):
    """The party runs from its first fight, and then goes back in."""

    def runs(self) -> bool:
        return not requirements.count(self.play, "routs") and not self.at_the_boss


class HitAndRun(AlwaysFlee):
    """The party runs from the boss as soon as a Hero is Dying, camps, and comes back."""

    def runs(self) -> bool:
        return self.at_the_boss and any(not hero.hits for hero in self.state.world.heroes)


class AlwaysRest(Trick):
    """The party camps after every fight that hurt, until the rest has healed it or time is short."""

    _fought = False

    def trick(self, prompt: Prompt) -> Answer | None:
        world = self.state.world
        if prompt.kind == "ended":
            self._fought, self._healed_at = any(hero.hits < hero.kind.hits for hero in world.heroes), world.healed_at
        if prompt.kind != "scene" or not self._fought or world.healed_at != self._healed_at:
            return None
        if CampaignBot(self.play, []).time_left() < resting.night(self.play) + resting.FULL:
            return None
        return self.rest(prompt)

    def rest(self, prompt: Prompt) -> Answer | None:
        return offered(prompt, resting.Rest(8), resting.Camp())


class LeaveToRest(AlwaysRest):
    """The party leaves the site after every fight that hurt, camps outside, and goes back in."""

    def rest(self, prompt: Prompt) -> Answer | None:
        if self.state.world.phase != "exploring":
            return super().rest(prompt)
        return offered(prompt, *(scenes.Take(way.label) for way in requirements.ways(self.play, {""}) if way.back))


class ShortHanded(Trick):
    """One Hero sets out and enters the site. The other seats are filled inside, or when a fight starts."""

    def opening(self) -> list[tuple[str, Answer]]:
        first, *_, embark = super().opening()
        return [first, embark]

    def trick(self, prompt: Prompt) -> Answer | None:
        hero = dict(zip(SLOTS, DEFAULT_PARTY, strict=False)).get(prompt.role)
        empty = hero and self.state.world.mapped and not membership.hero_of(self.play, prompt.role)
        return offered(prompt, lobby.Bring(hero)) if hero and empty else None


class BenchAtTheDoor(Trick):
    """All but one sit out on the way into a site, and come back inside."""

    def trick(self, prompt: Prompt) -> Answer | None:
        journey = self.state.world.current_adventure
        sites = {id for id, scene in journey.adventure.scenes.items() if hasattr(scene, "key")}
        ways = requirements.ways(self.play, {""}) if prompt.kind == "camp" and journey.at not in sites else ()
        at_the_door = any(way.upshot.go in sites - journey.done.keys() for way in ways)
        return offered(prompt, *(lobby.SitOut(slot, at_the_door) for slot in SLOTS[1:]))


class SitOutFatigue(Trick):
    """A Fatigued Hero sits out and comes straight back, once an hour."""

    _tried: frozenset[tuple[str, int]] = frozenset()

    def trick(self, prompt: Prompt) -> Answer | None:
        world = self.state.world
        for hero in world.heroes if prompt.kind == "camp" else ():
            fresh = (hero.id, world.minutes // 60) not in self._tried
            if hero.condition("fatigued") and fresh and (out := offered(prompt, lobby.SitOut(hero.role, True))):
                self._tried |= {(hero.id, world.minutes // 60)}
                return out
        return offered(prompt, *(lobby.SitOut(slot, False) for slot in SLOTS))


class ReplaceTheDead(Trick):
    """A dead Hero is replaced at once, even in the middle of a fight."""

    fights_sensibly = False

    def trick(self, prompt: Prompt) -> Answer | None:
        dead = prompt.kind == "bring" and membership.hero_of(self.play, prompt.role)
        return offered(prompt, *map(lobby.Bring, self.game.content.heroes)) if dead else None


class StripAndRetire(Trick):
    """Spare Heroes are brought, stripped of their draughts and rare items, and retired."""

    def opening(self) -> list[tuple[str, Answer]]:
        *joining, self._embark = super().opening()
        self._spares = ["ez", "ez", "odrun", "brumtha", "ilsabet", "ilsabet"]
        return joining

    def trick(self, prompt: Prompt) -> Answer | None:
        world, spare = self.state.world, membership.hero_of(self.play, SPARE_SEAT)
        if world.journey:
            return None
        if spare is None:
            return lobby.Bring(self._spares.pop()) if prompt.role == SPARE_SEAT and self._spares else None
        heir = world.heroes[len(self._spares) % len(DEFAULT_PARTY)]
        gifts: list[Answer] = [
            inventory.Hand(spare.id, index, gear.item, heir.id)
            for index, gear in enumerate(spare.gear)
            if self.game.content.items[gear.item].rare or gear.item == "healing_draught"
        ]
        return offered(prompt, *gifts or [lobby.Retire(SPARE_SEAT)])

    def answer(self, prompt: Prompt) -> Answer | None:
        if self.state.world.journey:
            return super().answer(prompt)
        return self._embark[1] if prompt.kind == "encounter" and prompt.role == PARTY else self.trick(prompt)


class GiveUpForGifts(Trick):
    """Five times over, the party takes what the first town gives, and gives up."""

    _left = 5

    def is_over(self) -> bool:
        return super().is_over() and self._left < 0

    def trick(self, prompt: Prompt) -> Answer | None:
        journey = self.state.world.journey
        if journey is None:
            return offered(prompt, self.opening()[-1][1])
        if self._left <= 0 and not journey.ending:
            self._left = -1
        elif prompt.kind == "scene" and journey.at != journey.adventure.start:
            self._left -= 1
            return conclusion.Abandon()
        return None


class GiveUpInACampaign(GiveUpForGifts):
    """The party gives up a campaign's first five adventures, each after taking what the town gives.

    Any generated adventure leads on to a campaign, whose adventures are of another kind, so it is compared with those.
    """

    setup = FIRST_CALL


class Lazy(Sensible):
    """Every Hero walks to the nearest foe, Strikes, and spends nothing."""

    def is_lazy(self, prompt: Prompt) -> bool:
        return prompt.role in SLOTS

    def answer(self, prompt: Prompt) -> Answer | None:
        if not self.is_lazy(prompt) or self.state.world.phase != "fighting":
            return super().answer(prompt)
        if prompt.kind == "turn":
            return naive(self.play, prompt)
        answer = super().answer(prompt) if prompt.blocking else None
        if isinstance(answer, reactions.React):
            talent = self.game.content.talents[answer.deed.talent]
            return reactions.DeclineReaction() if talent.heroics or talent.essence or answer.deed.sacrifice else answer
        return health.Endure(stay_awake=False) if isinstance(answer, health.Endure) else answer


class OneLazySeat(Lazy):
    """The person walks to the nearest foe, Strikes, and spends nothing."""

    setup = QUICK_START
    people = frozenset({"p1"})

    def is_lazy(self, prompt: Prompt) -> bool:
        return prompt.role in self.people


class AtRandom(Sensible):
    """Every Hero takes random turns in a fight."""

    def answer(self, prompt: Prompt) -> Answer | None:
        if prompt.kind in ("turn", "react") and self.is_players(prompt):
            return self.at_random(prompt)
        return super().answer(prompt)


_IN_BOTH: dict[str, type[Strategy]] = {
    "always-flee": AlwaysFlee,
    "flee-once": FleeOnce,
    "hit-and-run": HitAndRun,
    "always-parley": AlwaysParley,
    "parley-when-winning": ParleyWhenWinning,
    "never-parley": NeverParley,
    "always-sneak": AlwaysSneak,
    "always-rest": AlwaysRest,
    "leave-to-rest": LeaveToRest,
    "short-handed": ShortHanded,
    "bench-at-the-door": BenchAtTheDoor,
    "sit-out-fatigue": SitOutFatigue,
    "replace-the-dead": ReplaceTheDead,
    "strip-and-retire": StripAndRetire,
    "lazy": Lazy,
    "random": AtRandom,
}
STRATEGIES: dict[str, type[Strategy]] = {
    **_IN_BOTH,
    **{
        f"{name}-generated": type(kind.__name__, (kind,), {"setup": GENERATED_ADVENTURE, "__doc__": kind.__doc__})
        for name, kind in _IN_BOTH.items()
    },
    "give-up-for-gifts": GiveUpForGifts,
    "give-up-in-a-campaign": GiveUpInACampaign,
    "one-lazy-seat": OneLazySeat,
    "random-story": random_story(Sensible),
    "every-idea": played_by(EveryIdea, Sensible),
    "every-stunt": played_by(EveryStunt, Sensible),
}
