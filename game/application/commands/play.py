"""`wingover play`: open the window and run until it closes."""

from argparse import Namespace

from game.application.startup import run_loop, start


def run(options: Namespace) -> int:
    return run_loop(start(options))
