"""This module reads the fields of a Multiverse Hero's file."""

from collections.abc import Mapping

from delve.games.multiverse.entries.combat import ATTRIBUTES
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.heroes import hero_rules
from delve.packs.loading import Entry
from delve.workshop.heroes.file_fields import Fields, icon_of, id_among, resolve_list, resolve_section, small_number
from delve.workshop.registry import HeroFileFormat


def _resolve(content: Content, fields: Fields) -> Fields:
    named: dict[str, Mapping[str, Entry] | tuple[str, ...]] = {
        "people": content.peoples,
        "class": content.classes,
        "goal": content.goals,
        "bond": content.bonds,
        "specialty": tuple(sorted(hero_rules.weapon_groups(content))),
        "armor_by": ("agility", "endurance"),
    }
    for name, known in named.items():
        if fields.get(name, "") == "":
            fields.pop(name, None)
        else:
            fields[name] = id_among(name, fields[name], known)
    # Items and creatures have talents too, which may share a name with a Hero's.
    talents = dict(sorted(content.talents.items(), key=lambda pair: bool(pair[1].open_to)))
    resolve_section(fields, "boosts", ATTRIBUTES, small_number)
    resolve_section(fields, "talents", tuple(hero_rules.SLOTS), lambda field, value: id_among(field, value, talents))
    resolve_list(fields, "raised", ATTRIBUTES)
    resolve_list(fields, "spells", talents)
    resolve_list(fields, "gear", content.items)
    icon = content.classes[fields["class"]].icon if "class" in fields else ""
    return {**fields, "id": "hero", "source": "house", "icon": icon_of(fields, icon)}


FILE_FORMAT = HeroFileFormat(
    layout="A Hero has a name, people, class and gear at the top, and then [boosts] and [talents] sections.",
    sections=("boosts", "talents"),
    telltale_keys=frozenset({"people", "class", "boosts"}),
    resolve=_resolve,
)
