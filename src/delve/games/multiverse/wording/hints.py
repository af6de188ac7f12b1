"""A hint explains a rule in one line, at the moment when it first matters. A browser shows each once."""

from collections.abc import Iterator

from delve.games.multiverse.adventure import requirements, site_map
from delve.games.multiverse.combat.bosses import announced_attacks
from delve.games.multiverse.entries.adventures import Region, Settlement, Site
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.stats import positions, vision
from delve.kernel.display import Hint
from delve.kernel.prompts import Prompt

_TEXTS = {
    "likely": "The filled button is a sensible next step. Everything else is yours to try.",
    "settlement": "Each Hero picks one activity a day. Asking around turns up leads, and now and then a lie.",
    "region": "Tap any hex to travel there. A faster pace leaves fewer hands for foraging and keeping watch.",
    "site": "Tap the map to walk. Heroes holding the On Alert card may spot traps and secret doors on the way.",
    "obstacle": "One roll settles an obstacle, and even a failure gets you on. “Try something else” takes any idea.",
    "unnoticed": "They have not seen you. Confront them, or have everyone sneak and walk past.",
    "clock": "A clock is running. Resting heals, but the hours count.",
    "contest": "Win them over before their patience runs out. Reading them first shows which appeal counts double.",
    "setup": "Foes act first in each round. Heroic Surge lets you go before them, for one of your actions.",
    "marked": "Red squares are hit next round, with no roll. End your turn off them, or stop the boss from acting.",
    "objective": "This fight has an objective, on the gold squares. Tap its line above the map for how it is won.",
    "opening": "Your exploration cards give you a free action before the fight starts.",
    "claim": "There is no initiative. The Heroes go in whatever order they like.",
    "turn": "You have three actions. Tap a foe for your odds, or a square to move.",
    "second_attack": "A second Attack in a round has −2, and a third −4. An unspent action can pay for a reaction.",
    "threatened": "Leaving a foe's Reach, shooting and most spells are Risky: it may strike. A Step is safe.",
    "outnumbered": "Anyone within Reach of two foes is Vulnerable: −2 to defenses, and no reactions.",
    "dying": "At 0 Hits you can act, but each Attack or wound costs Essence or puts you out. With none, you die.",
    "react": "A reaction spends one of this round's three actions. Your sheet can set each one to always or never.",
    "react_outside": "Outside a fight, a reaction takes no action. Your sheet can set each one to always or never.",
    "remedy": "States go on outside a fight, round by round. Flames, frost and sparks hurt at the end of each.",
    "essence": "Healing costs 1 Essence, which returns with rest. Without any, 0 Hits is death and not Dying.",
    "endure": "Falling Unconscious keeps your Essence, and you need 1 of it to be healed.",
}


def of(play: Play, prompt: Prompt) -> tuple[Hint, ...]:
    return tuple(Hint(f"multiverse/{name}", _TEXTS[name]) for name in _apt(play, prompt))


def _apt(play: Play, prompt: Prompt) -> Iterator[str]:
    """Yield the names of the hints that fit a prompt, the most pressing first."""
    if prompt.kind == "scene":
        scene, here = play.world.current_adventure.scene, requirements.letters_here(play)
        yield "likely"
        if site_map.foes_in_sight(play):
            yield "unnoticed"
        if requirements.obstacles(play, here):
            yield "obstacle"
        yield from (
            name
            for kind, name in ((Settlement, "settlement"), (Region, "region"), (Site, "site"))
            if isinstance(scene, kind)
        )
        journey = play.world.current_adventure
        if any(
            journey.ticks.get(id) and not clock.secret and requirements.is_open(play, clock)
            for id, clock in journey.adventure.clocks.items()
        ):
            yield "clock"
    elif prompt.kind == "react" and play.world.phase != "fighting":
        yield "react_outside"
    elif prompt.kind in _TEXTS:
        yield prompt.kind
    if prompt.kind == "turn":
        actor = play.world.actors[prompt.subject]
        foes = [other for other in vision.known_to(play, actor) if other.opposes(actor) and other.fate is None]
        if announced_attacks.danger_to(play, actor):
            yield "marked"
        if play.world.objective:
            yield "objective"
        if not actor.hits:
            yield "dying"
        if actor.attacks:
            yield "second_attack"
        if positions.outnumbered(play, actor):
            yield "outnumbered"
        if any(positions.threatens(play, foe, actor) for foe in foes):
            yield "threatened"
