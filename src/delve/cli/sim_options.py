"""This module reads the simulator's options as people type them."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from delve.cli.progress import progress
from delve.cli.transfer import opened_store
from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.packs.mistakes import PackError
from delve.table.registry import GAMES
from delve.workshop.heroes import files
from delve.workshop.homebrew import pack_files
from delve.workshop.registry import games_with_a_simulator, sim_adapter
from delve.workshop.simulator import gauge
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.scenario import MAX_OF_A_KIND, unknown
from delve.workshop.simulator.workers import cores, workers

FIGHTS_WORTH_A_PROCESS = 10


def games(
    name: str | None, packs: list[Path], data: Path | None, database: str | None, encounter: str | None
) -> list[Game]:
    """Return the games, with the library's packs and then the named ones laid over.

    A named pack leaves only its own game. Of the library's maps, only the `encounter` is read, or all if that is None.
    With no packs, which might refer to it, the story is not loaded.
    """
    if name:
        sim_adapter(name.lower())
    names = [name.lower()] if name else games_with_a_simulator()
    if not (packs or data or database):
        return [GAMES[game].bind(GAMES[game].built_in_for_fights()) for game in names]
    contents = {game: GAMES[game].built_in() for game in names}
    try:
        contents |= _library(data, database, list(contents), encounter) if data or database else {}
        for pack in map(pack_files.files_at, packs):
            with progress("Checking a pack"):
                game = next(iter(contents)) if len(contents) == 1 else pack_files.game_of(pack)
                sim_adapter(game)
                contents = {game: pack_files.content_with(game, pack, contents[game])}
    except PackError as error:
        raise Refusal(str(error)) from None
    return [GAMES[game].bind(content) for game, content in contents.items()]


def _library(data: Path | None, database: str | None, names: list[str], encounter: str | None) -> dict[str, Any]:
    from delve.workshop.homebrew import outlines, table_content

    contents = {}
    with opened_store(data, database, create=False) as store, progress("Reading the library"):
        for game in names:
            packs = [pack for pack in outlines.packs(store, game) if pack.in_new_tables]
            if encounter is not None:
                maps = {outline.id: outline.name for pack in packs for outline in pack.outline.maps}
                wanted = (outlines.KIND, _match(encounter, maps))
                packs = [pack for pack in packs if not pack.outline.only_maps or wanted in pack.outline.playable]
            contents[game], held_back = table_content.combine(store, game, packs)
            for entry in held_back:
                print(entry.note, file=sys.stderr)
    return contents


def as_id(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", re.sub("['’]", "", text.strip().lower()))


def _match(text: str, names: dict[str, str]) -> str | None:
    """Return the id that the text means, by id or by name, in the singular or the plural.

    Return None if there is none.
    """
    known = {as_id(name): id for id, name in names.items()} | {id: id for id in names}
    word = as_id(text)
    endings = (("", ""), ("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))
    forms = (word.removesuffix(plural) + singular for plural, singular in endings if word.endswith(plural))
    return next((known[form] for form in forms if form in known), None)


def _prepared(game: Game) -> dict[str, str]:
    return {choice.value: choice.label for choice in sim_adapter(game.id).encounters(game.content, game.start())}


def _foes(game: Game) -> dict[str, str]:
    return {id: foe.name for id, foe in sim_adapter(game.id).foes(game.content).items()}


def _counted(text: str) -> list[tuple[str, int]]:
    found = []
    for part in filter(str.strip, re.split(r"[,;+]", text.lower())):
        said = re.fullmatch(
            r"\s*(?:(\d{1,9})\s*(?:[x×*]\s|[×*])?\s*(.+?)|(.+?)\s*(?:[:=×*]|\sx)\s*(\d{1,9})|(.+?))\s*", part
        )
        assert said
        found.append((said[2] or said[3] or said[5], int(said[1] or said[4] or 1)))
    return found


def find(games: list[Game], encounter: str, foes: str) -> tuple[Game, str, dict[str, int]]:
    """Return the game that has this encounter and these foes, with their ids.

    An `encounter` that is not a prepared one may be a list of foes.
    """
    having = [game for game in games if _match(encounter, _prepared(game))]
    if encounter and not having:
        wanted = _counted(encounter)
        if foes or (len(wanted) < 2 and as_id(encounter)[:1].isalpha() and not _any_foe(games, wanted)):
            raise unknown("encounter", encounter, (id for game in games for id in _prepared(game)))
        encounter, foes = "", encounter
    wanted = _counted(foes)
    game = max(having or games, key=lambda game: sum(bool(_match(name, _foes(game))) for name, _ in wanted))
    lineup = Counter[str]()
    for name, count in wanted:
        if not (id := _match(name, _foes(game))):
            raise unknown(
                "foe", name, (id for other_game in ([game] if lineup else having or games) for id in _foes(other_game))
            )
        lineup[id] += count
        if lineup[id] > MAX_OF_A_KIND:
            raise Refusal(f"A fight has {MAX_OF_A_KIND} foes of one kind at most, not {lineup[id]}.")
    return game, _match(encounter, _prepared(game)) or "", dict(lineup)


def _any_foe(games: list[Game], wanted: list[tuple[str, int]]) -> bool:
    return any(_match(name, _foes(game)) for game in games for name, _ in wanted)


def find_kind(games: list[Game], text: str) -> tuple[Game, str]:
    families = [
        {word: word for foe in sim_adapter(game.id).foes(game.content).values() for word in foe.kin} for game in games
    ]
    for game, names in (*zip(games, map(_foes, games), strict=True), *zip(games, families, strict=True)):
        if kind := _match(text, names):
            return game, kind
    raise unknown("kind of foe", text, (id for game in games for id in _foes(game)))


def party(game: Game, text: str | None) -> list[Any] | None:
    if text is None:
        return None
    ready = {choice.value: choice.label for choice in sim_adapter(game.id).ready_party(game.content)}
    members: list[Any] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if id := _match(part, ready):
            members.append(id)
        elif re.search(r"[./\\]", part) or Path(part[:200]).is_file():
            members.append(_from_file(game, Path(part)))
        else:
            members += (_match(word, ready) or word for word in part.split())
    return members


def _from_file(game: Game, path: Path) -> Any:
    def this_game(name: str) -> Game:
        if name != game.id:
            raise Refusal(f"It is for the other game, and this fight is in {game.title}.")
        return game

    try:
        with path.expanduser().open("rb") as file:
            return files.read(file.read(files.MAX_BYTES + 1), this_game)[1]
    except (OSError, Refusal) as error:
        raise Refusal(f"{path}: {error.strerror if isinstance(error, OSError) else error}") from None


def target(text: str) -> int:
    word = text.strip().lower().removesuffix("%").strip()
    percent = int(word) if re.fullmatch("[0-9]{1,2}", word) else gauge.DIFFICULTIES.get(word, 0)
    if not 5 <= percent <= 95:
        raise Refusal(f"A difficulty is {', '.join(gauge.DIFFICULTIES)}, or a percentage from 5 to 95, not '{text}'.")
    return percent


def listing(games: list[Game]) -> tuple[dict[str, object], str]:
    blocks = (
        "\n".join([game.title, *(f"  {id:<40} {name}" for id, name in _prepared(game).items())]) for game in games
    )
    return {"encounters": {game.id: _prepared(game) for game in games}}, "\n\n".join(blocks)


@contextmanager
def batch_runner(jobs: int | None, runs: int = sys.maxsize) -> Iterator[BatchRunner]:
    size = min(jobs or min(cores(), 61, runs // FIGHTS_WORTH_A_PROCESS), runs)
    if size <= 1:
        yield BatchRunner()
    else:
        with workers(size) as pool:
            yield BatchRunner(pool, size)
