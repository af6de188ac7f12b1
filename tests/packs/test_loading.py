from collections.abc import Iterator

import pytest
from msgspec import Struct

from delve.packs.loading import Entry, PackError, load


class Beast(Entry, kw_only=True, frozen=True):
    legs: int
    eats: str | None = None


class Zoo(Struct):
    beasts: dict[str, Beast]


def hungry(zoo: Zoo) -> Iterator[str]:
    for one in zoo.beasts.values():
        if one.eats and one.eats not in zoo.beasts:
            yield f"{one.id} has nothing to eat"


def beast(name: str, more: str = "legs = 4") -> str:
    return f'[[beasts]]\nid = "{name}"\nname = "Łoś"\nsource = "house"\n{more}\n'


def mistakes(**pages: str) -> list[str]:
    with pytest.raises(PackError) as raised:
        load(pages.items(), Zoo, hungry)
    assert str(raised.value).splitlines() == raised.value.mistakes
    return raised.value.mistakes


def test_pages_merge_and_may_refer_to_each_other() -> None:
    zoo = load([("a", beast("fox", 'legs = 4\neats = "hen"')), ("b", beast("hen", "legs = 2"))], Zoo, hungry)
    assert [(key, one.name, one.legs) for key, one in zoo.beasts.items()] == [("fox", "Łoś", 4), ("hen", "Łoś", 2)]


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("[[beasts", "zoo: "),
        ("[[plants]]", "'plants' is not one of [[beasts]]"),
        ("[beasts]", "'beasts' is not one of [[beasts]]"),
        ("beasts = [3]", "beasts '1'"),
        (beast("fox", ""), "missing required field `legs`"),
        (beast("fox", 'legs = "4"'), "Expected `int`"),
        (beast("fox", "legs = 4\nwings = 2"), "unknown field `wings`"),
        (beast("Big Fox"), "$.id"),
        (beast("fox").replace("house", "rumor"), "$.source"),
        (beast("fox") * 2, "'fox': the id is already in use"),
    ],
)
def test_a_mistake_names_its_file_and_its_cause(page: str, words: str) -> None:
    (mistake,) = mistakes(zoo=page)
    assert mistake.startswith("zoo: ") and words in mistake


def test_every_mistake_is_listed_in_one_go() -> None:
    found = mistakes(a="[[", b=beast("fox", "") + beast("hen") + beast("owl", ""), c=beast("hen"))
    assert [mistake.split(":")[0] for mistake in found] == ["a", "b", "b", "c"]


def test_references_are_checked_only_once_every_entry_is_sound() -> None:
    fox = beast("fox", 'legs = 4\neats = "hen"')
    assert mistakes(a=fox) == ["fox has nothing to eat"]
    assert "fox has nothing to eat" not in mistakes(a=fox, b=beast("hen", ""))
