"""The oracle answers yes or no to a question about the world that nobody has settled."""

from typing import ClassVar, Literal

from delve.games.multiverse.model.campaign_events import OracleAnswered
from delve.games.multiverse.model.world import CALLS, Play, RollFrame
from delve.kernel.prompts import Answer, Prose, Refusal, Roll
from delve.kernel.seats import EVERYONE
from delve.story.attempts import ledger

Likelihood = Literal["even", "likely", "unlikely"]
MARKS: dict[Likelihood, int] = {"even": 11, "likely": 6, "unlikely": 16}
TWISTS = 12


class Consult(Answer, tag="consult", frozen=True):
    voted: ClassVar[bool] = False
    question: Prose
    likelihood: Likelihood = "even"

    def apply(self, play: Play, role: str) -> None:
        if not self.question.strip():
            raise Refusal("Ask something that has a yes or a no for an answer.")
        play.push(OracleRoll(" ".join(self.question.split()), MARKS[self.likelihood]))


class OracleRoll(RollFrame, tag="divining", frozen=True):
    question: str
    mark: int

    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, Roll((20, TWISTS))

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        ledger.write(play).oracle = self.question
        play.emit(EVERYONE, OracleAnswered(self.question, faces[0], self.mark, faces[1]))
