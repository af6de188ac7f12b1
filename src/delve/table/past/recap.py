"""The recap is a few lines for somebody who comes back to the table."""

from collections.abc import Sequence

from delve.kernel.display import Line
from delve.kernel.game import Game
from delve.kernel.seats import Seat
from delve.table import chronicle
from delve.table.record import Entry

HEADINGS, BEATS, LINES = 3, 5, 5


def highlights(game: Game, entries: Sequence[Entry], seat: Seat) -> list[Line]:
    """Return the latest few headings, the latest beats, and the last lines of the story, in their order."""
    story = chronicle.story(chronicle.lines(game, entries, seat))
    headings = [place for place, line in enumerate(story) if line.tone == "heading"][-HEADINGS:]
    others = [place for place, line in enumerate(story) if line.tone != "heading"][-LINES:]
    beats = [place for place, line in enumerate(story) if line.beat and line.tone != "heading"][-BEATS:]
    return [chronicle.formatted(story[place]) for place in sorted({*headings, *beats, *others})]
