"""This module turns a file of notes into Markdown and its front matter, or refuses it."""

import re
from typing import Any

import msgspec
import yaml  # type: ignore[import-untyped]
from charset_normalizer import from_bytes

from delve.kernel.cards import MAX_TEXT
from delve.kernel.prompts import Refusal
from delve.workshop.notes import rich_text

MAX_BYTES = 2_000_000
MAX_CHARACTERS = 300_000
MAX_LINES = 20_000
MAX_FRONT_MATTER = 5_000
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_PICTURE = re.compile(r"^\[image\d+\]: <data:.*|!\[[^\[\]\n]{0,300}\](?:\([^()\n]*\)|\[\w{1,20}\])", re.MULTILINE)
_CONTROLS = dict.fromkeys([*range(9), *range(14, 32), 0xAD, 0x200B, 0xFEFF]) | {0xA0: " ", 0x202F: " "}


class NotesFile(msgspec.Struct, forbid_unknown_fields=True):
    """This is pasted `text`, or a file's `content`."""

    name: str = ""
    text: str = ""
    content: bytes = b""
    html: bool = False
    """The text is a word processor's rich text, as it is on the clipboard."""


def too_long(size: int, limit: int, unit: str) -> Refusal:
    return Refusal(f"These notes have {size:,} {unit}, and {limit:,} can be read at once. Import them in parts.")


def markdown_of(files: list[NotesFile]) -> list[str]:
    if (size := sum(len(file.content) + len(file.text) for file in files)) > MAX_BYTES:
        raise too_long(size, MAX_BYTES, "bytes")
    texts = [_markdown_of(file) for file in files]
    if (size := sum(map(len, texts))) > MAX_CHARACTERS:
        raise too_long(size, MAX_CHARACTERS, "characters")
    lines = [line for text in texts for line in text.split("\n")]
    if len(lines) > MAX_LINES:
        raise too_long(len(lines), MAX_LINES, "lines")
    if len(longest := max(lines, key=len, default="")) > MAX_TEXT:
        raise Refusal(f"The paragraph that begins “{longest[:30]}” is longer than a card's {MAX_TEXT:,} characters.")
    return texts


def _markdown_of(file: NotesFile) -> str:
    text = _decoded(file) if file.content else file.text
    if file.html or file.name.lower().endswith((".html", ".htm")):
        text = rich_text.to_markdown(text)
    text = _PICTURE.sub("", "\n".join(text.splitlines()).translate(_CONTROLS))
    # A word processor's export escapes the signs that were typed to mean something.
    return re.sub(r"\\([\[\]%|#>!.+=-])", r"\1", text)


def _decoded(file: NotesFile) -> str:
    if file.content.startswith(_DOCUMENTS):
        raise Refusal(f"{file.name} is not plain text. Copy its text and paste it here, or save it as Markdown.")
    match = from_bytes(file.content, cp_isolation=ENCODINGS).best()
    if match is None or "\0" in str(match):
        raise Refusal(f"{file.name} cannot be read as text. Save it as Markdown in UTF-8, or paste its text here.")
    return str(match)


def without_front_matter(text: str) -> tuple[dict[str, list[str]], str]:
    """Return the front matter's values by their keys, and the rest. What cannot be read is kept under "properties"."""
    if not (found := _FRONT_MATTER.match(text)):
        return {}, text
    source, rest = found[1] or "", text[found.end() :]
    if re.search(r"^#{1,6} ", source, re.MULTILINE) and not re.match(r"[\w -]+:", source):
        return {}, text
    try:
        # Every value stays text, and nothing is constructed.
        values: Any = yaml.load(source, yaml.BaseLoader) if len(source) <= MAX_FRONT_MATTER else None
    except (yaml.YAMLError, RecursionError):
        values = None
    if isinstance(values, dict):
        lists = {str(key).casefold(): value if isinstance(value, list) else [value] for key, value in values.items()}
        flat = all(isinstance(value, str) for values in lists.values() for value in values)
        if flat and sum(len(value) for values in lists.values() for value in values) <= MAX_FRONT_MATTER:
            return lists, rest
    simple = {key.casefold(): [value] for key, value in re.findall(r"^(\w+): +([\w ]+)$", source, re.MULTILINE)}
    return simple | ({"properties": [f"\n{source}"]} if source.strip() else {}), rest
