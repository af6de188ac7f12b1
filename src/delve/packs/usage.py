"""This module finds the entries that a state, an answer or an entry names, and cuts content down to some of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, astuple

from delve.kernel.events import Event
from delve.packs.loading import Entry, kinds_of

Key = tuple[str, str]
"""A key is an entry's kind and id."""
Homebrew = Mapping[Key, Any]


class Usage(NamedTuple):
    """A usage says how one game uses its entries."""

    fields: Mapping[str, tuple[str, ...]]
    """This maps the name of each field that holds ids, in an entry, a state or an answer, to the kinds that they are
    of.

    Where one name has two meanings, the field's type comes first, as in `Talent.companion`.
    """
    secret_kinds: frozenset[str]
    """Any other entry that takes the place of a built-in one is a rule of the table, and always in use."""
    adventure_kinds: frozenset[str]
    """A party sets out on entries of these kinds. To have played one is to know its title, and not all that is in it.
    """
    carried_kind: str
    """A character can bring entries of this kind along from another table."""
    is_open: Callable[[str, Any], bool]
    """This says whether players may read an entry before they meet it, since characters are built from it."""
    needs: Callable[[Any, Any], Iterable[Key]]
    """This gives what an entry needs from the content without naming it."""
    shown_by: Callable[[Homebrew, Event], Iterable[Key]]
    """This gives the homebrew that an event shows to whoever hears it."""
    in_hand: Callable[[Any], Any]
    """This gives the parts of a state that the players hold, and so know in full."""


class Index:
    """An index holds one game's content, with its homebrew told apart from what is built in."""

    def __init__(self, usage: Usage, content: Any, built_in: Any) -> None:
        self.usage, self.content = usage, content
        self._entries: dict[str, dict[str, Any]] = asdict(content)
        self._built_in: dict[str, dict[str, Any]] = asdict(built_in)
        self._named: dict[Key, frozenset[Key]] = {}
        self.homebrew: Homebrew = {
            (kind, id): entry
            for kind, entries in self._entries.items()
            for id, entry in entries.items()
            if (original := self._built_in[kind].get(id)) is not entry and original != entry
        }
        self.added = frozenset((kind, id) for kind, id in self.homebrew if id not in self._built_in[kind])
        """This homebrew takes no built-in entry's place."""

    @cached_property
    def _kinds(self) -> dict[type, str]:
        return {entry_type: kind for kind, entry_type in kinds_of(type(self.content)).items()}

    def named_in(self, whole: object, kinds: tuple[str, ...] = ()) -> Iterator[Key]:
        """Yield the entries that something names or holds a copy of. It may be typed, or plain JSON."""
        fields = self.usage.fields
        if isinstance(whole, str):
            # A choice among several sorts of thing is written as `map/crypt`.
            id = whole.rpartition("/")[2]
            yield from ((kind, id) for kind in kinds if id in self._entries[kind])
        elif isinstance(whole, Struct):
            if isinstance(whole, Entry):
                yield from self._original(whole)
                yield from self.usage.needs(self.content, whole)
            for name, part in zip(whole.__struct_encode_fields__, astuple(whole), strict=True):
                if part and not isinstance(part, int):
                    yield from self.named_in(part, fields.get(name) or fields.get(f"{type(whole).__name__}.{name}", ()))
        elif isinstance(whole, dict):
            for name, part in whole.items():
                yield from self.named_in(name, kinds)
                yield from self.named_in(part, fields.get(name, kinds))
        elif isinstance(whole, list | tuple) and whole and not isinstance(whole[0], float):
            for part in whole:
                yield from self.named_in(part, kinds)

    def _original(self, copy: Entry) -> Iterator[Key]:
        """An id alone is not enough, since players choose those of their own characters."""
        kind = self._kinds.get(type(copy), "")
        entry = self._entries.get(kind, {}).get(copy.id)
        if entry and all(getattr(entry, name, "") == getattr(copy, name, "") for name in ("icon", "text")):
            yield kind, copy.id

    def with_needs(self, keys: Iterable[Key]) -> frozenset[Key]:
        """Return these entries, those that they name, and so on."""
        found, waiting = set[Key](), list(keys)
        while waiting:
            kind, id = key = waiting.pop()
            if key not in found and id in self._entries.get(kind, ()):
                found.add(key)
                if key not in self._named:
                    self._named[key] = frozenset(self.named_in(self._entries[kind][id]))
                waiting += self._named[key]
        return frozenset(found)

    @cached_property
    def in_force(self) -> frozenset[Key]:
        """Return the table's changes to the built-in rules."""
        return self.with_needs(
            key for key in self.homebrew.keys() - self.added if key[0] not in self.usage.secret_kinds
        )

    @cached_property
    def open(self) -> frozenset[Key]:
        """Return what players may read before they have met anything."""
        entries = ((kind, entry) for kind, listed in self._entries.items() for entry in listed.values())
        return self.in_force | self.with_needs(
            (kind, entry.id) for kind, entry in entries if self.usage.is_open(kind, entry)
        )

    def only(self, keys: Iterable[Key]) -> Any:
        """Return the content without its other homebrew. A built-in entry that was replaced comes back."""
        dropped = self.homebrew.keys() - keys
        if not dropped:
            return self.content
        kept = {
            kind: {
                id: entry for id, entry in entries.items() if (kind, id) not in dropped or id in self._built_in[kind]
            }
            for kind, entries in self._entries.items()
        }
        if restored := dropped - self.added:
            # The content may be an earlier release's, and lack what today's entries name.
            kept = {kind: self._built_in[kind] | entries for kind, entries in kept.items()}
        for kind, id in restored:
            kept[kind][id] = self._built_in[kind][id]
        return type(self.content)(**kept)
