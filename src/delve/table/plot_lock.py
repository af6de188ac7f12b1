"""Between evenings the plot can be locked, which leaves only downtime open: shopping, levels and the like.

Each game says which answers are downtime. One of those may lead to more questions, such as a roll, and they are open
too. A human referee's own answers are never locked.
"""

from msgspec.structs import replace

from delve.kernel.absence import AbsenceRules
from delve.kernel.display import Question
from delve.kernel.prompts import Answer, Prompt, Refusal, Rolled
from delve.kernel.seats import PARTY
from delve.table.registry import GAMES
from delve.table.table import Draft, Table

LOCKED = "The plot is locked until the next evening."


def absence_rules(table: Table) -> AbsenceRules:
    return GAMES[table.game.id].absence


def asks_the_party(table: Table) -> bool:
    return any(prompt.role == PARTY and prompt.blocking for prompt in table.prompts)


def set_locked(draft: Draft, person: str, locked: bool) -> None:
    record, seating = draft.record, draft.before.seating
    if person != seating.referee_or_host:
        raise Refusal(f"Only the {draft.game.referee} can lock or unlock the plot.")
    if locked == record.plot_locked:
        return
    record.plot_locked, record.in_downtime, name = locked, False, record.person(person).name
    if not locked:
        draft.remark(f"{name} unlocks the plot.")
        return
    draft.remark(f"{name} locks the plot until the next evening. Shopping, levels, letters and downtime stay open.")
    if record.proposal:
        draft.remark(f"“{record.proposal.label}” is put off.", "cancel")
        record.proposal = None
    for step in record.steps:
        # Undoing a step of the plot would move it too.
        step.final = True


def note_downtime(draft: Draft, table: Table) -> None:
    """Record whether the questions that come next follow from downtime, and not from the plot."""
    record, before = table.record, draft.before
    by_referee = draft.checkpoint and record.steps[-1].person == before.seating.referee
    if asks_the_party(table):
        record.in_downtime = True
    elif draft.undone_after is not None or (by_referee and asks_the_party(before)):
        record.in_downtime = False


def holds(table: Table, prompt: Prompt, kind: type[Answer]) -> bool:
    """Say whether the lock holds back this kind of answer from a player, a bot or a deadline."""
    if not table.record.plot_locked:
        return False
    rules = absence_rules(table)
    if rules.is_downtime(table.game, table.state, prompt, kind):
        return False
    follows_downtime = table.record.in_downtime and rules.round_of(table.state) is None and not asks_the_party(table)
    return prompt.role == PARTY or not follows_downtime


def holds_all(table: Table, prompt: Prompt) -> bool:
    """Say whether the lock holds back every answer to a prompt."""
    if not table.record.plot_locked:
        return False
    kinds = {*(type(option.answer) for option in prompt.options), *prompt.forms} or {Rolled}
    return all(holds(table, prompt, kind) for kind in kinds)


def check(table: Table, person: str, prompt: Prompt, answer: Answer | None) -> None:
    """Raise `Refusal` if the lock holds back this person's answer. None stands for dice that the table rolls."""
    held = holds(table, prompt, Rolled if answer is None else type(answer))
    if held and not (person == table.seating.referee and table.seating.is_referees(prompt)):
        raise Refusal(LOCKED)


def shown(table: Table, question: Question) -> Question:
    """Return a question as it stands under the lock: its locked buttons give the reason, and its locked forms go."""
    prompt = table.prompt(question.id)
    if table.seating.is_referees(prompt):
        return question
    buttons = [
        replace(button, barred=LOCKED, suggested=False) if holds(table, prompt, type(button.answer)) else button
        for button in question.buttons
    ]
    locked_forms = {kind.__struct_config__.tag for kind in prompt.forms if holds(table, prompt, kind)}
    forms = [form for form in question.forms if form.type not in locked_forms]
    return replace(question, buttons=buttons, forms=forms, likely=None if locked_forms else question.likely)
