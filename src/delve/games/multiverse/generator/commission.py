"""This module makes the adventure that answers a call for help.

1. `CampaignPieces` draws the enemy's lair, road and foes, and avoids what the campaign has already seen.
2. The call's structure gives the scenes, bands and clocks. `home_town` gives the first scene.
3. `_Wording` picks each text's variant, and fills in the names.
"""

import re
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from delve.games.multiverse.entries import structures
from delve.games.multiverse.entries.adventures import (
    LEVERS,
    Adventure,
    Band,
    Consequence,
    Contest,
    Obstacle,
    Scene,
    Story,
)
from delve.games.multiverse.entries.structures import BEATEN, HOME, VILLAIN, Draw, Force, Stage, Structure
from delve.games.multiverse.generator import home_town, stocking
from delve.games.multiverse.generator.campaign_pieces import CampaignPieces
from delve.games.multiverse.generator.pieces import SHARES
from delve.games.multiverse.model.world import Play
from delve.kernel.english import midsentence, sentence
from delve.story import campaign
from delve.story.rules import saga_of

PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*(?:\.[a-z][a-z0-9_]*)?)\}")
_SENTENCE_BEGINS = re.compile(r"(?:^|[.!?]”?\s+|“)$")
LAIR_SHARE = 0.6
"""A lair's lesser bands are this much of what they are outside a campaign, since there is an outpost to fight too."""
PARLEY_MARK = 16
DEEPEST = 3
"""Names are filled in to this depth, so one that holds itself comes to an end."""


def adventure(play: Play) -> Adventure | None:
    """Return the adventure for the call that the party has just answered, if it has."""
    call, saga = campaign.call_of(play), play.world.saga
    if not (call and saga and saga.chapter and call.structure in play.content.structures):
        return None
    pieces = CampaignPieces(play, call)
    structure = msgspec.convert(
        _richer(msgspec.to_builtins(play.content.structures[call.structure]), pieces), Structure
    )
    scenes: dict[str, Scene] = {HOME: home_town.settlement(play, structure, pieces)}
    bands = {id: _band(pieces, id, force) for id, force in structure.bands.items()}
    stages: dict[str, Stage] = {}
    for id, stage in structure.scenes.items():
        made = _lair(pieces, id, stage, bands) if stage.prize else {id: _story(pieces, stage)}
        scenes |= made
        stages |= dict.fromkeys(made, stage)
    written = Adventure(
        id=f"call_{call.id}", name=saga.chapter.title, source="house", icon=call.icon, text=call.text,
        notes=structure.notes, level=pieces.level, start=HOME, scenes=scenes, clues=structure.clues,
        bands={id: replace(band, lost=band.lost or Consequence(end=BEATEN)) for id, band in bands.items()},
        clocks=structure.clocks, endings=structure.endings,
    )  # fmt: skip
    wording = _Wording(play, pieces, structure, call.prize)
    worded = msgspec.convert(wording.everywhere(msgspec.to_builtins(written)), Adventure)
    dressed = {id: replace(worded.scenes[id], look=pieces.look_of(stage)) for id, stage in stages.items()}
    return replace(worded, scenes=worded.scenes | dressed)


def _richer(value: Any, pieces: CampaignPieces, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _richer(item, pieces, name) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_richer(item, pieces) for item in value]
    is_silver = key in ("silver", "price") and isinstance(value, int)
    return max(-1000, min(value * pieces.level, 1000)) if is_silver else value


def _harder(pieces: CampaignPieces, obstacle: Obstacle) -> Obstacle:
    return replace(obstacle, mark=min(40, obstacle.mark + pieces.level // 2))


def with_upshots(obstacle: Obstacle, draw: Draw) -> Obstacle:
    """Return a drawn obstacle with what its draw adds to each outcome."""

    def merged(own: Consequence, added: Consequence) -> Consequence:
        changes = {name: value for name, value in asdict(added).items() if value}
        lists = {name: (*getattr(own, name), *value) for name, value in changes.items() if isinstance(value, tuple)}
        return replace(own, **changes | lists | {"text": own.text or added.text})

    upshots = {name: merged(getattr(obstacle, name), getattr(draw, name)) for name in ("success", "failure", "always")}
    return replace(obstacle, **upshots)


def _story(pieces: CampaignPieces, stage: Stage) -> Story:
    obstacles, ways, people = list(stage.obstacles), list(stage.ways), list(stage.people)
    for draw in stage.draws:
        drawn = pieces.freshest(draw.among, draw.count) if draw.among else pieces.some("trails", draw.count)
        obstacles += (with_upshots(obstacle, draw) for obstacle in drawn)
    if stage.shuffled:
        pieces.rng.shuffle(ways)
        pieces.rng.shuffle(people)
    return Story(
        name=stage.name, icon=stage.icon, text=stage.text, notes=stage.notes, arrive=stage.arrive, ways=tuple(ways),
        obstacles=tuple(_harder(pieces, obstacle) for obstacle in obstacles), people=tuple(people),
        rumors=stage.rumors, wandering=stage.wandering, hurried=stage.hurried,
    )  # fmt: skip


def _lair(pieces: CampaignPieces, id: str, stage: Stage, bands: dict[str, Band]) -> dict[str, Scene]:
    """Return the lair's floors, of which the first has the stage's id. Its bands are added to `bands`."""
    assert stage.prize
    pieces.draw_layout()
    posted = {VILLAIN: bands[VILLAIN]}
    for duty in (room for floor in pieces.layout.floors for room in floor.rooms):
        if duty != "empty" and duty != "villain":
            post = pieces.post(duty)
            foes = pieces.foes(duty, post.foes, LAIR_SHARE * SHARES[duty])
            voice = pieces.voice(pieces.enemy.voice)
            posted[duty] = Band(name=post.name, text=post.text, foes=foes, objective=post.objective, voice=voice)
    floors = stocking.floors(pieces, posted, _harder(pieces, stage.prize), stage.rumors)
    bands |= {name: replace(band, foes=()) for name, band in posted.items()}
    first, sites = stocking.scene_of(0), dict[str, Scene]()
    for name, site in floors.items():
        ways = [replace(way, upshot=Consequence(go=id)) if way.upshot.go == first else way for way in site.ways]
        if name == first:
            sites[id] = replace(site, arrive=stage.arrive, ways=(*ways[:-1], *stage.ways))
        else:
            sites[name] = replace(site, ways=tuple(ways))
    return sites


def plain_band(force: Force) -> Band:
    return Band(**{name: value for name, value in asdict(force).items() if name != "share"})


def _band(pieces: CampaignPieces, id: str, force: Force) -> Band:
    band, enemy = plain_band(force), pieces.enemy
    if id != VILLAIN:
        foes = band.foes or pieces.foes("guards", share=force.share)
        return replace(band, foes=foes, voice=band.voice or pieces.voice(enemy.voice))
    band = replace(band, leader="{villain}", foes=band.foes or pieces.foes("villain", share=force.share))
    # A campaign is not over until its nemesis has been beaten.
    band = replace(band, objective=None) if "finale" in pieces.facts else band
    wants, hates = pieces.rng.sample(LEVERS, 2)
    parley = Contest(
        stakes="{villain} gives it all up, or the fight is on.", mark=PARLEY_MARK + pieces.leader.level, resolve=6,
        wants=wants, hates=hates, won=Consequence(text="{villain} calls the others off.", goal=pieces.goal("mercy")),
    )  # fmt: skip
    voice = band.voice or pieces.voice((None if "beast" in pieces.facts else enemy.leader_voice) or enemy.voice)
    return replace(band, parley=band.parley or parley, voice=voice)


class _Wording:
    def __init__(self, play: Play, pieces: CampaignPieces, structure: Structure, prize: str) -> None:
        self.play, self.pieces, self.chosen = play, pieces, dict[str, str]()
        saga = saga_of(play)
        self.roles = saga.cast | (saga.chapter.cast if saga.chapter else {})
        self.names = {"foes": midsentence(pieces.enemy.name), "prize": prize, "town": "{place}"}
        for table, rows in structure.tables.items():
            dealt = [name for name, source in structure.deals.items() if source == table]
            drawn = pieces.freshest(rows, len(dealt))
            for name, row in zip(dealt, pieces.rng.sample(drawn, len(drawn)), strict=True):
                self.names |= {f"{name}.{column}": text for column, text in row.items()}

    def everywhere(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.everywhere(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.everywhere(item) for item in value]
        return campaign.fill(self.play, self._named(value)) if isinstance(value, str) else value

    def _variant(self, text: str) -> str:
        if structures.OR in text and text not in self.chosen:
            self.chosen[text] = self.pieces.freshest(text.split(structures.OR), 1)[0]
        return self.chosen.get(text, text)

    def _named(self, text: str, depth: int = 0) -> str:
        """Fill in all but the story's roles. A name may hold further names."""
        text = self._variant(text)

        def word(found: re.Match[str]) -> str:
            if found[1] in ("lair", "lair.text", "road", "road.text"):
                setting = self.pieces.lair if found[1].startswith("lair") else self.pieces.road
                name = setting.text if "." in found[1] else midsentence(setting.name)
            elif found[1] in self.names:
                name = self.names[found[1]]
            else:
                return found[0]
            filled = self._named(name, depth + 1) if depth < DEEPEST else ""
            return sentence(filled) if _SENTENCE_BEGINS.search(text, 0, found.start()) else filled

        return PLACEHOLDER.sub(word, text)
