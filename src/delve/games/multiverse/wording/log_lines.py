"""This module turns events into lines of the log. Each roll opens into its breakdown."""

from delve.games.multiverse.model import events as e
from delve.games.multiverse.model.view_types import Cue
from delve.games.multiverse.model.world import Fate, Result
from delve.games.multiverse.wording import bot_orders, campaign_log, set_pieces
from delve.games.multiverse.wording.numbers import breakdown, crit_and_fumble_text, duration
from delve.kernel.display import Line, Tone
from delve.kernel.english import counted, midsentence, signed
from delve.kernel.events import Event

_HAPPENINGS: dict[e.Happening, tuple[str, Tone]] = {
    "joins": ("{name} joins the party.", "good"),
    "retires": ("{name} leaves the party.", "plain"),
    "buried": ("{name} is laid to rest.", "story"),
    "holds": ("{name} could react, but holds back and stays unseen.", "aside"),
    "sits_out": ("{name} sits this one out.", "plain"),
    "sustains": ("{name} keeps {other} going.", "plain"),
    "surges": ("{name} Surges.", "good"),
    "opens": ("{name} opens a door.", "plain"),
    "closes": ("{name} closes a door.", "plain"),
    "rouses": ("{name} shakes {other} awake.", "plain"),
    "rolls": ("{name} rolls on the flames.", "plain"),
    "drenches": ("{name} drenches {other}.", "plain"),
    "drags": ("{name} takes hold of {other}.", "story"),
    "lets_go": ("{name} lets go.", "plain"),
    "seeks": ("{name} looks about carefully.", "plain"),
    "hides": ("{name} tries to Hide.", "plain"),
    "climbs": ("{name} climbs higher.", "plain"),
    "climbs_out": ("{name} climbs out.", "story"),
    "lands": ("{name} lands softly.", "story"),
    "lost_activity": ("{name} loses {other}, and the actions spent on it.", "plain"),
    "begins": ("{name} is partway through {other}.", "plain"),
    "loses_action": ("{name} stumbles, and loses an action.", "plain"),
    "ding": ("{name}'s {other} takes a Ding.", "plain"),
    "useless": ("{name}'s {other} breaks, and is Useless.", "story"),
    "mended": ("{name}'s {other} is whole again.", "good"),
    "no_essence": ("{name} has no Essence to spend, so {other} does nothing.", "plain"),
    "refuses": ("{name} spends no Essence, so {other} does nothing.", "plain"),
    "suppressed": ("Magic is suppressed around {name}, so {other} fails.", "plain"),
    "averts": ("{name} turns the worst of it aside.", "story"),
    "revived": ("{name} lives again.", "story"),
    "rises": ("The body of {name} gets up.", "story"),
    "studied": ("The party now knows how much {name} can take.", "good"),
    "bumps": ("{name} runs into {other}.", "story"),
    "puppet": ("{name} is lost in confusion this round.", "story"),
    "immune": ("{name} is unaffected by {other}.", "plain"),
    "gets": ("{name} receives {other}.", "good"),
    "finds": ("{name} receives {other}.", "good"),
    "level": ("{name} reaches level {other}.", "story"),
    "dismisses": ("{name} dismisses the spell.", "plain"),
    "foiled": ("{name} cannot go through with it, and {other} comes to nothing.", "good"),
    "spoils": ("{name} spoils a part of the rite.", "story"),
    "loosens": ("{name} works at what holds {other}.", "story"),
    "frees": ("{name} frees {other}.", "story"),
    "breaks": ("{name} has had enough.", "story"),
    "retreat": ("The party calls a retreat.", "story"),
    "rallies": ("The party stands its ground after all.", "story"),
}
_FATES: dict[Fate, str] = {
    "dead": "dies",
    "lost": "is Lost",
    "destroyed": "is Destroyed",
    "banished": "is Banished",
    "fled": "gets away",
    "surrendered": "surrenders",
}
_GAITS = {
    "stride": "Strides",
    "step": "Steps",
    "swim": "Swims",
    "jump": "Jumps",
    "teleport": "teleports",
    "push": "is pushed back",
}
_RULINGS = {
    "number": "sets {subject} to {new}",
    "restore": "puts {subject} back to what the rules make it",
    "result": "overrules a roll: {subject} is a {new}, not a {old}",
    "terrain": "changes the ground to {subject}",
    "walls": "takes out a wall",
    "new_wall": "puts up a wall",
    "place": "moves {subject}",
    "add": "adds {subject}",
    "hide": "hides {subject}",
    "dying": "rules that at 0 Hits {subject} {new}",
    "light": "makes the map {subject}",
}
# How a result reads: for an Attack, for any other roll against somebody, and for a roll of one's own.
_VERDICTS: dict[Result, tuple[str, str, str]] = {
    "crit": ("lands a crit on", "is a crit against", "crits"),
    "success": ("hits", "succeeds against", "succeeds"),
    "failure": ("misses", "fails against", "fails"),
    "fumble": ("fumbles against", "is a fumble against", "fumbles"),
}
ENDINGS = {"victory": "Victory", "defeat": "Defeat", "retreat": "The party gets away"}


def describe_event(event: Event) -> Line | None:
    match event:
        case e.Opened():
            text = event.text or "Weapons come out."
            return Line(text, "heading", "crossed-swords", event.title, story=True, opens="fight")
        case e.OrderGiven():
            return bot_orders.line(event)
        case e.RoundBegan():
            return Line("", "heading", "hourglass", f"Round {event.number}", story=True)
        case e.Spotted():
            return Line(
                f"{event.name} comes into view. {event.text}".strip(), "story", event.icon, story=bool(event.text)
            )
        case e.Moved():
            return Line(f"{event.name} {_GAITS[event.gait]}.", "aside", "boot-prints")
        case e.Used():
            return _used(event)
        case e.Resolved():
            return _resolved(event)
        case e.Damaged():
            rolled = (f"Dice: {', '.join(map(str, event.faces))}",) if event.faces else ()
            text = f"{event.name} takes {event.amount} {event.type.title()} damage."
            return Line(
                text,
                "bad" if event.friend else "good",
                "bleeding-wound",
                story=True,
                breakdown=breakdown(event.parts) + rolled,
            )
        case e.Healed():
            return Line(f"{event.name} regains {counted(event.amount, 'Hit')}.", "good", "hearts", story=True)
        case e.Spent():
            return Line(
                f"{event.name} is down {event.amount} {event.pool.title()}, with {event.left} left.", "aside", "soul"
            )
        case e.Gained():
            amount = f" {event.amount}" if event.amount else ""
            what = f"is {event.state.title()}{amount}" if event.state else f"gains {event.boon}"
            return Line(
                f"{event.name} {what}{f' {duration(event.rounds)}' if event.rounds else ''}.",
                icon="sparkles",
                story=bool(event.state),
            )
        case e.Ceased(state=None):
            return Line(f"{event.boon} wears off {event.name}.", "aside")
        case e.Ceased(state=str(state)):
            return Line(f"{event.name} is no longer {state.title()}.", "aside")
        case e.Fell(down=True):
            return Line(f"{event.name} is down.", "bad" if event.friend else "good", "flying-flag", story=True)
        case e.Fell():
            icon = {"fled": "run", "surrendered": "flying-flag"}.get(event.fate, "tombstone")
            return Line(f"{event.name} {_FATES[event.fate]}.", "bad" if event.friend else "good", icon, story=True)
        case e.Happened():
            text, tone = _HAPPENINGS[event.what]
            return Line(text.format(name=event.name, other=midsentence(event.other)), tone, story=tone == "story")
        case e.Uncovered():
            return Line(
                f"The party finds {'a secret door' if event.door else 'something hidden'}.",
                "good",
                "magnifying-glass",
                story=True,
            )
        case e.Found():
            text = f"{event.sprung_by} sets off a hazard" if event.sprung_by else "The party finds a hazard"
            return Line(
                f"{text}: {event.name}. {event.text}", "bad" if event.sprung_by else "good", event.icon, story=True
            )
        case e.Ruled():
            return Line(
                f"The Delve Master {_RULINGS[event.what].format(subject=event.subject, old=event.old, new=event.new)}.",
                icon="gavel",
            )
        case e.Ended():
            when = f"after {counted(event.rounds, 'round')}" if event.rounds else "without a blow"
            text = f"The encounter ends {when}."
            icon = campaign_log.ENDING_ICONS[event.outcome]
            return Line(text, "heading", icon, ENDINGS[event.outcome], story=True, closes="fight")
    return set_pieces.describe_event(event) or campaign_log.describe_event(event)


def _used(event: e.Used) -> Line:
    verb = "sacrifices" if event.sacrifice else "reacts with" if event.reaction else "uses"
    on_target = f" on {event.target}" if event.target else ""
    deed = f"Strikes {event.target}" if event.talent == "Strike" else f"{verb} {event.talent}{on_target}"
    item = f" ({event.item})" if event.item and event.item not in event.talent else ""
    return Cue(f"{event.name} {deed}{item}.", "story", event.icon, story=True, by=event.name, at=event.target)


def _verdict(event: e.Resolved) -> str:
    attack, opposed, alone = _VERDICTS[event.result]
    if event.target and event.target != event.name:
        if event.attack:
            return f"{event.name or event.what} {attack} {event.target}"
        return f"{event.what} {opposed} {event.target}"
    judged = event.mark or event.result in ("crit", "fumble")
    return f"{event.name} rolls for {event.what.removesuffix(' resolution')}{f' and {alone}' if judged else ''}"


def _resolved(event: e.Resolved) -> Line:
    total = f"{event.die} {'−' if event.modifier < 0 else '+'} {abs(event.modifier)} = {event.die + event.modifier}"
    lines = (
        f"d20: {event.die}. {crit_and_fumble_text(event.crit_from, event.fumble_to)}",
        f"Modifier {signed(event.modifier)}:",
        *breakdown(event.parts),
    )
    lines += (f"Mark {event.mark}:", *breakdown(event.mark_parts)) if event.mark_parts else ()
    against = f" against {event.mark}" if event.mark else ""
    return Cue(
        f"{_verdict(event)}: {total}{against}.",
        icon="dice-twenty-faces-twenty",
        breakdown=lines,
        by=event.name,
        at=event.target,
        die=event.die,
        result=event.result if event.mark else None,
    )
