"""Tables that open in the middle of things."""

from delve.games.adventurers.quick_start import QuickStart
from delve.games.adventurers.referee.staged_fights import StageFight
from delve.kernel.game import prompt_for
from delve.kernel.seats import REFEREE
from delve.store.database import open_database
from delve.store.store import Store
from delve.table import table as tables
from delve.table.registry import new_game

# This quest's twist leaves fights alone. Others can hold the party in place.
QUEST = "last_good_seed"
BOSS_AND_NINE = StageFight(
    first="old_mother_rot", first_count=1, second="gatepost_toad", second_count=5, third="puffball", third_count=4
)


def arranged(served, arrange, profile="viking", companions=2, ruling=None, referee=False, frames=()):
    """Return the host's link to a new table, whose world a gamemaster's `ruling` and then `arrange` have changed."""
    game = new_game("adventurers")
    draft = tables.open_table(game, "Host", referee, QuickStart(profile, companions, quest=QUEST))
    if ruling:
        draft.answer(prompt_for(game.prompts(draft.state), REFEREE, ruling), ruling)
    arrange(draft.state.world)
    draft.state.stack.extend(frames)
    engine = open_database(served.data)
    Store(engine).save(draft, draft.finish())
    engine.dispose()
    return f"{served.url}/t/{draft.before.id}#host={served.key}"


def standing_in(places):
    """Return an arrangement of a large room, in which the party and then the monsters stand in these places."""

    def arrange(world):
        # With no Hazard, the gamemaster sends for no more.
        world.area.size, world.hazard = "large", 0
        for figure, place in zip([*world.party, *world.area.monsters], places, strict=True):
            figure.place = int(place)

    return arrange
