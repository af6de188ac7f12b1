"""Undo gives typed words back to their writer, and hides again the cards that the step showed."""

import pytest

from tests.server.routes.test_staging import guide, multiverse, web  # noqa: F401

WORDS = "The ferryman is a spy."


@pytest.fixture(params=["multiverse", "guide"])
def evening(request):
    return request.getfixturevalue(request.param)


def undo(evening):
    evening.do("undo", step=evening.screen()["undo"]["id"])


def given_back(evening):
    with evening.web.websocket_connect(f"{evening.table}/socket") as socket:
        socket.send_text(evening.host)
        return [line["text"] for line in socket.receive_json()["lines"] if line.get("private")]


def test_a_town_that_was_staged_by_mistake_leaves_the_players_books(evening):
    evening.write_town()
    evening.stage("Millbrook")
    before = evening.screen(evening.ann)["book"]
    undo(evening)
    assert evening.cards(evening.ann) == {}
    assert evening.screen(evening.ann)["book"] != before
    assert {"Millbrook", "Marta"} < set(evening.cards())
    evening.stage("Millbrook")
    assert set(evening.cards(evening.ann)) == {"Millbrook", "Marta"}


@pytest.mark.parametrize("shown_first", [True, False])
def test_a_card_that_the_referee_showed_by_hand_stays_shown(evening, shown_first):
    def show():
        evening.web.put(f"{evening.table}/cards/marta/shown", json={"to": [ann]}).raise_for_status()

    ann = evening.screen(evening.ann)["me"]
    evening.write_town()
    for step in (show, lambda: evening.stage("Millbrook"))[:: 1 if shown_first else -1]:
        step()
    undo(evening)
    assert set(evening.cards(evening.ann)) == {"Marta"}


def test_a_card_that_has_been_erased_does_not_stop_undo(evening):
    evening.write("debt", kind="thread", name="The debt")
    evening.stage("The debt")
    evening.web.delete(f"{evening.table}/cards/debt").raise_for_status()
    evening.web.delete(f"{evening.table}/deleted-cards/debt").raise_for_status()
    undo(evening)
    assert evening.cards() == {}


def test_a_scenes_words_go_back_to_the_delve_master_alone(request):
    evening = request.getfixturevalue("multiverse")
    evening.answer("freeform")
    evening.answer("stage", name="A barge", text=WORDS, setting="story")
    undo(evening)
    assert given_back(evening) == [WORDS]
    assert WORDS not in evening.heard()
    assert "A barge" not in evening.cards(evening.ann)


@pytest.mark.parametrize(
    ("answer", "fields"), [("describe", {"text": WORDS}), ("redraw", {"rooms": [{"cell": [1, 5, 5], "notes": WORDS}]})]
)
def test_a_description_and_a_rooms_key_go_back_to_the_gamemaster_alone(request, answer, fields):
    evening = request.getfixturevalue("guide")
    evening.answer("embark")
    evening.answer(answer, **fields)
    undo(evening)
    assert given_back(evening) == [WORDS]
    assert WORDS not in evening.heard()
