"""This module prints the chronicle as a book."""

from importlib.resources import files

from delve.table.chronicle import Block, Book, words_of
from delve.workshop.printing.typesetting import typeset


def _set(block: Block) -> dict[str, object]:
    runs = [(span.text, bool(span.tag)) for span in block.spans] if block.kind == "paragraph" else []
    return {
        "kind": "tale" if block.opens else block.kind,
        "speaker": block.speaker,
        "secret": block.private,
        "runs": runs or [(words_of(block), False)],
    }


def pdf(book: Book, paper: str) -> bytes:
    template = (files(__package__) / "chronicle.typ").read_bytes()
    blocks = list(map(_set, book.body))
    return typeset(
        template, book={"title": book.title, "paper": paper, "long": book.has_several_tales, "blocks": blocks}
    )
