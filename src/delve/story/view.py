"""This module builds what everybody may know of a saga."""

from msgspec import Struct

from delve.kernel.display import Line
from delve.kernel.game import Outcome
from delve.story import campaign, selection, telling, templates
from delve.story.rules import Play, saga_of

_LEADS = ("is on the run", "is being held off", "is gaining", "is well ahead")


class ChapterView(Struct):
    title: str
    outcome: Outcome | None


class CompanionView(Struct):
    name: str
    traits: list[str]


class SagaView(Struct):
    name: str
    icon: str
    number: int
    """This is the number, within the arc, of the adventure that is under way or next."""
    length: int
    nemesis: str
    """This says in a sentence how the nemesis is doing."""
    news: str
    """This is the arc's opening, or the latest step of the nemesis's plan."""
    history: list[ChapterView]
    companions: list[CompanionView]
    buildings: list[str]
    scene: list[Line]
    """These are the lines of the storylet that is waiting for the party's choice."""


def build(play: Play) -> SagaView | None:
    if not (arc := campaign.arc_of(play)):
        return None
    saga = saga_of(play)
    lead = _LEADS[sum(saga.menace >= least for least in (-1, 1, selection.HIGH_MENACE))]
    steps = min(saga.steps, len(arc.plan))
    asked = play.stack[-1] if play.stack else None
    return SagaView(
        name=arc.name,
        icon=arc.icon,
        number=steps + 1,
        length=len(arc.plan) + 1,
        nemesis=campaign.fill(play, f"{{nemesis}} {lead}."),
        news=templates.fill(saga, saga.cast, arc.plan[steps - 1] if steps else arc.text),
        history=[ChapterView(chapter.title, chapter.outcome) for chapter in saga.history[-len(arc.plan) - 1 :]],
        companions=[
            CompanionView(card.name, [tag for tag in card.tags if tag in (card.temper, "scarred")])
            for card in saga.cards.values()
            if card.hero and card.voiced and card.status == "well"
        ],
        buildings=[building.name for building in campaign.standing_buildings(play)],
        scene=list(asked.lines) if isinstance(asked, telling.Choosing) else [],
    )
