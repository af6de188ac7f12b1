"""The recap is a few lines for somebody who comes back to the table."""

from collections.abc import Sequence

from msgspec.structs import replace

from delve.kernel.display import Line
from delve.kernel.game import Game
from delve.kernel.seats import Seat
from delve.table import chronicle
from delve.table.record import Entry

HEADINGS, BEATS, LINES = 3, 5, 5


def highlights(game: Game, entries: Sequence[Entry], seat: Seat) -> list[Line]:
    """Return the latest few headings, the latest turning points and the last lines of the story, in their order.

    Nothing is said twice, and a heading with no words of its own, such as a round's, is left out.
    """
    heard = (
        replace(line, story=True) if _is_a_turning_point(line) else line
        for line in chronicle.lines(game, entries, seat)
    )
    story = [line for line in chronicle.story(heard) if line.text]
    places = sorted({(line.speaker, line.text): place for place, line in enumerate(story)}.values())
    headings = [place for place in places if story[place].tone == "heading"]
    others = [place for place in places if story[place].tone != "heading"]
    turning_points = [place for place in others if _is_a_turning_point(story[place])]
    kept = {*headings[-HEADINGS:], *turning_points[-BEATS:], *others[-LINES:]}
    return [chronicle.formatted(story[place]) for place in sorted(kept)]


def _is_a_turning_point(line: Line) -> bool:
    return line.beat is not None and line.beat.kind != "crit"
