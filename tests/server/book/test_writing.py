"""Writing, finding, deleting and filing cards."""

import pytest

from delve.kernel.cards import Card, CardFiled, by_name, filing
from delve.kernel.prompts import Refusal
from delve.table.undo import step_id
from tests.server.book.kit import Campaign
from tests.server.kit import refusal


@pytest.mark.parametrize("game", ["adventurers", "multiverse"])
def test_a_campaign_is_named_on_opening_or_later(still, game):
    campaign = Campaign(still, game, campaign="  The Salt\u200b Road ")

    def title():
        return next(table["title"] for table in still.web.get("/api/tables").json() if table["id"] == campaign.id)

    assert title() == campaign.send("GET", "", "Ann").json()["title"] == "The Salt Road"
    campaign.do("name_campaign", name="Winter").raise_for_status()
    assert title() == "Winter"
    campaign.do("name_campaign", name="").raise_for_status()
    assert title() == campaign.room.table.game.summary(campaign.room.table.state)[0]


def test_search_takes_every_word_in_any_case_or_accent_and_lists_names_first(campaign):
    campaign.write("Abbot", text="He fears Éowyn of the marsh.")
    campaign.write("Éowyn", text="A rider. 100% loyal.")
    campaign.write("Marsh", "place", secret="A wyrm sleeps here.", tags=["session_4"])
    assert campaign.names(q="EOWYN") == ["Éowyn", "Abbot"]
    assert campaign.names(q="marsh eow") == ["Abbot"]
    assert campaign.names(q="wyrm") == campaign.names(q="_") == campaign.names(kind="place") == ["Marsh"]
    assert campaign.names(q="%") == ["Éowyn"]
    assert campaign.listing(q="marsh", kind="place")["kinds"] == {"person": 1, "place": 1}
    assert campaign.names(offset=1, limit=1) == ["Éowyn"]


def test_a_second_tab_cannot_overwrite_the_first(campaign):
    mara = campaign.write("Mara")
    first, second = ({"version": 1, "text": text} for text in ("An innkeeper.", "A spy."))
    for _ in range(2):
        campaign.send("PUT", f"/cards/{mara}", json=first).raise_for_status()
    status, why = refusal(campaign.send("PUT", f"/cards/{mara}", json=second))
    assert (status, "changed somewhere else" in why) == (409, True)
    source = campaign.card(mara)["source"]
    assert (source["text"], source["version"]) == ("An innkeeper.", 2)


def test_showing_a_card_does_not_spoil_an_edit_under_way(campaign):
    mara = campaign.write("Mara", rules={"mood": "wary"}, shown=["*"])
    campaign.file(CardFiled(Card(mara, "person", "Mara"), known=True))
    source = campaign.send("PUT", f"/cards/{mara}", json={"version": 1, "text": "Tall."}).json()["source"]
    assert (source["text"], source["rules"]) == ("Tall.", {"mood": "wary"})


def test_a_name_in_double_brackets_links_once_and_in_secret_from_the_secret_side(campaign):
    town, cult = campaign.write("Saltmarsh", "place"), campaign.write("The Drowned", "faction")
    mara = campaign.write("Mara", text="Of [[saltmarsh]], not [[Nowhere]].", secret="Leads [[The Drowned]].")
    source = campaign.card(mara)["source"]
    assert (source["links"], source["secret_links"]) == ([town], [cult])
    assert campaign.linked(town) == ["Mara"]
    assert campaign.edit(mara, links=[], text="Born in [[Saltmarsh]].").json()["source"]["links"] == []


def test_a_deleted_card_comes_back_whole_until_it_is_erased(campaign):
    town = campaign.write("Saltmarsh", "place", shown=["*"])
    mara = campaign.write("Mara", secret="A spy.", links=[town], shown=["Ann"])
    before = campaign.card(mara)
    assert campaign.send("DELETE", f"/deleted-cards/{mara}").status_code == 409
    campaign.send("DELETE", f"/cards/{mara}").raise_for_status()
    assert (campaign.names("Ann"), campaign.linked(town), campaign.names(deleted=True)) == (["Saltmarsh"], [], ["Mara"])
    assert campaign.names("Ann", deleted=True) == []
    assert "deleted" in refusal(campaign.send("PUT", f"/cards/{mara}", json={"version": 1, "text": "Back"}))[1]
    campaign.send("POST", f"/deleted-cards/{mara}").raise_for_status()
    assert (campaign.card(mara), campaign.linked(town, "Ann")) == (before, ["Mara"])
    campaign.send("DELETE", f"/cards/{mara}").raise_for_status()
    campaign.send("DELETE", f"/deleted-cards/{mara}").raise_for_status()
    assert campaign.send("POST", f"/deleted-cards/{mara}").status_code == 404


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"name": " \u200b"}, "Give the card a name"),
        ({"name": "x" * 81}, "at most 80"),
        ({"kind": None}, "which kind"),
        ({"text": "x" * 20_001}, "holds 20,000"),
        ({"secret": "🐉" * 20_001}, "secret side"),
        ({"tags": [str(number) for number in range(21)]}, "20 tags"),
        ({"links": [str(number) for number in range(201)]}, "at most 200"),
        ({"links": ["a b"]}, "an id or a link"),
        ({"picture": "../x"}, "picture"),
        ({"rules": {"map": "#" * 200_000}}, "200 KB"),
    ],
)
def test_a_card_past_a_limit_is_refused_with_the_reason(campaign, parts, words):
    status, why = refusal(campaign.send("PUT", "/cards/new", json={"kind": "thing", "name": "Key"} | parts))
    assert (status, words in why, campaign.names()) == (409, True, [])


@pytest.mark.parametrize(("limit", "most"), [("MAX_CARDS", 2), ("MAX_BOOK_BYTES", 500)])
def test_a_full_book_refuses_what_is_typed_and_lets_play_go_on(campaign, monkeypatch, limit, most):
    monkeypatch.setattr(f"delve.store.card_edits.{limit}", most)
    first, _ = (campaign.write(name, text="x" * 150) for name in ("Ada", "Bea"))
    third = Card("third", "person", "Cy", "x" * 150)
    with pytest.raises(Refusal, match="The book is full"):
        campaign.file(CardFiled(third, typed=True))
    campaign.file(CardFiled(third))
    campaign.edit(first, text="Shorter.").raise_for_status()
    assert campaign.names() == ["Ada", "Bea"]


def test_a_game_adds_to_a_card_but_never_replaces_what_a_person_typed(campaign):
    campaign.file(CardFiled(Card("mara", "person", "A stranger", "Hooded.", "Unknown.", tags=("met",))))
    campaign.edit("mara", text="Our innkeeper.").raise_for_status()
    later = Card("mara", "person", "Mara", "Unhooded.", "", tags=("spy",), rules={"level": 2})
    campaign.file(CardFiled(later, known=True))
    source = campaign.card("mara")["source"]
    kept = [source[part] for part in ("name", "text", "secret", "tags", "rules")]
    assert kept == ["Mara", "Our innkeeper.", "Unknown.", ["met", "spy"], {"level": 2}]
    assert campaign.names("Bob") == ["Mara"]


def test_a_card_filed_by_name_is_the_one_already_in_the_book(campaign):
    mara = campaign.write("Mara Venn", secret="A spy.")
    people = by_name("person", "MARA  venn"), by_name("person", "Tom")
    town = Card(by_name("place", "Saltmarsh"), "place", "Saltmarsh", links=(*people, by_name("thing", "Nothing")))
    for _ in range(2):
        campaign.file(CardFiled(town), CardFiled(Card(people[1], "person", "Tom")))
    assert campaign.names() == ["Mara Venn", "Saltmarsh", "Tom"]
    assert campaign.card(campaign.id_of("Saltmarsh"))["source"]["links"] == [mara, campaign.id_of("Tom")]


def test_what_a_game_writes_is_cut_to_the_limits(campaign):
    campaign.file(CardFiled(Card("long", "thread", "x" * 200, "y\0" * 30_000)))
    source = campaign.card("long")["source"]
    assert (source["name"], source["text"]) == ("x" * 80, "y" * 20_000)


def test_a_card_filed_by_a_move_is_not_logged_and_outlasts_its_undo(campaign, monkeypatch):
    game, card = type(campaign.room.table.game), Card("mara", "person", "Mara", secret="A spy.")
    apply = game.apply
    monkeypatch.setattr(game, "apply", lambda *given: [*apply(*given), filing(card, known=True, typed=True)])

    def move(draft):
        prompt = next(prompt for prompt in draft.before.prompts if prompt.open_options)
        draft.take_step("host", "Move", prompt, prompt.open_options[0].answer)

    before = campaign.room.table.snapshot
    campaign.server.run(campaign.room.change(move))
    campaign.edit("mara", text="Typed after the move.").raise_for_status()
    table = campaign.room.table
    assert "A spy" not in repr(campaign.room.store.entries(table)) + table.snapshot.decode()
    campaign.do("undo", step=step_id(table, table.record.steps[-1])).raise_for_status()
    source = campaign.card("mara")["source"]
    assert (campaign.room.table.snapshot, source["text"], source["secret"]) == (
        before,
        "Typed after the move.",
        "A spy.",
    )


def test_staging_gives_the_game_the_cards_that_are_openly_linked_either_way(still, monkeypatch):
    campaign = Campaign(still, "multiverse")
    staged, game = [], type(campaign.room.table.game)

    def stage_card(_, state, card, linked, placement):
        staged.append([card.name, *(other.name for other in linked)])
        raise Refusal("Not now.")

    monkeypatch.setattr(game, "why_not_stage", lambda _, state, card: "")
    monkeypatch.setattr(game, "stage_card", stage_card)
    mara, wyrm, gone = (campaign.write(name) for name in ("Mara", "Wyrm", "Gone"))
    town = campaign.write("Saltmarsh", "place", links=[mara, gone], secret_links=[wyrm])
    campaign.write("Tom", links=[town])
    campaign.write("Stranger")
    campaign.send("DELETE", f"/cards/{gone}").raise_for_status()
    assert refusal(campaign.do("stage_card", card=town)) == (409, "Not now.")
    assert "no such card" in refusal(campaign.do("stage_card", card=gone))[1]
    assert staged == [["Saltmarsh", "Mara", "Tom"]]
