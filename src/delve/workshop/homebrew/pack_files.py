"""This module reads any game's homebrew packs, checks them, and lays them over the built-in content."""

import json
from collections.abc import Iterable, Sequence
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from delve.packs import overlay, toml_files
from delve.packs.cards import CARDS
from delve.packs.form_schema import Shapes, shapes_of
from delve.packs.json_schema import json_schema
from delve.packs.loading import TomlFile
from delve.packs.mistakes import Mistake, PackError
from delve.packs.salvage import Salvage, salvage
from delve.packs.validation import normalize
from delve.packs.vocabulary import Vocabulary
from delve.table.registry import GAMES, entry_of
from delve.workshop.registry import lacks

MAX_FILES = 200


def vocabulary(game: str) -> Vocabulary:
    return entry_of(game).vocabulary


@cache
def shapes(game: str) -> Shapes:
    return shapes_of(vocabulary(game))


def schema(game: str) -> str:
    return json.dumps(json_schema(f"A Delve Table pack for {game}", shapes(game)), indent=1) + "\n"


@cache
def icons() -> frozenset[str]:
    """Return the icons' names. The client's build lists them, so a checkout that has not built it has none."""
    listing = files("delve") / "server" / "static" / "icons.txt"
    return frozenset(listing.read_text("utf-8").split() if listing.is_file() else ())


class Checked(NamedTuple):
    """This is the result of checking a pack. While there are mistakes, `content` is a guess and is not fit for play."""

    content: Any
    counts: dict[str, int]
    mistakes: list[Mistake]


def overlay_of(game: str, pack: Iterable[TomlFile], base: Any = None) -> Checked:
    whole = overlay.apply_pack(vocabulary(game), shapes(game), icons(), base or vocabulary(game).built_in(), pack)
    return Checked(whole.content, whole.counts, whole.mistakes)


def playable(game: str, pack: Iterable[TomlFile], base: Any = None) -> Salvage:
    """Lay as much of a pack over `base` as can be played, and say what is held back."""
    base = base or vocabulary(game).built_in()
    rows, unread = overlay.rows_in(pack, shapes(game).kinds)
    found = salvage(partial(overlay.lay_rows, vocabulary(game), shapes(game), icons(), base), base, rows)
    return found._replace(mistakes=[*unread, *found.mistakes])


def content_with(game: str, pack: Sequence[TomlFile], base: Any = None) -> Any:
    """Lay one pack's files over `base`, which by default is the built-in content. Raise PackError for any mistake."""
    if not pack:
        return base or vocabulary(game).built_in()
    content, _, mistakes = overlay_of(game, pack, base)
    if mistakes:
        raise PackError(mistakes)
    return content


def files_at(path: Path) -> list[TomlFile]:
    """Read a file, or the TOML files in a folder and its subfolders. Hidden ones are left out."""
    try:
        found = {path.name: path}
        if path.is_dir():
            inside = (file.relative_to(path) for file in path.rglob("*") if file.suffix.lower() == ".toml")
            shown = (file for file in inside if not any(part.startswith(".") for part in file.parts))
            found = {file.as_posix(): path / file for file in sorted(shown)}
        if not 0 < len(found) <= MAX_FILES:
            advice = f"A pack is one .toml file, or a folder of 1 to {MAX_FILES}. `delve pack new` starts one."
            raise toml_files.refusal(str(path), f"There are {len(found)} .toml files here.", advice)
        toml_files.require_size(str(path), sum(file.stat().st_size for file in found.values()))
        return [(name, toml_files.text_of(name, _head(file))) for name, file in found.items()]
    except OSError as error:
        raise toml_files.refusal(
            str(error.filename), f"{error.strerror}.", "Check the name of the file or folder."
        ) from None


def _head(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(toml_files.MAX_BYTES + 1)


def game_of(pack: Sequence[TomlFile]) -> str:
    """Guess a pack's game: the one that knows more of its headings or, in a tie, more of the fields under them.

    The story's entries have the same fields in both games, and are told apart by the built-in entries that they name.
    """
    rows, mistakes = overlay.rows_in(pack, [kind for game in GAMES for kind in shapes(game).kinds])

    def fit(game: str) -> tuple[int, int, int]:
        kinds, layouts = shapes(game).kinds, shapes(game).layouts
        own = [
            (row, {blank.name for blank in layouts[kinds[row.kind].part].blanks}) for row in rows if row.kind in kinds
        ]
        fields = sum(normalize(name) in names for row, names in own for name in row.fields)
        fields += sum(row.kind == CARDS and row.fields.get("game") == game for row in rows)
        known = vocabulary(game).built_in()
        named = sum(
            normalize(str(row.fields.get(blank.name))) in getattr(known, blank.shape.among, ())
            for row, _ in own
            for blank in layouts[kinds[row.kind].part].blanks
            if blank.shape.form == "id"
        )
        return len(own), fields, named

    if not rows:
        advice = "`delve pack new` starts a pack from examples."
        raise PackError(mistakes) if mistakes else toml_files.refusal(pack[0][0], "There are no entries in it.", advice)
    first, second, *_ = sorted(GAMES, key=fit, reverse=True)
    if fit(first) == fit(second):
        raise toml_files.refusal(pack[0][0], "It could be for either game.", "Say which game it is for.")
    return first


def examples(game: str) -> list[TomlFile]:
    folder = files("delve.workshop") / "examples" / entry_of(game).id
    if not folder.is_dir():
        raise lacks(game, "example pack")
    return sorted((file.name, file.read_text("utf-8")) for file in folder.iterdir())
