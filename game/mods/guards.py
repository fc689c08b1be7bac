"""Wraps all that a mod's feature runs, so that a fault switches the mod off and the round goes on."""

import json
import math
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import esper

from components.hud import Gauge
from components.motion import Pose, Velocity
from components.scoring import Score
from components.space import FORWARD, RIGHT, UP, Quaternion, Vector, clamp
from game.mods.declarations import DeclarationError
from game.rounds.feature import Feature
from game.rounds.mod import DamagedWorldError, Mod
from game.rounds.music import Music
from game.rounds.setup import Setup
from systems.phases import Phase, add_systems, all_systems
from systems.pilots import pilots
from systems.scoring import score_fields
from systems.seats.free_buttons import FreeButtons

_LOADING_WORLD = "loading a mod"
_LONGEST_READING = 40
_MOST_POINTS = 10**9
#: Each with a copy. Panda3D's `*=` changes a vector in place, and would bend them for every later round.
_AXES = (("FORWARD", FORWARD, Vector(FORWARD)), ("RIGHT", RIGHT, Vector(RIGHT)), ("UP", UP, Vector(UP)))


@contextmanager
def isolated() -> Iterator[None]:
    """For a mod's top level, where esper's own examples add their systems. That must not reach a round."""
    earlier = esper.current_world
    shown = count_ursina_entities()
    esper.switch_world(_LOADING_WORLD)
    try:
        yield
    finally:
        esper.switch_world(earlier)
        esper.delete_world(_LOADING_WORLD)
        _check_axes()
    if count_ursina_entities() > shown:
        raise DeclarationError(
            "it makes an Ursina entity as it loads, which would last for one round only; "
            "make it in a function, and give that as a feature's view"
        )


def count_ursina_entities() -> int:
    """Less Ursina's own, which its import makes."""
    ursina = sys.modules.get("ursina")
    return sum(not entity.eternal for entity in ursina.scene.entities) if ursina else 0


def _nothing(result: object) -> None:
    if result is not None:
        raise TypeError("a pilot returns nothing; give its action to fight.act")


def guarded(feature: Feature, mod: Mod) -> Feature:
    """Its name becomes its kind, and it is named for its mod, so that it can clash with no other."""
    rules = replace(
        feature,
        pilot_components=[mod.guarded(make) for make in feature.pilot_components],
        build=mod.guarded(feature.build),
        systems={phase: [mod.guarded(make) for make in makers] for phase, makers in feature.systems.items()},
        gauges={kind: mod.guarded(read, _checked_gauge) for kind, read in feature.gauges.items()},
        pilots={name: mod.guarded(fly, _nothing) for name, fly in feature.pilots.items()},
    )
    labels = tuple((control.action, control.label) for control in feature.controls)
    own_trace = mod.guarded(feature.trace, _checked_trace)
    has_rules = feature.pilot_components or feature.systems or feature.pilots
    changes_rules = bool(has_rules or feature.build is not Feature.build)

    def build(setup: Setup) -> None:
        if not mod.running:
            return
        entities = pilots()
        earlier = {id(system) for system in all_systems()}
        mod.guarded(rules.install)(setup)
        for system in all_systems():
            if id(system) not in earlier:  # However it was added, even by `esper.add_processor`.
                system.process = _guarded_process(system, mod, entities)  # type: ignore[method-assign]
        _check_world(mod, entities, feature.build)
        if labels:
            add_systems(Phase.LAYOUT, FreeButtons(lambda: labels if mod.running else ()))

    def trace(entity: int) -> dict[str, Any]:
        score = esper.try_component(entity, Score)
        return {**(score_fields(score) if score and not score.challenge else {}), **(own_trace(entity) or {})}

    return replace(
        feature,
        name=f"{mod.name}/{feature.name}",
        kind=feature.name,
        mod=mod,
        changes_rules=changes_rules,
        pilot_components=(),
        build=build,
        systems={},
        gauges={},
        pilots=rules.pilots,
        trace=trace,
        music=feature.music and _guarded_music(feature.music, mod),
        hud_fields=("warning", "objective") if changes_rules else (),
    )


def _guarded_music(music: Music, mod: Mod) -> Music:
    if not callable(music.intensity):
        return music
    measure = mod.guarded(music.intensity, float)
    return music._replace(intensity=lambda pilot: measure(pilot) or 0)


def _guarded_process(system: esper.Processor, mod: Mod, entities: Sequence[int]) -> Callable[[], None]:
    run = mod.guarded(system.process)

    def process() -> None:
        if mod.running:
            run()
            _check_world(mod, entities, type(system))

    return process


def _check_world(mod: Mod, entities: Sequence[int], culprit: object) -> None:
    """Catches, where it is made, the damage that would only break some later system of the game's."""
    try:
        _check_axes()
        for entity in entities:
            _check_pilot(entity)
    except (TypeError, ValueError) as error:
        mod.fail(error, culprit)
        raise DamagedWorldError from error


def _check_axes() -> None:
    """Puts them back before it raises."""
    changed = ""
    for name, axis, original in _AXES:
        if axis != original:
            axis.assign(original)
            changed = name
    if changed:
        raise ValueError(f"{changed} was changed in place, as by += or *=; begin with Vector({changed})")


def _check_pilot(entity: int) -> None:
    motion = esper.entity_exists(entity) and esper.try_components(entity, Pose, Velocity)
    if not motion:
        raise ValueError("a pilot must keep its entity, its Pose and its Velocity")
    pose, velocity = motion
    _check_numbers("Pose.position", pose.position, Vector, "Vector")
    _check_numbers("Pose.orientation", pose.orientation, Quaternion, "quaternion, as orientation_of gives")
    _check_numbers("Velocity.linear", velocity.linear, Vector, "Vector")
    _check_numbers("Velocity.angular", velocity.angular, Vector, "Vector")
    if score := esper.try_component(entity, Score):
        points = score.points
        score.points = 0  # The recording reads it once more, even if it is refused.
        score.points = round(clamp(float(points), -_MOST_POINTS, _MOST_POINTS))


def _check_numbers(name: str, value: Any, kind: type, wanted: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {wanted}, not a {type(value).__name__}")
    if not math.isfinite(value.length_squared()):  # type: ignore[attr-defined]
        raise ValueError(f"{name} has become infinite or NaN")


def _checked_gauge(gauge: object) -> Gauge | None:
    if gauge is None:
        return None
    if not isinstance(gauge, Gauge):
        raise TypeError(f"a gauge's function must return a Gauge or None, not a {type(gauge).__name__}")
    value: object = gauge.value
    text = f"{value:.4g}" if isinstance(value, float) else str(value)
    level = None if gauge.level is None else round(float(clamp(gauge.level, 0, 1)), 2)
    return Gauge(str(gauge.label).upper()[:_LONGEST_READING], text[:_LONGEST_READING], level)


def _checked_trace(fields: object) -> dict[str, Any]:
    if not isinstance(fields, dict):
        raise TypeError(f"a trace's function must return a dict, not a {type(fields).__name__}")
    return json.loads(json.dumps(fields, default=_as_json, allow_nan=False))


def _as_json(value: Any) -> Any:
    if isinstance(value, Vector):
        return list(value)
    if hasattr(value, "tolist"):  # One of numpy's.
        return value.tolist()
    raise TypeError(f"a trace cannot hold a {type(value).__name__}")
