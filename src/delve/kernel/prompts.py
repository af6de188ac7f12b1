"""A prompt says what a role may answer now. The list that is offered is the list that is checked."""

from fractions import Fraction
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import fields

Name = Annotated[str, Meta(max_length=40)]
Prose = Annotated[str, Meta(max_length=400)]
NOT_NOW = "That is not one of the things you can do now."


class Refusal(Exception):
    """An answer cannot be taken. The message is for the player, and nothing has changed."""


class Answer(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    voted: ClassVar[bool] = True
    """The other players get to object to a voted answer, when it is the party's."""
    sets_out: ClassVar[bool] = False
    """An answer that sets out starts a quest, and so waits for anybody who is still picking a character."""

    def apply(self, play: Any, role: str) -> None:
        """Change the game. A form checks its fields first, and raises `Refusal` before any change."""
        raise NotImplementedError

    def proposed_as(self) -> str:
        """Return the words that the other players vote on, if a form's title says too little."""
        return ""

    def bare(self) -> Self:
        """Return the answer as it is listed, without any free text that the player added."""
        return self

    def typed_words(self) -> list[str]:
        """Return the passages that a person typed into the answer, which undo gives back to them."""
        return [getattr(self, name) for name in _prose_fields(type(self))]


@cache
def _prose_fields(kind: type[Answer]) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind) if field.type is Prose)


class Roll(Struct, frozen=True):
    """A roll names the dice by their numbers of sides. Only the table's generator rolls secret ones."""

    sides: tuple[int, ...]
    secret: bool = False
    by_table: bool = False
    """Standing orders leave the roll to the generator, even at a table with real dice."""


class Rolled(Answer, tag="rolled", frozen=True):
    faces: tuple[int, ...]

    def apply(self, play: Any, role: str) -> None:
        play.stack.pop().on_rolled(play, self.faces)


class Option(Struct, frozen=True, gc=False):
    """An option is a listed answer. One that is `on` or off is a toggle: it adjusts the question and leaves it open."""

    answer: Answer
    cost: int = 0
    odds: tuple[tuple[str, Fraction], ...] = ()
    barred: str | None = None
    on: bool | None = None


class Prompt(Struct, frozen=True):
    role: str
    kind: str
    subject: str = ""
    """The subject, with the role and the kind, tells one question from another."""
    options: tuple[Option, ...] = ()
    forms: tuple[type[Answer], ...] = ()
    roll: Roll | None = None
    blocking: bool = True
    standing_answer: Answer | None = None
    """This is what the role's standing orders answer. A person is then not asked."""
    pause_beats: float = 0
    """An automatic answer waits this many beats, when there is something to look at, such as dice."""
    interrupters: tuple[str, ...] = ()
    """These roles have good reason to step in, so an automatic answer waits a moment for them."""
    unseen: bool = False
    """Players must not learn of an unseen prompt, so its automatic answer is part of the step that led to it."""
    lasting: bool = False
    """A lasting choice is permanent, so it is left to the role's own player while anybody else stands in."""
    advised: bool = True
    """The table suggests a bot's answer, unless this is false, as it is for a dilemma."""

    @property
    def key(self) -> str:
        return f"{self.role}/{self.kind}/{self.subject}"

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if option.barred is None]

    def check(self, answer: Answer) -> None:
        """Raise `Refusal` unless this prompt takes the answer."""
        if isinstance(answer, Rolled) and self.roll:
            return _check_faces(self.roll, answer.faces)
        if type(answer) in self.forms:
            return None
        bare = answer.bare()
        for option in self.options:
            if option.answer == bare:
                if option.barred:
                    raise Refusal(option.barred)
                return None
        raise Refusal(NOT_NOW)


def _check_faces(roll: Roll, faces: tuple[int, ...]) -> None:
    if len(faces) != len(roll.sides):
        raise Refusal(
            f"This roll takes {len(roll.sides)} {'die' if len(roll.sides) == 1 else 'dice'}, not {len(faces)}."
        )
    for face, sides in zip(faces, roll.sides, strict=True):
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} shows 1 to {sides}, not {face}.")
