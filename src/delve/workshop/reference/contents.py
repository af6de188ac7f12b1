"""This module gathers a game's whole reference."""

from delve.kernel.game import Game
from delve.workshop.reference import pages
from delve.workshop.reference.articles import Article
from delve.workshop.registry import lacks, workshop_of


def all_articles(game: Game) -> list[Article]:
    """Return the articles of the game's rules pages, and then those of its content."""
    parts = workshop_of(game.id)
    if not parts.rules_pages and not parts.articles:
        raise lacks(game.id, "rules reference")
    return [*pages.articles(game.id), *(parts.articles(game.content) if parts.articles else ())]
