"""Whispers, secret rolls, private notes, and speaking as somebody."""

import gzip
import io

import pytest

from delve.store import cards, exports
from delve.table import chronicle

NAMES = ("Host", "Ann", "Bob")


def hearers(table, text):
    names = [{"host": "Host"}.get(person.id, person.name) for person in table.table.record.people]
    return {name for name in names if any(text in said for said in table.log(name))}


def hero(table, role):
    return table.table.seating.role(role).name


def book(table):
    with table.store.reading() as db:
        return {kept.card.name: (kept.card.kind, kept.shown) for kept in cards.every(db, table.id)}


def notes(table, name):
    return [entry.text for entry in table.store.journal(table.id, table.person(name))]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("/w Bob the idol", "Bob"),
        ("  /W bob: the idol", "Bob"),
        ("/whisper @Bob,\nthe idol", "Bob"),
        ("/w Mary  Jo the idol", "Mary Jo"),
        ("/w Mary the idol", "Mary Jo"),
        ("/w “Mary Jo” the idol", "Mary Jo"),
        ("/w [Mary Jo] the idol", "Mary Jo"),
        ("/w {p2} the idol", "Bob"),
        ("/w gm the idol", "Host"),
        ("/w Gamemaster the idol", "Host"),
    ],
)
def test_a_whisper_reaches_a_person_by_their_name_or_their_characters(table, typed, told):
    table.join("Mary Jo")
    table.send("Ann", "say", text=typed.format(p2=hero(table, "p2")))
    assert hearers(table, "idol") == {"Ann", told}
    line = table.lines(told)[-1]
    assert line.text == "the idol" and "Ann" in line.private and told in line.private


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("/w Bobby the idol", "Nobody here is called Bobby"),
        ("/w Bob Lee has the idol", 'could be for "Bob" or "Bob Lee"'),
        ("/w {p3} the idol", "No person plays"),
        ("/w Bob", "nothing to say"),
        ("/w", "whom to whisper"),
        ("/gmroll", "nothing to roll"),
        ("/w Bob /rol d6", "mistyped"),
        *(
            (typed, "mistyped")
            for typed in (
                *("/wBob idol", "/ w Bob idol", "//w Bob idol", "\\w Bob idol", "/wisper Bob idol", "/tell Bob idol"),
                *("\u200b/w Bob idol", "\uff0fw Bob idol", ".w Bob idol", "w Bob idol", "w/ Bob idol"),
                *("ok /w Bob idol", "Hello\n/w Bob idol", "/gmrol d20", "/gm roll d20", "gmroll d20", "/r d6 /w Bob"),
            )
        ),
    ],
)
def test_a_doubtful_name_or_a_mistyped_command_sends_nothing(table, typed, why):
    table.join("Bob Lee")
    table.refuses(why, table.send, "Ann", "say", text=typed.format(p3=hero(table, "p3")))


@pytest.mark.parametrize("typed", ["w/ a rope", "\\o/", "Type `/w Bob` to whisper", "n/w passage", "...w-what?"])
def test_ordinary_words_are_not_taken_for_a_command(table, typed):
    table.send("Ann", "say", text=typed)
    assert hearers(table, typed) == set(NAMES)


def test_quotes_settle_a_doubt_but_a_name_that_two_people_answer_to_is_refused(table):
    table.join("Bob Lee")
    table.send("Ann", "say", text='/w "Bob" Lee has the idol')
    assert hearers(table, "idol") == {"Ann", "Bob"}
    table.join(hero(table, "p2"))
    table.refuses("could be for", table.send, "Ann", "say", text=f"/w {hero(table, 'p2')} psst")
    table.refuses("not at this table", table.send, "Ann", "say", text="psst", to=["*"])


def test_a_secret_roll_is_for_its_roller_and_the_referee(table):
    table.send("Ann", "say", text="/gmroll 1d1 + 2 pick his pocket")
    assert hearers(table, "1d1 [1] + 2 = 3\npick his pocket") == {"Ann", "Host"}
    table.send("Host", "say", text="/gmroll 1d1 ambush")
    table.assign("Host", "referee", None)
    table.send("Bob", "say", text="/gmroll 1d1 alone")
    assert (hearers(table, "ambush"), hearers(table, "alone")) == ({"Host"}, {"Bob"})


def test_a_whisper_stays_with_its_people_through_a_change_of_seats_an_undo_and_a_restart(table):
    table.answer("Ann", "sheet", "add_detail")
    table.send("Ann", "say", text="/w gm the idol")
    table.send("Host", "say", text="the curse", to=[table.person("Ann")], narrate=True)
    table.undo("Ann")
    table.assign("Host", "p1", "Bob")
    table.assign("Host", "referee", "Bob")
    table.restart()
    table.connect(*NAMES)
    table.wait_until(lambda: all(table.heard.values()))
    for secret in ("the idol", "the curse"):
        assert {name for name in NAMES if secret in str(table.heard[name])} == {"Ann", "Host"}


def test_a_player_speaks_only_as_their_own_character(table):
    table.send("Ann", "say", text="Halt!", speaker=hero(table, "p1").upper())
    line = table.lines("Bob")[-1]
    assert (line.speaker, line.by, line.story) == (hero(table, "p1"), "Ann", True)
    for voice in ({"speaker": hero(table, "p2")}, {"speaker": "Bob"}, {"speaker": " "}, {"narrate": True}):
        table.refuses("Only the gamemaster", table.send, "Ann", "say", text="I yield", **voice)
    assert book(table) == {}


def test_a_new_voice_is_one_card_known_to_those_who_have_heard_it(table):
    table.answer("Ann", "sheet", "add_detail")
    screen = table.screen("Bob")
    table.send("Host", "say", text="/w Ann Come alone.", speaker="Old Mara")
    assert book(table) == {"Old Mara": ("person", (table.person("Ann"),))}
    assert table.screen("Bob") == screen
    table.send("Host", "say", text="Good *evening*.", speaker="old  mara")
    table.undo("Ann")
    assert book(table) == {"Old Mara": ("person", ("*",))}
    told = {name: chronicle.markdown("Tale", table.lines(name)) for name in ("Ann", "Bob")}
    assert "> **Old Mara:** *(Secret. Only Host and Ann.)* Come alone." in told["Ann"]
    assert "> **Old Mara:** Good evening." in told["Bob"] and "alone" not in told["Bob"]


def test_private_notes_are_their_writers_alone_and_have_their_own_limit(table, monkeypatch):
    monkeypatch.setattr("delve.store.store.MAX_JOURNAL_ENTRIES", 2)
    table.join("Cy")
    table.send("Cy", "say", text="Bob lies", to=[])
    table.send("Cy", "write", text="So does Ann", private=True)
    table.refuses("notes are full", table.send, "Cy", "write", text="More", private=True)
    first = table.store.journal(table.id, table.person("Cy"))[0].id
    table.refuses("Only its writer", table.send, "Host", "write", entry=first, text="Mine", private=True)
    table.send("Cy", "write", entry=first, text="Bob is honest", private=True)
    table.send("Host", "write", text="The butler", private=True)
    assert (notes(table, "Cy"), notes(table, "Host")) == (["Bob is honest", "So does Ann"], ["The butler"])
    assert table.store.journal(table.id) == [] and table.screen("Ann").journal_changes == 0


def test_an_export_holds_only_its_takers_secrets_and_a_backup_holds_them_all(table):
    table.store.back_up("manual")
    table.send("Ann", "say", text="/w Bob between players")
    assert table.store.backup_is_due(0)
    table.send("Ann", "say", text="/w gm for the referee")
    table.send("Ann", "say", text="her own note", to=[])
    table.send("Host", "write", text="his own note", private=True)
    secrets = {"between players", "for the referee", "her own note", "his own note"}

    def exported(person):
        exports.export(table.store, table.id, file := io.BytesIO(), person)
        return file, {secret for secret in secrets if secret.encode() in gzip.decompress(file.getvalue())}

    assert exported("host")[1] == {"for the referee", "his own note"}
    whole, held = exported(None)
    table.id = exports.import_table(table.store, whole)
    table.restart()
    assert held == secrets and hearers(table, "between players") == {"Ann", "Bob"}
    assert notes(table, "Ann") == ["her own note"]
