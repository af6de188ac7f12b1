"""This module reads TOML, as people type it, into plain tables, and refuses a file past the limits."""

import re
import tomllib
import unicodedata
from itertools import accumulate
from typing import Any

from delve.packs.mistakes import Mistake, PackError

MAX_BYTES = 2_000_000
MAX_DEPTH = 20

# Strings and comments come first, so that nothing inside one is touched. An unclosed one runs to where it must end.
_PIECES = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|\'\'\'.*?(?:'{3,5}|\Z)|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*'?|#[^\n]*'''
    r"""|“(?P<curly>[^“”"\n]*)”|(?P<minus>[−–])|(?P<space>[\u00a0\u202f])|\b(?P<flag>(?i:true|false))\b""",
    re.DOTALL,
)
_HINTS = {
    "Invalid value": 'Put words in straight quotes, as in name = "Bog Hag".',
    "Cannot overwrite": "A field is given twice, or the [[heading]] of a new entry is missing.",
    "Cannot declare": "A heading that starts an entry needs double brackets, as in [[items]].",
    "Illegal character": "Close the quotes on that line. Text of several lines goes between ''' and '''.",
    "Unescaped": "Write a backslash twice, or put the text in single quotes.",
}


def refusal(file: str, problem: str, advice: str) -> PackError:
    return PackError([Mistake(file, "", "", (), problem, advice)])


def require_size(file: str, size: int) -> None:
    if size > MAX_BYTES:
        raise refusal(file, f"A pack can be {MAX_BYTES:,} bytes at most.", "Split it into smaller packs.")


def text_of(file: str, body: bytes) -> str:
    require_size(file, len(body))
    try:
        return body.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise refusal(file, "This is not UTF-8 text.", "Save it again, with UTF-8 as its encoding.") from None


def _straight(piece: re.Match[str]) -> str:
    match piece.lastgroup:
        case "curly":
            return f'"{piece["curly"]}"'
        case "minus":
            return "-"
        case "space":
            return " "
        case "flag":
            return piece[0].lower()
    return piece[0]


def parse(file: str, text: str) -> dict[str, Any]:
    require_size(file, len(text))
    text = unicodedata.normalize("NFC", re.sub("\r\n?", "\n", text.removeprefix("\ufeff")))
    bare = _PIECES.sub("x", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    if max(depths, default=0) > MAX_DEPTH or re.search(rf"(?:\.[\w \t-]++){{{MAX_DEPTH}}}", bare):
        raise refusal(file, f"It is nested more than {MAX_DEPTH} deep.", "Look for brackets that are never closed.")
    try:
        return tomllib.loads(_PIECES.sub(_straight, text))
    except tomllib.TOMLDecodeError as error:
        hints = (hint for start, hint in _HINTS.items() if str(error).startswith(start))
        advice = next(hints, "Look there for a missing quote, comma, bracket or equals sign.")
        if at := re.search(r"at line (\d+)", str(error)):
            line = "".join(filter(str.isprintable, text.split("\n")[int(at[1]) - 1])).strip()[:60]
            advice = "Remove the lines of backticks." if "```" in line else f"{advice} That line reads: {line}"
        raise refusal(file, f"It cannot be read as TOML: {error}.", advice) from None
    except (ValueError, RecursionError):
        raise refusal(file, "A number is far too long, or a list far too deep.", "Shorten it.") from None
