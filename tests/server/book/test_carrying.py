"""Cards travel in exports, backups and packs."""

import gzip
import json

import pytest

from tests.server.book.kit import Campaign
from tests.server.kit import bearer, refusal
from tests.server.scene import PICTURE

RULES = {"market": ["rope", None], "map": '#."\\\n'}


@pytest.fixture
def campaign(still):
    campaign = Campaign(still, campaign="The Salt Road")
    count = campaign.write("Граф", "creature", text="Fanged.")
    town = campaign.write("Saltmarsh", "place", text="[[Граф|Somebody]] rules.", rules=RULES, shown=["*"])
    campaign.write("Mara", secret="A spy.", tags=["inn"], links=[town], secret_links=[count], shown=["Host", "Bob"])
    campaign.write("Far Tower", "place")
    campaign.send("DELETE", f"/cards/{campaign.write('Gone')}").raise_for_status()
    return campaign


def whole_book(web, table):
    cards = f"/api/tables/{table}/cards"
    listed = web.get(cards).json()["cards"]
    return [web.get(f"{cards}/{card['id']}").json() for card in listed], web.get(f"{cards}?deleted=true").json()


def test_an_export_and_a_backup_carry_the_whole_book_and_the_name(campaign):
    web = campaign.web
    imported = web.post("/api/imports", content=campaign.send("GET", "/export").content)
    web.post("/api/backups").raise_for_status()
    backup = max(web.get("/api/backups").json()["backups"], key=lambda backup: backup["made"])
    for copy in (imported, web.post(f"/api/backups/{backup['name']}/{campaign.id}")):
        table = copy.raise_for_status().json()["table"]
        assert whole_book(web, table) == whole_book(web, campaign.id)
        assert web.get(f"/api/tables/{table}").json()["title"] == "The Salt Road"


def holds(export, words):
    """The game's own content, which is one line of the export, has inns and markets of its own."""
    return any(words.encode() in line for line in export.splitlines() if b'"storylets":' not in line)


def test_a_host_who_plays_under_a_referee_exports_only_what_they_know(campaign):
    campaign.seat_referee("Ann")
    hosts, referees = (gzip.decompress(campaign.send("GET", "/export", who).content) for who in ("Host", "Ann"))
    for secret in ("A spy.", "Граф", "Fanged", "Far Tower", "Gone", '"inn"', '"market"'):
        assert (holds(hosts, secret), holds(referees, secret)) == (False, True), secret
    table = campaign.web.post("/api/imports", content=gzip.compress(hosts)).json()["table"]
    assert [card["name"] for card in whole_book(campaign.web, table)[0]] == ["Mara", "Saltmarsh"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda row: [row, row],
        lambda row: [row | {"kept": row["kept"] | {"shown": ["a b"]}}],
        lambda row: [row | {"kept": {"card": row["kept"]["card"] | {"text": "\0"}}}],
        lambda row: [row | {"kept": {"card": row["kept"]["card"] | {"name": "x" * 81}}}],
        lambda row: [row | {"kept": {"card": row["kept"]["card"] | {"kind": "spell"}}}],
    ],
)
def test_an_export_with_a_damaged_card_imports_nothing(campaign, spoil):
    rows = [json.loads(line) for line in gzip.decompress(campaign.send("GET", "/export").content).splitlines()]
    card = next(row for row in rows if row.get("type") == "card")
    file = "".join(json.dumps(row) + "\n" for row in (*(row for row in rows if row is not card), *spoil(card)))
    tables = len(campaign.web.get("/api/tables").json())
    assert "damaged" in refusal(campaign.web.post("/api/imports", content=gzip.compress(file.encode())))[1]
    assert len(campaign.web.get("/api/tables").json()) == tables


def keep(campaign, name, who="Host", **more):
    campaign.send("POST", "/card-packs", who, json={"name": name, **more}).raise_for_status()
    return next(pack["id"] for pack in campaign.send("GET", "/card-packs", who).json() if pack["name"] == name)


def test_a_pack_brings_hidden_cards_to_another_table_once(campaign, still):
    pack, other = keep(campaign, "Coast"), Campaign(still)
    mara = other.write("mara", text="My own.")
    assert other.send("POST", f"/card-packs/{pack}").json() == {"cards": 3, "skipped": 1}
    other.edit(other.id_of("Far Tower"), name="Near Tower").raise_for_status()
    assert other.send("POST", f"/card-packs/{pack}").json() == {"cards": 0, "skipped": 4}
    assert (other.names(), other.names("Ann")) == (["mara", "Near Tower", "Saltmarsh", "Граф"], [])
    assert other.card(mara)["source"]["text"] == "My own."
    town = other.card(other.id_of("Saltmarsh"))["source"]
    assert (town["rules"], town["links"]) == (RULES, [other.id_of("Граф")])


def test_a_pack_of_cards_goes_by_file_and_to_the_other_game_without_its_rules(campaign, still):
    file = campaign.web.get(f"/api/packs/{keep(campaign, 'By file')}/file").content
    pack = campaign.web.post("/api/packs/import", params={"name": "Copy"}, content=file).raise_for_status().json()
    assert (pack["game"], pack["counts"], pack["mistakes"], pack["clashes"]) == ("adventurers", {"cards": 4}, 0, [])
    other = Campaign(still, "multiverse")
    other.send("POST", f"/card-packs/{pack['id']}").raise_for_status()
    mara = other.card(other.id_of("Mara"))["source"]
    assert (mara["secret"], mara["tags"], mara["secret_links"]) == ("A spy.", ["inn"], [other.id_of("Граф")])
    assert other.card(other.id_of("Saltmarsh"))["source"]["rules"] == {}
    assert "A spy." not in Campaign(still).send("GET", "/catalog").text


def test_keeping_again_replaces_namesakes_and_the_old_entry_can_be_brought_back(campaign):
    mara = campaign.id_of("Mara")
    pack = keep(campaign, "Twice", cards=[mara])
    campaign.edit(mara, secret="A double agent.").raise_for_status()
    assert keep(campaign, "Twice", cards=[mara]) == pack
    opened = campaign.web.get(f"/api/packs/{pack}").json()
    secrets = {card["name"]: card.get("secret") for card in opened["entries"]["cards"]}
    assert secrets == {"Mara": "A double agent.", "Saltmarsh": None, "Граф": None}
    assert [entry["name"] for entry in opened["deleted_entries"]] == ["Mara"]


def test_a_guest_referee_has_only_their_own_packs_and_those_that_the_host_shares(campaign):
    hosts = keep(campaign, "The host's")
    campaign.seat_referee("Ann")
    assert campaign.send("GET", "/card-packs", "Ann").json() == []
    assert campaign.send("POST", f"/card-packs/{hosts}", "Ann").status_code == 404
    campaign.send("PUT", "/shared-packs", json={"packs": [hosts]}).raise_for_status()
    campaign.send("POST", f"/card-packs/{hosts}", "Ann").raise_for_status()
    assert campaign.send("POST", "/card-packs", "Ann", json={"pack": hosts}).status_code == 404
    anns = f"/api/packs/{keep(campaign, 'Secrets', 'Ann')}/file"
    assert campaign.web.get(anns).status_code == 404
    assert "A spy." in campaign.web.get(anns, params={"table": campaign.id}, headers=bearer(campaign.keys["Ann"])).text


@pytest.mark.parametrize("field", ['links = ["nobody"]', 'rules = "[1"', 'picture = "x"', "tags = [[1]]"])
def test_a_pack_with_a_mistake_in_a_card_brings_nothing_in(campaign, field):
    text = f'[[cards]]\nid = "key"\nname = "Key"\nkind = "thing"\ngame = "adventurers"\n{field}'
    pack = campaign.web.post("/api/packs/import", params={"name": "Bad"}, content=text).raise_for_status().json()
    status, why = refusal(campaign.send("POST", f"/card-packs/{pack['id']}"))
    assert (pack["mistakes"], status, field.split()[0] in why, campaign.names(q="key")) == (1, 409, True, [])


def test_a_hosts_pack_brings_its_pictures_and_a_guests_cannot_fetch_another_tables(campaign, still):
    picture = campaign.send("POST", "/pictures", content=PICTURE).raise_for_status().json()["id"]
    campaign.edit(campaign.id_of("Mara"), picture=picture).raise_for_status()
    pack, hosts, guests = keep(campaign, "Faces"), Campaign(still), Campaign(still)
    hosts.send("POST", f"/card-packs/{pack}").raise_for_status()
    assert hosts.card(hosts.id_of("Mara"))["picture"] == picture
    assert hosts.send("GET", f"/pictures/{picture}").is_success
    guests.seat_referee("Ann")
    file, anns = still.web.get(f"/api/packs/{pack}/file").content, bearer(guests.keys["Ann"])
    copy = still.web.post("/api/packs/import", params={"name": "Mine", "table": guests.id}, content=file, headers=anns)
    guests.send("POST", f"/card-packs/{copy.json()['id']}", "Ann").raise_for_status()
    assert guests.send("GET", f"/pictures/{picture}", "Ann").status_code == 404
