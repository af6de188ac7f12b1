"""This module turns an adventure's data into a Delve Master's notes."""

from collections.abc import Iterator

from delve.games.multiverse.adventure import requirements
from delve.games.multiverse.entries.adventures import Adventure, Consequence, Contest, Gated, Region, Scene, Site, Way
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.voices import Voice
from delve.games.multiverse.model.campaign_view_types import Note
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.wording.campaign_log import mind
from delve.kernel.english import counted, listed, midsentence, signed


def describe_consequence(content: Content, adventure: Adventure | None, of: Consequence) -> str:
    """Return a summary of a consequence. With no adventure, the parts that refer to one are left out."""
    parts = [
        f"{counted(of.learn, 'fact')} learned" if of.learn else "",
        f"{signed(of.silver)} silver" if of.silver else "",
        f"{signed(of.food)} rations" if of.food else "",
        *(content.items[item].name for item in of.items),
        f"{of.experience} experience" if of.experience else "",
        f"serves the goal {content.goals[of.goal].name}" if of.goal else "",
        "an Edge" if of.edge else "",
        "a Ding" if of.ding else "",
        f"{of.harm} damage" if of.harm else "",
        content.hazards[of.hazard].name if of.hazard else "",
        "Fatigued" if of.fatigue else "",
        "shows the secret doors" if of.uncover else "",
        f"a wait for {of.wait}" if of.wait else "",
        f"last fight {signed(of.last_fight)}" if of.last_fight else "",
        f"menace {signed(of.menace)}" if of.menace else "",
        "wounds mend" if of.mend > 0 else "wounds" if of.mend else "",
        counted(of.hours, "hour") if of.hours else "",
    ]
    if adventure:
        parts += (f"clue “{adventure.clues[clue].text}”" for clue in of.clues)
        parts += (f"notes “{flag.replace('_', ' ')}”" for flag in of.flags)
        parts += (f"no fight with {adventure.bands[band].name}" for band in of.calm)
        parts += (f"{adventure.clocks[clock].name} {signed(by)}" for clock, by in of.tick.items())
        parts += [f"on to {adventure.scenes[of.go].name}"] if of.go else []
        parts += [f"a fight with {adventure.bands[of.fight].name}"] if of.fight else []
        parts += [f"the ending {adventure.endings[of.end].name}"] if of.end else []
    return "; ".join(filter(None, parts))


def _demands(voice: Voice | None) -> list[str]:
    return [f"Demand: “{demand.say}”" for demand in voice.demands] if voice else []


class _Reader:
    def __init__(self, play: Play) -> None:
        self.play, self.journey, self.adventure = (
            play,
            play.world.current_adventure,
            play.world.current_adventure.adventure,
        )

    def then(self, label: str, of: Consequence | None) -> list[str]:
        text, results = (of.text, describe_consequence(self.play.content, self.adventure, of)) if of else ("", "")
        told = f"{text} ({results})" if text and results else text or results
        colon = "" if label.endswith(("?", "!")) else ":"
        return [f"{label}{colon} {told}"] if told else []

    def condition(self, flag: str) -> str:
        content, (kind, _, id) = self.play.content, flag.partition("_")
        if flag in self.adventure.clues:
            return f"the clue “{self.adventure.clues[flag].text}”"
        if flag in self.adventure.bands:
            return f"dealing with {midsentence(self.adventure.bands[flag].name)}"
        if kind in ("goal", "bond") and (story := (content.goals if kind == "goal" else content.bonds).get(id)):
            return f"a Hero with the {kind} {story.name}"
        return f"“{flag.replace('_', ' ')}”"

    def gate(self, gated: Gated) -> str:
        conditions = [
            f"{word} {self.condition(flag)}"
            for word, flags in (("needs", gated.needs), ("not after", gated.unless))
            for flag in flags
        ]
        return (
            f" [{'open' if requirements.is_open(self.play, gated) else 'closed'}: {listed(conditions)}]"
            if conditions
            else ""
        )

    def way(self, way: Way) -> list[str]:
        concealed = f", concealed at Mark {way.notice}" if way.notice else ""
        price = f", {way.price} silver" if way.price else ""
        return self.then(f"{way.label.rstrip('.')}{price}{concealed}{self.gate(way)}", way.upshot)

    def contest(self, contest: Contest | None) -> list[str]:
        if contest is None:
            return []
        terms = f"{contest.stakes} Mark {contest.mark}, {contest.resolve} points before {contest.patience} lapses."
        return [
            f"{terms} {mind(contest.wants, contest.hates)}",
            *self.then("Won", contest.won),
            *self.then("Lost", contest.lost),
        ]

    def scene(self, scene: Scene) -> Iterator[Note]:
        ways = [line for way in scene.ways for line in self.way(way)]
        yield Note(
            scene.name, scene.icon, [*filter(None, [scene.notes]), *self.then("On arriving", scene.arrive), *ways]
        )
        for obstacle in scene.obstacles:
            lines = [f"{obstacle.text}{self.gate(obstacle)}"]
            for way in obstacle.approaches:
                lines.append(
                    f"{way.label}: {way.attribute.title()} against {obstacle.mark - way.easier}{self.gate(way)}"
                )
                lines += self.then("If that works", way.success) + self.then("If that fails", way.failure)
            yield Note(
                obstacle.name,
                obstacle.icon,
                lines
                + self.then("Success", obstacle.success)
                + self.then("Failure", obstacle.failure)
                + self.then("Either way", obstacle.always),
            )
        for who in scene.people:
            talk = [line for way in who.talk for line in self.way(way)]
            yield Note(
                who.name,
                who.icon,
                [
                    f"{who.text} {who.notes}".strip() + self.gate(who),
                    *talk,
                    *self.contest(who.contest),
                    *_demands(who.voice),
                ],
            )
        if isinstance(scene, Region):
            lines = [
                line
                for place in scene.places.values()
                for line in (f"{place.name}. {place.text}", *self.then("On arriving", place.arrive))
            ]
            yield Note("Places", "treasure-map", lines)
        placed = [placing.band for placing in scene.key.values() if placing.band] if isinstance(scene, Site) else []
        for id in dict.fromkeys((*placed, *scene.wandering)):
            band = self.adventure.bands[id]
            foes = listed(self.play.content.creatures[foe.creature].name for foe in band.foes if foe.creature)
            lines = [
                f"{band.text} {foes}{'.' if foes else ''}".strip(),
                *self.contest(band.parley),
                *_demands(band.voice),
                *self.then("Dealt with", band.won),
            ]
            kind = " (wandering)" if id in scene.wandering else " (dealt with)" if id in self.journey.flags else ""
            yield Note(band.name + kind, "crossed-swords", [*filter(None, lines), *self.then("If they win", band.lost)])

    def whole(self) -> Iterator[Note]:
        adventure = self.adventure
        scenes = [f"{story.name}: {story.notes or story.text}" for story in adventure.scenes.values()]
        yield Note(adventure.name, adventure.icon, [*filter(None, [adventure.notes]), *scenes])
        clues = [
            f"{'False' if clue.false else 'True'}{', known' if id in self.journey.clues else ''}: {clue.text}"
            for id, clue in adventure.clues.items()
        ]
        yield Note("Clues", "magnifying-glass", clues)
        clocks = (
            self.then(
                f"{clock.name}{f', a tick every {clock.hours} hours' if clock.hours else ''}. When full", clock.full
            )
            for clock in adventure.clocks.values()
        )
        yield Note("Clocks", "hourglass", [line for lines in clocks for line in lines])
        yield Note(
            "Endings",
            "laurels-trophy",
            [f"{ending.name} ({ending.outcome}): {ending.text}" for ending in adventure.endings.values()],
        )


def of(play: Play) -> Iterator[Note]:
    reader = _Reader(play)
    return (note for note in (*reader.scene(play.world.current_adventure.scene), *reader.whole()) if note.lines)
