"""This module spends, as a fight begins, what the party's attempts have made ready for it."""

from delve.games.multiverse.adventure import edge_and_fatigue, story_moments
from delve.games.multiverse.combat import conditions, health
from delve.games.multiverse.encounter import placement
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.model.world import Frame, HeldState, Play
from delve.games.multiverse.party import advancement, party_log
from delve.games.multiverse.stats import vision
from delve.kernel.english import midsentence, sentence
from delve.story.attempts import ledger
from delve.story.attempts.entries import Asset


def for_the_fight(play: Play) -> list[Frame]:
    """Return the frames for the start of an encounter."""
    kept = ledger.read(play)
    kept.stunts.clear()
    return [UseAssets()] if any(asset.use != "roll" for asset in kept.assets) else []


class UseAssets(Frame, tag="use_assets", frozen=True):
    def run(self, play: Play) -> None:
        world = play.world
        foes = [actor for actor in world.present if actor.side == "adversaries" and vision.seen(play, actor)]
        if not (foes and world.heroes):
            return
        for asset in ledger.take_assets(play, "ally", "ambush", "trap"):
            if asset.use == "ally":
                _join(play, asset)
                continue
            party_log.narrate(play, f"Now is the time for {midsentence(asset.name)}.")
            if asset.use == "trap":
                victim = min(foes, key=world.heroes[0].distance)
                dice = f"{1 + advancement.party_level(world) // 2}d6"
                play.push(health.sourceless_damage(play, victim, dice, "slam", sentence(asset.name)))
                continue
            for hero in world.heroes:
                edge = HeldState(name=edge_and_fatigue.EDGE, bonuses=edge_and_fatigue.EDGE_BONUSES, until=1)
                conditions.gain(play, hero, edge)


def _join(play: Play, asset: Asset) -> None:
    kind = play.content.creatures.get(story_moments.ALLIES[advancement.party_level(play.world) - 1])
    placings = [Placing(creature=kind.id, side="heroes")] * asset.count if kind else []
    for number, ally in enumerate(placement.gather(play, placings, play.world.heroes[0].square), 1):
        ally.name, ally.named = sentence(asset.name) + (f" {number}" if asset.count > 1 else ""), True
    party_log.narrate(play, f"You are joined, as promised, by {midsentence(asset.name)}.")
