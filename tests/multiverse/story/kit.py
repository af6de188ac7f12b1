"""A Multiverse campaign with one call on offer and only the storylets given, played with loaded dice."""

from random import Random

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.adventure import requirements
from delve.games.multiverse.campaign.obstacles import Tackle
from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.model.world import SLOTS
from delve.games.multiverse.party.lobby import Bring
from delve.games.multiverse.quick_start import DEFAULT_PARTY
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.autoplay import new_state, next_move
from delve.kernel.game import prompt_for
from delve.kernel.prompts import Rolled
from delve.kernel.salt import SALT
from delve.kernel.seats import PARTY
from delve.story import campaign
from delve.story.entries import Storylet

CALLS = {
    "raid": "the_kings_stew",
    "siege": "the_wedding_at_the_ford",
    "mystery": "the_warm_cellar",
    "heist": "the_sunday_takings",
    "escort": "the_fever_bark",
    "hunt": "the_tooth_collector",
}
ARC = "the_uncrowned"


def storylet(slot, **fields):
    named = {"id": f"test_{slot}", "name": slot, "source": "house", "slot": slot, "text": f"Here is the {slot}."}
    return msgspec.convert(named | fields, Storylet)


class Chapter:
    """While `lucky`, the party rolls its best and everybody else their worst. Otherwise it is the other way round."""

    def __init__(self, structure, *storylets, seed=1, party=DEFAULT_PARTY, content=None, call=None):
        content, call = content or built_in(), call or CALLS[structure]
        calls = {id: content.calls[id] for id in (call, content.arcs[ARC].finale)}
        arcs = {ARC: content.arcs[ARC]}
        told = {entry.id: entry for entry in storylets}
        self.game = Multiverse(replace(content, arcs=arcs, calls=calls, storylets=told, buildings={}))
        self.state = new_state(self.game, [(slot, Bring(hero)) for slot, hero in zip(SLOTS, party, strict=False)])
        self.rng, self.lucky, self.events = Random(seed), True, []
        self.say(campaign.Begin(ARC))
        self.say(campaign.AnswerCall(call))

    @property
    def world(self):
        return self.state.world

    @property
    def journey(self):
        return self.world.journey

    @property
    def prompt(self):
        return next(prompt for prompt in self.game.prompts(self.state) if prompt.blocking)

    @property
    def ways(self):
        return requirements.ways(self.game.play(self.state), {""})

    @property
    def outcome(self):
        return self.journey.ending and self.journey.ending.outcome

    @property
    def foes(self):
        return [actor for actor in self.world.present if actor.side == "adversaries"]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def card(self, name):
        return next(card for card in self.world.saga.cards.values() if card.name == name)

    def cast(self, role):
        return self.world.saga.cards[self.world.saga.chapter.cast[role]]

    def _apply(self, prompt, answer):
        self.events += [notice.event for notice in self.game.apply(self.state, prompt, answer)]

    def _roll(self):
        while prompt := self.game.roll(self.state):
            best = (prompt.role in SLOTS) == self.lucky
            fair = prompt.roll == SALT
            faces = (self.rng.randint(1, sides) if fair else sides - 1 if best else 2 for sides in prompt.roll.sides)
            self._apply(prompt, Rolled(tuple(faces)))

    def say(self, answer, role=PARTY):
        self._apply(prompt_for(self.game.prompts(self.state), role, answer), answer)
        self._roll()

    def take(self, words):
        self.say(Take(next(way.label for way in self.ways if words in way.label)))

    def tackles(self):
        return [option.answer for option in self.prompt.open_options if isinstance(option.answer, Tackle)]

    def tackle(self, name=""):
        self.say(next(answer for answer in self.tackles() if name in answer.obstacle))

    def play(self, until=lambda: False):
        """The bots play until that holds, or the adventure has ended."""
        for _ in range(5000):
            if until() or self.journey.ending:
                return self
            roles = frozenset(role.id for role in self.game.roles(self.state) if not role.empty) | {PARTY}
            self._apply(*next_move(self.game, self.state, roles, self.rng))
            self._roll()
        raise AssertionError("The bots have stalled.")

    def reach(self, scene):
        self.play(lambda: self.journey.at == scene and self.prompt.kind == "scene")
        assert self.journey.at == scene
        return self

    def meet_villain(self):
        self.play(lambda: "villain" in self.journey.engaged and self.prompt.kind == "setup")
        assert not self.journey.ending
        return self
