"""The scenes that are timed are flown to their end."""

from dataclasses import replace

import pytest
from support.rounds import run

from game.application.bench.routine import routine, unwatched
from game.modes import MODES
from game.rounds.session import Session


@pytest.mark.slow
@pytest.mark.parametrize("name", ["simulator", "island"])
def test_a_busy_flight_meets_nothing_in_a_solid_world(name):
    mode = MODES[name]
    setup = replace(unwatched(mode), options=mode.parse_options((*mode.busy.options, "solid=on")))
    with Session(mode, setup, routine(mode, 100)) as round_:
        assert not [line["t"] for line in run(round_, 100) if line["message"] == "Crashed"]
