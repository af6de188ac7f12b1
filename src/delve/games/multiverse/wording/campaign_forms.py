"""This module builds the forms of an adventure."""

from delve.games.multiverse.campaign import hexploration, obstacles, oracle, sites, unscripted
from delve.games.multiverse.entries.combat import ATTRIBUTES
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import inventory, lobby, membership
from delve.games.multiverse.referee import story_tools
from delve.kernel.display import Choice, Field, number, pick, text, words
from delve.kernel.english import midsentence, sentence
from delve.kernel.prompts import Answer
from delve.story.attempts import wording as attempt_wording

_AIMS = {
    "learn": "find something out",
    "edge": "gain an Edge",
    "food": "get food",
    "silver": "get silver",
    "time": "buy time",
    "story": "just see what happens",
}
_BOLDNESS = {
    "careful": "It takes an hour. A small gain, and failing only costs time.",
    "bold": "A good gain. Failing hurts, or costs gear, silver or time.",
    "reckless": "A great gain. Failing is grave, and may start a fight.",
}


def purpose(aim: str) -> str:
    return _AIMS.get(aim, f"get past {midsentence(aim)}")


def _prose(name: str, label: str) -> Field:
    return Field(name, label, "prose", "")


def _attempt(play: Play) -> list[Field]:
    heroes = (
        Choice(
            actor.id,
            actor.name,
            ", ".join(f"{name.title()} {actor.attribute(name)}" for name in ATTRIBUTES),
            actor.kind.icon,
        )
        for actor in membership.able_heroes(play)
    )

    def marks(aim: str) -> str:
        each = ", ".join(
            f"{obstacles.mark(play, aim, boldness)} if {boldness}" for boldness in obstacles.ATTEMPT_LEVELS
        )
        if aim in _AIMS:
            return f"The Mark is {each}."
        return f"The Mark is {each}. It is {obstacles.UNSUITED} more for an attribute that no listed approach uses."

    return [
        _prose("text", "What do you try?"),
        pick("actor", "Who tries", heroes),
        pick("attribute", "Attribute to roll", words(ATTRIBUTES)),
        pick(
            "aim",
            "What it is for",
            (Choice(aim, sentence(purpose(aim)), marks(aim)) for aim in obstacles.aims(play)),
        ),
        pick("boldness", "How boldly", (Choice(name, name.title(), note) for name, note in _BOLDNESS.items()), 1),
    ]


def parts(play: Play, kind: type[Answer]) -> tuple[str, str, list[Field]] | None:
    if kind in attempt_wording.FORMS:
        return attempt_wording.form_parts(kind, in_a_fight=play.world.phase == "fighting")
    match kind:
        case lobby.Enlist:
            return "A Hero of your own", "quill-ink", []
        case sites.Walk:
            return "Walk", "boot-prints", [Field("to", "Square", "square", 0)]
        case hexploration.March:
            return "Travel", "boot-prints", [Field("to", "Hex", "square", 0)]
        case obstacles.Attempt:
            return "Try for an aim", "light-bulb", _attempt(play)
        case oracle.Consult:
            odds = (
                Choice(name, "Even odds" if name == "even" else name.title(), f"Yes on {mark} or more.")
                for name, mark in oracle.MARKS.items()
            )
            return (
                "Ask the oracle",
                "crystal-ball",
                [_prose("question", "A yes or no question"), pick("likelihood", "How likely", odds)],
            )
        case inventory.Pay:
            heroes = (Choice(hero.id, hero.name, icon=hero.kind.icon) for hero in play.world.heroes)
            return (
                "Give silver",
                "two-coins",
                [pick("to", "Who gets it", heroes), number("silver", "Silver", 1, 1, 10_000)],
            )
        case unscripted.Narrate:
            return (
                "Narrate",
                "quill-ink",
                [_prose("text", "What happens, or is said"), text("speaker", "Speaker (optional)")],
            )
        case unscripted.Tell:
            return "Tell them", "magnifying-glass", [_prose("text", "What they learn")]
        case story_tools.Stage:
            maps = (
                Choice(f"map/{encounter.id}", f"The map of {encounter.name}", icon=encounter.icon)
                for encounter in play.content.encounters.values()
            )
            settings = (Choice("story", "A scene with no map"), Choice("settlement", "A settlement"), *maps)
            return (
                "Stage a scene",
                "theater-curtains",
                [
                    text("name", "Name"),
                    _prose("text", "Description (optional)"),
                    pick("setting", "Where it is played", settings),
                ],
            )
        case story_tools.LetTimePass:
            return "Let time pass", "hourglass", [number("hours", "Hours that pass", 1, 1, 240)]
        case story_tools.Award:
            return (
                "Award",
                "upgrade",
                [number("experience", "Experience", 25, 0, 700), number("food", "Rations", 0, -100, 100)],
            )
        case story_tools.Finish:
            return (
                "End the adventure",
                "laurels-trophy",
                [
                    pick("outcome", "It ends in", words(("victory", "retreat", "defeat"))),
                    _prose("text", "Last words (optional)"),
                ],
            )
    return None
