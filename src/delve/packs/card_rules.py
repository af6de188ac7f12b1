"""A card's `rules` are plain JSON. A game gives each kind of card a type, checked and edited as an entry is."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from delve.kernel.cards import Card, CardKind
from delve.kernel.prompts import Refusal
from delve.packs.form_schema import Shapes, shapes_of
from delve.packs.loading import Part, kinds_of
from delve.packs.mistakes import FieldError
from delve.packs.validation import EntryValidator
from delve.packs.vocabulary import Vocabulary

Rules = TypeVar("Rules")
Saying = Annotated[str, Meta(min_length=1, max_length=2000)]
Rumors = Annotated[tuple[Saying, ...], Meta(max_length=50)]
MAX_SHOWN = 1200
"""The stage shows this many characters of a card. The book has the rest."""


class Topic(Part, kw_only=True, frozen=True):
    """Players see the question as a button, and hear the answer only when they ask."""

    question: Annotated[str, Meta(min_length=1, max_length=200)]
    answer: Saying


Topics = Annotated[tuple[Topic, ...], Meta(max_length=20)]


class Staged(Struct, Generic[Rules], frozen=True):
    """This is as much of a card as goes on the stage. Its secret side never does."""

    id: str
    name: str
    text: str
    rules: Rules


class CardRules:
    """This holds one game's types for the rules of cards."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        types: Mapping[CardKind, type[Part]],
        complete: Callable[[CardKind, dict[str, Any]], dict[str, Any]],
        faults: Callable[[Any, Any], Iterable[FieldError]],
    ) -> None:
        """`complete` fills in what a card may leave out. `faults` finds mistakes that types and ids do not show."""
        self._vocabulary, self._complete, self._faults = vocabulary, complete, faults
        self.types = types

    @cached_property
    def shapes(self) -> Shapes:
        """Return the forms of the cards' rules, by the kind of card, beside those of the entries that they can name."""
        kinds: dict[str, Any] = {**kinds_of(self._vocabulary.content_type), **self.types}  # type: ignore[dict-item]
        fields = [(kind, dict[str, entry]) for kind, entry in kinds.items()]  # type: ignore[valid-type]
        return shapes_of(self._vocabulary._replace(content_type=msgspec.defstruct("WithCards", fields)))

    def check(self, content: Struct, kind: CardKind, rules: dict[str, Any]) -> tuple[Any, list[FieldError]]:
        """Return the typed rules, or None and the mistakes in them."""
        validator = EntryValidator(self.shapes, asdict(content), guess=False)
        clean = validator.read(self.shapes.kinds[kind], self._complete(kind, rules), ())
        if validator.faults:
            return None, validator.faults
        try:
            typed = msgspec.convert(clean, self.types[kind])
        except msgspec.ValidationError as error:
            return None, [FieldError((), f"{error}.", "Correct it.")]
        faults = list(self._faults(content, typed))
        return None if faults else typed, faults

    def staged(self, content: Struct, card: Card) -> Staged[Any]:
        """Return a card as it goes on the stage, or refuse one whose rules this content cannot play."""
        rules, faults = self.check(content, card.kind, card.rules) if card.kind in self.types else (None, [])
        if faults:
            blanks = self.shapes.layouts[self.shapes.kinds[card.kind].part].blanks
            where = next((blank.label.lower() for blank in blanks if (blank.name,) == faults[0].path[:1]), "")
            raise Refusal(f"Edit “{card.name}” first, under {where or 'rules'}: {faults[0].problem}")
        return Staged(card.id, card.name, plain(card.text), rules)


def as_rules(rules: Part, *left_out: str) -> dict[str, Any]:
    """Return typed rules as a card holds them."""
    fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(rules))
    return {name: value for name, value in fields.items() if name not in left_out}


def plain(markdown: str) -> str:
    """Return the start of a card's text as one paragraph, without its Markdown, for the stage."""
    text = re.sub(r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]\n]*)\]\]", r"\1", markdown[: 2 * MAX_SHOWN])
    text = re.sub(r"!?\[([^\[\]\n]*)\]\([^()\n]*\)", r"\1", text)
    text = re.sub(r"(?m)^[ \t]*(?:(?:#{1,6}|>|[-*+])[ \t]+)+", "", text)
    text = " ".join(re.sub(r"(?<!\w)([*_~`]{1,3})(\S(?:[^\n]*?\S)??)\1(?!\w)", r"\2", text).split())
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN].rpartition(' ')[0]}…"
