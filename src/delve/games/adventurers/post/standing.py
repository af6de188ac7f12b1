"""Standing orders answer all that a player would be asked between one plan and the next.

Always and never are the same orders as in live play. What is left to ask there is by default answered as a bot would.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.adventurers.bots import dispatch
from delve.games.adventurers.bots.sight import Sight
from delve.games.adventurers.combat import plans
from delve.games.adventurers.core import health, intentions, loot, trait_tests
from delve.games.adventurers.expedition.anytime_actions import OPTIONAL
from delve.games.adventurers.model.world import MONSTERS, Play
from delve.kernel.post import DECIDE_OR_ASK, DICE, LABELS, STANDING_ORDERS, Players, Standing, Topic
from delve.kernel.prompts import Answer, Option, Prompt

NOBODY: frozenset[str] = frozenset()
ASSIST_NOW = "assist_now"
"""A prompt of this kind holds up a roll for a friend who has asked to be asked about Assist."""
_KEEP = Topic("keep", "Which die to keep", DECIDE_OR_ASK)
_NARRATION = Topic(
    "narration", "My narration", {"judge": "Use or hand over", "always": "Always use", "never": "Leave it for me"}
)
_RESILIENCE = Topic("resilience", "Resilience at 0 Health", {"always": "Always", "never": "Never", "ask": "Ask me"})
_TEND = Topic("tend", "Heal a staggered friend", {"judge": "Always", "never": "Never"})
_AIM = Topic("aim", "A new target, when mine is gone", DECIDE_OR_ASK)
_PICK_UP = Topic("pick_up", "Who picks up an item", {"judge": "Whoever it suits", "ask": "Ask us"})
_REVIEW = Topic(
    "review", "Ask me again when the monsters' intentions change", {"judge": "For a heavy blow", "ask": "Always"}
)
_PURSUIT = Topic("pursuit", "Whether monsters give chase", DECIDE_OR_ASK)
_DICE = Topic(DICE, "Roll real dice", {"never": "Never", "always": "Always"})
_SPECIALS: dict[str, Topic] = {special: Topic(special, special.title(), LABELS) for special in OPTIONAL}


def topics(play: Play, role: str, real_dice: bool = True) -> list[Topic]:
    dice = [_DICE] if real_dice else []
    if role == MONSTERS:
        return [_PURSUIT, *dice]
    who = play.world.adventurer(role)
    specials = [_SPECIALS[special] for special in OPTIONAL if who.grade(special)]
    tending = [_TEND] if who.grade("healer") else []
    return [_KEEP, _NARRATION, *specials, _RESILIENCE, *tending, _AIM, _PICK_UP, _REVIEW, *dice]


def chosen(play: Play, role: str, topic: Topic) -> Standing:
    by_post = play.world.post_orders.get(role, {}).get(topic.about)
    if topic is _RESILIENCE:
        return play.world.adventurer(role).habit(topic.about)
    if topic.about in _SPECIALS:
        habit = play.world.adventurer(role).habit(topic.about)
        return "judge" if habit == "ask" and by_post != "ask" else habit
    return topic.chosen(by_post)


class SetPostOrder(Answer, tag="set_post_order", frozen=True):
    about: str
    choice: Standing

    def apply(self, play: Play, role: str) -> None:
        play.world.post_orders.setdefault(role, {})[self.about] = self.choice
        if self.about in _SPECIALS or self.about == _RESILIENCE.about:
            play.world.adventurer(role).habits[self.about] = "ask" if self.choice == "judge" else self.choice


class DeclineAssist(Answer, tag="decline_assist", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.world.test(play.top(trait_tests.KeepDie).test).declined.append(role)


def prompts(play: Play, players: Players) -> Iterator[Prompt]:
    for role in (*(who.id for who in play.world.living), MONSTERS):
        if role in players.roles:
            options = tuple(
                Option(SetPostOrder(topic.about, choice), on=choice == standing)
                for topic in topics(play, role, players.real_dice)
                for standing in [chosen(play, role, topic)]
                for choice in topic.choices
            )
            yield Prompt(role, STANDING_ORDERS, options=options, blocking=False)


def judgment(play: Play, prompt: Prompt) -> Answer | None:
    return dispatch.decide(play, Sight(play), prompt, NOBODY)


def assists_to_ask(play: Play, prompts: list[Prompt], players: Players) -> Iterator[Prompt]:
    """Yield a question for each friend who could save the roll on the table, and wants to be asked."""
    rescuers = next((prompt.interrupters for prompt in prompts if prompt.kind == "keep"), ())
    for prompt in prompts:
        able = prompt.kind == "assist" and prompt.role in rescuers and prompt.role in players.roles
        asked = able and chosen(play, prompt.role, _SPECIALS["assist"]) == "ask"
        if asked and prompt.role not in play.world.test(prompt.subject).declined:
            yield Prompt(prompt.role, ASSIST_NOW, prompt.subject, (*prompt.options, Option(DeclineAssist())))


def answer(play: Play, prompt: Prompt, players: Players) -> Answer | None:
    """Return what a person's standing orders answer, or None to leave the prompt to them."""
    role = prompt.role
    match prompt.kind:
        case "keep":
            return _keep(play, prompt)
        case "assist" if chosen(play, role, _SPECIALS["assist"]) == "judge":
            return judgment(play, prompt)
        case "aim" | "pursuit" if chosen(play, role, _AIM if prompt.kind == "aim" else _PURSUIT) == "judge":
            return judgment(play, prompt)
        case "review" if chosen(play, role, _REVIEW) == "judge" and not faces_a_heavy_blow(play, role):
            return plans.KeepPlan()
        case "pick_up":
            near = {option.answer.to for option in prompt.options if isinstance(option.answer, loot.Take)}
            asked = any(chosen(play, who, _PICK_UP) == "ask" for who in players.roles if who in near)
            return None if asked else prompt.options[0].answer
        case "sheet" if play.world.fight and chosen(play, role, _TEND) == "judge":
            cures = (option.answer for option in prompt.open_options if isinstance(option.answer, health.Tend))
            return next((cure for cure in cures if not play.world.adventurer(cure.target).standing), None)
    return prompt.standing_answer


def faces_a_heavy_blow(play: Play, role: str) -> bool:
    """Say whether a heavy blow is shown to be meant for an adventurer who neither Braces nor has a guard."""
    world = play.world
    who = world.adventurer(role)
    covered = who.plan.deed == "brace" or any(friend.plan.guards == role for friend in world.party)
    return not covered and any(foe.heavy and intentions.intention(world, foe).target is who for foe in world.foes)


def _keep(play: Play, prompt: Prompt) -> Answer | None:
    role, narration = prompt.role, chosen(play, prompt.role, _NARRATION)
    if isinstance(usual := prompt.standing_answer, trait_tests.Keep):
        return usual.die if narration == "never" else usual
    toggles = [option.answer for option in prompt.open_options if option.on is not None]
    specials = {toggle.special if isinstance(toggle, trait_tests.Boost) else "burst" for toggle in toggles}
    if any(chosen(play, role, topic) == "ask" for topic in (_KEEP, *(_SPECIALS[special] for special in specials))):
        return None

    def is_allowed(option: Option) -> bool:
        keep = option.answer
        if not isinstance(keep, trait_tests.Keep) or narration == "judge":
            return True
        return not keep.sell and (narration == "always" or keep.consequence is None)

    return judgment(play, replace(prompt, options=tuple(filter(is_allowed, prompt.options))))


def rolls_own_dice(play: Play, role: str) -> bool:
    return chosen(play, role, _DICE) == "always"
