"""The pictures and handouts that the secrecy property adds to its disguised table."""

from delve.kernel.cards import Card
from delve.server.live.gallery import subjects_in
from delve.store.gallery import handouts, table_pictures
from delve.store.pictures import digest_of
from delve.table.book.edits import WriteCard
from delve.workshop.pictures.encoding import to_kept
from tests.workshop.pictures.kit import plain

FILE = to_kept(plain(7))
PICTURE = digest_of(FILE)
READS = (f"/pictures/{PICTURE}", f"/pictures/{PICTURE}-1-1-500?size=token", "/handouts", "/handouts/letter")


async def add(room, adapter, steps):
    """Give a picture to all that only the referee sees in these steps, and hand a letter to somebody else."""

    def names(state, seat):
        return {subject.card_name for subject in subjects_in(adapter.game.id, adapter.game.view(state, seat))}

    states, hidden, seen = [steps[0].before, *(step.after for step in steps)], {"Nobody yet"}, set()
    for state in states:
        adapter.disguise(twin := adapter.copy(state))
        referee, players = adapter.seats(state)
        hidden |= names(state, referee) | names(twin, referee)
        seen |= names(state, players)
    cards = [Card(f"lurker{count}", "creature", name, picture=PICTURE) for count, name in enumerate(hidden - seen)]
    letter = WriteCard(Card("letter", "thing", "A letter", "The butler did it.", picture=PICTURE), shown=("another",))

    def also(db):
        table_pictures.add(db, room.table.id, table_pictures.NOBODY, FILE)
        handouts.give(db, room.table.id, "letter", ["another"])

    await room.change(lambda draft: draft.cards.extend([*map(WriteCard, cards), letter]), also)
