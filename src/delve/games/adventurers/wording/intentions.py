"""This module words a monster's intention."""

from delve.games.adventurers.core import intentions
from delve.games.adventurers.model.characters import Monster
from delve.games.adventurers.model.entries import Content
from delve.games.adventurers.model.view_types import IntentionView
from delve.games.adventurers.model.world import World
from delve.kernel.english import listed

_VERBS = {"strike": "Strike", "shoot": "Shoot", "magic": "Cast at"}
_ANSWERS = {
    "strike": "Brace, have a friend Guard, or be out of reach when it falls.",
    "shoot": "Brace, have a friend Guard, or get Next To it so that it cannot Shoot.",
    "magic": "Brace, or have a friend Guard.",
}
_WITH_ATTACKS = ("strong", "paralyze", "shatter", "burst", "fast")


def describe(content: Content, world: World, monster: Monster) -> IntentionView | None:
    """Return the intention of a monster that is in sight and has yet to act this turn."""
    if not intentions.is_shown(world, monster):
        return None
    place, target, by, flees = intentions.intention(world, monster)
    if target is None or by is None:
        if flees:
            return IntentionView("Flees", "run", "It means to run away.")
        return IntentionView("Waits", "hourglass", "It waits, and has nobody to attack from where it will stand.")
    if monster.order is None and by == "strike" and place != target.place:
        text = f"It means to Strike {target.name} with Reach, if the gamemaster pays for that."
    else:
        move = "" if place == monster.place else "close in and " if place == target.place else "step away and "
        text = f"It means to {move}{_VERBS[by]} {target.name}."
    spoilable = intentions.is_spoilable(monster, by)
    if monster.heavy:
        text = f"{monster.kind.heavy_blow} takes {intentions.HEAVY_HARM} Health and wins the upper hand. {text}"
        text += f" {_ANSWERS[by]}"
    if spoilable:
        text += " A wound spoils the spell."
    if extras := [special.title() for special in monster.kind.specials if special in _WITH_ATTACKS]:
        text += f" The gamemaster may pay for {listed(extras)}."
    heavy_blow = monster.kind.heavy_blow if monster.heavy else ""
    return IntentionView(target.name, content.terms[by].icon, text, target.id, by, heavy_blow, spoilable)
