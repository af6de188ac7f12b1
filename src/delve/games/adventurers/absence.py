"""This module says what stays open while the plot is locked, and how long a missed turn lasts."""

from delve.games.adventurers.core.health import Tend
from delve.games.adventurers.core.loot import Give
from delve.games.adventurers.game import Adventurers, GameState
from delve.kernel.absence import AbsenceRules
from delve.kernel.post import STANDING_ORDERS
from delve.kernel.prompts import Answer, Prompt
from delve.story import campaign

ALWAYS_OPEN = frozenset({"habits", "party_orders", STANDING_ORDERS, campaign.VOICE})
OPEN_BETWEEN_FIGHTS = frozenset({"bring", "level", "retire", "sell", "settings", "trade"})


def round_of(state: GameState) -> int | None:
    return state.world.fight.turn if state.world.fight else None


def is_downtime(_game: Adventurers, state: GameState, prompt: Prompt, kind: type[Answer]) -> bool:
    if prompt.kind in ALWAYS_OPEN:
        return True
    if round_of(state) is not None:
        return False
    return prompt.kind in OPEN_BETWEEN_FIGHTS or kind in (Give, Tend, campaign.Rebuild)


ABSENCE = AbsenceRules(round_of, is_downtime)
