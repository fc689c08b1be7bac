"""The stage on which a round's views are set: its Ursina entities, its view systems, and their removal."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import esper
from panda3d.core import NodePath

from components.terrain import Floats
from components.view import Frame, Model
from game.files.settings import Settings
from game.rendering.engine.mixer import Mixer
from game.rendering.engine.window import Window
from game.rendering.hud_hints import HudHints
from game.rendering.quality import QUALITY, Quality
from game.rounds.session import Session
from game.rounds.setup import Setup
from game.world.land.environment import Environment
from game.world.mesh import Mesh
from game.world.weather import CLEAR
from systems.view.air import AirInputs
from systems.view.display import Display
from systems.view.models import ModelSpawner
from systems.view.sync import world_root


def _nothing(stage: "Stage") -> None:
    pass


class View(NamedTuple):
    """How a feature looks and sounds. Each part is called once, as a stage is set."""

    #: The slow work that needs no window, yielding the share done. It runs on a thread.
    prepare: Callable[[Setup], Iterator[float]] = lambda setup: iter(())
    world: Callable[["Stage"], None] = _nothing
    #: For a round that is being played.
    hud: Callable[["Stage"], None] = _nothing
    #: For one that is being played or watched, but not for the scene behind a menu.
    sound: Callable[["Stage"], None] = _nothing
    replay_hud: Callable[["Stage"], None] = _nothing


class Stage:
    def __init__(
        self,
        session: Session,
        window: Window,
        mixer: Mixer,
        settings: Settings,
        key_for: Callable[[str], str],
    ) -> None:
        self.setup = session.setup
        self.wording = session.mode.wording
        #: The entity through whose seat the window looks.
        self.seat = session.pilots[session.first_seat]
        self.window = window
        self.mixer = mixer
        self.settings = settings
        self.key_for = key_for
        self.hints = HudHints()
        #: By `machine_name`, what gives the whole model of each machine that breaks into parts.
        self.breakable: dict[str, Callable[[], Mesh]] = {}
        #: The lowest and highest corner of each open building. No rain falls in the first two.
        self.shelters: list[Floats] = []
        #: Set by `set_sky`.
        self.weather = CLEAR
        self.sky_root = NodePath("sky_root")
        #: Set by `set_outdoors`.
        self.environment: Environment | None = None
        #: Holds what the rendering sync places, which it does from an origin that keeps near the eye.
        self.movers = world_root(window.app.render)
        #: Holds all else, at its place in the world.
        self.world = self.movers.attach_new_node("fixed")
        self.air = AirInputs(self.movers, window.app.set_background_color)
        self.hud = window.interface.attach_new_node("hud", 0)
        #: Run once a frame, in order. They are not given to esper, which would run them once a tick.
        self.systems: list[esper.Processor] = []
        window.entities.begin(self.world)
        for entity, _ in esper.get_component(Model):  # They are of an earlier stage, which has gone.
            esper.remove_component(entity, Model)

    @property
    def quality(self) -> Quality:
        return QUALITY.get(self.settings.quality, QUALITY["medium"])

    def entity(self, name: str, model: NodePath, shader: str) -> NodePath:
        """An Ursina entity that stands in the world."""
        return self.window.entities.make(name, self.world, model, shader)

    def machine(self, name: str, model: NodePath) -> NodePath:
        """An Ursina entity for `attach` or `model_each`."""
        return self.window.entities.make(name, self.movers, model, "machine")

    def terrain(self, heights: Floats, shader: str) -> NodePath:
        """An Ursina `Terrain`, empty until chunks of land are put under it."""
        return self.window.entities.terrain(self.world, heights, shader)

    def sky(self, model: NodePath) -> NodePath:
        return self.window.entities.sky(self.world, model)

    def attach(self, entity: int, machine: NodePath) -> None:
        """From now on the machine follows that entity's pose."""
        esper.add_component(entity, Model(self._checked(machine)))

    def model_each(self, kind: type, make: Callable[[int, Any], NodePath]) -> None:
        """Make a machine for each entity that has, or comes to have, a component. It goes when they go."""

        def make_checked(entity: int, component: Any) -> NodePath:
            return self._checked(make(entity, component))

        self.systems.insert(0, ModelSpawner(kind, make_checked, self.window.entities.destroy))

    def _checked(self, machine: NodePath) -> NodePath:
        if machine.get_parent() != self.movers:
            raise TypeError("a model that follows an entity must come from stage.machine(name, model)")
        return machine

    def run_early(self, *systems: esper.Processor) -> None:
        """Before the views' own systems, whichever view was set first."""
        spawners = sum(isinstance(system, ModelSpawner) for system in self.systems)
        self.systems[spawners:spawners] = systems

    def display(self, show: Callable[..., None], *kinds: type) -> None:
        """Call `show` in every frame, with the seat's components or the world's resources of these types."""
        self.systems.append(Display(show, *kinds))

    def draw(self, frame: Frame) -> None:
        for system in self.systems:
            system.process(frame)

    def close(self) -> None:
        self.hints = HudHints()  # Its functions refer to the stage, and would keep all of it in memory.
        self.window.entities.end()
        self.systems.clear()
        self.movers.remove_node()
        self.hud.remove_node()
