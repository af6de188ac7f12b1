"""This scorer works out from its events how a Multiverse fight went."""

from collections.abc import Iterable

from delve.games.multiverse.combat.health import RollDamage
from delve.games.multiverse.game import GameState
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR, WATER
from delve.games.multiverse.model import events
from delve.games.multiverse.model.world import CREATURES
from delve.games.multiverse.party import membership
from delve.kernel.events import Notice
from delve.workshop.simulator.scenario import FightResult, Source


class MultiverseScorer:
    def __init__(self, state: GameState) -> None:
        world = state.world
        self.result, self._state = FightResult(), state
        self._living = [member for member in world.party if member.hero and not membership.gone_for_good(member)]
        self._party = {member.name for member in world.party}
        self._rolling: RollDamage | None = None
        self._rounds_before: int | None = None
        self._posts: dict[str, int] = {}
        """This holds the square on which each creature stood at the start."""

    def note(self, notices: Iterable[Notice]) -> None:
        result, state = self.result, self._state
        if self._rounds_before is None:
            self._rounds_before = max(0, state.world.round - 1)
        if not self._posts and state.world.mapped:
            self._posts = {actor.id: actor.square for actor in state.world.present}
        for notice in notices:
            event = notice.event
            if type(event) is events.Resolved:
                result.attacks += 1 if event.attack else 0
            elif type(event) is events.Damaged:
                (result.taken if event.friend else result.dealt)[self._source(event)] += event.amount
            elif type(event) is events.Spent and event.pool == "essence" and event.name in self._party:
                result.spent += event.amount
            elif type(event) is events.Ended:
                result.ending, result.rounds = event.outcome, event.rounds - self._rounds_before
        top = state.stack[-1] if state.stack else None
        self._rolling = top if type(top) is RollDamage else None
        if result.ending:
            result.deaths = sum(map(membership.gone_for_good, self._living))
        if result.ending == "victory" and self._foes_were_out_of_reach():
            result.ending = "unreached"

    def _foes_were_out_of_reach(self) -> bool:
        """Say whether a foe gave up unhurt with no way between it and the party.

        A bot that finds no way to the party gives up, and that is no win.
        """
        world, posts = self._state.world, self._posts
        placed = [actor for actor in world.actors.values() if actor.id in posts]
        gone = [actor for actor in placed if actor.side == "adversaries" and actor.fate in ("fled", "surrendered")]
        unhurt = [foe for foe in gone if foe.hits >= foe.kind.hits]
        if not unhurt:
            return False
        ground = world.ground
        way = ground.firm | ground.of[DOOR] | ground.of[WATER]
        reached = edge = sum({1 << posts[actor.id] for actor in placed if actor.hero})
        while edge := grid.neighbors(edge, way, ground.fences) & ~reached:
            reached |= edge
        return any(not grid.has(reached, posts[foe.id]) for foe in unhurt)

    def _source(self, event: events.Damaged) -> Source:
        """Return who dealt the damage, and with what. The event keeps that secret, but the frame that awaited the dice
        has it.
        """
        rolling, self._rolling = self._rolling, None
        parts = rolling.blow.parts if rolling else event.parts
        what = parts[0].label.removesuffix(", at its highest") if parts else event.type.title()
        dealer = self._state.world.actors[rolling.source] if rolling and rolling.source else None
        return "" if dealer is None else dealer.name if dealer.role != CREATURES else dealer.kind.name, what
