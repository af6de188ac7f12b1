import pytest
from markdown_it import MarkdownIt

from delve.kernel.display import Line
from delve.table.chronicle import markdown


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "**bold** _it_ `code` ~~gone~~ a\\*b &amp;",
        "![x](x.png) [link](page)",
        "# Heading #",
        "> quote",
        "- item",
        "+ item",
        "12. item",
        "3) item",
        "---",
        "```",
        "one\n\n    two\n===",
    ],
)
def test_markup_in_a_title_a_name_or_a_narration_stays_text(text):
    log = [Line(text, story=True), Line(text, "story", speaker=text, story=True)]
    tokens = MarkdownIt().enable("strikethrough").parse(markdown(text, log))
    blocks = [token.type for token in tokens if token.nesting >= 0 and token.type != "inline"]
    assert blocks == ["heading_open", "paragraph_open", "blockquote_open", "paragraph_open"]
    runs = [
        [part for part in token.children if part.type != "text" or part.content] for token in tokens if token.children
    ]
    assert [[part.type for part in run] for run in runs] == [
        ["text"],
        ["text"],
        ["strong_open", "text", "strong_close", "text"],
    ]
    plain = " ".join(text.split())
    assert ["".join(part.content for part in run) for run in runs] == [plain, plain, f"{plain}: {plain}"]


def test_the_story_has_a_section_for_each_area_and_no_chat_or_arithmetic():
    log = [
        Line("A hook.", "heading", speaker="The Quest", story=True),
        Line("It is damp.", "heading", speaker="The Crypt", story=True),
        Line("A rat!", story=True),
        Line("4 + 5 = 9"),
        Line("Pizza?", "chat", speaker="Ann"),
        Line("It falls.", story=True),
    ]
    assert markdown("The Quest", log) == "# The Quest\n\nA hook.\n\n## The Crypt\n\nIt is damp.\n\nA rat! It falls.\n"
