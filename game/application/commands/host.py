"""`wingover host`: a game for others to join, with a window or without."""

import math
import sys
import time
from argparse import Namespace
from contextlib import closing, redirect_stdout

from components.space import TICK
from game.application.arguments import assignments, chosen_mods, chosen_seed, print_fault
from game.errors import UserError
from game.features.aerobatics.library import Library
from game.network.game_plan import GamePlan, together_of
from game.network.host_round import HostRound
from game.network.messages import Member, checked_code
from game.network.server import Server


def run(options: Namespace) -> int:
    if options.seconds is not None and not options.headless:
        raise UserError("--seconds needs --headless")
    library = Library()
    mods = chosen_mods(options, library)
    mode = mods.mode_named(options.mode)
    together_of(mode, list(mods.modes.values()))
    code = None if options.code is None else checked_code(options.code)
    chosen = mode.parse_options(assignments(options, mode), for_player=not options.headless)
    plan = GamePlan(mode, chosen, chosen_seed(options), library.maneuvers)
    # A round that cannot be built is refused now. What this leaves in the caches makes the first start quick.
    HostRound(mode, plan.setup_for([Member(0, "", 0, 0)], 0), 0).close()
    if not options.headless:
        from game.application.startup import open_game, run_loop

        loop = open_game(options, plan.seed, mods)
        app = loop.app
        app.options_for(mode).update(chosen)
        loop.together.own_options = {key: chosen[key] for key in mode.options if not mode.options[key].label}
        name = options.name or app.settings.pilot_name
        app.link.host(app.plan_for(mode), options.bind, options.port, code, name, app.settings.pilot_colour)
        loop.together.show_lobby()
        return run_loop(loop)
    mods.tell_faults_to(print_fault)
    output = sys.stdout

    def say(line: str) -> None:
        print(line, file=output, flush=True)

    with (
        redirect_stdout(sys.stderr),
        closing(Server(plan, options.bind, options.port, code, True, say)) as server,
    ):
        say("Hosting {} on {}:{} with the code {}".format(mode.name, *server.address, server.admission.code))
        end = time.monotonic() + (math.inf if options.seconds is None else options.seconds)
        while (now := time.monotonic()) < end:
            server.update(now)
            time.sleep(max(now + TICK / 2 - time.monotonic(), 0))
    return 0
