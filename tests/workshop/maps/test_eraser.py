"""The editor asks the server which lines a stroke of its eraser takes out."""

import pytest

from tests.server.kit import in_process

UPRIGHT, ACROSS, FAR = [1, 0, 1, 1], [0, 1, 1, 1], [5, 0, 5, 1]


@pytest.fixture(scope="module")
def erase(tmp_path_factory):
    with in_process(tmp_path_factory.mktemp("data")) as web:
        yield lambda lines, squares: web.post("/api/eraser", json={"lines": lines, "squares": squares})


@pytest.mark.parametrize(("squares", "gone"), [([[0, 0], [1, 0]], [0]), ([[0, 0]], [0, 1]), ([[3, 3]], [])])
def test_a_stroke_takes_the_lines_within_it_or_else_those_on_its_border(erase, squares, gone):
    assert erase([UPRIGHT, ACROSS, FAR], squares).json() == gone


@pytest.mark.parametrize("line", [[1, 0, 1], [1e308, 0, 1e308, 1], "wall"])
def test_what_is_no_line_is_refused(erase, line):
    refused = erase([line], [[0, 0]])
    assert refused.status_code == 400
    assert "lines" in refused.text
