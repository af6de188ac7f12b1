"""This module reads the fields of an adventurer's file."""

import msgspec

from delve.games.adventurers.model import entries as adventurers
from delve.workshop.games.adventurers.builder_steps import BLANK
from delve.workshop.heroes.file_fields import Fields, icon_of, resolve_list, resolve_section, small_number
from delve.workshop.registry import HeroFileFormat


def _resolve(content: adventurers.Content, fields: Fields) -> Fields:
    resolve_section(fields, "traits", adventurers.TRAITS, small_number)
    resolve_list(fields, "specials", adventurers.SPECIALS)
    resolve_list(fields, "treasure", content.treasures)
    gear = fields.get("gear", {})
    gear = msgspec.structs.asdict(BLANK.gear) | gear if isinstance(gear, dict) else gear
    return {**fields, "icon": icon_of(fields, "visored-helm"), "gear": gear}


FILE_FORMAT = HeroFileFormat(
    layout='A record sheet has name = "…" and specials = ["…", "…"] at the top, and then a [traits] section.',
    sections=("traits",),
    telltale_keys=frozenset(),
    resolve=_resolve,
    is_default=True,
)
