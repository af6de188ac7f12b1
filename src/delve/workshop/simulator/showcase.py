"""This module suggests a fight that shows off one entry of a pack."""

from typing import Any

from msgspec.structs import replace

from delve.kernel.game import Game
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator.scenario import Setup, Suggestion


def suggestion(game: Game, state: Any, kind: str = "", id: str = "") -> Suggestion:
    adapter, content = sim_adapter(game.id), game.content
    prepared = [choice.value for choice in adapter.encounters(content, state)]
    usual = Suggestion(list(adapter.default_party()), None, Setup(prepared[0]))
    if kind not in content.__struct_fields__ or id not in getattr(content, kind):
        return usual
    if kind == adapter.PARTY_KIND:
        return _led_by(usual, id)
    own = next((fight_id for fight_id in prepared if id == fight_id.split("/")[0]), None)
    if own and kind in adapter.FIGHT_KINDS:
        return replace(usual, level=adapter.level_of(content, own), setup=Setup(own))
    return adapter.suggest(content, usual, kind, id)


def _led_by(usual: Suggestion, member: Any) -> Suggestion:
    return replace(usual, party=[member, *(other_member for other_member in usual.party if other_member != member)][:4])
