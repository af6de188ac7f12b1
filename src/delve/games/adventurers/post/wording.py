"""This module words the questions and events of play by post."""

from delve.games.adventurers.combat import plans
from delve.games.adventurers.core import trait_tests
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.world import MONSTERS, NextTurn, Play
from delve.games.adventurers.post import next_turn, standing
from delve.games.adventurers.post.prompts import CHANGE_PLAN
from delve.kernel import post
from delve.kernel.display import Button, Choice, Field, Form, Line, Question, pick
from delve.kernel.english import counted
from delve.kernel.events import Event
from delve.kernel.prompts import Answer, Option, Prompt

KINDS = (post.STANDING_ORDERS, post.NEXT_TURN, post.FAILED_ORDERS, post.FOLLOW, CHANGE_PLAN, standing.ASSIST_NOW)


def describe_event(event: Event) -> Line | None:
    if isinstance(event, next_turn.OrdersFollowed):
        return Line(f"{event.name} acts on orders.", "aside", "scroll-unfurled")
    if isinstance(event, next_turn.OrdersFailed):
        return Line(_failure(event.name, event.why), "secret", "scroll-unfurled")
    return None


def _failure(name: str, why: str) -> str:
    return f"{name}'s orders were not carried out. {why}"


def question(play: Play, prompt: Prompt) -> Question:
    if prompt.kind == post.STANDING_ORDERS:
        name = "the gamemaster" if prompt.role == MONSTERS else play.world.adventurer(prompt.role).name
        orders = [(o.answer.about, o.answer.choice) for o in prompt.options if type(o.answer) is standing.SetPostOrder]
        return post.standing_orders_question(prompt, name, standing.topics(play, prompt.role), orders)
    who = play.world.adventurer(prompt.role)
    buttons = [_button(prompt, option) for option in prompt.options]
    forms = [_form(play, who, kind) for kind in prompt.forms]
    title = _title(play, who, prompt)
    return Question(prompt.kind, prompt.role, prompt.subject, title, prompt.blocking, buttons, forms, [])


def _title(play: Play, who: Adventurer, prompt: Prompt) -> str:
    world = play.world
    if prompt.kind == CHANGE_PLAN:
        return f"{who.name}'s plan is in"
    if prompt.kind == standing.ASSIST_NOW:
        test = world.test(prompt.subject)
        return f"{world.adventurer(test.who).name} is failing a {test.trait.title()} test. Will {who.name} Assist?"
    orders = next_turn.orders_of(world, who)
    if orders and orders.why_not:
        return _failure(who.name, orders.why_not)
    return f"{who.name}'s next turn: {_orders(orders) if orders else 'no orders'}"


def _band(place: int) -> str:
    return f"{counted(place, 'band')} from the door" if place else "to the door"


def _orders(orders: NextTurn) -> str:
    match orders.kind:
        case "attack":
            return (
                f"attack {orders.target_name or 'the best target'}{f' with {orders.by.title()}' if orders.by else ''}"
            )
        case "heal":
            return f"heal {orders.target_name}, then attack"
        case "go":
            return f"go {_band(orders.place or 0)}, then attack"
    return orders.kind


def _button(prompt: Prompt, option: Option) -> Button:
    match answer := option.answer:
        case plans.PlanAgain():
            return Button(answer, "Change my plan", "main", "anticlockwise-rotation")
        case trait_tests.Assist():
            return Button(answer, "Assist", "main", "three-friends", cost="1 AP", barred=option.barred or "")
        case standing.DeclineAssist():
            return Button(answer, "Let the roll stand", "main", "cancel")
        case next_turn.OrderHold(brace=True):
            return Button(answer, "Brace", "main", "shield", "Give up the attack for +2 Defense.")
        case next_turn.OrderHold():
            return Button(answer, "Hold", "main", "halt", "Stay in this band, and attack from it.")
        case next_turn.WithdrawOrders():
            return Button(answer, "Dismiss" if prompt.kind == post.FAILED_ORDERS else "Withdraw", "main", "cancel")
    return Button(answer, "Follow the orders", "main", "scroll-unfurled")


def _form(play: Play, who: Adventurer, kind: type[Answer]) -> Form:
    """Return a form for orders. It starts from those that stand, so that they are easy to change."""
    world = play.world
    orders = next_turn.orders_of(world, who) or NextTurn("hold")

    def field(name: str, label: str, choices: list[Choice], standing: str | None) -> Field:
        values = [choice.value for choice in choices]
        return pick(name, label, choices, values.index(standing) if standing in values else 0)

    if kind is next_turn.OrderAttack:
        foes = [Choice(next_turn.ANY, "The best target"), *(Choice(foe.id, foe.name) for foe in world.foes)]
        ways = [Choice(next_turn.ANY, "The best way"), *(Choice(by, by.title()) for by in next_turn.weapons(who))]
        fields = field("foe", "Whom", foes, orders.target), field("how", "How", ways, orders.by)
        return Form("order_attack", "Attack", "crossed-swords", fields)
    if kind is next_turn.OrderHealing:
        friends = sorted(next_turn.friends(world, who), key=lambda friend: friend.health)
        whom = field("friend", "Whom", [Choice(friend.id, friend.name) for friend in friends], orders.target)
        return Form("order_healing", "Heal", "health-potion", (whom,), f"It costs 1 AP. {who.name} then attacks.")
    bands = [Choice(str(place), _band(place).capitalize()) for place in range(world.area.places)]
    where = field("where", "Where", bands, str(orders.place))
    return Form("order_move", "Go", "boot-prints", (where,), f"{who.name} then attacks from there.")
