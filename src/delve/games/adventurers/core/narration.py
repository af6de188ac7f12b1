"""This module decides who narrates, and handles hand-overs, details and vetoes (A04 to A07).

1. A trait test, Magic or `AddDetail` opens a `Narration`, which blocks nothing. A roller usually picks the consequence
   while keeping a die, and `Telling` then uses the narration as soon as the test's result is in.
2. A test's narration may change hands once. A player takes it with `BuyNarration` or gives it up with `SellNarration`,
   or the gamemaster makes an `Offer` and gets a `Reply`.
3. `Narrate` uses it up, and makes a detail with one of the consequences in `details`.
4. `Veto` strikes a detail out, and opens its narration again. `RewardDetail` pays for a cool one.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.adventurers.core import details, pools
from delve.games.adventurers.model.events import Narrated, Offered, Scene, Vetoed
from delve.games.adventurers.model.world import STORY, Consequence, Detail, Frame, Narration, Play, World
from delve.kernel.prompts import Answer, Option, Prompt, Prose
from delve.kernel.seats import EVERYONE, PARTY, REFEREE


def open_narration(world: World, narration: Narration) -> None:
    """Add a narration. A test's replaces that narrator's last about the same adventurer, so that they do
    not pile up.
    """
    if narration.test:
        same = (narration.narrator, narration.who)
        world.narrations = [old for old in world.narrations if not old.test or (old.narrator, old.who) != same]
    world.narrations.append(narration)


def find(world: World, which: str) -> Narration:
    return next(narration for narration in world.narrations if narration.id == which)


def narrated(world: World, detail: Detail) -> Narrated:
    author = world.find(detail.narration.narrator)
    name = author.name if author else ""
    return Narrated(detail.line, name, detail.text, detail.consequence, detail.target_name, detail.amount)


class Narrate(Answer, tag="narrate", frozen=True):
    narration: str
    consequence: Consequence
    target: str | None = None
    text: Prose = ""

    def bare(self) -> "Narrate":
        return replace(self, text="")

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        narration = find(world, self.narration)
        world.narrations.remove(narration)
        detail = details.create(world, narration, self.consequence, self.target, self.text.strip())
        play.emit(EVERYONE, narrated(world, detail))
        details.establish(play, detail)


class Telling(Frame, tag="telling", frozen=True):
    """This frame adds the detail that a roller picked with their die.

    If the result has made its consequence pointless, any words are told as color, and otherwise the narration waits.
    """

    narration: Narration
    consequence: Consequence
    target: str | None = None
    text: str = ""

    def run(self, play: Play) -> None:
        world, narration = play.world, self.narration
        open_narration(world, narration)
        if (self.consequence, self.target) in details.choices(world, narration):
            Narrate(narration.id, self.consequence, self.target, self.text).apply(play, narration.narrator)
        elif self.text.strip():
            Narrate(narration.id, "color", text=self.text).apply(play, narration.narrator)


class AddDetail(Answer, tag="add_detail", frozen=True):
    """A player or the gamemaster buys a narration outside any test (A06)."""

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        if role == STORY:
            pools.spend_hazard(play, 1, "detail")
        else:
            pools.spend(play, 1, "detail", world.adventurer(role).name)
        open_narration(world, Narration(id=world.new_id(), narrator=role, who=None if role == STORY else role))


class BuyNarration(Answer, tag="buy_narration", frozen=True):
    narration: str

    def apply(self, play: Play, role: str) -> None:
        pools.spend(play, 1, "hand_over", play.world.adventurer(role).name)
        _hand_over(find(play.world, self.narration), role)


class SellNarration(Answer, tag="sell_narration", frozen=True):
    """The roller gives their narration to the gamemaster, for a point from the Hazard Pool (A05)."""

    narration: str

    def apply(self, play: Play, role: str) -> None:
        pay_for_narration(play, play.world.adventurer(role).name)
        _hand_over(find(play.world, self.narration), STORY)


def pay_for_narration(play: Play, seller: str) -> None:
    """Pay a player for their narration. In a fight, it counts toward the monsters' upper hand."""
    pools.spend_hazard(play, 1, "hand_over", seller)
    if fight := play.world.fight:
        if not fight.hand_overs_to_spare:
            play.emit(EVERYONE, Scene(0, "upper_hand"))
        fight.handed_over += 1


def can_be_sold(narration: Narration) -> bool:
    """Say whether its roller may give a narration up for a point.

    Magic for a detail and attempts can be rolled at will, so selling their narrations would drain the Hazard Pool.
    """
    own = narration.narrator == narration.who and not narration.traded
    return own and narration.test not in (None, "conjure", "attempt") and not (narration.vetoed or narration.plain)


class Offer(Answer, tag="offer", frozen=True):
    narration: str

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        narration = find(world, self.narration)
        narration.offer = "open"
        if "offer" not in world.area.spent:
            world.area.spent.append("offer")
        play.emit(EVERYONE, Offered(world.adventurer(narration.narrator).name))


class Reply(Answer, tag="reply", frozen=True):
    narration: str
    accept: bool

    def apply(self, play: Play, role: str) -> None:
        narration = find(play.world, self.narration)
        narration.offer = "closed"
        name = play.world.adventurer(role).name
        if self.accept:
            pay_for_narration(play, name)
            _hand_over(narration, STORY)
        else:
            play.emit(EVERYONE, Offered(name, refused=True))


def _hand_over(narration: Narration, to: str) -> None:
    narration.narrator, narration.traded = to, True


class Veto(Answer, tag="veto", frozen=True):
    """The party or the gamemaster strikes a detail out. Its author tries again, and pays nothing more (A07)."""

    detail: str

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        detail = next(detail for detail in world.area.details if detail.id == self.detail)
        taken_back = details.retract(world, detail)
        play.emit(EVERYONE, Vetoed(narrated(world, detail)))
        # A second try cannot be traded, or vetoes would be a way to move points.
        plain = detail.narration.plain or not taken_back
        world.narrations.append(replace(detail.narration, plain=plain, offer="closed", vetoed=detail.consequence))


class RewardDetail(Answer, tag="reward_detail", frozen=True):
    """The gamemaster pays the party a Hazard point for a player's cool detail (A07)."""

    detail: str

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        detail = next(detail for detail in world.area.details if detail.id == self.detail)
        world.area.spent.append("reward")
        pools.spend_hazard(play, 1, "reward", world.adventurer(detail.narration.narrator).name)


def _rewards(play: Play) -> Iterator[Option]:
    """Yield a reward for the latest detail, if a player added it and none has been rewarded in this area."""
    area = play.world.area
    if area.details and "reward" not in area.spent and play.world.find(area.details[-1].narration.narrator):
        yield pools.hazard_priced(play, RewardDetail(area.details[-1].id), 1)


def prompts(play: Play, for_bots: bool = False) -> Iterator[Prompt]:
    """Yield the prompts. Those `for_bots` leave out what no bot does: veto a detail, or buy one."""
    world = play.world
    for narration in world.narrations:
        which = narration.id
        options = [Option(Narrate(which, *choice)) for choice in details.choices(world, narration)]
        if narration.offer == "open":
            # Accepting costs the player nothing, but the Hazard Pool must be able to pay.
            options.append(Option(Reply(which, True), barred=None if world.hazard else pools.NO_HAZARD))
            options.append(Option(Reply(which, False)))
        elif narration.test and narration.who and not narration.traded and narration.offer == "none":
            if narration.narrator == STORY:
                role, option = narration.who, pools.priced(play, BuyNarration(which), 1)
            else:
                role, option = STORY, pools.hazard_priced(play, Offer(which), 1)
            yield Prompt(role, "hand_over", which, (option,), blocking=False)
        if narration.offer != "open" and can_be_sold(narration):
            options.append(Option(SellNarration(which), barred=None if world.hazard else pools.NO_HAZARD))
        # The automatic gamemaster tries again within the veto's own step, so that no roll can slip in between.
        at_once = narration.narrator == STORY and narration.vetoed is not None
        yield Prompt(narration.narrator, "narrate", which, tuple(options), blocking=False, unseen=at_once)
    rewards = tuple(_rewards(play))
    if options_for_details := rewards if for_bots else (pools.hazard_priced(play, AddDetail(), 1), *rewards):
        yield Prompt(STORY, "detail", options=options_for_details, blocking=False)
    if world.area.details and not for_bots:
        vetoes = tuple(Option(Veto(detail.id)) for detail in world.area.details)
        for role in (PARTY, REFEREE):
            yield Prompt(role, "veto", options=vetoes, blocking=False)
