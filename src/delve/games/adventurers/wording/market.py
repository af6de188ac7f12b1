"""This module words the selling of treasure at home, and a town's market."""

from delve.games.adventurers.expedition import market
from delve.games.adventurers.model.events import GoldChanged
from delve.games.adventurers.model.world import Play
from delve.games.adventurers.wording import mechanics
from delve.kernel.display import Button, Line, Question
from delve.kernel.english import listed
from delve.kernel.prompts import Prompt


def question(play: Play, prompt: Prompt) -> Question:
    who = play.world.adventurer(prompt.role)
    items, surplus = {item.id: item for item in who.items}, market.surplus(play, who)
    buttons = []
    for answer in (option.answer for option in prompt.options if isinstance(option.answer, market.Sell)):
        item = items[answer.item]
        note = (
            f"{item.kind.text} It is sold on setting out, unless you sell another."
            if item in surplus
            else item.kind.text
        )
        buttons.append(
            Button(answer, f"Sell {item.kind.name}", "sell", item.kind.icon, note, cost=f"{market.price(item)} gold")
        )
    title = (
        f"{who.name} has {len(who.items)} treasures, and can take {market.CARRIED}"
        if surplus
        else f"{who.name} can sell"
    )
    return Question(prompt.kind, prompt.role, "surplus" if surplus else "", title, False, buttons, [], [])


def trade_question(play: Play, prompt: Prompt) -> Question:
    who = play.world.adventurer(prompt.role)
    items = {item.id: item for item in who.items}
    buttons = []
    for option in prompt.options:
        match answer := option.answer:
            case market.Buy():
                kind = play.content.treasures[answer.ware]
                verb, gold = "Buy", kind.worth
            case market.Sell():
                kind = items[answer.item].kind
                verb, gold = "Sell", market.price(items[answer.item])
            case _:
                continue
        note = mechanics.treasure(play.content, kind)
        # The reason takes the note's place, and a shopper still wants to know what the thing does.
        barred = f"{note}. {option.barred}" if option.barred else ""
        buttons.append(
            Button(answer, f"{verb} {kind.name}", "trade", kind.icon, note, "", f"{gold} gold", barred=barred)
        )
    title = f"{who.name} at the market. The party has {play.world.gold} gold."
    return Question(prompt.kind, prompt.role, "", title, False, buttons, [], [])


def line(event: GoldChanged) -> Line:
    how = f"sells {listed(event.sold)} for" if event.sold else "gains" if event.amount > 0 else "pays"
    return Line(f"The party {how} {abs(event.amount)} gold, and has {event.left}.", icon="two-coins")
