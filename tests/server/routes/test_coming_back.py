import pytest

from delve.kernel.display import Beat, Line
from delve.kernel.seats import EVERYONE
from delve.store.schema import last_seen
from delve.table.record import Entry
from tests.server.kit import bearer, open_table, sit_down


class Absence:
    """Ann has looked at a table, and has a second device with a key of its own."""

    def __init__(self, server):
        self.server, self.table = server, open_table(server.web)
        self.laptop = bearer(sit_down(server.web, self.table, "Ann"))
        self.phone = bearer(server.web.post(f"{self.table}/keys", headers=self.laptop).json()["key"])
        self.look(self.laptop)

    def look(self, device):
        self.server.web.post(f"{self.table}/seen", headers=device).raise_for_status()

    def tell(self, *lines):
        room = self.server.run(self.server.app_state.room(self.table.split("/")[-1]))
        self.server.run(room.change(lambda draft: draft.entries.extend(Entry(EVERYONE, line) for line in lines)))

    def recap_after(self, minutes):
        with self.server.app_state.store.writing() as db:
            db.execute(last_seen.update().where(last_seen.c.at > 0).values(at=last_seen.c.at - 60 * minutes))
        return self.server.web.get(f"{self.table}/recap", headers=self.phone).json()


@pytest.mark.parametrize(
    ("minutes", "missed", "due"), [(2, True, False), (20, True, True), (20, False, False), (600, False, True)]
)
def test_when_a_table_opens_on_the_recap(still, minutes, missed, due):
    absence = Absence(still)
    if missed:
        absence.tell(Line("The bridge falls.", story=True))
    recap = absence.recap_after(minutes)
    assert (recap["missed"], recap["due"]) == (missed, due)


def test_what_was_missed_follows_a_person_to_another_device_until_they_have_seen_it(still):
    absence = Absence(still)
    death = Line("Ez dies.", story=True, beat=Beat("death", "Dead", "Ez", "tombstone"))
    absence.tell(death, *(Line(f"Blow {number}.", story=True) for number in range(20)))
    lines = [line["text"] for line in absence.recap_after(3000)["lines"]]
    assert lines == ["Ez dies.", *(f"Blow {number}." for number in range(15, 20))]
    absence.look(absence.laptop)
    assert not absence.recap_after(0)["due"]


def test_a_replay_since_anything_else_is_refused_by_name(web, table):
    refused = web.get(f"{table}/replay?since=ever")
    assert refused.status_code == 400 and "since" in refused.text
