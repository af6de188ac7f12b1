"""This module turns a prompt into the question that a seat sees."""

from delve.games.adventurers.model.view_types import AdventurersView
from delve.games.adventurers.model.world import Play
from delve.games.adventurers.wording import hints, market, talk, warnings
from delve.games.adventurers.wording.buttons import Buttons, habits
from delve.games.adventurers.wording.forms import form
from delve.kernel.display import Field, Question
from delve.kernel.prompts import Prompt
from delve.kernel.seats import PARTY
from delve.story import bots as story_bots
from delve.story import wording as story_wording

_TITLES = {
    "quest": "Take a quest", "settings": "The expedition", "bring": "Bring in an adventurer",
    "explore": "Where now?", "grey": "A grey area: it could go either way", "obstacle": "Who tries, and how?",
    "outside": "In the open air", "ended": "What next?", "flee": "The party", "veto": "Veto a detail",
    "plan": "{name}, what do you do?", "aim": "{name}, pick another target", "keep": "{name}, what comes of it?",
    "assist": "{name} can help", "rally": "{name} is staggered", "sheet": "{name}", "habits": "Standing orders",
    "retire": "{name}", "pick_up": "Who picks it up?",
    "review": "{name}, the monsters' intentions have changed", "party_orders": "Orders",
    "level": "{name} can gain a Level", "narrate": "Narrate {about}", "hand_over": "The narration of {about}",
    "next_area": "The party pushes ahead. What is there?", "camp": "The party makes camp",
    "orders": "What do the monsters do?", "pursuit": "The party flees", "hazards": "Hazards",
    "rulings": "Rulings", "dungeon_sketch": "The sketch", "detail": "Details",
}  # fmt: skip


def question(play: Play, view: AdventurersView, prompt: Prompt) -> Question:
    name = next((who.name for who in view.party if who.id == prompt.role), "")
    if prompt.roll:
        colors = ["White die", "Black die"] if len(prompt.roll.sides) == 2 else ["The hazard's die"]
        dice = [Field(color, color, "number", 0, least=1, most=6) for color in colors]
        return Question(
            "roll", prompt.role, "", f"{name}, roll your dice" if name else "Roll for the hazard", True, [], [], dice
        )
    if prompt.kind in story_bots.KINDS:
        return story_wording.question(play, prompt)
    if prompt.kind == "sell":
        return market.question(play, prompt)
    if prompt.kind == "trade":
        return market.trade_question(play, prompt)
    if prompt.kind == "talk":
        return talk.question(play, prompt)
    about = next((told.about for told in view.narrations if told.id == prompt.subject), "")
    listed = habits(prompt.options) if prompt.kind == "habits" else Buttons(play.content, view, prompt).all()
    if prompt.role == PARTY or prompt.kind == "retire":
        for button in listed:
            button.warning = warnings.of(play.world, button.answer)
    title = _TITLES[prompt.kind] if prompt.kind != "level" or prompt.open_options else "No Level for {name}"
    return Question(
        kind=prompt.kind,
        role=prompt.role,
        subject=prompt.subject,
        title=title.format(name=name, about=about),
        blocking=prompt.blocking,
        buttons=listed,
        forms=[form(play, kind) for kind in prompt.forms],
        dice=[],
        hints=hints.of(view, prompt),
    )
