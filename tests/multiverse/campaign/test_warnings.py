from delve.kernel.seats import PARTY
from tests.multiverse.campaign.kit import story, tale


def test_a_way_is_confirmed_only_if_it_ends_the_adventure_there_and_then():
    upshots = {"Go home": {"end": "won"}, "Sail": {"go": "sea"}, "Walk": {"go": "road"}, "Wait": {"hours": 1}}
    ways = [{"label": label, "upshot": upshot} for label, upshot in upshots.items()]
    told = tale(story(ways=ways), scenes={"sea": story(arrive={"end": "lost"}), "road": story()})
    [prompt] = [prompt for prompt in told.game.prompts(told.state) if (prompt.role, prompt.kind) == (PARTY, "scene")]
    buttons = told.game.describe_prompt(told.state, told.view(), prompt).buttons
    assert [button.label for button in buttons if button.warning] == ["Go home", "Sail", "Give up the adventure"]
