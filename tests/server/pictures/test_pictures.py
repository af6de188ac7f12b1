import gzip
from io import BytesIO

import pytest
import sqlalchemy as sa
from pypdf import PdfReader
from typer.testing import CliRunner

from delve.cli.main import app
from delve.kernel.cards import Card
from delve.kernel.seats import REFEREE, Seat
from delve.server.live.gallery import Gallery, subjects_in
from delve.store import pictures, schema
from delve.store.gallery import table_pictures
from delve.table.book.edits import DeleteCard, ShowCard
from tests.server.kit import bearer, command, real_socket, refusal, say
from tests.server.pictures.kit import Evening
from tests.workshop.pictures.kit import RED, UPRIGHT, file_of, plain, quartered, quarters, size_of

EVERYBODY = {"Ann", "Bob", "Rex", "Wat", "host"}
REFEREES_SEAT = Seat(frozenset({REFEREE}))


def is_stored(evening, picture):
    with evening.server.app_state.store.reading() as db:
        return pictures.exists(db, picture[:64])


def test_a_player_sets_their_own_heros_picture_and_not_anothers(evening):
    hero, picture = evening.hero(), evening.upload("Ann", file_of(quartered(2000, 1000))) + "-250-250-400"
    assert evening.seers(picture) == {"Ann"}
    assert evening.place("Ann", evening.hero("p2").id, picture).status_code == 403
    assert evening.place("host", hero.id, "").status_code == 403
    evening.place("Ann", hero.id, picture).raise_for_status()
    assert evening.screen("Wat")["pictures"] == {hero.id: picture}
    assert evening.seers(picture) == EVERYBODY
    sent = {
        size: evening.send("Bob", "GET", f"/pictures/{picture}?size={size}").content
        for size in ("token", "small", "full")
    }
    assert [size_of(file) for file in sent.values()] == [(256, 256), (640, 320), (1600, 800)]
    assert quarters(sent["token"]) == [RED] * 4
    evening.place("Rex", hero.id, "").raise_for_status()
    assert evening.screen("Wat")["pictures"] == {}
    assert evening.seers(picture) == {"Ann"}


def test_the_next_hero_in_a_seat_does_not_inherit_the_picture(evening):
    gallery = Gallery({("p1", "Somebody else"): "a" * 64}, {}, {})
    assert gallery.pictures_in(evening.game, evening.room.table.view("host")) == {}


def creatures(game, state, seat):
    return {
        subject.id: subject for subject in subjects_in(game.id, game.view(state, seat)) if subject.kind == "creature"
    }


def test_a_creatures_picture_is_on_its_card_and_on_every_token_of_its_name(evening):
    def has_twins(game, state):
        names = [subject.card_name for subject in creatures(game, state, Seat()).values()]
        return len(names) > 1 and names[0] == names[1]

    evening.play_until(has_twins)
    first, *_ = seen = evening.subjects("creature")
    assert evening.place("Ann", first.id, evening.upload("Ann")).status_code == 403
    for picture in (evening.upload("Rex"), evening.upload("Rex")):
        evening.place("Rex", first.id, picture).raise_for_status()
        assert evening.screen("Bob")["pictures"] == {
            twin.id: picture for twin in seen if twin.card_name == first.card_name
        }
    with evening.server.app_state.store.reading() as db:
        rows = db.execute(
            sa.select(*schema.cards.c["kind", "picture"]).filter_by(table_id=evening.table, name=first.card_name)
        )
        assert rows.all() == [("creature", picture)]


def test_an_unseen_creatures_picture_leaves_no_trace(evening):
    def lurkers(game, state):
        seen, known = creatures(game, state, Seat()), creatures(game, state, REFEREES_SEAT)
        return [
            subject
            for subject in known.values()
            if subject.card_name not in {other.card_name for other in seen.values()}
        ]

    evening.play_until(lurkers)
    lurker, before = lurkers(evening.room.table.game, evening.room.table.state)[0], evening.screen("Wat")
    evening.place("Rex", lurker.id, picture := evening.upload("Rex")).raise_for_status()
    assert evening.screen("Wat") == before
    assert evening.screen("Rex")["pictures"][lurker.id] == picture
    assert evening.seers(picture) == {"Rex"}


def test_a_scene_has_the_picture_of_its_places_card(evening):
    evening.play_until(
        lambda game, state: any(s.kind == "place" for s in subjects_in(game.id, game.view(state, Seat())))
    )
    picture = evening.upload("Rex")
    evening.write(Card("prepared", "place", evening.subjects("place")[0].name.upper(), picture=picture))
    assert evening.screen("Ann")["pictures"] == {"scene": picture}
    assert evening.seers(picture) == EVERYBODY


def test_a_hidden_namesake_does_not_lend_its_picture_to_a_known_card(any_evening):
    evening = any_evening
    evening.write(Card("mask", "person", "The Mayor"), shown=("*",))
    evening.write(Card("truth", "person", "The Mayor", picture=evening.upload("Rex")))
    assert evening.server.run(evening.room.gallery()).on_cards == {}


def test_a_cards_picture_is_seen_by_those_who_are_shown_the_card(any_evening):
    evening, picture = any_evening, any_evening.upload("Rex")
    evening.write(Card("seal", "thing", "The seal", picture=picture))
    assert evening.seers(picture) == {"Rex"}
    evening.edit(ShowCard("seal", (evening.ids["Bob"],)))
    assert evening.seers(picture) == {"Rex", "Bob"}
    evening.edit(DeleteCard("seal"))
    assert evening.seers(picture) == {"Rex"}


def test_a_guessed_id_opens_nothing_by_any_road(any_evening):
    evening, secret, heroes = any_evening, any_evening.upload("Rex"), "/api/heroes/multiverse"
    evening.write(Card("seal", "thing", "The seal", picture=secret))
    hero = evening.send("Ann", "POST", f"{heroes}/builder", json={"choose_for_me": "all"}).json()["hero"]
    kept = evening.send("Ann", "POST", f"{heroes}/roster", json=hero).json()["id"]

    def tries(picture):
        at_table = {"table": evening.table}
        return [
            refusal(response)
            for response in (
                evening.send("Ann", "GET", f"/pictures/{picture}"),
                evening.send("Ann", "GET", f"/api/portraits/{picture}"),
                evening.place("Ann", evening.hero().id, picture),
                evening.send(
                    "Ann", "PUT", f"{heroes}/roster/{kept}/picture", params=at_table, json={"picture": picture}
                ),
                evening.send("Ann", "POST", f"{heroes}/sheet", params=at_table | {"picture": picture}, json=hero),
            )
        ]

    assert tries(secret) == tries("0" * 64) == [(404, "There is no such picture here.")] * 5
    elsewhere = Evening(evening.server, "multiverse")
    elsewhere.write(Card("stolen", "thing", "Stolen", picture=secret), shown=("*",))
    assert elsewhere.seers(secret) == set()
    assert evening.send("host", "GET", f"/api/pictures/{secret}").status_code == 404


def test_a_picture_follows_its_hero_to_the_roster_the_sheet_and_the_next_table(evening):
    heroes, picture = (
        f"/api/heroes/{evening.game}",
        evening.upload("Ann", file_of(quartered(300, 150))) + "-250-250-400",
    )
    hero = evening.send("Ann", "POST", f"{heroes}/builder", json={"choose_for_me": "all"}).json()["hero"]
    kept = evening.send("Ann", "POST", f"{heroes}/roster", json=hero).json()["id"]
    chosen = {"params": {"table": evening.table}, "json": {"picture": picture}}
    evening.send("Ann", "PUT", f"{heroes}/roster/{kept}/picture", **chosen).raise_for_status()
    assert [entry["picture"] for entry in evening.send("Ann", "GET", f"{heroes}/roster").json()] == [picture]

    later = Evening(evening.server, evening.game)
    later._secret = evening._secret
    evening.send("host", "DELETE", evening.path).raise_for_status()
    evening.send("host", "DELETE", f"/api/deleted/{evening.table}").raise_for_status()
    sheet = later.send("Ann", "POST", f"{heroes}/sheet", params={"picture": picture}, json=hero).raise_for_status()
    (printed,) = PdfReader(BytesIO(sheet.content)).pages[0].images
    assert quarters(printed.data) == [RED] * 4
    later.place("Ann", f"hero:{later.hero().name}", picture).raise_for_status()
    later.send("Ann", "DELETE", f"{heroes}/roster/{kept}").raise_for_status()
    assert later.seers(picture) == EVERYBODY


def test_a_rosters_picture_goes_when_it_is_replaced_or_its_hero_is_removed(any_evening):
    evening, heroes = any_evening, "/api/heroes/multiverse"
    hero = evening.send("Ann", "POST", f"{heroes}/builder", json={"choose_for_me": "all"}).json()["hero"]
    kept = f"{heroes}/roster/" + evening.send("Ann", "POST", f"{heroes}/roster", json=hero).json()["id"]
    old, new = (
        evening.send("Ann", "POST", f"{kept}/picture", content=file_of(quartered(side, 9))).json()["id"]
        for side in (7, 8)
    )
    evening.send("Ann", "PUT", f"{kept}/picture", json={"picture": f"{new}-1-2-300"}).raise_for_status()
    assert (is_stored(evening, old), is_stored(evening, new)) == (False, True)
    evening.send("Ann", "DELETE", kept).raise_for_status()
    assert not is_stored(evening, new)


def test_unused_pictures_go_and_those_in_use_stay(any_evening):
    evening = any_evening
    on_card, on_hero, *unused = (evening.upload("Rex", file_of(quartered(side, 11))) for side in range(20, 24))
    evening.write(Card("seal", "thing", "The seal", picture=on_card))
    evening.edit(DeleteCard("seal"))
    evening.place("Rex", evening.hero().id, on_hero).raise_for_status()
    latest = [evening.upload("Rex") for _ in range(table_pictures.SPARES_KEPT + 1)]
    with evening.server.app_state.store.writing() as db:
        pictures.sweep(db)
    assert all(is_stored(evening, picture) for picture in (on_card, on_hero, *latest))
    assert not any(is_stored(evening, picture) for picture in unused)
    evening.send("host", "DELETE", evening.path).raise_for_status()
    evening.send("host", "DELETE", f"/api/deleted/{evening.table}").raise_for_status()
    assert not is_stored(evening, on_card)


@pytest.mark.parametrize(("limit", "most"), [("MAX_FOR_THE_BOOK", 1), ("MAX_BYTES_FOR_THE_BOOK", 0)])
def test_a_full_book_refuses_a_new_picture_and_players_go_on(any_evening, monkeypatch, limit, most):
    evening, picture = any_evening, any_evening.upload("Rex", plain(1))
    evening.write(Card("seal", "thing", "The seal", picture=picture))
    size = len(evening.send("Rex", "GET", f"/pictures/{picture}?size=full").content)
    monkeypatch.setattr(table_pictures, limit, most or size + 5)
    assert "full of pictures" in refusal(evening.send("Rex", "POST", "/pictures", content=plain(2)))[1]
    assert evening.upload("Rex", plain(1)) == picture
    evening.upload("Ann")


def test_a_damaged_or_oversized_file_is_refused_with_the_cause(any_evening):
    def sent(file):
        return refusal(any_evening.send("Ann", "POST", "/pictures", content=file))

    assert sent(plain(1)[:60]) == (409, "The picture is cut off or damaged. Save or copy it again.")
    assert sent(bytes(20_000_001)) == (409, "A picture's file may have 20 MB, and that has more.")


def test_a_move_reads_nothing_about_pictures(any_evening, monkeypatch):
    evening = any_evening
    evening.place("Ann", evening.hero().id, evening.upload("Ann")).raise_for_status()
    assert evening.screen("Ann")["pictures"]
    monkeypatch.setattr(Gallery, "saved", None)
    say(evening.server.web, evening.path, evening.keys["Ann"]).raise_for_status()
    assert evening.screen("Ann")["pictures"]


@pytest.mark.parametrize("road", ["export", "backup"])
def test_pictures_and_handouts_are_carried_to_a_copy(evening, road):
    face, letter, web = evening.upload("Ann") + "-1-2-300", evening.upload("Rex"), evening.server.web
    evening.place("Ann", evening.hero().id, face).raise_for_status()
    evening.show("Bob", picture=letter).raise_for_status()
    file = evening.send("Rex", "GET", "/export").content
    web.post("/api/backups").raise_for_status()
    backup = max(web.get("/api/backups").json()["backups"], key=lambda backup: backup["made"])["name"]
    web.delete(evening.path).raise_for_status()
    web.delete(f"/api/deleted/{evening.table}").raise_for_status()
    made = (
        web.post("/api/imports", content=file)
        if road == "export"
        else web.post(f"/api/backups/{backup}/{evening.table}")
    )
    copy = "/api/tables/" + made.raise_for_status().json()["table"]
    for name, sees_letter in (("Ann", False), ("Bob", True)):
        key = web.put(f"{copy}/people/{evening.ids[name]}/key").raise_for_status().json()["key"]
        with real_socket(evening.server.url, copy, key) as socket:
            screen = socket.first["screen"]
        assert (list(screen["pictures"].values()), bool(screen["handouts"])) == ([face], sees_letter)
        assert web.get(f"{copy}/pictures/{face}", headers=bearer(key)).is_success
        assert web.get(f"{copy}/pictures/{letter}", headers=bearer(key)).is_success == sees_letter


def test_a_host_who_is_not_the_referee_exports_no_hidden_picture(any_evening):
    evening, web = any_evening, any_evening.server.web
    evening.show("Bob", picture=evening.upload("Rex")).raise_for_status()
    lines = gzip.decompress(web.get(f"{evening.path}/export").content)
    assert b'"held_picture"' not in lines and b'"type":"handout"' not in lines


def test_a_picture_meant_for_something_that_has_gone_is_not_put_on_its_successor(any_evening):
    placing = {"subject": any_evening.hero().id, "name": "Somebody else", "picture": any_evening.upload("Rex")}
    assert "no longer in view" in refusal(any_evening.send("Rex", "PUT", "/pictures", json=placing))[1]


def test_the_command_line_prints_the_picture_of_a_hero_in_the_hosts_roster(running, tmp_path):
    web, heroes, sheet = running.web, "/api/heroes/adventurers", tmp_path / "sheet.pdf"
    hero = web.post(f"{heroes}/builder", json={"choose_for_me": "all"}).json()["hero"] | {"name": "Pictured"}
    kept = web.post(f"{heroes}/roster", json=hero).json()["id"]
    web.post(f"{heroes}/roster/{kept}/picture", content=file_of(quartered())).raise_for_status()
    printed = CliRunner().invoke(app, ["hero", "sheet", "Pictured", "-o", str(sheet), "--data", str(tmp_path / "data")])
    assert printed.exit_code == 0, printed.output
    assert quarters(PdfReader(sheet).pages[0].images[0].data) == UPRIGHT


def test_a_staged_town_and_its_people_come_with_their_pictures(evening):
    town, face = evening.upload("Rex"), evening.upload("Rex")
    evening.play_until(lambda game, state: game.why_not_stage(state, Card("any", "place", "Any")) == "")
    evening.write(Card("mara", "person", "Mara", picture=face))
    evening.write(Card("town", "place", "Saltmere", picture=town, links=("mara",)))
    assert evening.seers(face) == {"Rex"}
    command(evening.server.web, evening.path, evening.keys["Rex"], "stage_card", card="town").raise_for_status()
    assert evening.screen("Ann")["pictures"] == {"scene": town, "person:Mara": face}


def test_a_namesake_that_one_player_knows_does_not_lend_its_picture_to_all(any_evening):
    evening = any_evening
    evening.write(Card("mask", "person", "The Mayor"), shown=("*",))
    evening.write(Card("truth", "person", "The Mayor", picture=evening.upload("Rex")), shown=(evening.ids["Bob"],))
    assert evening.server.run(evening.room.gallery()).on_cards == {}


def test_a_person_neither_shows_nor_replaces_the_picture_of_their_hidden_true_form(evening):
    evening.write(Card("mask", "person", "The Mayor"))
    evening.write(Card("truth", "creature", "The Mayor", picture=(fangs := evening.upload("Rex"))))
    evening.play_until(lambda game, state: game.why_not_stage(state, Card("mask", "person", "")) == "")
    command(evening.server.web, evening.path, evening.keys["Rex"], "stage_card", card="mask").raise_for_status()
    assert "The Mayor" in [subject.name for subject in evening.subjects("person")]
    assert evening.seers(fangs) == {"Rex"}
    evening.place("Rex", "person:The Mayor", smile := evening.upload("Rex")).raise_for_status()
    assert evening.screen("Ann")["pictures"] == {"person:The Mayor": smile}
    assert evening.send("Rex", "GET", "/cards/truth").json()["picture"] == fangs
