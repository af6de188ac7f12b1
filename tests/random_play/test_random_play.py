"""What every game must pass, at every step of seeded random play. The long run has more seeds, or RANDOM_PLAY_SEEDS."""

import os
import re
from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec
import pytest

from delve.kernel.cards import CardFiled
from delve.kernel.display import Button, Question
from delve.kernel.game import roll_dice
from delve.kernel.prompts import Answer, Prompt, Refusal, Rolled
from delve.kernel.seats import Seat
from tests.random_play.adapters import ADAPTERS
from tests.random_play.sagas import SAGAS
from tests.random_play.walk import Adapter, Step, walk

TRIED = 3
"""How many offered answers are tried on copies at each step, beside the one that is played."""
SHORT_SEEDS = 2
GAMES = [pytest.param(adapter, id=adapter.name) for adapter in (*ADAPTERS, *SAGAS)]
WALKS = [
    pytest.param(adapter, seed, id=f"{adapter.name}-{seed}", marks=[pytest.mark.long] * (seed >= SHORT_SEEDS))
    for adapter in (*ADAPTERS, *SAGAS)
    for seed in range(int(os.environ.get("RANDOM_PLAY_SEEDS", adapter.seeds)))
]


@pytest.mark.rule("A09")
@pytest.mark.parametrize(("adapter", "seed"), WALKS)
def test_random_play_keeps_every_promise(adapter: Adapter, seed: int) -> None:
    rng = Random(seed)
    for step in walk(adapter, seed):
        state = step.after
        prompts = adapter.game.prompts(state)
        adapter.check(step)
        someone_can_answer(adapter, state, prompts)
        assert adapter.copy(state) == state
        offered_answers_apply(adapter, state, prompts, rng)
        refused_answers_change_nothing(adapter, state, prompts, step.answer, rng)
        events_survive_and_read_well(adapter, step)
        prompts_read_well_and_keep_secrets(adapter, state, prompts)


@pytest.mark.parametrize("adapter", GAMES)
def test_random_play_gets_to_every_part_of_the_game(adapter: Adapter) -> None:
    missing = set(adapter.milestones)
    for seed in range(adapter.seeds):
        for step in walk(adapter, seed) if missing else ():
            missing -= adapter.reached(step)
    assert not missing


def someone_can_answer(adapter: Adapter, state: Any, prompts: list[Prompt]) -> None:
    referee, players = adapter.seats(state)
    assert len({prompt.key for prompt in prompts}) == len(prompts)
    assert {prompt.role for prompt in prompts} <= referee.roles | players.roles
    blocking = [prompt for prompt in prompts if prompt.blocking]
    assert blocking
    for prompt in blocking:
        way_on = prompt.roll or any(option.on is None for option in prompt.open_options)
        assert way_on or adapter.awaits_a_newcomer(prompt, prompts), prompt
    for prompt in prompts:
        assert len({option.answer for option in prompt.options}) == len(prompt.options), prompt
        if prompt.standing_answer:
            prompt.check(prompt.standing_answer)


def offered_answers_apply(adapter: Adapter, state: Any, prompts: list[Prompt], rng: Random) -> None:
    answerable = [prompt for prompt in prompts if prompt.roll or prompt.open_options]
    for prompt in rng.choices(answerable, [5 if prompt.blocking else 1 for prompt in answerable], k=TRIED):
        answer = roll_dice(prompt.roll, rng) if prompt.roll else rng.choice(prompt.open_options).answer
        assert msgspec.json.decode(msgspec.json.encode(answer), type=adapter.game.answer_type) == answer
        draft = adapter.copy(state)
        adapter.check(Step(state, prompt, answer, adapter.game.apply(draft, prompt, answer), draft))
        someone_can_answer(adapter, draft, adapter.game.prompts(draft))


def refused_answers_change_nothing(
    adapter: Adapter, state: Any, prompts: list[Prompt], stale: Answer, rng: Random
) -> None:
    """Bad forms are tried by the walk itself."""
    wrong = [(prompt, option.answer) for prompt in prompts for option in prompt.options if option.barred]
    wrong = rng.sample(wrong, min(TRIED, len(wrong)))
    for prompt in (prompts[0], rng.choice(prompts)):
        wrong.append((prompt, Rolled(tuple(sides + 1 for sides in prompt.roll.sides) if prompt.roll else (1,))))
        listed = type(stale) in prompt.forms or any(option.answer == stale.bare() for option in prompt.options)
        if not listed and not isinstance(stale, Rolled):
            wrong.append((prompt, stale))
    draft = adapter.copy(state)
    for prompt, answer in wrong:
        with pytest.raises(Refusal, match=r"\w"):
            adapter.game.apply(draft, prompt, answer)
    assert draft == state


def events_survive_and_read_well(adapter: Adapter, step: Step) -> None:
    _, players = adapter.seats(step.after)
    secrets = adapter.secrets(step.after)
    for notice in step.notices:
        saved = msgspec.json.encode(notice.event)
        assert msgspec.json.decode(saved, type=adapter.game.event_type | CardFiled) == notice.event
        line = adapter.game.describe_event(notice.event)
        if line:
            assert line.text or line.tone == "heading"
            reads_well(adapter, [line.text, line.speaker, *line.breakdown])
        if players.hears(notice.audience):
            holds_no_secret([notice.event, line], secrets)


def prompts_read_well_and_keep_secrets(adapter: Adapter, state: Any, prompts: list[Prompt]) -> None:
    referee, players = adapter.seats(state)
    seen = shown_to(adapter, state, prompts, players)
    for _, _, questions, _ in (seen, shown_to(adapter, state, prompts, referee)):
        reads_well(adapter, [text for question in questions for text in words_of(question)])
    holds_no_secret([seen[0], *seen[2:], adapter.game.view(state, Seat())], adapter.secrets(state))
    twin = adapter.copy(state)
    adapter.disguise(twin)
    assert shown_to(adapter, twin, adapter.game.prompts(twin), players) == seen
    for prompt in seen[1]:
        if not prompt.roll:
            assert adapter.game.bot(twin, prompt, frozenset()) == adapter.game.bot(state, prompt, frozenset())


def shown_to(
    adapter: Adapter, state: Any, prompts: list[Prompt], seat: Seat
) -> tuple[Any, list[Prompt], list[Question], list[Button]]:
    view = adapter.game.view(state, seat)
    held = [prompt for prompt in prompts if prompt.role in seat.roles]
    previews = [
        button for actor in getattr(state.world, "actors", ()) for button in adapter.game.previews(state, seat, actor)
    ]
    return view, held, [adapter.game.describe_prompt(state, view, prompt) for prompt in held], previews


def words_of(question: Question) -> Iterator[str]:
    assert question.title
    yield question.title
    yield from (hint.text for hint in question.hints)
    for button in question.buttons:
        assert button.label
        yield from (button.label, button.note, button.cost, button.barred, *button.breakdown)
        yield from (odds.label for odds in button.odds)
    for form in question.forms:
        yield from (form.title, form.note)
        for field in form.fields:
            yield field.label
            yield from (text for choice in field.choices for text in (choice.label, choice.note))


READ: set[str] = set()


def reads_well(adapter: Adapter, texts: list[str]) -> None:
    for text in set(texts) - READ:
        assert not re.search(rf"[{{}}_]|[^.!?] None\b|^None$|{adapter.raw_id}", text), text
        READ.add(text)


def holds_no_secret(shown: object, secrets: set[str]) -> None:
    text = msgspec.json.encode(shown).decode()
    assert not {secret for secret in secrets if secret in text}
