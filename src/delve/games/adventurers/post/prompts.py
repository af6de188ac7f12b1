"""This module turns the prompts of live play into those of play by post."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.adventurers.combat import plans, traps, turns
from delve.games.adventurers.expedition import exploring
from delve.games.adventurers.model.world import Play
from delve.games.adventurers.post import next_turn, standing
from delve.kernel.post import FOLLOW, Players
from delve.kernel.prompts import Answer, Option, Prompt

CHANGE_PLAN = "change_plan"


def adapt(play: Play, prompts: list[Prompt], players: Players) -> Iterator[Prompt]:
    helpers = {prompt.role: prompt for prompt in standing.assists_to_ask(play, prompts, players)}
    yield from helpers.values()
    for prompt in prompts:
        if helpers and (prompt.kind == "keep" or (prompt.kind == "assist" and prompt.role in helpers)):
            continue
        if prompt.role not in players.roles:
            yield prompt
        elif prompt.kind == "plan" and _has_orders(play, prompt.role):
            follow = next_turn.FollowOrders()
            yield Prompt(prompt.role, FOLLOW, prompt.subject, (Option(follow),), standing_answer=follow)
        elif prompt.kind != "habits":
            yield replace(prompt, standing_answer=standing.answer(play, prompt, players))
    yield from _changes_of_plan(play, players)
    yield from next_turn.prompts(play, players)
    yield from standing.prompts(play, players)


def _has_orders(play: Play, role: str) -> bool:
    orders = next_turn.orders_of(play.world, play.world.adventurer(role))
    return orders is not None and not orders.why_not


def _changes_of_plan(play: Play, players: Players) -> Iterator[Prompt]:
    """Let each plan be made again until the last is in. Relighting a lamp has been paid for, and so stands."""
    if play.stack and isinstance(play.stack[-1], turns.Planning):
        for who in play.world.party:
            if who.id in players.roles and who.free_to_act and who.plan.ready and not who.plan.review:
                yield Prompt(who.id, CHANGE_PLAN, options=(Option(plans.PlanAgain()),), blocking=False)


def bot(play: Play, prompt: Prompt) -> Answer | None:
    """Answer one of the prompts that only play by post has, as a suggestion or for a player who has not come."""
    if prompt.kind != standing.ASSIST_NOW:
        return prompt.standing_answer
    return standing.judgment(play, replace(prompt, kind="assist")) or standing.DeclineAssist()


def is_routine(play: Play, answer: Answer) -> bool:
    if isinstance(answer, exploring.Travel):
        area = play.world.areas[answer.area]
        return area.cleared and not area.monsters
    return isinstance(answer, traps.Attempt)
