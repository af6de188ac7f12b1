"""This module puts the story's events and prompts into words, for both games."""

from collections.abc import Iterator

from delve.kernel.display import Button, Line, Odds, Question
from delve.kernel.english import midsentence, percent, sentence
from delve.kernel.events import Event
from delve.kernel.prompts import Option, Prompt
from delve.story import campaign, telling, templates
from delve.story.attempts import trying
from delve.story.attempts import wording as attempt_wording
from delve.story.entries import Result
from delve.story.events import Attempted, StoryChosen, StoryHeading, StoryNote, StoryTold
from delve.story.rules import Play, content_of, rules_for, saga_of
from delve.story.saga import Cast

_FATES = {"fled": "goes free", "captive": "is taken", "missing": "goes missing", "dead": "dies", "ruined": "is lost"}
_TITLES = {campaign.FOUNDING: "Let the story go on by itself", campaign.VOICE: "Your voice in the story"}


def describe_event(event: Event) -> Line | None:
    """Word one of the story's events. Any other gives None."""
    match event:
        case StoryTold():
            return Line(event.text, "story", speaker=event.speaker, story=True, aloud=not event.read)
        case StoryHeading():
            return Line(event.text, "heading", event.icon, event.name, story=True, aloud=True)
        case StoryChosen():
            return Line(f"The party's choice: {event.label}.", "aside", "direction-signs", story=True)
        case Attempted():
            return Line(f"{event.name} tries: {event.text}", "aside", "light-bulb", story=True)
        case StoryNote():
            return Line(event.text, "good" if event.good else "bad", aloud=not event.read)
    return None


def home_summary(play: Play) -> tuple[str, str] | None:
    """Return a table's title and status between the adventures of a campaign, or None if it is in no campaign."""
    if not (arc := campaign.arc_of(play)):
        return None
    number, length = saga_of(play).steps + 1, len(arc.plan) + 1
    return arc.name, f"At home, before {f'adventure {number} of {length}' if number < length else 'the finale'}"


def question(play: Play, prompt: Prompt) -> Question:
    """Word a prompt whose kind is one of `bots.KINDS`."""
    if prompt.kind == trying.KIND:
        return attempt_wording.question(play, prompt)
    buttons = [_button(play, option) for option in prompt.options]
    for button, option in zip(buttons, prompt.options, strict=True):
        button.barred, button.on = option.barred or "", option.on
    if prompt.kind == telling.KIND:
        title = play.top(telling.Choosing).title
    else:
        title = _TITLES.get(prompt.kind) or ("Who needs you most?" if campaign.arc_of(play) else "Begin a campaign")
    return Question(prompt.kind, prompt.role, prompt.subject, title, prompt.blocking, buttons, [], [])


def _button(play: Play, option: Option) -> Button:
    content, answer = content_of(play), option.answer
    match answer:
        case telling.Choose():
            return _choice_button(play, answer)
        case campaign.Begin(arc=None):
            return Button(answer, "Begin a campaign", "arc", "quill-ink", "The automatic referee tells a long story.")
        case campaign.Begin():
            arc = content.arcs[answer.arc or ""]
            return Button(answer, arc.name, "arc", arc.icon, arc.pitch, cost=f"{len(arc.plan) + 1} adventures")
        case campaign.AnswerCall():
            saga = saga_of(play)
            call, waiting = next(pair for pair in campaign.open_calls(play) if pair[0].id == answer.call)
            name, text = (templates.fill(saga, waiting.cast, words) for words in (call.name, call.text))
            urgency = "Last chance, and harder now" if waiting.left else ""
            return Button(answer, name, "call", call.icon, text, cost=urgency)
        case campaign.Rebuild():
            building, cast = content.buildings[answer.building], saga_of(play).cast
            note = f"{campaign.fill(play, building.text)} Each adventure: {stakes(play, building.gives, cast)}."
            cost = rules_for(play.content).coin_words(play, building.cost)
            return Button(answer, building.name, "building", building.icon, note, cost=cost)
    note = "Your character gives opinions, and has a story of their own."
    return Button(answer, "Let the story speak for me", "voice", "conversation", note)


def _choice_button(play: Play, answer: telling.Choose) -> Button:
    asked, saga = play.top(telling.Choosing), saga_of(play)
    choice, cast = asked.choices[answer.choice], asked.cast
    button = Button(answer, templates.fill(saga, cast, choice.label), "story")
    price, gain = templates.fill(saga, cast, choice.price), stakes(play, choice.result, cast)
    notes = [price, gain and f"{sentence(gain)}."]
    if attempt := choice.skill and rules_for(play.content).attempt(play, choice.skill, choice.difficulty):
        loss = stakes(play, choice.failure or Result(), cast)
        notes = [price, gain and f"Success: {gain}.", loss and f"Failure: {loss}."]
        button.cost = f"{attempt.member.name}, {attempt.trait}"
        button.odds = (Odds("Chance", percent(attempt.chance)),)
    button.note = " ".join(filter(None, notes))
    if companion := asked.urged.get(choice.label):
        button.opinion = f"{saga.cards[companion].name}: “{templates.fill(saga, cast, choice.urging)}”"
    return button


def stakes(play: Play, result: Result, cast: Cast) -> str:
    """Say in a few phrases what a result does."""
    return ", ".join((*rules_for(play.content).amounts(play, result), *_story_stakes(play, result, cast)))


def _story_stakes(play: Play, result: Result, cast: Cast) -> Iterator[str]:
    saga = saga_of(play)
    if result.foes:
        much = "much " if abs(result.foes) > 1 else ""
        yield f"the last fight is {much}{'harder' if result.foes > 0 else 'easier'}"
    if result.ally:
        yield templates.fill(saga, cast, f"help from {{{result.ally}}} in the last fight")
    if result.menace:
        yield f"the finale is {'harder' if result.menace > 0 else 'easier'}"
    for role, change in result.changes.items():
        name = saga.cards[cast[role]].name
        if change.status in _FATES:
            yield f"{name} {_FATES[change.status]}"
        elif change.standing:
            yield f"{'favor with' if change.standing > 0 else 'ill will from'} {midsentence(name)}"
