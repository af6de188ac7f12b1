"""A tiny d20 game on the kernel: a Hero runs down a corridor, past a guard who may strike as they go by."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from msgspec import Struct, field

from delve.kernel import frames
from delve.kernel.events import Event, Notice
from delve.kernel.game import Outcome, union_of
from delve.kernel.prompts import Answer, Option, Prompt, Roll, Rolled
from delve.kernel.seats import EVERYONE, REFEREE, REFEREE_ONLY, Role, Seat

HERO, GUARD = "hero", "guard"
DOOR, SPEED, GUARD_POST = 6, 4, 2
ATTACK, MARK = 5, 12


class World(Struct):
    square: int = 0
    essence: int = 2
    state: Literal["up", "dying", "unconscious"] = "up"
    reacted: bool = False
    password: int = 0
    """The game's one secret."""


Play: TypeAlias = frames.Play[World, None]


class Frame(frames.Frame[Play], frozen=True):
    pass


class Throw(frames.Throw[Play], frozen=True):
    pass


class Stepped(Event, tag="stepped", frozen=True):
    square: int


class Struck(Event, tag="struck", frozen=True):
    hit: bool


class Whispered(Event, tag="whispered", frozen=True):
    password: int


class Whisper(Throw, tag="whisper", frozen=True):
    def dice(self, play: Play) -> tuple[str, Roll]:
        return GUARD, Roll((2**53,), secret=True)

    def landed(self, play: Play, faces: tuple[int, ...]) -> None:
        play.world.password = faces[0]
        play.tell(REFEREE_ONLY, Whispered(faces[0]))


class Turn(Frame, tag="turn", frozen=True):
    def waits(self, play: Play) -> bool:
        return _outcome(play.world) is None

    def prompts(self, play: Play) -> Iterator[Prompt]:
        here = play.world.square
        others = [to for to in range(DOOR + 1) if to != here]
        yield Prompt(HERO, "turn", options=tuple(Option(Move(to), barred=_too_far(here, to)) for to in others))


def _too_far(here: int, to: int) -> str | None:
    return "That is too far." if abs(to - here) > SPEED else None


class Move(Answer, tag="move", frozen=True):
    to: int

    def enact(self, play: Play, role: str) -> None:
        play.world.reacted = False
        play.push(Moving(self.to))


class Moving(Frame, tag="moving", frozen=True):
    """What is left of a move. It waits under whatever interrupts it."""

    to: int

    def run(self, play: Play) -> None:
        world = play.world
        if world.square == self.to or world.state == "unconscious":
            return None
        if world.square == GUARD_POST and not world.reacted:
            world.reacted = True
            return play.push(Reaction(), self)
        world.square += 1 if self.to > world.square else -1
        play.tell(EVERYONE, Stepped(world.square))
        play.push(self)


class Reaction(Frame, tag="reaction", frozen=True):
    def waits(self, play: Play) -> bool:
        return True

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(GUARD, "reaction", options=(Option(React(True)), Option(React(False))))


class React(Answer, tag="react", frozen=True):
    strike: bool

    def enact(self, play: Play, role: str) -> None:
        play.pop(Reaction)
        if self.strike:
            play.push(RollAttack())


class RollAttack(Throw, tag="roll_attack", frozen=True):
    def dice(self, play: Play) -> tuple[str, Roll]:
        return GUARD, Roll((20,))

    def landed(self, play: Play, faces: tuple[int, ...]) -> None:
        hit = faces[0] + ATTACK >= MARK
        play.tell(EVERYONE, Struck(hit))
        if hit:
            play.world.state = "dying"
            play.push(Dying())


class Dying(Frame, tag="dying", frozen=True):
    """With no Essence left there is no choice, and so no question."""

    def waits(self, play: Play) -> bool:
        return play.world.essence > 0

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(HERO, "dying", options=(Option(LoseEssence(), 1), Option(FallUnconscious())))

    def run(self, play: Play) -> None:
        play.world.state = "unconscious"


class LoseEssence(Answer, tag="lose_essence", frozen=True):
    def enact(self, play: Play, role: str) -> None:
        play.pop(Dying)
        play.world.essence -= 1
        play.world.state = "up"


class FallUnconscious(Answer, tag="fall_unconscious", frozen=True):
    def enact(self, play: Play, role: str) -> None:
        play.pop(Dying).run(play)


class Again(Answer, tag="again", frozen=True):
    def enact(self, play: Play, role: str) -> None:
        play.world.square, play.world.essence, play.world.state = 0, 2, "up"
        play.push(Whisper(), Turn())


def _outcome(world: World) -> Outcome | None:
    if world.state == "unconscious":
        return "defeat"
    return "victory" if world.square == DOOR else None


if TYPE_CHECKING:
    AnyFrame = Any
else:
    AnyFrame = union_of(frames.Frame, __name__)


class State(Struct):
    world: World = field(default_factory=World)
    stack: list[AnyFrame] = field(default_factory=list)


class View(Struct):
    square: int
    essence: int
    state: str
    password: int | None


class Corridor:
    state_type: Any = State
    answer_type: Any = union_of(Answer, __name__) | Rolled
    event_type: Any = union_of(Event, __name__)

    def start(self) -> State:
        return State(stack=[Turn(), Whisper()])

    def roles(self, state: State) -> list[Role]:
        return [Role(HERO, "player", "The Hero"), Role(GUARD, "duty", "The guard")]

    def prompts(self, state: State) -> list[Prompt]:
        asked = list(frames.Play(state.world, state.stack, None).prompts())
        return asked or [Prompt(REFEREE, "ended", options=(Option(Again()),))]

    def apply(self, draft: State, prompt: Prompt, answer: Answer) -> list[Notice]:
        return frames.Play(draft.world, draft.stack, None).answer(prompt, answer)

    def view(self, state: State, seat: Seat) -> View:
        world = state.world
        return View(world.square, world.essence, world.state, world.password if seat.sees_secrets else None)

    def outcome(self, state: State) -> Outcome | None:
        return _outcome(state.world)
