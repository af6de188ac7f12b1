"""These types let a game be played by post, so that one visit to the table is one whole turn.

A game's state does not know the tempo. While a table plays by post, it has the game adapt the open prompts: most gain
a standing answer, and each player gains one for their standing orders and one for their next turn.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, Protocol, runtime_checkable

from msgspec import Struct

from delve.kernel.display import Button, Question
from delve.kernel.prompts import Answer, Prompt

READY = "ready"
"""A prompt of this kind starts a turn. The table gives its first answer as soon as its player is there."""
STANDING_ORDERS, NEXT_TURN, FAILED_ORDERS, FOLLOW = "standing_orders", "next_turn", "failed_orders", "follow_orders"

Standing = Literal["judge", "always", "never", "ask"]
LABELS: Mapping[Standing, str] = {"judge": "When it pays", "always": "Always", "never": "Never", "ask": "Ask me"}
DECIDE_OR_ASK: Mapping[Standing, str] = {"judge": "Decide for me", "ask": "Ask me"}
DICE = "dice"


class Players(Struct, frozen=True):
    """This says which roles people play, and whether the table uses real dice."""

    roles: frozenset[str]
    real_dice: bool


class Topic(Struct, frozen=True):
    """A topic is one thing that standing orders settle. The first of its choices is the default."""

    about: str
    label: str
    choices: Mapping[Standing, str]

    def chosen(self, *wishes: Standing | None) -> Standing:
        """Return the first of the wishes that is a choice here, or else the default."""
        return next((wish for wish in wishes if wish and wish in self.choices), next(iter(self.choices)))


@runtime_checkable
class PlaysByPost(Protocol):
    """A game that does not implement this asks the same questions at either tempo."""

    def by_post(self, state: Any, prompts: list[Prompt], players: Players) -> list[Prompt]:
        """Return the open prompts as they are by post."""

    def rolls_own_dice(self, state: Any, role: str) -> bool:
        """Say whether the roll that the game waits for is left to this role's real dice."""

    def is_routine(self, state: Any, answer: Answer) -> bool:
        """Say whether one of the party's answers matters too little to call everybody to a vote."""


def standing_orders_question(
    prompt: Prompt, name: str, topics: Iterable[Topic], orders: Iterable[tuple[str, Standing]]
) -> Question:
    """Word a prompt for standing orders. `orders` gives the topic and the choice of each of its options."""
    by_id = {topic.about: topic for topic in topics}
    buttons = [
        Button(option.answer, by_id[about].choices[choice], "standing", subject=by_id[about].label, on=option.on)
        for option, (about, choice) in zip(prompt.options, orders, strict=True)
    ]
    return Question(prompt.kind, prompt.role, prompt.subject, f"Standing orders for {name}", False, buttons, [], [])
