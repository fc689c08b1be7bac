"""`wingover bench`: each mode's busy scene beside stock Ursina, and beside its targets."""

import json
from argparse import Namespace

from game.application.bench.probes import run_probe


def run(options: Namespace) -> int:
    if options.probe:
        run_probe(options.probe, options.frames, options.terrain)
        return 0
    # Not before now, as the stock windows' probes must not pay for importing the game.
    from game.application.bench.schedule import measure_everything
    from game.application.bench.tables import as_text

    report = measure_everything(options.frames, options.terrain)
    print(json.dumps(report, indent=2) if options.json else as_text(report))
    return 0
