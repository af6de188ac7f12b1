"""This module words the questions and events of play by post."""

from delve.games.multiverse.combat import targeting
from delve.games.multiverse.model.world import CREATURES, Actor, NextTurn, Play, TalentUse
from delve.games.multiverse.post import following, next_turn, standing, turn_order
from delve.kernel import post
from delve.kernel.display import Button, Choice, Field, Form, Line, Question, pick
from delve.kernel.events import Event
from delve.kernel.prompts import Answer, Prompt

KINDS = (post.READY, post.STANDING_ORDERS, post.NEXT_TURN, post.FAILED_ORDERS, post.FOLLOW)
_PLACES = {"away": "away from the foes", "objective": "to the objective", "exit": "to a way out"}
_SPARE = {"fight": "attack, spending nothing", "end": "end the turn", "ask": "ask me"}
_HOLD = "Stay here, and attack whoever can be reached."


def describe_event(event: Event) -> Line | None:
    if isinstance(event, following.OrdersFollowed):
        return Line(f"{event.name} acts on orders.", "aside", "scroll-unfurled")
    if isinstance(event, following.OrdersFailed):
        return Line(_failure(event.name, event.why), "secret", "scroll-unfurled")
    return None


def _failure(name: str, why: str) -> str:
    return f"{name}'s orders were not carried out. {why}"


def question(play: Play, prompt: Prompt) -> Question:
    if prompt.kind == post.STANDING_ORDERS:
        names = (actor.name for actor in play.world.party if actor.role == prompt.role and not actor.corpse)
        name = "the Delve Master" if prompt.role == CREATURES else next(names)
        orders = [(o.answer.about, o.answer.choice) for o in prompt.options if type(o.answer) is standing.SetPostOrder]
        return post.standing_orders_question(prompt, name, standing.topics(play, prompt.role), orders)
    buttons = [_button(play, prompt, option.answer) for option in prompt.options]
    forms = [_form(play, play.world.actors[prompt.subject], kind) for kind in prompt.forms]
    return Question(prompt.kind, prompt.role, prompt.subject, _title(play, prompt), prompt.blocking, buttons, forms, [])


def _title(play: Play, prompt: Prompt) -> str:
    world = play.world
    if prompt.kind == post.READY:
        return f"{world.actors[world.active].name} has begun a turn" if world.active else "Your turn is ready"
    actor = world.actors[prompt.subject]
    orders = actor.next_turn
    if orders and prompt.kind == post.FAILED_ORDERS:
        return _failure(actor.name, orders.why_not)
    return f"{actor.name}'s next turn: {_orders(play, orders) if orders and not orders.why_not else 'no orders'}"


def _orders(play: Play, orders: NextTurn) -> str:
    how = f" with {_deed(play, orders.deed)}" if orders.deed else ""
    match orders.kind:
        case "hold":
            return "hold"
        case "go":
            what = f"go {_PLACES.get(orders.place) or f'beside {orders.target_name}'}"
        case kind:
            what = f"{kind} {orders.target_name or 'the best target'}{how}"
    return what if orders.then == "fight" else f"{what}, then {_SPARE[orders.then]}"


def _deed(play: Play, deed: TalentUse) -> str:
    talent, weapon = play.content.talents[deed.talent], targeting.weapon_of(play, deed)
    return f"{talent.name} ({weapon.name})" if weapon else talent.name


def _button(play: Play, prompt: Prompt, answer: Answer) -> Button:
    match answer:
        case turn_order.TakeTurn():
            actor = play.world.actors[answer.actor]
            note = "They can finish their turn afterwards." if play.world.active else ""
            return Button(answer, f"Take {actor.name}'s turn now", "main", actor.kind.icon, note)
        case next_turn.OrderHold():
            return Button(answer, "Hold", "main", "flying-flag", _HOLD)
        case next_turn.WithdrawOrders():
            return Button(answer, "Dismiss" if prompt.kind == post.FAILED_ORDERS else "Withdraw", "main", "cancel")
    return Button(answer, "Follow the orders", "main", "scroll-unfurled")


def _form(play: Play, actor: Actor, kind: type[Answer]) -> Form:
    """Return a form for orders. It starts from those that stand, so that they are easy to change."""
    orders = actor.next_turn or NextTurn("hold")

    def field(name: str, label: str, choices: list[Choice], standing: str | None) -> Field:
        values = [choice.value for choice in choices]
        return pick(name, label, choices, values.index(standing) if standing in values else 0)

    def how(deeds: dict[str, TalentUse], *first: Choice) -> Field:
        choices = [*first, *(Choice(key, _deed(play, deed)) for key, deed in deeds.items())]
        return field("how", "How", choices, next((key for key, deed in deeds.items() if deed == orders.deed), None))

    who = pick("actor", "Who", [Choice(actor.id, actor.name)])
    spare = [Choice(value, label.capitalize()) for value, label in _SPARE.items()]
    then = field("then", "With any actions left", spare, orders.then)
    if kind is next_turn.OrderAttack:
        foes = [Choice(next_turn.ANY, "The best target"), *(Choice(f.id, f.name) for f in next_turn.foes(play, actor))]
        ways = how(next_turn.attacks(play, actor), Choice(next_turn.ANY, "The best attack that spends nothing"))
        return Form(
            "order_attack", "Attack", "crossed-swords", (who, field("foe", "Whom", foes, orders.target), ways, then)
        )
    if kind is next_turn.OrderHealing:
        party = [Choice(member.id, member.name) for member in next_turn.patients(play)]
        whom = field("patient", "Whom", party, orders.target)
        return Form("order_healing", "Heal", "health-potion", (who, whom, how(next_turn.cures(play, actor)), then))
    places = [Choice(place, _PLACES[place].capitalize()) for place in next_turn.places(play, actor)]
    places += [Choice(other.id, f"Beside {other.name}") for other in next_turn.landmarks(play, actor)]
    where = field("where", "Where", places, orders.place or orders.target)
    return Form("order_move", "Go", "boot-prints", (who, where, then))
