"""This module decides who has a say in a proposal, and how long it waits for each of them.

An ordinary proposal waits a few seconds, and only for the players who are here. One that cannot be taken back also
waits for the players who are away and for a human referee. One that starts a quest waits for whoever has a seat and is
still picking a character, and for a human referee who is here. No wait is endless, so nobody can stall the table
by being absent.

By post, a proposal waits for every player, here or not, until the table's deadline. `deadlines` says what happens then.
"""

from delve.table.record import HOST, Proposal
from delve.table.seating import Seating

OBJECTION_SECONDS = 6
PLAYER_SECONDS = 60
"""A proposal that cannot be taken back waits this long for a player who says nothing."""
LONGEST_SECONDS = 300
"""A proposal waits this long for a human referee, or for somebody who is here and still picking."""


def pickers(seating: Seating) -> frozenset[str]:
    """Return the people who hold a seat that has no character in it yet."""
    return frozenset(filter(None, (seating.owner(role.id) for role in seating.roles.values() if role.empty)))


def voters(seating: Seating, proposal: Proposal) -> frozenset[str]:
    """Return everybody who may agree or object."""
    found = {proposal.agreed[0], *(seating.deciders if proposal.for_party else ())}
    if (proposal.warning or proposal.sets_out) and seating.referee:
        found.add(seating.referee)
    return frozenset(found) | pickers(seating) if proposal.sets_out else frozenset(found)


def waits(seating: Seating, proposal: Proposal, present: frozenset[str]) -> dict[str, float]:
    """Return the seconds that the proposal waits for each person who has not agreed. It carries when none is left."""
    # Somebody who has gone and left a bot in charge has no wish to be waited for.
    playing = {seating.holder(role) for role in seating.people}
    picking = pickers(seating) if proposal.sets_out else frozenset()
    found: dict[str, float] = {}
    for person in voters(seating, proposal).difference(proposal.agreed):
        if seating.record.tempo == "post":
            if person in playing or person in picking:
                found[person] = seating.record.deadline_hours * 3600
        elif person in picking:
            found[person] = LONGEST_SECONDS if person in present else PLAYER_SECONDS
        elif person == seating.referee and (proposal.warning or (proposal.sets_out and person in present)):
            found[person] = LONGEST_SECONDS
        elif proposal.warning and (person in present or person in playing):
            found[person] = PLAYER_SECONDS
        elif person in present:
            found[person] = OBJECTION_SECONDS
    return found


def seconds(seating: Seating, proposal: Proposal, present: frozenset[str]) -> float:
    """Return how long after it was made the proposal carries, if nobody objects."""
    return max(waits(seating, proposal, present).values(), default=OBJECTION_SECONDS)


def may_go_ahead_without(seating: Seating, proposal: Proposal, person: str, present: frozenset[str]) -> list[str]:
    """Return the absent people whom this person may stop waiting for.

    The host and the referee may, and so may the proposer once a deadline by post has passed.
    """
    if person not in (HOST, seating.referee) and not (proposal.overdue and person == proposal.agreed[0]):
        return []
    awaited = waits(seating, proposal, present)
    return [other.id for other in seating.record.people if other.id in awaited and other.id not in {*present, person}]
