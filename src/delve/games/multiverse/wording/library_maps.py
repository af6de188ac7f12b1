"""This module offers maps that a game does not hold yet, wherever the game offers its own."""

from collections.abc import Sequence

from msgspec.structs import replace

from delve.games.multiverse.encounter.lone_encounter import Choose
from delve.kernel.display import Button, Choice, Field, Question


def offering(question: Question, maps: Sequence[Choice]) -> Question:
    """Return the question with these maps too, if it is one that takes a map."""
    fight = next((button for button in question.buttons if isinstance(button.answer, Choose)), None)
    if fight:
        more = (
            replace(fight, answer=Choose(plan.value), label=plan.label, icon=plan.icon, note=plan.note, suggested=False)
            for plan in maps
        )
        buttons: list[Button] = [*question.buttons, *more]
        return replace(question, buttons=buttons)
    if not any(field.name == "setting" for form in question.forms for field in form.fields):
        return question

    def widened(field: Field) -> Field:
        settings = (Choice(f"map/{plan.value}", f"The map of {plan.label}", icon=plan.icon) for plan in maps)
        return replace(field, choices=(*field.choices, *settings)) if field.name == "setting" else field

    return replace(question, forms=[replace(form, fields=tuple(map(widened, form.fields))) for form in question.forms])
