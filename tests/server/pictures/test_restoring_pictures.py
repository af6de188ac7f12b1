"""`delve restore` brings back a whole campaign, pictures and all."""

import subprocess

from tests.served import DELVE
from tests.server.kit import InThread
from tests.server.pictures.kit import Evening


def test_a_backup_restored_into_a_new_folder_serves_each_picture_to_the_same_people(tmp_path):
    with InThread(tmp_path / "old") as server:
        evening = Evening(server, "adventurers")
        letter, portrait = evening.upload("Rex"), evening.upload("Ann")
        evening.show("Ann", name="A summons", text="Come alone.", picture=letter).raise_for_status()
        evening.place("Ann", evening.hero().id, portrait).raise_for_status()
        files = {picture: evening.send("Ann", "GET", f"/pictures/{picture}").content for picture in (letter, portrait)}
        backup = server.app_state.store.back_up("manual")
    subprocess.run([DELVE, "restore", backup, "--data", tmp_path / "new"], check=True, capture_output=True)

    with InThread(tmp_path / "new") as evening.server:
        # A restore cancels every key, so the host makes new seat links.
        evening.keys["host"] = evening.server.key
        for name in ("Ann", "Bob", "Rex", "Wat"):
            evening.keys[name] = evening.send("host", "PUT", f"/people/{evening.ids[name]}/key").json()["key"]
        assert (evening.seers(letter), evening.seers(portrait)) == ({"Rex", "Ann"}, set(evening.keys))
        for picture, file in files.items():
            assert evening.send("Ann", "GET", f"/pictures/{picture}").content == file
        assert len(evening.screen("Ann")["handouts"]) == 1
