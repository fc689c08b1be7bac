"""`wingover replay`: watch a recording, verify it, or export it."""

import os
import sys
from argparse import Namespace
from contextlib import redirect_stdout, suppress

import game.modes  # noqa: F401 (it registers the modes that a replay may name)
from components.space import TICK
from game.application.arguments import chosen_mods, print_fault
from game.errors import UserError
from game.features.aerobatics.library import Library
from game.mods.library import Mods
from game.rounds.replays.acmi import write_acmi
from game.rounds.replays.replay import Replay, read_replay
from game.rounds.replays.verify import verify
from game.world.terrain.files import TerrainFile, find_terrain


def run(options: Namespace) -> int:
    replay = read_replay(options.file)
    terrain = find_terrain(options.terrain) if options.terrain else None
    status = _verify(replay, terrain, options) if options.verify else 0
    if options.acmi:
        if os.path.isfile(options.acmi):  # noqa: PTH113 (pathlib may raise)
            with suppress(UserError):  # An export needs no terrain, but must not replace it.
                replay.info.setup((), terrain)
        write_acmi(replay, options.acmi)
    if options.verify or options.acmi:
        return status
    replay.info.setup((), terrain)  # A missing file is named before any window opens.
    from game.application.startup import open_game, run_loop

    loop = open_game(options, mods=chosen_mods(options))
    loop.app.watch(replay, terrain)
    return run_loop(loop)


def _verify(replay: Replay, terrain: TerrainFile | None, options: Namespace) -> int:
    header = replay.info.header
    if header.is_shared:
        raise UserError(f"{replay.info.path}: it was flown over the network, and so cannot be run again")
    with redirect_stdout(sys.stderr):  # Whatever a user's maneuver or mod prints is not the verdict.
        library = Library()
        mods = chosen_mods(options, library) if header.mods else Mods(["none"])
        mods.tell_faults_to(print_fault)
        lacking = "; ".join(mods.lacking_for(header))
        mode = mods.mode_of(header)
        setup = replay.info.setup(library.maneuvers, terrain, mode)
        difference = verify(replay, setup, mode)
    if difference is None:
        print(f"Verified: all {len(replay.checks)} ticks are the same{lacking and f', though {lacking}'}")
        return 0
    tick, cause = difference
    cause = "; ".join(filter(None, (lacking, cause)))
    print(f"Differs at tick {tick} ({tick * TICK:.2f} s){cause and f': {cause}'}")
    return 1
