from game.features.aerobatics.declaration import check_declaration
from game.features.aerobatics.library import Library
from game.features.autopilot.rehearsal import rehearse_in_air
from game.features.real_flight.aircraft import AIRCRAFT
from systems.aerobatics.rehearsal import rehearse
from systems.maneuvers import Figure

IMPORTS = "from systems.maneuvers import *\n"


def figure_class(**attributes):
    return type("Mine", (Figure,), attributes)


def flown_track(*segments, aircraft=None, **attributes):
    system = figure_class(segments=segments, **attributes)()
    check_declaration(system)
    others = Library().systems.values()
    if aircraft:
        return rehearse_in_air(system, AIRCRAFT.find(aircraft, "default"), others)
    return rehearse(system, others=others)


def save_maneuver(home, text, name="mine.py"):
    """The text follows one line of imports."""
    (home / "maneuvers").mkdir(parents=True, exist_ok=True)
    path = home / "maneuvers" / name
    path.write_text(IMPORTS + text + "\n", encoding="utf-8")
    return path
