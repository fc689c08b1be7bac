"""The exact flight of each maneuver that stands in a sequence as a figure."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from components.motion import Pose
from components.sequences import Custom, SequenceFigure
from components.space import attitude_of
from game.errors import UserError, describe_unknown
from game.features.aerobatics.library import Library
from systems.aerobatics.figure import traits_of
from systems.aerobatics.rehearsal import rehearse
from systems.aerobatics.system import REFERENCE_SPEED, ManeuverSystem
from systems.sequences.reading import MOST_FIGURES

_LEAST_PITCH = 25
_LEAST_BANK = 32


def maneuver_of(figure: SequenceFigure) -> str:
    """Its name, or "" for a figure from the catalogue."""
    first = figure.elements[0]
    return first.name if isinstance(first, Custom) else ""


def ideal_path(name: str, maneuvers: Sequence[ManeuverSystem]) -> list[Pose]:
    """A pose for each tick, from the origin heading north."""
    system = next((each for each in maneuvers if each.name == name), None)
    if system is None:
        raise UserError(describe_unknown(name, [each.name for each in maneuvers], "maneuver", most_listed=6))
    traits = traits_of(system)
    if traits.open_ended or traits.starts_inverted:
        raise UserError("a maneuver in a sequence must begin upright, and must not be open-ended")
    track = rehearse(system, traits.entry_speed or REFERENCE_SPEED, maneuvers)
    if track.faults:
        raise UserError(track.faults[0])
    attitudes = (attitude_of(pose.orientation) for pose in track.poses)
    if all(abs(pitch) < _LEAST_PITCH and abs(roll) < _LEAST_BANK for _, pitch, roll in attitudes):
        raise UserError(
            f"a judge sees no figure in less than {_LEAST_PITCH} degrees of pitch or {_LEAST_BANK} of bank"
        )
    return track.poses


def checked_models(figures: Sequence[SequenceFigure]) -> dict[str, list[Pose]]:
    """From the user's files as they are now, by name. It raises for a maneuver that cannot be a figure."""
    models = {}
    library = Library() if any(map(maneuver_of, figures)) else None
    for number, figure in enumerate(figures, 1):
        if library and (name := maneuver_of(figure)) and name not in models:
            try:
                if name in library.broken and name not in library.systems:
                    raise UserError(library.broken[name][0])
                models[name] = ideal_path(name, library.maneuvers)
            except UserError as error:
                raise UserError(f"figure {number}, {figure.olan!r}: {error}") from None
    return models


@lru_cache(maxsize=MOST_FIGURES)
def models_to_draw(figure: SequenceFigure) -> dict[str, list[Pose]]:
    """For a menu, which clears the cache as it opens. A maneuver that cannot be flown has none."""
    with suppress(UserError):
        return checked_models([figure])
    return {}


def usable_models(
    figures: Sequence[SequenceFigure], maneuvers: Sequence[ManeuverSystem]
) -> dict[str, list[Pose]]:
    """A friend's replay can be watched without the friend's maneuvers."""
    models = {}
    for name in filter(None, dict.fromkeys(map(maneuver_of, figures))):
        with suppress(UserError):
            models[name] = ideal_path(name, maneuvers)
    return models
