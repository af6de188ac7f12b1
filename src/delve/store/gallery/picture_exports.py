"""These are the lines of an export that carry the pictures of cards and Heroes, and who was handed what."""

from collections.abc import Iterator
from io import BytesIO
from typing import Annotated

import sqlalchemy as sa
from msgspec import Meta, Struct
from msgspec.structs import asdict
from PIL import Image

from delve.kernel.pictures import MAX_KEPT_BYTES, PictureId, digest_in
from delve.store import pictures, schema
from delve.store.gallery import table_pictures
from delve.table.book.cards import KeptCard

Name = Annotated[str, Meta(max_length=200, pattern=r"^[^\x00]*$")]


class HeldPicture(Struct, tag="held_picture"):
    body: bytes


class PortraitRow(Struct, tag="portrait"):
    role: Name
    name: Name
    picture: PictureId


class HandoutRow(Struct, tag="handout"):
    card: Name
    person: Name
    given: Annotated[float, Meta(ge=0, le=10**11)]
    opened: bool


PicturePart = HeldPicture | PortraitRow | HandoutRow
MOST: dict[type, tuple[int, str]] = {
    HeldPicture: (table_pictures.MAX_FOR_THE_BOOK + 100, "pictures of cards and Heroes"),
    PortraitRow: (100, "Heroes with pictures"),
    HandoutRow: (250_000, "handouts"),
}


def parts_of(db: sa.Connection, table_id: str, book: list[KeptCard], only_for: str | None) -> Iterator[PicturePart]:
    """Yield the pictures of the Heroes and of these cards, and everybody's handouts or those `only_for` one person."""
    portraits, ids = table_pictures.portraits_of(db, table_id), {kept.card.id for kept in book}
    for (role, name), picture in portraits.items():
        yield PortraitRow(role, name, picture)
    query = sa.select(*schema.handouts.c[HandoutRow.__struct_fields__]).filter_by(table_id=table_id)
    for row in db.execute(query.order_by(*schema.handouts.c["given", "card", "person"])).all():
        if row.card in ids and only_for in (None, row.person):
            yield HandoutRow(*row)
    for digest in sorted(set(map(digest_in, (*portraits.values(), *(kept.card.picture for kept in book))))):
        if table_pictures.uploaders(db, table_id, digest) and (body := pictures.read(db, digest)):
            yield HeldPicture(body)


def is_sound(part: PicturePart) -> bool:
    if not isinstance(part, HeldPicture):
        return True
    try:
        with Image.open(BytesIO(part.body), formats=("WEBP",)):
            return len(part.body) <= MAX_KEPT_BYTES
    except (OSError, ValueError, Image.DecompressionBombError):
        return False


def save(db: sa.Connection, table_id: str, part: PicturePart) -> None:
    """Write a part into a table that is being imported. A part that is there twice is kept once."""
    match part:
        case HeldPicture():
            row = {"table_id": table_id, "hash": pictures.save(db, part.body), "person": table_pictures.NOBODY.person}
            db.execute(schema.table_pictures.delete().filter_by(**row))
            db.execute(schema.table_pictures.insert().values(**row, for_book=True, size=len(part.body), added=0))
        case PortraitRow():
            table_pictures.set_portrait(db, table_id, **asdict(part))
        case HandoutRow():
            row = {"table_id": table_id, "card": part.card, "person": part.person}
            db.execute(schema.handouts.delete().filter_by(**row))
            db.execute(schema.handouts.insert().values(table_id=table_id, **asdict(part)))
