import re

import msgspec
import pytest
from msgspec.structs import replace

from delve.workshop.reference import contents, pages
from delve.workshop.registry import workshop_of
from tests.workshop.heroes.kit import ADVENTURERS, MULTIVERSE

PAGE = """# Title

About this page.

## Moving

- **Walking** (M01). Walk *slowly*.
- **Running** (M02). Run. *Ruling:* not with [scissors](x.md).
- **Resting** (M03). Sit.

## Further rulings

| Rule | Ruling |
| --- | --- |
| M01, M02 | Never both. |

## House rules: doors

All of this section is house content.

**Locks.** They
stick.

| Door | Mark |
| --- | --- |
| `+` | 12 |
"""


def test_a_page_is_cut_into_articles_that_say_whose_rule_each_is():
    assert [
        (article.topic, article.name, article.sources, article.lines, article.table)
        for article in pages.cut(PAGE, "book")
    ] == [
        ("Moving", "Walking", ["book", "ruling"], [("", "Walk slowly."), ("Ruling", "Never both.")], ()),
        (
            "Moving",
            "Running",
            ["book", "ruling"],
            [("", "Run. Ruling: not with scissors."), ("Ruling", "Never both.")],
            (),
        ),
        ("Moving", "Resting", ["book"], [("", "Sit.")], ()),
        ("Doors", "Locks", ["house"], [("", "They stick.")], ()),
        ("Doors", "Doors", ["house"], [], (("Door", "Mark"), ("+", "12"))),
    ]


@pytest.mark.parametrize(("game", "letter", "count"), [("adventurers", "A", 41), ("multiverse", "M", 65)])
def test_every_numbered_rule_is_the_book_s_and_nothing_else_on_the_pages_is(game, letter, count):
    book = [article.tagline for article in pages.articles(game) if "book" in article.sources]
    assert book == [f"Rule {letter}{number:02}" for number in range(1, count + 1)]
    assert not [article.name for article in pages.articles(game) if pages.NUMBER.match(article.name)]
    assert {source for article in pages.articles(game) for source in article.sources} == {"book", "ruling", "house"}


def test_a_mystery_is_not_described():
    ogre = replace(MULTIVERSE.content.creatures["ogre"], hits=987)
    for mystery in (True, False):
        content = replace(
            MULTIVERSE.content, creatures={**MULTIVERSE.content.creatures, "ogre": replace(ogre, mystery=mystery)}
        )
        assert (b"987" in msgspec.json.encode(list(workshop_of("multiverse").articles(content)))) != mystery


def test_no_boss_or_adventure_is_given_away():
    def told(game):
        return msgspec.json.encode(contents.all_articles(game)).decode()

    guide, multiverse = told(ADVENTURERS), told(MULTIVERSE)
    for boss in ADVENTURERS.content.bosses.values():
        assert not any(secret in guide for secret in (boss.name, boss.text, *boss.clues))
    for adventure in MULTIVERSE.content.adventures.values():
        passages = re.findall(r'"([^"]{60,})"', msgspec.json.encode(adventure.scenes).decode())
        assert passages and not any(passage in multiverse for passage in passages)


@pytest.mark.parametrize(
    ("game", "mixed", "pure"),
    [
        (
            ADVENTURERS,
            [
                "Move",
                "Unseen",
                "Hand over",
                "Level",
                "Safe and dangerous",
                "Pushing ahead",
                "Distance",
                "Sneak",
                "Tests",
            ],
            ["Strike", "Health", "Forcing"],
        ),
        (
            MULTIVERSE,
            ["Falling", "Risky", "Speed", "Vulnerable", "Strike", "Stealth", "Feather fall", "Doomhammer"],
            ["Burning", "Prone", "Carrying", "Heroic Surge", "Travel"],
        ),
    ],
    ids=["adventurers", "multiverse"],
)
def test_a_book_entry_with_a_rule_of_ours_has_both_badges_and_says_which_rule(game, mixed, pure):
    articles = {
        article.name.casefold(): article
        for article in workshop_of(game.id).articles(game.content)
        if "book" in article.sources
    }
    for name in mixed:
        assert articles[name.casefold()].sources == ["book", "house"]
        assert dict(articles[name.casefold()].lines)["House rule:"]
    for name in pure:
        assert articles[name.casefold()].sources == ["book"]
