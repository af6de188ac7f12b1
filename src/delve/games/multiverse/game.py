"""This module presents the game to the table. It also closes the saved format's unions."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import Struct, field

from delve import story
from delve.games.multiverse import book, open_prompts, quick_start
from delve.games.multiverse.adventure import meetings
from delve.games.multiverse.bots import dispatch, fast_path
from delve.games.multiverse.campaign import dispatcher, social_conflict
from delve.games.multiverse.campaign.attempts import MultiverseAttempts
from delve.games.multiverse.combat import endings, standing_orders, talents
from delve.games.multiverse.entries.adventures import Site
from delve.games.multiverse.entries.combat import Encounter
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.model.view_types import MultiverseView
from delve.games.multiverse.model.world import CALLS, CREATURES, SLOTS, Play, World
from delve.games.multiverse.party import lobby
from delve.games.multiverse.post import prompts as post_prompts
from delve.games.multiverse.post import standing
from delve.games.multiverse.post import wording as post_wording
from delve.games.multiverse.referee import combat_tools, map_tools
from delve.games.multiverse.stats import vision
from delve.games.multiverse.story_rules import MultiverseRules
from delve.games.multiverse.view import combat_view, surfaces
from delve.games.multiverse.wording import buttons, calendar, log_lines, previews, questions
from delve.games.multiverse.wording.moments import beats
from delve.games.multiverse.wording.moments.epilogue import epilogue
from delve.games.multiverse.wording.narrator import MultiverseNarrator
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
    Role(CREATURES, "duty", "The creatures", "goblin-head"),
    Role(CALLS, "duty", "Marks, fumbles and endings", "gavel"),
)
BEATS_IN_A_TURN = 1.3
"""A bot gives two or three answers in a turn, at half a beat each."""
attempt_rules.register(Content, lambda _: MultiverseAttempts())
rules_for.register(Content, lambda _: MultiverseRules())

if TYPE_CHECKING:
    AnyFrame = Any
else:
    AnyFrame = union_of(frames.Frame, __package__, story.__name__)


class GameState(Struct, dict=True):
    world: World = field(default_factory=World)
    stack: list[AnyFrame] = field(default_factory=list)

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """Return the values that one seat's screen derives and the next can use, until an answer.

        They are never saved.
        """
        return {}


class Multiverse:
    id = "multiverse"
    title = "Delve Multiverse"
    referee = "Delve Master"
    format = 2
    turn_kind = "turn"
    state_type: Any = GameState
    setup_type: Any = quick_start.QuickStart
    answer_type: Any = union_of(Answer, __package__, story.__name__) | Rolled
    event_type: Any = union_of(Event, __package__, story.__name__)

    def __init__(self, content: Content) -> None:
        self.content = content

    def play(self, state: GameState, read_only: bool = True) -> Play:
        return frames.Play(state.world, state.stack, self.content, read_only)

    def _showing(self, state: GameState) -> Play:
        play = self.play(state)
        play.memo = state.memo
        return play

    def start(self) -> GameState:
        return GameState()

    def roles(self, state: GameState) -> list[Role]:
        cast = {
            actor.role: Role(actor.role, "player", actor.name, actor.kind.icon)
            for actor in (*state.world.party, *state.world.bench)
            if not actor.replaced
        }
        heroes = [cast.pop(slot, Role(slot, "player", "A new Hero", empty=True)) for slot in SLOTS]
        return [*heroes, *cast.values(), *DUTIES]

    def prompts(self, state: GameState) -> list[Prompt]:
        play = self.play(state)
        asked = (*(vision.mark_unseen(play, prompt) for prompt in play.prompts()), *_open_prompts(play))
        return [copy for prompt in asked for copy in open_prompts.with_the_delve_master(prompt)]

    def by_post(self, state: GameState, prompts: list[Prompt], players: Players) -> list[Prompt]:
        return list(post_prompts.adapt(self.play(state), prompts, players))

    def rolls_own_dice(self, state: GameState, role: str) -> bool:
        return standing.rolls_own_dice(self.play(state), role)

    def is_routine(self, state: GameState, answer: Answer) -> bool:
        return post_prompts.is_routine(answer)

    def apply(self, draft: GameState, prompt: Prompt, answer: Answer) -> list[Notice]:
        play = self.play(draft, read_only=False)
        prompt.check(answer)
        draft.memo.clear()
        dispatcher.apply_answer(play, answer, prompt.role)
        return play.notices

    def view(self, state: GameState, seat: Seat, public: MultiverseView | None = None) -> MultiverseView:
        return combat_view.build(self._showing(state), seat.sees_secrets)

    def outcome(self, state: GameState) -> Outcome | None:
        journey = state.world.journey
        return (journey.ending.outcome if journey.ending else None) if journey else state.world.outcome

    def roll(self, state: GameState) -> Prompt | None:
        return self.play(state).roll()

    def viewpoint(self, seat: Seat) -> bool:
        return seat.sees_secrets

    def opening(self, setup: quick_start.QuickStart) -> list[tuple[str, Answer]]:
        return quick_start.quick(self.content, setup)

    def catalog(self) -> quick_start.Compendium:
        return quick_start.compendium(self.content)

    def bot(self, state: GameState, prompt: Prompt, people: frozenset[str]) -> Answer | None:
        # At a table, the screens have already derived much of what a bot needs.
        return dispatch.decide(self._showing(state) if state.memo else self.play(state), prompt, people)

    def shortcut(self, state: GameState, bots: frozenset[str], dice: Dice) -> tuple[Prompt, Answer] | None:
        return fast_path.shortcut(self.play(state), bots, dice)

    def describe_prompt(self, state: GameState, view: MultiverseView, prompt: Prompt) -> Question:
        play = self._showing(state)
        if prompt.kind in post_wording.KINDS:
            return post_wording.question(play, prompt)
        question = questions.question(play, prompt)
        # No square is listed, so the one that is suggested needs a button of its own.
        if talents.Aim in prompt.forms and isinstance(aim := self.bot(state, prompt, frozenset()), talents.Aim):
            question.buttons.append(buttons.aim_button(play, play.world.actors[prompt.subject], aim, "aimed"))
        return question

    def previews(self, state: GameState, seat: Seat, subject: str) -> list[Button]:
        return list(previews.of(self._showing(state), seat.roles, subject))

    def describe_event(self, event: Event) -> Line | None:
        line = (
            story_wording.describe_event(event) or post_wording.describe_event(event) or log_lines.describe_event(event)
        )
        return line and beats.marked(event, line)

    def epilogue(self, view: MultiverseView, events: Sequence[Event], is_whole: bool) -> Epilogue | None:
        return epilogue(view, events, is_whole)

    def round_of(self, state: GameState) -> int:
        return state.world.round if state.world.phase == "fighting" else 0

    def beats_in_round(self, state: GameState, people: frozenset[str]) -> float:
        play = self.play(state)
        bots = [actor for actor in play.world.present if actor.player not in people and vision.seen(play, actor)]
        return BEATS_IN_A_TURN * len(bots)

    def narrator(self) -> MultiverseNarrator:
        return MultiverseNarrator(self.content)

    def surfaces(self, state: GameState, view: MultiverseView) -> dict[str, Surface]:
        return surfaces.of(state.world, view)

    def why_not_stage(self, state: GameState, card: Card) -> str:
        return book.why_not_stage(self.play(state), card)

    def stage_card(self, state: GameState, card: Card, linked: tuple[Card, ...], placement: Placement | None) -> Answer:
        return book.stage_card(self.play(state), card, linked, placement)

    def revise_card(self, state: GameState, old: Card, new: Card) -> Answer | None:
        return book.revise_card(self.play(state), old, new)

    def place_on_stage(self, state: GameState) -> tuple[str, ...]:
        return meetings.place_here(self.play(state))

    def pictures(self, state: GameState) -> frozenset[str]:
        journey = state.world.journey
        adventures = (*self.content.adventures.values(), *([journey.adventure] if journey else []))
        sites = (scene for adventure in adventures for scene in adventure.scenes.values() if isinstance(scene, Site))
        plans: tuple[Encounter | Site, ...] = (*self.content.encounters.values(), *sites)
        return frozenset({state.world.picture, *(plan.picture for plan in plans)} - {""})

    def summary(self, state: GameState) -> tuple[str, str]:
        world = state.world
        if journey := world.journey:
            where = journey.ending.name if journey.ending else world.title or journey.scene.name
            return journey.adventure.name, f"{where}, {calendar.date(world.minutes)}"
        if world.phase == "gathering" and (at_home := story_wording.home_summary(self.play(state))):
            return at_home
        places = {"gathering": "Gathering the Heroes", "setup": "About to begin", "fighting": f"Round {world.round}"}
        return world.title or self.title, log_lines.ENDINGS[world.outcome] if world.outcome else places[world.phase]


def _open_prompts(play: Play) -> Iterator[Prompt]:
    """Yield the prompts that can be answered whatever else is being asked."""
    phase = play.world.phase
    if not play.stack:
        yield from open_prompts.prompts(play)
    elif phase == "gathering":
        return
    if phase == "fighting":
        yield endings.party_prompt(play, *social_conflict.parleys(play))
    if phase in ("setup", "fighting") or (phase != "ended" and not play.stack):
        yield from lobby.vacancies(play)
        yield from standing_orders.prompts(play)
    yield from map_tools.prompts(play)
    yield combat_tools.prompt(play)
