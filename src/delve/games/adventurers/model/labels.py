"""These are the editor's words for the Guide's entries. `Vocabulary.labels` explains the keys."""

from delve.story.labels import LABELS as STORY_LABELS

_FIELDS = {
    "Boss.clues": "Three clues about it", "Boss.lair": "The lair's name", "Extent.areas": "Areas on each level",
    "Gear.defense": "Armor or shield", "Gear.hand": "Hand weapon", "Gear.ranged": "Ranged weapon",
    "HouseRules.move": "Difficulty to move, by bands", "HouseRules.tough": "Difficulty of the Tough test",
    "KeyedDoor.secret": "It is a secret door", "KeyedDungeon.notes": "Your secret notes",
    "KeyedDungeon.quest": "Quest to borrow from", "KeyedRoom.kind": "Kind of area",
    "KeyedRoom.lair": "It is the boss's lair", "KeyedRoom.notes": "Your secret notes", "Omen.text": "What is told",
    "Omen.when": "What sets it off", "Phrases.lines": "Ways to say it", "Quirk.text": "What is told",
    "Quirk.when": "What sets it off", "Row.cost": "Hazard points to force it", "Row.kind": "Kind of area",
    "Row.label": "What the row is called", "Structure.areas": "Fewest and most areas on a level",
    "Structure.doors": "Passages from the entry", "Structure.goal": "How it is won",
    "Structure.holds": "What those rooms hold", "Structure.lines": "Told at each moment",
    "Structure.rooms": "Cells, or rooms with a seal", "Structure.ways": "Passages from other areas",
    "SummonEffect.monster": "Monster summoned", "Theme.doors": "Descriptions of doors",
    "Theme.places": "Descriptions of areas", "Trap.attack": "Its attack, against Defense",
    "Trap.magic": "It is magical", "Treasure.bonuses": "Bonuses to tests",
    "Treasure.special": "Special that it grants", "Treasure.target": "Who it is used on",
    "Treasure.when": "When the bonuses apply", "adds": "Adds to a dangerous area", "against": "Attacks on it",
    "aim": "The aim, in a sentence", "alarm": "Each alarm adds (%)", "ambush": "Hazard points for an ambush",
    "amount": "How much", "approaches": "Ways to get past", "between": "Joins these two rooms",
    "boss_health": "The boss's Health (%)", "camp_dangerous": "Difficulty to camp in danger",
    "camp_safe": "Difficulty to camp in safety", "cell": "Place on the chart", "charges": "Number of uses",
    "conjuring": "Difficulty to conjure, by scale", "defeat": "Told on a defeat", "depths": "Number of levels",
    "do": "What happens", "door_hints": "Hints at doors", "edges": "Attacks better when", "effects": "What it does",
    "failure": "On a failure", "failure_text": "Told on a failure", "flee": "Difficulty to flee",
    "forcing": "Hazard points to force a feature", "found": "Told once it is clear", "gift": "Gift at the start",
    "guard_strength": "The boss's guard (%)", "guards": "Its guards", "heavy_blow": "Name of its heavy blow",
    "holds": "What it holds", "hook": "What draws the party in", "improved": "Its improved form",
    "label": "On the button", "lair_text": "The lair's description", "later_monsters": "Monsters later in a campaign",
    "lengths": "Size of an expedition", "lights_out": "Hazard points for Lights Out",
    "plating": "Defense lost when Shattered", "prize": "What is to be won", "push_ap": "AP for pushing",
    "rolls": "On a roll of", "room_strength": "Monsters in rooms (%)", "rows": "Rows of the table",
    "safety": "How safe it is", "seals": "Number of seals", "signs": "How a clue is found",
    "spare_time": "Time to spare", "sparse": "Thins out the area first", "steady": "Keeps its spell when hurt",
    "strength": "Strength of the last fight (%)", "success": "On a success", "success_text": "Told on a success",
    "table": "Dungeon table", "text": "Description", "times": "Times at most", "tower": "It has a tower",
    "trait": "Trait to test", "turns": "Turns to shut the last seal", "twist": "What the players are warned of",
    "use": "When used", "victims": "Who faces it", "victory": "Told on a victory", "way_out": "It has a way out",
    "who": "To whom", "worth": "Worth in gold",
}  # fmt: skip
_CHOICES = {
    "=cared_for": "The captive is cared for", "=shut_slowly": "A seal shuts slowly",
    "=charge": "It moved this turn", "=dark": "The target's light is out", "=pack": "An ally is Next To the target",
    "=wounded": "It has lost Health", "do=ap": "Give or take AP", "do=bonus": "Change the next roll",
    "do=clue": "Give a clue", "do=darken": "Put out the light", "do=embolden": "Strengthen the boss",
    "do=hold": "Stop from moving", "do=light": "Give light", "do=risky": "Make the ground risky",
    "do=shatter": "Lower Defense", "do=supplies": "Give or take supplies", "do=treasure": "Give treasure",
    "target=none": "Nobody", "victims=all": "Everyone", "victims=one": "One, at random",
    "victims=volunteer": "A volunteer", "victims=wonder": "Nobody: it is a wonder", "when=appears": "It appears",
    "when=bloodied": "It is down to half Health", "when=boss": "Against the boss", "when=dark": "In the dark",
    "when=falls": "It falls", "when=hits": "It hits", "when=hurt": "It is hurt", "when=misses": "It misses",
    "when=trap": "Against a trap", "when=turn_ends": "Its turn ends", "when=wounded": "While wounded",
    "who=near": "Foes Next To it", "who=self": "Itself",
}  # fmt: skip
_NOUNS = {
    "DoorHint": "hint", "Extent": "size", "KeyedDoor": "door", "KeyedDungeon": "dungeon", "KeyedRoom": "room",
    "MonsterKind": "monster", "PreparedFight": "encounter", "SpecialEntry": "Special",
}  # fmt: skip

LABELS = STORY_LABELS | _FIELDS | _CHOICES | _NOUNS
