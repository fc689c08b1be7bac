import pytest


def slow_after(quick, cases):
    """Parameters of which only the first few are run by default."""
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]), marks=[pytest.mark.slow] * (place >= quick)
        )
        for place, case in enumerate(cases)
    ]
