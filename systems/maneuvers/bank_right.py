"""The mirror image of `bank_left`."""

from systems.maneuvers.bank_left import BankLeft


class BankRight(BankLeft):
    name = "bank_right"
    message = "Banking right"

    turn = -BankLeft.turn
    bank = -BankLeft.bank
