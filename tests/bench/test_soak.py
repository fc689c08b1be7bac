import subprocess
import sys

import pytest

from tools.soak import memory_verdict

BROKEN_GAME = """
import sys
from game.rounds.session import Session
from tools import soak

Session.tick = lambda session: 1 / 0
sys.exit(soak.main())
"""


@pytest.mark.slow
def test_an_exception_that_the_game_would_turn_into_a_screen_fails_the_soak(display):
    command = [sys.executable, "-c", BROKEN_GAME, "--minutes", "1", "--size", "160", "90"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "ZeroDivisionError" in done.stderr
    assert "--seed 1" in done.stderr


def test_filling_caches_is_flat_and_a_steady_climb_is_not():
    assert "Flat" in memory_verdict([min(200 + 5 * sample, 280) for sample in range(40)])
    assert "GROWING" in memory_verdict([200 + sample for sample in range(40)])
