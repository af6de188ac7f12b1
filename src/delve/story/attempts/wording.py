"""This module words the forms of attempts, and the referee's question about one."""

from msgspec.structs import replace

from delve.kernel.display import Button, Choice, Field, Question, pick, text
from delve.kernel.english import midsentence
from delve.kernel.prompts import Answer, Prompt
from delve.story.attempts import facts, trying
from delve.story.attempts.rules import ANYTHING, attempt_rules
from delve.story.rules import Play

FORMS = (trying.Try, facts.WriteFact)
_KINDS = (
    Choice("thread", "A fact", "It goes in the book."),
    *(Choice(kind, f"A {kind}", "It is here, and you can try things on it.") for kind in ("person", "place", "thing")),
)


def form_parts(kind: type[Answer], in_a_fight: bool) -> tuple[str, str, list[Field]]:
    """Return the title, icon and fields of one of `FORMS`. The other fields of a `Try` come from its reading."""
    if kind is facts.WriteFact:
        fields = [Field("text", "What is now true", "prose", ""), text("name", "Name of its card")]
        return "Write down what is true", "quill-ink", [*fields, pick("kind", "Kind of card", _KINDS)]
    title = "Try a stunt" if in_a_fight else "Try something else"
    return title, "light-bulb", [Field("text", "What do you try?", "prose", "")]


def question(play: Play, prompt: Prompt) -> Question:
    rules, plan = attempt_rules(play.content), play.top(trying.Weighing).plan

    def label(ruling: trying.Weigh) -> str:
        if ruling.works is None:
            return rules.difficulty_words(play, replace(plan, steps=plan.steps + ruling.steps))
        return "It simply works" if ruling.works else "It cannot be done"

    rulings = (option.answer for option in prompt.options if isinstance(option.answer, trying.Weigh))
    buttons = [Button(ruling, label(ruling), "main", "gavel") for ruling in rulings]
    target = "" if ANYTHING in plan.target.tags else f", on {midsentence(plan.target.name)}"
    title = f"{plan.hero} tries “{plan.verb.name}”{target}, with {rules.attribute(plan.skill).title()}. How hard is it?"
    return Question(prompt.kind, prompt.role, prompt.subject, title, prompt.blocking, buttons, [], [])
