"""`delve pack`."""

import typer

from delve.cli.output import AsJson, refusing, show

app = typer.Typer(help="Content packs.", no_args_is_help=True)


@app.command("list")
def list_entries(game: str, as_json: AsJson = False) -> None:
    """What comes with a game."""
    from msgspec.structs import asdict

    from delve.kernel.prompts import Refusal
    from delve.table.shelf import new_game

    with refusing(Refusal):
        kinds = asdict(new_game(game.lower()).content)
    blocks = [
        f"{kind.replace('_', ' ').capitalize()} ({len(entries)})\n"
        + "\n".join(f"  {entry.id:<24} {entry.name} [{entry.source}]" for entry in entries.values())
        for kind, entries in kinds.items()
    ]
    show(as_json, {"counts": {kind: len(entries) for kind, entries in kinds.items()}}, "\n\n".join(blocks))
