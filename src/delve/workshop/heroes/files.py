"""This module reads and writes Heroes as TOML files that people can edit. Case and spacing of names do not matter."""

from collections.abc import Callable

import msgspec
import tomli_w

from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.packs import toml_files
from delve.packs.mistakes import PackError
from delve.workshop.heroes import adapters
from delve.workshop.heroes.file_fields import Fields, id_among, lowered_keys
from delve.workshop.heroes.summaries import AnyHero
from delve.workshop.registry import games_with_heroes, hero_adapter

MAX_BYTES = 100_000


def write(game: str, hero: AnyHero) -> str:
    fields = msgspec.json.decode(msgspec.json.encode(hero))
    top = {"game": game, "name": hero.name, "level": hero.level}
    return tomli_w.dumps(top | {key: value for key, value in fields.items() if key not in ("id", "source")})


def read(file: bytes, game_of: Callable[[str], Game]) -> tuple[Game, AnyHero]:
    """Read a Hero's file, and check it against the content that `game_of` gives for the file's game."""
    fields = lowered_keys(_parsed(file))
    name = id_among("game", fields.pop("game", _likely_game(fields)), tuple(games_with_heroes()))
    game = game_of(name)
    if not fields:
        raise Refusal("There is no Hero in this file.")
    kind = hero_adapter(name).kind
    file_format = hero_adapter(name).file_format
    tops = {field.encode_name for field in msgspec.structs.fields(kind)}
    for section in file_format.sections:
        if isinstance(fields.get(section), dict) and (strays := fields[section].keys() & tops):
            raise Refusal(f"{min(strays)}: it is inside the [{section}] section. {file_format.layout}")
    fields = file_format.resolve(game.content, fields)
    try:
        hero = adapters.clean_up(name, msgspec.convert(fields, kind, strict=False))
    except msgspec.ValidationError as error:
        cause, _, where = str(error).partition(" - at `$.")
        raise Refusal(f"{where.rstrip('`')}: {cause}." if where else f"{cause}. {file_format.layout}") from None
    if mistake := adapters.why_not_play(game, hero):
        raise Refusal(mistake)
    return game, hero


def _likely_game(fields: Fields) -> str:
    """Guess the game of a file that names none."""

    def fit(game: str) -> tuple[int, bool]:
        file_format = hero_adapter(game).file_format
        return len(fields.keys() & file_format.telltale_keys), file_format.is_default

    return max(games_with_heroes(), key=fit)


def _parsed(file: bytes) -> Fields:
    if len(file) > MAX_BYTES:
        raise Refusal(f"That is too large to be a Hero's file: the limit is {MAX_BYTES:,} bytes.")
    try:
        return toml_files.parse("", toml_files.text_of("", file))
    except PackError as error:
        raise Refusal(str(error)) from None
