"""Writes one figure in OLAN, from a base and the rotations that are picked for it."""

from collections.abc import Mapping

from components.sequences import Line, Rotation
from systems.sequences.catalogue import Base
from systems.sequences.rotations import ROTATIONS

_SHARES = {1: "quarter", 2: "half", 3: "three-quarter", 4: "full", 5: "1¼", 6: "1½", 7: "1¾", 8: "double"}
#: The words for a rotation that OLAN also writes another way.
_SYNONYMS = ("28", "1f", "1if", "1s", "1is")


def word_for(base: Base, rotations: Mapping[str, str], switch: str = "") -> str:
    """`rotations` has the OLAN of each place."""
    middle = f"({rotations['B']})" if rotations.get("B") else ""
    word = f"{rotations.get('A', '')}{base.letters}{middle}{rotations.get('C', '')}"
    return "-" * base.starts_inverted + word + "-" * base.ends_inverted + switch


def rotations_for(base: Base, line: Line) -> list[str]:
    """Each single rotation that a place can take, simplest first. "" is none."""

    def fits(rotation: Rotation) -> bool:
        if rotation.kind == "spin":
            return line.takes == "spin" and rotation.negative == base.starts_inverted
        if line.takes in ("any", "spin"):
            return True
        return rotation.quarters % 4 == (2 if line.takes == "half" else 0)

    fitting = [written for written, each in ROTATIONS.items() if fits(each) and written not in _SYNONYMS]
    fitting.sort(key=lambda written: _difficulty(ROTATIONS[written]))
    return fitting if line.takes == "half" or not base.letters else ["", *fitting]


def _difficulty(rotation: Rotation) -> tuple[bool, bool, int, bool, int]:
    return (
        rotation.kind != "spin",
        rotation.kind == "snap",
        rotation.points,
        rotation.negative,
        rotation.quarters,
    )


def rotation_name(rotation: Rotation) -> str:
    quarters = abs(rotation.quarters)
    if rotation.points:
        steps = quarters * rotation.points // 4
        return f"{steps}-point roll" if quarters == 4 else f"{steps} of a {rotation.points}-point roll"
    load = "negative " * (rotation.negative and rotation.kind == "snap")
    return f"{_SHARES[quarters]} {load}{rotation.kind}"
