"""This module rolls the d20 (M10 to M14). A roll and its odds are both read off `Resolution.result`."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Attribute, Item
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.model.events import Part, Resolved, Ruled
from delve.games.multiverse.model.stat_block import StatBlock, stat_block
from delve.games.multiverse.model.world import CALLS, Actor, Frame, Play, Result, RollFrame
from delve.games.multiverse.stats import modifiers, positions, vision
from delve.kernel.prompts import Roll
from delve.kernel.seats import EVERYONE, REFEREE_ONLY

RESULTS: tuple[Result, ...] = ("crit", "success", "failure", "fumble")
_ATTACK_PENALTIES = {state: rules.attack_penalty for state, rules in STATES.items() if rules.attack_penalty}
_SEEK_PENALTIES = {state: rules.seek_penalty for state, rules in STATES.items() if rules.seek_penalty}


class Resolution(Struct, frozen=True, kw_only=True, omit_defaults=True):
    what: str = ""
    modifier: int = 0
    mark: int
    crit_range: int = 1
    fumble_range: int = 1
    parts: tuple[Part, ...] = ()
    mark_parts: tuple[Part, ...] = ()
    secret: bool = False
    attack: bool = False

    def result(self, die: int) -> Result:
        if die <= self.fumble_range:
            return "fumble"
        if die > 20 - self.crit_range:
            return "crit"
        return "success" if die + self.modifier >= self.mark else "failure"

    def faces(self) -> Mapping[Result, int]:
        return _faces(self.mark - self.modifier, self.crit_range, self.fumble_range)

    def odds(self) -> dict[Result, Fraction]:
        faces = self.faces()
        return {result: Fraction(faces[result], 20) for result in RESULTS}


@lru_cache(maxsize=1024)
def _faces(needed: int, crit_range: int, fumble_range: int) -> Counter[Result]:
    bare = Resolution(mark=needed, crit_range=crit_range, fumble_range=fumble_range)
    return Counter(map(bare.result, range(1, 21)))


def from_parts(
    parts: list[Part], mark: int, crit_range: int = 1, fumble_range: int = 1, earlier_attacks: int = 0
) -> Resolution:
    """Return the resolution for these parts and this Mark, with the penalty for earlier Attacks (M10, M14)."""
    if tiring := min(earlier_attacks, 2):
        parts = [*parts, Part("Second Attack" if tiring == 1 else "Third or later Attack", -2 * tiring)]
    total, ranked = modifiers.add_up(parts)
    return Resolution(
        modifier=max(0, total),
        parts=ranked,
        mark=mark,
        crit_range=max(0, crit_range - tiring),
        fumble_range=max(0, fumble_range),
    )


def prepare(
    play: Play,
    actor: Actor,
    what: str,
    attribute: Attribute | None,
    mark: modifiers.Sum | int,
    purpose: str = "",
    weapon: Item | None = None,
    target: Actor | None = None,
    secret: bool = False,
    extra: tuple[Part, ...] = (),
) -> Resolution:
    """Return an actor's resolution, with every modifier that applies.

    `purpose` is a selector such as "attack" or "seek", or nothing. A Strike is an Attack too.
    """
    block, vulnerable = stat_block(play, actor), bool(target and positions.vulnerable(play, target))
    return prepare_for(block, actor.attacks, what, attribute, mark, purpose, weapon, vulnerable, secret, extra)


def prepare_for(
    block: StatBlock,
    earlier_attacks: int,
    what: str,
    attribute: Attribute | None,
    mark: modifiers.Sum | int,
    purpose: str = "",
    weapon: Item | None = None,
    against_vulnerable: bool = False,
    secret: bool = False,
    extra: tuple[Part, ...] = (),
) -> Resolution:
    attack = purpose in ("attack", "strike")
    parts = [Part(attribute.title(), block.attribute(attribute))] if attribute else []
    parts += extra
    parts += modifiers.parts_for(
        block, ("resolutions", purpose, "attack" if attack else "", attribute or ""), weapon, against_vulnerable
    )
    if block.conditions and (attack or purpose == "seek"):
        penalties = _ATTACK_PENALTIES if attack else _SEEK_PENALTIES
        parts += [Part(state.title(), -penalty) for state, penalty in penalties.items() if block.condition(state)]
    if attack and block.condition("hidden"):
        parts.append(Part("From hiding", 2, "situation"))
    crit, fumble = (
        1 + modifiers.add_up(modifiers.parts_for(block, (edge,), weapon, against_vulnerable)).total
        for edge in ("crit_range", "fumble_range")
    )
    number, mark_parts = (mark, ()) if isinstance(mark, int) else mark
    resolution = from_parts(parts, number, crit, fumble, earlier_attacks if attack else 0)
    return replace(resolution, what=what, mark_parts=mark_parts, secret=secret, attack=attack)


class RollResultFrame(Frame, frozen=True, kw_only=True):
    """This frame lies under a `Resolve`, which fills in how the die fell."""

    result: Result = "failure"
    total: int = 0

    @property
    def succeeded(self) -> bool:
        return self.result in ("success", "crit")

    @property
    def score(self) -> int:
        """Return a total to set against several Marks. A crit meets them all, and a fumble none."""
        return {"crit": 99, "success": self.total}.get(self.result, 0)


class Resolve(RollFrame, tag="resolve", frozen=True):
    """This frame rolls a resolution, and passes the result to the frame under it. With no `actor`, a hazard rolls."""

    actor: str | None
    target: str | None
    resolution: Resolution

    def dice(self, play: Play) -> tuple[str, Roll]:
        actor = play.world.actors[self.actor] if self.actor else None
        return actor.player if actor else CALLS, Roll((20,), secret=self.resolution.secret or not self._witnessed(play))

    def _witnessed(self, play: Play) -> bool:
        """Say whether the party sees whom the roll concerns.

        An area must not give an unseen creature away by a roll.
        """
        return vision.seen(play, play.world.actors[self.target or self.actor or ""])

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        world, made, die = play.world, self.resolution, faces[0]
        actor, target = (world.actors[actor_id] if actor_id else None for actor_id in (self.actor, self.target))
        audience = EVERYONE if self._witnessed(play) and not made.secret else REFEREE_ONLY
        result = made.result(die)
        if world.decree:
            play.emit(audience, Ruled("result", made.what, result, world.decree))
            result, world.decree = world.decree, None
        name = vision.name(play, actor, target) if actor else ""
        parts = () if name == vision.UNSEEN else made.parts
        target_name = vision.name(play, target, actor) if target else ""
        crit_from = 21 - made.crit_range
        event = Resolved(
            name, made.what, target_name, die, made.modifier, parts, made.mark, made.mark_parts, crit_from,
            made.fumble_range, result, made.attack,
        )  # fmt: skip
        play.emit(audience, event)
        play.push(replace(play.pop(RollResultFrame), result=result, total=die + made.modifier))
