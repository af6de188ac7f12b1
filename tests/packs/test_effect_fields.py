"""Each effect has only its own fields, yet a pack or a save may give it those of another."""

from typing import get_args

import msgspec
import pytest

from delve.games.adventurers.model import effect_types
from delve.games.adventurers.model.world import Blow
from delve.games.multiverse.entries import combat
from delve.packs.loading import BaseEffect
from delve.workshop.homebrew import drafts, pack_files
from tests.packs.kit import copied, said

FOE = next(iter(pack_files.vocabulary("adventurers").built_in().monsters))


def horn(*effects, **changes):
    first = next(iter(pack_files.vocabulary("adventurers").built_in().treasures))
    return [copied("adventurers", "treasures", first) | {"id": "horn", "use": list(effects)} | changes]


def test_a_field_of_another_effect_is_accepted_and_dropped():
    text = drafts.as_toml({"treasures": horn({"do": "clue", "who": "self", "amount": 2, "monster": FOE})})
    laid = pack_files.overlay_of("adventurers", [("mine.toml", text)])
    assert not laid.mistakes
    assert laid.content.treasures["horn"].use == (effect_types.ClueEffect(),)


def test_a_saved_effect_may_hold_a_field_of_another():
    saved = b'{"name":"Dart","rating":3,"harm":[{"do":"hold","who":"near","amount":2}]}'
    assert msgspec.json.decode(saved, type=Blow).harm == (effect_types.HoldEffect(who="near"),)


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ({"do": "summon"}, "use[1].monster: A 'summon' effect needs its monster."),
        ({"do": "summon", "monster": ""}, "use[1].monster: A 'summon' effect needs its monster."),
        ({"do": "summon", "monster": ["rat"]}, "use[1].monster: This must be text"),
        ({"do": "hurt", "amuont": 2}, "There is no such field. Did you mean 'amount'?"),
        ({"do": "hurtt"}, "Did you mean 'hurt'?"),
        ({"amount": 2}, "use[1].do: This is missing."),
    ],
)
def test_a_faulty_effect_is_one_mistake(effect, words):
    (mistake,) = said("adventurers", treasures=horn(effect))
    assert words in mistake


def test_an_effect_that_lacks_a_field_hides_no_other_mistake():
    lacking, too_weak = said("adventurers", treasures=horn({"do": "summon"}, {"do": "hurt", "amount": 0}))
    assert "needs its monster" in lacking and "'hurt' cannot be by less than 1" in too_weak


@pytest.mark.parametrize("module", [effect_types, combat])
def test_every_effect_is_in_its_games_union(module):
    classes = (kind for kind in vars(module).values() if isinstance(kind, type) and issubclass(kind, BaseEffect))
    assert {kind for kind in classes if not kind.__subclasses__()} == set(get_args(module.Effect))
