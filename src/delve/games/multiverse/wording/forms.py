"""This module builds forms for the answers that have too many values to list."""

from functools import lru_cache
from typing import get_args

from delve.games.multiverse.campaign import encounter_start
from delve.games.multiverse.combat import movement, talents, targeting
from delve.games.multiverse.entries.combat import ATTRIBUTES, SIDES, Style
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.damage_types import DamageType
from delve.games.multiverse.entries.states import State
from delve.games.multiverse.map.terrain import TERRAINS
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.referee import combat_tools, map_tools, overruling
from delve.games.multiverse.wording import bestiary, campaign_forms
from delve.games.multiverse.wording.rules_blocks import item_text
from delve.kernel.display import Choice, Field, Form, number, pick, text, words
from delve.kernel.prompts import Answer

_SQUARE = Field("square", "Square", "square", 0)
_HIDDEN = Field("hidden", "Starts Hidden", "flag", False)


def _aim_form(play: Play) -> Form:
    """Return the form that names the talents which can be aimed at a square."""
    uses = targeting.aimable_uses(stat_block(play, play.world.actors[play.world.active or ""]))
    aimable = (play.content.talents[talent] for talent in dict.fromkeys(deed.talent for deed in uses))
    choices = (Choice(talent.id, talent.name, icon=talent.icon) for talent in aimable)
    return _form(talents.Aim, "Aim at a square", "archer", [pick("talent", "Talent", choices), _SQUARE])


def form(play: Play, kind: type[Answer]) -> Form:
    if kind is talents.Aim:
        return _aim_form(play)
    if parts := campaign_forms.parts(play, kind):
        return _form(kind, *parts)
    return _fixed_form(play.content, kind)


@lru_cache(maxsize=256)
def _fixed_form(content: Content, kind: type[Answer]) -> Form:
    """Return a form that follows from the packs alone."""
    return _form(kind, *_parts(content, kind))


def _form(kind: type[Answer], title: str, icon: str, fields: list[Field]) -> Form:
    return Form(str(kind.__struct_config__.tag), title, icon, tuple(fields))


def _parts(content: Content, kind: type[Answer]) -> tuple[str, str, list[Field]]:
    if kind is movement.Move:
        return "Move", "boot-prints", [Field("to", "Square", "square", 0)]
    actor = Field("actor", "Which creature", "actor", "")
    match kind:
        case encounter_start.Improvise:
            foes = [
                field
                for start, name in enumerate(("first", "second", "third"))
                for field in (
                    pick(name, f"{name.title()} kind", bestiary.creatures(content), start + 1),
                    number(f"{name}_count", "How many", 0 if start else 3, 0, 12),
                )
            ]
            return (
                "Make up a fight",
                "dice-twenty-faces-twenty",
                [
                    pick("style", "Ground", words(get_args(Style))),
                    *foes,
                    Field("dark", "It is dark", "flag", False),
                ],
            )
        case combat_tools.Paint:
            terrains = (Choice(sign, terrain.name, terrain.text, terrain.icon) for sign, terrain in TERRAINS.items())
            return "Paint", "paint-brush", [pick("terrain", "Terrain", terrains)]
        case map_tools.PaintFog:
            return "Paint fog", "fog", []
        case map_tools.DrawWall:
            return "Draw a wall", "brick-wall", []
        case combat_tools.EraseWalls:
            return "Erase walls", "broken-wall", []
        case combat_tools.AddCreature:
            return (
                "Add a creature",
                "goblin-head",
                [
                    _SQUARE,
                    pick("creature", "Creature", bestiary.creatures(content), 1),
                    pick("side", "Whose side it is on", words(SIDES)),
                    _HIDDEN,
                ],
            )
        case combat_tools.Invent:
            fields = [
                number("level", "Level", 1, 0, 10),
                pick("calling", "Role", bestiary.roles()),
                text("name", "Name (optional)"),
                text("attack", "Its attack (optional)"),
                text("dice", "Dice (optional, as in 2d6)"),
                pick("damage", "Damage type", [Choice("", "The usual"), *words(get_args(DamageType))]),
            ]
            return "Invent a creature", "quill-ink", [_SQUARE, *fields, _HIDDEN]
        case combat_tools.AddHazard:
            hazards = (Choice(hazard.id, hazard.name, hazard.text, hazard.icon) for hazard in content.hazards.values())
            return "Add a hazard", "wolf-trap", [_SQUARE, pick("hazard", "Hazard", hazards)]
        case combat_tools.Relocate:
            return "Move it", "move", [_SQUARE, actor]
        case combat_tools.SetState:
            terms = (content.terms[state] for state in get_args(State) if state not in combat_tools.DERIVED)
            fields = [
                pick("state", "State", (Choice(term.id, term.name, term.text, term.icon) for term in terms)),
                Field("on", "Give it (untick to end it)", "flag", True),
                number("rounds", "Rounds, this one included (0 until ended)", 0, 0, 100),
                number("amount", "How Dazed, if it is Dazed", 1, 1, 3),
            ]
            return "Give or end a state", "sparkles", [actor, *fields]
        case combat_tools.SetDying:
            dying = Field("dying", "At 0 Hits it is Dying, like a Hero (untick and it dies)", "flag", True)
            return "How it falls", "bleeding-heart", [actor, dying]
        case combat_tools.Remove:
            return "Take it off the map", "cancel", [actor]
        case combat_tools.Give:
            items = [
                Choice("", "No item"),
                *(
                    Choice(item.id, item.name, item_text(content, item), item.icon)
                    for item in content.items.values()
                    if not (item.weapon and item.weapon.natural)
                ),
            ]
            return (
                "Give",
                "open-treasure-chest",
                [
                    actor,
                    pick("item", "Item", items),
                    number("silver", "Silver", 0, 0, 100_000),
                    number("levels", "Levels gained", 0, 0, 4),
                ],
            )
        case combat_tools.Call:
            fields = [
                pick("attribute", "Attribute to roll", [*words(ATTRIBUTES), Choice("flat", "None: a flat roll")]),
                number("mark", "Mark to reach", 12, 1, 50),
                text("about", "What for (optional)"),
            ]
            return (
                "Call a resolution",
                "dice-twenty-faces-twenty",
                [actor, *fields, Field("secret", "Roll it in secret", "flag", False)],
            )
    names = [name for literal in get_args(overruling.Number) for name in get_args(literal)]
    return (
        "Overrule a number",
        "gavel",
        [actor, pick("number", "Number to change", words(names)), number("value", "Becomes", 1, 0, 999)],
    )
