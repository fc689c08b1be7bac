"""The maneuver tray: opening it, stepping through it and flying its selection."""

import re

import esper

from components.actions import Actions
from components.touch import Tray
from systems.piloting.catalogue import Catalogue
from systems.queries import the

#: Pressing the tray's last cell, when there are more figures than cells.
NEXT_PAGE = "tray page "


class TrayControl(esper.Processor):
    def process(self) -> None:
        pressed = the(Actions).pressed
        if not pressed:
            return
        tray = the(Tray)
        names = [system.name for system in the(Catalogue).figures]
        for action in tuple(pressed):
            if action == "tray":
                tray.open = not tray.open
            elif action in ("tray_next", "tray_previous"):
                if tray.open:
                    tray.selected += 1 if action == "tray_next" else -1
                tray.open = True
            elif page := re.fullmatch(f"{NEXT_PAGE}([0-9]{{1,9}})", action):
                tray.selected = int(page[1])
            elif action == "use" and tray.open:
                pressed.append(names[tray.selected % len(names)])
                tray.open = False
            elif action in names:
                tray.selected, tray.open = names.index(action), False
        tray.selected %= len(names)
