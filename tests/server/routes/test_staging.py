"""The book fills itself from play, and its cards come back to the stage, in both games."""

import json

import pytest

from tests.server.kit import bearer, command, in_process, key_in, open_table, refusal, screen, sit_down

SECRET = "zzsecretzz"
LOBBY = {"quick": None}


class Evening:
    """A referee, and a player called Ann."""

    def __init__(self, web, game, **how):
        self.web, self.host = web, key_in(web.headers)
        self.table = open_table(web, game=game, referee=True, **how)
        self.ann = sit_down(web, self.table, "Ann")
        self.do("assign", role="p1", person=self.screen(self.ann)["me"])

    def screen(self, key=None):
        return screen(self.web, self.table, key or self.host)

    def view(self):
        return self.screen(self.ann)["view"]

    def do(self, name, /, key=None, **fields):
        response = command(self.web, self.table, key or self.host, name, **fields)
        assert response.is_success, response.text

    def buttons(self):
        questions = self.screen(self.ann)["questions"]
        return {button["label"]: (question, button) for question in questions for button in question["buttons"]}

    def press(self, label):
        question, button = self.buttons()[label]
        self.do("answer", key=self.ann, prompt=question["id"], answer=button["answer"])

    def answer(self, type, key=None, **fields):
        def takes(question):
            listed = [button["answer"]["type"] for button in question["buttons"]]
            return type in (*listed, *(form["type"] for form in question["forms"]))

        question = next(filter(takes, self.screen(key)["questions"]))
        self.do("answer", key=key, prompt=question["id"], answer={"type": type, **fields})

    def write(self, id, **parts):
        path = f"{self.table}/cards/{id}"
        version = self.web.get(path).json().get("source", {}).get("version", 0)
        response = self.web.put(path, json={"version": version, **parts})
        assert response.is_success, response.text

    def cards(self, key=None):
        listed = self.web.get(f"{self.table}/cards", headers=bearer(key or self.host)).json()["cards"]
        return {card["name"]: card["id"] for card in listed}

    def stage(self, name, **fields):
        self.do("stage_card", card=self.cards()[name], **fields)

    def why_not(self, name, key=None):
        return refusal(command(self.web, self.table, key or self.host, "stage_card", card=self.cards()[name]))[1]

    def heard(self):
        """All that Ann's browser is sent, on opening the table and its chronicle."""
        with self.web.websocket_connect(f"{self.table}/socket") as socket:
            socket.send_text(self.ann)
            first = socket.receive_json()
        return json.dumps(first) + self.web.get(f"{self.table}/chronicle", headers=bearer(self.ann)).text

    def write_town(self, **rules):
        talk = [{"question": "Who runs the mill?", "answer": "Nobody, since the flood."}]
        self.write("marta", kind="person", name="Marta", text="She **keeps** the inn.", secret=SECRET)
        self.write("marta", rules={"talk": talk})
        self.write("spy", kind="person", name=f"Spy {SECRET}")
        rules = {"rumors": ["The well sings."], **rules}
        links = {"links": ["marta"], "secret_links": ["spy"]}
        self.write("town", kind="place", name="Millbrook", text="A wet town.", secret=SECRET, rules=rules, **links)


@pytest.fixture
def web(tmp_path):
    with in_process(tmp_path) as client:
        yield client


@pytest.fixture
def multiverse(web):
    evening = Evening(web, "multiverse", **LOBBY)
    evening.answer("bring", key=evening.ann, hero="brumtha")
    return evening


@pytest.fixture
def guide(web):
    evening = Evening(web, "adventurers", **LOBBY)
    evening.answer("bring", key=evening.ann, profile="viking")
    return evening


def foes(evening):
    return [actor for actor in evening.screen()["view"]["actors"] if actor["side"] == "adversaries"]


def test_a_town_is_played_from_the_lobby_with_its_people_rumors_and_market(multiverse):
    multiverse.write_town(market=["lantern"])
    multiverse.stage("Millbrook")
    journey = multiverse.view()["journey"]
    assert (journey["kind"], journey["scene"]["name"]) == ("settlement", "Millbrook")
    assert [(person["name"], person["text"]) for person in journey["people"]] == [("Marta", "She keeps the inn.")]
    answers = [button["answer"] for _, button in multiverse.buttons().values()]
    assert [answer["item"] for answer in answers if answer["type"] == "buy"] == ["lantern"]
    assert not [words for words in (SECRET, "well sings", "since the flood") if words in multiverse.heard()]
    multiverse.press("Who runs the mill?")
    multiverse.press("Ask what they know")
    assert "since the flood" in multiverse.heard()
    assert multiverse.view()["journey"]["clues"] == ["The well sings."]
    assert set(multiverse.cards(multiverse.ann)) == {"Millbrook", "Marta"}
    multiverse.answer("approach", person="Marta")
    assert multiverse.view()["journey"]["contest"]["who"]["name"] == "Marta"
    assert SECRET not in multiverse.heard()


def test_an_edit_shows_on_the_stage_and_keeps_what_was_asked(multiverse):
    multiverse.write_town()
    multiverse.stage("Millbrook")
    multiverse.press("Who runs the mill?")
    multiverse.write("marta", name="Marta Vane", text="She is armed.")
    multiverse.write("town", text="A burning town.", rules={"market": ["dagger"]})
    journey = multiverse.view()["journey"]
    assert (journey["scene"]["text"], journey["people"][0]["name"]) == ("A burning town.", "Marta Vane")
    assert "Who runs the mill?" not in multiverse.buttons()
    assert set(multiverse.cards()) == {"Millbrook", "Marta Vane", f"Spy {SECRET}"}


def test_what_is_improvised_comes_back_in_a_later_adventure(multiverse):
    multiverse.answer("freeform")
    multiverse.answer("stage", name="Millbrook", text="A wet town.", setting="settlement")
    multiverse.answer("narrate", text="Welcome.", speaker="Marta")
    multiverse.do("say", text="Move along.", speaker="Old Tam")
    multiverse.answer("improvise", style="field", first="goblin", first_count=1)
    square = multiverse.view()["actors"][0]["square"]
    multiverse.answer("invent", square=square, level=2, calling="boss", name="Vexa", hidden=True, attack="Cinder Whip")
    assert set(multiverse.cards()) - set(multiverse.cards(multiverse.ann)) == {"Vexa"}
    assert multiverse.why_not("Millbrook") == "Finish the encounter first."
    hits = foes(multiverse)[-1]["hits"]
    multiverse.answer("remove", actor=foes(multiverse)[-1]["id"])
    multiverse.answer("end", outcome="victory")
    multiverse.answer("move_on")
    multiverse.answer("finish", outcome="victory")

    multiverse.stage("Millbrook")
    assert {person["name"] for person in multiverse.view()["journey"]["people"]} == {"Marta", "Old Tam"}
    multiverse.stage("Vexa")
    (vexa,) = foes(multiverse)
    assert (vexa["name"], vexa["hits"], vexa["sheet"]["gear"][0]["name"]) == ("Vexa", hits, "Cinder Whip")
    assert "Vexa" in multiverse.cards(multiverse.ann)


def test_a_creature_starts_a_fight_from_the_lobby_is_placed_and_is_edited(multiverse):
    multiverse.write("ooze", kind="creature", name="Ooze", secret=SECRET, rules={"level": 2, "role": "archer"})
    multiverse.stage("Ooze")
    multiverse.stage("Ooze", at={"square": multiverse.view()["actors"][0]["square"], "hidden": True})
    assert [foe["unseen"] for foe in foes(multiverse)] == [False, True]
    multiverse.write("ooze", name="Grey Ooze", rules={"hits": 77, "icon": "gems"})
    assert [(foe["name"], foe["hits"]["now"]) for foe in foes(multiverse)] == [("Grey Ooze", 77)] * 2
    assert SECRET not in multiverse.heard()


def test_a_thing_is_given_once_and_a_thread_is_told(multiverse):
    multiverse.write("key", kind="thing", name="The Black Key", text="It is cold.")
    multiverse.write("blade", kind="thing", name="Thorn", rules={"item": "dagger"})
    multiverse.write("debt", kind="thread", name="The debt", text="It is due at midwinter.", secret=SECRET)
    for name in ("The Black Key", "Thorn", "The debt"):
        multiverse.stage(name)
    assert multiverse.why_not("Thorn") == "The party has it."
    multiverse.write("key", text="It is warm.")
    key, thorn = multiverse.view()["actors"][0]["sheet"]["gear"][-2:]
    assert (key["name"], key["text"], thorn["name"]) == ("The Black Key", "It is warm.", "Thorn")
    assert "1d4 Pierce" in thorn["text"]
    assert "due at midwinter" in multiverse.heard()
    assert SECRET not in multiverse.heard()


@pytest.mark.parametrize("adventure", ["shimmer", "generated"])
def test_the_places_and_people_of_an_adventure_are_filed_as_they_are_met(web, adventure):
    evening = Evening(web, "multiverse", quick={"hero": "brumtha", "adventure": adventure})
    journey = evening.view()["journey"]
    met = {journey["scene"]["name"], *(person["name"] for person in journey["people"])}
    assert set(evening.cards()) == set(evening.cards(evening.ann)) == met
    evening.answer("finish", outcome="retreat")
    evening.stage(journey["scene"]["name"])
    again = evening.view()["journey"]
    assert (again["scene"], again["kind"]) == (journey["scene"], journey["kind"])
    assert {person["name"] for person in again["people"]} == met - {journey["scene"]["name"]}


def test_play_does_not_replace_rules_that_were_typed(multiverse):
    multiverse.write_town()
    multiverse.answer("freeform")
    multiverse.answer("stage", name="millbrook", setting="story")
    assert multiverse.web.get(f"{multiverse.table}/cards/town").json()["source"]["rules"]["rumors"]


@pytest.mark.parametrize("game", ["multiverse", "guide"])
@pytest.mark.parametrize("rules", [{"talk": 3}, {"nonsense": 1}, {"talk": [{"question": ""}]}])
def test_rules_with_a_mistake_are_named_and_stay_off_the_stage(request, game, rules):
    evening = request.getfixturevalue(game)
    evening.write("marta", kind="person", name="Marta", rules=rules)
    assert evening.why_not("Marta").startswith("Edit “Marta” first")
    assert evening.web.post(f"{evening.table}/card-rules/check", json={"kind": "person", "rules": rules}).json()
    assert "person" in evening.web.get(f"{evening.table}/card-rules").json()["shapes"]["kinds"]


def test_a_player_can_neither_stage_a_card_nor_send_its_answer(multiverse):
    multiverse.write("key", kind="thing", name="Key")
    assert "Only the Delve Master" in multiverse.why_not("Key", multiverse.ann)
    answer = {"type": "give_thing", "thing": {"id": "key", "name": "Key", "text": "", "rules": {}}}
    for question in multiverse.screen(multiverse.ann)["questions"]:
        sent = command(multiverse.web, multiverse.table, multiverse.ann, "answer", prompt=question["id"], answer=answer)
        assert not sent.is_success


def test_a_guide_party_talks_in_a_town_in_the_lobby_and_in_the_dungeon(guide):
    guide.write_town()
    guide.stage("Millbrook")
    assert not [words for words in (SECRET, "well sings", "since the flood") if words in guide.heard()]
    guide.press("Who runs the mill?")
    guide.press("Ask around for rumors")
    assert all(words in guide.heard() for words in ("well sings", "since the flood"))
    guide.answer("embark", key=guide.ann)
    assert "Talk to Marta" not in guide.buttons()
    guide.stage("Millbrook")
    guide.write("town", text="A burning town.")
    guide.write("marta", name="Marta Vane")
    assert (guide.view()["chart"][-1]["name"], guide.view()["scene"]["text"]) == ("Millbrook", "A burning town.")
    guide.press("Talk to Marta Vane")
    assert SECRET not in guide.heard()


def test_a_guide_boss_who_escapes_comes_back_on_another_quest(guide):
    guide.write("cave", kind="place", name="Cave", rules={"dangerous": True})
    guide.answer("embark", key=guide.ann)
    guide.stage("Cave")
    guide.answer("overrule", number="hazard", value=9)
    guide.answer("invent_monster", name="Vexa", rank="boss", role="caster", defense="", health=None)
    (vexa,) = guide.view()["scene"]["monsters"]
    guide.answer("rout", monster=vexa["id"])
    guide.answer("conclude", outcome="retreat")
    assert "Vexa" in guide.cards(guide.ann)
    guide.stage("Vexa")
    (again,) = guide.view()["scene"]["monsters"]
    assert (again["name"], again["boss"], again["health"], again["defense"]) == ("Vexa", True, 10, 10)
    guide.write(guide.cards()["Vexa"], rules={"icon": "gems", "health": 4, "defense": 6, "attacks": {"strike": 3}})
    assert guide.view()["scene"]["monsters"][0]["health"] == 4


def test_a_guide_treasure_and_a_named_area_become_cards(guide):
    guide.answer("embark", key=guide.ann)
    guide.answer("describe", text="Bones everywhere.", name="The ossuary")
    guide.answer("invent_treasure", who="p1", name="A button", worth=3)
    assert set(guide.cards(guide.ann)) == {"The ossuary", "A button"}
    assert guide.why_not("A button") == "The party has it."
    guide.write("crown", kind="thing", name="Tin crown", rules={"worth": 7})
    guide.stage("Tin crown")
    assert "Tin crown" in [item["name"] for item in guide.view()["party"][0]["items"]]


def trades(evening):
    listed = evening.buttons().items()
    return {label: button["cost"] for label, (_, button) in listed if button["group"] == "trade"}


def test_a_guide_town_buys_treasure_and_sells_from_its_list(guide):
    guide.write_town(market=["red_cordial", "tortoise_plate"])
    guide.write("crown", kind="thing", name="Tin crown", rules={"worth": 70})
    guide.stage("Tin crown")
    guide.stage("Millbrook")
    buy, too_dear, _ = trades(guide)
    assert list(trades(guide).values()) == ["50 gold", "300 gold", "70 gold"]
    guide.press("Sell Tin crown")
    guide.press(buy)
    assert (guide.view()["gold"], list(trades(guide).values())) == (20, ["50 gold", "300 gold", "25 gold"])
    question, button = guide.buttons()[too_dear]
    sent = command(guide.web, guide.table, guide.ann, "answer", prompt=question["id"], answer=button["answer"])
    assert refusal(sent)[1] == "The party has 20 gold."
    guide.answer("embark")
    assert not trades(guide)
    guide.stage("Millbrook")
    assert buy in trades(guide)
    guide.write("ogre", kind="creature", name="Ogre")
    guide.stage("Ogre")
    assert not trades(guide)


def test_a_safe_guide_place_with_two_people_has_the_usual_market_until_it_is_given_none(guide):
    guide.write_town()
    guide.stage("Millbrook")
    assert not trades(guide)
    guide.write("tam", kind="person", name="Tam", links=["town"])
    guide.stage("Millbrook")
    usual = trades(guide)
    assert usual and all(int(cost.split()[0]) <= 60 for cost in usual.values())
    guide.write("town", text="It is market day.")
    assert (trades(guide), guide.view()["town_text"]) == (usual, "It is market day.")
    guide.write("town", rules={"market": []})
    assert not trades(guide)


def test_a_packs_own_talent_is_worded_by_its_rule(web):
    talent = (
        'id = "mud_hide"\nname = "Mud Hide"\nkind = "meta"\nicon = "gems"\norigin = "Fen"\nflavor = "It squelches."'
    )
    text = f'[[talents]]\n{talent}\nbonuses = [{{ to = "armor", amount = 3 }}]'
    pack = web.post("/api/packs/import", params={"name": "Fen"}, content=text).raise_for_status().json()
    opened = web.get(f"/api/packs/{pack['id']}").json()
    assert opened["mistakes"] == []
    (worded,) = opened["talents"]
    assert "+3" in worded["note"] and "Armor" in worded["note"]
