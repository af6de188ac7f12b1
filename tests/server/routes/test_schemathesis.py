"""Requests made up from the OpenAPI document, sound and unsound, from somebody whom the route admits."""

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.fuzz.mangling import LONG_EXAMPLES, REPEATABLE, mangled
from tests.server.kit import PATIENCE, bearer
from tests.server.matrix import MATRIX, request_for
from tests.server.scene import Scene

RUINOUS = ("DELETE /api/tables/{table}", "POST /api/tables/{table}/commands")
# Preparing to break each schema takes most of the time, so the short run leaves unsound bodies to `mangled`.
SHORT = pytest.param(2, [GenerationMode.POSITIVE], id="short")
LONG = pytest.param(LONG_EXAMPLES, list(GenerationMode), id="long", marks=pytest.mark.long)


@pytest.mark.parametrize(("examples", "modes"), [SHORT, LONG])
def test_no_request_is_a_server_error_or_goes_unanswered(still, examples, modes):
    schema = schemathesis.openapi.from_dict(still.web.get("/api/openapi.json").json())
    operations, scene, failures = [found.ok() for found in schema.get_all_operations()], Scene(still), {}
    assert len(operations) > 50
    with requests.Session() as session:
        session.trust_env = False
        for operation in operations:
            try:
                try_out(operation, Scene(still) if operation.label in RUINOUS else scene, session, examples, modes)
            except AssertionError as failure:
                failures[operation.label] = str(failure)[:600]
    assert failures == {}


def try_out(operation, scene, session, examples, modes):
    caller = min(MATRIX[operation.label].admits)
    _, blanks, sound = request_for(operation.label, scene, caller)

    @settings(
        max_examples=examples,
        derandomize=REPEATABLE,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(*(operation.as_strategy(mode) for mode in modes)), st.data())
    def attempt(case, data):
        # Made-up ids and bodies would seldom get past the first check.
        for name in case.path_parameters or ():
            if data.draw(st.integers(0, 5)) < 5:
                case.path_parameters[name] = blanks[name]
        if "json" in sound and data.draw(st.booleans()):
            case.body, case.media_type = mangled(data.draw, sound["json"]), "application/json"
        if isinstance(case.body, dict) and isinstance(case.body.get("second_folder"), str):
            # A made-up path could be a real folder of this computer.
            case.body = {
                **case.body,
                "second_folder": f"{scene.server.data}/{case.body['second_folder'].replace('..', '')}",
            }
        if operation.label.startswith("PUT /api/tables/{table}/notifications"):
            # A made-up address is only checked. No test sends to one: each sets the table's addresses first.
            assert scene.room.table.record.tempo == "live"
        headers = bearer(scene.key(caller)) | {"X-Roster": caller * 20}
        response = case.call(scene.server.url, session, headers, timeout=PATIENCE, allow_redirects=False)
        assert response.status_code < 500, (case.path_parameters, case.query, case.body)
        if operation.label == "POST /api/simulations" and response.status_code == 201:
            # Left to run, two long ones would have all this caller's later ones refused.
            scene.send(caller, "DELETE", f"/api/simulations/{response.json()['id']}").raise_for_status()

    attempt()
    scene.web.headers.update(bearer(scene.key("host")))
