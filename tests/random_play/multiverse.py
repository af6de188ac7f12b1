"""Delve Multiverse's adapter for the random-play suite."""

from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.combat import endings, movement
from delve.games.multiverse.encounter import placement
from delve.games.multiverse.game import GameState, Multiverse
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import FLOOR, WALL, painted
from delve.games.multiverse.model import events
from delve.games.multiverse.model.world import CREATURES, Actor, HeldState, Play, Trap, World
from delve.games.multiverse.party import lobby, membership
from delve.games.multiverse.referee import combat_tools
from delve.games.multiverse.stats import positions, vision
from delve.games.multiverse.validation.vocabulary import built_in
from delve.games.multiverse.view import combat_view
from delve.kernel.display import Form
from delve.kernel.prompts import Answer, Prompt
from tests.random_play.walk import Adapter, Step

# Beside a blocking prompt's 1. There is a list of orders, or a vacancy, for each seat.
INTEREST = {
    "orders": 0.005,
    "bring": 0.004,
    "morale": 0.004,
    "rulings": 0.22,
    "map": 0,  # Fog and walls have a walk of their own, in `test_fog_brush.py`.
    **dict.fromkeys(("campaign", "founding", "voice"), 0),  # So have campaigns.
    "camp": 1,
    "retire": 0.02,
    "ended": 0.3,
    "encounter": 0.3,
    "setup": 0.3,
    **dict.fromkeys(
        ("mastering", "scene", "contest", "concluded", "advance", "respite", "pack", "cards", "errands"), 0.01
    ),
}
WEIGHTS = {
    "move": 14, "pass": 2, "drop_prone": 0.3, "yield": 0.2, "improvise": 6, "retire": 0.1, "decree": 0.1, "dim": 0.4,
    "end": 0.1, "remove": 1, "set_state": 2, "overrule": 2, "relocate": 2, "embark": 0, "freeform": 0, "sit_out": 0.1,
    "erase_walls": 0,
}  # fmt: skip
RULINGS = (
    combat_tools.Paint,
    combat_tools.AddCreature,
    combat_tools.Invent,
    combat_tools.AddHazard,
    combat_tools.Relocate,
    combat_tools.SetState,
    combat_tools.Remove,
    combat_tools.Give,
    combat_tools.Call,
    combat_tools.Overrule,
)


class MultiverseAdapter(Adapter):
    name = "multiverse"
    game: Multiverse
    seeds, steps = 5, 160
    milestones = frozenset(
        {"move", "react", "unseen", "fog", "dying", "newcomer", "rest", "later fight", "improvise"}
        | {kind.__struct_config__.tag for kind in RULINGS}
    )
    raw_id = r"\b[0-9a-f]{10}\b|\bp[1-6]\b"

    def __init__(self) -> None:
        self.game = Multiverse(built_in())

    def interest(self, state: GameState, prompt: Prompt) -> float:
        world = state.world
        if prompt.kind == "bring" and (
            world.phase == "gathering" or membership.hero_of(self.game.play(state), prompt.role)
        ):
            return 0.3
        if prompt.kind == "encounter" and not prompt.open_options:
            return 0.02
        return 1 if prompt.blocking else INTEREST[prompt.kind]

    def weight(self, state: GameState, prompt: Prompt, answer: Answer | type[Answer]) -> float:
        if isinstance(answer, endings.End) and (prompt.blocking or state.world.round > 2):
            return 1
        return WEIGHTS.get(str(answer.__struct_config__.tag), 1)

    def fill(self, state: GameState, form: Form, rng: Random) -> dict[str, Any]:
        values, world = super().fill(state, form, rng), state.world
        if form.type == "enlist":
            ready = replace(
                rng.choice(list(self.game.content.heroes.values())), level=rng.randint(1, 5), spells=(), talents={}
            )
            return {"hero": msgspec.to_builtins(hero_rules.completed(self.game.content, ready, rng))}
        if form.type == "improvise":
            values |= {name: rng.randrange(3) for name in values if name.endswith("_count")}
        if rng.random() < 0.05 or not world.actors:
            squares = [rng.randrange(-2, grid.ROW * 30)]
        else:
            near = grid.spread(rng.choice(list(world.actors.values())).body, rng.choice((1, 3, 12)))
            squares = list(grid.squares(near & world.ground.inside)) or [0]
            if any(field.kind == "actor" for field in form.fields):
                values["actor"] = rng.choice(list(world.actors))
        if form.type == "overrule" and rng.random() < 0.4:
            values |= {"number": "hits", "value": rng.randrange(3)}
        if form.type == "paint":
            values["squares"] = rng.choices(squares, k=rng.randint(1, 4))
        if form.type == "move":
            return self._move(state, rng) or {"to": rng.choice(squares)}
        return values | ({"square": rng.choice(squares)} if "square" in values else {})

    def _move(self, state: GameState, rng: Random) -> dict[str, Any] | None:
        """Mostly to a square that the view offers, which must then be allowed."""
        ranges = combat_view.build(self.game.play(state), secrets=True).ranges
        bands = [
            (shown.gait, band) for shown in ranges if shown.actor == state.world.active for band in shown.bands if band
        ]
        if not bands or rng.random() < 0.1:
            return None
        gait, band = rng.choice(bands)
        first, length = rng.choice(list(zip(band[::2], band[1::2], strict=True)))
        move = movement.Move(first + rng.randrange(length), gait)
        move.apply(self.game.play(self.copy(state), read_only=False), CREATURES)
        return {"to": move.to, "gait": gait}

    def awaits_a_newcomer(self, prompt: Prompt, prompts: list[Prompt]) -> bool:
        return prompt.kind == "encounter" and any(
            asked.kind in ("bring", "camp") and asked.open_options for asked in prompts
        )

    def secrets(self, state: GameState) -> set[str]:
        """Whoever has attacked from the dark is named by id in the reaction that follows."""
        world, stack = state.world, repr(state.stack)
        unmet = (actor for actor in world.actors.values() if not actor.named and actor.id not in stack)
        return {str(world.salt), *(actor.id for actor in unmet)} - {"0"}

    def disguise(self, draft: GameState) -> None:
        world = draft.world
        # A salt of 0 says only that the party has not played yet, which is no secret.
        world.salt, world.draws = world.salt and world.salt + 1, world.draws + 1
        if world.phase not in ("exploring", "setup", "fighting"):
            return
        play = self.game.play(draft, read_only=False)
        # A fight goes on while a foe lurks, so one that has stopped to be ended cannot have been hiding more.
        lurkers = 0 if any(prompt.kind == "ending" for prompt in self.game.prompts(draft)) else 2
        for actor in list(world.actors.values()):
            _disguise_actor(play, actor)
        heroes = [actor for actor in world.party if actor.fate is None]
        beside = [square for hero in heroes for square in grid.squares(grid.spread(hero.body) & _vacant(world))]
        world.traps = [
            *(trap for trap in world.traps if trap.found),
            *(Trap("arrow_trap", square) for square in beside),
        ]
        for square in beside[:lurkers]:
            lurker = placement.add_creature(play, play.content.creatures["pikeman"], "adversaries", square)
            lurker.conditions = (HeldState(state="hidden", amount=999),)
        _disguise_fog(play)

    def reached(self, step: Step) -> set[str]:
        before, world = step.before.world, step.after.world
        fighting = world.phase == "fighting"
        happened = {
            "unseen": fighting and any(actor.id not in world.seen for actor in world.present),
            "react": step.prompt.kind == "react",
            "fog": fighting and world.explored != world.ground.inside,
            "dying": any(not actor.hits for actor in world.present),
            "newcomer": fighting and isinstance(step.answer, lobby.Bring),
            "later fight": before.salt and any(isinstance(notice.event, events.Opened) for notice in step.notices),
        }
        return {str(step.answer.__struct_config__.tag), *(milestone for milestone, so in happened.items() if so)}

    def check(self, step: Step) -> None:
        world = step.after.world
        for actor in world.actors.values():
            assert 0 <= actor.hits <= actor.kind.hits
            assert min(actor.actions, actor.haste, actor.essence, actor.heroics, actor.below) >= 0
        if world.phase not in ("exploring", "setup", "fighting"):
            return
        for actor in world.present:
            assert not actor.body & ~world.ground.clear, f"{actor.name} is in a wall"
        names = [actor.name for actor in world.present if actor.named]
        assert len(set(names)) == len(names)


def _vacant(world: World) -> int:
    return world.ground.firm & ~sum({1 << square for actor in world.present for square in grid.squares(actor.body)})


def _disguise_actor(play: Play, actor: Actor) -> None:
    world, kind = play.world, actor.kind
    if not vision.seen(play, actor):
        involved = repr(play.stack) + repr(
            [(other.casting, other.conditions, other.dragging) for other in world.present]
        )
        if (
            actor.id not in involved
            and not any(play.content.items[gear.item].light for gear in actor.gear)
            and not actor.condition("burning")
        ):
            del world.actors[actor.id]
        actor.name, actor.kind = "Impostor", replace(kind, name="Impostor", icon="imp", armor=40)
    elif actor.role != CREATURES:
        actor.conditions = tuple(
            replace(held, amount=held.amount + 20) if held.state == "hidden" else held for held in actor.conditions
        )
    elif kind.mystery and kind.id not in world.studied:
        actor.kind, actor.hits = replace(kind, hits=3 * kind.hits), 3 * actor.hits


def _perceived(play: Play) -> list[int]:
    position = positions.of(play)
    lit, field = vision.lit(position), vision.party_field(play)
    return [
        field,
        lit & field,
        *(
            vision.perceived_squares(position, position.figures[actor.id])
            for actor in play.world.present
            if actor.for_players
        ),
    ]


def _disguise_fog(play: Play) -> None:
    """Swap wall and floor out of sight, unless that would change what the party sees, as by letting light through."""
    world = play.world
    terrain, chart, perceived, field = world.terrain, world.chart, _perceived(play), vision.party_field(play)
    bodies = sum({1 << square for actor in world.actors.values() for square in grid.squares(actor.body)})
    for margin in (0, 1, 3):
        for square in grid.squares(
            grid.spread(field, margin + 2) & ~grid.spread(field, margin) & ~bodies & world.ground.inside
        ):
            sign = FLOOR if world.terrain[square // grid.ROW][square % grid.ROW] == WALL else WALL
            world.terrain = painted(world.terrain, square, sign)
            if not grid.has(world.explored, square):
                world.chart = painted(world.chart, square, sign)
        if _perceived(play) == perceived:
            return
        world.terrain, world.chart = terrain, chart
