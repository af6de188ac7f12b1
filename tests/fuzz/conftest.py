import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.fuzz.mangling import LONG_EXAMPLES, REPEATABLE


@pytest.fixture(params=[pytest.param(6, id="short"), pytest.param(LONG_EXAMPLES, id="long", marks=pytest.mark.long)])
def fuzz(request):
    """Runs a function many times, with Hypothesis's `draw`."""
    how = settings(
        max_examples=request.param,
        derandomize=REPEATABLE,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    return lambda attempt: how(given(st.data())(lambda data: attempt(data.draw)))()
