"""This module prints a sheet as a PDF. Whatever a player wrote reaches the template as data, and never as markup."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

import msgspec
import typst

import delve
from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.workshop.heroes.summaries import HeroSummary, Paper

MAX_STAND_INS = 50
ASSETS = Path(delve.__file__).parent / "server" / "static" / "assets"
_SYMBOL = re.compile(r'<symbol id="([^"]+)"[^>]*>(.*?)</symbol>')
_PROBE = b'#set text(font: "Libertinus Serif")\n#for letter in sys.inputs.text.codepoints() [#letter ]'


@cache
def _fonts() -> typst.Fonts:
    """Return the fonts. Typst's own cover Latin, Greek, Cyrillic, Hebrew and Arabic, and the computer's are added."""
    cjk = find_spec("noto_cjk_sans_jp_regular")
    return typst.Fonts(font_paths=[*(cjk.submodule_search_locations or ())] if cjk else [])


def _drawings(names: set[str]) -> dict[str, str]:
    """Return the named icons' SVG from the client's sprites, if it is built.

    The first sprite has all but homebrew's.
    """
    found: dict[str, str] = {}
    for sprite in (*ASSETS.glob("icons-*.svg"), *ASSETS.glob("icons-*/*.svg")):
        if len(found) == len(names):
            break
        found |= {name: body for name, body in _SYMBOL.findall(sprite.read_text("utf-8")) if name in names}
    return found


def _unprintable(characters: str) -> Iterator[str]:
    """Yield the characters that no font has. Typst reports them only when it is asked for an archival PDF."""
    try:
        typst.compile(_PROBE, font_paths=_fonts(), sys_inputs={"text": characters}, pdf_standards=["a-2b"], timestamp=0)
    except typst.TypstError as error:
        if (half := len(characters) // 2) > 0:
            yield from _unprintable(characters[:half])
            yield from _unprintable(characters[half:])
        elif "could not be displayed" in str(error):
            yield characters


def _legible(text: str) -> str:
    """Replace each symbol that no font has, such as an emoji, with its name. Refuse to print if a letter is missing."""
    unusual = "".join(
        sorted(letter for letter in set(text) if not letter.isascii() and unicodedata.category(letter)[0] != "C")
    )
    for count, character in enumerate(_unprintable(unusual), 1):
        name, kind = unicodedata.name(character, "").lower(), unicodedata.category(character)
        if kind[0] == "L" or count > MAX_STAND_INS:
            raise Refusal(
                f"The computer that runs Delve Table has no font with “{character}” ({name}). "
                "Install one there, such as a Noto font, and start the program again."
            )
        text = text.replace(character, "" if kind in ("Mn", "Sk") else f"[{name}]")
    return text


def pdf(game: Game, summary: HeroSummary, paper: Paper, portrait: bytes | None = None) -> bytes:
    """Return a Hero's sheet. A `portrait` is a square JPEG, which is printed round in the place of the icon."""
    names = {line.icon for part in summary.parts for line in part.lines}
    names |= {article.icon for article in (*summary.rules, *summary.cards, *summary.terms.values())}
    icons = _drawings({summary.icon, *names} - {""})
    sheet = {"game": game.id, "title": game.title, "paper": paper, "summary": summary, "icons": icons}
    template = (files(__package__) / "sheet.typ").read_bytes()
    inputs = {"sheet": _legible(msgspec.json.encode(sheet).decode()), "portrait": json.dumps(list(portrait or b""))}
    return typst.compile(template, font_paths=_fonts(), sys_inputs=inputs)
