"""The views that features make of plain Ursina entities. Importing it imports Ursina."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import esper
from panda3d.core import LQuaternionf
from ursina import Entity, application, color, destroy, scene, texture_importer

from components.motion import LastPose, Pose
from components.objects import Recorded
from components.view import Frame
from game.rendering.engine.stock_models import provide_stock_models
from game.rounds.feature import Feature, imported
from game.rounds.mod import blame
from systems.view.sync import between

#: In metres, for an object in a replay whose mod is not here.
_PLACEHOLDER_SIZE = 6


class _Shown(NamedTuple):
    component: object
    #: It follows the pose, which leaves the model its own position, rotation and scale.
    holder: Entity


class PlainViews(esper.Processor):
    """Calls each `view` function, keeps the `models` with their entities, and runs Ursina's `update`."""

    def __init__(self, features: Sequence[Feature]) -> None:
        provide_stock_models()
        self._mods = list(dict.fromkeys(feature.mod for feature in features if feature.mod))
        self._first_entity = len(scene.entities)
        self._shown: dict[tuple[int, int], _Shown] = {}
        self._makers = [(Recorded, _placeholder)] + [
            (kind, _as_part_of(feature, imported(make), _checked_model))
            for feature in features
            for kind, make in feature.models.items()
        ]
        for feature in features:
            if callable(feature.view):
                _as_part_of(feature, feature.view, lambda made: made)()

    def process(self, frame: Frame) -> None:
        earlier = self._shown
        self._shown = {}
        for number, (kind, make) in enumerate(self._makers):
            for entity, component in _placed(kind):
                shown = earlier.get((number, entity))
                if shown is None or shown.component is not component:
                    shown = _Shown(component, Entity())
                    if (model := make(component)) is not None:
                        model.parent = shown.holder
                self._shown[number, entity] = shown
                _follow(shown.holder, entity, frame.blend)
        for key, shown in earlier.items():
            if self._shown.get(key) is not shown:
                _destroy_all([shown.holder])
        try:
            self._update(frame.step)
        except (Exception, SystemExit) as error:
            blame(self._mods, error)

    def close(self) -> None:
        """For one that has no stage to clear up after it."""
        _destroy_all(scene.entities[self._first_entity :])
        del scene.entities[self._first_entity :]
        application.sequences.clear()

    def _update(self, seconds: float) -> None:
        """What Ursina's own loop would do for these entities. It stands still while the game is paused."""
        vars(time).update(dt=seconds, dt_unscaled=seconds)
        for sequence in tuple(application.sequences):
            sequence.update()
        entities = [entity for entity in scene.entities[self._first_entity :] if not entity.is_empty()]
        scene.entities[self._first_entity :] = entities
        scene._entities_marked_for_removal.clear()
        for entity in entities:
            if hasattr(entity, "update") and not entity.is_empty() and entity.enabled:
                entity.update()


def _as_part_of(
    feature: Feature, make: Callable[..., Any], check: Callable[[Any], Any]
) -> Callable[..., Any]:
    """A mod's is guarded, and finds its textures beside its file."""
    mod = feature.mod
    if mod is None:
        return make
    guarded = mod.guarded(make, check)
    folder = Path(mod.file).parent

    def call(*arguments: object) -> Any:
        if application.textures_compressed_folder != folder:
            application.textures_compressed_folder = folder
            texture_importer.imported_textures.clear()
        return guarded(*arguments)

    return call


def _checked_model(model: object) -> object:
    if model is not None and not isinstance(model, Entity):
        raise TypeError(f"a model's function must return an Entity, not a {type(model).__name__}")
    return model


def _placeholder(recorded: Recorded) -> Entity:
    return Entity(model="diamond", color=color.yellow, alpha=0.7, scale=_PLACEHOLDER_SIZE)


def _placed(kind: type) -> Iterator[tuple[int, Any]]:
    found: list[tuple[int, tuple[Any, Pose]]] = esper.get_components(kind, Pose)
    for entity, (component, _) in found:
        # esper's queries still find a deleted entity until the next tick.
        if esper.entity_exists(entity) and (kind is not Recorded or component.unknown):
            yield entity, component


def _follow(holder: Entity, entity: int, blend: float) -> None:
    pose = esper.component_for_entity(entity, Pose)
    shown = between(esper.try_component(entity, LastPose) or pose, pose, blend)
    place = shown.position
    turn = shown.orientation
    holder.set_pos_quat((place[0], place[1], place[2]), LQuaternionf(turn[0], turn[1], turn[2], turn[3]))


def _destroy_all(entities: Iterable[Entity]) -> None:
    """Ursina's `destroy` leaves an entity's children."""
    for entity in entities:
        if not entity.is_empty():
            _destroy_all(entity.children)
            destroy(entity, force_destroy=True)
