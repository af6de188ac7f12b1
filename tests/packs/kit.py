"""Writing small packs, and reading what is wrong with them."""

import msgspec

from delve.workshop.homebrew import drafts, pack_files


def copied(game, kind, id, /, **changes):
    """A built-in entry as plain data, with some fields changed."""
    return msgspec.to_builtins(getattr(pack_files.vocabulary(game).built_in(), kind)[id]) | changes


def example(game, kind, id):
    return next(row for row in drafts.entries_in(game, pack_files.examples(game))[kind] if row["id"] == id)


def mistakes(game, text="", **entries):
    return pack_files.overlay_of(game, [("mine.toml", text + drafts.as_toml(entries))]).mistakes


def said(game, text="", **entries):
    return [str(mistake).removeprefix("mine.toml: ") for mistake in mistakes(game, text, **entries)]
