"""`delve pack` lists, starts, checks and adds content packs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delve.cli.output import AsJson, exit_on, fail, show
from delve.cli.progress import progress
from delve.cli.transfer import Data, Database, data_folder, opened_store

if TYPE_CHECKING:
    from delve.packs.loading import TomlFile

WhichGame = Annotated[str | None, typer.Option(help="Default: worked out from the pack.")]

app = typer.Typer(help="Content packs.", no_args_is_help=True)


@app.command("list")
def list_entries(game: str, as_json: AsJson = False) -> None:
    """List what comes with a game."""
    from msgspec.structs import asdict

    from delve.kernel.prompts import Refusal
    from delve.table.registry import new_game

    with exit_on(Refusal):
        kinds = asdict(new_game(game.lower()).content)
    blocks = [
        f"{kind.replace('_', ' ').capitalize()} ({len(entries)})\n"
        + "\n".join(f"  {entry.id:<24} {entry.name} [{entry.source}]" for entry in entries.values())
        for kind, entries in kinds.items()
    ]
    show(as_json, {"counts": {kind: len(entries) for kind, entries in kinds.items()}}, "\n\n".join(blocks))


@app.command()
def new(game: str, folder: Annotated[Path, typer.Argument(metavar="DIR")], as_json: AsJson = False) -> None:
    """Start a pack from working examples."""
    from delve.kernel.prompts import Refusal
    from delve.workshop.homebrew import pack_files

    game = game.lower()
    with exit_on(Refusal):
        written = {name: f"#:schema {game}.schema.json\n{text}" for name, text in pack_files.examples(game)}
    written[f"{game}.schema.json"] = pack_files.schema(game)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if taken := [name for name in written if (folder / name).exists()]:
            fail(f"{folder} already has {taken[0]}. Name a new folder, so that nothing is overwritten.")
        for name, text in written.items():
            (folder / name).write_text(text, "utf-8")
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror}.")
    steps = f"Edit them, run `delve pack check {folder}`, then `delve pack add {folder}` to play with it."
    show(as_json, {"files": list(written)}, f"Wrote {', '.join(written)} in {folder}.\n{steps}")


def _checked_pack(path: Path, game: str | None, as_json: bool) -> tuple[str, list["TomlFile"], dict[str, int]]:
    """Check a pack, and return its game, files and counts. If it has mistakes, list them and end the command."""
    from delve.kernel.english import counted
    from delve.kernel.prompts import Refusal
    from delve.packs.mistakes import PackError
    from delve.workshop.homebrew import pack_files

    try:
        pack = pack_files.files_at(path)
        with exit_on(Refusal), progress("Checking the pack"):
            game = game.lower() if game else pack_files.game_of(pack)
            _, counts, mistakes = pack_files.overlay_of(game, pack)
        if mistakes:
            raise PackError(mistakes)
    except PackError as error:
        if as_json:
            keys = ("file", "kind", "entry", "field", "problem", "advice")
            show(True, {"mistakes": [{key: getattr(mistake, key) for key in keys} for mistake in error.mistakes]}, "")
        fail(f"{error}\n{counted(len(error.mistakes), 'mistake')}.")
    if not pack_files.icons():
        typer.echo("Icons were not checked, because the browser client has not been built.", err=True)
    return game, pack, counts


@app.command()
def check(path: Path, game: WhichGame = None, as_json: AsJson = False) -> None:
    """List every mistake in a pack, which is a TOML file or a folder of them."""
    game, _, counts = _checked_pack(path, game, as_json)
    holds = ", ".join(f"{kind.replace('_', ' ')} {count}" for kind, count in counts.items()) or "nothing"
    show(as_json, {"game": game, "counts": counts, "mistakes": []}, f"No mistakes. For {game}, it holds: {holds}.")


@app.command()
def add(
    path: Path,
    game: WhichGame = None,
    name: Annotated[str | None, typer.Option(help="Default: the name of the file or folder.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite the library's pack of that name.")] = False,
    data: Data = None,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Check a pack, and put it in the host's library for new tables."""
    from delve.kernel.names import tidy_name
    from delve.kernel.prompts import Refusal
    from delve.packs.mistakes import PackError
    from delve.store import library
    from delve.store.database import name_of
    from delve.workshop.homebrew import drafts, editing, id_clashes, outlines, pack_library

    game, pack, _ = _checked_pack(path, game, as_json)
    with exit_on(Refusal):
        name = pack_library.pack_name(name or (path.resolve().name if path.is_dir() else path.stem))
    with exit_on(PackError), opened_store(data, database) as store, progress("Adding the pack"):
        text = pack[0][1] if len(pack) == 1 else drafts.as_toml(drafts.entries_in(game, pack))
        kept = next(
            (other_pack for other_pack in library.packs(store, game) if tidy_name(other_pack.name) == name), None
        )
        if kept and not replace:
            fail(f"The library already has a pack called '{name}'. Add --replace, or pick another --name.")
        kept, lost = editing.replace_text(store, kept, text) if kept else (pack_library.add(store, game, name, text), 0)
        notes = [clash.note for clash in id_clashes.find_clashes(outlines.packs(store, game)).get(kept.id, ())]
    place = name_of(data_folder(data), database)
    told = f"'{name}' is in the library of {place}. A running table takes it up when its referee says so."
    if lost:
        told += "\nThe entries that it changed or dropped can be brought back on the pack's page, under Homebrew."
    show(as_json, {"pack": kept.id, "game": game, "clashes": notes}, "\n".join([told, *notes]))


@app.command()
def schema(game: str) -> None:
    """Print the JSON Schema of a game's packs."""
    from delve.kernel.prompts import Refusal
    from delve.workshop.homebrew import pack_files

    with exit_on(Refusal):
        print(pack_files.schema(game.lower()), end="")
