"""By post, nobody is asked who goes next: each player's turn is ready for them until they have taken it.

A turn that somebody has begun holds up nobody else. It is put aside with the actions that it has left.
"""

from collections.abc import Iterator

from delve.games.multiverse.combat import rounds
from delve.games.multiverse.model.world import CREATURES, Actor, Play
from delve.games.multiverse.post.following import FollowOrders
from delve.games.multiverse.stats import vision
from delve.kernel.post import FOLLOW, READY, Players
from delve.kernel.prompts import Answer, Option, Prompt


class TakeTurn(Answer, tag="take_turn", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        if isinstance(play.stack[-1], rounds.Turn):
            put_aside = play.world.actors[play.pop(rounds.Turn).actor]
            put_aside.turn = "surging" if play.top(rounds.SideTurns).stage == "surge" else "waiting"
        rounds.take_turn(play, play.world.actors[self.actor])


def _following(actor: Actor) -> Prompt:
    follow = FollowOrders(actor.id)
    return Prompt(actor.player, FOLLOW, actor.id, (Option(follow),), standing_answer=follow, pause_beats=rounds.BEAT)


def _ready(play: Play, role: str, actors: list[Actor]) -> Prompt:
    options = tuple(Option(TakeTurn(actor.id)) for actor in sorted(actors, key=lambda actor: not actor.hero))
    return Prompt(role, READY, f"{play.world.round}/{play.world.stage}", options)


def instead_of_claim(play: Play, claim: Prompt) -> Prompt:
    mine = [actor for actor in play.top(rounds.SideTurns).waiting(play) if actor.player == claim.role]
    ordered = next((actor for actor in mine if actor.has_orders), None)
    return _following(ordered) if ordered else _ready(play, claim.role, mine)


def instead_of_turn(play: Play, turn: Prompt, players: Players) -> Iterator[Prompt]:
    """Yield a person's turn, and a way in for each other player who has yet to go."""
    actor = play.world.actors[turn.subject]
    if actor.has_orders:
        yield _following(actor)
        return
    yield turn
    side = play.stack[-2] if len(play.stack) > 1 else None
    if not isinstance(side, rounds.SideTurns) or not vision.seen(play, actor):
        return
    waiting = [other for other in side.waiting(play) if not other.has_orders]
    for role in dict.fromkeys(other.player for other in waiting):
        if role in players.roles and role not in (turn.role, CREATURES):
            yield _ready(play, role, [other for other in waiting if other.player == role])
