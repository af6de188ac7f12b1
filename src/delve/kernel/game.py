"""What the table, the bots' driver and the tests need from a game."""

import operator
from collections.abc import Hashable, Iterable, Iterator
from functools import reduce
from random import Random
from typing import Any, Literal, Protocol

from msgspec import Struct

from delve.kernel.display import Button, Line, Question
from delve.kernel.events import Event, Notice
from delve.kernel.prompts import NOT_NOW, Answer, Prompt, Refusal, Roll, Rolled
from delve.kernel.seats import Role, Seat

Outcome = Literal["victory", "defeat", "retreat"]


class Game(Protocol):
    """A game bound to its content. States are plain data, and only `apply` changes one."""

    id: str
    title: str
    referee: str
    """What the game calls its referee, in the middle of a sentence."""
    format: int
    """The version of the saved state. Any change that an old save would not survive raises it."""
    setup_type: Any
    state_type: Any
    answer_type: Any
    event_type: Any

    def start(self) -> Any: ...

    def roles(self, state: Any) -> list[Role]: ...

    def prompts(self, state: Any) -> list[Prompt]:
        """Every open question, of every role."""

    def apply(self, draft: Any, prompt: Prompt, answer: Answer) -> list[Notice]:
        """Answer one of the draft's prompts, and run on to the next prompt or roll."""

    def view(self, state: Any, seat: Seat, public: Any = None) -> Struct:
        """A watcher's view of the same state may be given as `public`, to build on."""

    def outcome(self, state: Any) -> Outcome | None: ...

    @property
    def content(self) -> Struct: ...

    def roll(self, state: Any) -> Prompt | None:
        """The prompt for dice, if they are what the game waits for. Quicker than listing every prompt."""

    def viewpoint(self, seat: Seat) -> Hashable:
        """Seats with equal viewpoints get the same view, which is then built once."""

    def opening(self, setup: Any) -> list[tuple[str, Answer]]:
        """Who answers what, for a quick start. The first role is that of whoever opens the table."""

    def catalog(self) -> Struct:
        """What anyone may know before sitting down: ready characters, quests and terms."""

    def bot(self, state: Any, prompt: Prompt, people: frozenset[str]) -> Answer | None:
        """A bot's answer, given the roles that people play. It may pass on a prompt that does not block."""

    def describe_prompt(self, state: Any, view: Any, prompt: Prompt) -> Question: ...

    def previews(self, state: Any, seat: Seat, subject: str) -> list[Button]:
        """What the seat could do to something in its view, if it were its turn."""

    def describe_event(self, event: Event) -> Line | None: ...

    def pictures(self, state: Any) -> frozenset[str]:
        """The hashes of the map pictures that its content or this state uses."""

    def summary(self, state: Any) -> tuple[str, str]:
        """A title, and where things stand, for a list of tables."""


def union_of(base: type[Struct], package: str) -> Any:
    """The closed union of a package's frames, answers or events: every subclass that declares a tag."""

    def family(kind: type[Struct]) -> Iterator[type[Struct]]:
        for child in kind.__subclasses__():
            if child.__module__.startswith(package) and child.__struct_config__.tag != child.__name__:
                yield child
            yield from family(child)

    return reduce(operator.or_, family(base))


def roll_dice(roll: Roll, rng: Random) -> Rolled:
    return Rolled(tuple(rng.randint(1, sides) for sides in roll.sides))


def automatic_answer(
    game: Game, state: Any, prompts: Iterable[Prompt], bots: frozenset[str], people: frozenset[str]
) -> tuple[Prompt, Answer] | None:
    """The next answer that needs no person. Interruptions come before the question that they interrupt."""
    for prompt in sorted(prompts, key=lambda prompt: prompt.blocking):
        if prompt.roll:
            continue
        answer = game.bot(state, prompt, people) if prompt.role in bots else prompt.standing_answer
        if answer is not None:
            return prompt, answer
    return None


def prompt_for(prompts: Iterable[Prompt], role: str, answer: Answer) -> Prompt:
    """The role's prompt that takes this answer, for scripts that know what they want to say."""
    for prompt in prompts:
        listed = any(option.answer == answer.bare() for option in prompt.options)
        if prompt.role == role and (listed or type(answer) in prompt.forms):
            return prompt
    raise Refusal(NOT_NOW)
