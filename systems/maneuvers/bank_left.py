"""A level turn: the heading changes at a constant rate while the bank eases in and out."""

from systems.maneuvers import Flight, ManeuverSystem, swell


class BankLeft(ManeuverSystem):
    name = "bank_left"
    message = "Banking left"
    duration = 3
    aerobatic = False

    turn = 45
    bank = 30

    def fly(self, flight: Flight) -> None:
        flight.aim(yaw=self.turn * flight.progress, roll=self.bank * swell(flight.progress))
        flight.climb(0)
