"""This module words the party's talk with the people on the stage."""

from delve.games.adventurers.model.world import Play
from delve.games.adventurers.referee.staging import Talk
from delve.kernel.display import Button, Question
from delve.kernel.prompts import Prompt


def question(play: Play, prompt: Prompt) -> Question:
    visit = play.world.visits[prompt.subject]
    about = {person.name: person.text for person in visit.people}

    def button(talk: Talk) -> Button:
        if not talk.person:
            return Button(talk, "Ask around for rumors", "talk", "magnifying-glass")
        if talk.question:
            return Button(talk, talk.question, "talk", "conversation", f"Ask {talk.person}")
        return Button(talk, f"Talk to {talk.person}", "talk", "person", about[talk.person][:140])

    buttons = [button(option.answer) for option in prompt.options if isinstance(option.answer, Talk)]
    title = visit.place.name if visit.place else "Who is here"
    return Question(prompt.kind, prompt.role, prompt.subject, title, False, buttons, [], [])
