"""What only a round with a window has."""

import math
from array import array
from collections.abc import Buffer, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from panda3d.core import NodePath

from components.motion import Pose
from components.space import Vector


@dataclass(slots=True)
class Frame:
    """Handed to every view system."""

    #: The entity whose seat the window shows.
    seat: int
    #: How far this frame lies between the last two ticks, from 0 to 1.
    blend: float
    #: The round's clock, and how much of it this frame took: 0 while paused.
    seconds: float
    step: float
    aspect: float
    field_of_view: float
    #: How much of each jolt reaches the eye, from 0 to 1.
    shake: float = 1.0
    #: How far right the middle of the picture lies, as a share of the screen's width.
    shift: float = 0.0
    #: Filled in by the rendering sync, for the systems after it.
    eye: Pose = field(default_factory=Pose)
    #: Where the seat's own machine is, which may be far from the eye.
    pilot: Vector | None = None
    #: As in `Effects`: those that view systems have worked out in this frame, for the ones after them.
    effects: dict[str, array[float]] = field(default_factory=dict)
    #: The distance, in screen heights, at which the screen would fill the field of view.
    focal_length: float = 1.0


class KeyCap(NamedTuple):
    """The name of a key or button, which is drawn as one."""

    label: str


class Prompt(NamedTuple):
    """What to press next. It depends on the device in hand, so only a view can say it."""

    parts: tuple[str | KeyCap, ...]
    urgent: bool = False
    #: The action whose touch button is to be marked.
    action: str = ""


@dataclass(slots=True)
class Model:
    """The node that stands for an entity."""

    node: NodePath
    #: The views from which it is left out, as a seat's own machine may be from the cockpit.
    hidden_in: tuple[str, ...] = ()
    #: True for another's aircraft that is left out while it is so near to the eye as to fill the view.
    makes_way: bool = False
    #: An aircraft's skin, which a cabin takes the place of for whoever sits in it.
    outside: NodePath | None = None
    #: Where the rendering sync has put it in this frame.
    shown: Pose = field(default_factory=Pose)


@dataclass(slots=True)
class Hinge:
    """A control surface. It swings about `axis` by the body's rates times `gains`."""

    node: NodePath
    axis: Vector
    gains: Vector
    degrees: float = 0.0


@dataclass(slots=True)
class Hinges:
    surfaces: list[Hinge]


@dataclass(slots=True)
class FlapNodes:
    nodes: list[NodePath]


@dataclass(slots=True)
class Spinners:
    """Propellers, each turning about its node's z axis."""

    nodes: list[NodePath]
    degrees_per_second: float


@dataclass(slots=True)
class Rotors:
    main: NodePath
    tail: NodePath
    degrees: float = 0.0


@dataclass(slots=True)
class Shadow:
    """A machine's outline, laid on the ground away from the sun."""

    node: NodePath
    #: How far below the machine it lay in the last frame, which is where the search for it begins.
    drop: float = 0.0


@dataclass(slots=True)
class CameraShake:
    """The eye's shaking, in degrees. It dies away by itself."""

    strength: float = 0.0


@dataclass(slots=True)
class SkyState:
    """Where the seat's eye is in the weather, for the view systems that draw it."""

    #: From 0 below the cloud to 1 above it.
    above: float = 0.0
    #: Metres within the cloud; negative outside it.
    depth: float = -math.inf
    #: The cloud's colour at this height.
    colour: Vector = field(default_factory=lambda: Vector(0))
    #: The lightning's brightness, from 0 to 1.
    flash: float = 0.0


@dataclass(slots=True)
class LandChunk:
    """A piece of land, and the finer ones that take its place nearby."""

    centre: Vector
    width: float
    #: Called when the chunk is first needed.
    build: Callable[[], NodePath]
    parts: tuple["LandChunk", ...] = ()
    node: NodePath | None = None
    #: For land too large to keep: makes `parts` as the eye comes near. They are dropped as it leaves.
    divide: Callable[[], tuple["LandChunk", ...]] | None = None
    #: From north to south, where it is not square.
    depth: float | None = None
    #: For one that will do only far off and at a flat angle: how many times the usual distance that is.
    remoteness: float | None = None
    #: Of a ball about its centre that holds all of it.
    radius: float = math.inf


#: Replaces what a node of smoke, fire or tracers draws. It takes rows of 32-bit numbers.
type PuffBatch = Callable[[Buffer], None]
