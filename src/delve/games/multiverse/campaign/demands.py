"""This module prices and pays the other side's demands, and gives a voice to foes who were written with none."""

from msgspec import structs

from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.entries.combat import Gear
from delve.games.multiverse.entries.voices import Demand, Voice
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Actor, Play, swapped
from delve.games.multiverse.party import belongings, money, party_log, rations

TOLL = 3
"""Foes with no demands of their own ask this much silver for each point that they are worth."""
_PLAIN = Voice(
    greets="Talk, then. We can kill you just as well afterward.",
    pleased="Now that is the first sensible thing that anyone has said all day.",
    offended="Say that again. Go on.",
    swayed=("Keep talking.", "There may be something in that.", "I am not saying yes. I am only not saying no."),
    unmoved=("Is that all?", "I have heard better from people with fewer teeth."),
    agrees="Done. We never met.",
    refuses="Enough talk.",
    yields="All right! All right. It is all yours.",
)


def voice_of(own: Voice | None, foes: list[Actor]) -> Voice:
    """Return these foes' voice, with plain words and the usual demands wherever their own leaves a gap."""
    usual = (
        Demand(
            say="There is a toll.", label="Pay the toll", silver=min(TOLL * sum(foe.kind.points for foe in foes), 1000)
        ),
        Demand(say="Or leave us the best thing you carry.", label="Hand it over", treasure=True),
    )
    given = {name: value for name, value in structs.asdict(own or Voice()).items() if value}
    return structs.replace(_PLAIN, **{"demands": usual} | given)


def treasure(play: Play) -> tuple[Actor, Gear] | None:
    """Return the item of the party's that would sell for most, and who has it."""
    worths = [
        (hero_rules.sale_price(play.content.items[gear.item], gear), hero, gear)
        for hero, gear in belongings.common_goods(play)
    ]
    best = max(worths, key=lambda worth: worth[0], default=None)
    return best[1:] if best and best[0] else None


def rations_asked(play: Play, demand: Demand) -> int:
    return demand.food * rations.rations_needed(play)


def why_not_meet(play: Play, demand: Demand) -> str | None:
    asked, held = rations_asked(play, demand), play.world.current_adventure.food
    if asked > held:
        return f"It takes {asked} rations, and the party has {held}."
    if demand.treasure and not treasure(play):
        return "The party has nothing that they would take."
    return money.why_not_pay_for_peace(play, demand.silver)


def pay(play: Play, demand: Demand, to: str) -> None:
    """Hand over the goods that a demand asks for."""
    money.share(play, -demand.silver)
    rations.change_food(play, -rations_asked(play, demand))
    if demand.treasure and (found := treasure(play)):
        owner, gear = found
        owner.gear = swapped(owner.gear, gear)
        party_log.log_note(play, "gives", owner.name, play.content.items[gear.item].name, to)


def ordeal(demand: Demand) -> Consequence:
    """Return the part of a demand that must wait until any encounter is over."""
    return Consequence(hours=demand.hours, fatigue=demand.fatigue, harm=demand.harm)
