"""Seeded games must play exactly as the kept transcripts say."""

from itertools import zip_longest

import pytest

from tests.playthroughs.transcripts import FOLDER, PLAYTHROUGHS, RENEW


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_seeded_game_plays_as_it_was_kept(name):
    kept = (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
    for number, (expected, played) in enumerate(zip_longest(kept, PLAYTHROUGHS[name]()), start=1):
        assert played == expected, f"Line {number} differs. If you meant that, run `{RENEW}` and read the diff."
