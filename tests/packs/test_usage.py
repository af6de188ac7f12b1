"""Content that is cut down to what a state uses has no more than that, and can still be played."""

from itertools import islice
from random import Random

import msgspec
import pytest

from delve.games.adventurers import quick_start as expeditions
from delve.games.multiverse import quick_start
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.seats import PARTY, REFEREE, Seat
from delve.packs.form_schema import Shape
from delve.table.registry import GAMES, cut_down, index_of
from delve.workshop.homebrew import drafts, pack_files
from tests.packs.kit import copied, example

STORMCALLER = {"tarn", "stormcaller", "static_snap", "thunderhead"}
TOAD = {"mire_toad", "sticky_tongue"}


def with_examples(name, **entries):
    pack = [*pack_files.examples(name), *([("mine", drafts.as_toml(entries))] if entries else [])]
    return GAMES[name].bind(pack_files.content_with(name, pack))


def begun(game, opening):
    state = new_state(game, opening)
    next(play_out(game, state, Random(0)))
    return state


def used(game, state):
    index = index_of(game)
    return index.in_force | index.with_needs(index.named_in(state))


def homebrew_ids(game):
    return {id for _, id in index_of(game).homebrew}


@pytest.mark.parametrize(
    ("name", "opening", "expected"),
    [
        ("multiverse", lambda content: quick_start.opening(content, ["brumtha"], "skirmish"), set()),
        ("multiverse", lambda content: quick_start.opening(content, ["tarn"], "skirmish"), STORMCALLER),
        ("multiverse", lambda content: quick_start.opening(content, ["brumtha", "ez"], "toad_pool"), TOAD),
        (
            "multiverse",
            lambda content: quick_start.embarking(content, ["ez"], "the_sour_well"),
            {"the_sour_well", *TOAD},
        ),
        (
            "adventurers",
            lambda content: expeditions.opening(content, ["elf", "dwarf"], quest="the_last_swarm"),
            {"the_last_swarm", "iron_hive", "drone_bee"},
        ),
    ],
)
def test_what_a_state_uses_is_all_that_it_needs(name, opening, expected):
    whole = with_examples(name)
    state = begun(whole, opening(whole.content))
    game = cut_down(whole, used(whole, state))
    assert homebrew_ids(game) == expected
    for number, _ in enumerate(islice(play_out(game, state, Random(1)), 300)):
        if number % 20 == 0:
            view = game.view(state, Seat(frozenset({REFEREE, PARTY, "p1", "p2"})))
            assert all(game.describe_prompt(state, view, prompt) for prompt in game.prompts(state))


@pytest.mark.parametrize("name", GAMES)
def test_every_field_that_can_name_an_entry_is_followed(name):
    shapes = pack_files.shapes(name)

    def kinds_named(shape: Shape):
        # Cards are never part of a table's content.
        return ({shape.among} & (shapes.kinds.keys() - {"cards"})).union(*map(kinds_named, shape.of))

    fields = GAMES[name].usage.fields
    for part, layout in shapes.layouts.items():
        for blank in layout.blanks:
            followed = fields.get(blank.name) or fields.get(f"{part}.{blank.name}", ())
            assert kinds_named(blank.shape) <= set(followed), blank.name


def test_a_replaced_rule_is_always_in_use_and_a_replaced_creature_only_once_it_is_played():
    game = with_examples(
        "multiverse",
        items=[copied("multiverse", "items", "spear", price=99)],
        creatures=[copied("multiverse", "creatures", "goblin", hits=77)],
    )
    content = cut_down(game, used(game, game.start())).content
    assert content.items["spear"].price == 99
    assert content.creatures["goblin"] == GAMES["multiverse"].built_in().creatures["goblin"]


def test_a_name_or_a_heros_own_id_does_not_pass_for_an_entry():
    game = with_examples("multiverse")
    hero = copied("multiverse", "heroes", "ez", id="mire_toad", name="toad_pool", companion="mire_toad")
    state = new_state(game, [])
    answer = msgspec.convert({"type": "enlist", "hero": hero}, game.answer_type)
    game.apply(state, next(prompt for prompt in game.prompts(state) if prompt.kind == "bring"), answer)
    assert state.world.heroes and not homebrew_ids(cut_down(game, used(game, state)))


def test_a_class_brings_the_talents_that_its_hero_has_yet_to_pick():
    game = with_examples("multiverse", talents=[example("multiverse", "talents", "thunderhead") | {"id": "squall"}])
    state = begun(game, quick_start.opening(game.content, ["tarn"], "skirmish"))
    assert homebrew_ids(cut_down(game, used(game, state))) == {*STORMCALLER, "squall"}
