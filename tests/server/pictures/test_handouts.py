from delve.kernel.cards import Card
from delve.table.book.edits import ShowCard
from tests.server.kit import hear, real_socket, refusal, say


def names(evening, who):
    return [handout["name"] for handout in evening.send(who, "GET", "/handouts").json()]


def test_a_letter_waits_for_somebody_who_is_away_and_is_then_filed(evening):
    picture = evening.upload("Rex")
    evening.show("Ann", name="A summons", text="Come **alone**.", picture=picture).raise_for_status()
    (card,) = evening.screen("Ann")["handouts"]
    letter = evening.send("Ann", "GET", f"/handouts/{card}").json()
    assert (letter["name"], letter["picture"]) == ("A summons", picture) and "alone" in str(letter["spans"])
    assert evening.send("Rex", "GET", "/handouts").json()[0]["holders"] == [{"name": "Ann", "opened": False}]
    for _ in range(2):
        evening.send("Ann", "POST", f"/handouts/{card}/opened").raise_for_status()
    assert evening.screen("Ann")["handouts"] == []
    assert evening.send("Ann", "GET", "/handouts").json() == [
        {"card": card, "name": "A summons", "picture": picture, "holders": []}
    ]
    assert evening.send("Rex", "GET", "/handouts").json()[0]["holders"] == [{"name": "Ann", "opened": True}]


def test_a_handout_to_one_player_sends_the_others_nothing(evening):
    picture, listed = evening.upload("Rex"), evening.send("host", "GET", "/api/tables").json()
    with real_socket(evening.server.url, evening.path, evening.keys["Bob"], "?patches") as socket:
        evening.show("Ann", text="The butler did it.", picture=picture).raise_for_status()
        card = evening.send("Ann", "GET", "/handouts").json()[0]["card"]
        evening.send("Ann", "POST", f"/handouts/{card}/opened").raise_for_status()
        assert evening.send("host", "GET", "/api/tables").json() == listed
        say(evening.server.web, evening.path, evening.keys["Rex"], "Well?").raise_for_status()
        (update,) = hear(socket, "Well?")
    assert (update["patch"], len(update["lines"])) == ([], 1)
    assert evening.seers(picture) == {"Ann", "Rex"} and names(evening, "Bob") == names(evening, "host") == []
    assert refusal(evening.send("Bob", "GET", f"/handouts/{card}")) == refusal(
        evening.send("Bob", "GET", "/handouts/none")
    )


def test_a_card_is_shown_without_its_secret_side_and_can_be_taken_back(any_evening):
    evening = any_evening
    evening.write(Card("mayor", "person", "The Mayor", "Jolly.", secret="A ghoul."))
    evening.show("*", card="mayor").raise_for_status()
    assert [evening.screen(who)["handouts"] for who in ("Ann", "Wat", "Rex")] == [["mayor"], ["mayor"], []]
    assert "ghoul" not in evening.send("Ann", "GET", "/handouts/mayor").text
    evening.edit(ShowCard("mayor", (evening.ids["Bob"],), only=True))
    assert (evening.screen("Ann")["handouts"], names(evening, "Ann"), names(evening, "Bob")) == ([], [], ["The Mayor"])


def test_sending_twice_makes_one_handout(any_evening):
    for _ in range(2):
        any_evening.show("Ann", id="the same id", text="Hello").raise_for_status()
    assert names(any_evening, "Ann") == ["A letter"]


def test_a_bad_showing_is_refused_and_files_nothing(any_evening):
    evening = any_evening
    for response, words in (
        (evening.show("Ann", name="Blank"), "Add a picture or write a letter"),
        (evening.show("Ann", "nobody", text="Hello"), "other people at this table"),
        (evening.show("Ann", text="x" * 20_001), "20,001 characters"),
        (evening.show("Ann", card="none"), "no such card"),
        (evening.show("Ann", picture="0" * 64), "no such picture"),
    ):
        assert words in refusal(response)[1]
    assert names(evening, "Rex") == []
