"""The README and the manual, held to the product: their commands run, and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
import typer
from PIL import Image

from delve.cli.main import app
from delve.workshop.simulator import balancing
from tests.saves.formats import current_folder
from tests.workshop.maps.kit import two_rooms
from tests.workshop.maps.one_page import one_page

ROOT = Path(__file__).parents[2]
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text("utf-8")
    for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
}
COMMAND = typer.main.get_command(app)


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def shown(text):
    """The commands in a page's shell examples. Those that start a server are run by the tests of serving."""
    lines = (shlex.split(line, comments=True) for block in blocks(text, "sh") for line in block.splitlines())
    return [words[1:] for words in lines if words[:1] == ["delve"] and not serves(words[1:])]


def serves(words):
    return not words or words[0] == "serve" or words[0].startswith("-")


@pytest.fixture
def a_readers_folder(tmp_path, monkeypatch, delve):
    """The files and the table that the examples speak of. Returns what stands in for each of the reader's names."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    Path("Red Tower.dd2vtt").write_bytes(two_rooms())
    Path("crypt.json").write_bytes(one_page())
    for name in ("glade.jpg", "scan.png"):
        Image.new("RGB", (900, 600), "tan").save(name)
    Path("maud.toml").write_text(blocks(PAGES["docs/adventurers/playing.md"], "toml")[-1])
    delve("hero", "export", "craw", "-o", "my_hero.toml")
    delve("pack", "new", "multiverse", "my_pack")
    for name, little in (("SEARCH_RUNS", (1,)), ("CHECKS", range(1, 3)), ("MAX_FIGHTS", 2)):
        monkeypatch.setattr(balancing, name, little)
    table = delve.json("import", current_folder() / "adventurers.delve")["table"]
    return {"The Sunken Crown": table, "my_ambush": "toad_pool"}


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if shown(text)])
def test_a_pages_commands_run_in_order(page, delve, a_readers_folder):
    for words in shown(PAGES[page]):
        briefly = {"sim": ["--runs", 2, "--jobs", 1], "balance": ["--jobs", 1]}.get(words[0], [])
        result = delve(*(a_readers_folder.get(word, word) for word in words), *briefly)
        assert result.code == 0 and result.out, f"{shlex.join(words)}: {result.err}"


@pytest.mark.parametrize("page", PAGES)
def test_every_command_option_and_make_target_that_a_page_names_exists(page):
    for mention in re.findall(r"(?:^|`)delve( [^`\n#]*)", PAGES[page], re.MULTILINE):
        words, command = re.sub(r'"[^"]*"|[\[\]]', "", mention).split(), COMMAND
        words = ["serve", *words] if serves(words) else words
        while words and hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        known = {name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)}
        assert {word for word in words if word.startswith("--")} <= {*known, "--help"}, mention
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert set(re.findall(r"(?:^|`)make ([\w-]+)", PAGES[page], re.MULTILINE)) <= set(targets)


@pytest.mark.parametrize("page", PAGES)
def test_every_source_file_that_a_page_names_exists(page):
    folders = ("src", "tests", "client/src", "benchmarks", "scripts")
    sources = [file.as_posix() for folder in folders for file in (ROOT / folder).rglob("*.*")]
    for named in re.findall(r"`([\w./]+\.(?:py|ts|svelte))`", PAGES[page]):
        assert any(source.endswith(f"/{named}") for source in sources), named


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.is_file(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
