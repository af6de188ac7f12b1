"""A hint explains a rule in one line, at the moment when it first matters. A browser shows each once."""

from collections.abc import Iterator

from delve.games.adventurers.combat import plans
from delve.games.adventurers.core import magic_details, trait_tests
from delve.games.adventurers.expedition import camping, exploring, leaving
from delve.games.adventurers.model.view_types import AdventurersView
from delve.kernel.display import Hint
from delve.kernel.prompts import Answer, Prompt

TEXTS = {
    "push": "Pick a door. Pushing ahead earns adventure points (AP), which the whole party shares.",
    "pools": "AP that you spend become the gamemaster's Hazard points, and come back when those are spent.",
    "doors": "What you see or hear at a door is true of the area beyond, unless that turns out to be safe.",
    "trail": "Footprints mark the door that a clue points to. It is the shorter way to the boss.",
    "camp": "A camp in a room heals everyone, for one of your supplies. Only a safe room cannot be ambushed.",
    "carried": "The unconscious are carried along, and wake as soon as they are healed.",
    "force": "With AP to spare, you can force what lies ahead instead of leaving it to the dice.",
    "loot": "Treasure that nobody takes is shared out when the party moves on.",
    "wonder": "A wonder can be left alone. If you try it, one roll settles it, for better or worse.",
    "lair": "The boss is behind the last door. Camp first if anyone is hurt.",
    "leave": "The quest is won once the prize is outside. Keep 1 AP for each adventurer's Level.",
    "grey": "An area is safe or dangerous for good. Nothing can attack or follow you in a safe one.",
    "obstacle": "One adventurer tries, with one roll. Each button shows that adventurer's chance.",
    "outside": "Outside, everyone heals and restocks. A newly found way out lets each buy a Level for 1 AP.",
    "ended": "Each newly found way out lets an adventurer buy a Level for 1 AP. One not yet chosen is kept.",
    "plan": "Everyone plans at once, and then the seven steps run. The filled button is a sensible plan.",
    "heavy_blow": "A heavy blow takes 4 Health. Foil it, and for a turn each hit on that monster takes 1 more.",
    "intentions": "Under each monster is whom it goes for, and with what. Brace, Guard, move away or fell it first.",
    "off_balance": "A monster that is off balance loses 1 more Health to each hit, for this turn only.",
    "bands": "Tap a foe to aim and again to attack, which includes the Move that it needs. Tap a band to go there.",
    "dark": "In the dark your Move is 1. Relighting costs 1 AP and, in a fight, your whole turn.",
    "spell": "A spell costs 1 AP and goes off last. If you are wounded first, you lose it and keep the AP.",
    "conjure": "Magic can add a detail instead of attacking. The greater the change, the harder the roll.",
    "flee": "The party can flee while plans are made. Foes left behind heal, and the alarm strengthens the boss.",
    "dice": "The better die is picked. You narrate a white success or a black failure: tap what it changes.",
    "attack": "Your total must beat the number on the foe's shield. A hit takes 1 Health.",
    "defense": "The attacker has rolled already. Match its total with Defense and a die, or be hit.",
    "move": "One band is a free Move. Further, or on risky ground, takes a roll.",
    "boost": "Switch a Special on before you answer. It costs 1 AP only if your die calls for it.",
    "assist": "Assist lends a friend two more dice, for 1 AP. It is offered while their roll is on the table.",
    "hand_over": "For 1 AP you can take a narration from the gamemaster, who would use it against you.",
    "sell": "Short of AP? Hand your narration over for a point. Every second one in a fight gives the monsters +1.",
    "narrate": "You have a narration to use, in the gold bar. Pick what it changes. Words are optional.",
    "offer": "Handing a narration over earns 1 AP, but the penalty that the gamemaster picks counts double.",
    "resilience": "Heroic resilience restores 1 Health for 1 AP, once an encounter. At 0, you use it by default.",
    "staggered": "At 0 Health you are staggered, and fall when the turn ends. One more wound can kill.",
    "next_area": "A roll gives the party new AP. Forcing an area costs Hazard points, which become their AP.",
    "orders": "Each monster follows its nature unless you give it an order. Its Specials cost Hazard points.",
    "tools": "If the players try something else, tell the story, call a test or call a truce, from behind the screen.",
    "rest": "You set how much a camp heals. In a dangerous area, you can pay for an ambush instead.",
}
_OF_KIND = {
    "grey": ("grey",), "obstacle": ("obstacle",), "outside": ("outside",), "rally": ("staggered",),
    "next_area": ("next_area", "tools"), "orders": ("orders", "tools"), "camp": ("rest",),
}  # fmt: skip


def of(view: AdventurersView, prompt: Prompt) -> tuple[Hint, ...]:
    """Return a prompt's hints, the most pressing first.

    They use only the seat's view and options, so betray no secret.
    """
    match prompt.kind:
        case "explore":
            apt = _exploring(view, prompt)
        case "plan":
            apt = _planning(view, prompt)
        case "keep":
            apt = _rolling(view, prompt)
        case "ended":
            apt = iter([("ended", any(who.state != "dead" for who in view.party))])
        case kind:
            apt = ((name, True) for name in _OF_KIND.get(kind, ()))
    return tuple(Hint(f"adventurers/{name}", TEXTS[name]) for name, matters in apt if matters)


def _offers(prompt: Prompt, kind: type[Answer]) -> bool:
    return any(isinstance(option.answer, kind) for option in prompt.open_options)


def _exploring(view: AdventurersView, prompt: Prompt) -> Iterator[tuple[str, bool]]:
    assert view.scene and view.quest
    ways = [way for area in view.chart if area.id == view.scene.area for way in area.exits if not way.to]
    hurt = any(who.state != "dead" and who.health < who.traits["health"] for who in view.party)
    yield "leave", view.quest.won and _offers(prompt, leaving.Leave)
    yield "push", bool(ways)
    yield "lair", any(way.way == "lair" for way in ways)
    yield "wonder", view.scene.puzzle is not None
    yield "carried", any(who.state == "unconscious" for who in view.party)
    yield "camp", hurt and view.supplies > 0 and _offers(prompt, camping.Camp)
    yield "trail", any(way.trail for way in ways)
    yield "pools", len(view.chart) > 1
    yield "doors", any(way.hint for way in ways)
    yield "loot", bool(view.scene.loot)
    yield "force", view.ap > len(view.party) and _offers(prompt, exploring.Force)


def _planning(view: AdventurersView, prompt: Prompt) -> Iterator[tuple[str, bool]]:
    me = next(who for who in view.party if who.id == prompt.role)
    answers = [option.answer for option in prompt.open_options]
    foes = view.scene.monsters if view.scene else []
    yield "plan", True
    yield "heavy_blow", any(foe.intention and foe.intention.heavy_blow for foe in foes)
    yield "off_balance", any(foe.off_balance for foe in foes)
    yield "dark", _offers(prompt, plans.Relight)
    yield "offer", any(told.narrator == me.id and told.wanted for told in view.narrations)
    yield "narrate", any(told.narrator == me.id for told in view.narrations)
    yield "staggered", me.health == 1
    yield "bands", True
    yield "intentions", bool(foes)
    yield "resilience", me.health < me.traits["health"]
    yield "flee", any(who.state != "conscious" for who in view.party)
    yield "assist", any(special.name.endswith("Assist") for special in me.specials)
    yield "spell", any(isinstance(answer, plans.Attack) and answer.by == "magic" for answer in answers)
    yield "pools", True
    yield "conjure", _offers(prompt, magic_details.Conjure)


def _rolling(view: AdventurersView, prompt: Prompt) -> Iterator[tuple[str, bool]]:
    roll = next(roll for roll in view.rolls if roll.id == prompt.subject)
    answers = [option.answer for option in prompt.open_options]
    yield "dice", True
    yield from ((purpose, roll.purpose == purpose) for purpose in ("defense", "attack", "move"))
    yield "boost", _offers(prompt, trait_tests.Boost) or _offers(prompt, trait_tests.ToggleBurstTarget)
    yield "assist", any(die.lender for die in roll.dice)
    yield "hand_over", any(isinstance(answer, trait_tests.Keep) and answer.buy for answer in answers)
    yield "sell", view.ap <= 1 and any(isinstance(answer, trait_tests.Keep) and answer.sell for answer in answers)
