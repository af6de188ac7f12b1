"""Seeded random play of any game, and what a game's adapter must supply for it."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from delve.kernel.display import Field, Form
from delve.kernel.events import Notice
from delve.kernel.game import Game, roll_dice
from delve.kernel.prompts import Answer, Prompt, Refusal
from delve.kernel.seats import PARTY, REFEREE, Seat


class Step(NamedTuple):
    before: Any
    prompt: Prompt
    answer: Answer
    notices: list[Notice]
    after: Any


class Adapter:
    """A new game subclasses this, and joins the list in `adapters.py`."""

    name: str
    game: Game
    seeds: int
    steps: int
    milestones: frozenset[str]
    """What the seeds must reach between them, so that the checks are known to have been there."""
    raw_id = r"(?!)"

    def weight(self, state: Any, prompt: Prompt, answer: Answer | type[Answer]) -> float:
        """How likely an answer or form is, beside the others of its prompt."""
        return 1

    def interest(self, state: Any, prompt: Prompt) -> float:
        """How likely a prompt is to be answered next."""
        return 1

    def awaits_a_newcomer(self, prompt: Prompt, prompts: list[Prompt]) -> bool:
        """Whether a blocking prompt is barred only until someone joins, which they can."""
        return False

    def secrets(self, state: Any) -> set[str]:
        """Strings that only the referee may read."""
        raise NotImplementedError

    def disguise(self, draft: Any) -> None:
        """Change every secret. Players must not be able to tell."""
        raise NotImplementedError

    def reached(self, step: Step) -> set[str]:
        raise NotImplementedError

    def check(self, step: Step) -> None:
        """The game's own invariants."""

    def copy(self, state: Any) -> Any:
        return msgspec.json.decode(msgspec.json.encode(state), type=self.game.state_type)

    def seats(self, state: Any) -> tuple[Seat, Seat]:
        """The referee's seat, and one that holds every player's role."""
        roles = self.game.roles(state)
        duties = frozenset(role.id for role in roles if role.kind == "duty") | {REFEREE}
        return Seat(duties), Seat(frozenset(role.id for role in roles if role.kind == "player") | {PARTY})

    def fill(self, state: Any, form: Form, rng: Random) -> dict[str, Any]:
        return {field.name: _value(field, rng) for field in form.fields}

    def filled(self, state: Any, prompt: Prompt, kind: type[Answer], rng: Random) -> Answer | None:
        """A form with random values, or None if they do not even make an answer."""
        view = self.game.view(state, self.seats(state)[0])
        form = self.game.describe_prompt(state, view, replace(prompt, options=())).forms[prompt.forms.index(kind)]
        try:
            answer: Answer = msgspec.convert({"type": form.type, **self.fill(state, form, rng)}, self.game.answer_type)
        except msgspec.ValidationError:
            return None
        return answer


def _value(field: Field, rng: Random) -> str | int | bool:
    wrong = rng.random() < 0.04
    match field.kind:
        case "choice":
            return "nonsense" if wrong or not field.choices else rng.choice(field.choices).value
        case "number" if wrong:
            return rng.choice([field.least - 1, field.most + 1])
        case "number":
            return rng.choice([field.value, rng.randint(field.least, min(field.most, 8))])
        case "flag":
            return rng.random() < 0.5
    return " " if wrong else f"Żółw <b>{rng.randrange(10**6):06}</b>"


def _pick(adapter: Adapter, state: Any, rng: Random, heed: float) -> tuple[Prompt, Answer | None]:
    prompts = [prompt for prompt in adapter.game.prompts(state) if prompt.roll or prompt.forms or prompt.open_options]
    (prompt,) = rng.choices(prompts, [adapter.interest(state, prompt) for prompt in prompts])
    if prompt.roll:
        return prompt, roll_dice(prompt.roll, rng)
    if prompt.blocking and rng.random() < heed:
        return prompt, adapter.game.bot(state, prompt, frozenset())
    offered: list[Answer | type[Answer]] = [*(option.answer for option in prompt.open_options), *prompt.forms]
    weights = [adapter.weight(state, prompt, answer) for answer in offered]
    if not any(weights):
        return prompt, None
    (answer,) = rng.choices(offered, weights)
    return prompt, adapter.filled(state, prompt, answer, rng) if isinstance(answer, type) else answer


def walk(adapter: Adapter, seed: int) -> Iterator[Step]:
    """Any role may speak. On some seeds a bot makes a share of the blocking choices, so that play gets far."""
    rng = Random(seed)
    heed = (0.7, 0.0, 0.4)[seed % 3]
    state = adapter.game.start()
    for _ in range(adapter.steps):
        prompt, answer = _pick(adapter, state, rng, heed)
        if answer is None:
            continue
        draft = adapter.copy(state)
        try:
            notices = adapter.game.apply(draft, prompt, answer)
        except Refusal:
            assert type(answer) in prompt.forms, f"{answer} was offered, and then refused"
            assert draft == state, f"{answer} was refused, but changed the game"
            continue
        yield Step(state, prompt, answer, notices, draft)
        state = draft
