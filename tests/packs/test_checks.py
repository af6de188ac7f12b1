"""Packs whose every field is sound, but which could not be played."""

import pytest

from delve.table.registry import GAMES
from delve.workshop.homebrew import drafts, pack_files, previews
from tests.multiverse.kit import CONTENT, creature, hero, scene
from tests.packs.kit import copied, example, said

SPUR = {"do": "spur", "on_self": True}
SHOVE = {"do": "push", "amount": 0}


def changed(entry, changes):
    """Each change is a dotted path and its new value. None takes the field out."""
    for path, value in changes.items():
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        holder = entry
        for step in steps:
            holder = holder[step]
        holder[last] = value
    return entry


def faults(game, kind, id, changes):
    entries = drafts.entries_in(game, pack_files.examples(game))
    own = next((row for row in entries.setdefault(kind, []) if row["id"] == id), None)
    if own is None:
        entries[kind].append(own := copied(game, kind, id))
    changed(own, changes)
    return said(game, **entries)


MOTIF = next(motif.id for motif in CONTENT.motifs.values() if motif.leaders)
GREEN, CISTERN = "scenes.green", "scenes.cistern"
HERMIT = {"name": "A hermit", "text": ""}
CLOCK = {"name": "Tide", "segments": 1}
SHAFT = f"{GREEN}.obstacles.0"
SEALED = "############\n#@@....#..t#\n#@@....#...#\n#..W...#..t#\n############"
DOWN = {"label": "Go down", "upshot": {"go": "cistern"}}
DEAD_ENDS = [
    (
        {"bands.rats": {"name": "Rats"}, f"{GREEN}.arrive": {"fight": "rats"}},
        "arrive.fight: The band 'Rats' has no foes",
    ),
    ({f"{GREEN}.arrive": {"fight": "toads"}}, "The band 'The choir' has no foes here"),
    ({"bands.rats": {"name": "Rats"}, f"{GREEN}.wandering": ["rats"]}, "wandering[1]: The band 'Rats' has no foes"),
    ({f"{CISTERN}.ways.0.upshot": {"go": "green", "end": "sweet"}}, "upshot.end: This goes to a scene and ends"),
    ({f"{SHAFT}.always": None, f"{SHAFT}.success.go": "cistern"}, "obstacles[1].failure: There is only one try"),
    ({f"{SHAFT}.needs": ["toads"]}, "cistern: Every way to this scene waits for something"),
    ({f"{CISTERN}.ways.0.upshot": {"go": "green"}}, "a party that came back to this scene would be stuck"),
    ({f"{CISTERN}.key.t.heroes": 3}, "Some parties could never reach an ending"),
    ({f"{CISTERN}.key.t.side": "heroes"}, "Some parties could never reach an ending"),
    ({f"{CISTERN}.map": SEALED}, "Some parties could never reach an ending"),
    ({"bands.toads.won": None, "bands.toads.lost": {"end": "sweet"}}, "Some parties could never reach an ending"),
    (
        {
            "scenes.pit": {"kind": "site", "name": "Pit", "text": "", "map": "@......\n......."},
            f"{CISTERN}.ways.0.upshot": {"go": "pit"},
        },
        "pit: The party would be stuck",
    ),
]


@pytest.mark.parametrize(
    ("kind", "id", "changes", "words"),
    [
        ("talents", "static_snap", {"trigger": None}, "trigger: A reaction needs a trigger"),
        ("talents", "static_snap", {"effect": None}, "It does nothing"),
        ("talents", "static_snap", {"effect.success": [{"do": "state"}]}, "success[1].state: A 'state' effect needs"),
        ("talents", "static_snap", {"effect.success": [{"do": "revive"}]}, "only on a body"),
        ("talents", "static_snap", {"effect.success": [{"do": "push", "on_self": True}]}, "away from themselves"),
        ("talents", "thunderhead", {"effect.success": [{"do": "avert"}]}, "nothing here to avert"),
        ("hazards", "covered_pit", {"effect.success": [{"do": "push"}]}, "no way to push"),
        ("hazards", "covered_pit", {"effect.success": [{"do": "animate", "creature": "wolf"}]}, "only on a body"),
        ("items", "dagger", {"weapon.riders": {"success": [{"do": "revive"}]}}, "only on a body"),
        ("items", "dagger", {"weapon.riders": {"failure": [{"do": "defile"}]}}, "only on a body"),
        ("talents", "static_snap", {"effect.success": [SPUR]}, "reactions could set each other off for ever"),
        ("talents", "thunderhead", {"effect.crit": [SPUR, SPUR]}, "a turn could go on for ever"),
        ("talents", "static_snap", {"after": ["static_snap"]}, "comes after itself"),
        ("talents", "static_snap", {"open_to": ["wizzard"]}, "Did you mean 'wizard'?"),
        ("talents", "static_snap", {"bonuses": [{"to": "attack", "weapon": "Speer"}]}, "Did you mean 'spear'?"),
        ("talents", "strike", {"roll": None}, "roll: This replaces the built-in Strike"),
        ("talents", "on_alert", {"kind": "meta"}, "kind: This replaces the built-in On Alert"),
        ("items", "unarmed", {"weapon": None}, "weapon: This replaces the built-in"),
        ("items", "sticky_tongue", {"talent": "stride"}, "cannot grant Stride"),
        ("classes", "wizard", {"spells": [0] * 5}, "Built-in content that this pack changes: heroes"),
        ("classes", "stormcaller", {"talents": ["zzz"]}, "talents[1]: 'zzz' is not among the talents"),
        ("encounters", "toad_pool", {"map": ""}, "The map is empty"),
        ("encounters", "toad_pool", {"map": "@..\n.."}, "Row 2 has 2 signs, and row 1 has 3"),
        ("encounters", "toad_pool", {"map": "@t"}, "no room for a whole party"),
        ("encounters", "toad_pool", {"key": {}}, "'t' is neither terrain nor in the key"),
        ("creatures", "mire_toad", {"size": "gargantuan"}, "Mire Toad fits nowhere"),
        ("encounters", "toad_pool", {"walls": [[0, 0, 900, 0]]}, "walls[1]: This is off the map"),
        ("motifs", MOTIF, {"foes": None}, "foes: An enemy needs"),
        ("motifs", "toad_cult", {"villains": ["Queen of {Lare}"]}, "villains[1]: {Lare} stands for nothing. Did you"),
        ("motifs", "toad_cult", {"twists.0.obstacle": None}, "twists[1]: There is nothing to meet"),
        ("motifs", "toad_cult", {"twists.0.obstacle": None, "twists.0.person": HERMIT}, "nothing to win or lose"),
        ("motifs", "toad_cult", {"layouts": [{"floors": [{"text": "", "rooms": ["pet"] * 2}]}]}, "more than one room"),
        ("talents", "static_snap", {"effect.success.0.dice": "1d4 + strength"}, "end with one of: agility"),
        ("activities", "labor", {"success": {"go": "home"}}, "success.go: This belongs to no one adventure"),
        ("adventures", "the_sour_well", {"start": "gren"}, "start: 'gren' is not among the scenes. Did you mean"),
        ("adventures", "the_sour_well", {"bands.toads.won": None}, "Nothing ends the adventure"),
        ("adventures", "the_sour_well", {f"{GREEN}.obstacles": None}, "cistern: Nothing leads to this scene"),
        ("adventures", "the_sour_well", {f"{CISTERN}.ways.0.needs": ["toad"]}, "Did you mean 'toads'?"),
        ("adventures", "the_sour_well", {f"{CISTERN}.ways.0.at": "X"}, "on this scene's map 0 times"),
        ("adventures", "the_sour_well", {f"{CISTERN}.kind": "sight"}, "kind: 'sight' is not one of the choices"),
        *(("adventures", "the_sour_well", changes, words) for changes, words in DEAD_ENDS),
        ("adventures", "the_sour_well", {"bands.toads.lost": {"fight": "toads"}}, "round to the same fight"),
        (
            "adventures",
            "the_sour_well",
            {f"{GREEN}.arrive": {"go": "cistern"}, f"{CISTERN}.arrive": {"go": "green"}},
            "round to this scene again, with no choice",
        ),
        (
            "adventures",
            "the_sour_well",
            {"clocks": {"a": CLOCK | {"full": {"tick": {"b": 1}}}, "b": CLOCK | {"full": {"tick": {"a": 1}}}}},
            "round to ticking it",
        ),
        (
            "adventures",
            "the_sour_well",
            {"scenes.pit": {"kind": "story", "name": "Pit", "text": ""}, f"{CISTERN}.ways.0.upshot": {"go": "pit"}},
            "pit: The party would be stuck",
        ),
    ],
)
def test_a_multiverse_pack_that_could_not_be_played_is_refused(kind, id, changes, words):
    assert words in "\n".join(faults("multiverse", kind, id, changes))


@pytest.mark.parametrize(
    ("kind", "id", "changes", "words"),
    [
        ("monsters", "drone_bee", {"quirks.0.effects": [{"do": "summon", "monster": "drone_bee"}]}, "its own kind"),
        (
            "monsters",
            "drone_bee",
            {"quirks.0.when": "hurt", "quirks.0.times": 9, "quirks.0.effects": [{"do": "hurt", "who": "monsters"}]},
            "sets itself off",
        ),
        ("quests", "the_last_swarm", {"boss": "pale_abot"}, "not among the bosses. Did you mean 'pale_abbot'?"),
        ("themes", "iron_hive", {"doors": []}, "doors: This is empty"),
        ("profiles", "elf", {"traits.magic": None}, "traits.magic: This is missing"),
        ("house_rules", "standard", {"lengths.short": None}, "lengths.short: This is missing"),
        ("specials", "fast", {"id": "faster"}, "can only replace them"),
    ],
)
def test_an_adventurers_pack_that_could_not_be_played_is_refused(kind, id, changes, words):
    (mistake,) = faults("adventurers", kind, id, changes)
    assert words in mistake


@pytest.mark.parametrize(
    "changes",
    [
        {f"{SHAFT}.always": {"go": "cistern", "fight": "toads", "end": "sweet"}},
        {f"{CISTERN}.map": SEALED.replace("#@@....#...#", "#@@....+...#")},
        {f"{SHAFT}.always": {"flags": ["tried"]}, f"{GREEN}.ways": [DOWN | {"needs": ["tried"]}]},
        {f"{SHAFT}.always": None, f"{SHAFT}.success.go": "cistern", f"{GREEN}.ways": [DOWN | {"price": 5}]},
    ],
)
def test_an_adventure_that_always_has_a_way_on_is_accepted(changes):
    assert faults("multiverse", "adventures", "the_sour_well", changes) == []


@pytest.mark.parametrize("gives_back", [False, True])
def test_reactions_that_set_each_other_off_are_refused_unless_they_run_out_of_actions(gives_back):
    outcomes = {"success": [SHOVE], "failure": [SPUR] * gives_back}
    retort = example("multiverse", "talents", "static_snap") | {"trigger": "missed", "roll": {"mark": 12}}
    pack = [("mine", drafts.as_toml({"talents": [retort | {"effect": outcomes}]}))]
    content, _, found = pack_files.overlay_of("multiverse", pack, CONTENT)
    assert any(mistake.entry == "static_snap" for mistake in found) == gives_back
    fight = scene("A b", content, A=hero(talents=["static_snap"]), b=creature(talents=["static_snap"]))
    fight.use("b", "strike", "A", [5], item="sword")
    reactions = 0
    while reactions < 20 and fight.asked[1] == "react":
        fight.react("static_snap", [5])
        reactions += 1
    # Three actions each, less the Strike.
    assert reactions == (20 if gives_back else 5)


@pytest.mark.parametrize("game", GAMES)
def test_every_field_that_holds_an_id_says_what_it_names(game):
    """If this fails for a new field, add it to `among` in the game's packs.py."""

    def loose(shape):
        own_table = shape.form == "table" and shape.of[1].form in ("part", "either")
        return (shape.form == "id" and not shape.among) or any(map(loose, shape.of[own_table:]))

    layouts = pack_files.shapes(game).layouts.items()
    assert [
        (name, form_field.name)
        for name, at in layouts
        for form_field in at.blanks
        if form_field.name != "id" and loose(form_field.shape)
    ] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_built_in_entry_has_a_rules_block_in_the_editor(game):
    content = pack_files.vocabulary(game).built_in()
    for kind in content.__struct_fields__:
        for id, entry in getattr(content, kind).items():
            assert previews.preview_entry(game, content, kind, id).name == entry.name
