"""This module turns the Markdown that people type into a tree of `Span`s, which the client draws.

No HTML is ever made, so none can be smuggled in: tags stay text, pictures are not loaded, and a link leads only to a
web address. `[[Name]]` and `[[Name|words]]` link to cards. Text that is nested or repeated beyond reason stays plain.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, cast, get_args

from delve.kernel.display import Span, SpanTag

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

MAX_DEPTH = 12
MAX_TOKENS = 5000
MAX_BRACKETS = 600
CARD_LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
_RULES = (
    *("blockquote", "fence", "heading", "hr", "list", "table"),
    *("autolink", "backticks", "emphasis", "escape", "link", "newline", "strikethrough"),
)


class _TooIntricate(Exception):
    """The text has more structure than anybody would write."""


def markup(text: str) -> tuple[Span, ...]:
    """Return the blocks that draw this Markdown. A line break stays a line break."""
    try:
        if text.count("[") > MAX_BRACKETS:
            raise _TooIntricate
        tokens = list(_flattened(_parser().parse(text)))
        if len(tokens) > MAX_TOKENS:
            raise _TooIntricate
        return _spans(iter(tokens), 0)
    except _TooIntricate:
        return (Span("p", children=(Span(text=text),)),)


def plain_text(spans: Iterable[Span]) -> str:
    """Return the words of some spans, without their formatting."""
    inline = ("", "a", "card", "code", "em", "s", "strong")
    return "".join(span.text + plain_text(span.children) + ("" if span.tag in inline else "\n") for span in spans)


@cache
def _parser() -> "MarkdownIt":
    # Importing it is slow enough to show in the start of every command.
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable(_RULES)
    parser.validateLink = lambda url: bool(_WEB_ADDRESS.match(url))  # type: ignore[method-assign]
    parser.inline.ruler.before("link", "card", _card_link)
    return parser


def _card_link(state: "StateInline", silent: bool) -> bool:
    if not (found := CARD_LINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("card", "card", 0)
        token.content, token.attrs = (found[2] or found[1]).strip(), {"href": found[1].strip()}
    state.pos = found.end()
    return True


def _flattened(tokens: Iterable["Token"]) -> Iterator["Token"]:
    for token in tokens:
        if token.type == "inline":
            yield from token.children or ()
        elif not token.hidden:
            yield token


def _spans(tokens: Iterator["Token"], depth: int) -> tuple[Span, ...]:
    """Take tokens up to the one that closes their parent."""
    if depth > MAX_DEPTH:
        raise _TooIntricate
    spans = []
    for token in tokens:
        if token.nesting < 0:
            break
        tag = "pre" if token.type == "fence" else "heading" if token.type == "heading_open" else token.tag
        assert tag in get_args(SpanTag)
        children = _spans(tokens, depth + 1) if token.nesting else ()
        if tag or token.content:
            target = str(token.attrs.get("href") or token.attrs.get("start", ""))
            spans.append(Span(cast(SpanTag, tag), token.content, children, target))
    return tuple(spans)
