"""This module asks the Delve Master what no script says: what the party learns, and what follows a defeat."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from delve.games.multiverse.adventure import conclusion, learning, meetings
from delve.games.multiverse.adventure.requests import EnterScene
from delve.games.multiverse.combat import health
from delve.games.multiverse.entries.adventures import Adventure, Clue, Story
from delve.games.multiverse.model.world import CALLS, Frame, Play, TravelFrame
from delve.games.multiverse.party import lobby, party_log
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Name, Option, Prompt, Prose, Refusal
from delve.kernel.seats import PARTY, REFEREE

KINDS = ("tell", "beaten")
"""The automatic Delve Master answers these kinds of prompt only if no person is the Delve Master."""
BLANK = Adventure(
    id="freeform", name="A story of our own", source="house", icon="quill-ink", text="The Delve Master tells it.",
    start="beginning", scenes={"beginning": Story(name="The beginning", text="")}, endings={},
)  # fmt: skip


def is_improvised(play: Play) -> bool:
    """Say whether the party is in a story with no script, off the script, or in a scene that was staged."""
    journey = play.world.current_adventure
    return journey.adventure.needs_a_human or not journey.scripted or journey.at.startswith("staged_")


def _ask(kind: str, options: tuple[Option, ...], forms: tuple[type[Answer], ...]) -> Iterator[Prompt]:
    """Yield a prompt for the referee, and one for a duty in case that seat is empty. No bot ever has the referee's
    role.
    """
    yield Prompt(REFEREE, kind, options=options, forms=forms)
    yield Prompt(CALLS, kind, options=options, blocking=False, unseen=True)


def ask_what_is_learned(play: Play, who: str, count: int, false: bool = False) -> None:
    """Ask what the party learns when it has earned `count` rumors and the scene has none left, if play
    is improvised.
    """
    if count and is_improvised(play) and play.world.phase in ("scene", "exploring"):
        play.push(AskWhatIsLearned(who, "falsehood" if false else "fact" if count == 1 else "facts"))
    else:
        party_log.log_note(play, "hears_nothing", who)


class AskWhatIsLearned(Frame, tag="finding", frozen=True):
    who: str
    earned: Literal["fact", "facts", "falsehood"]

    def waits(self, play: Play) -> bool:
        return True

    def prompts(self, play: Play) -> Iterator[Prompt]:
        return _ask("tell", (Option(TellNothing()),), (Tell,))


class Tell(Answer, tag="tell", frozen=True):
    """The Delve Master says what is learned.

    It becomes one of the adventure's clues, so it stays on the party's list.
    """

    text: Prose

    def apply(self, play: Play, role: str) -> None:
        journey, text = play.world.current_adventure, self.text.strip()
        if not text:
            raise Refusal("Say what they learn.")
        clue, id = (
            Clue(text=text, false=play.pop(AskWhatIsLearned).earned == "falsehood"),
            f"told_{play.world.new_id()}",
        )
        journey.adventure = replace(journey.adventure, clues={**journey.adventure.clues, id: clue})
        learning.learn(play, id)


class TellNothing(Answer, tag="tell_nothing", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        party_log.log_note(play, "hears_nothing", play.pop(AskWhatIsLearned).who)


def ask_what_follows(play: Play, way_out: str | None = None) -> None:
    play.stack[:] = [frame for frame in play.stack if not isinstance(frame, TravelFrame)]
    play.push(AskWhatFollowsDefeat(way_out))


class AskWhatFollowsDefeat(Frame, tag="beaten", frozen=True):
    """This frame asks the Delve Master what follows a defeat. Meanwhile, the players of dead Heroes can bring in
    others.
    """

    way_out: str | None = None
    """The party is driven back to this scene, if it was beaten in a site."""

    def waits(self, play: Play) -> bool:
        return True

    def prompts(self, play: Play) -> Iterator[Prompt]:
        world, journey = play.world, play.world.current_adventure
        barred = None if world.heroes else "No Hero is left. The players can bring in others."
        usual = self.way_out or journey.at
        places = [usual, *(scene for scene in journey.adventure.scenes if scene not in (usual, journey.at))]
        options = (*(Option(ComeRound(scene), barred=barred) for scene in places), Option(EndInDefeat()))
        yield from _ask("beaten", options, (Narrate,))
        yield from lobby.vacancies(play)
        yield Prompt(PARTY, "camp", options=tuple(lobby.changes(play)), blocking=False)


class ComeRound(Answer, tag="come_round", frozen=True):
    """The story goes on in this scene, and every Hero who is alive has at least 1 Hit."""

    scene: str

    def apply(self, play: Play, role: str) -> None:
        play.pop(AskWhatFollowsDefeat)
        for hero in play.world.heroes:
            health.heal(play, hero, 1 - hero.hits)
        if self.scene != play.world.current_adventure.at:
            play.push(EnterScene(self.scene))


class EndInDefeat(Answer, tag="end_in_defeat", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        conclusion.conclude(play, conclusion.FALLEN)


class Narrate(Answer, tag="narrate", frozen=True):
    text: Prose
    speaker: Name = ""

    def apply(self, play: Play, role: str) -> None:
        if not self.text.strip():
            raise Refusal("There is nothing to tell.")
        party_log.narrate(play, self.text.strip(), tidy_name(self.speaker))
        meetings.file_speaker(play, tidy_name(self.speaker))
