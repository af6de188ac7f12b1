"""This module suggests a fight that shows off one entry of the Adventurer's Guide."""

from msgspec.structs import replace

from delve.games.adventurers.expedition.encounters import weight
from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.model.entries import Content
from delve.workshop.simulator.scenario import Setup, Suggestion

EVEN_WEIGHT = 10


def suggest(content: Content, usual: Suggestion, kind: str, id: str) -> Suggestion:
    match kind:
        case "monsters":
            return replace(usual, setup=Setup(foes={id: max(1, EVEN_WEIGHT // weight(content.monsters[id]))}))
        case "bosses":
            return replace(usual, setup=Setup(foes={id: 1, content.bosses[id].guards[0]: 3}))
        case "quests":
            return replace(usual, setup=Setup(content.quests[id].boss))
        case "treasures":
            first, *others = usual.party
            return replace(
                usual, party=[replace(record_sheet.of_profile(content.profiles[first]), treasure=(id,)), *others]
            )
    return usual
