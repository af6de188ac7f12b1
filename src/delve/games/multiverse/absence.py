"""This module says what stays open while the plot is locked, and how long a missed turn lasts."""

from delve.games.multiverse.campaign.settlements import SpendDay
from delve.games.multiverse.game import GameState
from delve.games.multiverse.party.inventory import Provision
from delve.kernel.absence import AbsenceRules
from delve.kernel.post import STANDING_ORDERS
from delve.kernel.prompts import Answer, Prompt
from delve.story import campaign

ALWAYS_OPEN = frozenset({"orders", STANDING_ORDERS, campaign.VOICE})
OPEN_BETWEEN_FIGHTS = frozenset({"advance", "bring", "camp", "cards", "errands", "pack", "respite", "retire"})


def round_of(state: GameState) -> int | None:
    return state.world.round if state.world.phase == "fighting" else None


def is_downtime(state: GameState, prompt: Prompt, kind: type[Answer]) -> bool:
    """Say whether this is downtime. A town's day of activities is, but sleeping days away in an adventure is not."""
    if prompt.kind in ALWAYS_OPEN:
        return True
    if round_of(state) is not None:
        return False
    return prompt.kind in OPEN_BETWEEN_FIGHTS or kind in (SpendDay, Provision, campaign.Rebuild)


ABSENCE = AbsenceRules(round_of, is_downtime, verdicts=frozenset({"ending"}))
