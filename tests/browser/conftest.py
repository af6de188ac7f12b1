import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import DESKTOP, DRAWERS, launch
from tests.served import SEEDED, Served

PATIENCE_MS = 30_000
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`)))"""
LEAVE_OPEN = """if (location.protocol.startsWith("http")) localStorage["delve.preferences"] =
    JSON.stringify({ drawers: %s, ...JSON.parse(localStorage["delve.preferences"] ?? "{}") })"""


@pytest.fixture(scope="package")
def browser():
    """Not for the session: Playwright's event loop would stop later tests from running their own."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """One server for a file's tests, each of which opens its own table."""
    server = Served(tmp_path_factory.mktemp("browser") / "data", SEEDED)
    yield server
    server.kill()


@pytest.fixture
def visitor(browser):
    """Opens a link as a new person, who shares no storage with the others. Any page error fails the test.

    On a wide screen this person has left `drawers` open. Pass none to see the table as a newcomer does.
    """
    contexts, errors = [], []

    def visit(link, device=DESKTOP, drawers=DRAWERS):
        context = browser.new_context(**device, reduced_motion="reduce")
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        if drawers:
            context.add_init_script(LEAVE_OPEN % json.dumps(drawers))
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(link)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
