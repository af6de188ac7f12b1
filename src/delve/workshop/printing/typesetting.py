"""This module fills a Typst template with data, and sees to it that every character can be printed."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec

import msgspec
import typst

from delve.kernel.prompts import Refusal

MAX_STAND_INS = 50
_PROBE = b'#set text(font: "Libertinus Serif")\n#for letter in sys.inputs.text.codepoints() [#letter ]'


@cache
def _fonts() -> typst.Fonts:
    """Return the fonts. Typst's own cover Latin, Greek, Cyrillic, Hebrew and Arabic, and the computer's are added."""
    cjk = find_spec("noto_cjk_sans_jp_regular")
    return typst.Fonts(font_paths=[*(cjk.submodule_search_locations or ())] if cjk else [])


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


def typeset(template: bytes, **inputs: object) -> bytes:
    """Return a PDF. The template reads each input as JSON."""
    encoded = {name: _legible(msgspec.json.encode(value).decode()) for name, value in inputs.items()}
    return typst.compile(template, font_paths=_fonts(), sys_inputs=encoded)
