"""This module lays packs over a game's content, and lists every mistake in one go."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import nullcontext, suppress
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from delve.packs import cards, toml_files
from delve.packs.form_schema import Shapes
from delve.packs.loading import TomlFile, kinds_of
from delve.packs.mistakes import Mistake, PackError, nearest, suggestion
from delve.packs.validation import EntryValidator, normalize
from delve.packs.vocabulary import Vocabulary

MAX_ENTRIES = 2_000
MAX_MISTAKES = 500
BUILT_IN = "Built-in content that this pack changes"
Key = tuple[str, str]
"""A key is an entry's kind and id."""


class Row(NamedTuple):
    """A row is an entry as it was written."""

    file: str
    kind: str
    id: str
    fields: dict[str, Any]

    @property
    def key(self) -> Key:
        return self.kind, self.id

    @property
    def name(self) -> str:
        names = (str(value).strip()[:80] for field, value in self.fields.items() if normalize(field) == "name")
        return next(names, "") or "An unnamed entry"


class Overlay(NamedTuple):
    """While there are mistakes, `content` is a guess at what was meant, and is not fit for play."""

    content: Any
    counts: dict[str, int]
    mistakes: list[Mistake]
    references: dict[Key, set[Key]]
    """This maps each of the pack's entries to the entries that it names."""


@lru_cache(maxsize=2)
def _parsed(file: str, text: str) -> dict[str, Any]:
    """Parse a file. An edit reads a pack's old text and its new one several times, and changes no row of either."""
    return toml_files.parse(file, text)


def rows_in(pack: Iterable[TomlFile], kinds: Collection[str]) -> tuple[list[Row], list[Mistake]]:
    rows: list[Row] = []
    mistakes: list[Mistake] = []
    for file, text in pack:
        try:
            page = _parsed(file, text)
        except PackError as error:
            mistakes += error.mistakes
            continue
        for heading, listed in list(page.items())[:MAX_MISTAKES]:
            kind, listed = normalize(heading), [listed] if isinstance(listed, dict) else listed
            if not isinstance(listed, list) or not all(isinstance(row, dict) for row in listed):
                advice = f"Start each entry with a heading, such as [[{next(iter(kinds))}]]."
                mistakes.append(Mistake(file, "", "", (heading[:60],), "This belongs to no entry.", advice))
                continue
            if kind not in kinds:
                guess = nearest(kind, kinds)
                advice = suggestion(guess, kinds, "")
                mistakes.append(Mistake(file, "", "", (heading[:60],), "This game has no such kind of entry.", advice))
                kind = guess or ""
            for number, fields in enumerate(listed if kind else (), 1):
                ids = (normalize(str(value))[:80] for name, value in fields.items() if normalize(name) == "id")
                rows.append(Row(file, kind, next(ids, "") or f"number {number}", fields))
    if len(rows) > MAX_ENTRIES:
        problem = f"A pack can hold {MAX_ENTRIES:,} entries at most."
        return [], toml_files.refusal(rows[-1].file, problem, "Split it into smaller packs.").mistakes
    return rows, mistakes


def apply_pack(
    vocabulary: Vocabulary, shapes: Shapes, icons: Collection[str], base: Any, pack: Iterable[TomlFile]
) -> Overlay:
    rows, mistakes = rows_in(pack, shapes.kinds)
    return lay_rows(vocabulary, shapes, icons, base, rows, mistakes)


def lay_rows(
    vocabulary: Vocabulary,
    shapes: Shapes,
    icons: Collection[str],
    base: Any,
    rows: list[Row],
    noted: Iterable[Mistake] = (),
) -> Overlay:
    mistakes, references = list(noted), dict[Key, set[Key]]()
    counts = dict(Counter(row.kind for row in rows))
    entries = {kind: dict(listed) for kind, listed in asdict(base).items()}
    entries[cards.CARDS] = {}
    ids = {kind: listed | {row.id: None for row in rows if row.kind == kind} for kind, listed in entries.items()}
    known: Mapping[str, Collection[str]] = {**ids, "icons": icons}
    types, files = kinds_of(vocabulary.content_type) | kinds_of(cards.CardContent), dict[tuple[str, str], str]()
    for file, kind, id, fields in rows:
        if len(mistakes) >= MAX_MISTAKES:
            mistakes.append(Mistake(file, "", "", (), "The check stopped here.", "Mend these, and check again."))
            return Overlay(base, counts, mistakes, references)
        if (kind, id) in files:
            problem = f"This id is already in use in {files[kind, id]}."
            mistakes.append(Mistake(file, kind, id, ("id",), problem, "Give one of the two another id."))
        files[kind, id] = file
        validator = EntryValidator(shapes, known, guess=True)
        clean = validator.entry(shapes.kinds[kind], fields)
        references[kind, id] = validator.references
        mistakes += [Mistake(file, kind, id, *fault) for fault in validator.faults]
        try:
            entries[kind][id] = msgspec.convert(clean, types[kind])
        except msgspec.ValidationError as error:
            if not validator.faults:
                mistakes.append(Mistake(file, kind, id, (), f"{error}.", "Correct it."))
    mistakes += _further(cards.check(entries.pop(cards.CARDS)), list(mistakes), files)
    content = vocabulary.content_type(**entries)
    mistakes += list(islice(_further(vocabulary.check(content, base), mistakes, files), MAX_MISTAKES))
    order = {entry: place for place, entry in enumerate(files)}
    mistakes.sort(key=lambda mistake: order.get((mistake.kind, mistake.entry), -1))
    return Overlay(content, counts, mistakes, references)


def _further(found: Iterable[Mistake], noted: list[Mistake], files: Mapping[tuple[str, str], str]) -> Iterator[Mistake]:
    """Yield the mistakes that are not about a field already at fault."""
    faulty = {
        (mistake.kind, mistake.entry, mistake.path[:size])
        for mistake in noted
        for size in range(1, len(mistake.path) + 1)
    }
    # An entry that could not be read is missing from the content, and what leans on it has to wait.
    with suppress(KeyError) if noted else nullcontext():
        for mistake in found:
            if (mistake.kind, mistake.entry, mistake.path) not in faulty:
                yield replace(mistake, file=files.get((mistake.kind, mistake.entry), BUILT_IN))
