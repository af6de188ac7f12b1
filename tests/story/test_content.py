"""The story that comes with each game passes every check that homebrew gets."""

import pytest

from delve.games.adventurers.vocabulary import VOCABULARY as ADVENTURERS
from delve.games.multiverse.validation.vocabulary import VOCABULARY as MULTIVERSE
from delve.packs.loading import kinds_of
from delve.story import checks

GAMES = pytest.mark.parametrize("content", [ADVENTURERS.built_in(), MULTIVERSE.built_in()], ids=["guide", "multiverse"])


@GAMES
def test_the_built_in_story_has_no_mistakes(content):
    entries = [(kind, entry) for kind in kinds_of(type(content)) for entry in getattr(content, kind).values()]
    assert [str(mistake) for mistake in checks.check(content, entries)] == []
