"""This module lists what Delve Multiverse supplies to the workshop."""

from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.quick_start import DEFAULT_PARTY, GENERATED, embarking, opening
from delve.workshop.games.multiverse import builder_steps, hero_files, previews, reference, simulator, summaries
from delve.workshop.registry import AutoplayOptions, HeroAdapter, Opening, Workshop


def _openings(content: Content, options: AutoplayOptions) -> list[Opening]:
    party = DEFAULT_PARTY if options.party is None else options.party
    if options.encounter:
        return [opening(content, party, options.encounter)]
    adventures = [options.adventure] if options.adventure else [*content.adventures, GENERATED]
    return [embarking(content, party, adventure) for adventure in adventures]


WORKSHOP = Workshop(
    heroes=HeroAdapter(
        kind=Hero,
        ready=lambda content: content.heroes,
        out_of_bounds=hero_rules.out_of_bounds,
        mistakes=hero_rules.mistakes,
        title=summaries.hero_title,
        summarize=summaries.of_hero,
        steps=builder_steps.HeroSteps,
        facts=summaries.facts,
        file_format=hero_files.FILE_FORMAT,
        kept_fields={"id": "hero", "source": "house"},
    ),
    simulator=simulator,
    sim_precedence=1,
    articles=reference.articles,
    rules_pages={"rules.md": "book", "campaign.md": "house"},
    preview=previews.preview,
    openings=_openings,
)
