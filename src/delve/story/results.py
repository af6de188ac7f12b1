"""This module tells a result and carries it out."""

from delve.kernel import frames
from delve.kernel.seats import EVERYONE
from delve.story import cards, templates
from delve.story.entries import Result
from delve.story.events import StoryNote, StoryTold
from delve.story.rules import Play, rules_for, saga_of
from delve.story.saga import Cast

MAX_ALLIES, MAX_MENACE = 3, 9
SILENT = ("dead", "ruined", "closed")


class Frame(frames.Frame[Play], frozen=True):
    pass


class ApplyResult(Frame, tag="story_result", frozen=True):
    result: Result
    cast: Cast

    def run(self, play: Play) -> None:
        apply(play, self.result, self.cast)


def narrate(play: Play, cast: Cast, text: str, says: dict[str, str] | None = None) -> None:
    saga = saga_of(play)
    if text:
        play.emit(EVERYONE, StoryTold(templates.fill(saga, cast, text)))
    for role, line in (says or {}).items():
        speaker = saga.cards[cast[role]]
        if speaker.status not in SILENT:
            play.emit(EVERYONE, StoryTold(templates.fill(saga, cast, line), speaker.name))


def apply(play: Play, result: Result, cast: Cast) -> None:
    saga = saga_of(play)
    narrate(play, cast, result.text, result.says)
    saga.flags += [flag for flag in result.flags if flag not in saga.flags]
    for role, change in result.changes.items():
        note = change.note or (result.text if f"{{{role}}}" in result.text else "")
        cards.change(play, cast[role], change, templates.fill(saga, cast, note))
    add_menace(play, result.menace)
    if chapter := saga.chapter:
        most = rules_for(play.content).most_foes
        chapter.foes = max(-most, min(most, chapter.foes + result.foes))
        if result.ally and cast[result.ally] not in chapter.allies and len(chapter.allies) < MAX_ALLIES:
            chapter.allies.append(cast[result.ally])
    rules_for(play.content).apply(play, result)


def add_menace(play: Play, amount: int) -> None:
    saga = saga_of(play)
    if amount and saga.arc:
        saga.menace = max(-MAX_MENACE, min(MAX_MENACE, saga.menace + amount))
        nemesis = saga.cards[saga.cast["nemesis"]].name
        play.emit(EVERYONE, StoryNote(f"{nemesis} {'gains' if amount > 0 else 'loses'} ground.", amount < 0))
