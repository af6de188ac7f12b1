"""A file that is being read shows on the button that picked it, though the tap that opened the picker is long over."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.screens


@pytest.mark.parametrize(
    ("path", "name", "route"),
    [
        ("/", "Import a table", "imports"),
        ("/homebrew", "Import a pack", "import?*"),
        ("/heroes", "Open a file", "opened?*"),
    ],
)
def test_a_picked_file_shows_that_it_is_being_read(path, name, route, served, visitor):
    page, held = visitor(served.link.replace("/#", f"{path}#")), []
    page.route(f"**/{route}", lambda route: held.append(route))
    button = page.get_by_role("button", name=name).first
    with page.expect_file_chooser() as chooser:
        button.click()
    with page.expect_request(f"**/{route}"):
        chooser.value.set_files({"name": "odd.toml", "mimeType": "text/plain", "buffer": b"Not what it wants"})
    expect(button).to_have_attribute("aria-busy", "true")
    page.evaluate("fetch('/healthz').then(() => null)")
    held.pop().continue_()
    expect(page.get_by_role("alert").first).to_be_visible()
    expect(button).to_have_attribute("aria-busy", "false")
