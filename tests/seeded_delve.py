"""Every table that a test opens gets the same seed, so that a test meets the same dice and dungeons on every run.

Set `TABLE_SEED` to try others. Run as a script, this is the `delve` command with that one change.
"""

import os
from hashlib import blake2s

from delve.cli.main import run
from delve.store import exports  # noqa: F401
from delve.table import table, undo  # noqa: F401

SEED = blake2s(os.environ.get("TABLE_SEED", "0").encode(), digest_size=16).hexdigest()


def fix_seed():
    """Undo and import have taken their own reference to `new_seed` by now, so their seeds are still new ones."""
    table.new_seed = lambda: SEED


if __name__ == "__main__":
    fix_seed()
    run()
