"""Rolls, snaps and spins: how OLAN writes each, and its number and difficulty in the catalogue."""

from components.sequences import Rotation

#: The digit for each count of quarter turns, from one to eight.
_DIGITS = "42315679"
#: For each kind, by its family's number: K on a vertical up line, on a 45 up line, and on any other.
_ROLL_K = {
    1: ((6, 8, 10, 12, 14, 15, 17, 18), (4, 6, 8, 10, 11, 12, 14, 15), (2, 4, 6, 8, 9, 10, 11, 12)),
    2: ((0, 0, 0, 13, 0, 17, 0, 21), (0, 0, 0, 11, 0, 14, 0, 18), (0, 0, 0, 9, 0, 12, 0, 15)),
    4: ((0, 9, 12, 15, 18, 20, 23, 25), (0, 7, 10, 13, 15, 17, 20, 22), (0, 5, 8, 11, 13, 15, 17, 19)),
    8: ((7, 11, 15, 19, 23, 26, 30, 33), (5, 9, 13, 17, 20, 23, 27, 30), (3, 7, 11, 15, 18, 21, 24, 27)),
}
#: The same for snaps. One step down the list for a negative snap, and one for a snap against the load.
_SNAP_K = (
    ((0, 15, 15, 15, 17, 19, 21, 23), (0, 13, 13, 13, 15, 16, 18, 20), (0, 11, 11, 11, 13, 14, 16, 17)),
    ((0, 17, 17, 17, 20, 22, 24, 26), (0, 15, 15, 15, 17, 19, 21, 23), (0, 13, 13, 13, 15, 16, 18, 20)),
    ((0, 19, 19, 19, 22, 24, 27, 29), (0, 17, 17, 17, 19, 21, 24, 26), (0, 15, 15, 15, 17, 19, 21, 23)),
)
#: Upright and inverted.
_SPIN_K = ((0, 0, 0, 5, 4, 3, 3, 3), (0, 0, 0, 7, 6, 5, 5, 5))


def _written() -> dict[str, Rotation]:
    table = {}
    for quarters, digit in enumerate(_DIGITS, 1):
        table[digit] = Rotation("roll", quarters)
        for points in (2, 4, 8):
            if _ROLL_K[points][0][quarters - 1]:
                table[f"{quarters * points // 4}{points}"] = Rotation("roll", quarters, points)
        for negative, prefix in ((False, ""), (True, "i")):
            if quarters >= 2:
                table[f"{digit}{prefix}f"] = Rotation("snap", quarters, negative=negative)
            if quarters >= 4:
                table[f"{digit}{prefix}s"] = Rotation("spin", quarters, negative=negative)
    short = {letters: table[f"1{letters}"] for letters in ("f", "if", "s", "is")}
    return table | short | {"8": table["28"]}


ROTATIONS = _written()


def priced(rotation: Rotation, line: int, against_load: bool) -> tuple[str, int]:
    """Its number and K. Lines are numbered from 1, straight up, to 5, straight down."""
    quarters = abs(rotation.quarters)
    column = min(line, 3) - 1
    if rotation.kind == "spin":
        return f"9.{11 + rotation.negative}.1.{quarters}", _SPIN_K[rotation.negative][quarters - 1]
    if rotation.kind == "snap":
        k = _SNAP_K[rotation.negative + against_load][column][quarters - 1]
        return f"9.{9 + rotation.negative}.{line + 5 * against_load}.{quarters}", k
    family = rotation.points or 1
    return f"9.{family}.{line}.{quarters}", _ROLL_K[family][column][quarters - 1]
