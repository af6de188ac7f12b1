"""This module turns a prompt into the question that a seat sees."""

from delve.games.multiverse.campaign import obstacles, oracle, settlements, unscripted
from delve.games.multiverse.combat import effects, health
from delve.games.multiverse.model.world import CREATURES, Play
from delve.games.multiverse.stats import vision
from delve.games.multiverse.stats.resolutions import Resolve
from delve.games.multiverse.wording import buttons, campaign_forms, hints, lingering_buttons, numbers
from delve.games.multiverse.wording.forms import form
from delve.kernel.display import Question, number
from delve.kernel.english import signed
from delve.kernel.prompts import Prompt
from delve.story import bots as story_bots
from delve.story import wording as story_wording

_TITLES = {
    "encounter": "What next?",
    "camp": "The party",
    "retire": "The party",
    "scene": "What do you do?",
    "contest": "What do you say?",
    "concluded": "What next?",
    "opening": "{name}'s free actions",
    "advance": "{name} has a choice to make",
    "respite": "{name} can help",
    "pack": "{name}'s pack",
    "cards": "{name}'s exploration activities",
    "errands": "{name}'s day",
    "mastering": "The story",
    "bring": "Bring in a Hero",
    "setup": "Ready?",
    "ended": "What next?",
    "claim": "Who goes next?",
    "turn": "{name}'s turn",
    "endure": "{name} is Dying, and must choose",
    "essence": "Will {name} spend Essence?",
    "confused": "{name} is lost in confusion. What happens?",
    "bonus": "Which bonus does {name} take?",
    "fumble": "{name} has fumbled",
    "puppet": "Who plays {name} this round?",
    "ending": "Is the fight over?",
    "morale": "The party",
    "orders": "Standing orders",
    "rulings": "Rulings",
    "map": "Fog and walls",
    "fog": "Painted fog",
    "beaten": "The party is beaten. What follows?",
}
_FINDINGS = {
    "fact": "{who} finds something out. What is it?",
    "facts": "{who} finds out two things. What are they?",
    "falsehood": "{who} fumbles, and hears something believable but false. What is it?",
}
_ROLLS: dict[type, str] = {
    effects.RollHealing: "healing",
    settlements.Repairing: "the repair",
    oracle.OracleRoll: "the oracle",
}
_TRIGGERS = {
    "risky": "{cause} does something Risky. {name} can react",
    "hit": "{name} is hit, and can react",
    "missed": "{cause} misses. {name} can react",
    "falling": "{name} is Falling",
    "ally_dies": "{cause} is about to die. {name} can react",
}


def question(play: Play, prompt: Prompt) -> Question:
    if prompt.roll:
        dice = [number(str(index), f"d{sides}", 0, 1, sides) for index, sides in enumerate(prompt.roll.sides)]
        return Question("roll", prompt.role, "", _roll_title(play), True, [], [], dice)
    if prompt.kind in story_bots.KINDS:
        return story_wording.question(play, prompt)
    listed = [buttons.of(play, prompt, option) for option in prompt.options]
    forms = [form(play, kind) for kind in prompt.forms]
    asked = Question(prompt.kind, prompt.role, prompt.subject, _title(play, prompt), prompt.blocking, listed, forms, [])
    asked.hints = hints.of(play, prompt) if prompt.blocking else ()
    return asked


def _title(play: Play, prompt: Prompt) -> str:
    actors = play.world.actors
    who, *rest = prompt.subject.split("/")
    if prompt.kind == "react":
        cause = actors[rest[1]]
        known = prompt.role == CREATURES or vision.seen(play, cause)
        return _TRIGGERS[rest[0]].format(name=actors[who].name, cause=cause.name if known else vision.UNSEEN)
    if prompt.kind == "remedy":
        return lingering_buttons.title(play, prompt)
    if prompt.kind == "essence" and actors[who].essence == 1:
        return f"Will {actors[who].name} spend their last Essence?"
    if prompt.kind == "tell":
        finding = play.top(unscripted.AskWhatIsLearned)
        return _FINDINGS[finding.earned].format(who=finding.who)
    if prompt.kind == "judge":
        tried = play.top(obstacles.Judging).attempt
        how = f"{tried.boldness}, with {tried.attribute.title()}, to {campaign_forms.purpose(tried.aim)}"
        return f"{actors[who].name}'s attempt is {how}. What is the Mark?"
    return _TITLES[prompt.kind].format(name=actors[who].name if who in actors else "")


def _roll_title(play: Play) -> str:
    frame = play.stack[-1]
    if isinstance(frame, Resolve):
        made = frame.resolution
        return f"Roll for {made.what}: {signed(made.modifier)} against {made.mark}"
    if isinstance(frame, health.RollDamage):
        return f"Roll {numbers.dice(frame.blow.formula()[0])} for damage"
    return f"Roll for {_ROLLS.get(type(frame), 'the Delve Master')}"
