"""This module lists what Delve Multiverse supplies to the workshop."""

from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.quick_start import DEFAULT_PARTY, GENERATED, embarking, opening
from delve.kernel.prompts import Refusal
from delve.workshop.games.multiverse import (
    builder_steps,
    editor_aids,
    hero_files,
    previews,
    reference,
    simulator,
    summaries,
)
from delve.workshop.games.multiverse.subjects import subjects
from delve.workshop.registry import AutoplayOptions, HeroAdapter, Opening, Workshop


def _openings(content: Content, options: AutoplayOptions) -> list[Opening]:
    party = DEFAULT_PARTY if options.party is None else options.party
    if options.encounter:
        return [opening(content, party, options.encounter)]
    automatic = (adventure.id for adventure in content.adventures.values() if not adventure.needs_a_human)
    if options.adventure in content.adventures and content.adventures[options.adventure].needs_a_human:
        raise Refusal("That adventure is for a human referee, so bots cannot play it by themselves.")
    adventures = [options.adventure] if options.adventure else [*automatic, GENERATED]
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
    subjects=subjects,
    choices=editor_aids.choices,
    starts=editor_aids.starts,
)
