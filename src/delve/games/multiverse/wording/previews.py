"""This module previews the odds of a Strike, for a player who taps a foe out of turn, and areas aimed at a square."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.combat import rounds, talents, targeting
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import CREATURES, Actor, Play, TalentUse
from delve.games.multiverse.stats import vision
from delve.games.multiverse.wording import buttons
from delve.kernel.display import Button


def of(play: Play, roles: frozenset[str], subject: str) -> Iterator[Button]:
    """Yield a Strike's preview for each of these roles' actors.

    An unseen foe gets none, like an id that is nobody's. The subject `square-N` asks for `_aims` instead.
    """
    world = play.world
    if square := re.fullmatch(r"square-([0-9]{1,5})", subject):
        yield from _aims(play, roles, int(square[1]))
        return
    foe = world.actors.get(subject)
    if foe is None or foe.fate or world.phase not in ("setup", "fighting") or not vision.seen(play, foe):
        return
    for actor in world.present:
        waiting = actor.role in roles and actor.role != CREATURES and actor.for_players and actor.id != world.active
        if waiting and foe.opposes(actor) and (deed := _strike(play, actor, foe)):
            yield _button(play, actor, deed, actor.distance(foe))


def _aims(play: Play, roles: frozenset[str], square: int) -> Iterator[Button]:
    """Yield each area that the actor whose turn it is could aim at a square, if one of these roles plays it."""
    turn = play.stack[-1] if play.stack else None
    if isinstance(turn, rounds.Turn) and (actor := play.world.actors[turn.actor]).player in roles:
        for deed in targeting.aimable_uses(stat_block(play, actor)):
            aim = talents.Aim(deed.talent, square, deed.item, deed.sacrifice)
            yield buttons.aim_button(play, actor, aim, "rare" if deed.sacrifice else "deed")


def _button(play: Play, actor: Actor, deed: TalentUse, gap: int) -> Button:
    # Once its turn is over, its next Strike is the first of a new round.
    rested = replace(actor, attacks=0) if actor.turn == "done" else actor
    button = buttons.talent_button(play, rested, deed, talents.Use(deed), "preview")
    limit = targeting.distance(stat_block(play, actor), deed)
    too_far = f" The foe is {gap} squares away, and this goes {limit}." if gap > limit else ""
    button.label, button.barred = f"{actor.name}, {button.label}", f"It is not {actor.name}'s turn.{too_far}"
    return button


def _strike(play: Play, actor: Actor, foe: Actor) -> TalentUse | None:
    """Return a Strike with the first weapon that reaches the foe, or else with the first weapon."""
    armed = [
        use
        for use in targeting.variants(stat_block(play, actor), play.content.talents["strike"], foe)
        if use.item != targeting.UNARMED
    ]
    reaching = [use for use in armed if targeting.distance(stat_block(play, actor), use) >= actor.distance(foe)]
    return next(iter(reaching + armed), None)
