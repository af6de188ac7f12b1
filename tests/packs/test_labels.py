"""The editor and the referee's forms speak in a referee's words, and never show a field's name."""

import re

import pytest

from delve.games.adventurers.book import CARD_RULES as GUIDE_CARDS
from delve.games.adventurers.wording import forms as guide_forms
from delve.games.multiverse.book import CARD_RULES as MULTIVERSE_CARDS
from delve.games.multiverse.combat.talents import Aim
from delve.games.multiverse.wording import forms as multiverse_forms
from delve.kernel.prompts import Answer
from tests.adventurers.kit import room
from tests.multiverse.story.kit import Chapter

# A field may share its name with its label only when that is the word that a referee would say.
REFEREES_WORDS = """
    agility defense, answer, approach, attack, attacks, attributes, awareness defense, band, bands, bond, bonus,
    bonuses, boss, class, clocks, clues, continue casting, creature, darkvision, defense, demand, difficulty, dings,
    doors, effect, elements, encounter, endings, endurance defense, experience, features, floor, floors, gear, goal,
    hazard, hazards, health, hits, item, level, major chamber, market, mass, monster, monsters, move, name, nature,
    objective, obstacle, obstacles, omen, omens, people, person, place, places, plot, question, quirk, quirks, rank,
    role, rooms, row, rumors, scenes, secret door, silver, size, specials, speeds, spells, square, state, talent,
    talents, terrain, theme, traits, trap, traps, treasure, treasures, weather
"""
PLAIN = {" ".join(word.split()) for word in REFEREES_WORDS.split(",")}
EMPTY_WORDS = {"a", "an", "as", "at", "by", "do", "how", "is", "it", "of", "on", "so", "to", "when", "who", "with"}
SHAPES = pytest.mark.parametrize("shapes", [GUIDE_CARDS.shapes, MULTIVERSE_CARDS.shapes], ids=["guide", "multiverse"])


def fault(name, label):
    words = set(re.findall(r"\w+", label.lower()))
    if "_" in label or re.search("[a-z][A-Z]", label):
        return "is written as code"
    if words <= EMPTY_WORDS and len(words) < 4:
        return "has no words of its own"
    if label.lower() == name.replace("_", " ") and label.lower() not in PLAIN:
        return "is the field's name"
    return None


def faults(labelled):
    return sorted(
        {f"{where}.{name}: “{label}” {why}" for where, name, label in labelled if (why := fault(name, label))}
    )


def choices_in(shape):
    yield from zip(shape.terms, shape.labels, strict=True)
    for inner in shape.of:
        yield from choices_in(inner)


@pytest.mark.parametrize(
    ("name", "label", "why"),
    [
        ("on_self", "On self", "is the field's name"),
        ("ward", "ward_falls", "is written as code"),
        ("outcome", "As a", "has no words of its own"),
        ("to", "", "has no words of its own"),
        ("level", "Level", None),
        ("unless", "Never when", None),
    ],
)
def test_a_poor_label_is_told_from_a_good_one(name, label, why):
    assert fault(name, label) == why


@SHAPES
def test_every_field_of_the_editor_has_a_referees_label(shapes):
    fields = ((part, field.name, field.label) for part, layout in shapes.layouts.items() for field in layout.blanks)
    assert faults(fields) == []


@SHAPES
def test_no_two_fields_of_a_form_share_a_label(shapes):
    labels = {part: [field.label for field in layout.blanks] for part, layout in shapes.layouts.items()}
    assert {(part, label) for part, listed in labels.items() for label in listed if listed.count(label) > 1} == set()


@SHAPES
def test_no_choice_is_an_id_with_its_underscores_taken_out(shapes):
    fields = (field for layout in shapes.layouts.values() for field in layout.blanks)
    choices = ((field.name, term, label) for field in fields for term, label in choices_in(field.shape))
    assert faults(choice for choice in choices if "_" in str(choice[1])) == []


@SHAPES
def test_a_part_is_not_called_by_the_name_of_its_class(shapes):
    listed = {field.shape.of[0].part for layout in shapes.layouts.values() for field in layout.blanks if field.shape.of}
    names = {part: re.sub(r"(?<=[a-z])(?=[A-Z])", "_", part).lower() for part in listed if part}
    assert faults((part, name, shapes.layouts[part].noun) for part, name in names.items()) == []


def answers(base=Answer):
    for kind in base.__subclasses__():
        yield kind
        yield from answers(kind)


@pytest.mark.parametrize(
    ("game", "forms", "start"),
    [("adventurers", guide_forms, lambda: room("knight")), ("multiverse", multiverse_forms, lambda: Chapter("raid"))],
)
def test_every_field_of_a_form_at_the_table_has_a_referees_label(game, forms, start):
    """Every kind of answer is asked for its form, so that a new form cannot be missed."""
    table = start()
    play = table.game.play(table.state)
    homes = (f"delve.games.{game}", "delve.story")
    made = [forms.form(play, kind) for kind in answers() if kind.__module__.startswith(homes) and kind is not Aim]
    assert len({form.title for form in made}) > 15
    assert faults((form.title, field.name, field.label) for form in made for field in form.fields) == []
