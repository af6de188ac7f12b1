"""This module holds the answers of an attempt: the player's `Try`, and the referee's `Weigh`."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from delve.kernel.english import midsentence
from delve.kernel.prompts import Answer, Option, Prompt, Prose, Refusal
from delve.kernel.seats import EVERYONE
from delve.story.attempts import ledger, plans
from delve.story.attempts.rules import OBSTACLE, Plan, attempt_rules
from delve.story.events import Attempted, StoryNote
from delve.story.results import Frame
from delve.story.rules import Play

KIND = "weigh"
Pick = Annotated[str, Meta(max_length=400)]


class Try(Answer, tag="try", frozen=True, kw_only=True):
    """A player tries a verb on a target. The `text` is only told: a reading has turned it into the other fields."""

    text: Prose = ""
    verb: Pick = ""
    target: Pick = ""
    actor: Pick = ""
    attribute: Pick = ""
    inside: Pick = ""
    asset: Pick = ""
    foe: Pick = ""

    def proposed_as(self) -> str:
        return " ".join(self.text.split())

    def apply(self, play: Play, role: str) -> None:
        rules = attempt_rules(play.content)
        picks = plans.Picks(self.verb, self.target, self.actor, self.attribute, self.inside, self.asset, self.foe)
        plan, place = plans.make(play, picks), rules.surroundings(play)
        assert place
        if plan.stunt and not any(who.id == plan.actor and who.role == role for who in place.performers):
            raise Refusal("A stunt is for your own character.")
        text = self.proposed_as() or f"{plan.verb.name} {midsentence(plan.target.name)}"
        if plan.stunt:
            kept = ledger.write(play)
            kept.tried.append(plans.tried_key(plan))
            kept.stunts[plan.place] = plan.steps + 1
            rules.stunt(play, plan, text)
        else:
            play.emit(EVERYONE, Attempted(plan.hero, text))
            play.push(Weighing(plan))


class Weighing(Frame, tag="attempt_weighing", frozen=True):
    """This frame asks the referee how hard an attempt is. They may also let it simply work, or rule it out."""

    plan: Plan

    def waits(self, play: Play) -> bool:
        place = attempt_rules(play.content).surroundings(play)
        if not place or place.foes is not None or place.key != self.plan.place:
            return False
        here = {obstacle.name.casefold() for obstacle in place.obstacles}
        gone = OBSTACLE in self.plan.target.tags and self.plan.target.name.casefold() not in here
        return not gone and any(who.id == self.plan.actor for who in place.performers)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        rulings = (Weigh(), Weigh(-2), Weigh(2), Weigh(works=True), Weigh(works=False))
        yield Prompt(attempt_rules(play.content).duty, KIND, self.plan.actor, tuple(map(Option, rulings)), unseen=True)


class Weigh(Answer, tag="attempt_weigh", frozen=True):
    """The referee makes an attempt so many `steps` harder, or says with no roll whether it `works`."""

    steps: int = 0
    works: bool | None = None

    def apply(self, play: Play, role: str) -> None:
        plan, rules = play.pop(Weighing).plan, attempt_rules(play.content)
        if self.works is False:
            return play.emit(EVERYONE, StoryNote("That cannot be done.", good=False, read=rules.tells_beside_the_roll))
        kept = ledger.write(play)
        if plans.tried_key(plan) not in kept.tried:
            kept.tried.append(plans.tried_key(plan))
        if plan.asset in kept.assets:
            kept.assets.remove(plan.asset)
            play.emit(
                EVERYONE, StoryNote(f"{plan.hero} makes use of {midsentence(plan.asset.name)}.", good=True, read=True)
            )
        return rules.roll(play, replace(plan, steps=plan.steps + self.steps), bool(self.works))
