"""A prompt as a seat sees it."""

from collections.abc import Iterator
from operator import itemgetter

from delve.games.multiverse import damage, deeds, effects, talents, vision
from delve.games.multiverse.campaign import obstacles, oracle, settlements
from delve.games.multiverse.keeping import by_stat_block
from delve.games.multiverse.resolutions import Resolve
from delve.games.multiverse.wording import buttons, hints, journey_forms, numbers
from delve.games.multiverse.wording.forms import form
from delve.games.multiverse.world import CREATURES, Actor, Deed, Play
from delve.kernel.display import Button, Question, number
from delve.kernel.prompts import Prompt
from delve.kernel.words import signed

PREVIEWED = 12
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
    "bonus": "Which bonus does {name} take?",
    "fumble": "{name} has fumbled",
    "puppet": "Who plays {name} this round?",
    "ending": "Is the fight over?",
    "morale": "The party",
    "orders": "Standing orders",
    "rulings": "Rulings",
}
_ROLLS: dict[type, str] = {
    effects.Mending: "healing",
    settlements.Repairing: "the repair",
    oracle.Divining: "the oracle",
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
    listed = [buttons.of(play, prompt, option) for option in prompt.options]
    if prompt.kind == "orders" and prompt.role != CREATURES:
        listed += _previews(play, prompt.role)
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
    if prompt.kind == "judge":
        tried = play.top(obstacles.Judging).attempt
        how = f"{tried.boldness}, with {tried.attribute.title()}, to {journey_forms.purpose(tried.aim)}"
        return f"{actors[who].name}'s attempt is {how}. What is the Mark?"
    return _TITLES[prompt.kind].format(name=actors[who].name if who in actors else "")


def _roll_title(play: Play) -> str:
    frame = play.stack[-1]
    if isinstance(frame, Resolve):
        made = frame.resolution
        return f"Roll for {made.what}: {signed(made.modifier)} against {made.mark}"
    if isinstance(frame, damage.RollDamage):
        return f"Roll {numbers.dice(frame.blow.formula()[0])} for damage"
    return f"Roll for {_ROLLS.get(type(frame), 'the Delve Master')}"


def _previews(play: Play, role: str) -> Iterator[Button]:
    """The odds of a Strike on each of the nearest foes, for tapping one when it is not one's turn."""
    world = play.world
    if world.phase not in ("setup", "fighting"):
        return
    for actor in world.present:
        if actor.role == role and actor.for_players and actor.id != world.active and (arms := _arms(play, actor)):
            foes = (one for one in vision.known_to(play, actor) if one.opposes(actor) and one.fate is None)
            for far, foe in sorted(((actor.distance(one), one) for one in foes), key=itemgetter(0))[:PREVIEWED]:
                deed = Deed("strike", foe.id, next((item for item, reach in arms if reach >= far), arms[0][0]))
                button = buttons.deed_button(play, actor, deed, talents.Use(deed), "preview")
                button.label, button.barred = f"{actor.name}, {button.label}", f"It is not {actor.name}'s turn."
                yield button


@by_stat_block
def _arms(play: Play, actor: Actor) -> list[tuple[str | None, int]]:
    """Each weapon that it could Strike with, and how far."""
    strikes = deeds.variants(play, actor, play.content.talents["strike"], None)
    return [(deed.item, deeds.distance(play, actor, deed)) for deed in strikes if deed.item != deeds.UNARMED]
