"""Starts Wingover from a checkout, `python main.py [ARGUMENTS]`, and in every package."""

import sys

from game.packaged import prepare_process

if __name__ == "__main__":
    prepare_process()
    from game.cli import main

    sys.exit(main())
