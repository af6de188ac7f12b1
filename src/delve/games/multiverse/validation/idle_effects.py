"""This module finds effects that could never do anything where a pack has put them."""

from delve.games.multiverse.entries.combat import (
    AvertEffect,
    CorpseEffect,
    Hazard,
    PushEffect,
    ReviveEffect,
    Talent,
    TargetedEffect,
)
from delve.packs.mistakes import Path

_TAKE_OUT = "Take it out."


def why_idle(entry: object, path: Path, effect: TargetedEffect) -> tuple[str, str] | None:
    """Return why the effect at this path in an entry does nothing, and what to do about that."""
    talent = entry if isinstance(entry, Talent) else None
    if isinstance(effect, PushEffect):
        if isinstance(entry, Hazard):
            return "A hazard is underfoot, so there is no way to push away from it.", "Make them Prone instead."
        if effect.on_self or (talent and talent.target == "self" and not talent.area):
            return "Nobody can be pushed away from themselves.", "Aim it at somebody else."
    if isinstance(effect, AvertEffect) and not (talent and talent.trigger in ("hit", "ally_dies")):
        return "There is nothing here to avert.", "Put it in a reaction to a hit or a death."
    if not isinstance(effect, CorpseEffect):
        return None
    if effect.on_self:
        return "This works only on a body, and its user is alive.", _TAKE_OUT
    if talent:
        aimed = talent.target == "corpse"
        return None if aimed else ("This works only on a body.", "Make the talent's target a corpse.")
    # What rides on a hit comes after its damage, and so finds the body of anyone whom it has killed.
    follows_a_kill = "riders" in path and path[-2] in ("success", "crit") and not isinstance(effect, ReviveEffect)
    return None if follows_a_kill else ("This works only on a body.", _TAKE_OUT)
