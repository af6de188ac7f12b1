"""This module words what a mission lets the party do."""

from delve.games.adventurers.expedition import mission_actions as actions
from delve.games.adventurers.model.events import TimeChanged
from delve.games.adventurers.model.view_types import AdventurersView
from delve.kernel.display import Button, Line
from delve.kernel.english import signed
from delve.kernel.prompts import Answer


def button(view: AdventurersView, answer: Answer) -> Button | None:
    seal = view.mission.seal if view.mission else ""
    match answer:
        case actions.FaceRearguard():
            note = "The guards have rallied across your way out. A short fight, with no rest first."
            return Button(answer, "Cut your way out", "main", "crossed-swords", note)
        case actions.DropDecoy():
            note = "The party loses its best treasure, and the guards stop for it."
            return Button(answer, "Drop something shiny", "main", "open-treasure-chest", note)
        case actions.CareForCaptive():
            cost = f"{sum(who.state != 'dead' for who in view.party)} supplies"
            note = f"+{actions.TIME_FROM_CARE} time."
            return Button(answer, "Look after the captive", "main", "heart-plus", note, cost=cost)
        case actions.BarDoor():
            area, way = next((area, way) for area in view.chart for way in area.exits if way.id == answer.exit)
            note = f"In the {area.name}. One way less for the quarry, and whatever lies beyond it is lost."
            return Button(answer, f"Bar {way.door}", "main", "portculis", note)
        case actions.ShutSeal(how="force"):
            name = next(who.name for who in view.party if who.id == answer.who)
            note = f"{name} rolls. It takes no time, or {actions.BOTCHED_SEALING} on a failure."
            return Button(answer, f"Force the {seal} shut", "main", "rolling-dices", note)
        case actions.ShutSeal(how="slowly"):
            cost = f"{actions.SLOW_SEALING} time"
            return Button(answer, "Shut it properly", "main", "hourglass", "Slow and certain.", cost=cost)
        case actions.ShutSeal():
            return Button(answer, "Everybody heave", "main", "weight-lifting-up", "It shuts, and takes no time.")
    return None


def time_note(view: AdventurersView, amount: int) -> str:
    """Return the sentence to add to a button's note while a clock is running."""
    return f" It takes {amount} time." if view.mission and view.mission.timed else ""


def line(event: TimeChanged) -> Line:
    left = f"{event.left} left" if event.left >= 0 else f"{-event.left} late"
    return Line(f"Time {signed(event.amount)}: {left}.", "aside", "hourglass")
