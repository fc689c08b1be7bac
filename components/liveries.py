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
