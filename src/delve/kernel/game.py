"""The `Game` protocol is what the table, the bots' driver and the tests need from a game."""

import operator
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import reduce
from random import Random
from typing import TYPE_CHECKING, Any, Literal, Protocol, runtime_checkable

from msgspec import Struct

from delve.kernel.display import Button, Line, Question
from delve.kernel.events import Event, Notice
from delve.kernel.prompts import NOT_NOW, Answer, Prompt, Refusal, Roll, Rolled
from delve.kernel.seats import Role, Seat

Outcome = Literal["victory", "defeat", "retreat"]


if TYPE_CHECKING:
    # A type variable can have a default only from Python 3.13, and only the type checker needs it.
    from typing_extensions import TypeVar

    StateT = TypeVar("StateT", bound=Struct, default=Any)
    ViewT = TypeVar("ViewT", bound=Struct, default=Any)
else:
    from typing import TypeVar

    StateT, ViewT = TypeVar("StateT"), TypeVar("ViewT")


class Game(Protocol[StateT, ViewT]):
    """A game is the rules bound to their content. States are plain data, and only `apply` changes one.

    A bare `Game` is any game. Each game's registration names its state and view, and so has every method checked.
    """

    id: str
    title: str
    referee: str
    """This is what the game calls its referee, in the middle of a sentence."""
    format: int
    """This is the version of the saved state. Any change to a saved type raises it."""
    setup_type: Any
    state_type: type[StateT]
    answer_type: Any
    event_type: Any

    def start(self) -> StateT: ...

    def roles(self, state: StateT) -> list[Role]: ...

    def prompts(self, state: StateT) -> list[Prompt]:
        """Return every open question, of every role."""

    def apply(self, draft: StateT, prompt: Prompt, answer: Answer) -> list[Notice]:
        """Answer one of the draft's prompts, and run on to the next prompt or roll."""

    def view(self, state: StateT, seat: Seat, public: ViewT | None = None) -> ViewT:
        """Return what a seat may know. A watcher's view of the same state may be given as `public`, to build on."""

    def outcome(self, state: StateT) -> Outcome | None: ...

    @property
    def content(self) -> Struct: ...

    def roll(self, state: StateT) -> Prompt | None:
        """Return the prompt for dice, if they are what the game waits for.

        This is quicker than listing every prompt.
        """

    def viewpoint(self, seat: Seat) -> Hashable:
        """Return a key for a seat's view. Seats with equal keys get the same view, which is then built once."""

    def opening(self, setup: Any) -> list[tuple[str, Answer]]:
        """Return who answers what, for a quick start. The first role is that of whoever opens the table."""

    def catalog(self) -> Struct:
        """Return what anyone may know before sitting down: ready characters, quests and terms."""

    def bot(self, state: StateT, prompt: Prompt, people: frozenset[str]) -> Answer | None:
        """Return a bot's answer, given the roles that people play. It may pass on a prompt that does not block."""

    def describe_prompt(self, state: StateT, view: ViewT, prompt: Prompt) -> Question: ...

    def previews(self, state: StateT, seat: Seat, subject: str) -> list[Button]:
        """Return what the seat could do to something in its view, if it were its turn."""

    def describe_event(self, event: Event) -> Line | None: ...

    def pictures(self, state: StateT) -> frozenset[str]:
        """Return the hashes of the map pictures that the content or this state uses."""

    def summary(self, state: StateT) -> tuple[str, str]:
        """Return a title, and where things stand, for a list of tables."""


@runtime_checkable
class FoughtInRounds(Protocol):
    """A game implements this so that a table can share out the pauses in a round of bots' moves."""

    turn_kind: str
    """A prompt of this kind is a character's own turn."""

    def round_of(self, state: Any) -> int:
        """Return the number of the fight's present round, or 0 outside a fight."""

    def beats_in_round(self, state: Any, people: frozenset[str]) -> float:
        """Estimate the `pause_beats` of a whole round, from what the players can see and the roles that people play."""


def union_of(base: type[Struct], *packages: str) -> Any:
    """Return the closed union of some packages' frames, answers or events: every subclass that declares a tag."""

    def family(kind: type[Struct]) -> Iterator[type[Struct]]:
        for child in kind.__subclasses__():
            if child.__module__.startswith(packages) and child.__struct_config__.tag != child.__name__:
                yield child
            yield from family(child)

    return reduce(operator.or_, family(base))


def roll_dice(roll: Roll, rng: Random) -> Rolled:
    return Rolled(tuple([1 + rng.randrange(sides) for sides in roll.sides]))


Dice = Random | Callable[[Prompt], Rolled]
"""Bots' dice are thrown by a generator, or by a function that is told whose roll each is."""


def throw(prompt: Prompt, dice: Dice) -> tuple[Prompt, Rolled]:
    """Return a prompt for a roll, with its answer."""
    assert prompt.roll
    return prompt, dice(prompt) if callable(dice) else roll_dice(prompt.roll, dice)


def automatic_answer(
    game: Game[StateT, Any], state: StateT, prompts: Iterable[Prompt], bots: frozenset[str], people: frozenset[str]
) -> tuple[Prompt, Answer] | None:
    """Return the next answer that needs no person. Interruptions come before the question that they interrupt."""
    for prompt in sorted(prompts, key=lambda prompt: prompt.blocking):
        if prompt.roll:
            continue
        answer = game.bot(state, prompt, people) if prompt.role in bots else prompt.standing_answer
        if answer is not None:
            return prompt, answer
    return None


def prompt_for(prompts: Iterable[Prompt], role: str, answer: Answer) -> Prompt:
    """Return the role's prompt that takes this answer, for scripts that know what they want to say."""
    for prompt in prompts:
        listed = any(option.answer == answer.bare() for option in prompt.options)
        if prompt.role == role and (listed or type(answer) in prompt.forms):
            return prompt
    raise Refusal(NOT_NOW)
