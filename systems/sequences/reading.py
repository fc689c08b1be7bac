"""Reads a sequence in OLAN: each figure's shape, numbers, difficulty and direction."""

import re
from dataclasses import replace

from components.sequences import Custom, Element, Level, Line, Rotation, SequenceFigure
from systems.sequences.catalogue import BASES, Base
from systems.sequences.geometry import directed, exit_of, last_travel
from systems.sequences.notation import OlanError, Word, parse_word, words_of
from systems.sequences.pricing import priced_rotations

MOST_FIGURES = 50
MOST_K = 200
#: Each begins a part of the sequence, either way up. All but the first give its direction.
_BEGINNINGS = {"//": None, "eu": 0, "eja": 90, "ed": 180, "ej": 270}
_PLACES = {"A": "before its letters", "B": "in parentheses", "C": "after its letters"}
_ATTITUDES = ("upright", "inverted")


def read_sequence(text: str) -> tuple[SequenceFigure, ...]:
    words = words_of(text)
    count = sum(word not in _BEGINNINGS for word in words)
    if not 0 < count <= MOST_FIGURES:
        raise OlanError(f"a sequence has 1 to {MOST_FIGURES} figures, and this has {count}")
    figures: list[SequenceFigure] = []
    direction = 0
    travel = 0
    inverted = None
    for word in words:
        if word in _BEGINNINGS:
            given = _BEGINNINGS[word]
            direction = direction if given is None else given
            inverted = None
            continue
        try:
            is_maneuver = "=" in word or "_" in word
            figure = _custom(word, direction) if is_maneuver else _figure(word, direction, travel, inverted)
        except OlanError as error:
            raise OlanError(f"figure {len(figures) + 1}, {word!r}: {error}") from None
        figures.append(replace(figure, begins_part=inverted is None))
        travel = last_travel(figure.elements, figure.entry, travel)
        direction = figure.exit.direction
        inverted = None if "=" in word else figure.exit.inverted
    return tuple(figures)


def _custom(word: str, direction: int) -> SequenceFigure:
    found = re.fullmatch(r"(\w+)=([0-9]+)", word)
    if not found or not 0 < int(found[2]) <= MOST_K:
        raise OlanError(f"a maneuver is written with its K, from 1 to {MOST_K}, as in barrel_roll=12")
    name, k = found.groups()
    title = name.replace("_", " ").capitalize()
    return SequenceFigure(word, title, (), int(k), (Custom(name),), Level(direction), Level(direction))


def _figure(text: str, direction: int, travel: int, inverted: bool | None) -> SequenceFigure:
    """`inverted` is how the figure before has ended."""
    word = parse_word(text)
    base = _base_for(word)
    if inverted not in (None, word.starts_inverted):
        raise OlanError(
            f"it begins {_ATTITUDES[word.starts_inverted]}, "
            f"but the figure before ends {_ATTITUDES[not word.starts_inverted]}"
        )
    entry = Level(direction, word.starts_inverted)
    elements = directed([_with_rotations(part, word) for part in base.shape], entry, travel, word.switches)
    prices = list(priced_rotations(elements, entry))
    has_spin = any(rotations[0].kind == "spin" for rotations in word.rotations.values())
    return SequenceFigure(
        olan=text,
        name="Spin" if has_spin and base.letters == "iv" else base.name,
        aresti=(*base.aresti, *(number for number, _ in prices)),
        k=base.k + sum(k for _, k in prices),
        elements=elements,
        entry=entry,
        exit=exit_of(elements, entry),
    )


def _with_rotations(part: Element, word: Word) -> Element:
    return replace(part, rotations=word.rotations.get(part.place, ())) if isinstance(part, Line) else part


def _base_for(word: Word) -> Base:
    named = [base for base in BASES if base.letters == word.letters]
    if not named:
        raise OlanError(f"no figure is known by the letters {word.letters!r}")
    dashes = (word.starts_inverted, word.ends_inverted)
    fitting = [base for base in named if (base.starts_inverted, base.ends_inverted) == dashes]
    if not fitting:
        first, last = (_ATTITUDES[dash] for dash in dashes)
        raise OlanError(f"no form of it is known that begins {first} and ends {last}")
    faults = [_fault_of(base, word) for base in fitting]
    if all(faults):
        raise OlanError(faults[0])
    return fitting[faults.index("")]


def _fault_of(base: Base, word: Word) -> str:
    """Why the word's rotations do not fit the base, or "" if they do."""
    for place, rotations in word.rotations.items():
        if place not in base.places:
            return f"it has no place for a roll {_PLACES[place]}"
        if fault := _spin_fault(rotations[0], base.places[place], base.starts_inverted):
            return fault
    for place, line in base.places.items():
        quarters = sum(rotation.quarters for rotation in word.rotations.get(place, ())) % 4
        where = f"its rolls {_PLACES[place]}" if base.letters else "its rolls"
        goal = f"to come out {_ATTITUDES[base.ends_inverted]}"
        if line.takes == "half" and quarters != 2:
            return f"{goal}, {where} must make an odd number of half turns"
        if line.takes in ("whole", "curved") and quarters != 0:
            return f"{goal}, {where} must make whole turns"
    return ""


def _spin_fault(rotation: Rotation, line: Line, starts_inverted: bool) -> str:
    if rotation.kind == "spin" and line.takes != "spin":
        return "a spin must be entered from level flight, on a figure's first line"
    if rotation.kind == "spin" and rotation.negative != starts_inverted:
        attitude = _ATTITUDES[rotation.negative]
        return f"an {attitude} spin must be entered {attitude}"
    return ""
