"""This module plays attempts (`delve.story.attempts`) with trait tests. In a fight, a stunt is a detail (A06)."""

from collections.abc import Iterable
from fractions import Fraction

from delve.games.adventurers.core import details, narration, odds, trait_tests
from delve.games.adventurers.core.clues import find_clue
from delve.games.adventurers.model.characters import Modifier
from delve.games.adventurers.model.entries import Trait
from delve.games.adventurers.model.world import STORY, Consequence, Frame, Narration, Play, World
from delve.story.attempts import ledger, outcomes, plans
from delve.story.attempts.entries import Stunt
from delve.story.attempts.rules import Described, Performer, Plan, Stakes, Surroundings
from delve.story.entries import Difficulty, Result, Skill
from delve.story.rules import rules_for

TRAITS: dict[Skill, Trait] = {
    "force": "strike", "finesse": "move", "grit": "health", "wits": "shoot", "lore": "magic", "charm": "defense",
}  # fmt: skip
"""The Guide has no traits of the mind, so wits go by a keen eye, and charm by keeping one's nerve."""
DIFFICULTIES: dict[Difficulty, int] = {"easy": 8, "fair": 9, "hard": 10}
INSIGHT = Modifier("Insight", 1)
CONSEQUENCES: dict[Stunt, tuple[Consequence, ...]] = {
    "fire": ("shove", "edge"), "crush": ("shove", "edge"), "trip": ("shove", "edge"), "distract": ("edge",),
    "bar": ("cover", "edge"), "cover": ("cover", "edge"),
}  # fmt: skip
"""A stunt has the first of these that would change anything."""
_STAKES = {
    "shove": "{foe} is driven back a band",
    "edge": "a bonus to {hero}'s next test",
    "cover": "the party has cover",
}


def _need(plan: Plan) -> int:
    return DIFFICULTIES[plan.verb.difficulty] + (plan.steps + 1) // 2


def _price(ap: int) -> Result:
    """Return what any failure costs a party with this much AP."""
    return Result(luck=-1) if ap > 0 else Result(health=-1)


def _stake(plan: Plan) -> int:
    """Return the AP that it costs to try. An attempt that could gain something is paid for, as a detail is."""
    return 1 if plans.is_gain(plan.verb.success) else 0


def _own_narration(world: World, who: str) -> Narration | None:
    return next((told for told in reversed(world.narrations) if told.narrator == who and not told.plain), None)


def _detail(world: World, plan: Plan) -> details.Choice | None:
    assert plan.verb.stunt
    told = _own_narration(world, plan.actor) or Narration(id="", narrator=plan.actor, who=plan.actor)
    targets = {"shove": plan.foe, "edge": plan.actor}
    wanted = ((consequence, targets.get(consequence)) for consequence in CONSEQUENCES[plan.verb.stunt])
    offered = list(details.choices(world, told))
    return next((choice for choice in wanted if choice in offered), None)


class AttemptTested(Frame, tag="attempt_tested", frozen=True):
    plan: Plan
    test: str

    def run(self, play: Play) -> None:
        passed = play.world.test(self.test).success
        outcomes.settle(play, self.plan, passed)
        if not passed:
            rules_for(play.content).apply(play, _price(play.world.ap))


class AdventurersAttempts:
    duty = STORY
    tells_beside_the_roll = False

    def attribute(self, skill: Skill) -> str:
        return TRAITS[skill]

    def surroundings(self, play: Play) -> Surroundings | None:
        world = play.world
        if world.phase != "delving" or world.here not in world.areas:
            return None
        area, visit = world.area, world.visits.get(world.here)
        written = (detail.text for detail in area.details)
        return Surroundings(
            key=area.id,
            name=area.name,
            text=". ".join((area.text, *area.features, *written)),
            setting="indoors",
            performers=[Performer(who.id, who.name, who.id) for who in world.party if who.standing],
            people=tuple(Described(person.name, person.text) for person in (visit.people if visit else ())),
            foes={foe.id: foe.name for foe in sorted(world.foes, key=lambda foe: foe.place)} if world.fight else None,
        )

    def why_not_try(self, play: Play, plan: Plan) -> str | None:
        world = play.world
        if not plan.stunt:
            return (
                f"It costs {_stake(plan)} AP to try, and the party has {world.ap}." if _stake(plan) > world.ap else None
            )
        if not (_own_narration(world, plan.actor) or world.ap):
            return "A stunt is a detail, so it takes a narration of your own or 1 AP."
        return None if _detail(world, plan) else "That would change nothing just now."

    def chance(self, play: Play, plan: Plan) -> Fraction | None:
        who = play.world.adventurer(plan.actor)
        return None if plan.stunt else odds.chance_of(play.world, who, TRAITS[plan.skill], "attempt", _need(plan))

    def difficulty_words(self, play: Play, plan: Plan) -> str:
        if not plan.stunt:
            return f"Difficulty {_need(plan)}" + (f", for {_stake(plan)} AP" if _stake(plan) else "")
        return "It uses your narration" if _own_narration(play.world, plan.actor) else "It costs 1 AP"

    def stakes(self, play: Play, plan: Plan) -> Stakes:
        if not plan.stunt:
            return Stakes([], list(rules_for(play.content).amounts(play, _price(play.world.ap - _stake(plan)))))
        choice, foe = _detail(play.world, plan), play.world.monster(plan.foe)
        assert choice
        return Stakes([_STAKES[choice[0]].format(foe=foe.name if foe else "", hero=plan.hero)], [])

    def roll(self, play: Play, plan: Plan, certain: bool) -> None:
        rules_for(play.content).apply(play, Result(luck=-_stake(plan)))
        if certain:
            return outcomes.settle(play, plan, passed=True)
        who, about = play.world.adventurer(plan.actor), plan.verb.name
        test = trait_tests.prepare(play, who, TRAITS[plan.skill], "attempt", _need(plan), about)
        return play.push(trait_tests.RollTest(test), AttemptTested(plan, test))

    def clue_words(self, play: Play, plan: Plan) -> str:
        return f"+1 to {plan.hero}'s next test" if ledger.read(play).clues else "a clue"

    def find_clue(self, play: Play, plan: Plan) -> None:
        """Give one clue in an expedition, and after that a bonus. The rest are in the dungeon."""
        who = play.world.adventurer(plan.actor)
        if not ledger.read(play).clues:
            find_clue(play)
        elif INSIGHT not in who.edges:
            who.edges.append(INSIGHT)

    def show_changes(self, play: Play, notes: Iterable[str]) -> None:
        area = play.world.area
        area.text = " ".join((area.text, *(note for note in notes if note not in area.text)))

    def stunt(self, play: Play, plan: Plan, text: str) -> None:
        choice = _detail(play.world, plan)
        if not _own_narration(play.world, plan.actor):
            narration.AddDetail().apply(play, plan.actor)
        told = _own_narration(play.world, plan.actor)
        assert told and choice
        narration.Narrate(told.id, *choice, text).apply(play, plan.actor)
