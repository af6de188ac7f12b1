import os
import sys

import pytest

from delve.workshop.simulator import balancing, job_queue
from tests.server.kit import bearer, command, in_process, key_in, open_table, refusal, screen, sit_down, until

ROOT = "/api/simulations"
ABBEY = {"game": "adventurers", "setup": {"encounter": "drowned_abbey"}, "runs": 2, "seed": 1}


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with in_process(tmp_path_factory.mktemp("simulations")) as client:
        yield client


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(balancing, "SEARCH_RUNS", (1,))
    monkeypatch.setattr(balancing, "CHECKS", range(1, 3))
    monkeypatch.setattr(balancing, "MAX_FIGHTS", 1)


def start(web, order, **how):
    return f"{ROOT}/{web.post(ROOT, json=order, **how).raise_for_status().json()['id']}"


def finished(web, job, queue="job_queue", **how):
    """Waits on the desk itself, since asking so often would use up the allowance of requests."""
    until(lambda: not web.app.state[queue].jobs[job.rpartition("/")[2]].unfinished)
    return web.get(job, **how).json()


def at(table, **order):
    return {**ABBEY, "table": table.rpartition("/")[2], **order}


def test_a_simulation_runs_in_a_process_of_low_priority_and_can_be_watched(web):
    job = start(web, ABBEY)
    result = finished(web, job)
    assert (result["status"], result["figures"]["runs"], result["pool"]) == ("done", 2, "AP")
    assert len(web.get(f"{job}/replays/worst").json()["moments"]) > 5
    workers = web.app.state.job_queue._workers()
    assert workers.submit(os.getpid).result() != os.getpid()
    assert sys.platform == "win32" or workers.submit(os.nice, 0).result() == min(19, os.nice(0) + 10)


def test_a_simulation_stops_at_a_stated_precision(web):
    figures = finished(web, start(web, {**ABBEY, "runs": None, "precision": 20}))["figures"]
    assert figures["runs"] <= 40 and all(abs(end - figures["win_rate"]) <= 0.2 for end in figures["win_interval"])


def test_a_search_has_a_lineup_at_once_which_can_be_kept(web):
    begun = web.post(ROOT, json={"game": "adventurers", "setup": {}, "foe": "drowned_monk"}).json()
    web.delete(f"{ROOT}/{begun['id']}").raise_for_status()
    assert begun["balanced"]["verdict"] == "unchecked" and "Drowned Monk" in begun["title"]
    assert "drowned_monk" in web.post(f"{ROOT}/{begun['id']}/pack", json={}).json()["pack"]


def gauged(web, **order):
    return web.post(f"{ROOT}/gauge", json={"game": "adventurers", **order}).raise_for_status().json()


def test_a_gauge_reads_at_once_and_sharpens_while_a_long_simulation_runs(web):
    long = start(web, {**ABBEY, "runs": 20_000})
    first = gauged(web, setup={"foes": {"puffball": 1}})
    last = finished(web, f"{ROOT}/{first['id']}", "gauge_queue")["reading"]
    assert web.get(long).json()["status"] == "running"
    web.delete(long).raise_for_status()
    assert (first["reading"]["difficulty"], last["difficulty"], last["fights"]) == ("easy", "easy", 20)


def test_a_gauge_reads_unsaved_homebrew(web):
    def difficulty(health, rating):
        pack = f"""[[monsters]]
            id = "newt"\nname = "Newt"\nsource = "house"\nicon = "frog"\ntext = "A newt."
            health = {health}\ndefense = {rating}\nattacks = {{ strike = {rating} }}"""
        return gauged(web, pack=pack, setup={"foes": {"newt": 4}})["reading"]["difficulty"]

    assert (difficulty(1, 2), difficulty(12, 9)) == ("easy", "deadly")


def test_a_gauge_is_never_turned_away_for_its_owners_earlier_ones(web):
    jobs = [gauged(web, setup={"foes": {"drowned_monk": count}}) for count in (5, 6, 7, 1)]
    assert finished(web, f"{ROOT}/{jobs[-1]['id']}", "gauge_queue")["status"] == "done"


def test_a_gauge_says_why_a_fight_cannot_be_read(web):
    failed = gauged(web, setup={"foes": {"puffball": 30}})
    assert (failed["status"], failed["reading"]) == ("failed", None) and "monsters at most" in failed["doing"]


def test_the_queue_is_short_and_jobs_can_be_cancelled(web):
    jobs = [start(web, {**ABBEY, "runs": 20_000}) for _ in range(job_queue.MAX_EACH)]
    assert "going already" in refusal(web.post(ROOT, json=ABBEY))[1]
    assert web.get(jobs[1]).json()["status"] == "waiting"
    for job in jobs:
        web.delete(job).raise_for_status()
    assert finished(web, start(web, ABBEY))["status"] == "done"
    assert [web.get(job).json()["status"] for job in jobs] == ["cancelled"] * 2


def test_only_the_referee_simulates_a_live_table_and_only_while_they_are(web):
    assert web.post(ROOT, json=at(open_table(web))).status_code == 403
    table = open_table(web, referee=True, quick={"profile": "elf", "quest": "bell_below"})
    host, guest = key_in(web.headers), bearer(sit_down(web, table, "Guest"))
    for path, order in (ROOT, at(table)), (f"{ROOT}/menu", {"game": "adventurers", "table": at(table)["table"]}):
        assert web.post(path, json=order, headers=guest).status_code == 403
    assert web.post(ROOT, json=ABBEY, headers=guest).status_code == 403
    before = screen(web, table, host)
    job = start(web, at(table))
    assert finished(web, job)["party"] == [who["name"] for who in before["view"]["party"]]
    assert screen(web, table, host)["view"] == before["view"]
    assert {web.get(path, headers=guest).status_code for path in (job, f"{job}/replays/worst")} == {404}
    assert "belongs to a table" in refusal(web.post(f"{job}/table", json={}))[1]
    command(web, table, host, "assign", role="referee", person=None).raise_for_status()
    assert {web.get(path).status_code for path in (job, f"{job}/replays/worst")} == {403}


@pytest.mark.parametrize(
    ("game", "quick", "foe"), [("adventurers", {"profile": "elf"}, "briar_prince"), ("multiverse", None, "ogre")]
)
def test_a_balanced_fight_is_set_on_the_tables_party(web, hasty, game, quick, foe):
    table, host = open_table(web, game=game, referee=True, quick=quick), key_in(web.headers)

    def answer(wanted, reply):
        question = next(listed for listed in reversed(screen(web, table, host)["questions"]) if wanted(listed))
        command(web, table, host, "answer", prompt=question["id"], answer=reply).raise_for_status()

    if not quick:
        command(web, table, host, "automate", role="p1", on=True).raise_for_status()
        until(lambda: screen(web, table, host)["view"]["actors"])
    found = finished(web, start(web, at(table, game=game, setup={}, foe=foe)))["balanced"]
    answer(lambda question: any(form["type"] == found["answer"]["type"] for form in question["forms"]), found["answer"])
    view = screen(web, table, host)["view"]
    assert foe.replace("_", " ").title() in [row["name"] for row in view.get("actors") or view["scene"]["monsters"]]


def test_a_balanced_fight_is_kept_in_the_library_or_played_at_a_new_table(web, hasty):
    job = start(web, {"game": "multiverse", "party": ["ez", "odrun"], "setup": {"layout": 3}, "foe": "wolf"})
    assert finished(web, job)["balanced"]["keepable"]
    ids = [web.post(f"{job}/pack", json={"name": "Den", "in_library": True}).json()["id"] for _ in range(2)]
    listed = [
        encounter["value"] for encounter in web.post(f"{ROOT}/menu", json={"game": "multiverse"}).json()["encounters"]
    ]
    assert ids == ["den", "den_2"] and set(ids) < set(listed)
    table = web.post(f"{job}/table", json={"referee": True}).raise_for_status().json()["id"]
    assert {"Ez", "Odrun", "Wolf"} <= {
        question["name"] for question in screen(web, f"/api/tables/{table}", key_in(web.headers))["view"]["actors"]
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"runs": 20_001}, "20000"),
        ({"party": [{"name": "Half a sheet"}]}, "does not belong"),
        ({"party": ["elf"] * 7}, "1 to 6"),
        ({"setup": {}}, "No fight is on"),
        ({"pack": "[[monsters]]\nid = 'x'"}, "The draft"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(web, change, cause):
    assert cause in refusal(web.post(ROOT, json=ABBEY | change))[1]


def test_odds_are_exact(web):
    def odds(topic, **asked):
        return web.post(f"/api/odds/{topic}", json=asked).json()

    assert [bar["exact"] for bar in odds("dice", notation="2d2kh1")["bars"]] == ["1/4", "3/4"]
    assert "Exploding" in odds("dice", notation="2d6!")["detail"]
    assert [chance["exact"] for chance in odds("multiverse", modifier=5, mark=14)] == ["1/20", "11/20", "7/20", "1/20"]
    assert odds("adventurers", trait=3, against=8, defense=True)[0]["exact"] == "11/36"
