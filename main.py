"""Starts Wingover from a checkout, `python main.py [ARGUMENTS]`, and in every package."""

import sys

from game.packaged import settle_in

if __name__ == "__main__":
    settle_in()
    from game.cli import main

    sys.exit(main())
