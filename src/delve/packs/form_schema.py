"""This module describes a game's entry types as plain data.

The pack checker, the published JSON Schema and the browser's forms all follow that one description.
"""

import re
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec import inspect as types
from msgspec.structs import replace

from delve.kernel.english import sentence
from delve.packs import cards, docstrings
from delve.packs.loading import ID_PATTERN, BaseEffect, kinds_of
from delve.packs.vocabulary import Vocabulary

MAX_NUMBER = 9_999
MAX_CHARACTERS = 20_000
MAX_ITEMS = 20_000
MAX_KEYS = 500
MAX_NAME = 80
EFFECT = "Effect"
"""This is the name of the one form that all of a game's effects share."""


class Shape(Struct, frozen=True):
    """A shape describes one value.

    `of` holds the shapes of a list's item, a row's items, a table's key and value, or the alternatives.
    """

    form: Literal[
        "text", "id", "icon", "dice", "whole", "number", "flag", "term", "list", "row", "table", "part", "either"
    ]  # fmt: skip
    least: float = 0
    most: float = 0
    pattern: str = ""
    terms: tuple[str | int, ...] = ()
    labels: tuple[str, ...] = ()
    """There is one label for each term."""
    among: str = ""
    part: str = ""
    of: tuple["Shape", ...] = ()


class FormField(Struct, frozen=True):
    """This describes one field of an editor's form."""

    name: str
    label: str
    help: str
    shape: Shape
    required: bool
    default: Any


class FormType(Struct, frozen=True):
    """This describes one type of TOML table. Among alternatives, it is the one whose `tag_field` holds its `tag`."""

    help: str
    blanks: list[FormField]
    tag_field: str
    tag: str
    uses: dict[str, tuple[str, ...]]
    """In the form for effects, this lists the fields that the editor shows at once for each value of `do`."""
    needs: dict[str, tuple[str, ...]]
    """In the form for effects, this lists the fields that each value of `do` cannot go without."""
    noun: str
    """This is what one of them is called, as in "Add a choice"."""


class Shapes(Struct, frozen=True):
    kinds: dict[str, Shape]
    layouts: dict[str, FormType]


def shapes_of(vocabulary: Vocabulary) -> Shapes:
    """Describe a game's own kinds of entry, and the cards that any pack can hold."""
    shapes = Shapes({}, {})
    for survey in map(_SchemaBuilder, (vocabulary, cards.VOCABULARY)):
        shapes.kinds.update({kind: survey.shape(info) for kind, info in survey.kinds.items()})
        shapes.layouts.update(survey.layouts)
    return shapes


def _spoken(name: str) -> str:
    return sentence(name.replace("_", " "))


def _class_words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()


def _either(value: Any, otherwise: Any) -> Any:
    return otherwise if value is None else value


class _SchemaBuilder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        kinds = kinds_of(vocabulary.content_type)
        self.vocabulary = vocabulary
        self.kinds = dict(zip(kinds, types.multi_type_info(kinds.values()), strict=True))
        self.layouts: dict[str, FormType] = {}
        self._names: dict[type, str] = {}
        tables = (field for info in self.kinds.values() for field in getattr(info, "fields", ()))
        self._lists = {*self.kinds, *(field.name for field in tables if _holds_parts_by_id(field.type))}

    def shape(self, info: types.Type, name: str = "", among: str = "") -> Shape:
        match info:
            case types.Metadata():
                return self.shape(info.type, name, among)
            case types.StrType():
                return _text(info, name, among if info.pattern == ID_PATTERN or among not in self._lists else "")
            case types.IntType() | types.FloatType():
                form: Any = "whole" if isinstance(info, types.IntType) else "number"
                return Shape(form, _either(info.ge, -MAX_NUMBER), _either(info.le, MAX_NUMBER))
            case types.BoolType():
                return Shape("flag")
            case types.LiteralType():
                terms = tuple(term for term in info.values if term is not None)
                labels = (self.vocabulary.labels.get(f"{name}={term}") or _spoken(str(term)) for term in terms)
                return Shape("term", terms=terms, labels=tuple(labels))
            case types.VarTupleType() | types.ListType():
                item = self.shape(info.item_type, name, among)
                return Shape("list", info.min_length or 0, info.max_length or MAX_ITEMS, of=(item,))
            case types.TupleType():
                size = len(info.item_types)
                return Shape(
                    "row", size, size, of=tuple(self.shape(item_type, name, among) for item_type in info.item_types)
                )
            case types.DictType():
                defines_ids = _holds_parts_by_id(info) and among in self._lists
                key = self.shape(info.key_type, "", "" if defines_ids else among)
                value = self.shape(info.value_type, name, among)
                if key.form == "id" and value.form == "text":
                    value = replace(value, among="")
                return Shape("table", info.min_length or 0, info.max_length or MAX_KEYS, of=(key, value))
            case types.UnionType() if effects := _effects_among(info):
                return Shape("part", part=self._lay_out_effects(effects))
            case types.UnionType():
                of = tuple(
                    self.shape(other_type, name, among)
                    for other_type in info.types
                    if not isinstance(other_type, types.NoneType)
                )
                return Shape("either", of=of) if len(of) > 1 else of[0]
            case types.StructType():
                return Shape("part", part=self._form_type(info))
        raise TypeError(f"A pack cannot hold {info}.")

    def _form_type(self, info: types.StructType) -> str:
        if info.cls not in self._names:
            name = info.cls.__name__
            name = self._names[info.cls] = f"{name}{len(self._names)}" if name in self.layouts else name
            noun = self.vocabulary.labels.get(info.cls.__name__) or _class_words(info.cls.__name__)
            layout = FormType(docstrings.about(info.cls), [], info.tag_field or "", str(info.tag or ""), {}, {}, noun)
            self.layouts[name] = layout
            layout.blanks.extend(self._form_field(info.cls, field) for field in info.fields)
        return self._names[info.cls]

    def _lay_out_effects(self, effects: list[types.StructType]) -> str:
        """Lay out one form with the fields of every effect, so that an author can change `do` and keep the rest."""
        if EFFECT in self.layouts:
            return EFFECT
        tags = self.shape(types.LiteralType(tuple(sorted(str(effect.tag) for effect in effects))), "do")
        blanks = {"do": FormField("do", self.vocabulary.labels["do"], "", tags, True, None)}
        uses, needs = {}, {}
        for effect in effects:
            for field in effect.fields:
                blank = replace(self._form_field(effect.cls, field), required=False)
                first = blanks.setdefault(blank.name, blank)
                if (first.shape, first.default) != (blank.shape, blank.default):
                    raise TypeError(f"Every effect must give `{blank.name}` the same type and default.")
                if blank.help not in first.help:
                    blanks[blank.name] = replace(first, help=f"{first.help} {blank.help}".strip())
            rare = self.vocabulary.rare_fields
            uses[str(effect.tag)] = tuple(
                field.name for field in effect.fields if rare.isdisjoint(_keys(effect.cls, field.name))
            )
            needs[str(effect.tag)] = tuple(field.name for field in effect.fields if field.required)
        lineage = (owner for effect in effects for owner in reversed(effect.cls.__mro__))
        described = dict.fromkeys(owner for owner in lineage if not issubclass(BaseEffect, owner))
        about = " ".join(map(docstrings.about, described))
        self.layouts[EFFECT] = FormType(about, list(blanks.values()), "", "", uses, needs, "effect")
        return EFFECT

    def _form_field(self, owner: type, field: types.Field) -> FormField:
        name = field.encode_name
        keys = _keys(owner, name)
        among = [self.vocabulary.among[key] for key in keys if key in self.vocabulary.among]
        among += [plural for plural in (name, f"{name}s", f"{name}es", f"{name[:-1]}ies") if plural in self._lists]
        labels = [self.vocabulary.labels[key] for key in keys if key in self.vocabulary.labels]
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        house = name == "source"
        return FormField(
            name,
            labels[0] if labels else _spoken(name),
            docstrings.about_field(owner, field.name),
            self.shape(field.type, name, among[0] if among else ""),
            field.required and not house,
            "house" if house else None if field.required else msgspec.to_builtins(default),
        )


def _keys(owner: type, name: str) -> list[str]:
    """Return the ways in which a vocabulary can name a field, the most exact first."""
    return [*(f"{base.__name__}.{name}" for base in owner.__mro__), name]


def _effects_among(union: types.UnionType) -> list[types.StructType]:
    structs = (member for member in union.types if isinstance(member, types.StructType))
    return [member for member in structs if issubclass(member.cls, BaseEffect)]


def _holds_parts_by_id(info: types.Type) -> bool:
    if not isinstance(info, types.DictType) or getattr(info.key_type, "pattern", "") != ID_PATTERN:
        return False
    return isinstance(info.value_type, types.StructType | types.UnionType)


def _text(info: types.StrType, name: str, among: str) -> Shape:
    pattern = info.pattern or ""
    if pattern == ID_PATTERN:
        return Shape("id", most=MAX_NAME, pattern=pattern, among=among)
    form: Any = "icon" if name == "icon" else "dice" if r"}d\d" in pattern else "text"
    most = info.max_length or (MAX_NAME if name == "name" else MAX_CHARACTERS)
    return Shape(form, info.min_length or 0, most, pattern, among=among)
