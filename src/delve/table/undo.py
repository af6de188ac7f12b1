"""Undo goes back to the snapshot before a person's latest answer.

The referee may have answered in secret since then. A refusal would betray that, so those answers are given again.
Words that were typed into an undone answer go back to their writer, and the cards that it showed are hidden again.
"""

from hashlib import blake2s

import msgspec

from delve.kernel.display import Line
from delve.kernel.english import listed
from delve.kernel.prompts import Refusal
from delve.kernel.seats import REFEREE_ONLY, to_people
from delve.table.book.edits import HideAgain
from delve.table.record import Entry, SecretAnswer, Step
from delve.table.table import STALE, Draft, Table, decoder, new_seed

UNDO_ICON = "anticlockwise-rotation"


def step_id(table: Table, step: Step) -> str:
    """Return a step's id. It is opaque, since a version number would betray how much has happened in secret."""
    return blake2s(f"{table.record.seed}/{step.version}".encode(), digest_size=6).hexdigest()


def last_known(table: Table, person: str) -> Step | None:
    """Return the latest step, as far as this person can tell."""
    for step in reversed(table.record.steps):
        if not step.secret or person in (step.person, table.seating.referee):
            return step
    return None


def why_not_undo(table: Table, person: str, step: Step) -> str:
    referee_or_host = table.seating.referee_or_host
    if person == referee_or_host or (step.person == person and not step.seen_roll and not step.final):
        return ""
    why = "Dice have been rolled" if step.seen_roll else "The game has moved on"
    why = why if step.person == person else "Somebody else acted last"
    return f"{why}, so only {table.record.person(referee_or_host).name} can undo this."


def last_step(table: Table, person: str, which: str) -> Step:
    step = last_known(table, person)
    if step is None or step_id(table, step) != which:
        raise Refusal(STALE)
    if reason := why_not_undo(table, person, step):
        raise Refusal(reason)
    return step


def undo(draft: Draft, person: str, snapshot: bytes) -> None:
    record = draft.record
    step = last_known(draft.before, person)
    assert step
    place = draft.before.record.steps.index(step)
    record.steps, secret_steps = record.steps[:place], record.steps[place + 1 :]
    draft.state, draft.undone_after = draft.decode(snapshot), step.version
    record.rolls, record.seats = step.rolls, step.vacated | record.seats
    record.undos, record.faulted = record.undos + 1, False
    for undone in reversed((step, *secret_steps)):
        draft.cards += [HideAgain(card, shown) for card, shown in undone.revealed.items()]
    name = record.person(person).name
    if step.secret and not (step.final or step.seen_roll):
        # Nobody saw it done, so nobody sees it undone: the players' questions stand.
        own = draft.before.seating.seat(person).roles
        record.prompt_ids = {
            prompt.key: draft.before.id_of(prompt) for prompt in draft.before.prompts if prompt.role not in own
        }
        draft.entries.append(Entry(REFEREE_ONLY, Line(f"{name} undoes a secret choice.", "secret", UNDO_ICON)))
        return _give_back_words(draft, step)
    record.prompt_ids, record.proposal = {}, None
    if step.seen_roll:
        record.seed = new_seed()
        text = f"{name} turns the game back past a roll. The dice will fall afresh."
    elif step.final or step.person != person:
        text = f"{name} turns the game back a step."
    else:
        text = f"{name} undoes their last choice."
    draft.remark(text, UNDO_ICON)
    _give_back_words(draft, step)
    if secret_steps:
        _answer_again(draft, step, secret_steps)
    return None


def _give_back_words(draft: Draft, step: Step) -> None:
    """Put what was typed into a step in its writer's own log, as private lines, which no undo takes back."""
    writer = draft.record.person(step.person)
    for words in step.typed:
        line = Line(words, "chat", speaker="Your undone words", person=writer.id, private=f"Only {writer.name}")
        draft.entries.append(Entry(to_people(writer.id), line))


def _answer_again(draft: Draft, undone: Step, secret_steps: list[Step]) -> None:
    """Give the secret answers again, as one step that goes back to the undone step's snapshot."""
    table = Table(draft.before.id, draft.game, draft.before.version, draft.record, draft.state)
    kept: list[SecretAnswer] = []
    labels: list[str] = []
    typed: list[str] = []
    for step in secret_steps:
        trial = _tried_in_secret(table, step.answers)
        if trial is None:
            text = f"That also takes back your secret choice, “{step.label}”. Make it again if you still want it."
            draft.entries.append(Entry(REFEREE_ONLY, Line(text, "secret", UNDO_ICON)))
            _give_back_words(draft, step)
            continue
        draft.entries += trial.entries
        table = trial.finish()
        kept += step.answers
        labels.append(step.label)
        typed += step.typed
    if kept:
        draft.state, draft.record.rolls = table.state, table.record.rolls
        referee = secret_steps[-1].person
        draft.record.steps.append(
            Step(undone.version, referee, listed(labels), undone.rolls, secret=True, answers=kept, typed=typed)
        )


def _tried_in_secret(table: Table, answers: list[SecretAnswer]) -> Draft | None:
    """Return a draft with these answers given, unless one no longer fits or the players would now notice."""
    trial = Draft(table)
    for given in answers:
        prompt = next((prompt for prompt in table.game.prompts(trial.state) if prompt.key == given.prompt), None)
        if prompt is None or given.answer is None:
            return None
        try:
            trial.answer(prompt, decoder(table.game.answer_type).decode(msgspec.json.encode(given.answer)))
        except (Refusal, msgspec.ValidationError):
            return None
    return trial if answers and trial.is_unnoticed() else None
