"""This module presents the game to the table. It also closes the saved format's unions."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct, field

from delve import story
from delve.games.adventurers import book
from delve.games.adventurers.bots import dispatch, fast_path
from delve.games.adventurers.bots.sight import Sight
from delve.games.adventurers.combat import party_orders
from delve.games.adventurers.core import meetings, narration
from delve.games.adventurers.core.clues import quest_of
from delve.games.adventurers.expedition import anytime_actions, leaving, lobby
from delve.games.adventurers.expedition.attempts import AdventurersAttempts
from delve.games.adventurers.expedition.exploring import is_exploring
from delve.games.adventurers.model.entries import Content
from delve.games.adventurers.model.view_types import AdventurersView
from delve.games.adventurers.model.world import DUNGEON, HAZARDS, MONSTERS, SLOTS, STORY, Play, World
from delve.games.adventurers.post import prompts as post_prompts
from delve.games.adventurers.post import standing
from delve.games.adventurers.post import wording as post_wording
from delve.games.adventurers.quick_start import QuickStart, quick
from delve.games.adventurers.referee import hazards, rulings, sketching, staging
from delve.games.adventurers.story_rules import AdventurersRules
from delve.games.adventurers.view import surfaces
from delve.games.adventurers.view.build import ViewBuilder
from delve.games.adventurers.view.catalog import Catalog, catalog
from delve.games.adventurers.wording import log_lines, questions
from delve.games.adventurers.wording.moments import beats
from delve.games.adventurers.wording.moments.epilogue import epilogue
from delve.games.adventurers.wording.narrator import AdventurersNarrator
from delve.kernel import frames
from delve.kernel.cards import Card, Placement
from delve.kernel.display import Button, Line, Question
from delve.kernel.epilogue import Epilogue
from delve.kernel.events import Event, Notice
from delve.kernel.game import Dice, Outcome, union_of
from delve.kernel.post import Players
from delve.kernel.prompts import Answer, Prompt, Rolled
from delve.kernel.seats import Role, Seat
from delve.kernel.surfaces import Surface
from delve.story import wording as story_wording
from delve.story.attempts.rules import attempt_rules
from delve.story.rules import rules_for

DUTIES = (
    Role(DUNGEON, "duty", "The dungeon and camps", "dungeon-gate"),
    Role(MONSTERS, "duty", "The monsters", "claw-slashes"),
    Role(HAZARDS, "duty", "Surprises", "candle-skull"),
    Role(STORY, "duty", "Narration", "quill-ink"),
)
attempt_rules.register(Content, lambda _: AdventurersAttempts())
rules_for.register(Content, lambda _: AdventurersRules())

if TYPE_CHECKING:
    AnyFrame = Any
else:
    AnyFrame = union_of(frames.Frame, __package__, story.__name__)


class GameState(Struct):
    world: World = field(default_factory=World)
    stack: list[AnyFrame] = field(default_factory=list)


class Adventurers:
    id = "adventurers"
    title = "DELVE Adventurer's Guide"
    referee = "gamemaster"
    format = 2
    turn_kind = "plan"
    state_type: Any = GameState
    setup_type: Any = QuickStart
    answer_type: Any = union_of(Answer, __package__, story.__name__) | Rolled
    event_type: Any = union_of(Event, __package__, story.__name__)

    def __init__(self, content: Content) -> None:
        self.content = content

    def play(self, state: GameState) -> Play:
        return frames.Play(state.world, state.stack, self.content)

    def start(self) -> GameState:
        return GameState()

    def roles(self, state: GameState) -> list[Role]:
        present = {who.id: Role(who.id, "player", who.name, who.icon) for who in state.world.party}
        return [*(present.get(slot, Role(slot, "player", "A new adventurer", empty=True)) for slot in SLOTS), *DUTIES]

    def prompts(self, state: GameState) -> list[Prompt]:
        play = self.play(state)
        return [*play.prompts(), *_open_prompts(play)]

    def by_post(self, state: GameState, prompts: list[Prompt], players: Players) -> list[Prompt]:
        return list(post_prompts.adapt(self.play(state), prompts, players))

    def rolls_own_dice(self, state: GameState, role: str) -> bool:
        return standing.rolls_own_dice(self.play(state), role)

    def is_routine(self, state: GameState, answer: Answer) -> bool:
        return post_prompts.is_routine(self.play(state), answer)

    def apply(self, draft: GameState, prompt: Prompt, answer: Answer) -> list[Notice]:
        return self.play(draft).answer(prompt, answer)

    def view(self, state: GameState, seat: Seat, public: AdventurersView | None = None) -> AdventurersView:
        return ViewBuilder(self.play(state), seat).view(public)

    def outcome(self, state: GameState) -> Outcome | None:
        return state.world.outcome

    def roll(self, state: GameState) -> Prompt | None:
        return self.play(state).roll()

    def viewpoint(self, seat: Seat) -> bool:
        return seat.sees_secrets

    def opening(self, setup: QuickStart) -> list[tuple[str, Answer]]:
        return quick(self.content, setup)

    def catalog(self) -> Catalog:
        return catalog(self.content)

    def bot(self, state: GameState, prompt: Prompt, people: frozenset[str]) -> Answer | None:
        play = self.play(state)
        if prompt.kind in post_wording.KINDS:
            return post_prompts.bot(play, prompt)
        return dispatch.decide(play, Sight(play), prompt, people)

    def shortcut(self, state: GameState, bots: frozenset[str], dice: Dice) -> tuple[Prompt, Answer] | None:
        return fast_path.shortcut(self.play(state), bots, dice)

    def describe_prompt(self, state: GameState, view: AdventurersView, prompt: Prompt) -> Question:
        if prompt.kind in post_wording.KINDS:
            return post_wording.question(self.play(state), prompt)
        return questions.question(self.play(state), view, prompt)

    def previews(self, state: GameState, seat: Seat, subject: str) -> list[Button]:
        """Return no previews. Everyone plans at once, so nobody waits for a turn."""
        return []

    def describe_event(self, event: Event) -> Line | None:
        line = (
            story_wording.describe_event(event)
            or post_wording.describe_event(event)
            or log_lines.describe_event(self.content, event)
        )
        return line and beats.marked(event, line)

    def epilogue(self, view: AdventurersView, events: Sequence[Event], is_whole: bool) -> Epilogue | None:
        return epilogue(view, events, is_whole)

    def round_of(self, state: GameState) -> int:
        return state.world.fight.turn if state.world.fight else 0

    def beats_in_round(self, state: GameState, people: frozenset[str]) -> float:
        """Expect a roll for each adventurer's attack, and one for the defense against each monster in sight."""
        return len(state.world.conscious) + sum(not monster.hidden for monster in state.world.area.monsters)

    def narrator(self) -> AdventurersNarrator:
        return AdventurersNarrator(self.content)

    def surfaces(self, state: GameState, view: AdventurersView) -> dict[str, Surface]:
        return surfaces.of(view)

    def why_not_stage(self, state: GameState, card: Card) -> str:
        return book.why_not_stage(self.play(state), card)

    def stage_card(self, state: GameState, card: Card, linked: tuple[Card, ...], placement: Placement | None) -> Answer:
        return book.stage_card(self.play(state), card, linked)

    def revise_card(self, state: GameState, old: Card, new: Card) -> Answer | None:
        return book.revise_card(self.play(state), old, new)

    def place_on_stage(self, state: GameState) -> tuple[str, ...]:
        return meetings.place_here(self.play(state))

    def pictures(self, state: GameState) -> frozenset[str]:
        return frozenset()

    def summary(self, state: GameState) -> tuple[str, str]:
        world = state.world
        if not world.quest and (at_home := story_wording.home_summary(self.play(state))):
            return at_home
        title = quest_of(self.play(state)).name if world.quest else "A new expedition"
        if world.phase == "delving":
            goal = f"{'carrying out' if world.prize else 'seeking'} {quest_of(self.play(state)).prize}"
            return title, f"{log_lines.level_name(world.area.depth)}, {world.area.name}, {goal}"
        return title, {"gathering": "Gathering the party", "outside": "Outside"}.get(
            world.phase, str(world.outcome).title()
        )


def _open_prompts(play: Play) -> Iterator[Prompt]:
    """Yield the prompts that can be answered whatever else is being asked."""
    world = play.world
    if not play.stack:
        yield from lobby.prompts(play)
    if is_exploring(play) or (world.phase == "gathering" and not play.stack):
        yield from lobby.vacancies(play)
    if is_exploring(play) or world.phase != "delving":
        yield from leaving.level_prompts(play)
    if world.phase == "delving":
        yield from narration.prompts(play)
        yield from (anytime_actions.prompt(play, who, is_exploring(play)) for who in world.living)
        if len(world.party) > 1:
            yield from (party_orders.prompt(world, who) for who in world.living)
        yield hazards.prompt(play)
        yield rulings.prompt(play)
        yield sketching.prompt(play)
    if world.visits:
        yield from staging.prompts(play)
    yield from map(anytime_actions.habits_prompt, world.living)
