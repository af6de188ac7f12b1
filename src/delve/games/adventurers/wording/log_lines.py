"""This module turns events into lines of the log. The chronicle takes the turning points, and not the single blows."""

import re
from collections.abc import Iterator
from zlib import crc32

from delve.games.adventurers.model import events as e
from delve.games.adventurers.model.entries import Content
from delve.games.adventurers.model.world import Consequence
from delve.games.adventurers.wording import market, missions, prices
from delve.games.adventurers.wording.mechanics import consequence
from delve.kernel.display import Line, Tone
from delve.kernel.english import counted, listed, sentence, signed
from delve.kernel.events import Event

_REASONS = {
    "push": "pushing ahead", "grey": "making the area safe", "hand_over": "a hand over", "detail": "a detail",
    "resilience": "heroic resilience", "relight": "relighting", "level": "a Level", "hazard": "a hazard",
    "area": "choosing what lies ahead",
    "lights_out": "Lights Out", "pursuit": "a pursuit", "bounty": "the hazard overcome", "reward": "something cool",
    "fortune": "a turn of fortune", "corridor": "forcing a corridor", "secret_door": "forcing a secret door",
    "chamber": "forcing a chamber", "major_chamber": "forcing a major chamber",
    "barring": "barring a passage", "sealing": "one great heave",
}  # fmt: skip
# Each change: its words, its icon, whether it is good for whoever it befalls, and whether the chronicle tells it.
_CHANGES: dict[e.Change, tuple[str, str, bool, bool]] = {
    "staggered": ("is staggered", "knocked-out-stars", False, False),
    "unconscious": ("falls unconscious", "sleepy", False, True),
    "beaten": ("is beaten", "knocked-out-stars", False, True),
    "wakes": ("comes round", "heart-plus", True, True),
    "clings": ("clings to life", "armor-vest", True, False),
    "held": ("will be unable to Move next turn", "frozen-body", False, False),
    "sneaks": ("slips out of sight", "cloak-dagger", True, False),
    "revealed": ("is Revealed", "eye-target", False, False),
    "dark": ("is left in the dark", "candle-skull", False, False),
    "lit": ("has light again", "torch", True, False),
    "flees": ("runs off", "run", False, False),
    "spell_lost": ("loses the spell", "magic-swirl", False, False),
    "warded": ("wards off the spell", "magic-shield", True, False),
    "joins": ("joins the party", "backpack", True, False),
    "retires": ("leaves the party", "backpack", False, False),
    "pursues": ("gives chase", "wolf-howl", True, True),
    "foiled": ("is foiled, and will be off balance next turn", "falling", False, False),
    "unwinds": ("thinks better of its heavy blow", "hourglass", False, False),
    "unplated": ("sheds its plating with a noise like a dropped kitchen", "shield-impact", False, False),
    "leaves_last_blow": ("holds back: “This one is yours.”", "crowned-skull", True, False),
}
_SCENES: dict[e.SceneKind, tuple[str, str]] = {
    "camp": ("", "campfire"),
    "flee": ("", "run"),
    "fight_won": ("", "crossed-swords"),
    "lights_out": ("", "candle-skull"),
    "leave": ("", "sun"),
    "hungry_camp": ("The party camps with no supplies, and wakes no better.", "campfire"),
    "restock": ("Rested and restocked, the party goes back in.", "backpack"),
    "truce": ("There is a truce, and the other side stands down.", "flying-flag"),
    "risky": ("The ground here is now risky.", "stone-pile"),
    "upper_hand": ("The monsters gain the upper hand: +1 to their attacks in this fight.", "claw-slashes"),
    "boss_grows": ("Far below, the boss feels the change.", "crowned-skull"),
}
_ORDERS = {"hold": "Hold", "focus": "Focus on {target}", "guard": "Guard me", "save": "Save your AP"}
_ENDINGS = {"victory": "Victory", "defeat": "Defeat", "retreat": "The quest is abandoned"}
_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
SAFETY = {True: "safe", False: "dangerous", None: "grey"}


def fill(text: str, **names: str) -> str:
    """Fill in the names in braces. It takes one pass, so that braces in a player's name stay as typed."""
    return re.sub(r"\{(\w+)\}", lambda found: names.get(found[1], found[0]), text)


def phrase(content: Content, which: str, line: int, **names: str) -> str:
    lines = content.phrases[which].lines
    return sentence(fill(lines[line % len(lines)], **names))


def detail_text(content: Content, line: int, text: str, what: Consequence, target: str) -> str:
    return text or phrase(content, what, line, name=target, foe=target)


def level_name(depth: int) -> str:
    return f"Level {depth}" if depth else "The tower"


def describe_event(content: Content, event: Event) -> Line | None:
    return _of_the_dungeon(content, event) or _of_dice(content, event) or _of_people(content, event)


def _of_the_dungeon(content: Content, event: Event) -> Line | None:
    match event:
        case e.Embarked():
            takes = "takes" if len(event.party) == 1 else "take"
            text = " ".join(filter(None, (event.hook, event.twist, f"{listed(event.party)} {takes} the quest.")))
            return Line(text, "heading", "scroll-unfurled", event.quest, story=True, opens="quest")
        case e.Entered():
            text = f"{event.text} ({level_name(event.depth)}: a {event.size} {event.kind}, {SAFETY[event.safe]}.)"
            return Line(text.replace("small stairs", "stairway"), "heading", "wooden-door", event.name, story=True)
        case e.Returned():
            return Line(f"The party is back at the {event.name}.", "story", "footsteps", story=True)
        case e.TableRolled():
            return Line(f"Dungeon table, {event.total}: {event.label}.", "secret", "rolling-dices")
        case e.GreySettled():
            text = "The party makes sure of the place. It is safe." if event.safe else "The party takes its chances."
            return Line(text, "story", "wooden-door", story=True)
        case e.PassageFound():
            return Line(f"In the {event.area}, {event.door} comes to light.", "story", "secret-door", story=True)
        case e.GoldChanged():
            return market.line(event)
        case e.TimeChanged():
            return missions.line(event)
        case e.Told():
            return Line(sentence(fill(event.text, name=event.name)), "story", event.icon, story=not event.again)
        case e.Described(name=""):
            return Line(event.text, "story", "scroll-unfurled", event.speaker or "Gamemaster", story=True)
        case e.Described():
            return Line(event.text, "heading", "wooden-door", event.name, story=True)
        case e.Appeared():
            name = f"{event.name} ×{event.count}" if event.count > 1 else event.name
            words = {"never": f"{name}! {event.text}", "elsewhere": f"{name}, again!", "here": f"And more: {name}!"}
            return Line(words[event.met].strip(), "bad", event.icon, story=event.met != "here")
        case e.Tallied():
            text = " ".join(_tally(content, event))
            return Line(text, "story", "crossed-swords", story=True) if text else None
        case e.ClueFound():
            trail = f"The trail leads through {event.trail}." if event.trail else ""
            text = " ".join(filter(None, (event.sign, event.text, trail)))
            return Line(text, "good", "magnifying-glass", story=True)
        case e.Scene():
            text, icon = _SCENES[event.what]
            return Line(text or phrase(content, event.what, event.line), "story", icon, story=event.what != "risky")
        case e.SuppliesChanged():
            return Line(f"Supplies {signed(event.amount)}.", "good" if event.amount > 0 else "bad", "camping-tent")
        case e.AlarmRaised():
            rumor = prices.ALARM_LINES[event.line % len(prices.ALARM_LINES)]
            return Line(f"{rumor} {prices.alarm(event.alarm, event.percent)}", "bad", "crowned-skull", story=True)
        case e.TreasureLost():
            why = (
                f"What {event.owner} brought goes home too"
                if event.owner
                else "The patron collects on a broken bargain"
            )
            return Line(f"{why}: {listed(event.items)}.", "bad", "open-treasure-chest", story=True)
        case e.PrizeTaken():
            return Line(f"The party has {event.prize}. Now to get out.", "good", "open-treasure-chest", story=True)
        case e.Ended():
            text = event.text or phrase(content, "retreat", event.gold)
            haul = f" The party's treasure is worth {event.gold} gold." if event.gold else ""
            return Line(text + haul, "heading", "laurels-trophy", _ENDINGS[event.outcome], story=True, closes="quest")
        case e.Overruled():
            return Line(f"The gamemaster overrules. {event.number}: {event.old} becomes {event.new}.", icon="gavel")
    return None


def _tally(content: Content, event: e.Tallied) -> Iterator[str]:
    def count(number: int) -> str:
        return _NUMBERS[number - 2] if number - 2 < len(_NUMBERS) else str(number)

    if event.felled > 1:
        yield phrase(content, "deadliest", event.line, name=event.deadliest, count=count(event.felled))
    if event.wounds > 1:
        yield phrase(content, "battered", event.line, name=event.battered, count=count(event.wounds))
    elif not event.wounds:
        yield phrase(content, "unscathed", event.line)


def _of_dice(content: Content, event: Event) -> Line | None:
    match event:
        case e.PointsMoved():
            return _points(event)
        case e.TurnBegan():
            return Line(f"Turn {event.turn}", "aside", "hourglass")
        case e.HazardRolled(victims=()):
            total = event.rating + event.die
            return Line(
                f"{event.name} rushes: Move {event.rating} + {event.die} = {total}, needing {event.need}.", "aside"
            )
        case e.HazardRolled():
            sum_ = f"{event.rating} + {event.die} = {event.rating + event.die}"
            return Line(f"{event.name} attacks {listed(event.victims)}: {sum_}.", "aside", "claw-slashes")
        case e.Assisted():
            dice = f"white {event.dice[0]} and black {event.dice[1]}"
            return Line(f"{event.name} assists {event.roller}, with {dice}.", icon="shaking-hands")
        case e.Tested():
            parts = [
                f"{event.trait.title()} {event.rating}",
                *(f"{m.label} {signed(m.amount)}" for m in event.modifiers),
            ]
            total = event.rating + sum(modifier.amount for modifier in event.modifiers) + event.die
            about = f" ({event.about})" if event.about and event.purpose in ("trap", "called") else ""
            text = (
                f"{event.name}{about}: {', '.join(parts)}, {event.color} {event.die} = {total}, needing {event.need}."
            )
            return Line(f"{text} {'Success' if event.success else 'Failure'}.", "aside", "rolling-dices")
        case e.BlowResolved():
            which = f"{'hit' if event.success else 'miss'}_{event.by}"
            if event.by == "defense":
                which = "defended" if event.success else "struck"
            text = phrase(content, which, event.line, name=event.name, foe=event.foe, weapon=event.weapon.lower())
            return Line(text, "story", content.terms[event.by].icon)
    return None


def _points(event: e.PointsMoved) -> Line | None:
    if event.reason in ("start", "stake", "overrule"):
        return None
    why = _REASONS.get(event.reason, event.reason.title())
    if event.reason == "unused":
        text = f"{event.amount} AP that {event.who} set aside comes back."
    elif event.source == "nowhere":
        text = f"{event.amount} new AP for {why}."
    elif event.source == "hazard":
        user = f"{event.who}'s " if event.who and event.reason not in _REASONS else ""
        text = f"The gamemaster pays {event.amount} AP for {user}{why}."
    else:
        text = f"{event.who or 'The party'} spends {event.amount} AP on {why}."
    return Line(text, "aside", "death-skull" if event.source == "hazard" else "round-star")


def _side(good_for_them: bool, monster: bool) -> Tone:
    return "good" if good_for_them != monster else "bad"


def _of_people(content: Content, event: Event) -> Line | None:
    match event:
        case e.Moved(beside=""):
            way = "away from the door" if event.bands > 0 else "toward the door"
            return Line(f"{event.name} moves {counted(abs(event.bands), 'band')} {way}.", "aside")
        case e.Moved():
            return Line(f"{event.name} moves Next To {event.beside}.", "aside")
        case e.HealthChanged():
            text = f"{event.name} {'regains' if event.amount > 0 else 'loses'} {abs(event.amount)} Health"
            return Line(
                f"{text}, and has {signed(event.health).lstrip('+')}.", _side(event.amount > 0, event.monster), "hearts"
            )
        case e.Became(change="dies" | "defeated", monster=True):
            return Line(phrase(content, "slain", event.line, foe=event.name), "good", "tombstone", story=event.notable)
        case e.Became(change="dies"):
            return Line(
                f"{phrase(content, 'death', event.line, name=event.name)} {event.name} is dead.",
                "bad",
                "tombstone",
                story=True,
            )
        case e.Arrived():
            return Line(
                phrase(content, "newcomer", crc32(event.name.encode()), name=event.name), "good", "backpack", story=True
            )
        case e.Became():
            words, icon, good, story = _CHANGES[event.change]
            story = event.notable if event.change == "flees" else story
            return Line(f"{event.name} {words}.", _side(good, event.monster), icon, story=story)
        case e.WoundUp():
            return Line(f"{event.name} winds up a heavy blow at {event.target}: {event.blow}!", "bad", "claw-slashes")
        case e.SteppedIn():
            return Line(f"{event.name} steps in front of {event.friend}.", "good", "checked-shield")
        case e.OrderGiven():
            order = fill(_ORDERS[event.kind], target=event.target)
            return Line(f"{event.name} {'takes back' if event.withdrawn else 'calls'}: “{order}!”", "aside", "shouting")
        case e.Shattered():
            return Line(f"{event.name} loses {event.amount} Defense.", icon="shield-impact")
        case e.EdgeGained():
            return Line(f"{signed(event.amount)} on the next roll for {event.name}.", "aside", "sparkles")
        case e.Offered(refused=True):
            return Line(f"{event.name} turns the gamemaster's offer down.", "aside", "card-exchange")
        case e.Offered():
            return Line(f"The gamemaster offers 1 AP for {event.name}'s narration.", "aside", "card-exchange")
        case e.Narrated():
            text = detail_text(content, event.line, event.text, event.consequence, event.target)
            if event.consequence != "color":
                text += f" ({consequence(event.consequence, event.target, event.amount)}.)"
            speaks_of_its_author = not event.text and event.author and event.author == event.target
            speaker = "" if speaks_of_its_author else event.author or "Gamemaster"
            return Line(text, "story", "quill-ink", speaker, story=bool(event.text))
        case e.Vetoed(detail=detail):
            struck = _of_people(content, detail)
            text = detail_text(content, detail.line, detail.text, detail.consequence, detail.target)
            return Line(f"Vetoed, and so not true: “{text}”", icon="cancel", retracts=struck.text if struck else "")
        case e.Took():
            text = (
                f"{event.giver} gives {event.item} to {event.name}."
                if event.giver
                else f"{event.name} takes {event.item}."
            )
            improved = f" {event.improved.title()} is now Improved." if event.improved else ""
            return Line(text + improved, "good", event.icon, story=not event.giver)
        case e.Used():
            return Line(f"{event.name} uses {event.item}.", "story", event.icon, story=True)
        case e.Carried():
            return Line(f"{event.carrier} carries {event.name}.", "story", "weight-lifting-up", story=True)
        case e.Leveled():
            special = f"Improved {event.gain.title()}" if event.improved else event.gain.title()
            gain = "1 more Health" if event.gain == "health" else special
            return Line(f"{event.name} reaches Level {event.level}, and gains {gain}.", "good", "upgrade", story=True)
    return None
