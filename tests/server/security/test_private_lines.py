"""Whatever others whisper, roll in secret or note down, a bystander is sent and can fetch the same as before."""

import gzip

import pytest

from tests.server.kit import bearer, command, hear, open_table, real_socket, say, sit_down

READS = ("", "/chronicle", "/recap", "/recap?away=100000", "/journal", "/private-notes", "/cards")


@pytest.mark.parametrize("game", ["adventurers", "multiverse"])
@pytest.mark.parametrize("bystander", ["Host", "Cy"])
def test_private_lines_leave_no_trace_for_a_bystander(still, game, bystander):
    web, table = still.web, open_table(still.web, game=game, quick=None)
    keys = {"Host": still.key} | {name: sit_down(web, table, name) for name in ("Ref", "Ann", "Cy")}
    room = still.run(still.app_state.room(table.split("/")[-1]))
    ids = {person.name: person.id for person in room.table.record.people}
    command(web, table, still.key, "assign", role="referee", person=ids["Ref"]).raise_for_status()

    def everything():
        with real_socket(still.url, table, keys[bystander]) as fresh:
            seen = [fresh.first]
        seen += [web.get(table + path, headers=bearer(keys[bystander])).text for path in READS]
        if bystander == "Host":
            seen += [web.get("/api/tables").text, gzip.decompress(web.get(f"{table}/export").content)]
        return seen

    with real_socket(still.url, table, keys[bystander], "?patches") as socket:
        before = everything()
        for sender, name, fields in [
            ("Ann", "say", {"text": "/w Ref I pocket the idol"}),
            ("Ann", "say", {"text": "/gmroll 1d20"}),
            ("Ann", "say", {"text": "Trust nobody", "to": []}),
            ("Ann", "write", {"text": "Cy is a spy", "private": True}),
            ("Ref", "write", {"text": "The butler did it", "private": True}),
            ("Ref", "say", {"text": "It is **cursed**", "to": [ids["Ann"]], "narrate": True}),
            ("Ref", "say", {"text": "Come alone", "to": [ids["Ann"]], "speaker": "The Stranger"}),
        ]:
            command(web, table, keys[sender], name, **fields).raise_for_status()
        assert everything() == before
        say(web, table, keys["Ann"], "Done").raise_for_status()
        [update] = hear(socket, "Done")
    assert (update["patch"], len(update["lines"]), update["reset"]) == ([], 1, False)
    assert "Come alone" in web.get(f"{table}/chronicle", headers=bearer(keys["Ann"])).text
