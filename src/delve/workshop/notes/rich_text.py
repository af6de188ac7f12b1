"""This module turns the HTML that a word processor puts on the clipboard into Markdown.

It keeps headings, lists, quotations, tables and emphasis. Hidden text and margin comments become `%%comments%%`.
"""

import re
from html.parser import HTMLParser

MAX_DEPTH = 200
_SKIPPED = ("head", "script", "style", "title", "xml")
_BLOCKS = ("p", "div", "blockquote", "ul", "ol", "table", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "body")
_EMPTY = ("br", "hr", "img", "meta", "link", "col", "input")
_DECLARATION = re.compile(r"<!--.*?(?:-->|\Z)|<[!?][^<>]*>", re.DOTALL)
_NO_TAG = re.compile(r"""<(?!/?[a-zA-Z](?:[^<>"']|"[^<"]*"|'[^<']*')*+>)""")
_HIDDEN = re.compile(r"display:none|visibility:hidden|mso-hide:all|mso-element:(?:comment|footnote)|\bsecret\b")


def to_markdown(html: str) -> str:
    converter = _Converter()
    # The parser fails on Word's `<![if …]>`, and is very slow on tags that never end.
    converter.feed(_NO_TAG.sub("&lt;", _DECLARATION.sub("", html)))
    converter.close()
    while len(converter.open) > 1:
        converter.finish_element()
    text = "".join(converter.open[0][2]).replace("****", "")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.split("\n"))).strip()


class _Converter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open: list[tuple[str, str, list[str]]] = [("", "", [])]
        """Each open element has its tag, its class and style, and its Markdown so far."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _EMPTY:
            self.open[-1][2].append("\n" if tag == "br" else "")
        elif len(self.open) < MAX_DEPTH:
            style = ";".join(value or "" for name, value in attrs if name in ("class", "style"))
            self.open.append((tag, re.sub(r"\s", "", style.lower()), []))

    def handle_endtag(self, tag: str) -> None:
        if any(tag == opened for opened, _, _ in self.open):
            while self.finish_element() != tag:
                pass

    def handle_data(self, data: str) -> None:
        tag, _, parts = self.open[-1]
        parts.append(data if tag == "pre" else re.sub(r"\s+", " ", data))

    def finish_element(self) -> str:
        tag, style, parts = self.open.pop()
        self.open[-1][2].append(_markdown(tag, style, "".join(parts)))
        return tag


def _markdown(tag: str, style: str, inner: str) -> str:
    words = inner.strip()
    if tag in _SKIPPED or "mso-list:ignore" in style or "msocomanchor" in style:
        return ""
    if not words:
        return "| " if tag in ("td", "th") else inner
    if _HIDDEN.search(style):
        return f" %%{words.replace('%%', '')}%% "
    if re.fullmatch("h[1-6]", tag) or re.search(r"\b(?:mso)?title\b", style):
        return f"\n\n{'#' * int(tag[1] if tag[1:].isdigit() else 1)} {' '.join(words.split())}\n\n"
    if tag == "li" or (tag == "p" and "mso-list:" in style):
        depth = int(level[1]) - 1 if (level := re.search(r"level(\d)", style)) else 0
        return f"\n{'  ' * depth}- " + re.sub(r"\n+", "\n  ", words)
    if tag in ("td", "th"):
        return f"| {' '.join(words.split())} "
    if tag == "tr":
        return f"\n{words} |"
    if tag == "table":
        head, _, rows = re.sub(r"\s*\n\s*", "\n", words).partition("\n")
        return f"\n\n{head}\n{'|-' * (head.count('|') - 1)}|\n{rows}\n\n"
    if tag == "blockquote":
        return "\n\n> " + words.replace("\n", "\n> ") + "\n\n"
    if tag in _BLOCKS:
        return f"\n\n{words}\n\n"
    # Google Docs wraps everything in a `b` that is not bold.
    bold = re.search("font-weight:(?:bold|[6-9]00)", style) or (tag in ("b", "strong") and "font-weight" not in style)
    mark = "**" if bold else "*" if tag in ("i", "em") or "font-style:italic" in style else ""
    return inner if "\n" in words or words.startswith(mark) else inner.replace(words, f"{mark}{words}{mark}", 1)
