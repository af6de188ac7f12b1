"""This module handles what a dead Hero leaves: a body that the party carries, and belongings that any Hero can take."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.entries.heroes import MAX_GEAR
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.party import inventory, membership, money, party_log
from delve.games.multiverse.stats import states
from delve.kernel.prompts import Answer, Option


def bodies(play: Play) -> list[Actor]:
    return [actor for actor in play.world.party if actor.hero and membership.gone_for_good(actor)]


def _pass_on(play: Play, body: Actor, index: int, heir: Actor) -> None:
    gear, body.gear = body.gear[index], body.gear[:index] + body.gear[index + 1 :]
    heir.gear += (replace(gear, attuned=False),)
    party_log.log_note(play, "inherits", heir.name, gear.name or play.content.items[gear.item].name, body.name)


class TakeGear(Answer, tag="take_gear", frozen=True):
    actor: str
    body: str
    index: int
    item: str

    def apply(self, play: Play, role: str) -> None:
        _pass_on(play, play.world.actors[self.body], self.index, play.world.actors[self.actor])


class ShareSilver(Answer, tag="share_silver", frozen=True):
    body: str

    def apply(self, play: Play, role: str) -> None:
        _share_silver(play, play.world.actors[self.body])


def _share_silver(play: Play, body: Actor) -> None:
    money.share(play, body.silver)
    body.silver = 0


def share_out(play: Play, body: Actor) -> None:
    """Share out a dead Hero's silver and gear. Each item, the best first, goes to whoever has most room.

    A common item that would Hamper them is left behind.
    """
    items = play.content.items
    _share_silver(play, body)
    body.gear = tuple(sorted(body.gear, key=lambda gear: (not items[gear.item].rare, -items[gear.item].price)))
    while body.gear:
        item = items[body.gear[0].item]
        spare = {
            hero.id: states.carrying(hero) - states.mass(play, hero)
            for hero in play.world.heroes
            if len(hero.gear) < MAX_GEAR
        }
        heir = max(spare, key=spare.__getitem__, default=None)
        if heir and (item.rare or item.mass <= max(0, spare[heir])):
            _pass_on(play, body, 0, play.world.actors[heir])
        else:
            body.gear = body.gear[1:]
            party_log.log_note(play, "drops", "The party", item.name)


def options(play: Play, hero: Actor) -> Iterator[Option]:
    for body in bodies(play):
        for index, gear in enumerate(body.gear):
            barred = inventory.why_not_carry(play, hero, play.content.items[gear.item])
            yield Option(TakeGear(hero.id, body.id, index, gear.item), barred=barred)
        if body.silver:
            yield Option(ShareSilver(body.id))
