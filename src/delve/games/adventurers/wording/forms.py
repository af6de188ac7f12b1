"""This module builds forms for the answers that have too many values to list."""

from functools import lru_cache
from typing import get_args

from delve.games.adventurers.core import monster_roles
from delve.games.adventurers.core.clues import theme_of
from delve.games.adventurers.expedition import lobby
from delve.games.adventurers.model.entries import TRAITS, Content, Nature, Weapon
from delve.games.adventurers.model.world import Play
from delve.games.adventurers.referee import hazards, improvising, rulings, sketching, staged_fights
from delve.games.adventurers.wording import bestiary, mechanics
from delve.kernel.display import Choice, Field, Form, number, optional_number, pick, text, words
from delve.kernel.prompts import Answer
from delve.story.attempts import wording as attempt_wording

_TRAIT = pick("trait", "Trait to test", words(TRAITS), start=2)
_DIFFICULTY = number("difficulty", "Difficulty (7 easy, 9 hard, 11 heroic)", 8, 1, 20)
_USUAL = Choice("", "The usual")
_HOW_MANY = (number("count", "How many", 1, 1, 6), Field("unseen", "Unseen at first", "flag", False))
_FOR_SOMEBODY: dict[type[Answer], str] = {
    rulings.CallTest: "Who is tested",
    rulings.GiveTreasure: "Who gets it",
    rulings.InventTreasure: "Who gets it",
}
Parts = tuple[str, str, list[Field], str]


def form(play: Play, kind: type[Answer]) -> Form:
    world, tag = play.world, str(kind.__struct_config__.tag)
    if kind in attempt_wording.FORMS:
        title, icon, fields = attempt_wording.form_parts(kind, in_a_fight=world.fight is not None)
        return Form(tag, title, icon, tuple(fields))
    if kind is rulings.Overrule:
        numbers = [Choice(key, f"{number.label} ({number.value})") for key, number in rulings.numbers(play).items()]
        asked = pick("number", "Number to change", numbers), number("value", "Becomes", 1, -6, 99)
        return Form(tag, "Overrule a number", "gavel", asked, "The log shows the change.")
    title, icon, fields, note = _parts(play.content, theme_of(play).id if world.quest else None, kind)
    if kind in hazards.FORMS:
        note = hazards.why_not_spring(play) or f"{note} The Hazard Pool holds {world.hazard}."
    elif kind in _FOR_SOMEBODY:
        party = [Choice(who.id, who.name) for who in world.living]
        everyone = [Choice("all", "Everyone")] if kind is rulings.CallTest else []
        fields = [pick("who", _FOR_SOMEBODY[kind], party + everyone), *fields]
    return Form(tag, title, icon, tuple(fields), note)


def _monsters(content: Content, theme: str | None) -> list[Choice]:
    """Return the monsters to choose from, with this dungeon's own first."""
    local = content.themes[theme].monsters if theme else ()
    return [
        bestiary.monster_choice(monster)
        for monster in sorted(content.monsters.values(), key=lambda monster: monster.id not in local)
    ]


@lru_cache(maxsize=256)
def _parts(content: Content, theme: str | None, kind: type[Answer]) -> Parts:
    match kind:
        case lobby.Enlist:
            return "An adventurer of your own", "quill-ink", [], ""
        case sketching.Redraw:
            # These are the lists that the sketch's rooms are keyed from.
            fields = [
                pick("monsters", "Monsters", (Choice(kind.value, kind.label) for kind in _monsters(content, theme))),
                pick("trap", "Trap or wonder", (Choice(trap.id, trap.name) for trap in content.traps.values())),
                pick("treasures", "Treasure", (Choice(find.id, find.name) for find in content.treasures.values())),
                pick("boss", "The boss", (Choice(boss.id, boss.name) for boss in content.bosses.values())),
            ]
            return "Sketch and key rooms", "quill-ink", fields, ""
        case hazards.AddMonster:
            note = "A Hazard point buys one regular monster or two minions. An elite costs two."
            return (
                "Add a monster",
                "monster-grasp",
                [pick("monster", "Monster", _monsters(content, theme)), *_HOW_MANY],
                note,
            )
        case hazards.InventMonster:
            natures = (Choice(nature, nature.title(), content.terms[nature].text) for nature in get_args(Nature))
            fields = [
                text("name", "Name"),
                pick("rank", "Rank", words(get_args(monster_roles.Rank)), 1),
                pick("role", "Role", bestiary.roles()),
                optional_number("defense", "Defense", 0, 20),
                optional_number("health", "Health", 1, 20),
                optional_number("attack", "Attack", 0, 20),
                pick("by", "Attacks with", [_USUAL, *words(get_args(Weapon))]),
                pick("nature", "Nature", [_USUAL, *natures]),
                text("heavy_blow", "Name of its heavy blow (optional)"),
                *_HOW_MANY,
            ]
            note = (
                "A name is enough: its rank and role give the rest. A Hazard point buys one regular monster or two "
                f"minions. An elite costs two, and a boss {hazards.BOSS_COST}."
            )
            return "Invent a monster", "monster-grasp", fields, note
        case hazards.AddTrap:
            traps = (Choice(trap.id, trap.name, trap.text, trap.icon) for trap in content.traps.values())
            return "Add a trap", "wolf-trap", [pick("trap", "Trap or wonder", traps)], "One Hazard point."
        case hazards.InventTrap:
            victims = [Choice("one", "One, at random"), Choice("all", "Everyone"), Choice("volunteer", "A volunteer")]
            fields = [
                text("name", "Name"),
                Field("text", "What the party sees (optional)", "prose", ""),
                _TRAIT,
                _DIFFICULTY,
                number("damage", "Health lost on a failure", 1, 0, 6),
                pick("victims", "Who faces it", victims),
            ]
            return "Invent a trap", "wolf-trap", fields, "One Hazard point."
        case staged_fights.StagePrepared:
            prepared = (
                Choice(prepared_fight.id, prepared_fight.name, prepared_fight.text, prepared_fight.icon)
                for prepared_fight in content.encounters.values()
            )
            return "Stage a prepared fight", "crossed-swords", [pick("encounter", "Encounter", prepared)], ""
        case staged_fights.StageFight:
            kinds = _monsters(content, theme)
            kinds += map(bestiary.monster_choice, content.bosses.values())
            fields = []
            for name in ("first", "second", "third"):
                count = number(f"{name}_count", "How many", 3 if name == "first" else 0, 0, 14)
                fields += [pick(name, f"{name.title()} kind", kinds), count]
            note = "The party comes upon it in a new room. It costs no Hazard points."
            return "Stage a fight", "crossed-swords", fields, note
        case improvising.Describe:
            fields = [
                Field("text", "What the party sees or hears", "prose", ""),
                text("name", "A new name for this area (optional)"),
            ]
            note = (
                "With a name, it replaces this area's description, at no cost. To narrate, use the box under the log."
            )
            return "Describe this area", "scroll-unfurled", fields, note
        case improvising.Conclude:
            outcomes = [Choice("victory", "Victory"), Choice("retreat", "Abandoned"), Choice("defeat", "Defeat")]
            fields = [
                pick("outcome", "The quest counts as", outcomes),
                Field("text", "How it ends (optional)", "prose", ""),
            ]
            return "End the quest", "laurels-trophy", fields, "In a defeat, the party loses its treasure."
        case rulings.CallTest:
            return "Call a test", "rolling-dices", [_TRAIT, _DIFFICULTY, text("about", "What for (optional)")], ""
        case rulings.GiveTreasure:
            finds = (
                Choice(treasure.id, treasure.name, mechanics.treasure(content, treasure), treasure.icon)
                for treasure in content.treasures.values()
            )
            return "Give treasure", "open-treasure-chest", [pick("treasure", "Treasure", finds)], ""
    fields = [
        text("name", "Name"),
        Field("text", "Description (optional)", "prose", ""),
        number("worth", "Worth, in gold", 50, 0, 100_000),
    ]
    return "Invent a treasure", "gems", fields, ""
