"""`delve hero`."""

from pathlib import Path
from typing import Annotated

import typer

from delve.cli.output import AsJson, fail, show

app = typer.Typer(help="Heroes and adventurers.", no_args_is_help=True)
MOST_FILE_BYTES = 100_000


@app.command("show")
def show_hero(who: Annotated[str, typer.Argument(metavar="NAME_OR_FILE")], as_json: AsJson = False) -> None:
    """A record sheet: a ready adventurer's, such as elf, or one from a TOML file."""
    from delve.games.adventurers.custom import read_adventurer
    from delve.games.adventurers.entries import TRAITS, built_in
    from delve.kernel.prompts import Refusal

    content = built_in()
    profile = content.profiles.get(who.strip().lower())
    if profile is None:
        try:
            profile = read_adventurer(content, _read(who, ", ".join(content.profiles)))
        except Refusal as refusal:
            fail(f"{who}: {refusal}")
    specials = [content.specials[special] for special in profile.specials]
    traits = {trait: profile.traits[trait] for trait in TRAITS}
    gear = profile.gear
    lines = [
        f"{profile.name}, Level 1",
        "  ".join(f"{trait.title()} {number}" for trait, number in traits.items()),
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
