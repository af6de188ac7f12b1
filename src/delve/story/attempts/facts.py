"""This module lets a player write down, as a card, what an oracle's answer has made true."""

from typing import ClassVar, Literal

from delve.kernel.cards import Card, filing
from delve.kernel.names import name_key, tidy_name
from delve.kernel.prompts import Answer, Name, Prose, Refusal
from delve.kernel.seats import EVERYONE
from delve.story.attempts import ledger, targets
from delve.story.attempts.rules import attempt_rules
from delve.story.events import StoryTold
from delve.story.rules import Play
from delve.story.saga import CardFacts, Saga

FactKind = Literal["thread", "person", "place", "thing"]


class WriteFact(Answer, tag="write_fact", frozen=True, kw_only=True):
    """A person, place or thing is here from now on, and can be the target of an attempt. A thread is only a note."""

    voted: ClassVar[bool] = False
    text: Prose
    name: Name
    kind: FactKind = "thread"

    def apply(self, play: Play, role: str) -> None:
        name, text = tidy_name(self.name), " ".join(self.text.split())
        place = attempt_rules(play.content).surroundings(play)
        if not (name and text and place):
            raise Refusal("Say what is true, and give the card a name.")
        known = [target.name for target in targets.find(play, place)] + [who.name for who in place.performers]
        if self.kind != "thread" and name_key(name) in map(name_key, known):
            raise Refusal(f"{name} is here already. Write it as a fact, or give it another name.")
        # The card has an id of its own, since one found by name might be a secret card of the referee's.
        id, kept = f"fact-{play.world.new_id()}", ledger.write(play)
        kept.oracle = ""
        if self.kind != "thread":
            saga = play.world.saga = play.world.saga or Saga()
            saga.cards[id] = CardFacts(name, self.kind, None if self.kind == "person" else "it", met=saga.number)
            kept.written.setdefault(place.key, []).append(id)
        play.notices.append(filing(Card(id, self.kind, name, text), known=True, typed=True))
        play.emit(EVERYONE, StoryTold(text, read=True))
