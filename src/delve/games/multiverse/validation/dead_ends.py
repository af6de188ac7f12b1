"""This module finds the mistakes in an adventure that would leave a party with no way to any ending."""

from collections.abc import Iterator
from itertools import islice

from delve.games.multiverse.adventure.reachability import (
    Outcome,
    Reachability,
    SearchAssumptions,
    Step,
    posted,
    steps_in,
    story_of,
)
from delve.games.multiverse.entries.adventures import Adventure, Consequence
from delve.games.multiverse.entries.content import Content
from delve.packs.loading import parts
from delve.packs.mistakes import FieldError

MAX_OUTCOMES = 150
"""Only this many outcomes are followed to the end, each on its own. Play covers any others with a detour."""
ALONE = SearchAssumptions(wanted=lambda placing: placing.heroes <= 1)
"""This stands for a lone Hero, with no goal or bond that the adventure knows of."""


def upshot_faults(adventure: Adventure) -> Iterator[FieldError]:
    """Yield an error for each consequence that cannot do what it says."""
    posts = {id: {placing.band for placing in posted(scene)} for id, scene in adventure.scenes.items()}
    anywhere = {band for bands in posts.values() for band in bands}
    empty = {id: band.name for id, band in adventure.bands.items() if not band.foes}
    for path, upshot in parts(adventure, Consequence):
        if upshot.go and upshot.end and not upshot.fight:
            problem = "This goes to a scene and ends the adventure at once, so the scene would never be played."
            yield FieldError((*path, "end"), problem, "Keep either Go to or End with.")
        where = upshot.go or (str(path[1]) if path[0] == "scenes" else "")
        if upshot.fight and upshot.fight in empty and upshot.fight not in posts.get(where, anywhere):
            problem = f"The band '{empty[upshot.fight]}' has no foes here, so there would be no fight to win."
            yield FieldError((*path, "fight"), problem, "Add foes to that band.")
    for id, scene in adventure.scenes.items():
        for number, band in enumerate(scene.wandering):
            if band in empty and band not in posts[id]:
                problem = f"The band '{empty[band]}' has no foes, so nothing would turn up."
                yield FieldError(("scenes", id, "wandering", number), problem, "Add foes to that band.")


def faults(content: Content, adventure: Adventure) -> Iterator[FieldError]:
    """Yield the dead ends that gates, single tries and small parties make in an adventure whose scenes all link up."""
    motives = [*(f"goal_{goal}" for goal in content.goals), *(f"bond_{bond}" for bond in content.bonds)]
    anybody = SearchAssumptions(wanted=lambda _: True, granted=motives, losing=True)
    possible = Reachability(adventure, anybody, adventure.start, whole=True)
    shut = [id for id in adventure.scenes if id not in possible.scenes]
    for id in shut:
        problem = "Every way to this scene waits for something that cannot happen first."
        yield FieldError(("scenes", id), problem, "Check what those ways need, and that nothing is walled off.")
    if shut:
        return
    if not Reachability(adventure, ALONE, adventure.start).ends:
        advice = (
            "Give a lone Hero who wins each fight a way to one. Check what each way needs, that nothing is walled "
            "off, and that each band on the way has a foe whose smallest party is 1."
        )
        yield FieldError(("endings",), "Some parties could never reach an ending.", advice)
        return
    lucky = anybody._replace(granted=possible.flags, losing=False)
    stuck = _stuck_in(adventure, lucky)
    for id in stuck:
        yield FieldError(
            ("scenes", id), "The party would be stuck: no ending lies beyond it.", "Add a way on, or back."
        )
    for id, step, outcome in () if stuck else islice(_single_tries(adventure), MAX_OUTCOMES):
        yield from _after(adventure, anybody, lucky, id, step, outcome)


def _stuck_in(adventure: Adventure, lucky: SearchAssumptions) -> list[str]:
    """Return the scenes that have no ending beyond them. Later scenes go first, so that most searches are short."""
    leading_on = set[str]()
    for id in reversed(adventure.scenes):
        if Reachability(adventure, lucky._replace(leading_to_an_end=leading_on), id).ends:
            leading_on.add(id)
    return [id for id in adventure.scenes if id not in leading_on]


def _single_tries(adventure: Adventure) -> Iterator[tuple[str, Step, Outcome]]:
    """Yield each outcome of each step that happens only once and that the story may depend on."""
    for id, scene in adventure.scenes.items():
        for step in steps_in(id, scene):
            stories = [[story_of(upshot) for upshot in outcome.upshots] for outcome in step.outcomes]
            if step.key and any(upshot != Consequence() for story in stories for upshot in story):
                different = (place for place, story in enumerate(stories) if story not in stories[:place])
                yield from ((id, step, step.outcomes[place]) for place in different)


def _after(
    adventure: Adventure, anybody: SearchAssumptions, lucky: SearchAssumptions, scene: str, step: Step, outcome: Outcome
) -> Iterator[FieldError]:
    key, path = step.key or "", ("scenes", scene, *outcome.path)
    if any(upshot.end for upshot in outcome.upshots):
        return
    fixed = anybody._replace(fixed={key: outcome})
    # Most outcomes lead to an ending without any flag from an earlier scene, which spares a search of the whole.
    if len(step.outcomes) > 1 and not Reachability(adventure, fixed._replace(losing=False), scene).ends:
        possible = Reachability(adventure, fixed, adventure.start, whole=True)
        if not Reachability(adventure, fixed._replace(granted=possible.flags, losing=False), scene).ends:
            problem = "There is only one try, and after this outcome no ending can be reached."
            yield FieldError(path, problem, "Have it lead on too, or add another way on.")
            return
    onward = next((upshot.go for upshot in outcome.upshots if upshot.go), None)
    later = lucky._replace(done={key})
    if not onward or Reachability(adventure, later, scene).ends:
        return
    if scene in Reachability(adventure, later, onward, whole=True).scenes:
        problem = "This leads on only once, so a party that came back to this scene would be stuck."
        yield FieldError(path, problem, "Add a way on that opens afterwards, or take out the way back.")
