"""This module applies people's answers: their own at once, and the party's by proposal."""

import logging

import msgspec

from delve.kernel.english import listed
from delve.kernel.prompts import Answer, Prompt, Refusal
from delve.kernel.seats import PARTY
from delve.table import by_post, commands, knowledge, plot_lock, voting
from delve.table.record import HOST, Proposal
from delve.table.table import STALE, Draft, Table, decoder, token

logger = logging.getLogger(__name__)


def _decode(table: Table, answer: dict[str, object]) -> Answer:
    try:
        decoded: Answer = decoder(table.game.answer_type).decode(msgspec.json.encode(answer))
    except msgspec.ValidationError as error:
        raise Refusal(f"That answer does not fit: {error}") from None
    return decoded


def _wording(table: Table, person: str, prompt: Prompt, answer: Answer) -> tuple[str, str]:
    """Return the answer's label, and its warning if it cannot be taken back."""
    if prompt.roll:
        return "Roll the dice", ""
    bare, question = answer.bare(), table.questions.get((table.viewpoint(person), table.id_of(prompt)))
    if question is None:
        options = tuple(option for option in prompt.options if option.answer == bare)
        forms = tuple(form for form in prompt.forms if form is type(answer))
        alone = msgspec.structs.replace(prompt, options=options, forms=forms)
        question = table.game.describe_prompt(table.state, table.view(person), alone)
    labels = [(button.label, button.warning) for button in question.buttons if button.answer == bare]
    labels += [
        (answer.proposed_as() or form.title, "") for form in question.forms if form.type == answer.__struct_config__.tag
    ]
    return labels[0]


def warning_of(table: Table, person: str, prompt: Prompt, answer: Answer) -> str:
    return _wording(table, person, prompt, answer)[1]


def reply(draft: Draft, person: str, command: commands.Reply, present: frozenset[str]) -> None:
    table = draft.before
    prompt = table.prompt(command.prompt)
    _leave_to_its_owner(table, person, prompt)
    if not table.seating.asks(person, prompt):
        raise Refusal("That is for another seat to answer.")
    answer = _decode(table, command.answer)
    plot_lock.check(table, person, prompt, answer)
    knowledge.check(table, person, prompt, answer)
    label, warning = _wording(table, person, prompt, answer)
    toggle = any(option.answer == answer and option.on is not None for option in prompt.options)
    for_party = prompt.role == PARTY and answer.voted and not toggle
    # Even a routine step is put to the vote while another is, since it might sweep that vote away.
    if for_party and table.record.tempo == "post" and not (warning or table.record.proposal):
        for_party = not by_post.needs_no_vote(table.game, table.state, prompt, answer)
    # A referee who makes up a fight in the middle of a story has already set out.
    sets_out = answer.sets_out and any(option.answer.sets_out for option in prompt.options)
    if not for_party and not (sets_out and voting.pickers(table.seating) - {person}):
        return draft.take_step(person, label, prompt, answer)
    _dry_run(table, prompt, answer)
    wanted, standing = msgspec.to_builtins(answer), draft.record.proposal
    if standing is None or _decode(table, standing.answer) != answer:
        draft.record.proposal = Proposal(command.prompt, wanted, label, [], token(), warning, sets_out, for_party)
    _agree(draft, person, present)


def _leave_to_its_owner(table: Table, person: str, prompt: Prompt) -> None:
    owner = table.seating.reserved_for(prompt)
    if owner and owner != person:
        raise Refusal(f"That is a lasting choice, so it waits for {table.record.person(owner).name}.")


def _dry_run(table: Table, prompt: Prompt, answer: Answer) -> None:
    """Raise the `Refusal` that the answer would meet. A form's fields are checked only as it is applied."""
    prompt.check(answer)
    if type(answer) in prompt.forms:
        Draft(table).answer(prompt, answer)


def vote(draft: Draft, person: str, command: commands.Vote, present: frozenset[str]) -> None:
    proposal = draft.record.proposal
    if proposal is None or proposal.id != command.proposal:
        raise Refusal(STALE)
    seating, name = draft.before.seating, draft.record.person(person).name
    if command.agree and command.for_absent:
        absent = voting.may_go_ahead_without(seating, proposal, person, present)
        if not absent:
            raise Refusal(f"Only the host or the {draft.game.referee} can go ahead, and only without somebody away.")
        proposal.agreed += absent
        draft.remark(f"{name} goes ahead without {listed(draft.record.person(other).name for other in absent)}.")
    elif person not in voting.voters(seating, proposal):
        raise Refusal("Only the party's players have a say in that.")
    if command.agree:
        return _agree(draft, person, present)
    draft.record.proposal = None
    draft.remark(
        f"{name} {'withdraws' if person == proposal.agreed[0] else 'objects to'} “{proposal.label}”.", "cancel"
    )


def _agree(draft: Draft, person: str, present: frozenset[str]) -> None:
    proposal = draft.record.proposal
    assert proposal
    if person not in proposal.agreed:
        proposal.agreed.append(person)
    if not voting.waits(draft.before.seating, proposal, present):
        pass_proposal(draft)


def pass_proposal(draft: Draft) -> None:
    """Apply the standing proposal, once everyone has agreed or nobody has objected in time."""
    table, proposal = draft.before, draft.record.proposal
    assert proposal
    draft.record.proposal = None
    prompt, answer = table.prompt(proposal.prompt), _decode(table, proposal.answer)
    try:
        _dry_run(table, prompt, answer)
    except Refusal as refusal:
        return draft.remark(f"“{proposal.label}” falls through. {refusal}", "cancel")
    draft.take_step(proposal.agreed[0], proposal.label, prompt, answer)


def pass_for(draft: Draft, person: str, role: str) -> None:
    table, seating = draft.before, draft.before.seating
    if role == PARTY or (person != HOST and not seating.answers_for(person, role)):
        raise Refusal("Only the host can pass for another seat, and nobody for the whole party.")
    name, own = seating.role(role).name, seating.holder(role) == person
    prompt = next((prompt for prompt in table.prompts if prompt.role == role and prompt.blocking), None)
    if prompt is None:
        raise Refusal(STALE)
    _leave_to_its_owner(table, person, prompt)
    # Standing in for somebody else, the table is as sparing with what the party shares as any bot.
    people = frozenset() if own else seating.people
    answer = None if prompt.roll else answer_for_absent(table, prompt, people)
    if answer is None and not prompt.roll:
        raise Refusal("The table has no answer to that. A person must choose.")
    plot_lock.check(table, person, prompt, answer)
    if not own:
        draft.remark(f"{draft.record.person(person).name} passes for {name}.")
    draft.take_step(person, "Pass", prompt, answer)


def answer_for_absent(table: Table, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    """Return a bot's answer, even to a question that a bot would leave to people, such as who goes first."""
    return _final_answer(table, prompt, people) or _final_answer(table, prompt)


def suggestion(table: Table, prompt: Prompt) -> Answer | None:
    """Return what to suggest to a person: a paid toggle that a bot would switch on first, or else its answer."""
    if not prompt.advised:
        return None
    paid = [option.answer for option in prompt.open_options if option.on is False and option.cost]
    if paid and (answer := _ask_a_bot(table, prompt, frozenset())) in paid:
        return answer
    return _final_answer(table, prompt)


def _final_answer(table: Table, prompt: Prompt, people: frozenset[str] = frozenset()) -> Answer | None:
    """Return what a bot would answer in one go, without touching any toggle."""
    plain = msgspec.structs.replace(prompt, options=tuple(o for o in prompt.options if o.on is None))
    return _ask_a_bot(table, plain, people)


def _ask_a_bot(table: Table, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    try:
        return table.game.bot(table.state, prompt, people)
    except Exception:
        logger.exception("A bot could not suggest an answer.")
        return None
