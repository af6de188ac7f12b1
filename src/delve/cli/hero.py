"""`delve hero`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from delve.cli.output import AsJson, fail, show

app = typer.Typer(help="Heroes and adventurers.", no_args_is_help=True)
MOST_FILE_BYTES = 100_000


@app.command("show")
def show_hero(who: Annotated[str, typer.Argument(metavar="NAME_OR_FILE")], as_json: AsJson = False) -> None:
    """A record sheet: a ready Hero's or adventurer's, such as ez or elf, or an adventurer's from a TOML file."""
    from delve.games.multiverse.packs import built_in

    heroes = built_in().heroes
    if who.strip().lower() in heroes:
        _show_multiverse(who.strip().lower(), as_json)
    else:
        _show_adventurer(who, list(heroes), as_json)


def _show_multiverse(name: str, as_json: bool) -> None:
    from delve.games.multiverse import modifiers, muster, states
    from delve.games.multiverse.entries import DEFENSES
    from delve.games.multiverse.game import Multiverse
    from delve.games.multiverse.packs import built_in

    game = Multiverse(built_in())
    play, hero = game.play(game.start()), muster.from_hero(game.content, game.content.heroes[name], name, name)
    defenses = {which: modifiers.defense(play, hero, which).total for which in DEFENSES}
    pools = {
        "hits": hero.hits,
        "essence": hero.essence,
        "heroics": hero.heroics,
        "carrying": states.carrying(hero),
        "speed": modifiers.speed(play, hero, "land"),
    }
    lines = [
        f"{hero.name}, level {hero.kind.level} {hero.title}",
        _numbers(hero.kind.attributes.items()),
        f"Defenses: {_numbers(defenses.items())}",
        _numbers(pools.items()),
        f"Talents: {', '.join(talent.name for talent in modifiers.talents(play, hero))}",
        f"Gear: {', '.join(game.content.items[gear.item].name for gear in hero.gear)}",
    ]
    show(
        as_json,
        {"name": hero.name, "attributes": hero.kind.attributes, "defenses": defenses, **pools},
        "\n".join(lines),
    )


def _numbers(pairs: Iterable[tuple[str, int]]) -> str:
    return "  ".join(f"{name.title()} {number}" for name, number in pairs)


def _show_adventurer(who: str, other_names: list[str], as_json: bool) -> None:
    from delve.games.adventurers.custom import read_adventurer
    from delve.games.adventurers.entries import TRAITS, built_in
    from delve.kernel.prompts import Refusal

    content = built_in()
    profile = content.profiles.get(who.strip().lower())
    if profile is None:
        try:
            profile = read_adventurer(content, _read(who, ", ".join([*content.profiles, *other_names])))
        except Refusal as refusal:
            fail(f"{who}: {refusal}")
    specials = [content.specials[special] for special in profile.specials]
    traits = {trait: profile.traits[trait] for trait in TRAITS}
    gear = profile.gear
    lines = [
        f"{profile.name}, Level 1",
        _numbers(traits.items()),
        *(f"{special.name}: {special.text}" for special in specials),
        f"Gear: {gear.hand}, {gear.ranged}, {gear.defense}",
    ]
    data = {"name": profile.name, "level": 1, "traits": traits, "specials": [special.name for special in specials]}
    show(as_json, data, "\n".join(lines))


def _read(name: str, ready: str) -> str:
    try:
        if Path(name).stat().st_size > MOST_FILE_BYTES:
            fail(f"{name} is too large to be a record sheet: the limit is {MOST_FILE_BYTES:,} bytes.")
        return Path(name).read_text("utf-8-sig")
    except FileNotFoundError:
        fail(f"'{name}' is neither a file nor one of: {ready}.")
    except OSError as error:
        fail(f"Cannot read {name}: {error.strerror}.")
    except UnicodeDecodeError:
        fail(f"{name} is not UTF-8 text. Save it as UTF-8 and try again.")
