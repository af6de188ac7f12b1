"""The browser client's own files."""

import mimetypes
import re

from tests.server.kit import in_process


def test_a_script_is_served_as_one_whatever_the_system_calls_it(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    with in_process(tmp_path) as web:
        script = re.search(r'<script[^>]* src="(/assets/[^"]+)"', web.get("/").text)[1]
        assert web.get(script).headers["content-type"].startswith("text/javascript")
