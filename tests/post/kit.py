"""A club plays by post on a real database, by a clock that the test moves. Nobody has a socket open."""

import asyncio
from uuid import uuid4

import msgspec

from delve.kernel.game import prompt_for
from delve.server.live.rooms import Rooms
from delve.store import waits
from delve.store.clock import GAP_SECONDS
from delve.store.database import open_database
from delve.store.store import Store
from delve.table import answers, chronicle, deadlines, plot_lock
from delve.table.commands import Command
from delve.table.record import HOST, Person
from delve.table.registry import new_game
from delve.table.screen import Screens
from delve.table.table import Draft, open_table

HOUR = 3600
PLAYERS = ("Ann", "Bob", "Cy")
GAMES = ("adventurers", "multiverse")
FIGHTS = {
    "adventurers": {"profile": "dwarf", "companions": 2, "foe": "compost_troll"},
    "multiverse": {"hero": "brumtha", "companions": 2},
}


def toughen(world):
    """Keep every Hero standing, and the foes for a few rounds, however the dice fall."""
    if hasattr(world, "actors"):
        for actor in world.actors.values():
            actor.hits = 500 if actor.side == "heroes" else 25
    else:
        for adventurer in world.party:
            adventurer.health = 500
        for monster in world.foes if world.fight else ():
            monster.health = 12


class WallClock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


class Club:
    """People go by name. Ann is the host, unless there is a referee, who is then the host and is called Ref."""

    def __init__(self, folder, game="adventurers", quick=None, referee=False, url=None, hours=1, setting_out=True):
        self.folder, self.url, self.clock, self.runner = folder, url, WallClock(), asyncio.Runner()
        self._start()
        rules = new_game(game)
        setup = msgspec.convert(quick or FIGHTS[game], rules.setup_type)
        self.host = "Ref" if referee else "Ann"
        draft = open_table(rules, self.host, referee, None)
        for role, answer in rules.opening(setup):
            if setting_out or role not in ("party", "referee"):
                draft.answer(prompt_for(rules.prompts(draft.state), role, answer), answer)
        players = [role.id for role in rules.roles(draft.state) if role.kind == "player" and not role.empty]
        self.roles = dict(zip(PLAYERS, players, strict=False))
        for name, role in self.roles.items():
            if name != self.host:
                draft.record.people.append(Person(name, name))
            draft.record.seats[role] = self.person(name)
        toughen(draft.state.world)
        self.id = self.run(self.rooms.add(draft))
        self.send(self.host, "configure", tempo="post", deadline_hours=hours)

    def _start(self):
        self.store = self.another_store()
        self.rooms = Rooms(self.store)
        self.run(self.rooms.mark_time())

    def another_store(self):
        return Store(open_database(self.folder, self.url), self.clock)

    def run(self, work):
        return self.runner.run(asyncio.wait_for(work, 120))

    async def _unload(self):
        for room in self.rooms._rooms.values():
            await room.close()
        self.rooms._rooms.clear()

    def close(self):
        self.runner.close()
        self.store.engine.dispose()

    def restart(self, hours_off=0):
        self.store.engine.dispose()
        self.clock.time += hours_off * HOUR
        self._start()

    def keep_time(self, hours):
        """The server is up for this long, but its scheduler does not look at what is due."""
        end = self.clock.time + hours * HOUR
        while self.clock.time < end:
            self.clock.time = min(end, self.clock.time + GAP_SECONDS)
            self.rooms.scheduler.mark_time()

    def wait(self, hours):
        self.keep_time(hours)
        self.run(self.rooms.scheduler.meet_deadlines())
        assert not self.rooms._rooms

    @property
    def table(self):
        return self.store.load(self.id)

    def person(self, name):
        return HOST if name == self.host else name

    def send(self, who, command, **fields):
        """Send one command, and stay until the bots have moved."""
        request = msgspec.convert({"command": command, "id": uuid4().hex, **fields}, Command)

        async def visit():
            room = await self.rooms.room(self.id)
            try:
                await room.perform(self.person(who), request)
                while deadlines.next_move(room.table, room.table.prompts):
                    await asyncio.sleep(0.002)
            finally:
                await self._unload()

        self.run(visit())

    def arrange(self, change):
        draft = Draft(self.table)
        change(draft)
        self.store.save(draft, draft.finish())

    def screen(self, name):
        return Screens(self.table, frozenset(), lost=self.store.clock.lost).of(self.person(name))

    def button(self, name, tag):
        """Return the first question and button with this type of answer."""
        return next(
            (question, button)
            for question in self.screen(name).questions
            for button in question.buttons
            if button.answer.__struct_config__.tag == tag and button.barred in ("", plot_lock.LOCKED)
        )

    def press(self, name, tag):
        question, button = self.button(name, tag)
        self.send(name, "answer", prompt=question.id, answer=msgspec.to_builtins(button.answer))

    def vote(self, name, **how):
        self.send(name, "vote", proposal=self.table.record.proposal.id, **{"agree": True} | how)

    def play_turn(self, name):
        """Answer as a bot would, for as long as the table waits for this person's turn in this round."""
        first = self.turn_of(name)
        while (wait := self.turn_of(name)) and wait.subject == first.subject:
            table = self.table
            prompt = next(
                prompt
                for prompt in table.prompts
                if prompt.role != "party" and prompt.blocking and table.seating.asks(self.person(name), prompt)
            )
            answer = answers.answer_for_absent(table, prompt, frozenset())
            self.send(name, "answer", prompt=table.id_of(prompt), answer=msgspec.to_builtins(answer))

    def indexed(self):
        with self.store.reading() as db:
            people = dict.fromkeys(self.person(name) for name in (*PLAYERS, "Ref"))
            return [wait for person in people for _, wait in waits.for_person(db, person, self.id)]

    def turn_of(self, name):
        return next((wait for wait in self.indexed() if (wait.person, wait.kind) == (self.person(name), "turn")), None)

    def awaited(self, kind):
        return sorted(self.host if wait.person == HOST else wait.person for wait in self.indexed() if wait.kind == kind)

    @property
    def round(self):
        table = self.table
        return plot_lock.absence_rules(table).round_of(table.state)

    def reach_the_fight(self):
        """Play on until all three players are awaited in a fight."""
        for _ in range(30):
            if self.round is not None and self.awaited("turn") == sorted(self.roles):
                return self
            self.play_on()
        raise AssertionError("The players were never all awaited.")

    def play_on(self):
        """One of those who are awaited visits the table."""
        if voters := self.awaited("vote"):
            self.vote(voters[0])
        elif players := self.awaited("turn"):
            self.play_turn(players[0])
        else:
            self.propose(self.awaited("party")[0])

    def propose(self, name):
        table = self.table
        prompt = next(prompt for prompt in table.prompts if prompt.role == "party" and prompt.blocking)
        answer = answers.answer_for_absent(table, prompt, frozenset())
        self.send(name, "answer", prompt=table.id_of(prompt), answer=msgspec.to_builtins(answer))

    def said(self, words):
        """Count the lines of the log that have these words."""
        table = self.table
        lines = chronicle.lines(table.game, self.store.entries(table), table.seating.listener(HOST))
        return sum(words in line.text for line in lines)
