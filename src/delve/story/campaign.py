"""This module runs a saga from its founding to its epilogues.

1. `Begin` founds it from an arc. A table that has finished an adventure with no saga is given one by a bot.
2. At home, the party sees two or three calls, may rebuild the town, and answers one call. The others get worse.
3. The game starts the adventure, pushes `set_out`, tells storylets at its own moments, and calls `close` at the end.
4. Back at home, the game pushes `ComeHome`: the nemesis's plan takes a step, and new calls arrive.
5. After the last step the only call is the finale, and closing that tells the ending and an epilogue for each Hero.
"""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from msgspec.structs import replace

from delve.kernel import frames
from delve.kernel.cards import by_name
from delve.kernel.english import midsentence
from delve.kernel.game import Outcome
from delve.kernel.prompts import Answer, Option, Prompt, Roll
from delve.kernel.salt import SALT
from delve.kernel.seats import EVERYONE, PARTY
from delve.story import cards, results, roles, selection, telling, templates
from delve.story.entries import Arc, Building, Call, CardChange, Result
from delve.story.events import AFTERWARD, StoryHeading, StoryTold
from delve.story.results import Frame
from delve.story.rules import Play, content_of, rules_for, saga_of
from delve.story.saga import CardFacts, Cast, Chapter, OpenCall, Saga

HOME, FOUNDING, VOICE = "campaign", "founding", "voice"
"""These are the kinds of this module's prompts."""
MUSTERED = 4
"""This many storylets at most say what the party's past brings to the finale."""
MENACE_A_STEP = 3
"""This much menace makes the finale one step harder."""
BEATEN = "beaten"
"""A game sets this flag of the chapter when the villain is beaten in a fight."""


class Begin(Answer, tag="story_begin", frozen=True):
    """The party begins a campaign. With no arc named, it gets one that follows its last adventure, or a new one."""

    sets_out: ClassVar[bool] = True
    arc: str | None = None

    def apply(self, play: Play, role: str) -> None:
        play.push(Founding(self.arc))


class Founding(frames.RollFrame[Play], tag="story_founding", frozen=True):
    arc: str | None

    def dice(self, play: Play) -> tuple[str, Roll]:
        return rules_for(play.content).duty, SALT

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        saga = play.world.saga = play.world.saga or Saga()
        saga.salt = faces[0]
        cards.meet_party(play)
        arcs = open_arcs(play)
        wanted = [arc for arc in arcs if arc.id == self.arc] or [arc for arc in arcs if saga.follows in arc.follows]
        chosen = selection.choose(play, "arcs", wanted or arcs, {}, repeat=True)
        assert chosen
        arc, saga.cast = chosen
        saga.arc, saga.steps, saga.menace, saga.follows = arc.id, 0, 0, ""
        play.emit(EVERYONE, StoryHeading(arc.name, templates.fill(saga, saga.cast, arc.text), arc.icon))
        _offer_calls(play, arc)


def open_arcs(play: Play) -> list[Arc]:
    """Return the arcs that could begin. One whose nemesis is dead cannot."""
    saga: Saga = play.world.saga or Saga()
    held = selection.flags(play) if play.world.saga else set()
    return [arc for arc in content_of(play).arcs.values() if selection.is_open(held, arc) and roles.find(saga, arc, {})]


def arc_of(play: Play) -> Arc | None:
    return content_of(play).arcs.get(saga_of(play).arc or "") if play.world.saga else None


def is_finale(play: Play) -> bool:
    arc = arc_of(play)
    return bool(arc and saga_of(play).steps >= len(arc.plan))


def call_of(play: Play) -> Call | None:
    """Return the call that the adventure under way answers."""
    chapter = play.world.saga and saga_of(play).chapter
    return content_of(play).calls.get(chapter.call) if chapter else None


def _offer_calls(play: Play, arc: Arc) -> None:
    """Offer two calls, or now and then three, whose structures and enemies differ from each other and the past's."""
    saga, calls = saga_of(play), content_of(play).calls
    finales = {other.finale for other in content_of(play).arcs.values()}
    while not is_finale(play) and len(saga.calls) < (3 if saga.steps % 3 == 1 else 2):
        offered = [calls[waiting.call] for waiting in saga.calls]
        busy = frozenset(id for waiting in saga.calls for id in waiting.cast.values())
        others = [call for call in calls.values() if call.id not in finales and call not in offered]
        seen = [chapter.structure for chapter in saga.history] + 2 * [call.structure for call in offered]
        fresh = [call for call in others if seen.count(call.structure) <= len(saga.history) // 4]
        enemies = _enemies_met(play) + [call.enemy for call in offered]
        rarest = min((enemies.count(call.enemy) for call in others), default=0)
        freshest = [call for call in fresh if enemies.count(call.enemy) == rarest]
        chosen = (
            selection.choose(play, "calls", freshest, saga.cast, False, busy)
            or selection.choose(play, "calls", fresh, saga.cast, False, busy)
            or selection.choose(play, "calls", others, saga.cast, len(saga.calls) < 2, busy)
        )  # fmt: skip
        if not chosen:
            break
        saga.calls.append(OpenCall(chosen[0].id, chosen[1]))
    if not saga.calls:
        _offer_finale(play, arc)


def _enemies_met(play: Play) -> list[str]:
    """Return the enemy of each call that has been answered, and that of the finale, which is sure to be met."""
    calls, arc = content_of(play).calls, arc_of(play)
    ids = [*(chapter.call for chapter in saga_of(play).history), *([arc.finale] if arc else [])]
    return [calls[id].enemy for id in ids if id in calls]


def _offer_finale(play: Play, arc: Arc) -> None:
    """Offer the last call. Its villain is the nemesis, and its place is home."""
    saga, call = saga_of(play), content_of(play).calls[arc.finale]
    saga.steps = len(arc.plan)
    given = saga.cast | {"villain": saga.cast["nemesis"], "place": saga.cast["home"]}
    for role in ("home", "nemesis"):
        saga.cards[given[role]].status = "well"
    if chosen := selection.choose(play, "calls", [call], given, repeat=True):
        saga.calls = [OpenCall(call.id, given | chosen[1])]
    else:
        saga.arc = None


def open_calls(play: Play) -> list[tuple[Call, OpenCall]]:
    calls = content_of(play).calls
    return [(calls[waiting.call], waiting) for waiting in saga_of(play).calls if waiting.call in calls]


def home_options(play: Play, barred: str | None) -> Iterator[Option]:
    """Yield what the party can do between adventures. The game says if it is `barred` from setting out."""
    if not arc_of(play) or not open_calls(play):
        yield from (Option(Begin(arc.id), barred=barred) for arc in open_arcs(play))
        return
    yield from (Option(AnswerCall(call.id), barred=barred) for call, _ in open_calls(play))
    rules, held = rules_for(play.content), selection.flags(play)
    for building in content_of(play).buildings.values():
        if f"built_{building.id}" not in held:
            yield Option(Rebuild(building.id), barred=rules.why_not_pay(play, building.cost))


def home_prompts(play: Play, barred: str | None) -> Iterator[Prompt]:
    """Yield the story's prompts for a party that is at home, with nothing on the stack. None of them blocks."""
    if options := tuple(home_options(play, barred)):
        yield Prompt(PARTY, HOME, options=options, blocking=False)
    saga: Saga | None = play.world.saga
    if saga and not saga.salt and options and not barred:
        yield Prompt(rules_for(play.content).duty, FOUNDING, options=(Option(Begin()),), blocking=False)
    yield from voice_prompts(play)


def voice_prompts(play: Play) -> Iterator[Prompt]:
    """Let each Hero's player say whether the story may speak for them. A bot says yes."""
    if arc_of(play):
        known = saga_of(play).cards
        for member in rules_for(play.content).members(play):
            card = known.get(by_name("person", member.name))
            if member.alive and member.role:
                option = Option(LetStorySpeak(), on=bool(card and card.voiced))
                yield Prompt(member.role, VOICE, options=(option,), blocking=False, lasting=True)


class LetStorySpeak(Answer, tag="story_voice", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        id = next(id for id, held in cards.meet_party(play).items() if held == role)
        card = saga_of(play).cards[id]
        card.voiced = not card.voiced
        if any(member.nameless for member in rules_for(play.content).members(play) if member.role == role):
            cards.name_companion(play, id, role)


class Rebuild(Answer, tag="story_rebuild", frozen=True):
    building: str

    def apply(self, play: Play, role: str) -> None:
        saga, building = saga_of(play), content_of(play).buildings[self.building]
        id = cards.remember(saga, CardFacts(building.name, "place", "it", ["building", building.id], met=saga.number))
        saga.cards[id].status = "well"
        cards.file_in_book(play, id, templates.fill(saga, saga.cast, building.built))
        results.apply(play, Result(text=building.built, coin=-building.cost), saga.cast)


def standing_buildings(play: Play) -> list[Building]:
    held = selection.flags(play)
    return [building for building in content_of(play).buildings.values() if f"built_{building.id}" in held]


class AnswerCall(Answer, tag="story_answer_call", frozen=True):
    sets_out: ClassVar[bool] = True
    call: str

    def apply(self, play: Play, role: str) -> None:
        saga = saga_of(play)
        call, taken = next(pair for pair in open_calls(play) if pair[0].id == self.call)
        saga.calls.remove(taken)
        foes = round(saga.menace / MENACE_A_STEP) if is_finale(play) else taken.left
        saga.chapter = Chapter(
            templates.fill(saga, taken.cast, call.name), call.structure, call.id, taken.cast, foes=foes
        )
        for part in ("patron", "villain"):
            cards.change(play, taken.cast[part], CardChange(status="well", tags=(part,)))
        roles.bring_on(saga, {role: id for role, id in taken.cast.items() if role != "nemesis"})
        rules_for(play.content).embark(play, saga.chapter)


def fill(play: Play, text: str) -> str:
    """Fill a text with the names of the arc's cast and the present call's."""
    saga = saga_of(play)
    return templates.fill(saga, saga.cast | (saga.chapter.cast if saga.chapter else {}), text)


def set_out(play: Play) -> list[Frame]:
    """Return the frames for the start of a chapter: what home gives, and what the past brings to a finale."""
    if not telling.in_chapter(play):
        return []
    gifts = (results.ApplyResult(building.gives, saga_of(play).cast) for building in standing_buildings(play))
    return [*gifts, *([telling.Tell("muster")] * MUSTERED if is_finale(play) else [])]


def set_flag(play: Play, flag: str) -> None:
    """Set a flag for the rest of this adventure."""
    if telling.in_chapter(play) and (chapter := saga_of(play).chapter) and flag not in chapter.flags:
        chapter.flags.append(flag)


def mourn(play: Play) -> None:
    """Tell of each Hero's death that has not been told yet."""
    if not telling.in_chapter(play):
        return
    cards.meet_party(play)
    for card in [card for card in saga_of(play).cards.values() if card.hero and card.status == "dead"]:
        if cards.MOURNED not in card.tags:
            card.tags.append(cards.MOURNED)
            card.seen = saga_of(play).number
            set_flag(play, "death")
            telling.tell(play, "death", card.name)


def note_wound(play: Play, name: str) -> None:
    """Tell of a Hero who has nearly died, once in an adventure."""
    if telling.once(play, "scar"):
        telling.tell(play, "scar", name)


def close(play: Play, outcome: Outcome, id: str, title: str, met: Iterable[CardFacts] = ()) -> None:
    """Record how an adventure ended, and tell what came of it. It asks nothing and pushes nothing.

    An adventure that answered no call is remembered by its `id` and `title`, with the cards of those who were `met`.
    """
    saga = play.world.saga = play.world.saga or Saga()
    chapter = saga.chapter or Chapter(title)
    chapter.outcome = outcome
    if call := call_of(play):
        _tell_ending(play, call, chapter)
    elif not saga.chapter:
        saga.follows = id
        for facts in met:
            facts.met = facts.seen = saga.number
            cards.remember(saga, facts)
    saga.history.append(Chapter(chapter.title, chapter.structure, chapter.call, {}, outcome, chapter.returning))
    saga.chapter = None


def _tell_ending(play: Play, call: Call, chapter: Chapter) -> None:
    saga, won = saga_of(play), chapter.outcome == "victory"
    cast, finale = saga.cast | chapter.cast, is_finale(play)
    chapter.flags.append(chapter.outcome or "")
    mourn(play)
    if not any(card.hero and card.status == "dead" and card.seen == saga.number for card in saga.cards.values()):
        # Whoever died has been raised.
        chapter.flags = [flag for flag in chapter.flags if flag != "death"]
    result = call.won if won else call.failed
    if cards.is_estranged(saga.cards[cast["patron"]]):
        result = replace(result, says={}, coin=min(0, result.coin), treasure=min(0, result.treasure))
    if saga.cards[cast["patron"]].status == "dead" and "{patron" in result.text:
        result = replace(result, text="{patron} does not live to hear how it ended.")
    results.apply(play, result, cast)
    saga.flags.append(f"{'won' if won else 'failed'}_{call.id}")
    villain = cast["villain"]
    if saga.cards[villain].status == "well" and (finale or villain != cast["nemesis"]):
        fate = CardChange(status="dead" if won and BEATEN in chapter.flags else "fled")
        saga.cards[villain].standing = min(-1, saga.cards[villain].standing)
        cards.change(play, villain, fate)
    if finale:
        _end_arc(play, cast, won)
    else:
        results.add_menace(play, 0 if won else 1)
        telling.tell(play, "homecoming")


def _end_arc(play: Play, cast: Cast, won: bool) -> None:
    saga, arc = saga_of(play), arc_of(play)
    assert arc
    ending = arc.lost if not won else arc.costly if "menaced" in selection.flags(play) else arc.won
    play.emit(EVERYONE, StoryHeading(AFTERWARD, templates.fill(saga, cast, ending), arc.icon))
    cards.meet_party(play)
    for card in [card for card in saga.cards.values() if card.hero and "remembered" not in card.tags]:
        telling.tell(play, "epilogue", card.name)
        if card.status == "dead":
            card.tags.append("remembered")
    saga.flags.append(f"{'won' if won else 'failed'}_{arc.id}")
    saga.arc, saga.calls = None, []


class ComeHome(Frame, tag="story_come_home", frozen=True):
    """A game pushes this when the party is back in its lobby after any adventure."""

    def run(self, play: Play) -> None:
        if not (arc := arc_of(play)) or is_finale(play):
            return
        saga = saga_of(play)
        saga.steps += 1
        home = saga.cards[saga.cast["home"]].name
        step = templates.fill(saga, saga.cast, arc.plan[saga.steps - 1])
        play.emit(EVERYONE, StoryHeading(f"Back in {midsentence(home)}", step, arc.icon))
        left, saga.calls = open_calls(play), []
        for call, waiting in left:
            _leave(play, call, waiting)
        play.push(*([] if is_finale(play) else [telling.Tell("town")]), OfferCalls())


def _leave(play: Play, call: Call, waiting: OpenCall) -> None:
    """Let a call that the party left get worse, or be lost if it already has. It lapses if its cast has changed."""
    saga = saga_of(play)
    if not all(saga.cards[id].status in _statuses(call, role) for role, id in waiting.cast.items()):
        return
    if not waiting.left and not is_finale(play):
        waiting.left = 1
        saga.calls.append(waiting)
        if call.worse:
            worse, plea = (templates.fill(saga, waiting.cast, text) for text in (call.worse, call.text))
            play.emit(EVERYONE, StoryTold(worse, background=plea))
    elif waiting.left:
        saga.flags.append(f"lost_{call.id}")
        roles.bring_on(saga, waiting.cast)
        results.apply(play, call.lost, waiting.cast)


def _statuses(call: Call, role: str) -> tuple[str, ...]:
    return call.cast[role].status if role in call.cast else ("well",)


class OfferCalls(Frame, tag="story_offer_calls", frozen=True):
    def run(self, play: Play) -> None:
        if arc := arc_of(play):
            _offer_calls(play, arc)
