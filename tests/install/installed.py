"""The committed checkout, built and installed as a user would. Slow, so only `make test-install` runs it."""

import os
import re
import subprocess
import sys
import tarfile
from pathlib import Path

import httpx
import pytest

from tests.served import Served

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source") / "checkout"
    run("git", "clone", "--quiet", ROOT, copy)
    return copy


@pytest.fixture(scope="module")
def dist(checkout, tmp_path_factory):
    """`build` makes the sdist, and then the wheel from the sdist."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, checkout)
    return folder


def install(requirement, checkout, folder, **options):
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv/bin/python"]
    run(*pip, "install", "--no-compile", "--constraint", checkout / "constraints.txt", requirement, **options)
    return folder / "venv/bin/delve"


def check_that_it_serves_a_game(command, folder):
    server = Served(folder / "data", command)
    try:
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as web:
            page = web.get("/").raise_for_status()
            script = web.get(re.search(r'<script[^>]* src="(/assets/[^"]+)"', page.text)[1]).raise_for_status()
            assert "javascript" in script.headers["content-type"]
            web.headers["Authorization"] = f"Bearer {server.key}"
            table = web.post("/api/tables", json={"game": "adventurers", "quick": {"profile": "elf"}})
            story = web.get(f"/api/tables/{table.raise_for_status().json()['id']}/chronicle").raise_for_status()
            assert "Elf" in story.json()["markdown"]
    finally:
        server.kill()


def without_npm(empty_folder):
    return {**os.environ, "PATH": str(empty_folder)}


def test_a_wheel_needs_only_python_to_serve_a_game(checkout, dist, tmp_path):
    [wheel] = dist.glob("*.whl")
    check_that_it_serves_a_game(install(wheel, checkout, tmp_path, env=without_npm(tmp_path)), tmp_path)


def test_an_install_from_a_git_url_serves_a_game(checkout, tmp_path):
    # Under this setting, npm leaves out the build tools unless it is asked for them.
    production = {**os.environ, "NODE_ENV": "production"}
    check_that_it_serves_a_game(install(f"git+{checkout.as_uri()}", checkout, tmp_path, env=production), tmp_path)


def test_the_readmes_steps_for_windows_serve_a_game(tmp_path):
    """Only the launcher and the folder of scripts have other names there. Git for Windows asks for CRLF."""
    copy = tmp_path / "Zoë's games" / "delve"
    run("git", "clone", "--quiet", "--config", "core.autocrlf=true", ROOT, copy)
    assert "w/crlf" not in run("git", "ls-files", "--eol", cwd=copy)
    [steps] = re.findall(r"```powershell\n(.*?)```", (copy / "README.md").read_text("utf-8"), re.DOTALL)
    *set_up, [delve] = [step.replace("\\Scripts\\", "/bin/").split() for step in steps.splitlines()]
    for program, *arguments in set_up:
        run(sys.executable if program == "py" else copy / program, *arguments, cwd=copy)
    check_that_it_serves_a_game(copy / delve, tmp_path)


def test_the_sdist_carries_the_sources_of_the_client_and_nothing_built(checkout, dist):
    [sdist] = dist.glob("*.tar.gz")
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    sources = set(run("git", "ls-files", "client", cwd=checkout).splitlines())
    assert "client/package-lock.json" in sources
    assert sources <= names
    assert not [name for name in names if "node_modules" in name or "server/static" in name]


def test_a_build_without_npm_says_that_node_is_needed(checkout, tmp_path):
    command = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, checkout]
    done = subprocess.run(command, env=without_npm(tmp_path), capture_output=True, text=True)
    assert done.returncode != 0
    assert "needs Node.js 20.19+ or 22.12+" in done.stdout + done.stderr
    assert not list(tmp_path.glob("*.whl"))
