"""A yes or a no, for a question about the world that nobody has settled."""

from typing import ClassVar, Literal

from delve.games.multiverse.campaign.events import Divined
from delve.games.multiverse.world import CALLS, Play, Throw
from delve.kernel.prompts import Answer, Prose, Refusal, Roll
from delve.kernel.seats import EVERYONE

Likelihood = Literal["even", "likely", "unlikely"]
MARKS: dict[Likelihood, int] = {"even": 11, "likely": 6, "unlikely": 16}
TWISTS = 12


class Consult(Answer, tag="consult", frozen=True):
    voted: ClassVar[bool] = False
    question: Prose
    likelihood: Likelihood = "even"

    def enact(self, play: Play, role: str) -> None:
        if not self.question.strip():
            raise Refusal("Ask something that has a yes or a no for an answer.")
        play.push(Divining(" ".join(self.question.split()), MARKS[self.likelihood]))


class Divining(Throw, tag="divining", frozen=True):
    question: str
    mark: int

    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, Roll((20, TWISTS))

    def landed(self, play: Play, faces: tuple[int, ...]) -> None:
        play.tell(EVERYONE, Divined(self.question, faces[0], self.mark, faces[1]))
