"""This module shows a Multiverse entry in the homebrew editor."""

from delve.games.multiverse.entries import attacks
from delve.games.multiverse.entries import combat as multiverse
from delve.games.multiverse.entries.adventures import Adventure
from delve.games.multiverse.entries.bosses import Boss
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Class, Hero, People
from delve.games.multiverse.entries.motifs import Motif
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.heroes import hero_rules, to_actor
from delve.games.multiverse.model.world import CREATURES
from delve.games.multiverse.stats import modifiers
from delve.games.multiverse.wording import rules_blocks, set_pieces
from delve.kernel.english import counted, listed
from delve.workshop.games.multiverse.reference import of_class, of_item, of_people, of_talent
from delve.workshop.homebrew.previews import Lines, names_of, preview_of, tally
from delve.workshop.reference.articles import Article
from delve.workshop.reference.entries import numbers


def preview(content: Content, entry: object) -> Article:
    match entry:
        case multiverse.Talent():
            return of_talent(content, entry)
        case multiverse.Item():
            return of_item(content, entry)
        case Class():
            return of_class(content, entry)
        case People():
            return of_people(content, entry)
    return preview_of(entry, *_tagline_and_lines(content, entry), mixed=isinstance(entry, Hero))


def _tagline_and_lines(content: Content, entry: object) -> tuple[str, Lines]:
    match entry:
        case multiverse.Creature():
            return f"Level {entry.level} · {entry.size.title()} {entry.nature}", _creature(content, entry)
        case Hero():
            carried = [gear.item for gear in hero_rules.gear(content, entry)]
            lines = [
                *_creature(content, hero_rules.creature(content, entry)),
                ("Gear", names_of(content.items, carried)),
            ]
            return f"Level {entry.level} {hero_rules.title(content, entry)}", [
                line for line in lines if line[0] != "Defenses"
            ]
        case multiverse.Hazard():
            attack = f"+{entry.modifier} against {rules_blocks.DEFENSE_NAMES[entry.against]}"
            return f"Notice {entry.notice}", [
                ("Attack", attack),
                ("Success", rules_blocks.effects(content, entry.effect.success)),
            ]
        case multiverse.Encounter():
            placed = [entry.key[sign] for sign in entry.map if sign in entry.key]
            foes = [
                content.creatures[placing.creature]
                for placing in placed
                if placing.creature and placing.side == "adversaries"
            ]
            hazards = names_of(content.hazards, dict.fromkeys(placing.hazard for placing in placed if placing.hazard))
            return counted(sum(foe.points for foe in foes), "point"), [("Foes", tally(foes)), ("Hazards", hazards)]
        case Boss():
            return f"A boss in {counted(len(entry.phases), 'phase')}", [
                (f"{phase.name}, from {phase.percent}% of Hits", set_pieces.phase_text(content, phase))
                for phase in entry.phases
            ]
        case Motif():
            pieces = (name for name in Motif.__struct_fields__ if name not in ("leaders", "foes", "hazards"))
            counts = {name: len(held) for name in pieces if isinstance(held := getattr(entry, name), tuple) and held}
            return "An enemy for untold tales" if entry.leaders else "Pieces for any untold tale", [
                ("Leaders", names_of(content.creatures, entry.leaders)),
                ("Foes", names_of(content.creatures, entry.foes)),
                ("Hazards", names_of(content.hazards, entry.hazards)),
                ("Pieces", numbers(counts.items())),
            ]
        case Adventure():
            return f"For level {entry.level}{' and a human referee' if entry.needs_a_human else ''}", [
                ("Endings", names_of(entry.endings, entry.endings))
            ]
    return "", []


def _creature(content: Content, kind: multiverse.Creature) -> Lines:
    game = Multiverse(content)
    play = game.play(game.start())
    actor = to_actor.from_creature(play, kind, "adversaries", CREATURES)
    defenses = {
        name: modifiers.defense(play, actor, name).total for name in multiverse.DEFENSES if name not in kind.lacks
    }
    return [
        ("Hits", str(kind.hits)),
        ("Defenses", numbers(defenses.items())),
        ("Attributes", numbers(kind.attributes.items())),
        ("Speed", numbers(kind.speeds.items())),
        ("Resists", numbers(kind.resists.items())),
        ("Immune", listed(state.title() for state in kind.immune)),
        *((item.name, rules_blocks.item_text(content, item)) for item in attacks.items_of(kind)),
        *(
            (content.items[item_id].name, rules_blocks.item_text(content, content.items[item_id]))
            for item_id in kind.gear
        ),
        *(
            (content.talents[talent_id].name, rules_blocks.gist(content, content.talents[talent_id]))
            for talent_id in kind.talents
        ),
    ]
