"""The adapter for Delve Multiverse's adventures: the same game, with the random players steered into them."""

from random import Random
from typing import Any

from msgspec.structs import replace

from delve.games.multiverse.adventure import region_map
from delve.games.multiverse.campaign import social_conflict
from delve.games.multiverse.combat import endings
from delve.games.multiverse.entries.adventures import LEVERS, Region, Site
from delve.games.multiverse.game import GameState
from delve.games.multiverse.map import grid, hex_map
from delve.games.multiverse.model.world import Spot
from delve.kernel.display import Form
from delve.kernel.prompts import Answer, Prompt
from tests.random_play.multiverse import MultiverseAdapter
from tests.random_play.walk import Step

INTEREST = {
    "mastering": 0.25,
    "advance": 0.1,
    "respite": 0.1,
    "pack": 0.04,
    "cards": 0.05,
    "errands": 0.15,
    "camp": 0.04,
    "tell": 1,
    "beaten": 1,
}
WEIGHTS = {
    "embark": 30, "freeform": 0.3, "choose": 0, "improvise": 0.5, "abandon": 0.02, "finish": 0.05, "unscript": 0.1,
    "take": 8, "spend_day": 6, "march": 3, "walk": 5, "explore": 6, "cut": 2, "reveal": 0.3, "wind": 0.2, "elapse": 0.3,
    "parley": 2, "stage": 0.3, "retire": 0.1,
}  # fmt: skip


class CampaignAdapter(MultiverseAdapter):
    name = "campaign"
    seeds, steps = 4, 170
    milestones = frozenset(
        {"story", "settlement", "region", "site", "contest", "opening", "judge", "advance", "pack"}
        | {"spend_day", "march", "walk", "tackle", "consult", "move_on", "dormant"}
    )

    def interest(self, state: GameState, prompt: Prompt) -> float:
        if prompt.kind == "rulings":
            return 0.7 if state.world.phase == "fighting" else 0.05
        return INTEREST.get(prompt.kind) or super().interest(state, prompt)

    def weight(self, state: GameState, prompt: Prompt, answer: Answer | type[Answer]) -> float:
        if isinstance(answer, endings.End) and prompt.kind == "rulings":
            return 12 if answer.outcome == "victory" else 1
        return WEIGHTS.get(str(answer.__struct_config__.tag), super().weight(state, prompt, answer))

    def fill(self, state: GameState, form: Form, rng: Random) -> dict[str, Any]:
        if form.type == "march":
            return {"to": grid.at(rng.randrange(10), rng.randrange(8))}
        if form.type == "walk":
            return {"to": rng.choice([0, *grid.squares(state.world.explored)])}
        values = super().fill(state, form, rng)
        if form.type == "award":
            values["experience"] = rng.randrange(300)
        return values

    def secrets(self, state: GameState) -> set[str]:
        journey = state.world.journey
        if journey is None:
            return super().secrets(state)
        adventure = journey.adventure
        rumors = {clue.text for id, clue in adventure.clues.items() if id not in journey.clues}
        notes = {adventure.notes, *(scene.notes for scene in adventure.scenes.values())}
        clocks = {clock.name for clock in adventure.clocks.values() if clock.secret}
        return (
            super().secrets(state)
            | rumors
            | notes
            | clocks
            | {actor.id for actor in state.world.dormant if not actor.named}
        ) - {""}

    def disguise(self, draft: GameState) -> None:
        super().disguise(draft)
        world, journey = draft.world, draft.world.journey
        if journey is None:
            return
        adventure, scene = journey.adventure, journey.scene
        world.dormant = []
        journey.ticks |= {id: 1 for id, clock in adventure.clocks.items() if clock.secret}
        if isinstance(scene, Site) and world.mapped:
            concealed = (Spot("", hero.square, 5) for hero in world.heroes)
            world.spots = [*(spot for spot in world.spots if spot.found), *concealed]
        if isinstance(scene, Region):
            scene = _other_land(self.game.play(draft), scene)
        clues = {id: replace(clue, false=not clue.false) for id, clue in adventure.clues.items()}
        journey.adventure = replace(adventure, clues=clues, scenes=adventure.scenes | {journey.at: scene})
        draft.stack = [
            _other_mind(other_social_conflict)
            if isinstance(other_social_conflict, social_conflict.SocialConflict)
            else other_social_conflict
            for other_social_conflict in draft.stack
        ]

    def reached(self, step: Step) -> set[str]:
        world = step.after.world
        here = {str(world.journey.scene.__struct_config__.tag)} if world.journey else set()
        return super().reached(step) | here | {step.prompt.kind, *["dormant"] * bool(world.dormant)}

    def check(self, step: Step) -> None:
        super().check(step)
        world = step.after.world
        assert world.minutes >= step.before.world.minutes
        assert min((hero.silver for hero in world.heroes), default=0) >= 0
        assert world.journey is None or world.journey.food >= 0
        assert not world.dormant or world.phase in ("setup", "fighting", "ended")


def _other_land(play, scene):
    """Whatever the party has not seen is mountains."""
    known, places = region_map.trek(play).known, hex_map.places(scene)
    rows = (
        "".join(
            sign if grid.has(known, grid.at(x, y)) or grid.at(x, y) in places else "#" for x, sign in enumerate(row)
        )
        for y, row in enumerate(scene.map.split())
    )
    return replace(scene, map=" ".join(rows))


def _other_mind(now):
    contest = now.contest
    others = iter(lever for lever in LEVERS if lever not in (contest.wants, contest.hates))
    wants, hates = (lever if lever in now.learned else next(others) for lever in (contest.wants, contest.hates))
    return replace(now, contest=replace(contest, wants=wants, hates=hates))
