"""This module turns listed answers into buttons, with the odds of each use of a talent."""

from fractions import Fraction
from functools import lru_cache

from delve.games.multiverse.campaign import encounter_end
from delve.games.multiverse.combat import (
    endings,
    falling,
    forecast,
    health,
    humanoid,
    objectives,
    reactions,
    rounds,
    standing_orders,
    talents,
    targeting,
)
from delve.games.multiverse.encounter import free_actions, lifecycle, lingering, lone_encounter
from delve.games.multiverse.entries.combat import DamageEffect, Effect
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock, stat_block
from delve.games.multiverse.model.world import CREATURES, Actor, Play, TalentUse
from delve.games.multiverse.party import membership, talents_between_fights
from delve.games.multiverse.referee import combat_tools, map_tools, overruling
from delve.games.multiverse.stats import matchups, vision
from delve.games.multiverse.stats.matchups import Matchup
from delve.games.multiverse.wording import (
    bot_orders,
    campaign_buttons,
    hero_buttons,
    lingering_buttons,
    numbers,
    rules_blocks,
    set_pieces,
    warnings,
)
from delve.games.multiverse.wording.log_lines import ENDINGS
from delve.kernel.display import Button, Odds
from delve.kernel.english import counted, percent
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import PARTY

_HABITS = {
    talents.ESSENCE: "Spend Essence to be healed, but for the last",
    health.PICKING: "Take the best damage bonus",
    rounds.CLAIMING: "Go first among the Heroes",
    reactions.UNSEEN: "While unseen, take a reaction that is set to Ask",
}
_BASICS: dict[type[Answer], tuple[str, str, str]] = {
    humanoid.StandUp: ("Stand up", "step", "urgent"),
    humanoid.DropProne: ("Drop Prone", "", "other"),
    humanoid.RollOut: ("Roll on the flames", "interact", "urgent"),
    humanoid.LetGo: ("Let go", "", "other"),
    humanoid.Flee: ("Flee", "stride", "other"),
    humanoid.Yield: ("Surrender", "", "other"),
    humanoid.Seek: ("Seek", "seek", "other"),
    humanoid.Hide: ("Hide", "hide", "other"),
    humanoid.Sustain: ("Continue Casting", "continue_casting", "urgent"),
    humanoid.Escape: ("Escape", "escape", "urgent"),
    humanoid.Climb: ("Climb", "climb", "urgent"),
    humanoid.Rouse: ("Rouse {target}", "interact", "urgent"),
    humanoid.Drench: ("Drench {target}", "interact", "urgent"),
    humanoid.Drag: ("Drag {target}", "interact", "urgent"),
    objectives.Work: ("", "interact", "urgent"),
    humanoid.Door: ("{verb} the door", "interact", "door"),
}


def of(play: Play, prompt: Prompt, option: Option) -> Button:
    answer = option.answer
    if isinstance(answer, standing_orders.SetStandingOrder):
        return _habit(answer, _HABITS.get(answer.about) or play.content.talents[answer.about].name, option.on)
    if isinstance(answer, standing_orders.OrderBots):
        return bot_orders.button(answer, play.world.actors[answer.target].name if answer.target else "", option.on)
    button = _in_a_fight(play, prompt, option) or _around_a_fight(play, prompt, answer)
    button = (
        button
        or hero_buttons.of(play, answer)
        or lingering_buttons.of(play, answer)
        or campaign_buttons.of(play, answer)
    )
    assert button, answer
    button.barred, button.on, button.warning = option.barred or "", option.on, warnings.of(play, prompt, answer)
    return button


@lru_cache(maxsize=4096)
def _habit(answer: standing_orders.SetStandingOrder, about: str, on: bool | None) -> Button:
    """Return a standing order's button. These are most of the buttons that a table sends, and seldom change."""
    return Button(answer, answer.habit.title(), "habit", subject=answer.actor, on=on, rule=about)


def talent_button(
    play: Play, actor: Actor, deed: TalentUse, answer: Answer, group: str, with_odds: bool = True
) -> Button:
    talent = play.content.talents[deed.talent]
    weapon, target = targeting.weapon_of(play, deed), play.world.actors[deed.target or actor.id]
    label = f"{talent.name}: {weapon.name}" if weapon else talent.name
    done = actor.casting[1] if actor.casting and actor.casting[0] == deed else actor.progress.get(talent.id, 0)
    uncounted = targeting.is_free(talent, deed) or (
        talent.kind == "reaction" and not targeting.takes_actions(play, actor, deed)
    )
    steps = 0 if uncounted else talent.steps - done
    costs = [
        counted(steps, "action") if steps else "No action",
        *(f"{n} {pool}" for pool, n in (("Heroics", talent.heroics), ("Essence", talent.essence)) if n),
    ]
    wording = f"Go on with {label}" if done else label
    button = Button(
        answer,
        f"Sacrifice {wording}" if deed.sacrifice else wording,
        group,
        weapon.icon if weapon else talent.icon,
        subject=target.id if deed.square is None else str(deed.square),
        cost=", ".join(costs),
        rule=talent.id,
    )
    if with_odds:
        _add_forecast(play, actor, deed, target, button)
    return button


def _add_forecast(play: Play, actor: Actor, deed: TalentUse, target: Actor, button: Button) -> None:
    talent = play.content.talents[deed.talent]
    cautions, besides = _traits(stat_block(play, actor), deed.untargeted)
    notes = list(cautions)
    if talent.target != "self" and button.group != "preview":
        button.range = grid.runs(vision.known_view(play, actor, targeting.distance(stat_block(play, actor), deed)))
    if talent.area:
        button.area = grid.runs(targeting.area(play, actor, deed, chart=actor.for_players))
        caught = targeting.targets_in_area(play, actor, deed, vision.known_to(play, actor))
        harmful = talent.target != "ally" and talent.roll is not None
        names = [f"{other.name} (an ally!)" if harmful and other.side == actor.side else other.name for other in caught]
        if deed.square is not None:
            names = [name + _chance_to_hit(play, actor, deed, other) for name, other in zip(names, caught, strict=True)]
        notes.append(f"Catches {', '.join(names) or 'nobody in sight'}")
    if not (talent.area and target is actor):
        expected, button.odds, button.breakdown = _expectations(
            matchups.between(play, actor, target), deed.untargeted, actor.attacks
        )
        notes += expected
        if actor.condition("hidden") and "attack" in talent.elements:
            notes.append("The +2 from hiding counts only if it has not noticed you")
        if (drop := forecast.drop(play, actor, deed, target)) is not None:
            button.odds += (Odds("Drop", percent(drop)),)
    if besides:
        notes.append(
            rules_blocks.effects(play.content, besides, target.name if not talent.area else "each").rstrip(".")
        )
    button.note = ". ".join(notes) + ("." if notes else "")


def _chance_to_hit(play: Play, actor: Actor, deed: TalentUse, target: Actor) -> str:
    made, odds = forecast.forecast_use(play, actor, deed, target)
    return f" {percent(Fraction(odds.faces['success'] + odds.faces['crit'], 20))}%" if made else ""


def aim_button(play: Play, actor: Actor, aim: talents.Aim, group: str) -> Button:
    barred = aim.why_not_make(play, actor)
    button = talent_button(play, actor, aim.deed, aim, group, with_odds=not barred)
    button.barred = barred or ""
    return button


@lru_cache(maxsize=2 * MAX_BLOCKS)
def _traits(block: StatBlock, deed: TalentUse) -> tuple[tuple[str, ...], tuple[Effect, ...]]:
    """Return a talent's warnings, and what a success does besides damage."""
    cautions: tuple[str, ...] = ("Risky",) if "risky" in targeting.elements(block, deed) else ()
    if deed.sacrifice:
        cautions += ("Gone until you next rest",)
    return cautions, tuple(
        effect for effect in targeting.effects(block, deed, "success") if not isinstance(effect, DamageEffect)
    )


@lru_cache(maxsize=4 * MAX_BLOCKS)
def _expectations(
    matchup: Matchup, deed: TalentUse, earlier_attacks: int
) -> tuple[tuple[str, ...], tuple[Odds, ...], tuple[str, ...]]:
    """Return the notes, odds and breakdown that hold whatever Hits the target has."""
    made, dealt = forecast.forecast_in(matchup, deed, earlier_attacks)
    needed, breakdown = numbers.explained(made) if made else ("", ())
    notes = [needed] if made else []
    if dealt.mean:
        notes.append(f"Expect {dealt.mean:.1f} damage")
        for blow in forecast.expected_damage(forecast.once_used(matchup, deed), deed, "success"):
            breakdown += (f"{blow.type.title()} damage:", *numbers.breakdown(blow.ranked().parts))
    return tuple(notes), numbers.odds(made) if made else (), breakdown


def _basic(play: Play, actor: Actor, a: "humanoid.Basic") -> Button:
    label, rule, group = _BASICS[type(a)]
    other = play.world.actors.get(getattr(a, "target", ""))
    shut = isinstance(a, humanoid.Door) and grid.has(play.world.ground.opaque, a.square)
    label = label.format(target=other.name if other else "", verb="Open" if shut else "Close")
    button = Button(
        a, label, group, play.content.talents[rule].icon if rule else "", rule=rule, cost="1 action" if a.talent else ""
    )
    button.subject = other.id if other else ""
    if isinstance(a, humanoid.Door):
        button.subject, button.icon = str(a.square), "wooden-door"
    elif isinstance(a, objectives.Work) and play.world.objective:
        goal = play.world.objective.goal
        button.label, button.icon = set_pieces.work_label(goal), set_pieces.ICONS[type(goal)]
    elif isinstance(a, humanoid.Escape):
        button.odds = numbers.odds(humanoid.escape_resolution(play, actor))
    elif isinstance(a, humanoid.Climb) and not {"climb", "fly"}.intersection(actor.kind.speeds):
        button.odds = numbers.odds(humanoid.climb_resolution(play, actor))
    return button


def _free(play: Play, a: "free_actions.Free") -> Button:
    hero, talent = play.world.actors[a.actor], play.content.talents[a.talent]
    if a.deed:
        button = talent_button(play, hero, a.deed, a, "rare" if _seldom(play, hero, a.deed) else "deed")
    elif a.talent == "step":
        button = Button(a, f"Step {campaign_buttons.compass(hero.square, a.to)}", "step", subject=str(a.to))
    else:
        button = Button(a, talent.name, "main", talent.icon, rule=talent.id)
    button.cost = "Free" if a.talent != "step" else ""
    return button


def _seldom(play: Play, actor: Actor, deed: TalentUse) -> bool:
    """Say whether a use is rarely wanted: a sacrifice, or bare hands for somebody who holds a melee weapon."""
    weapons = (play.content.items[gear.item].weapon for gear in actor.gear if not gear.useless)
    return deed.sacrifice or (
        deed.item == targeting.UNARMED and any(weapon and weapon.range is None for weapon in weapons)
    )


def _outside_a_fight(play: Play, actor: Actor, deed: TalentUse, answer: Answer, group: str) -> Button:
    button = talent_button(play, actor, deed, answer, group, with_odds=False)
    whom = "the party" if play.content.talents[deed.talent].area else play.world.actors[button.subject].name
    button.label, button.cost = f"{button.label}: {whom}", ", ".join(button.cost.split(", ")[1:])
    button.note = rules_blocks.effects(play.content, targeting.effects(play, deed, "success"), whom)
    if not actor.hits and "risky" in targeting.elements(play, deed):
        button.note += f" It is Risky, and {actor.name} is Dying."
    return button


def _in_a_fight(play: Play, prompt: Prompt, option: Option) -> Button | None:
    actors, a = play.world.actors, option.answer
    match a:
        case talents.Use():
            # A Strike's odds are worth knowing before closing in.
            with_odds = option.barred is None or a.deed.talent == "strike"
            actor = actors[prompt.subject]
            return talent_button(play, actor, a.deed, a, "rare" if _seldom(play, actor, a.deed) else "deed", with_odds)
        case reactions.React():
            return talent_button(play, actors[prompt.subject.split("/")[0]], a.deed, a, "main")
        case humanoid.Basic():
            return _basic(play, actors[prompt.subject], a)
        case free_actions.Free():
            return _free(play, a)
        case free_actions.Forgo():
            return Button(a, "Ready", "main", "crossed-swords", "Take no more free actions.")
        case talents_between_fights.Tend():
            return _outside_a_fight(play, actors[a.actor], a.deed, a, "tend")
        case lingering.Remedy() if a.deed:
            return _outside_a_fight(play, actors[a.actor], a.deed, a, "main")
        case lingering.LashOut():
            button = talent_button(play, actors[prompt.subject], a.deed, a, "main")
            button.label += f", at {actors[button.subject].name}"
            return button
        case reactions.DeclineReaction():
            return Button(a, "Do nothing", "main")
        case rounds.Pass():
            return Button(a, "End turn", "pass", "hourglass", "Actions that are left can pay for reactions this round.")
        case rounds.Go():
            label = f"{actors[a.actor].name} goes" if prompt.role == CREATURES else f"{actors[a.actor].name}: I'll go"
            note = "" if vision.seen(play, actors[a.actor]) else "Unseen. If it goes first, no pause gives it away."
            return Button(a, label, "main", actors[a.actor].kind.icon, note, a.actor)
        case rounds.Defer():
            return Button(a, "Let the others go first", "main", "hourglass")
        case rounds.HandTo():
            hero = membership.hero_of(play, a.player)
            return Button(a, f"{hero.name if hero else 'That'}'s player", "main", hero.kind.icon if hero else "")
        case health.Endure(stay_awake=True):
            left = actors[prompt.subject].essence - 1
            return Button(
                a,
                "Lose 1 Essence",
                "main",
                "soul",
                f"Stay on your feet, with {left} left." if left else "It is your last, so you would die.",
            )
        case health.Endure():
            return Button(a, "Fall Unconscious", "main", "sleepy", "You keep your Essence, and can still be healed.")
        case talents.Accept():
            name = play.content.talents[a.talent].name
            if not a.willing:
                return Button(a, "Refuse it", "main")
            patient = actors[prompt.subject]
            note = f"{patient.name} has {patient.hits} of {patient.kind.hits} Hits."
            if patient.essence == 1:
                note += " With no Essence left, falling to 0 Hits is death."
            return Button(a, f"Spend 1 Essence on {name}", "main", "soul", note)
        case talents.ChooseFumble():
            return Button(
                a,
                "The weapon takes a Ding" if a.ding else "Lose an action",
                "main",
                "broken-axe" if a.ding else "hourglass",
            )
        case health.PickBonus():
            return Button(a, numbers.breakdown([Part(a.label, a.amount, dice=a.dice)])[0], "main")
        case falling.Dismiss():
            return Button(
                a,
                "Dismiss the slow descent",
                "dismiss",
                "feather",
                "You would fall the rest of the way.",
                a.actor,
                "1 action",
            )
    return None


def _around_a_fight(play: Play, prompt: Prompt, a: Answer) -> Button | None:
    content = play.content
    match a:
        case standing_orders.SetSurge():
            surger = play.world.actors[a.actor]
            note = "Each round, spend an action to go before the adversaries."
            if hindrance := rounds.why_not_surge(play, surger):
                note = f"Not possible now. {hindrance}"
            label = f"{surger.name}'s Heroic Surge is {'on' if surger.surge else 'off'}"
            return Button(a, label, "surge", "sprint", note, a.actor, rule="heroic_surge")
        case standing_orders.Don():
            return Button(a, a.attribute.title(), "habit", subject=a.actor, rule="Wear armor to suit")
        case lone_encounter.Choose():
            encounter = content.encounters[a.encounter]
            return Button(a, encounter.name, "main", encounter.icon, encounter.text)
        case encounter_end.SlipAway():
            return Button(a, "Slip away", "main", "hidden", "It works if nobody's Stealth has been seen through.")
        case lifecycle.Begin():
            return Button(a, "Begin the fight", "main", "crossed-swords")
        case encounter_end.MoveOn() if play.world.journey:
            return Button(a, "Carry on", "main", "torch")
        case encounter_end.MoveOn():
            return Button(a, "On to another fight", "main", "campfire", "You can rest first.")
        case endings.Retreat():
            return Button(
                a,
                "Call a retreat" if a.on else "Stand and fight",
                "morale",
                "run",
                campaign_buttons.retreat_note(play) if a.on else "",
            )
        case endings.End() if prompt.role == PARTY:
            return Button(
                a,
                "Surrender",
                "morale",
                "flying-flag",
                "The fight ends, and the party lives."
                + (" It may cost you the adventure." if play.world.journey else ""),
            )
        case endings.End():
            return Button(
                a, f"End it: {ENDINGS[a.outcome].lower()}", "main" if prompt.blocking else "end", "laurels-trophy"
            )
        case endings.PlayOn():
            return Button(a, "Play this round out", "main", "hourglass")
        case overruling.Restore():
            return Button(a, f"Restore {overruling.label(play.world.actors[a.actor], a.number)}", "in_force", "gavel")
        case combat_tools.SetState():
            term = content.terms[a.state]
            return Button(a, f"End {play.world.actors[a.actor].name}'s {term.name}", "in_force", term.icon)
        case combat_tools.ToggleDark():
            return Button(a, "Darkness", "tool", "candle-skull")
        case map_tools.LiftFog():
            return Button(a, "Lift the fog", "lift", "sun", "The party sees whatever is in its sight.")
        case map_tools.CoverNewMaps():
            return Button(a, "New maps start under fog", "cover", "fog", "Only the ground around the party is shown.")
        case combat_tools.OverruleRoll():
            return Button(a, a.result.title(), "decree")
    return None
