"""The Cellar is the smallest game that uses a table: seats, a secret, open dice, content, bots and an ending.

The referee secretly rolls the number of steps to the door. Players walk a die's worth at a time, and must get there
before the candle burns out. It has no part in the workshop and none in the client.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, field

from delve.kernel.display import Button, Line, Question, number
from delve.kernel.events import Event, Notice
from delve.kernel.frames import Play, RollFrame
from delve.kernel.game import Outcome, union_of
from delve.kernel.prompts import Answer, Option, Prompt, Roll, Rolled
from delve.kernel.seats import EVERYONE, PARTY, REFEREE_ONLY, Role, Seat
from delve.packs.game_entry import GameEntry
from delve.packs.loading import Entry
from delve.packs.usage import Usage
from delve.packs.vocabulary import Vocabulary

PLAYERS = {"p1": "The cook", "p2": "The butler"}
KEEPER = "keeper"


class Candle(Entry, kw_only=True, frozen=True):
    turns: int


class Content(Struct, frozen=True):
    candles: dict[str, Candle]


BUILT_IN = Content({"stub": Candle(id="stub", name="A stub", source="house", turns=3)})


class World(Struct):
    candle: str = ""
    door: int = 0
    steps: int = 0
    turn: int = 0
    outcome: Outcome | None = None


class Measured(Event, tag="measured", frozen=True):
    door: int


class Walked(Event, tag="walked", frozen=True):
    name: str
    steps: int


class PlaceDoor(RollFrame, tag="place_door", frozen=True):
    def dice(self, play):
        return KEEPER, Roll((6, 6), secret=True)

    def on_rolled(self, play, faces):
        play.world.door = 3 + sum(faces)
        play.emit(REFEREE_ONLY, Measured(play.world.door))


class WalkRoll(RollFrame, tag="walk_roll", frozen=True):
    role: str

    def dice(self, play):
        return self.role, Roll((6,))

    def on_rolled(self, play, faces):
        world = play.world
        world.steps, world.turn = world.steps + faces[0], world.turn + 1
        play.emit(EVERYONE, Walked(PLAYERS[self.role], faces[0]))
        if world.steps >= world.door:
            world.outcome = "victory"
        elif world.turn >= play.content.candles[world.candle].turns:
            world.outcome = "defeat"


class Light(Answer, tag="light", frozen=True):
    candle: str

    def apply(self, play, role):
        world = play.world
        world.candle, world.door, world.steps, world.turn, world.outcome = self.candle, 0, 0, 0, None
        play.push(PlaceDoor())


class Walk(Answer, tag="walk", frozen=True):
    def apply(self, play, role):
        play.push(WalkRoll(role))


class CellarState(Struct):
    world: World = field(default_factory=World)
    stack: list[PlaceDoor | WalkRoll] = field(default_factory=list)


class CellarView(Struct, tag_field="game", tag="cellar"):
    steps: int
    door: int | None
    outcome: Outcome | None


class QuickStart(Struct, forbid_unknown_fields=True):
    pass


class Cellar:
    id, title, referee, format = "cellar", "The Cellar", "keeper", 1
    state_type, setup_type = CellarState, QuickStart
    answer_type, event_type = union_of(Answer, __name__) | Rolled, union_of(Event, __name__)

    def __init__(self, content: Content) -> None:
        self.content = content

    def _play(self, state: CellarState) -> Play[World, Content]:
        return Play(state.world, state.stack, self.content)

    def start(self) -> CellarState:
        return CellarState()

    def roles(self, state: CellarState) -> list[Role]:
        return [*(Role(id, "player", name) for id, name in PLAYERS.items()), Role(KEEPER, "duty", "The door")]

    def prompts(self, state: CellarState) -> list[Prompt]:
        world = state.world
        if state.stack:
            return list(self._play(state).prompts())
        if world.outcome:
            return [Prompt(PARTY, "light", options=tuple(self._candles()))]
        if not world.candle:
            return [Prompt("p1", "light", options=tuple(self._candles()))]
        return [Prompt(list(PLAYERS)[world.turn % len(PLAYERS)], "walk", str(world.turn), (Option(Walk()),))]

    def _candles(self) -> Iterator[Option]:
        return (Option(Light(candle)) for candle in self.content.candles)

    def apply(self, draft: CellarState, prompt: Prompt, answer: Answer) -> list[Notice]:
        return self._play(draft).answer(prompt, answer)

    def view(self, state: CellarState, seat: Seat, public: CellarView | None = None) -> CellarView:
        world = state.world
        return CellarView(world.steps, world.door if seat.sees_secrets else None, world.outcome)

    def outcome(self, state: CellarState) -> Outcome | None:
        return state.world.outcome

    def roll(self, state: CellarState) -> Prompt | None:
        return self._play(state).roll()

    def viewpoint(self, seat: Seat) -> bool:
        return seat.sees_secrets

    def opening(self, setup: QuickStart) -> list[tuple[str, Answer]]:
        return [("p1", Light("stub"))]

    def catalog(self) -> Content:
        return self.content

    def bot(self, state: CellarState, prompt: Prompt, people: frozenset[str]) -> Answer | None:
        return prompt.options[0].answer

    def describe_prompt(self, state: CellarState, view: CellarView, prompt: Prompt) -> Question:
        buttons = [Button(option.answer, self._label(option.answer), "main") for option in prompt.options]
        dice = [number("die", "Die", 1, 1, sides) for sides in prompt.roll.sides] if prompt.roll else []
        return Question(prompt.kind, prompt.role, prompt.subject, prompt.kind.title(), True, buttons, [], dice)

    def _label(self, answer: Answer) -> str:
        return self.content.candles[answer.candle].name if isinstance(answer, Light) else "Walk"

    def previews(self, state: CellarState, seat: Seat, subject: str) -> list[Button]:
        return []

    def describe_event(self, event: Any) -> Line:
        if isinstance(event, Measured):
            return Line(f"The door is {event.door} steps away.", "secret")
        return Line(f"{event.name} walks {event.steps}.", story=True)

    def pictures(self, state: CellarState) -> frozenset[str]:
        return frozenset()

    def summary(self, state: CellarState) -> tuple[str, str]:
        return self.title, f"Step {state.world.steps}"


ENTRY = GameEntry[CellarState, CellarView](
    id=Cellar.id,
    title=Cellar.title,
    format=Cellar.format,
    bind=Cellar,
    vocabulary=Vocabulary(Content, lambda: BUILT_IN),
    usage=Usage(
        fields={"candle": ("candles",)},
        secret_kinds=frozenset(),
        adventure_kinds=frozenset(),
        carried_kind="",
        is_open=lambda *_: True,
        needs=lambda *_: (),
        shown_by=lambda *_: (),
        in_hand=lambda _: (),
    ),
    wire_types=(CellarView,),
)
