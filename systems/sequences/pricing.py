"""The number and K of each rotation in a figure, which depend on its line and on the wing's load there."""

from collections.abc import Iterator, Sequence

from components.sequences import Arc, Element, Level, Line
from components.space import UP, Quaternion
from systems.sequences.geometry import orientations, rolled, slope_of
from systems.sequences.rotations import priced


def priced_rotations(elements: Sequence[Element], entry: Level) -> Iterator[tuple[str, int]]:
    for at, (line, orientation) in enumerate(zip(elements, orientations(elements, entry), strict=False)):
        if not isinstance(line, Line):
            continue
        slope = slope_of(orientation)
        for number, rotation in enumerate(line.rotations):
            leaves_loop = at == len(elements) - 1 and number == 0
            if line.takes == "curved" or (at and leaves_loop) or (abs(slope) == 90 and number == 0):
                load = _load_of(elements[at - 1])
            else:
                load = _load_in(orientation)
            against_load = load > 0 if rotation.negative else load < 0
            yield priced(rotation, 3 - slope // 45, against_load)
            orientation = rolled(orientation, rotation.quarters)


def _load_of(element: Element) -> int:
    """Its sign. There is none after a pivot or a slide."""
    return element.degrees if isinstance(element, Arc) else 0


def _load_in(orientation: Quaternion) -> int:
    """Its sign. There is none on a vertical, or on a knife edge."""
    return round(orientation.xform(UP).y)
