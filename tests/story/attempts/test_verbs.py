"""The built-in verbs, how sentences are read, and the checks on homebrew verbs."""

from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.multiverse.validation.vocabulary import built_in
from delve.story.attempts import checks, reading
from delve.story.attempts.entries import VerbResult
from delve.story.upgrades import add_story
from tests.multiverse.campaign.kit import tale, town
from tests.story.attempts.test_multiverse import MAUD, attempt, read, story_of

VERBS = built_in().verbs
EVERYTHING = "A mill, a door, a chest, a barrel, a tree, a bell, a dog, a loaf, a book, an altar, a rope, a pond, mud."


def test_the_attribute_is_right_for_three_ordinary_phrases_in_four():
    lines = Path(__file__).with_name("phrases.tsv").read_text("utf-8").splitlines()
    labelled = [line.split("\t") for line in lines if not line.startswith("#")]
    read_as = [(skill, reading.match(text, VERBS.values(), []).verb) for skill, text in labelled]
    assert sum(bool(verb) and verb.skills[0] == skill for skill, verb in read_as) >= 0.75 * len(labelled)


@pytest.mark.parametrize(
    ("text", "verb", "target"),
    [
        ("I threaten to burn the mill", "threaten", "The mill"),
        ("Burning Maud's mill", "burn", "The mill"),
        ("I bribed the miller", "bribe", "Maud the miller"),
        ("I hit the door", "break", "The door"),
        ("I ask around for rumors", "question", "The villagers"),
        ("I hit Maud", "attack", "Maud the miller"),
        ("I have a look around", "search", "This place"),
        ("I read the book", "decipher", "The book"),
    ],
)
def test_a_sentence_is_read_by_its_first_verb_and_what_that_suits(text, verb, target):
    reading = read(tale(town(text=EVERYTHING, people=[MAUD])), text)
    assert (reading.verb, reading.target) == (verb, target)


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_can_succeed_and_fail_and_tells_each_differently(verb):
    stories = []
    for die in (20, 2):
        told = tale(town(text=EVERYTHING, people=[MAUD]))
        told["A"].silver = 100
        if verb == "apologize":
            attempt(told, "I threaten Maud", 19)
        names = [choice.value for choice in read(told, "", verb=verb).fields[1].choices]
        target = next(name for name in names if read(told, "", verb=verb, target=name).answer)
        attempt(told, "", die, verb=verb, target=target)
        stories.append(story_of(told))
    assert all(stories) and stories[0] != stories[1] and "{" not in "".join(stories)


def test_there_are_at_least_thirty_verbs_and_a_released_table_gets_them():
    assert len(add_story({}, built_in())["verbs"]) >= 30
    assert msgspec.to_builtins(built_in().scenery) == add_story({}, built_in())["scenery"]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"on": ("flamable",)}, "Nothing has the tag 'flamable'"),
        ({"words": ("!!",)}, "no letters"),
        ({"success": VerbResult(text="{victim} burns.")}, "A brace"),
        ({"failure": VerbResult(text="Oh.", coin=1)}, "Failing would pay"),
    ],
)
def test_a_homebrew_verbs_mistakes_are_named(change, problem):
    [mistake] = checks.check(built_in(), [("verbs", replace(VERBS["burn"], **change))])
    assert problem in mistake.problem


def test_the_built_in_entries_have_no_mistakes():
    content = built_in()
    assert not list(checks.check(content, [("", entry) for entry in (*VERBS.values(), *content.scenery.values())]))
