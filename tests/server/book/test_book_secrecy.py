"""Whatever the referee does to the parts of the book that Ann may not read, all that Ann is sent stays the same."""

import json

import hypothesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from delve.kernel.cards import Card, CardFiled
from tests.server.book.kit import Campaign
from tests.server.kit import real_socket, refusal

KNOWN, HIDDEN = ("town", "mara", "tom"), ("count", "cult")
SEARCHES = ("", "vampire", "count", "stranger", "mara")


def furnish(campaign):
    campaign.write("Saltmarsh", "place", id="town", text="[[The Count|A stranger]] has come.", shown=["*"])
    campaign.write("Mara", id="mara", links=["town"], shown=["*"])
    campaign.write("Tom", id="tom", shown=["Ann"])


def read_by_ann(campaign):
    reads = [campaign.send("GET", f"/cards/{id}", "Ann") for id in (*KNOWN, *HIDDEN)]
    reads += [campaign.send("GET", "/cards", "Ann", params={"q": words}) for words in SEARCHES]
    reads += [campaign.send("GET", path, "Ann") for path in ("/cards?deleted=true", "/chronicle", "/recap", "")]
    for id in HIDDEN:
        reads += [campaign.send("DELETE", f"/cards/{id}", "Ann"), campaign.do("stage_card", "Ann", card=id)]
    return [(read.status_code, read.text) for read in reads]


def change_in_secret(campaign, deed, known, hidden):
    exists = campaign.send("GET", f"/cards/{hidden}").is_success
    source = campaign.card(known)["source"]
    match deed:
        case "write":
            campaign.send("PUT", f"/cards/{hidden}", json={"kind": "creature", "name": "The Count", "links": [known]})
        case "file":
            campaign.file(CardFiled(Card(hidden, "faction", "Vampire cult", "Mara's own.", links=(known,))))
        case "secret side":
            campaign.edit(known, secret="A vampire. [[Tom]]" if known == "town" else "A vampire.").raise_for_status()
        case "tags and rules":
            campaign.edit(known, tags=["vampire"], rules={"count": 1}).raise_for_status()
        case "link to hidden":
            campaign.edit(known, links=[*source["links"], hidden]).raise_for_status()
        case "secret link":
            campaign.edit("mara", secret_links=["tom"]).raise_for_status()
        case "show Bob":
            campaign.show(*((hidden, "Bob") if exists else ("tom", "Ann", "Bob")))
        case "delete":
            campaign.send("DELETE", f"/cards/{hidden}")
        case "bring back":
            campaign.send("POST", f"/deleted-cards/{hidden}")
        case "keep in a pack":
            campaign.send("POST", "/card-packs", json={"name": "Vampires"}).raise_for_status()


DEEDS = st.tuples(
    st.sampled_from(
        (
            *("write", "file", "secret side", "tags and rules", "link to hidden", "secret link"),
            *("show Bob", "delete", "bring back", "keep in a pack"),
        )
    ),
    st.sampled_from(KNOWN),
    st.sampled_from(HIDDEN),
)


def test_no_secret_of_the_book_changes_a_players_traffic(still):
    @hypothesis.seed(0)
    @settings(max_examples=12, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(st.lists(DEEDS, min_size=6, max_size=12))
    def holds(deeds):
        furnish(campaign := Campaign(still))
        before = read_by_ann(campaign)
        with real_socket(still.url, campaign.path, campaign.keys["Ann"], "?patches") as socket:
            for deed in deeds:
                change_in_secret(campaign, *deed)
            assert read_by_ann(campaign) == before
            campaign.do("say", text="Done").raise_for_status()
            update = json.loads(socket.recv(60))
        assert (update["patch"], [line["text"] for line in update["lines"]]) == ([], ["Done"])
        assert "Count" not in str(before)

    holds()


def test_an_open_screen_learns_of_each_change_that_its_person_can_read(campaign):
    furnish(campaign)
    campaign.write("The Count", id="count")
    changes = [
        lambda: campaign.edit("mara", text="Tall."),
        lambda: campaign.edit("mara", links=["town", "tom"]),
        lambda: campaign.edit("tom", secret_links=["mara"]),
        lambda: campaign.show("count", "Ann"),
        lambda: campaign.show("count"),
        lambda: campaign.send("DELETE", "/cards/tom"),
        lambda: campaign.seat_referee("Ann"),
    ]
    with real_socket(campaign.server.url, campaign.path, campaign.keys["Ann"]) as socket:
        marks = [socket.first["screen"]["book"]]
        for change in changes:
            change()
            marks.append(json.loads(socket.recv(60))["screen"]["book"])
    assert len(set(marks)) == len(changes) + 1


def test_a_player_reads_the_public_side_of_what_they_know(campaign):
    furnish(campaign)
    campaign.edit("tom", text="A fisher.", secret="A spy.", links=["town"], tags=["spy"]).raise_for_status()
    assert (campaign.names("Ann"), campaign.names("Bob")) == (["Mara", "Saltmarsh", "Tom"], ["Mara", "Saltmarsh"])
    assert (campaign.linked("town", "Ann"), campaign.linked("town", "Bob")) == (["Mara", "Tom"], ["Mara"])
    assert campaign.card("tom", "Ann").keys() == {"id", "kind", "name", "excerpt", "public_side", "linked"}
    assert refusal(campaign.send("GET", "/cards/tom", "Bob")) == refusal(campaign.send("GET", "/cards/none", "Bob"))


def test_without_a_referee_the_host_writes_public_sides_and_the_secrets_stay_closed(campaign):
    furnish(campaign)
    count = campaign.write("The Count")
    campaign.edit("mara", secret="A spy.", links=["town", count], tags=["spy"]).raise_for_status()
    campaign.seat_referee(None)
    assert "spy" not in json.dumps(campaign.card("mara")) and campaign.names() == ["Mara", "Saltmarsh"]
    assert campaign.send("PUT", f"/cards/{count}", json={"version": 1, "name": "Mine"}).status_code == 404
    assert "seat" in refusal(campaign.edit("mara", secret="None."))[1]
    campaign.edit("mara", text="Tall.", secret="", links=[]).raise_for_status()
    campaign.write("Our oath", "thread")
    assert "Our oath" in campaign.names("Bob")
    campaign.seat_referee("Ann")
    source = campaign.card("mara", "Ann")["source"]
    assert [source[part] for part in ("text", "secret", "links", "tags")] == ["Tall.", "A spy.", [count], ["spy"]]
