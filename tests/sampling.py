"""Many cases of one test, of which a usual run tries a few. `pytest -m slow` tries the rest."""

import pytest


def sample(cases, few=1):
    cases = list(cases)
    rest = (case if isinstance(case, tuple) else (case,) for case in cases[few:])
    return [*cases[:few], *(pytest.param(*case, marks=pytest.mark.slow) for case in rest)]
