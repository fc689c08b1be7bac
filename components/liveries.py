"""An aircraft's paint."""

from typing import NamedTuple


class Livery(NamedTuple):
    """Each colour is written `#rrggbb`. An empty one leaves that part as its model has it."""

    body: str = ""
    wings: str = ""
    #: The spinner, the tips and the control surfaces.
    trim: str = ""
    stripe: str = ""

    def over(self, under: "Livery") -> "Livery":
        return Livery(*(own or other for own, other in zip(self, under, strict=True)))


NO_LIVERY = Livery()
#: For those who fly together.
PLAYER_COLOURS = {
    "Red": "#e5372b",
    "Blue": "#2f6fe4",
    "Yellow": "#ffd23f",
    "Green": "#2eb85c",
    "Orange": "#ff8a1e",
    "Purple": "#8a4be0",
    "Pink": "#ff6fb5",
    "Teal": "#11a8a0",
    "Lime": "#a8e034",
    "Sky": "#7cc9ff",
    "Brown": "#94592c",
    "White": "#f2f2ee",
    "Navy": "#1c2f7a",
    "Wine": "#8c1c3c",
    "Grey": "#8a94a0",
    "Black": "#20242c",
}


#: Where there are teams, these take the place of the players' own.
TEAM_COLOURS = tuple(map(list(PLAYER_COLOURS).index, ("Blue", "Red")))


def player_livery(colour: int) -> Livery:
    paint = list(PLAYER_COLOURS.values())[colour]
    return Livery(paint, paint, "#f7f7f4", "#f7f7f4")
