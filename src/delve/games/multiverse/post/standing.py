"""Standing orders answer all that a player would be asked outside their own turn.

Always and never are the same orders as in live play. What is left to ask there is by default answered as a bot would.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.bots import dispatch, surge
from delve.games.multiverse.combat import endings, health, reactions, rounds, standing_orders, talents
from delve.games.multiverse.encounter import lingering
from delve.games.multiverse.entries.combat import LostEffect, Talent
from delve.games.multiverse.model.world import CALLS, CREATURES, Actor, Play
from delve.games.multiverse.post import stand_in
from delve.games.multiverse.stats import modifiers
from delve.kernel.post import DECIDE_OR_ASK, DICE, LABELS, STANDING_ORDERS, Players, Standing, Topic
from delve.kernel.prompts import Answer, Option, Prompt

NOBODY: frozenset[str] = frozenset()
SURGE = Topic("heroic_surge", "Heroic Surge", {"never": "Never", "judge": "When it pays", "always": "Always"})
_ESSENCE = Topic(
    talents.ESSENCE, "Spend Essence to be healed", {"always": "All but my last", "never": "Never", "ask": "Ask me"}
)
_PICKING = Topic(health.PICKING, "Damage bonuses", {"always": "Take the best", "ask": "Ask me"})
_DICE = Topic(DICE, "Roll real dice", {"judge": "On my turn", "always": "Always", "never": "Never"})
_FOR_A_PLAYER = {
    "endure": Topic("endure", "Stay conscious while Dying", DECIDE_OR_ASK),
    "opening": Topic("opening", "Free actions before a fight", DECIDE_OR_ASK),
    "remedy": Topic("remedy", "First aid after a fight", DECIDE_OR_ASK),
}
_CREATURES_CHOICES = Topic("creatures", "The creatures' reactions and other choices out of turn", DECIDE_OR_ASK)
_FOR_THE_DELVE_MASTER = {
    "claim": Topic("creature_order", "Which creature goes next", DECIDE_OR_ASK),
    **dict.fromkeys(("react", "endure", "essence", "confused", "remedy"), _CREATURES_CHOICES),
    **dict.fromkeys(("fumble", "puppet"), Topic("fumble", "Fumbles, and who plays the Confused", DECIDE_OR_ASK)),
    "ending": Topic("ending", "End a fight that the party has won", {"judge": "At once", "ask": "Ask me"}),
}


def _seat_of(role: str) -> str:
    """Return the role that keeps this role's orders. The Delve Master has one set for both duties."""
    return CREATURES if role == CALLS else role


def _actors_of(play: Play, role: str) -> list[Actor]:
    return [actor for actor in play.world.party if actor.role == role and not actor.corpse]


def _is_lasting(talent: Talent) -> bool:
    return any(isinstance(effect, LostEffect) for effect in talent.effect.success)


def _reaction(talent: Talent) -> Topic:
    return Topic(talent.id, talent.name, {"ask": "Ask me", "never": "Never"} if _is_lasting(talent) else LABELS)


def topics(play: Play, role: str, real_dice: bool = True) -> list[Topic]:
    dice = [_DICE] if real_dice else []
    if role == CREATURES:
        return [*{topic.about: topic for topic in _FOR_THE_DELVE_MASTER.values()}.values(), *dice]
    actors = _actors_of(play, role)
    known = {talent.id: talent for actor in actors for talent in modifiers.talents(play, actor)}
    reacting = [_reaction(talent) for talent in known.values() if talent.trigger not in (None, "round")]
    surging = [SURGE] if any(actor.hero for actor in actors) else []
    return [*reacting, *surging, _ESSENCE, _PICKING, *_FOR_A_PLAYER.values(), *dice]


def chosen(play: Play, role: str, topic: Topic) -> Standing:
    actors = _actors_of(play, role)
    by_post = play.world.post_orders.get(_seat_of(role), {}).get(topic.about)
    if topic is SURGE:
        return "judge" if by_post == "judge" else "always" if any(actor.surge for actor in actors) else "never"
    habit = next((actor.habits[topic.about] for actor in actors if topic.about in actor.habits), None)
    if topic in (_ESSENCE, _PICKING):
        return topic.chosen(habit)
    if topic.about in play.content.talents:
        return topic.chosen(None if habit == "ask" else habit, "ask" if by_post == "ask" else None)
    return topic.chosen(by_post)


class SetPostOrder(Answer, tag="set_post_order", frozen=True):
    about: str
    choice: Standing

    def apply(self, play: Play, role: str) -> None:
        play.world.post_orders.setdefault(role, {})[self.about] = self.choice
        is_habit = self.about in (_ESSENCE.about, _PICKING.about) or self.about in play.content.talents
        for actor in _actors_of(play, role):
            if self.about == SURGE.about:
                actor.surge = actor.hero and self.choice == "always"
            elif self.choice == "judge":
                actor.habits.pop(self.about, None)
            elif is_habit:
                actor.habits[self.about] = self.choice


def prompts(play: Play, players: Players) -> Iterator[Prompt]:
    roles = dict.fromkeys(actor.role for actor in play.world.party if not actor.corpse)
    for role in (*roles, CREATURES):
        if role in players.roles or (role == CREATURES and CALLS in players.roles):
            options = tuple(
                Option(SetPostOrder(topic.about, choice), on=choice == standing)
                for topic in topics(play, role, players.real_dice)
                for standing in [chosen(play, role, topic)]
                for choice in topic.choices
            )
            yield Prompt(role, STANDING_ORDERS, options=options, blocking=False)


def answered(play: Play, prompt: Prompt) -> Prompt:
    """Return a person's prompt with the answer that their standing orders give, if they give one."""
    if prompt.kind == "orders":
        return _without_habits(play, prompt)
    if prompt.kind == "react" and prompt.role != CREATURES:
        return _reacting(play, prompt)
    if prompt.kind == "ending" and endings.verdict(play) != "victory":
        return prompt
    is_duty = _seat_of(prompt.role) == CREATURES
    topic = (_FOR_THE_DELVE_MASTER if is_duty else _FOR_A_PLAYER).get(prompt.kind)
    if topic is None or prompt.standing_answer or prompt.lasting or chosen(play, prompt.role, topic) == "ask":
        return prompt
    answer = stand_in.decide(play, prompt, NOBODY)
    if isinstance(answer, lingering.Withhold) and answer != dispatch.decide(play, prompt, NOBODY):
        # The only help worth giving takes the healer's last Essence, which is theirs to decide.
        return prompt
    return replace(prompt, standing_answer=answer)


def _reacting(play: Play, prompt: Prompt) -> Prompt:
    def talent_of(answer: Answer | None) -> Talent | None:
        return play.content.talents[answer.deed.talent] if isinstance(answer, reactions.React) else None

    habitual = talent_of(prompt.standing_answer)
    if prompt.standing_answer and not (habitual and _is_lasting(habitual)):
        return prompt
    offered = filter(None, (talent_of(option.answer) for option in prompt.options))
    essence = play.world.actors[play.top(reactions.Reacting).actor].essence
    asked = any(
        chosen(play, prompt.role, _reaction(talent)) == "ask" or 0 < essence <= talent.essence for talent in offered
    )
    return replace(prompt, standing_answer=None if asked else dispatch.decide(play, prompt, NOBODY))


def _without_habits(play: Play, prompt: Prompt) -> Prompt:
    """Take a player's habits out of the live orders, so that they are set in one place, and set Surge if it pays."""
    if prompt.role == CREATURES:
        return prompt
    options = tuple(o for o in prompt.options if not isinstance(o.answer, standing_orders.SetStandingOrder))
    toggle = None
    if chosen(play, prompt.role, SURGE) == "judge" and (play.world.phase != "fighting" or play.stack):
        heroes = (hero for hero in play.world.heroes if hero.role == prompt.role and surge.time_to_choose(play))
        toggle = next((hero.id for hero in heroes if hero.surge != surge.should_surge(play, hero)), None)
        options = tuple(o for o in options if toggle or not isinstance(o.answer, standing_orders.SetSurge))
    return replace(prompt, options=options, standing_answer=standing_orders.SetSurge(toggle) if toggle else None)


def rolls_own_dice(play: Play, role: str) -> bool:
    """Say whether a roll is left to real dice. By default it is in a turn that the roller is playing in person."""
    choice = chosen(play, role, _DICE)
    if choice != "judge":
        return choice == "always"
    turn = next((frame for frame in reversed(play.stack) if isinstance(frame, rounds.Turn)), None)
    actor = play.world.actors[turn.actor] if turn else None
    return actor is not None and actor.player == _seat_of(role) and not actor.has_orders
