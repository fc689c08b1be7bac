"""The base figures, with their numbers and difficulties in the Aresti catalogue for powered aircraft."""

from typing import NamedTuple

from components.sequences import Arc, Element, Line, Reversal, Turn

#: The letters in OLAN, with a dash for an inverted entry or exit; the number; K; the name; and the shape.
_TABLE = """
.      1.1.1.1    2  Level roll: C whole
-.-    1.1.1.2    3  Level roll: C whole
.-     1.1.1.3    2  Level roll: C half
-.     1.1.1.4    2  Level roll: C half
d      1.1.2.1    7  45° up line: pull 45, C whole, push 45
id     1.1.2.3    7  45° down line: push 45, C whole, pull 45
d      1.1.5.1   10  45° up line: pull 45, C half, push 135
v      1.1.6.1   10  Vertical up line: pull 90, C any, push 90
iv     1.1.6.3   10  Vertical down line: push 90, C spin, pull 90
-iv-   1.1.6.4   10  Vertical down line: pull 90, C spin, push 90
iv-    1.1.7.3   11  Vertical down line: push 90, C spin, push 90
-iv    1.1.7.4    9  Vertical down line: pull 90, C spin, pull 90
t      1.2.3.1   12  Wedge: pull 45, A half, pull 135, C any, pull 90
ik     1.2.6.3   15  Downward shark's tooth: push 90, A spin, pull 135, C whole, push 45
k      1.2.7.1   13  Shark's tooth: pull 90, A any, pull 135, C half, pull 45
w      1.3.2.1   18  Bow tie: pull 45, A half, pull 135, B any, pull 135, C whole, push 45
n      1.3.12.1  21  N: pull 90, A any, pull 135, B half, pull 135, C any, push 90
1j     2.1.1.1    3  90 turn: turn 90
1j1    2.1.3.1   14  Rolling turn: rolling 90
2j     2.2.1.1    4  180 turn: turn 180
-2j-   2.2.1.2    5  Inverted 180 turn: turn 180
3j     2.3.1.1    5  270 turn: turn 270
4j     2.4.1.1    6  360 turn: turn 360
jw     none       8  Wingover: wingover 180
h      5.2.1.1   17  Hammerhead: pull 90, A any, pivot, C any, pull 90
dh     5.3.1.1   18  Hammerhead from a 45: pull 45, A whole, pull 45, B any, pivot, C any, pull 90
ta     6.2.1.1   15  Tailslide: pull 90, A any, slide, C any, pull 90
m-     7.2.1.1    6  Half loop up: A whole, pull 180, C whole
-a     7.2.1.4    6  Half loop down: A whole, pull 180, C whole
m      7.2.2.1    6  Immelmann: A whole, pull 180, C half
a      7.2.3.3    6  Split-S: A half, pull 180, C whole
a-     7.2.4.3    6  Split-S: A half, pull 180, C half
g      7.3.2.1   14  Goldfish: pull 45, A half, pull 270, C whole, push 45
ig     7.3.3.3   14  Downward goldfish: push 45, A whole, pull 270, C half, pull 45
o      7.4.1.1   10  Loop: pull 180, C curved, pull 180
-o-    7.4.1.2   15  Outside loop: push 180, C curved, push 180
qo     7.4.3.1   14  Square loop: pull 90, line, pull 90, C whole, pull 90, line, pull 90
iao    7.4.9.3   11  Downward reversing loop: A half, pull 180, B curved, pull 90, push 90, C whole
-iac   7.5.2.4   15  Downward horizontal S: A whole, pull 225, B half, pull 225, C whole
iac    7.5.5.3   15  Downward horizontal S: A half, pull 225, B half, pull 225, C whole
ac     7.5.7.1   15  Horizontal S: A whole, pull 225, B half, pull 225, C half
cc     7.8.4.1   19  Cuban eight: A whole, pull 225, B half, pull 270, C half, pull 45
b      8.4.1.1   13  Humpty bump: pull 90, A any, pull 180, C any, pull 90
pb     8.4.3.1   15  Pushed humpty bump: pull 90, A any, push 180, C any, pull 90
-rc    8.5.1.2   10  Reverse half Cuban: push 45, A whole, pull 225, C whole
rc     8.5.2.1   10  Reverse half Cuban: pull 45, A half, pull 225, C whole
irc    8.5.3.3   10  Downward reverse half Cuban: push 45, A whole, pull 225, C half
-irc   8.5.4.4   11  Downward reverse half Cuban: pull 45, A half, pull 225, C half
c-     8.5.5.1   10  Half Cuban: A whole, pull 225, C whole, push 45
c      8.5.6.1   10  Half Cuban: A whole, pull 225, C half, pull 45
ic     8.5.7.3   10  Downward half Cuban: A half, pull 225, C whole, push 45
ry     8.5.17.1  12  Reverse teardrop: pull 90, A any, pull 225, C whole, pull 45
irp    8.6.4.3   13  Downward reverse P loop: push 90, A spin, pull 270, C half
p      8.6.5.1   11  P loop: A whole, pull 180, B curved, pull 90, C any, pull 90
ip     8.6.8.3   12  Downward P loop: A half, pull 270, C any, push 90
"""


class Base(NamedTuple):
    letters: str
    starts_inverted: bool
    ends_inverted: bool
    #: None of them for a wingover, which the catalogue lacks.
    aresti: tuple[str, ...]
    k: int
    name: str
    shape: tuple[Element, ...]

    @property
    def places(self) -> dict[str, Line]:
        return {part.place: part for part in self.shape if isinstance(part, Line) and part.place}


def _element(words: str) -> Element:
    match words.split():
        case ["pull", degrees]:
            return Arc(int(degrees))
        case ["push", degrees]:
            return Arc(-int(degrees))
        case ["turn" | "rolling" | "wingover" as kind, degrees]:
            return Turn(kind, int(degrees))
        case ["pivot" | "slide" as kind]:
            return Reversal(kind)
        case [place, "whole" | "half" | "any" | "curved" | "spin" as takes]:
            return Line(place, takes)
        case ["line"]:
            return Line()
    raise ValueError(f"{words!r} is no part of a figure")


def _base(row: str) -> Base:
    form, number, k, rest = row.split(maxsplit=3)
    name, shape = rest.split(":")
    return Base(
        letters=form.strip("-."),
        starts_inverted=form.startswith("-"),
        ends_inverted=form.endswith("-"),
        aresti=() if number == "none" else (number,),
        k=int(k),
        name=name,
        shape=tuple(map(_element, shape.split(","))),
    )


BASES = tuple(map(_base, _TABLE.strip().splitlines()))
