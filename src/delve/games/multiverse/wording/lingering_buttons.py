"""This module words what is asked while states run their course outside a fight."""

from delve.games.multiverse.combat import humanoid
from delve.games.multiverse.encounter import lingering
from delve.games.multiverse.model.world import Play
from delve.kernel.display import Button
from delve.kernel.prompts import Answer, Prompt


def title(play: Play, prompt: Prompt) -> str:
    actors = play.world.actors
    patient = next(actors[o.answer.target] for o in prompt.options if isinstance(o.answer, lingering.Remedy))
    plight = [*lingering.pressing(patient), *([] if patient.hits else ["dying"])]
    question = "What now?" if patient.id == prompt.subject else f"Does {actors[prompt.subject].name} help?"
    return f"{patient.name} is {' and '.join(state.title() for state in dict.fromkeys(plight))}. {question}"


def of(play: Play, a: Answer) -> Button | None:
    match a:
        case lingering.Remedy():
            target = play.world.actors[a.target]
            note = "The flames go out at once. Water is refilled when you next rest."
            cost = f"{humanoid.LITERS[target.kind.size]} liters"
            return Button(a, f"Drench {target.name}", "main", play.content.talents["interact"].icon, note, cost=cost)
        case lingering.Withhold():
            note = "Anyone who can will roll on flames or struggle free, which takes longer."
            return Button(a, "Let it run its course", "main", "hourglass", note)
        case lingering.Stare():
            return Button(a, "Stand and stare", "main", "hourglass")
    return None
