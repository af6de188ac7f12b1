"""This module turns what happens between the fights into lines of the log."""

from delve.games.multiverse.model import campaign_events as e
from delve.games.multiverse.wording import calendar
from delve.kernel.display import Line, Tone
from delve.kernel.english import counted, midsentence, sentence
from delve.kernel.events import Event

ENDING_ICONS = {"victory": "laurels-trophy", "defeat": "tombstone", "retreat": "run"}
_INCIDENTS: dict[e.Incident, tuple[str, Tone, str]] = {
    "tries": ("{name} tries: {thing}", "story", "hand"),
    "chooses": ("The party's choice: {thing}", "story", "direction-signs"),
    "asks": ("To {name}: {thing}", "story", "conversation"),
    "errand": ("{name}'s day: {thing}{paying}.", "plain", "village"),
    "cannot_pay": ("{name} cannot go through with {thing} after all.", "plain", "cancel"),
    "hears_nothing": ("{name} learns nothing new.", "plain", "conversation"),
    "forages": ("{name} brings something back for the pot.", "good", "meat"),
    "hungry": ("There is not enough to eat, and no sleep will mend that today.", "bad", "meat"),
    "marches": ("{thing}: the party covers {name}.", "aside", "boot-prints"),
    "sights": ("The party sights {thing}.", "story", "spyglass"),
    "goal": ("{name} lives up to a goal, {thing}, and regains all Heroics.", "story", "laurel-crown"),
    "repairs": ("{name} repairs the {thing}, and takes out {other}.", "good", "anvil-impact"),
    "buys": ("{name} buys {thing}{paying}.", "plain", "two-coins"),
    "sells": ("{name} sells {thing}{paying}.", "plain", "two-coins"),
    "gives": ("{name} gives {thing} to {other}.", "plain", "shaking-hands"),
    "inherits": ("{name} takes {thing}, which {other} carried.", "plain", "knapsack"),
    "drops": ("{name} leaves {thing} behind.", "plain", "knapsack"),
    "attunes": ("{name} attunes to {thing}.", "good", "soul"),
    "releases": ("{name} is no longer attuned to {thing}.", "plain", "soul"),
    "wears": ("{name} puts on {thing}.", "plain", "breastplate"),
    "learns": ("{name} learns {thing}.", "good", "upgrade"),
    "raises": ("{name}'s {thing} goes up.", "good", "upgrade"),
    "contest": ("The party sets about persuading {name}. {thing}", "story", "conversation"),
    "reads": ("{name} takes their measure. {mind}", "good", "semi-closed-eye"),
    "sways": ("{name} appeals to {thing}, and {other} gives a little.", "good", "charm"),
    "strikes_home": ("{name} appeals to {thing}, and it strikes home with {other}.", "good", "charm"),
    "offends": ("{name} appeals to {thing}, and {other} takes it badly.", "bad", "charm"),
    "reasons": ("{name} lays out the facts, and {other} has no answer to them.", "good", "open-book"),
    "wins": ("{name} is won over.", "story", "shaking-hands"),
    "loses": ("{name} has heard enough.", "story", "cancel"),
    "thinned": ("Thanks to what the party has done, the enemy is short of {thing}.", "good", "crossed-swords"),
    "story_effect": ("The party: {thing}.", "plain", "scroll-unfurled"),
    "reinforced": ("Word has gone round, and the party faces {thing}.", "bad", "crossed-swords"),
    "on_guard": ("The whole place is on guard now, and nobody will sneak past it again.", "story", "hazard-sign"),
    "catches_up": ("{name} has had to hurry to catch up.", "plain", "boot-prints"),
    "takes_back": ("{name} takes back {thing}.", "plain", "knapsack"),
    "kin_claim": ("{name}'s kin claim {thing}.", "plain", "tombstone"),
    "sent_home": ("{thing} goes home to {name}'s kin.", "plain", "tombstone"),
    "distrusted": (
        "The party's name has gone before it. Nobody parts with a penny until it finishes a job.",
        "story",
        "cancel",
    ),
    "bad_name": ("The party was paid in advance, and word of that will get about.", "story", "conversation"),
    "calm": ("{name}: there will be no fight.", "story", "flying-flag"),
    "risky": ("{name}'s {thing} makes the day Risky.", "aside", "hazard-sign"),
    "waits": ("The Delve Master lets {thing} pass.", "plain", "hourglass"),
    "ruled_out": ("The Delve Master rules that it cannot be done.", "plain", "gavel"),
}
_TWISTS = (
    "an old debt", "a witness", "the weather", "something broken", "a rival", "a kindness remembered", "a lie",
    "an animal", "money", "old magic", "bad timing", "somebody's family",
)  # fmt: skip
NEAR, FAR = 2, 7


def mind(wants: str, hates: str) -> str:
    offends = f"{'One' if wants else 'An appeal'} to {hates} offends."
    sentences = [f"An appeal to {wants} counts double."] if wants else []
    if hates:
        sentences.append(offends)
    return " ".join(sentences)


def _divined(event: e.OracleAnswered) -> Line:
    yes = event.die >= event.mark
    margin = event.die - event.mark if yes else event.mark - 1 - event.die
    twist, answer = _TWISTS[event.twist - 1], "Yes" if yes else "No"
    if margin < NEAR:
        answer += f", but there is {'a catch' if yes else 'a way round'}: think of {twist}"
    elif margin >= FAR or event.die in (1, 20):
        answer += f", and {'more' if yes else 'worse'} besides: think of {twist}"
    dice = (f"d20: {event.die}. Yes on {event.mark} or more",)
    return Line(f"“{event.question}” {answer}.", "story", "crystal-ball", story=True, breakdown=dice)


def describe_event(event: Event) -> Line | None:
    match event:
        case e.Arrived():
            return Line(event.text, "heading", event.icon, event.name, story=True, opens="quest")
        case e.Narrated():
            return Line(event.text, "story", speaker=event.speaker, story=True)
        case e.Learned():
            return Line(f"The party learns: {event.text}", "story", "magnifying-glass", story=True)
        case e.Changed(what="food"):
            text = f"{'gains' if event.amount > 0 else 'is down'} {counted(abs(event.amount), 'ration')}"
            return Line(f"The party {text}.", "aside" if event.amount < 0 else "good", "meat")
        case e.Changed():
            text = f"The party {'gains' if event.amount > 0 else 'parts with'} {abs(event.amount)} {event.what}."
            return Line(
                text, "good" if event.amount > 0 else "plain", "two-coins" if event.what == "silver" else "upgrade"
            )
        case e.Ticked():
            return Line(f"{event.clock}: {event.ticks} of {event.segments}.", "plain", "hourglass")
        case e.Dawned():
            return Line(f"Dawn, {calendar.day(event.day)}.", "plain", "sunrise", story=True)
        case e.Rested():
            length = "A day passes" if event.hours == 24 else f"The party rests for {event.hours} hours"
            return Line(
                f"{length}, and everyone makes their preparations." if event.prepared else f"{length}.",
                "story",
                "campfire",
                story=True,
            )
        case e.CampaignNote():
            text, tone, icon = _INCIDENTS[event.what]
            paying = f", for {event.other} silver" if event.other else ""
            text = text.format(
                name=midsentence(event.name),
                thing=midsentence(event.thing) if event.what == "sights" else event.thing,
                other=midsentence(event.other),
                paying=paying,
                mind=mind(event.thing, event.other),
            )
            stop = "" if text[-1] in ".!?…”" else "."
            return Line(sentence(text) + stop, tone, icon, story=tone == "story")
        case e.OracleAnswered():
            return _divined(event)
        case e.Concluded():
            return Line(event.text, "heading", ENDING_ICONS[event.outcome], event.name, story=True, closes="quest")
    return None
