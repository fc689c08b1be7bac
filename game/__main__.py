"""`python -m game` is the same as `wingover`."""

import sys

from game.cli import main

sys.exit(main())
