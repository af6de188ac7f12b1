"""What an attempt does to the calls of a campaign."""

from delve.story import cards, roles
from delve.story.entries import Call, CastRole, Result
from delve.story.saga import CardFacts, OpenCall, Saga
from tests.multiverse.campaign.kit import tale
from tests.story.attempts.test_multiverse import VILLAGE, attempt, card

MAUD = "~person/maud the miller"
CALL = Call(
    id="flour", name="Flour", source="house", icon="gems", text="Help.", structure="raid", enemy="goblins", prize="it",
    won=Result(), failed=Result(), cast={"patron": CastRole(tags=("miller",))},
)  # fmt: skip


def test_a_patron_whose_mill_is_burnt_withdraws_her_call_and_sends_no_more_until_amends_are_made():
    told = tale(VILLAGE)
    told["A"].silver = 30
    saga = told.world.saga = Saga(
        cards={MAUD: CardFacts("Maud the miller", "person", "she", ["miller"])},
        calls=[OpenCall("flour", {"patron": MAUD})],
    )
    assert roles.find(saga, CALL, {})
    attempt(told, "I burn the mill", 19)
    assert (told.world.saga.calls, roles.find(told.world.saga, CALL, {})) == ([], None)
    attempt(told, "I apologize to Maud", 19)
    assert not cards.is_estranged(card(told, "Maud the miller")) and told["A"].silver == 0
    assert roles.find(told.world.saga, CALL, {})
