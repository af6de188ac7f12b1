"""These tools are for a human gamemaster whose players have left the prepared story."""

from delve.games.adventurers.core import effects, meetings
from delve.games.adventurers.expedition import leaving
from delve.games.adventurers.expedition.exploring import is_exploring
from delve.games.adventurers.model.card_rules import PlaceRules, Visit
from delve.games.adventurers.model.events import Described
from delve.games.adventurers.model.world import Play
from delve.kernel.game import Outcome
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Name, Prose, Refusal
from delve.kernel.seats import EVERYONE
from delve.packs.card_rules import Staged


class Describe(Answer, tag="describe", frozen=True):
    """The gamemaster tells the party something. With a name, the words replace the area's description.

    They have no consequence, and so are not a detail to pay for (A06).
    """

    text: Prose
    name: Name = ""

    def apply(self, play: Play, role: str) -> None:
        text, name, area = self.text.strip(), tidy_name(self.name), play.world.area
        if not text:
            raise Refusal("Say what the party sees or hears.")
        if name:
            area.name, area.text = name, text
            rules = PlaceRules(dangerous=not area.safe)
            play.world.visits.setdefault(area.id, Visit()).place = Staged("", name, text, rules)
            meetings.file_place(play, name, text, rules.dangerous, typed=True)
        play.emit(EVERYONE, Described(text, name))


class Truce(Answer, tag="truce", frozen=True):
    """The gamemaster ends a fight that the party has talked, bribed or frightened its way out of."""

    def apply(self, play: Play, role: str) -> None:
        play.world.area.monsters = []
        effects.emit_scene(play, "truce")


class Conclude(Answer, tag="conclude", frozen=True):
    """The gamemaster ends a quest that the party has settled in some way of its own."""

    outcome: Outcome
    text: Prose = ""

    def apply(self, play: Play, role: str) -> None:
        if self.outcome != "defeat":
            leaving.come_out(play)
        leaving.end(play, self.outcome, self.text.strip())


def forms(play: Play) -> tuple[type[Answer], ...]:
    return (Describe, Conclude) if is_exploring(play) else (Describe,)
