"""The systemd unit in the manual."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

PAGE = Path(__file__).parents[2] / "docs/always-on.md"
[UNIT] = re.findall(r"```ini\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


@pytest.fixture
def home(tmp_path):
    """A host's environment, with the project where the manual puts it."""
    (tmp_path / "delve-table").mkdir()
    (tmp_path / "delve-table/.venv").symlink_to(sys.prefix)
    return {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), "PATH": os.environ["PATH"]}


@pytest.mark.parametrize(
    "was, now, complaint",
    [("", "", ""), ("Restart=always", "Restart=ever", "ever"), ("bin/delve", "bin/dig", "bin/dig")],
    ids=["as printed", "with a wrong setting", "with a wrong path"],
)
def test_systemd_accepts_the_unit_and_would_notice_a_mistake(home, tmp_path, was, now, complaint):
    (unit := tmp_path / "delve.service").write_text(UNIT.replace(was, now))
    checked = subprocess.run(["systemd-analyze", "--user", "verify", unit], env=home, capture_output=True, text=True)
    about_ours = [line for line in checked.stderr.splitlines() if "delve.service" in line]
    if complaint:
        assert complaint in "".join(about_ours)
    else:
        assert (checked.returncode, about_ours) == (0, [])


def test_the_units_command_serves_its_address_and_stops_with_a_backup(home, tmp_path):
    command = shlex.split(re.search(r"ExecStart=(.*)", UNIT)[1].replace("%h", home["HOME"]))
    with subprocess.Popen([*command, "--port", "0"], env=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            url, key = re.search(r"(http://\S+)/#host=(.*)", server.stdout.readline()).groups()
            headers = {"Host": httpx.URL(command[-1]).host, "Origin": command[-1], "Authorization": f"Bearer {key}"}
            opened = httpx.post(
                f"{url}/api/tables", json={"game": "adventurers"}, headers=headers, timeout=60, trust_env=False
            )
            assert opened.status_code == 201
        finally:
            server.send_signal(signal.SIGTERM)
        assert "backed up as" in server.stdout.read()
    assert server.returncode == 0
    assert len(list(tmp_path.glob(".local/share/delve-table/backups/*.sqlite3"))) == 1
