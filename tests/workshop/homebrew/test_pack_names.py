from tests.server.kit import in_process, refusal


def test_a_packs_name_is_kept_without_invisible_characters_and_must_show_something(tmp_path):
    with in_process(tmp_path) as web:

        def create(name):
            return web.post("/api/packs", json={"game": "multiverse", "name": name})

        unreadable = (409, "Give the pack a name that can be read.")
        assert refusal(create("\u200b\u3164")) == unreadable
        pack = create("St\u200borm").json()
        assert pack["name"] == "Storm"
        assert refusal(web.patch(f"/api/packs/{pack['id']}", json={"name": "\u2800"})) == unreadable
        assert web.patch(f"/api/packs/{pack['id']}", json={"name": "\u202eGale"}).json()["name"] == "Gale"
