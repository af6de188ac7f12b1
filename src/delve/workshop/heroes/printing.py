"""This module prints a sheet as a PDF. Whatever a player wrote reaches the template as data, and never as markup."""

import re
from importlib.resources import files
from pathlib import Path

import delve
from delve.kernel.game import Game
from delve.workshop.heroes.summaries import HeroSummary, Paper
from delve.workshop.printing.typesetting import typeset

ASSETS = Path(delve.__file__).parent / "server" / "static" / "assets"
_SYMBOL = re.compile(r'<symbol id="([^"]+)"[^>]*>(.*?)</symbol>')


def _drawings(names: set[str]) -> dict[str, str]:
    """Return the named icons' SVG from the client's sprites, if it is built.

    The first sprite has all but homebrew's.
    """
    found: dict[str, str] = {}
    for sprite in (*ASSETS.glob("icons-*.svg"), *ASSETS.glob("icons-*/*.svg")):
        if len(found) == len(names):
            break
        found |= {name: body for name, body in _SYMBOL.findall(sprite.read_text("utf-8")) if name in names}
    return found


def pdf(game: Game, summary: HeroSummary, paper: Paper, portrait: bytes | None = None) -> bytes:
    """Return a Hero's sheet. A `portrait` is a square JPEG, which is printed round in the place of the icon."""
    names = {line.icon for part in summary.parts for line in part.lines}
    names |= {article.icon for article in (*summary.rules, *summary.cards, *summary.terms.values())}
    icons = _drawings({summary.icon, *names} - {""})
    sheet = {"game": game.id, "title": game.title, "paper": paper, "summary": summary, "icons": icons}
    template = (files(__package__) / "sheet.typ").read_bytes()
    return typeset(template, sheet=sheet, portrait=list(portrait or b""))
