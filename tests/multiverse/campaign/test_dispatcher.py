import msgspec
import pytest

from delve.games.multiverse.adventure.requests import ApplyConsequence, EnterScene, Request, StartEncounter
from delve.games.multiverse.campaign import dispatcher
from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.game import GameState
from tests.multiverse.campaign.kit import story, tale

REQUESTS = [
    (ApplyConsequence(Consequence(flags=("asked",))), lambda world: world.journey.flags == ["asked"]),
    (EnterScene("next"), lambda world: world.journey.at == "next"),
    (StartEncounter("first"), lambda world: (world.phase, world.title) == ("setup", "First")),
]


def saved_with(frame):
    """Return the play of a game that was saved with this frame still to run."""
    told = tale(story(), scenes={"next": story()}, bands={"first": {"name": "First", "foes": [{"creature": "foe"}]}})
    saved = msgspec.json.encode(GameState(told.world, [frame]))
    return told.game.play(msgspec.json.decode(saved, type=GameState), read_only=False)


@pytest.mark.parametrize("kind", Request.__subclasses__())
def test_the_dispatcher_does_what_each_saved_request_asks(kind):
    ((frame, is_done),) = (case for case in REQUESTS if isinstance(case[0], kind))
    play = saved_with(frame)
    assert not is_done(play.world)
    dispatcher.run_until_prompt(play)
    assert is_done(play.world)


def test_a_request_is_not_silently_dropped_by_a_run_without_the_dispatcher():
    with pytest.raises(TypeError, match="dispatcher"):
        saved_with(EnterScene("next")).run_until_prompt()
