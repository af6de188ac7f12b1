"""This module shows a test as a card, with its odds and what keeping each die would mean."""

from delve.games.adventurers.core import odds
from delve.games.adventurers.core.details import strength
from delve.games.adventurers.core.trait_tests import Keep, best_keep, face, keepable_dice, player_narrates
from delve.games.adventurers.model.view_types import DieView, NarrationView, RollView
from delve.games.adventurers.model.world import Narration, Purpose, TraitTest, World
from delve.kernel.english import percent, signed

RESULTS: dict[Purpose, tuple[str, str]] = {
    "attack": ("a miss", "a hit"), "defense": ("wounded", "defended"), "move": ("falls short", "gets there"),
    "flee": ("caught", "gets clear"), "tough": ("death", "clings to life"), "trap": ("a failure", "a success"),
    "conjure": ("it fizzles", "it works"), "called": ("a failure", "a success"), "attempt": ("a failure", "a success"),
}  # fmt: skip
_TITLES: dict[Purpose, str] = {
    "attack": "{name} {verb} {about}", "defense": "{about} attacks {name}", "move": "{name} makes a dash",
    "flee": "{name} breaks away", "tough": "{name} fights to live", "trap": "{name} faces the {about}",
    "conjure": "{name} works magic", "called": "{name} is put to the test{colon}{about}",
    "attempt": "{name} tries{colon}{about}",
}  # fmt: skip
_VERBS = {"strike": "strikes at", "shoot": "shoots at", "magic": "casts at"}
_NOUNS: dict[Purpose, tuple[str, str]] = {
    "attack": ("miss", "hit"), "defense": ("wound", "defense"), "move": ("stumble", "dash"),
    "flee": ("stumble", "escape"), "tough": ("last moment", "grit"), "trap": ("failure", "success"),
    "conjure": ("fizzle", "casting"), "called": ("failure", "success"), "attempt": ("failure", "success"),
}  # fmt: skip


def die_key(keep: Keep) -> str:
    return f"{keep.color}/{keep.lender or ''}"


def roll(world: World, test: TraitTest) -> RollView:
    name = world.adventurer(test.who).name
    title = _TITLES[test.purpose].format(
        name=name, about=test.about, verb=_VERBS.get(test.trait), colon=": " if test.about else ""
    )
    parts = [f"{test.trait.title()} {test.rating}", *(f"{m.label} {signed(m.amount)}" for m in test.modifiers)]
    goal = f"must beat Defense {test.need - 1}" if test.purpose == "attack" else f"needs {test.need}"
    if test.blow and test.blow.rider:
        goal += f" (a hit has {test.blow.rider.title()})"
    dice = [_die(test, keep, name) for keep in keepable_dice(test)]
    for twin in [die for die in dice if die.kept][1:]:
        twin.kept = False
    chance = percent(odds.chance(test.need - test.base))
    return RollView(
        test.id, test.who, title, test.purpose, test.foe, ", ".join(parts), goal, chance, dice, bool(test.kept),
        die_key(best_keep(test)) if test.dice else "",
    )  # fmt: skip


def _die(test: TraitTest, keep: Keep, roller: str) -> DieView:
    shown = face(test, keep)
    total = test.base + shown
    success = total >= test.need
    narrators = ("you narrate", f"{roller} narrates")
    if not player_narrates(keep.color, success):
        narrators = ("the gamemaster narrates", "the gamemaster narrates")
    lender = next((loan.name for loan in test.loans if loan.lender == keep.lender), "")
    # Once a die is kept, the narration may change hands.
    result = f"{total}, {RESULTS[test.purpose][success]}"
    meaning, to_others = (result if test.kept else f"{result}, {narrator}" for narrator in narrators)
    kept = test.kept == (keep.color, shown)
    return DieView(die_key(keep), keep.color, shown, lender, success, meaning, to_others, kept)


def narration(world: World, told: Narration) -> NarrationView:
    who = world.find(told.who)
    about = "a detail of the scene"
    if who and told.test:
        about = f"{who.name}'s {_NOUNS[told.test][told.success]}"
    elif who and told.scale:
        about = f"what {who.name}'s magic does"
    return NarrationView(told.id, told.narrator, about, strength(told), told.offer == "open")
