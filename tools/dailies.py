"""Has the instructor fly each daily challenge of a year, and fails if any is not passed."""

import argparse
import datetime
import sys
from collections import Counter
from typing import Any

from components.scoring import Score
from game.features.aerobatics.library import Library
from game.modes import MODES
from game.rounds.session import Session
from game.rounds.setup import Setup

#: Luck differs from try to try, as it does for a player.
_TRIES = 3


def flown(day: datetime.date, library: Library, draw: int) -> dict[str, Any]:
    school = MODES["school"]
    options = school.parse_options([f"lesson={day}", "pilot=auto"])
    setup = Setup(options=options, draw=draw, maneuvers=library.maneuvers, watched=False, touchable=False)
    with Session(school, setup) as session:
        while not session.seated(Score).outcome:
            session.tick()
        return session.trace()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("year", type=int)
    year = parser.parse_args().year
    library = Library()
    medals: Counter[str | None] = Counter()
    day = datetime.date(year, 1, 1)
    while day.year == year:
        for draw in range(_TRIES):
            last = flown(day, library, draw)
            print(day, last["medal"], last["score"], last["objective"], flush=True)
            if last["medal"]:
                break
        medals[last["medal"]] += 1
        day += datetime.timedelta(1)
    print(dict(medals))
    return 1 if medals[None] else 0


if __name__ == "__main__":
    sys.exit(main())
