"""`wingover join`: fly in another's game, with a window, or with a script and a trace."""

import json
import sys
import time
from argparse import Namespace
from contextlib import closing, redirect_stdout

from components.space import TICK
from game.application.arguments import chosen_mods, personal_options, print_fault, script_for
from game.application.headless_player import HeadlessPlayer
from game.errors import UserError
from game.features.aerobatics.library import Library
from game.network.client import Client
from game.network.messages import checked_code, hello_from
from game.network.sockets import resolve
from game.rounds.replays.recorder import RoundRecorder
from game.rounds.script import tick_at


def run(options: Namespace) -> int:
    address = resolve(options.address)
    code = checked_code(options.code)
    own = personal_options(options.set)
    if options.headless != (options.seconds is not None) or (options.script and not options.headless):
        raise UserError("--headless needs --seconds, and --seconds and --script need --headless")
    library = Library()
    mods = chosen_mods(options, library)
    if not options.headless:
        from game.application.startup import open_game, run_loop

        loop = open_game(options, mods=mods)
        settings = loop.app.settings
        loop.app.link.join(address, code, options.name or settings.pilot_name, settings.pilot_colour)
        loop.together.own_options = own
        loop.together.show_lobby()
        return run_loop(loop)
    mods.tell_faults_to(print_fault)
    hello = hello_from(code, options.name or "")
    trace = sys.stdout

    def print_line(player: HeadlessPlayer) -> None:
        if player.ticks % options.every == 0:
            print(json.dumps(player.trace()), file=trace, flush=True)

    with redirect_stdout(sys.stderr):
        # A mistake in it is named before anyone waits for this player.
        script_for(options.script, library, mods)
        client = Client(address, hello, time.monotonic(), print_fault)
        player = HeadlessPlayer(client, mods, library.maneuvers, own, RoundRecorder(print_fault))
        player.script_for = lambda mode: script_for(options.script, library, mods, mode)
        player.after_tick = print_line
        player.most_ticks = tick_at(options.seconds)
        with closing(player):
            while not player.is_done:
                player.update(now := time.monotonic())
                time.sleep(max(now + TICK / 2 - time.monotonic(), 0))
    return 0
