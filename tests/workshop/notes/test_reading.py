"""Reading a referee's notes as cards."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delve.kernel.prompts import Refusal
from delve.workshop.notes.files import NotesFile
from delve.workshop.notes.reading import read

SALTMERE = Path(__file__).with_name("saltmere.md").read_text("utf-8")


def cards(*files, **text):
    return {note.name: note for note in read([*files, NotesFile(**text)])}


def kinds(found):
    return {name: note.kind for name, note in found.items()}


def for_players(found):
    """All that staging the town, and then showing all that it openly leads to, would tell."""
    reached = [found["Greyfen"], *(found[name] for name in found["Greyfen"].links if name in found)]
    return " ".join(words for note in reached for words in (note.name, note.text, *note.rumors))


def test_an_obsidian_note_becomes_a_town_with_its_people_rumors_handout_and_secrets():
    found = cards(text=SALTMERE)
    people = dict.fromkeys(("Mara Voss", "Brother Odo", "Tam", "The Drowned King"), "person")
    assert kinds(found) == {"Saltmere": "place", "The torn letter": "handout", **people}
    town = found["Saltmere"]
    assert town.text == "A fishing town on a grey estuary. [[Mara Voss|The innkeeper]] knows everyone’s business."
    assert town.rumors == ["Lights walk on the marsh at night.", "The bell is cracked."]
    assert all(words in town.secret for words in ("bell calls", "(true)", "population: 400"))
    assert (town.links, set(town.secret_links)) == (
        ["Mara Voss", "Brother Odo", "Tam"],
        {"The torn letter", "The Drowned King"},
    )
    assert set(town.tags) == {"coast", "damp", "town"}
    assert [(found[name].text, found[name].secret) for name in ("Mara Voss", "Brother Odo", "The Drowned King")] == [
        ("She keeps the Eel’s Café.", "She poisoned her husband."),
        ("He rings the bell at dusk.", "**GM only:** he is a smuggler."),
        ("", "He sleeps under the harbor."),
    ]
    assert found["The torn letter"].text == "Meet me at the *third* bell. Keep this secret."


@pytest.mark.parametrize(
    "passage",
    [
        *("Secret: XX", "**Secret**: XX", "*GM only* XX", "GM ONLY - XX", "DM's note: XX", "GM: XX", "SECRET — XX"),
        *("It is wet. Secret: one. XX two.", "XX (GM only)", "XX [secret]", "XX #gm-only", "XX. **GM only**"),
        *("It is wet (GM only: XX) today.", "The mayor is secretly XX.", "XX. Not for players.", "🔒 XX"),
        *("%%XX%%", "%% one\n\n## XX\n\nXX %%", "%% never closed\n\n## XX", "<!-- XX -->", "||XX||", "Wet.^[XX]"),
        *("[^1]: XX", "```statblock\n# XX\n```", "<details><summary>Hm</summary>\n\nXX</details>", "![[XX.png]]"),
        *('<span class="secret">XX</span>', ":::secret\nXX\n:::", "<!-- secret -->\n\nXX\n\nXX"),
        *("> [!secret]\n> XX", "> [!note]- XX\n> XX\nXX", "> [!quote] GM only\n> XX", "> Secret: one\n> XX"),
        *("> [!quote]\n> Hello\n> > [!gm]\n> > XX", "- Wet\n  > [!gm]\n  > XX", "> [!gm]\n> one\n>\n> XX"),
        *("Secret:\n\n- XX\n- XX\n\nXX", "GM only: the cult\n- XX\n- XX", "Secret: these two:\n\n1. XX\n\n2. XX"),
        *("- Wet\n- Secret: one\n  - XX", "**GM only**\n\n## XX\n\nXX", "GM only below\n\n## XX\n\n## XX two"),
        *("[GM]\n\nXX\n\n## XX\n\n[/GM]", "## GM Notes\n\nXX\n\n### XX\n\nXX", "## Secret: XX\n\nXX"),
        *("## XX (GM only)\n\nHe waits.", "## XX #secret\n\nHe waits.", "## XX\n#secret\n\nHe waits."),
        *("## Secret passage\n\nXX", "## Mara %%XX%%\n\nShe waits.", "## Mara\n\nShe waits.\n\n### Goals\n\nXX"),
        *("## People\n\n- **XX** (GM only) waits", "## People\n\n- Mara: waits. Secret: XX", "## People\n- Secret: XX"),
        *("## Rumors\n\n- Wolves. (False: XX)", "## Rumors\n\n- Wolves.\n  - XX", "## Rumors\n\n- XX (secret)"),
        *("## Rumors\n\n|d6|Rumor|Truth|\n|-|-|-|\n|1|Wolves.|XX|", "|Who|Secret|\n|-|-|\n|Mara|XX|"),
        *("## Secrets\n\n### Rumors\n\n- XX", "Ask [[XX|a stranger]].\n\n## XX (secret)", "\\%\\%XX\\%\\%"),
        *("## Villains\n\n- XX: waits", "## Mara\n\n- Tall\n- **Wants:** XX"),
        *("GM only\n\nPeople:\n- XX: waits", "Secret: one\n> XX", "## Rumors (GM only)\n\n- XX"),
    ],
)
def test_a_marked_passage_stays_secret_and_is_not_lost(passage):
    found = cards(text=f"# Greyfen\n\nA quiet town.\n\n{passage}")
    assert "XX" not in for_players(found) and found["Greyfen"].text.startswith("A quiet town.")
    assert any("XX" in f"{note.name} {note.secret} {note.text}" for note in found.values())


@pytest.mark.parametrize(
    "passage",
    [
        *("Secret: one\n\nOK", "- Secret: one\n- OK", "OK. Secret: one", "%%one%% OK", "> [!gm]\n> one\n\nOK"),
        *("> [!read-aloud]\n> OK", "## Secrets\n\none\n\n## Mara\n\nShe is OK.", "[GM]\none\n[/GM]\nOK"),
        *("The secretary is OK.", "See [[The Secret Garden]], OK.", "## Description\n\nOK", "Rumor: OK"),
    ],
)
def test_what_is_beside_a_secret_stays_public(passage):
    assert "OK" in for_players(cards(text=f"# Greyfen\n\nA quiet town.\n\n{passage}"))


@pytest.mark.parametrize(
    "text",
    [
        "# Greyfen\nA town.\n## Mara\nKeeps the inn.\n## Old Tom, the ferryman\n",
        "# Session 3 notes\n## Places\n### Greyfen\nA town.\n## NPCs\n1. **Mara** – keeps the inn\n2. Old Tom: rows\n",
        "**Greyfen**\n\nA town.\n\n**People**\n\n**Mara**\n\nKeeps the inn.\n\n**Old Tom**\n\nRows.",
        "Greyfen\n=======\nA town.\n\nPeople:\n• Mara, keeps the inn\n• Old Tom (ferryman)",
        "Greyfen\nA town.\n\nNPC: Mara, keeps the inn\n\nNPC: Old Tom, rows",
        "# **Town: Greyfen** {#greyfen}\n\nA town. Ask \\[\\[Mara\\]\\].\n\n# Mara (NPC)\n\n# Old Tom\n\nHe rows\\.",
    ],
)
def test_a_town_and_its_people_are_found_however_they_are_laid_out(text):
    found = cards(text=text)
    assert kinds(found) == {"Greyfen": "place", "Mara": "person", "Old Tom": "person"}
    assert set(found["Greyfen"].links) == {"Mara", "Old Tom"}


def test_jottings_above_a_files_headings_are_no_place_and_an_empty_file_is_no_card():
    text = "The baron dies tonight.\n\n# Greyfen\n## Goose\nA noisy tavern.\n## Mara\nA tavern owner.\n# Factions"
    found = cards(NotesFile("Stub.md"), name="Friday.md", text=text)
    assert kinds(found) == {"Notes: Friday": "thread", "Greyfen": "place", "Goose": "place", "Mara": "person"}
    assert found["Notes: Friday"].text == ""


def test_a_vaults_files_are_named_cards_that_link_by_alias():
    found = cards(
        NotesFile("Greyfen.md", content=b"A town. Ask [[People/The Widow#Looks|her]] about [[Vex]]."),
        NotesFile("Vex.md", content=b"---\ntype: monster\ngm_only: true\n---\nA wyrm."),
        NotesFile("Tom.md", content=b'---\ntype: npc\nlocation: "[[Greyfen]]"\n---\nRows.'),
        name="Mara.md",
        text="---\naliases: [The Widow]\ntags: npc\nsecret: a witch\n---\n## Appearance\nTall.",
    )
    assert kinds(found) == {"Greyfen": "place", "Vex": "creature", "Tom": "person", "Mara": "person"}
    town = found["Greyfen"]
    assert (town.text, town.links, town.secret_links) == ("A town. Ask [[Mara|her]] about Vex.", ["Mara"], ["Vex"])
    assert (found["Mara"].text, found["Mara"].secret, found["Tom"].links) == ("Tall.", "- secret: a witch", ["Greyfen"])


def test_rich_text_keeps_its_headings_and_lists_and_hides_hidden_text():
    html = """<html><head><style>p {color: red}</style></head><body><b style="font-weight:normal">
    <p class=MsoTitle>Greyfen<o:p></o:p></p><p>A <span style="font-weight:700">quiet</span>
    town.<span style='display:none'>XX</span><script>alert(1)</script></p><h2><span>People</span></h2>
    <p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>·</span><![endif]><b>Mara</b>:
    keeps the inn</p><ul><li><p>Tom: rows</p><ul><li>Secret: XX</li></ul></li></ul></b></body></html>"""
    found = cards(text=html, html=True)
    assert {name: note.text for name, note in found.items()} == {
        "Greyfen": "A **quiet** town.",
        "Mara": "Keeps the inn",
        "Tom": "Rows",
    }
    assert "XX" in found["Greyfen"].secret and "XX" in found["Tom"].secret


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows_reads_the_same(encoding):
    saved = cards(content=SALTMERE.replace("\n", "\r\n").encode(encoding))
    assert list(map(vars, saved.values())) == list(map(vars, cards(text=SALTMERE).values()))


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (NotesFile(content=b"x" * 2_000_001), "2,000,001 bytes"),
        (NotesFile(text="word\n" * 70_000), "300,000 can be read"),
        (NotesFile(text="x" * 20_001), "longer than a card"),
        (NotesFile(text="".join(f"# Town{number}\n" for number in range(501))), "over 500 cards"),
        (NotesFile("a.docx", content=b"PK\x03\x04"), "Copy its text"),
        (NotesFile("a.md", content=bytes(range(256)) * 4), "cannot be read as text"),
        (NotesFile(text=" \n"), "nothing in these notes"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(file, why):
    with pytest.raises(Refusal, match=why):
        read([file])


PIECES = [
    *(
        "\n",
        "\n\n",
        "# ",
        "## ",
        "- ",
        "  ",
        "> ",
        "|",
        "**",
        "%%",
        "[[",
        "]]",
        "(",
        ")",
        ":",
        "---\n",
        "\0",
        "#a",
        ", ",
    ),
    *("Secret", "People", "Rumors", "Handout", "NPC", "Mara", "[!gm]", "[!handout]", "[!rumor]", "<p>", "</p>", "<!["),
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.booleans())
def test_any_notes_are_read_or_refused(text, html):
    with suppress(Refusal):
        assert all(
            note.name and "\0" not in f"{note.name}{note.text}{note.secret}"
            for note in read([NotesFile(text=text, html=html)])
        )
