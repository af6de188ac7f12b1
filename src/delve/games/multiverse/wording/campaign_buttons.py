"""This module turns the party's and the Delve Master's answers in an adventure into buttons."""

from collections.abc import Iterator

from delve.games.multiverse.adventure import alarm, conclusion, region_map, reputation, requirements
from delve.games.multiverse.campaign import (
    demands,
    encounter_start,
    exploration_activities,
    hexploration,
    obstacles,
    resting,
    scenes,
    settlements,
    sites,
    social_conflict,
    timekeeping,
    unscripted,
)
from delve.games.multiverse.entries.adventures import Way
from delve.games.multiverse.entries.voices import Demand
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.hex_map import Land
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import inventory, rations
from delve.games.multiverse.referee import story_tools
from delve.games.multiverse.wording import calendar, numbers
from delve.kernel.display import Button
from delve.kernel.english import counted, listed, midsentence
from delve.kernel.prompts import Answer

UNTOLD = ("An untold tale", "A new adventure, made up for this party and its level.", "rolling-dices")
_PACES = {
    1: ("Steady", "One Travel each, which leaves a hand free."),
    2: ("Fast", "Two Travels each."),
    3: ("Push", "Risky, and everyone ends the day Fatigued."),
}
_TACKS = {
    "sway": ("charm", ""),
    "read": ("semi-closed-eye", "Learn their mind."),
    "reason": ("open-book", "Also lowers the Mark."),
}
_LEVERS = {"gain": "two-coins", "safety": "shield", "pride": "crown", "mercy": "dove"}


def land_text(land: Land) -> str:
    return f"{land.leagues} leagues to cross. Forage Mark {land.forage}." if land.leagues else "It cannot be crossed."


def of(play: Play, answer: Answer) -> Button | None:
    return _story(play, answer) or _going(play, answer) or _talk(play, answer) or _mastering(play, answer)


def _way(answer: Answer, way: Way, group: str, subject: str = "") -> Button:
    icon = "conversation" if group == "topic" and way.icon == "direction-signs" else way.icon
    return Button(answer, way.label, group, icon, way.text, subject, f"{way.price} silver" if way.price else "")


def _story(play: Play, a: Answer) -> Button | None:
    world = play.world
    match a:
        case scenes.Embark(adventure=str(id)):
            adventure = play.content.adventures[id]
            return Button(
                a,
                adventure.name,
                "adventure",
                adventure.icon,
                adventure.text,
                cost="Won" if id in world.finished else f"Level {adventure.level}",
            )
        case scenes.Embark():
            return Button(a, UNTOLD[0], "adventure", UNTOLD[2], UNTOLD[1])
        case scenes.Take():
            return _way(a, a.found(play), "way")
        case obstacles.Tackle():
            _, approach, made = a.parts(play)
            button = Button(
                a, approach.label, "approach", play.content.terms[approach.attribute].icon, subject=a.obstacle
            )
            return numbers.with_odds(button, made, f"{world.actors[a.actor].name}, {approach.attribute.title()}")
        case encounter_start.ReturnToFight():
            journey = world.current_adventure
            band = journey.adventure.bands[journey.unfinished[journey.at]]
            return Button(
                a,
                f"Face them again: {band.name}",
                "way",
                "crossed-swords",
            )
        case settlements.SpendDay():
            abed = listed(hero.name for hero in settlements.patients(play))
            note = (
                f"It takes 24 hours, to let {abed} Recuperate."
                if abed
                else "Everyone does what they have picked. It takes 8 hours."
            )
            return Button(a, "Spend the day", "day", "village", note)
        case inventory.Provision():
            return Button(a, "Buy a day's food", "provision", "meat", cost=f"{rations.rations_needed(play)} silver")
        case resting.Rest():
            return Button(
                a,
                "Rest for a day" if a.hours == 24 else f"Rest {a.hours} hours",
                "rest",
                "campfire",
                _rest(play, a.hours * 60),
            )
        case resting.Camp():
            minutes = resting.night(play)
            label = f"{'Sleep' if timekeeping.in_town(play) else 'Camp'} until {calendar.time(world.minutes + minutes)}"
            return Button(
                a, label, "rest", "night-sleep", _rest(play, minutes), cost=counted(round(minutes / 60), "hour")
            )
        case conclusion.Abandon():
            note = "The party keeps what it has, and goes home."
            if reputation.is_at_stake(play):
                note += " It has been paid in advance, so it gets no more gifts or wages until it wins an adventure."
            return Button(a, "Give up the adventure", "abandon", "flying-flag", note)
        case conclusion.ReturnHome():
            return Button(
                a, "On to another adventure", "main", "campfire", "A week will pass, and everyone will be whole again."
            )
    return None


def retreat_note(play: Play) -> str:
    journey, note = play.world.journey, "Bots make for a way out, and drag the fallen."
    if not (journey and journey.scripted):
        return note
    guard = ", and nobody can sneak here again" if alarm.lair(play) else ""
    return f"{note} Running leaves everyone Fatigued. These foes will get help{guard}."


def _rest(play: Play, minutes: int) -> str:
    price = " Meanwhile, help will reach your foes." if alarm.brings_help(play, minutes) else ""
    return _what_rest_does(play, minutes) + price


def _what_rest_does(play: Play, minutes: int) -> str:
    if not resting.helps(play, minutes):
        return "Too soon to heal or prepare again." + (" It ends Fatigued." if minutes >= resting.FULL else "")
    return f"Heals {'twice ' if minutes >= resting.FULL else ''}Endurance, and refills Essence and Heroics."


def _going(play: Play, a: Answer) -> Button | None:
    actors = play.world.actors
    match a:
        case hexploration.March():
            place, leagues, pace = (
                region_map.shown_places(play).get(a.to),
                region_map.routes(play)[a.to][0],
                hexploration.pace(play),
            )
            nights = max(0, (leagues + play.world.current_adventure.day.leagues - 1) // pace) if pace else 0
            note = f"About {counted(leagues, 'league')}"
            if nights:
                note += f", with {counted(nights, 'night')} in camp"
            return Button(
                a,
                f"Travel to {midsentence(place.name)}" if place else "Scout the nearest unknown land",
                "march",
                place.icon if place else "spyglass",
                f"{note}.",
                str(a.to),
            )
        case exploration_activities.SetPace():
            return Button(a, _PACES[a.multiple][0], "pace", note=_PACES[a.multiple][1])
        case exploration_activities.Sneak():
            besides = "shutters their light" if play.world.mapped else "may slip past what the road brings"
            note = f"Every Hero takes up Stealth, and {besides}. It takes the place of their last activity"
            note += "." if play.world.mapped else ", which on the road may halve the party's pace."
            note += f" They have heard fighting here, so it has −{-alarm.WARY}." if alarm.is_wary(play) else ""
            note = "They are on guard here, and it will hide nobody." if alarm.is_on_guard(play) else note
            return Button(a, "Everyone sneaks", "sneak", "hidden", note)
        case sites.Walk():
            first = next(
                requirements.features(play, spot.letter)[0]
                for spot in requirements.known_spots(play)
                if spot.square == a.to
            )
            return Button(a, f"Go over: {requirements.name(first)}", "walk", first.icon, subject=str(a.to))
        case sites.Explore():
            return Button(
                a, "Explore onward", "walk", "torch", "To the nearest unknown ground, until something turns up."
            )
        case sites.Search():
            return Button(
                a,
                f"{actors[a.actor].name} searches",
                "search",
                "eye-target",
                "A secret Seek of everything within 8 squares.",
                a.actor,
                "10 minutes",
            )
        case sites.Lead():
            return Button(a, actors[a.actor].name, "lead", actors[a.actor].kind.icon, subject=a.actor)
        case sites.Attack():
            return Button(
                a,
                "Confront them",
                "way",
                "crossed-swords",
                "You can then fight or parley. Or walk on, and hope to go unnoticed.",
            )
    return None


def _talk(play: Play, a: Answer) -> Button | None:
    match a:
        case scenes.Ask():
            return _way(a, a.found(play), "topic", a.person)
        case social_conflict.StartContest():
            contest = next(
                person.contest
                for person in requirements.people(play, requirements.letters_here(play))
                if person.name == a.person
            )
            assert contest
            return Button(a, contest.label, "topic", "charm", contest.stakes, a.person, "Contest")
        case social_conflict.Parley():
            early = play.world.phase == "setup"
            cost = "the free actions, and gives them an Edge" if early else "each Hero an action"
            terms = (
                "They look beaten, and may give up."
                if social_conflict.look_beaten(play)
                else "Peace will have a price, and other foes will then be harder to talk down."
            )
            return Button(a, "Parley", "parley", "conversation", f"{terms} Failing costs {cost}.")
        case social_conflict.MeetDemand():
            now = play.top(social_conflict.SocialConflict)
            demand = now.voice.demands[a.index]
            speaker = play.world.actors[now.last].name if now.last in play.world.actors else "the leader"
            price = listed(list(_prices(play, demand, speaker))) or "nothing"
            spoils = " They keep their spoils." if now.foes else ""
            return Button(a, demand.label, "demand", "shaking-hands", f"It costs {price}.{spoils}")
        case social_conflict.Argue():
            hero, (icon, note) = play.world.actors[a.actor], _TACKS[a.tack]
            label = f"Appeal to {a.lever}" if a.lever else {"read": "Read them", "reason": "Reason with them"}[a.tack]
            made = play.top(social_conflict.SocialConflict).resolution(play, hero, a.tack)
            return numbers.with_odds(
                Button(a, label, "argue", _LEVERS.get(a.lever or "", icon), note, hero.id),
                made,
                f"{hero.name}, {social_conflict.KEYED[a.tack].title()}",
            )
        case social_conflict.Concede():
            now = play.top(social_conflict.SocialConflict)
            label = "Let it go" if not now.demanding else "Refuse, and fight" if now.foes else "Refuse"
            return Button(a, label, "concede", "cancel")
    return None


def _prices(play: Play, demand: Demand, speaker: str) -> Iterator[str]:
    if demand.silver:
        yield f"{demand.silver} silver"
    if demand.food:
        yield counted(demands.rations_asked(play, demand), "ration")
    if demand.treasure:
        found = demands.treasure(play)
        yield f"{found[0].name}'s {play.content.items[found[1].item].name}" if found else "the party's dearest item"
    if demand.hours:
        yield counted(demand.hours, "hour")
    if demand.fatigue:
        yield "Fatigue for all"
    if demand.harm:
        yield f"{demand.harm} damage to {speaker}"


def _mastering(play: Play, a: Answer) -> Button | None:
    if isinstance(a, story_tools.Freeform):
        return Button(
            a, unscripted.BLANK.name, "adventure", unscripted.BLANK.icon, "No script: you stage each scene as you go."
        )
    match a:
        case obstacles.Judge():
            label = "It cannot be done" if a.mark is None else f"Mark {a.mark}" if a.mark else "It simply works"
            return Button(a, label, "main", "gavel")
        case unscripted.TellNothing():
            return Button(a, "There is nothing to learn", "main", "cancel")
        case unscripted.ComeRound():
            journey = play.world.current_adventure
            scene = journey.adventure.scenes[a.scene]
            label = "The story goes on here" if a.scene == journey.at else f"The story goes on: {scene.name}"
            return Button(a, label, "main", scene.icon, "Dying Heroes come round with 1 Hit.")
        case unscripted.EndInDefeat():
            return Button(a, "The story ends here", "main", "tombstone", "It is a defeat, and its scenes are put away.")
        case story_tools.LeaveScript() if not play.world.current_adventure.scripted:
            return Button(a, "Take up the script", "script", "quill-ink")
        case story_tools.LeaveScript():
            return Button(
                a,
                "Leave the script",
                "script",
                "quill-ink",
                "Its choices, clocks and random encounters wait until you take it up again.",
            )
        case story_tools.Cut():
            scene = play.world.current_adventure.adventure.scenes[a.scene]
            return Button(a, scene.name, "cut", scene.icon)
        case story_tools.Reveal():
            clue = play.world.current_adventure.adventure.clues[a.clue]
            return Button(a, clue.text, "reveal", cost="False" if clue.false else "")
        case story_tools.MoveClock():
            return Button(
                a,
                "Tick" if a.by > 0 else "Turn back",
                "wind",
                subject=play.world.current_adventure.adventure.clocks[a.clock].name,
            )
    return None


def compass(start: int, end: int) -> str:
    (x, y), (to_x, to_y) = grid.xy(start), grid.xy(end)
    north_south = "north" if to_y < y else "south" if to_y > y else ""
    east_west = "west" if to_x < x else "east" if to_x > x else ""
    return north_south + east_west
