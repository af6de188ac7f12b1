"""A human referee's material needs no flowchart."""

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.multiverse.campaign.scenes import Embark, Take
from delve.games.multiverse.entries.adventures import Adventure
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.quick_start import QuickStart
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.seats import REFEREE
from delve.table.table import open_table
from tests.packs.kit import said

TOWN = {
    "id": "millbrook", "name": "Millbrook", "source": "house", "icon": "village", "text": "", "start": "square",
    "scenes": {
        "square": {"kind": "settlement", "name": "The square", "text": ""},
        "cellar": {"kind": "story", "name": "The cellar", "text": ""},
    },
}  # fmt: skip
ENDING = {"endings": {"done": {"name": "Done", "text": "", "outcome": "victory"}}}


@pytest.mark.parametrize("more", [{}, ENDING | {"human_only": True}])
def test_loose_scenes_are_valid_and_only_a_referee_is_offered_them(more):
    assert not said("multiverse", adventures=[TOWN | more])
    game = Multiverse(replace(built_in(), adventures={"millbrook": msgspec.convert(TOWN | more, Adventure)}))
    offered = [
        prompt.role
        for prompt in game.prompts(game.start())
        for option in prompt.options
        if option.answer == Embark("millbrook")
    ]
    assert offered == [REFEREE]
    assert "millbrook" not in [choice.value for choice in game.catalog().adventures]
    table = open_table(game, "Host", True, QuickStart("brumtha", adventure="millbrook")).finish()
    assert table.state.world.journey.scene.name == "The square"
    assert not [option for prompt in table.prompts for option in prompt.options if isinstance(option.answer, Take)]


def test_an_adventure_for_the_automatic_referee_must_lead_to_its_ending():
    mistakes = "\n".join(said("multiverse", adventures=[TOWN | ENDING]))
    assert "Nothing ends the adventure" in mistakes
    assert "keep the adventure for a human referee" in mistakes


def test_a_human_referees_material_is_still_checked_for_other_mistakes():
    assert "is not among the scenes" in "\n".join(said("multiverse", adventures=[TOWN | {"start": "nowhere"}]))
