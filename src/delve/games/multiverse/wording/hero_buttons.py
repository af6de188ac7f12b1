"""This module turns a Hero's own answers outside a fight into buttons."""

from delve.games.multiverse.campaign import exploration_activities, settlements
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import advancement, belongings, inventory, lobby, membership, remains
from delve.games.multiverse.stats import states
from delve.games.multiverse.wording import numbers, referee_notes, rules_blocks
from delve.kernel.display import Button
from delve.kernel.english import sentence
from delve.kernel.prompts import Answer

_BURIAL = (
    "The party shares the silver, rare items and whatever else it has room for. Any companion leaves, "
    "and there is no body left to revive."
)


def of(play: Play, a: Answer) -> Button | None:
    content, actors = play.content, play.world.actors
    match a:
        case lobby.Bring():
            hero = content.heroes[a.hero]
            return Button(a, hero.name, "hero", hero.icon, hero.text, hero.id, hero_rules.title(content, hero))
        case lobby.Retire() | lobby.SitOut():
            who = membership.hero_of(play, a.slot)
            assert who
            owed = belongings.describe(play, belongings.claim(play, who))
            owed = owed and f"{who.name} takes back {owed}."
            if isinstance(a, lobby.Retire) and membership.gone_for_good(who):
                kin = "The silver and any rare items that they brought go to their kin."
                note = f"{_BURIAL} {kin}" if who.brought else _BURIAL
                return Button(a, f"Lay {who.name} to rest", "retire", "tombstone", note, who.id)
            if isinstance(a, lobby.Retire):
                return Button(a, "Take off the list", "retire", "cancel", owed, who.id)
            label = f"{who.name} sits out" if a.out else f"{who.name} comes back"
            tiring = "Coming back away from a settlement leaves them Fatigued." if lobby.tires_newcomers(play) else ""
            notes = ("Safe offstage, and keeping up in level.", owed, tiring) if a.out else (tiring,)
            return Button(a, label, "bench", "camping-tent", " ".join(filter(None, notes)), who.id)
        case exploration_activities.Hold():
            card = content.talents[a.card]
            return Button(a, card.name, "card", card.icon, rules_blocks.gist(content, card), a.actor, rule=card.id)
        case advancement.Learn():
            talent, slot = content.talents[a.talent], hero_rules.SLOTS[a.slot].name if a.slot else "Spell"
            return Button(
                a,
                talent.name,
                "advance",
                talent.icon,
                rules_blocks.gist(content, talent),
                a.actor,
                slot,
                rule=talent.id,
            )
        case advancement.Raise():
            term, score = content.terms[a.attribute], actors[a.actor].attribute(a.attribute)
            return Button(a, f"{term.name} {score} → {score + 1}", "advance", term.icon, term.text, a.actor)
        case inventory.Buy():
            item, buyer = content.items[a.item], actors[a.actor]
            heavy = (
                " It would leave you Hampered." if states.mass(play, buyer) + item.mass > states.carrying(buyer) else ""
            )
            return Button(
                a,
                item.name,
                "buy",
                item.icon,
                f"{rules_blocks.item_text(content, item)} Mass {item.mass}.{heavy}",
                a.actor,
                f"{item.price} silver",
            )
        case remains.TakeGear():
            return Button(a, f"{actors[a.actor].name} takes it", "gear", subject=f"{a.body}/{a.index}")
        case remains.ShareSilver():
            return Button(a, f"Share out {actors[a.body].silver} silver", "silver", "two-coins", subject=a.body)
        case inventory.Handling():
            return _handling(play, a)
        case settlements.PlanActivity():
            return _errand(play, a)
    return None


def _handling(play: Play, a: inventory.Handling) -> Button:
    gear = play.world.actors[a.actor].gear[a.index]
    item = hero_rules.as_carried(play.content, gear)
    labels = {
        inventory.Sell: f"Sell for {hero_rules.sale_price(item, gear)} silver",
        inventory.Discard: "Leave behind",
        inventory.Wear: "Wear",
        inventory.Attune: "End attunement" if gear.attuned else "Attune, for 1 Essence",
    }
    label = f"Give to {play.world.actors[a.to].name}" if isinstance(a, inventory.Hand) else labels[type(a)]
    return Button(a, label, "gear", subject=f"{a.actor}/{a.index}")


def _errand(play: Play, a: settlements.PlanActivity) -> Button:
    content, hero = play.content, play.world.actors[a.actor]
    activity, price = content.activities[a.errand.activity], settlements.price(play, hero, a.errand)
    label = f"{activity.name}: {content.items[a.errand.item].name}" if a.errand.item else activity.name
    gain = referee_notes.describe_consequence(content, None, activity.success)
    note = activity.text + (f" {sentence(gain)} on a success." if gain and activity.attribute else "")
    button = Button(a, label, "errand", activity.icon, note, a.actor, f"{price} silver" if price else "")
    made = settlements.resolution(play, hero, a.errand)
    return numbers.with_odds(button, made, (activity.attribute or "charm").title()) if made else button
