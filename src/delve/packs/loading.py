"""This module holds the base types of every pack, and loads the files that ship with a game."""

import re
import tomllib
from collections.abc import Iterator, Set
from importlib.resources import files
from typing import Annotated, Any, Literal, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple

from delve.packs.mistakes import Mistake, PackError, Path

ID_PATTERN = r"^[a-z][a-z0-9_]*$"
Id = Annotated[str, Meta(pattern=ID_PATTERN)]
C = TypeVar("C", bound=Struct)
T = TypeVar("T")
TomlFile = tuple[str, str]
"""A file is its name and its TOML."""


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Every TOML table in a pack is read into a subclass of this."""


class BaseEffect(Part, kw_only=True, frozen=True, tag_field="do", forbid_unknown_fields=False):
    """Each game's effects subclass this, and form a union that is tagged by `do`.

    A pack may give an effect a field that belongs to another effect. The validator checks it, and it is then dropped.
    """


class Entry(Part, kw_only=True, frozen=True):
    id: Id
    name: str
    source: Literal["book", "house"]


class RuleEntry(Entry, kw_only=True, frozen=True):
    """This entry states a rule, which may be partly the book's and partly ours."""

    house_part: str = ""
    """For an entry whose source is the book: which of its rules are not in the book."""

    @property
    def house_note(self) -> str:
        """Return `house_part`, unless the whole entry is house content anyway."""
        return self.house_part if self.source == "book" else ""


def kinds_of(content_type: type[Struct]) -> dict[str, Any]:
    """Return the entry type under each heading. Each field of a game's content maps ids to one kind of entry."""
    return {kind: get_args(hint)[1] for kind, hint in get_type_hints(content_type).items()}


def parts(whole: object, kind: type[T], path: Path = ()) -> Iterator[tuple[Path, T]]:
    """Yield every table or text of one kind inside an entry, however deep."""
    if isinstance(whole, kind):
        yield path, whole
    inside: Any = ()
    if isinstance(whole, Struct):
        inside = zip(whole.__struct_encode_fields__, astuple(whole), strict=True)
    elif isinstance(whole, dict | tuple):
        inside = whole.items() if isinstance(whole, dict) else enumerate(whole)
    for step, part in inside:
        if part and (kind is str or not isinstance(part, str | int | float)):
            yield from parts(part, kind, (*path, step))


def affected(content: Struct, base: Struct) -> Iterator[tuple[str, Entry]]:
    """Return the entries that need checking: the new ones, or all of them if one of the base has been replaced."""
    every = [(kind, entry) for kind in content.__struct_fields__ for entry in getattr(content, kind).values()]
    new = [(kind, entry) for kind, entry in every if getattr(base, kind).get(entry.id) is not entry]
    yield from every if any(item.id in getattr(base, kind) for kind, item in new) else new


def built_in_files(*packages: str) -> list[TomlFile]:
    """Return the TOML files in the packages' `content` folders."""
    pages = (page for package in packages for page in (files(package) / "content").iterdir())
    return sorted((page.name, page.read_text("utf-8-sig")) for page in pages if page.name.endswith(".toml"))


def load_built_in(content_type: type[C], *packages: str, without: Set[str] = frozenset()) -> C:
    """Load a game's own content unchecked. The tests put it through every check that homebrew gets.

    A file is not parsed if it has only the kinds of entry that the caller can do `without`.
    """
    kinds = kinds_of(content_type)
    entries: dict[str, dict[str, Entry]] = {kind: {} for kind in kinds}
    for file, text in built_in_files(*packages):
        if without and without >= set(re.findall(r"\n\[\[(\w+)", f"\n{text}")):
            continue
        for kind, rows in tomllib.loads(text).items():
            for row in rows:
                try:
                    entries[kind][row["id"]] = msgspec.convert(row, kinds[kind])
                except msgspec.ValidationError as error:
                    raise PackError([Mistake(file, kind, row["id"], (), str(error), "")]) from None
    return content_type(**entries)
