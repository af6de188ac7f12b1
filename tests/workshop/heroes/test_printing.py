import unicodedata
from io import BytesIO

import pytest
import typst
from msgspec.structs import replace
from pypdf import PdfReader

from delve.games.adventurers.model.record_sheet import SavedTreasure
from delve.kernel.prompts import Refusal
from delve.workshop.heroes import adapters, printing
from delve.workshop.printing import typesetting
from tests.workshop.heroes.kit import ADVENTURERS, MULTIVERSE, veteran

EZ = MULTIVERSE.content.heroes["ez"]


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).replace("\u200b", "").lower().split())


def pages(game, hero, paper="a4"):
    printed = PdfReader(BytesIO(printing.pdf(game, adapters.summarize(game, hero), paper)))
    return [squeezed(page.extract_text()) for page in printed.pages]


@pytest.mark.rule("M20", "M61")
def test_a_hero_s_sheet_has_the_knot_slots_rules_blocks_and_two_travel_cards():
    first, *blocks, cards = pages(MULTIVERSE, EZ, "letter")
    for words in ("4 Agility", "14 Defense", "11 Carrying", "Class Start Riposte", "Free 3", "Class 4", "Tojo"):
        assert squeezed(words) in first
    for article in adapters.summarize(MULTIVERSE, EZ).rules:
        assert all(squeezed(text) in "".join(blocks) for _, text in article.lines)
    assert cards.count(squeezed(MULTIVERSE.content.talents["travel"].flavor)) == 2


@pytest.mark.parametrize("name", ["Łukasz Ольга", '#panic("x") *_$]\\ <a> @b //', "李小龍 さくら 민준", "W" * 40])
def test_any_name_prints_as_it_was_written(name):
    assert squeezed(name) in pages(ADVENTURERS, replace(veteran(), name=name))[0]


def test_with_no_font_for_it_an_emoji_is_named_and_a_letter_is_refused(monkeypatch):
    fonts = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typesetting, "_fonts", lambda: fonts)
    first = pages(ADVENTURERS, replace(veteran(), name="ليلى 🐉"))[0]
    assert "[dragon]" in first and set("ليى") <= set(first)
    with pytest.raises(Refusal, match="no font with “ก”"):
        pages(ADVENTURERS, replace(veteran(), name="ก"))


def test_long_lists_run_on_and_nothing_leaves_the_page():
    hoard = tuple(SavedTreasure(name=f"Bauble {n}.", text="m" * 300 + f" end {n}.") for n in range(40))
    folio = adapters.summarize(ADVENTURERS, replace(veteran(), treasure=hoard))
    printed, heights = PdfReader(BytesIO(printing.pdf(ADVENTURERS, folio, "a4"))), []

    def note(text, page, matrix, *_):
        assert len(squeezed(text)) < 150
        heights.extend([matrix[5] * page[3] + page[5]] * bool(text.strip()))

    text = squeezed("".join(page.extract_text(visitor_text=note) for page in printed.pages))
    assert len(printed.pages) > 2 and min(heights) > 20 and max(heights) < 822
    assert all(squeezed(treasure.name) in text and squeezed(treasure.text) in text for treasure in hoard)
