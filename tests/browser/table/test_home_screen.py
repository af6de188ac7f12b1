"""The table as an app on a phone's home screen."""

import io

import httpx
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press
from tests.server.kit import client_of, open_table


def test_chromium_accepts_the_manifest_and_every_icon_has_its_stated_size(served, visitor):
    page = visitor(served.url, PHONE)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == [] and found["manifest"]["display"] == "kStandalone"
    icons = {icon["url"]: icon["sizes"] for icon in found["manifest"]["icons"]}
    icons[page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")] = "180x180"
    assert {"192x192", "512x512"} <= set(icons.values())
    for url, sizes in icons.items():
        assert "{}x{}".format(*Image.open(io.BytesIO(httpx.get(url, trust_env=False).content)).size) == sizes


def test_an_app_that_has_no_keys_takes_a_pasted_seat_link_and_keeps_it(served, visitor):
    with client_of(served) as web:
        link = web.post(f"{open_table(web)}/keys").json()["url"]
    page = visitor(served.url, PHONE)
    page.add_init_script(
        "const ask = matchMedia; matchMedia = (query) => ask(/standalone/.test(query) ? 'all' : query)"
    )
    page.reload()
    page.get_by_label("Seat link or invitation").fill("https://elsewhere.example/t/x")
    press(page, "Open", exact=True)
    expect(page.get_by_role("alert")).to_contain_text("not a link to this table")
    page.get_by_label("Seat link or invitation").fill(f"Here you are: {link} ")
    press(page, "Open", exact=True)
    page.wait_for_url(link.partition("#")[0])
    page.goto(served.url)
    expect(page.get_by_role("region", name="Your tables").get_by_role("link")).to_have_count(1)
