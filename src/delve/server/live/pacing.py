"""This module shares out the pauses between bots' moves, so that a whole round of them fits one budget.

Each role that a person plays has an account, which starts afresh at that role's turn. A pause is the prompt's share of
what is left in the tightest account, by how many beats the round still seems to hold. The share is never the whole, so
a round that runs long gets quicker and stays within the budget. A small round never reaches its share, and keeps its
full pauses.
"""

from dataclasses import dataclass

from delve.kernel.game import FoughtInRounds
from delve.kernel.prompts import Prompt
from delve.table.table import Table

ROUND_BEATS = 2.6
"""A round's budget is this many full beats."""
BEATS_IN_RESERVE = 2
"""However long a round has run, this many beats are thought still to come."""
NOBODY = ""
"""While no person has turns, as when all their characters are down, each round has one account under this name."""


@dataclass
class Account:
    round: int
    seconds: float = 0
    beats: float = 0


class Pacer:
    def __init__(self) -> None:
        self._accounts: dict[str, Account] = {}
        self._round = 0
        self._planned: tuple[str, float, float] | None = None

    def follow(self, table: Table) -> None:
        """Take note of the round, and of the people whose turn has come."""
        game, holds_up_play = table.game, table.seating.holds_up_play
        self._round = game.round_of(table.state) if isinstance(game, FoughtInRounds) else 0
        if not self._round:
            if any(map(holds_up_play, table.prompts)):
                self._accounts.clear()
            return
        assert isinstance(game, FoughtInRounds)
        turns = [prompt.role for prompt in table.prompts if prompt.kind == game.turn_kind and holds_up_play(prompt)]
        self._accounts = {
            role: account
            for role, account in self._accounts.items()
            if (account.round == self._round and not turns if role == NOBODY else 0 <= self._round - account.round <= 1)
        } | {role: Account(self._round) for role in turns}

    def pause(self, table: Table, prompt: Prompt, beat_seconds: float) -> float:
        """Return how long to wait before a prompt's automatic answer. Asking again costs the budget nothing."""
        if not (prompt.pause_beats and beat_seconds):
            return 0
        prompt_id, game, beats = table.id_of(prompt), table.game, prompt.pause_beats
        if self._planned and self._planned[:2] == (prompt_id, beat_seconds):
            return self._planned[2]
        self._accounts = self._accounts or {NOBODY: Account(self._round)}
        expected = 0.0
        if self._round and isinstance(game, FoughtInRounds):
            expected = game.beats_in_round(table.state, table.seating.people)
        budget = ROUND_BEATS * beat_seconds
        shares = (
            max(0, budget - account.seconds) * beats / max(expected - account.beats, beats + BEATS_IN_RESERVE)
            for account in self._accounts.values()
        )
        seconds = min(beat_seconds * beats, *shares)
        for account in self._accounts.values():
            account.seconds, account.beats = account.seconds + seconds, account.beats + beats
        self._planned = prompt_id, beat_seconds, seconds
        return seconds

    def charge(self, seconds: float) -> None:
        """Count the time that a move took to think of and to save, since people wait for that too."""
        for account in self._accounts.values():
            account.seconds += seconds
