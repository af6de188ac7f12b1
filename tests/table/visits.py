"""A table in memory whose players come one at a time, each only when the game is waiting for them."""

from collections import Counter
from random import Random

import msgspec

from delve.games.multiverse.stats import states
from delve.kernel.game import prompt_for
from delve.kernel.seats import PARTY, REFEREE
from delve.table import answers, by_post, commands, voting
from delve.table.record import HOST, KnownHomebrew, Person, Record
from delve.table.registry import new_game
from delve.table.screen import screen
from delve.table.table import Draft, Table

PLAYERS = {"p1": HOST, "p2": "bob", "p3": "cat"}
NOBODY = frozenset()
ASIDES = ("sheet", "assist", "narrate", "orders", "respite", "advance", "level")
"""A player who is there also answers these, though the game does not wait for them."""


class Club:
    """Players choose as a bot would. `visits` counts their visits, by the kind of question that called them.

    `turns` counts, for every round, the players whose characters could act as it began.
    """

    def __init__(self, game, setup, tempo="post", seed=0, seats=PLAYERS, real_dice=False):
        game = new_game(game)
        people = [Person(person, person.title()) for person in dict.fromkeys((HOST, *seats.values()))]
        record = Record(people=people, seed=f"seed {seed}", homebrew=KnownHomebrew())
        draft = Draft(Table("club", game, 0, record, game.start()))
        for role, answer in game.opening(msgspec.convert(setup, game.setup_type)):
            draft.answer(prompt_for(game.prompts(draft.state), role, answer), answer)
        draft.record.seats, draft.record.tempo, draft.record.real_dice = dict(seats), tempo, real_dice
        self.table, self.rng = draft.finish(), Random(seed)
        self.present, self.visits, self.entries = NOBODY, Counter(), []
        self.rounds, self.turns = (1, self._able_players()) if self.round else (0, 0)
        self.settle()

    @property
    def world(self):
        return self.table.state.world

    @property
    def round(self):
        world = self.world
        if self.table.game.id == "multiverse":
            return world.round if world.phase == "fighting" else 0
        return world.fight.turn if world.fight else 0

    def _able_players(self):
        if self.table.game.id == "multiverse":
            return sum(states.can_act(hero) for hero in self.world.heroes if hero.role in self.table.record.seats)
        return sum(who.standing for who in self.world.party if who.id in self.table.record.seats)

    def commit(self, draft):
        was, self.table = self.round, draft.finish()
        if self.round > was:
            self.rounds += 1
            self.turns += self._able_players()
        self.entries += draft.entries

    def change(self, edit):
        draft = Draft(self.table)
        edit(draft)
        self.commit(draft)
        self.settle()

    def next_move(self):
        table = self.table
        for prompt in table.prompts if len(self.present) > 1 else ():
            if answer := self._aside(prompt):
                return prompt, answer
        return table.automatic() or by_post.arrival(table.seating, table.prompts, self.present)

    def settle(self):
        for _ in range(5000):
            if not (move := self.next_move()):
                return
            draft = Draft(self.table)
            draft.answer(*move, by_bot=self.table.seating.asks_a_bot(move[0]))
            self.commit(draft)
        raise AssertionError("The table never rests.")

    def come(self, *people):
        self.present = frozenset(people)
        self.settle()

    def asked(self, person, kind=None):
        """The questions of one kind on a person's screen, or else those that block."""
        questions = screen(self.table, person, self.present).questions
        return [question for question in questions if (question.kind == kind if kind else question.blocking)]

    def answer(self, person, kind, type, /, **fields):
        self.reply(person, self.asked(person, kind)[0].id, {"type": type, **fields})

    def reply(self, person, prompt_id, answer):
        command = commands.Reply(id="12345678", prompt=prompt_id, answer=answer)
        self.change(lambda draft: answers.reply(draft, person, command, self.present))

    def log(self, person):
        seat = self.table.seating.listener(person)
        heard = (entry.body for entry in self.entries if entry.audience and seat.hears(entry.audience))
        lines = (body if hasattr(body, "tone") else self.table.game.describe_event(body) for body in heard)
        return [line.text for line in lines if line]

    def _aside(self, prompt):
        table = self.table
        mine = prompt.role in table.seating.people and table.seating.holder(prompt.role) in self.present
        if mine and not prompt.blocking and prompt.kind in ASIDES and prompt.role != REFEREE:
            return table.game.bot(table.state, prompt, NOBODY)
        return None

    def _waiting_on(self, person):
        table, seating = self.table, self.table.seating
        if proposal := table.record.proposal:
            return "vote" if person in voting.waits(seating, proposal, self.present) else None
        return next((p for p in table.prompts if seating.holds_up_play(p) and seating.asks(person, p)), None)

    def play(self, person):
        """Give one answer that the game is waiting for from this person, and say whether there was any."""
        table, prompt = self.table, self._waiting_on(person)
        if prompt == "vote":
            vote = commands.Vote(id="12345678", proposal=table.record.proposal.id, agree=True)
            self.change(lambda draft: answers.vote(draft, person, vote, self.present))
        elif prompt:
            prompt, answer = next(((p, a) for p in table.prompts if (a := self._aside(p))), (prompt, None))
            answer = answer or table.game.bot(table.state, prompt, NOBODY)
            if prompt.role == PARTY:
                self.reply(person, table.id_of(prompt), msgspec.to_builtins(answer))
            else:
                self.change(lambda draft: draft.answer(prompt, answer))
        return bool(prompt)

    def play_until(self, over, together=False, before_leaving=None):
        people = sorted(set(self.table.record.seats.values()))
        for _ in range(5000):
            if over(self):
                return
            person = self.rng.choice([person for person in people if self._waiting_on(person)])
            called_for = self._waiting_on(person)
            self.visits[bool(self.round), getattr(called_for, "kind", called_for)] += 1
            self.come(*(people if together else [person]))
            while not over(self) and self.play(person):
                pass
            if before_leaving:
                before_leaving(self, person)
            self.come(*(people if together else ()))
        raise AssertionError("The game never ends.")

    def play_a_fight(self, **how):
        self.play_until(lambda club: club.rounds and not club.round, **how)

    @property
    def visits_in_fights(self):
        return sum(count for (fighting, _), count in self.visits.items() if fighting)


def leave_orders_to_attack(club, person):
    for question in club.asked(person, "next_turn"):
        for form in question.forms:
            if form.type == "order_attack":
                club.reply(person, question.id, {"type": form.type, **{f.name: f.value for f in form.fields}})
