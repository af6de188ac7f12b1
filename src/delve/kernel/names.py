"""This module tidies the names that people type, and tells when two look the same."""

import re
from unicodedata import category, normalize

# Unicode's Default_Ignorable_Code_Point property, which `unicodedata` lacks, and the interlinear annotation marks.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Controls, lone surrogates, and what draws as a gap without being white space, such as a Hangul filler.
_BLANK = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
_JOINERS = "\u200c\u200d"
_SELECTOR = re.compile("[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_REGIONAL_FLAG = re.compile("(\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f)")
_KEYCAP = "\u20e3"
_FIRST_SHAPED = "\u0590"
"""Latin, Greek, Cyrillic and Armenian come before this, and a joiner or a selector does nothing to them."""


def tidy_name(name: str) -> str:
    """Return the name on one line, without invisible characters. It is empty if nothing of it would show.

    Joiners and variation selectors stay where they shape an emoji, or a script such as Persian or Devanagari.
    """
    kept = _without_invisibles(_BLANK.sub(" ", name), keep_shaping=True)
    tidied = " ".join(normalize("NFC", kept).split())
    return tidied if any(category(sign)[0] not in "MZ" for sign in tidied) else ""


def name_key(name: str) -> str:
    """Return what two names share if they differ only in case, spacing, width or invisible characters."""
    if name.isascii() and name.isprintable():
        return " ".join(name.lower().split())
    return normalize("NFKC", normalize("NFKC", _without_invisibles(tidy_name(name), keep_shaping=False)).casefold())


def _without_invisibles(text: str, keep_shaping: bool) -> str:
    kept: list[str] = []
    for place, piece in enumerate(_REGIONAL_FLAG.split(text)):
        if place % 2:
            kept.append(piece)
            continue
        for index, sign in enumerate(piece):
            before, after = kept[-1][-1] if kept else " ", piece[index + 1 : index + 2]
            if not _INVISIBLE.match(sign) or (keep_shaping and _shapes(before, sign, after)):
                kept.append(sign)
    return "".join(kept)


def _shapes(before: str, sign: str, after: str) -> bool:
    """Say whether an invisible character changes how its neighbors are drawn."""
    shaped = before >= _FIRST_SHAPED and not before.isspace() and before not in _JOINERS
    if _SELECTOR.match(sign):
        return not _SELECTOR.match(before) and (shaped or before in "©®" or after == _KEYCAP)
    return sign in _JOINERS and shaped
