"""The seating says who holds which role."""

from functools import cached_property

from delve.kernel.english import sentence
from delve.kernel.game import Game
from delve.kernel.prompts import Prompt, Refusal
from delve.kernel.seats import PARTY, REFEREE, Role, Seat, to_people
from delve.table.record import HOST, Record


class Seating:
    def __init__(self, record: Record, game: Game, roles: list[Role]) -> None:
        self.record = record
        referee = Role(REFEREE, "duty", sentence(game.referee), "gavel")
        self.roles = {role.id: role for role in (*roles, referee)}
        self.referee = record.seats.get(REFEREE)
        self._seats: dict[str, Seat] = {}

    def role(self, which: str) -> Role:
        if which not in self.roles:
            raise Refusal("There is no such seat at this table.")
        return self.roles[which]

    def holder(self, role: str) -> str | None:
        """Return the person who plays a role now: its borrower, or else its owner."""
        return self.record.loans.get(role) or self.owner(role)

    def owner(self, role: str) -> str | None:
        return self.referee if role in self.roles and self.roles[role].kind == "duty" else self.record.seats.get(role)

    @cached_property
    def bots(self) -> frozenset[str]:
        """Return the roles that bots play. People always decide for the party, and give the referee's own word."""
        unheld = (role.id for role in self.roles.values() if not role.empty and not self.holder(role.id))
        return frozenset((*unheld, *self.record.automatic)) - {REFEREE}

    @cached_property
    def people(self) -> frozenset[str]:
        return frozenset(role for role in self.roles if self.holder(role) and role not in self.bots) | {PARTY}

    @cached_property
    def owned(self) -> frozenset[str]:
        """Return the roles whose lasting choices are a person's, even while a bot stands in."""
        return frozenset(role for role in self.roles if self.owner(role)) | {PARTY}

    @cached_property
    def deciders(self) -> frozenset[str]:
        """Return the people who speak for the party: its players, or failing them the referee, or the host."""
        players = (self.holder(role.id) for role in self.roles.values() if role.kind == "player" and not role.empty)
        return frozenset(filter(None, players)) or frozenset({self.referee or HOST})

    @property
    def referee_or_host(self) -> str:
        return self.referee or HOST

    def seat(self, person: str) -> Seat:
        if person not in self._seats:
            held = {role for role in self.roles if person in (self.record.loans.get(role), self.owner(role))}
            self._seats[person] = Seat(frozenset(held | {PARTY} if person in self.deciders else held))
        return self._seats[person]

    def listener(self, person: str) -> Seat:
        """Return a seat that also hears what is said to this person by name. It is only for reading the log."""
        return Seat(self.seat(person).roles.union(to_people(person)))

    def answers_for(self, person: str, role: str) -> bool:
        held = role in self.seat(person).roles
        return held and role not in self.bots and self.record.loans.get(role, person) == person

    def reserved_for(self, prompt: Prompt) -> str | None:
        """Return the seat's owner if this is a lasting choice, which waits for them whoever stands in."""
        return self.owner(prompt.role) if prompt.lasting else None

    def asks(self, person: str, prompt: Prompt) -> bool:
        owner = self.reserved_for(prompt)
        return person == owner if owner else self.answers_for(person, prompt.role)

    def is_referees(self, prompt: Prompt) -> bool:
        return prompt.role in self.roles and self.roles[prompt.role].kind == "duty"

    def holds_up_play(self, prompt: Prompt) -> bool:
        return prompt.blocking and not prompt.standing_answer and not self.asks_a_bot(prompt)

    def asks_a_bot(self, prompt: Prompt) -> bool:
        return prompt.role in self.bots and not self.reserved_for(prompt)
