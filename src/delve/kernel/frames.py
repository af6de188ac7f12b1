"""Work in progress is data: a stack of frozen frames, so that a game can be saved or copied at any prompt."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from msgspec import Struct, json

from delve.kernel.events import Event, Notice
from delve.kernel.prompts import Answer, Prompt, Roll
from delve.kernel.seats import Audience

MAX_STEPS = 10_000
MAX_DEPTH = 500

World = TypeVar("World")
Content = TypeVar("Content")
P = TypeVar("P")
F = TypeVar("F")


class Runaway(Exception):
    """The rules went on without ever asking anything, as content that triggers itself would."""


class Frame(Struct, Generic[P], frozen=True, tag_field="frame", omit_defaults=True):
    """A frame is one piece of unfinished work.

    While the top frame `waits`, its `prompts` are the open questions. Otherwise it is popped and `run`. It is asked
    afresh after every answer, so a question that has lost its point goes away by itself.
    """

    def waits(self, play: P) -> bool:
        return False

    def prompts(self, play: P) -> Iterable[Prompt]:
        return ()

    def run(self, play: P) -> None:
        pass


class RollFrame(Frame[P], frozen=True):
    """This frame waits for dice, and is given their faces in `on_rolled`."""

    def dice(self, play: P) -> tuple[str, Roll]:
        """Return the role whose roll it is, and the dice."""
        raise NotImplementedError

    def on_rolled(self, play: P, faces: tuple[int, ...]) -> None:
        raise NotImplementedError

    def waits(self, play: P) -> bool:
        return True

    def prompts(self, play: P) -> Iterable[Prompt]:
        role, roll = self.dice(play)
        yield Prompt(role, "roll", json.encode(self).decode(), roll=roll)


def _run_itself(frame: Frame[P], play: P) -> None:
    frame.run(play)


class Play(Generic[World, Content]):
    """A play holds a game's world and stack, the content that it uses, and the events of this answer so far."""

    __slots__ = ("content", "memo", "notices", "stack", "world")
    __hash__ = None  # type: ignore[assignment]
    """A play changes, so it must not key a cache."""

    def __init__(self, world: World, stack: list[Any], content: Content, read_only: bool = False) -> None:
        self.world = world
        self.stack: list[Frame[Any]] = stack
        self.content = content
        self.notices: list[Notice] = []
        self.memo: dict[Any, Any] | None = {} if read_only else None
        """Derived values are kept here, but only by a play that changes nothing."""

    def read_only(self) -> "Play[World, Content]":
        """Return a play for questions about how things stand. It is good until anything changes."""
        return Play(self.world, self.stack, self.content, read_only=True)

    def push(self, *frames: Frame[Any]) -> None:
        """Put frames on the stack, to run next in the order given."""
        self.stack.extend(reversed(frames))

    def top(self, kind: type[F]) -> F:
        frame = self.stack[-1]
        assert isinstance(frame, kind), frame
        return frame

    def pop(self, kind: type[F]) -> F:
        frame = self.top(kind)
        self.stack.pop()
        return frame

    def emit(self, audience: Audience, event: Event) -> None:
        self.notices.append(Notice(audience, event))

    def prompts(self) -> Iterable[Prompt]:
        return self.stack[-1].prompts(self) if self.stack else ()

    def roll(self) -> Prompt | None:
        return next(iter(self.prompts())) if self.stack and isinstance(self.stack[-1], RollFrame) else None

    def answer(self, prompt: Prompt, answer: Answer) -> list[Notice]:
        """Take an answer to one of the present prompts, and run on to the next question."""
        prompt.check(answer)
        answer.apply(self, prompt.role)
        self.run_until_prompt()
        return self.notices

    def run_until_prompt(self, run: Callable[[Frame[Any], Any], None] = _run_itself) -> None:
        """Pop and `run` frames until one waits. A game in which some frames are plain data passes its own `run`."""
        stack = self.stack
        for _ in range(MAX_STEPS):
            if not stack or stack[-1].waits(self):
                return
            run(stack.pop(), self)
            if len(stack) > MAX_DEPTH:
                break
        raise Runaway("The rules went round in a circle without asking anything.")
