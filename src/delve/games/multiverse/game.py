"""The game, as the table sees it. This is also where the saved format's unions are closed."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec import Struct, field

from delve.games.multiverse import endings, gathering, openings, orders, rulings, view, vision
from delve.games.multiverse.bots import choices, driving
from delve.games.multiverse.campaign import clashes, contests, menus
from delve.games.multiverse.campaign.entries import Site
from delve.games.multiverse.contents import Content
from delve.games.multiverse.entries import Encounter
from delve.games.multiverse.view_types import Battle
from delve.games.multiverse.wording import calendar, previews, questions, story
from delve.games.multiverse.world import CALLS, CREATURES, SLOTS, Play, World
from delve.kernel import frames
from delve.kernel.display import Button, Line, Question
from delve.kernel.events import Event, Notice
from delve.kernel.game import Outcome, union_of
from delve.kernel.prompts import Answer, Prompt, Rolled
from delve.kernel.seats import Role, Seat

DUTIES = (
    Role(CREATURES, "duty", "The creatures", "goblin-head"),
    Role(CALLS, "duty", "Marks, fumbles and endings", "gavel"),
)

if TYPE_CHECKING:
    AnyFrame = Any
else:
    AnyFrame = union_of(frames.Frame, __package__)


class State(Struct, dict=True):
    world: World = field(default_factory=World)
    stack: list[AnyFrame] = field(default_factory=list)

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """What one seat's screen derives and the next can use, until an answer is applied. It is never saved."""
        return {}


class Multiverse:
    id = "multiverse"
    title = "Delve Multiverse"
    referee = "Delve Master"
    format = 2
    state_type: Any = State
    setup_type: Any = openings.QuickStart
    answer_type: Any = union_of(Answer, __package__) | Rolled
    event_type: Any = union_of(Event, __package__)

    def __init__(self, content: Content) -> None:
        self.content = content

    def play(self, state: State, only_looking: bool = True) -> Play:
        return frames.Play(state.world, state.stack, self.content, only_looking)

    def _showing(self, state: State) -> Play:
        play = self.play(state)
        play.memo = state.memo
        return play

    def start(self) -> State:
        return State()

    def roles(self, state: State) -> list[Role]:
        cast = {
            actor.role: Role(actor.role, "player", actor.name, actor.kind.icon)
            for actor in (*state.world.party, *state.world.bench)
            if not actor.replaced
        }
        heroes = [cast.pop(slot, Role(slot, "player", "A new Hero", empty=True)) for slot in SLOTS]
        return [*heroes, *cast.values(), *DUTIES]

    def prompts(self, state: State) -> list[Prompt]:
        play = self.play(state)
        asked = (*(vision.veiled(play, prompt) for prompt in play.prompts()), *_open_prompts(play))
        return [copy for prompt in asked for copy in menus.with_the_delve_master(prompt)]

    def apply(self, draft: State, prompt: Prompt, answer: Answer) -> list[Notice]:
        play = self.play(draft, only_looking=False)
        prompt.check(answer)
        draft.memo.clear()
        answer.enact(play, prompt.role)
        vision.look(play)
        play.run_on()
        if play.world.dormant and play.world.phase != "ended":
            clashes.wake(play)
        vision.look(play)
        return play.notices

    def view(self, state: State, seat: Seat, public: Battle | None = None) -> Battle:
        return view.build(self._showing(state), seat.sees_secrets)

    def outcome(self, state: State) -> Outcome | None:
        journey = state.world.journey
        return (journey.ending.outcome if journey.ending else None) if journey else state.world.outcome

    def roll(self, state: State) -> Prompt | None:
        return self.play(state).roll()

    def viewpoint(self, seat: Seat) -> bool:
        return seat.sees_secrets

    def opening(self, setup: openings.QuickStart) -> list[tuple[str, Answer]]:
        return openings.quick(self.content, setup)

    def catalog(self) -> openings.Compendium:
        return openings.compendium(self.content)

    def bot(self, state: State, prompt: Prompt, people: frozenset[str]) -> Answer | None:
        return choices.decide(self.play(state), prompt, people)

    def shortcut(self, state: State, bots: frozenset[str], dice: Random) -> tuple[Prompt, Answer] | None:
        return driving.shortcut(self.play(state), bots, dice)

    def ask(self, state: State, view: Battle, prompt: Prompt) -> Question:
        return questions.question(self._showing(state), prompt)

    def previews(self, state: State, seat: Seat, subject: str) -> list[Button]:
        return list(previews.of(self._showing(state), seat.roles, subject))

    def tell(self, event: Event) -> Line | None:
        return story.tell(event)

    def pictures(self, state: State) -> frozenset[str]:
        journey = state.world.journey
        adventures = (*self.content.adventures.values(), *([journey.adventure] if journey else []))
        sites = (scene for adventure in adventures for scene in adventure.scenes.values() if isinstance(scene, Site))
        plans: tuple[Encounter | Site, ...] = (*self.content.encounters.values(), *sites)
        return frozenset({state.world.picture, *(plan.picture for plan in plans)} - {""})

    def summary(self, state: State) -> tuple[str, str]:
        world = state.world
        if journey := world.journey:
            where = journey.ending.name if journey.ending else world.title or journey.scene.name
            return journey.adventure.name, f"{where}, {calendar.date(world.minutes)}"
        places = {"gathering": "Gathering the Heroes", "setup": "About to begin", "fighting": f"Round {world.round}"}
        return world.title or self.title, story.ENDINGS[world.outcome] if world.outcome else places[world.phase]


def _open_prompts(play: Play) -> Iterator[Prompt]:
    """What can be answered whatever else is being asked."""
    phase = play.world.phase
    if not play.stack:
        yield from menus.prompts(play)
    elif phase == "gathering":
        return
    if phase == "fighting":
        yield endings.party_prompt(play, *contests.parleys(play))
    if phase in ("setup", "fighting") or (phase != "ended" and not play.stack):
        yield from gathering.vacancies(play)
        yield from orders.prompts(play)
    yield rulings.prompt(play)
