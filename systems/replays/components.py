"""Records whole components by their fields, so that a feature needs no channel of its own."""

import math
from dataclasses import fields
from numbers import Integral, Real
from typing import Any

import esper
from panda3d.core import LVecBase3f, LVecBase4f

from components.objects import Recorded, RecordedTypes
from components.space import Vector
from systems.resources import optional_resource

_VECTOR = "(vector)"


def plain(value: object) -> Any:
    """As JSON can hold it. Raises `TypeError` for what a replay cannot keep."""
    match value:
        case None | bool() | int() | str():
            return value
        case Integral():  # One of numpy's.
            return int(value)
        case Real():
            return round(float(value), 4) if math.isfinite(value) else 0.0
        case Vector():
            return {_VECTOR: [plain(part) for part in value]}
        case list() | tuple() | LVecBase3f() | LVecBase4f():  # The last two are Ursina's Vec3 and colour.
            return [plain(item) for item in value]
        case dict() if all(isinstance(key, str) for key in value):
            return {key: plain(item) for key, item in value.items()}
    raise TypeError(
        f"a replay cannot keep a {type(value).__name__}, only numbers, text, a Vector, and lists or "
        "dicts of those"
    )


def _restored(value: Any) -> Any:
    match value:
        case {"(vector)": [float(x), float(y), float(z)]}:
            return Vector(x, y, z)
        case list():
            return [_restored(item) for item in value]
        case dict():
            return {key: _restored(item) for key, item in value.items()}
    return value


def _types() -> dict[str, type]:
    types = optional_resource(RecordedTypes)
    return types.by_name if types else {}


def read_components(entity: int) -> dict[str, dict[str, Any]]:
    found: dict[str, Any] = {name: esper.try_component(entity, kind) for name, kind in _types().items()}
    return {name: _fields_of(component) for name, component in found.items() if component is not None}


def _fields_of(component: Any) -> dict[str, Any]:
    values = {}
    for field in fields(component):
        try:
            values[field.name] = plain(getattr(component, field.name, None))
        except (TypeError, RecursionError):  # `mod check` tells of it. The round itself needs no replay.
            continue
    return values


def write_components(entity: int, recorded: dict[str, dict[str, Any]]) -> None:
    """A component is changed in place, as a view may be holding it."""
    types = _types()
    for name, kind in types.items():
        if name not in recorded:
            esper.try_remove_component(entity, kind)
            continue
        if not esper.has_component(entity, kind):
            esper.add_component(entity, object.__new__(kind))
        component: object = esper.component_for_entity(entity, kind)
        for field in fields(kind):
            if field.name in recorded[name]:
                object.__setattr__(component, field.name, _restored(recorded[name][field.name]))
    esper.component_for_entity(entity, Recorded).unknown = bool(recorded) and not recorded.keys() & types
