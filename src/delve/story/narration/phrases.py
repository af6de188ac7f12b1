"""These are the narrator's stock phrases. Each must be true of any party, any foe and any place."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from delve.kernel.english import sentence

_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


class Phrasebook:
    """A phrasebook deals each list in an order that its `seed` fixes, so that a chronicle reads the same each time."""

    def __init__(self) -> None:
        self.seed = ""
        self._dealt = Counter[Sequence[str]]()

    def clause(self, phrases: Sequence[str], **names: str) -> str:
        lap, place = divmod(self._dealt[phrases], len(phrases))
        self._dealt[phrases] += 1
        return Random(f"{self.seed}/{phrases[0]}/{lap}").sample(phrases, len(phrases))[place].format(**names)

    def say(self, phrases: Sequence[str], **names: str) -> str:
        return sentence(self.clause(phrases, **names))


FOES = (
    "You count {foes}.", "You have {foes} to deal with.", "It is you against {foes}.",
    "The other side consists of {foes}.", "You are up against {foes}.", "There is no getting around {foes}.",
    "You find yourselves facing {foes}.", "The opposition comes to {foes}.", "You are in for it with {foes}.",
    "You have the full attention of {foes}.", "A quick count gives {foes}.", "You must answer to {foes}.",
    "The trouble takes the form of {foes}.", "You square up to {foes}.", "This time it is {foes}.",
    "You will have to get through {foes}.", "All told, you take on {foes}.", "The argument is with {foes}.",
    "You come to blows with {foes}.", "For company you have {foes}.", "It comes to a fight with {foes}.",
    "You have {foes} on your hands.", "You close ranks against {foes}.", "There is the matter of {foes}.",
    "You skip the introductions with {foes}.", "You make your stand against {foes}.",
    "Packs are dropped, on account of {foes}.", "You are soon busy with {foes}.",
)  # fmt: skip
CLOSER_LOOK = (
    "Your eye goes to {foe}.", "You size up {foe}.", "The worry is {foe}.", "You take stock of {foe}.",
    "Hardest to ignore is {foe}.", "You keep {foe} in sight.", "Nobody cares for {foe}.", "Mind {foe}.",
    "You will remember {foe}.", "Everybody is watching {foe}.", "Beware of {foe}.", "You study {foe}.",
)  # fmt: skip
BLOWS = (
    "{hero} catches {foe} squarely with {means}", "{hero} gets through to {foe} with {means}",
    "{hero} lets {foe} have {means}", "{foe} walks straight into {hero} and {means}",
    "{hero} tries {means} on {foe}", "{hero} finds the one gap that {foe} has left",
    "{hero} introduces {foe} to {means}", "{foe} loses track of {hero} for a moment",
    "{hero} puts everything into {means}, at the expense of {foe}", "{hero} rocks {foe} with {means}",
    "{foe} learns what {hero} can do with {means}", "{hero} staggers {foe} with {means}",
    "{hero} answers {foe} with {means}", "{foe} makes the mistake of ignoring {hero}",
    "{hero} brings {means} to bear on {foe}", "{hero} surprises {foe} with {means}",
    "{hero} turns {means} on {foe}", "{hero} shows {foe} what {means} can do",
    "{hero} goes for {foe} with {means}", "{hero} times {means} exactly right for {foe}",
)  # fmt: skip
TURNS = (
    "The balance tips when {blow}.", "The best moment comes when {blow}.", "What you will remember is how {blow}.",
    "In the thick of it, {blow}.", "Then {blow}.", "There is a cheer when {blow}.",
    "Things look up when {blow}.", "It could go either way, until {blow}.", "With no warning at all, {blow}.",
    "You get some room to breathe when {blow}.", "The noise changes when {blow}.", "Not before time, {blow}.",
    "All accounts agree that {blow}.", "Somewhere in the confusion, {blow}.", "It helps a good deal that {blow}.",
    "While the rest is shoving and shouting, {blow}.", "Just when it is needed, {blow}.",
)  # fmt: skip
VAIN_TURNS = (
    "For a moment there is hope, when {blow}.", "It is not enough that {blow}.", "At least {blow}.",
    "It only puts things off when {blow}.", "The one good moment is when {blow}.", "For what it is worth, {blow}.",
    "You can always say that {blow}.", "It makes too little difference that {blow}.",
)  # fmt: skip
DOWNED_BY = (
    "{foe} puts {hero} down.", "{hero} goes down to {foe}.", "{foe} gets through to {hero}.",
    "{foe} leaves {hero} at death's door.", "{hero} is no match for {foe}.", "{hero} sees {foe} too late.",
    "{foe} all but finishes {hero}.", "{hero} takes one blow too many from {foe}.",
    "{hero} is caught by {foe}, badly.", "{foe} very nearly kills {hero}.", "{foe} finds {hero} off guard.",
    "It goes hard with {hero}, thanks to {foe}.", "{hero} is in the way of {foe}, and pays for it.",
    "{foe} singles out {hero}, with dreadful results.",
)  # fmt: skip
DOWNED = (
    "{hero} goes down.", "{hero} is in a bad way.", "{hero} is at death's door.", "{hero} has no more to give.",
    "It goes hard with {hero}.", "{hero} is terribly hurt.",
)  # fmt: skip
DOWNED_TOO = (
    "{heroes} {go} down too.", "Down {go} {heroes}.", "{heroes} {are} next to drop.", "Soon {heroes} {are} down too.",
    "{heroes} {are} beaten down next.", "Now {heroes} {are} down.",
)  # fmt: skip
KILLED_BY = (
    "{foe} kills {hero}.", "{hero} is killed by {foe}.", "{foe} strikes, and {hero} is dead.",
    "Nobody can reach {foe} in time, and {hero} dies.",
)  # fmt: skip
LAST_BLOWS = (
    "{hero} finishes {foe} with {means}", "{foe} falls to {hero}", "{hero} drops {foe} with {means}",
    "{hero} has the last word with {foe}", "{hero} sees to {foe}", "{hero} settles {foe} with {means}",
    "{hero} and {means} put an end to {foe}", "{hero} brings {foe} down", "{hero} accounts for {foe}",
    "{foe} is left to {hero} and {means}", "{hero} stops {foe} for good", "{hero} makes sure of {foe}",
    "{foe} has no answer to {hero}", "{hero} lays {foe} low with {means}",
)  # fmt: skip
WON = (
    "that is the end of it", "it is suddenly very quiet", "you can hear yourselves breathe",
    "there is nobody left to fight", "you lower your weapons", "the day is yours", "you count each other",
    "the shouting stops", "you have the place to yourselves", "your knees ask to sit down",
    "the water skin goes around", "you start picking things up", "it is over", "the dust begins to settle",
    "you find out where it hurts", "you look about for the next, and there is none", "the shaking can begin",
    "you remember to unclench your teeth", "the ground is yours",
)  # fmt: skip
WON_QUICKLY = (
    "it is over almost before it has begun", "some of you have hardly drawn", "that is all there is to it",
    "you are not even out of breath", "the whole thing has taken moments", "the slowest of you have missed it",
)  # fmt: skip
WON_AT_LAST = (
    "at long last it is over", "you can hardly lift your arms", "it seems to have taken all day",
    "you sit down where you stand", "nobody has the breath to cheer", "you could not have gone on much longer",
)  # fmt: skip
SURRENDERS = (
    "You accept the surrender of {foes}.", "That is enough for {foes}.", "You give quarter to {foes}.",
    "There is no fight left in {foes}.", "You are left with {foes}, beaten.", "That takes the heart out of {foes}.",
)  # fmt: skip
ESCAPES = (
    "You see the back of {foes}.", "There is no catching {foes}.", "You lose sight of {foes}.",
    "Nobody goes after {foes}.", "You are rid of {foes}, at a run.", "You let {foes} run.",
)  # fmt: skip
RETREATS = (
    "You get out while you can.", "You leave them the field.", "There is nothing for it but to run.",
    "You break off, and do not look back.", "You fall back, in no sort of order.",
    "It is time to be elsewhere, and you are.", "You give ground, and then all the rest of the ground.",
    "You come away with less than you brought.",
)  # fmt: skip
DEFEATS = ("The fight is lost.", "They are too much for you.", "It is over, and you have lost.", "You are beaten.")
BLOODLESS = ("It ends without a blow.", "Nobody has to be hurt.", "It never comes to blows.")
LEFT = (
    "There was another call.", "Others had asked for you.", "You could not go everywhere.", "One plea went unanswered.",
    "You had been wanted elsewhere, too.", "There was a road not taken.", "Not everybody got you.",
)  # fmt: skip
SINCE = ("Now there is more news.", "It has not got better.", "Word has come since.", "That was weeks ago.")
WAITED = ("You have let it wait.", "It has had to wait its turn.", "You come to it late.", "It has not kept.")
LEVELS = (
    "That makes level {level} for {heroes}.", "It has brought {heroes} to level {level}.",
    "Level {level} has been hard earned by {heroes}.", "All this leaves {heroes} at level {level}.",
    "There is a new steadiness in {heroes}: level {level}.", "The lessons stick, and take {heroes} to level {level}.",
    "You would hardly know {heroes} now, at level {level}.", "Put down level {level} for {heroes}.",
    "Experience, and not dying of it, brings {heroes} to level {level}.",
    "The next road will find {heroes} at level {level}.",
)  # fmt: skip
