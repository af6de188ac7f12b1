"""This module words the orders that players give to the party's bots."""

from functools import lru_cache

from delve.games.multiverse.combat.standing_orders import OrderBots
from delve.games.multiverse.model.events import BotOrder, OrderGiven
from delve.kernel.display import Button, Line

_BUTTONS: dict[BotOrder, tuple[str, str, str]] = {
    "hold": ("Hold", "flying-flag", "Bots fight from where they stand."),
    "guard": ("Guard me", "shield", "Bots stay beside you, and go for whoever can reach you."),
    "save": ("Save your resources", "soul", "Bots spend nothing that runs out, unless it saves a Hero."),
    "focus": ("Focus on {target}", "archer", "Bots attack this one whenever they can."),
}
_CALLS: dict[BotOrder, tuple[str, str]] = {
    "hold": ("Hold your ground!", "Move as you please!"),
    "guard": ("To me!", "I can manage. Go!"),
    "save": ("Keep something for later!", "Hold nothing back!"),
    "focus": ("Everyone on {target}!", "Never mind {target}!"),
}


@lru_cache(maxsize=1024)
def button(answer: OrderBots, target: str, on: bool | None) -> Button:
    label, icon, note = _BUTTONS[answer.order]
    return Button(answer, label.format(target=target), "bot_order", icon, note, answer.target or "", on=on)


def line(event: OrderGiven) -> Line:
    given, withdrawn = _CALLS[event.order]
    call = (given if event.on else withdrawn).format(target=event.target)
    return Line(f"{event.name} calls out: “{call}”", "story", _BUTTONS[event.order][1])
