"""The Markdown that people type."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from delve.kernel.display import Span
from delve.table.writing.markup import markup, plain_text


def every(spans):
    return [found for span in spans for found in (span, *every(span.children))]


def test_emphasis_lists_and_line_breaks_are_kept():
    paragraph, numbered = markup("A **bold**\nplan\n\n3. *go*")
    bold = Span("strong", children=(Span(text="bold"),))
    assert paragraph == Span("p", children=(Span(text="A "), bold, Span("br"), Span(text="plan")))
    assert (numbered.tag, numbered.target, plain_text([numbered]).strip()) == ("ol", "3", "go")


def test_links_lead_to_the_web_or_to_a_card():
    spans = every(markup("[map](https://example.org/a) [[Old Mara|the miller]] [[Fenwick]]"))
    found = [(span.tag, span.target, plain_text([span])) for span in spans if span.target]
    assert found == [
        ("a", "https://example.org/a", "map"),
        ("card", "Old Mara", "the miller"),
        ("card", "Fenwick", "Fenwick"),
    ]


@pytest.mark.parametrize(
    "hostile",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[tap](javascript:alert(1))",
        "[tap](JaVa&#83;cript:alert(1))",
        "[tap](data:text/html,hello)",
        "[tap](/api/tables)",
        "<javascript:alert(1)>",
        "[hidden]: https://example.org",
        "&lt;b&gt;",
        pytest.param("> " * 500 + "deep", id="quotes"),
        pytest.param("- " * 500 + "deep", id="lists"),
        pytest.param("*" * 2000 + "deep" + "*" * 2000, id="stars"),
        pytest.param("[" * 4000, id="brackets"),
        pytest.param("|a" * 200 + "\n" + "|-" * 200 + "\n" + "b\n" * 200, id="cells"),
    ],
)
def test_hostile_markdown_stays_text(hostile):
    assert markup(hostile) == (Span("p", children=(Span(text=hostile),)),)


def test_a_remote_picture_is_only_a_link():
    assert {span.tag for span in every(markup("![spy](https://example.org/a.png)"))} == {"p", "", "a"}


@given(st.lists(st.sampled_from([*"*_`[]()<>|#-~!\\\n a", "1. ", "```", "http://a", "[[", "]]", "|-|\n"])).map("".join))
def test_any_text_is_drawn_and_links_only_to_the_web(text):
    assert all(span.target.startswith("http://") for span in every(markup(text)) if span.tag == "a")
