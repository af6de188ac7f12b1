"""This module finds the mistakes in a structure. Most show in the plain adventure that has the same scenes."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.entries import structures
from delve.games.multiverse.entries.adventures import Adventure, Approach, Consequence, Obstacle, Person, Story, Way
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.structures import BEATEN, HOME, PATROL, VILLAIN, Stage, Structure
from delve.games.multiverse.generator import commission
from delve.games.multiverse.validation import adventure_checks
from delve.packs.loading import parts
from delve.packs.mistakes import FieldError, nearest, reachable, suggestion
from delve.story.checks import ARC_ROLES, CALL_ROLES
from delve.story.templates import PRONOUNS

ON_EVERY_PATH = ("reversal", "dilemma")
_ANY_TRAIL = Obstacle(
    name="A trail",
    text="",
    approaches=(Approach(label="Push on", attribute="might"), Approach(label="Go round", attribute="agility")),
    success=Consequence(),
    failure=Consequence(hours=1),
)


def faults(content: Content, structure: Structure) -> Iterator[FieldError]:
    yield from (plain := [*_missing(structure), *_table_faults(structure), *_name_faults(structure)])
    if not plain:
        yield from (flawed := list(adventure_checks.adventure_faults(content, _as_adventure(content, structure))))
        yield from () if flawed else _skipped_slots(structure)


def _missing(structure: Structure) -> Iterator[FieldError]:
    for table, id in (("bands", PATROL), ("bands", VILLAIN), ("endings", BEATEN)):
        if id not in getattr(structure, table):
            yield FieldError((table,), f"There is no '{id}' among the {table}.", "Every structure needs one. Add it.")
    if HOME in structure.scenes:
        yield FieldError(("scenes", HOME), "The campaign supplies this scene.", "Give yours another id.")
    lairs = [id for id, stage in structure.scenes.items() if stage.prize]
    for id in lairs[1:]:
        yield FieldError(("scenes", id, "prize"), "There is a lair already.", "Make this prize an obstacle.")
    for id in lairs:
        stage = structure.scenes[id]
        if stage.obstacles or stage.draws or stage.people:
            yield FieldError(("scenes", id), "A lair is stocked from the motifs.", "Keep only its prize and way out.")


def _table_faults(structure: Structure) -> Iterator[FieldError]:
    for name, table in structure.deals.items():
        if table not in structure.tables:
            advice = suggestion(nearest(table, structure.tables), structure.tables, "Add that table.")
            yield FieldError(("deals", name), f"'{table}' is not among the tables.", advice)
    for id, rows in structure.tables.items():
        if (dealt := list(structure.deals.values()).count(id)) > len(rows):
            yield FieldError(("tables", id), f"It has {len(rows)} rows, and {dealt} are dealt.", "Add rows.")
        for number, row in enumerate(rows):
            if row.keys() != rows[0].keys():
                yield FieldError(("tables", id, number), "Its keys differ from the first row's.", "Make them alike.")


def _name_faults(structure: Structure) -> Iterator[FieldError]:
    pronouns = ("", *(f".{pronoun}" for pronoun in PRONOUNS["he"]))
    given = [*structures.NAMES, *(role + pronoun for role in (*ARC_ROLES, *CALL_ROLES) for pronoun in pronouns)]
    dealt = [
        f"{name}.{column}"
        for name, table in structure.deals.items()
        for row in structure.tables.get(table, ())[:1]
        for column in row
    ]
    for path, text in parts(structure, str):
        known = given if path[0] == "tables" else [*given, *dealt]
        if {"{", "}"} & set(commission.PLACEHOLDER.sub("", text)):
            yield FieldError(path, "A brace is not part of a name.", "Write {name} or {name.column}.")
        for name in (name for name in commission.PLACEHOLDER.findall(text) if name not in known):
            yield FieldError(path, f"{{{name}}} stands for nothing here.", suggestion(nearest(name, known), known, ""))


def _as_story(stage: Stage) -> Story:
    drawn = (commission.with_upshots(piece, draw) for draw in stage.draws for piece in draw.among or (_ANY_TRAIL,))
    showdown = Way(label="Face the villain", upshot=Consequence(fight=VILLAIN))
    return Story(
        name=stage.name, text=stage.text, arrive=stage.arrive, people=stage.people, rumors=stage.rumors,
        ways=(*stage.ways, showdown) if stage.prize else stage.ways, wandering=stage.wandering,
        obstacles=(*stage.obstacles, *drawn, *filter(None, [stage.prize])),
    )  # fmt: skip


def _as_adventure(content: Content, structure: Structure) -> Adventure:
    anybody = (Placing(creature=next(iter(content.creatures))),)
    bands = {
        id: replace(
            commission.plain_band(force), foes=force.foes or anybody, lost=force.lost or Consequence(end=BEATEN)
        )
        for id, force in structure.bands.items()
    }
    # The facts may or may not hold, so they are set by something that a party need not do.
    facts = Way(label="The facts", upshot=Consequence(flags=structures.FACTS))
    patron = Person(name="The patron", text="", talk=(*structure.briefing, facts))
    home = Story(name="Home", text="", people=(patron,), ways=structure.departures, rumors=structure.rumors)
    return Adventure(
        id=structure.id, name=structure.name, source=structure.source, icon=structure.icon, text="", start=HOME,
        scenes={HOME: home, **{id: _as_story(stage) for id, stage in structure.scenes.items()}}, bands=bands,
        clues=structure.clues, clocks=structure.clocks, endings=structure.endings,
    )  # fmt: skip


def _skipped_slots(structure: Structure) -> Iterator[FieldError]:
    """Yield an error if a party cannot win, or can win while keeping out of the scenes that tell a slot."""
    places: dict[tuple[str, str], object] = {("scenes", HOME): (structure.briefing, structure.departures)}
    places |= {("scenes", id): _as_story(stage) for id, stage in structure.scenes.items()}
    places |= {("bands", id): band for id, band in structure.bands.items()}
    places |= {("clocks", id): clock for id, clock in structure.clocks.items()}
    victories = {("endings", id) for id, ending in structure.endings.items() if ending.outcome == "victory"}
    every_lead = {key: list(adventure_checks.leads_of(whole)) for key, whole in places.items()}
    if not victories & reachable(every_lead, [("scenes", HOME)]):
        yield FieldError(("endings",), "Nothing leads to a victory.", "Have an upshot end with one.")
    for slot in ON_EVERY_PATH:
        telling = {("scenes", id) for id, stage in structure.scenes.items() if slot in stage.arrive.tell}
        leads = {key: onward for key, onward in every_lead.items() if key not in telling}
        if victories & reachable(leads, [("scenes", HOME)]):
            advice = f'Give a scene that every path goes through `arrive.tell = ["{slot}"]`.'
            yield FieldError(("scenes",), f"A party could win without meeting a {slot}.", advice)
