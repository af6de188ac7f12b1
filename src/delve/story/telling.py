"""This module tells one storylet.

1. A game pushes `Tell` with a slot, or calls `tell` for a slot that has no choices. Nothing happens outside a saga.
2. The storylet is picked and told. If it has choices, companions urge theirs, and `Choosing` asks the party.
3. `Choose` pushes the result, or has the game roll and then pushes `AfterRoll`.
"""

from collections.abc import Iterator

from delve.kernel.cards import by_name
from delve.kernel.display import Line
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, PARTY
from delve.story import cards, results, roles, selection, templates
from delve.story.entries import Result, Slot, StoryChoice, Storylet
from delve.story.events import StoryChosen, StoryTold
from delve.story.results import Frame
from delve.story.rules import Play, content_of, rules_for, saga_of
from delve.story.saga import Cast

KIND = "storylet"
ALWAYS_TOLD: tuple[Slot, ...] = ("reversal", "dilemma", "entrance", "verdict", "death", "homecoming", "epilogue")
"""These slots repeat a storylet once they run dry. The others fall silent."""
UNADVISED: tuple[Slot, ...] = ("dilemma", "verdict")
NOBODY_CAN = "Nobody is in a state to try."


def in_chapter(play: Play) -> bool:
    return bool(play.world.saga and play.world.saga.chapter)


def once(play: Play, *slots: Slot) -> list[Frame]:
    """Return the frames for those of the slots that this adventure has not had yet, for the game to push."""
    chapter = play.world.saga and saga_of(play).chapter
    if not chapter:
        return []
    due = [slot for slot in slots if slot not in chapter.slots]
    chapter.slots += due
    return [Tell(slot) for slot in due]


class Tell(Frame, tag="story_tell", frozen=True):
    slot: Slot

    def run(self, play: Play) -> None:
        tell(play, self.slot)


def tell(play: Play, slot: Slot, hero: str = "") -> bool:
    """Tell a storylet, and say whether there was one. Where the slot is about one Hero, `hero` is that name."""
    if not play.world.saga or not saga_of(play).arc:
        return False
    saga = saga_of(play)
    cards.meet_party(play)
    given = saga.cast | (saga.chapter.cast if saga.chapter else {})
    if hero:
        given[roles.MOMENT_ROLES[slot]] = by_name("person", hero)
    fitting = [storylet for storylet in content_of(play).storylets.values() if storylet.slot == slot]
    waiting = frozenset(id for call in saga.calls for role, id in call.cast.items() if role not in saga.cast)
    if not (chosen := selection.choose(play, "storylets", fitting, given, slot in ALWAYS_TOLD, waiting)):
        return False
    storylet, cast = chosen
    roles.bring_on(saga, cast)
    before = len(play.notices)
    results.narrate(play, cast, storylet.text, storylet.says)
    if storylet.choices:
        _ask(play, storylet, cast, before)
    if storylet.result:
        results.apply(play, storylet.result, cast)
    return True


def _ask(play: Play, storylet: Storylet, cast: Cast, before: int) -> None:
    """Ask the party, with a companion behind each choice that suits one.

    The storylet's lines are the notices after the first `before`.
    """
    saga, held, urged = saga_of(play), selection.flags(play), {}
    choices = tuple(choice for choice in storylet.choices if selection.is_open(held, choice))
    companions = {
        card.temper: id
        for id, card in saga.cards.items()
        if card.hero and card.voiced and card.status == "well" and id not in cast.values()
    }
    for choice in choices:
        if choice.urged_by and (id := companions.pop(choice.urged_by, None)):
            urged[choice.label] = id
    told = (notice.event for notice in play.notices[before:] if isinstance(notice.event, StoryTold))
    lines = tuple(Line(event.text, "story", speaker=event.speaker) for event in told)
    play.push(
        Choosing(storylet.id, templates.fill(saga, cast, storylet.name), storylet.slot, lines, cast, choices, urged)
    )


class Choosing(Frame, tag="story_choosing", frozen=True):
    """This frame holds its own copy of the choices, so that it outlasts a change of packs."""

    storylet: str
    title: str
    slot: Slot
    lines: tuple[Line, ...]
    cast: Cast
    choices: tuple[StoryChoice, ...]
    urged: dict[str, str]
    """This maps a choice's label to the card of the companion who urged it."""

    def waits(self, play: Play) -> bool:
        return any(why_not_choose(play, choice) is None for choice in self.choices)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        options = (Option(Choose(at), barred=why_not_choose(play, choice)) for at, choice in enumerate(self.choices))
        yield Prompt(PARTY, KIND, self.storylet, tuple(options), advised=self.slot not in UNADVISED)


def why_not_choose(play: Play, choice: StoryChoice) -> str | None:
    rules = rules_for(play.content)
    if choice.skill and not rules.attempt(play, choice.skill, choice.difficulty):
        return NOBODY_CAN
    return rules.why_not_pay(play, -choice.result.coin) if choice.result.coin < 0 else None


class Choose(Answer, tag="story_choose", frozen=True):
    choice: int

    def apply(self, play: Play, role: str) -> None:
        asked, saga = play.pop(Choosing), saga_of(play)
        choice = asked.choices[self.choice]
        play.emit(EVERYONE, StoryChosen(templates.fill(saga, asked.cast, choice.label)))
        if heeded := asked.urged.get(choice.label):
            play.emit(
                EVERYONE, StoryTold(templates.fill(saga, asked.cast, choice.urging), saga.cards[heeded].name, read=True)
            )
        if choice.skill:
            play.push(AfterRoll(choice.result, choice.failure or Result(), asked.cast))
            rules_for(play.content).roll(play, choice.skill, choice.difficulty)
        else:
            play.push(results.ApplyResult(choice.result, asked.cast))


class AfterRoll(Frame, tag="story_after_roll", frozen=True):
    success: Result
    failure: Result
    cast: Cast

    def run(self, play: Play) -> None:
        results.apply(play, self.success if saga_of(play).passed else self.failure, self.cast)
