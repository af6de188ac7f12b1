"""Reads TOML packs into a game's typed entries, and lists every mistake in one go."""

import tomllib
from collections.abc import Callable, Iterable
from importlib.resources import files
from typing import Annotated, Literal, TypeVar, get_args, get_type_hints

import msgspec
from msgspec import Meta, Struct

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")]
C = TypeVar("C", bound=Struct)


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Any table in a pack."""


class Entry(Part, kw_only=True, frozen=True):
    id: Id
    name: str
    source: Literal["book", "house"]


class PackError(Exception):
    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(mistakes))
        self.mistakes = mistakes


def load(pages: Iterable[tuple[str, str]], content_type: type[C], check: Callable[[C], Iterable[str]]) -> C:
    """Merge (file name, TOML) pages into `content_type`, whose fields each map ids to one kind of entry."""
    kinds = {kind: get_args(hint)[1] for kind, hint in get_type_hints(content_type).items()}
    entries: dict[str, dict[str, Entry]] = {kind: {} for kind in kinds}
    mistakes: list[str] = []
    for file, text in pages:
        try:
            page = tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            mistakes.append(f"{file}: {error}")
            continue
        for kind, rows in page.items():
            if kind not in kinds or not isinstance(rows, list):
                mistakes.append(f"{file}: '{kind}' is not one of [[{']], [['.join(kinds)}]]")
                continue
            for number, row in enumerate(rows, 1):
                try:
                    entry = msgspec.convert(row, kinds[kind])
                except msgspec.ValidationError as error:
                    label = row.get("id", number) if isinstance(row, dict) else number
                    mistakes.append(f"{file}: {kind} '{label}': {error}")
                    continue
                if entry.id in entries[kind]:
                    mistakes.append(f"{file}: {kind} '{entry.id}': the id is already in use")
                entries[kind][entry.id] = entry
    content = content_type(**entries)
    if mistakes := mistakes or list(check(content)):
        raise PackError(mistakes)
    return content


def shipped_pages(package: str) -> list[tuple[str, str]]:
    """The TOML files in a package's `content` folder."""
    folder = files(package) / "content"
    pages = [(page.name, page.read_text("utf-8-sig")) for page in folder.iterdir() if page.name.endswith(".toml")]
    return sorted(pages)
