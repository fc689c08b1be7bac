"""The light and the air that a scene is seen in."""

from dataclasses import dataclass, replace

import numpy as np

from components.space import Vector
from components.terrain import Floats
from game.world.mesh import Mesh, unit


@dataclass(frozen=True)
class Weather:
    #: The direction toward the sun.
    sun: tuple[float, float, float]
    sunlight: tuple[float, float, float]
    skylight: tuple[float, float, float]
    horizon: str
    zenith: str
    #: The distances at which haze has taken about two thirds of a colour, and all of it.
    haze: tuple[float, float] | None
    #: Where linear fog begins, and where it is total.
    fog: tuple[float, float] | None = None
    sunny: bool = True

    @property
    def sun_vector(self) -> Vector:
        return Vector(*self.sun).normalized()

    def light_on(self, normals: Floats, sunlit: Floats | float = 1) -> Floats:
        """The RGB light on surfaces that face these ways."""
        sunward = (np.maximum(normals @ np.array(self.sun_vector, np.float32), 0) * sunlit)[..., None]
        light: Floats = (
            np.array(self.skylight, np.float32) * (0.9 + 0.1 * normals[..., 1:2])
            + np.array(self.sunlight, np.float32) * sunward
        )
        return light

    def baked(self, mesh: Mesh, relief: float = 1, sunlit: Floats | float = 1) -> Mesh:
        """The mesh with its light painted on. `relief` steepens slopes, so that gentle hills show."""
        colours = mesh.colours.copy()
        colours[..., :3] *= self.light_on(
            unit(mesh.face_normals() * np.array((relief, 1, relief), np.float32)), sunlit
        )[:, None]
        return replace(mesh, colours=colours, normals=None)


CLEAR = Weather(
    sun=(-0.76, 0.56, 0.2),
    sunlight=(0.62, 0.54, 0.38),
    skylight=(0.62, 0.69, 0.80),
    horizon="#c9e1f2",
    zenith="#2a6fd0",
    haze=(4300, 17000),
)
OVERCAST = Weather(
    sun=(-0.4, 0.9, 0.15),
    sunlight=(0.2, 0.2, 0.19),
    skylight=(0.66, 0.67, 0.69),
    horizon="#999999",
    zenith="#999999",
    haze=None,
    fog=(400, 800),
    sunny=False,
)
SUNSET = Weather(
    sun=(-0.86, 0.17, -0.3),
    sunlight=(1.0, 0.56, 0.2),
    skylight=(0.58, 0.52, 0.62),
    horizon="#f7b78c",
    zenith="#3b4a9a",
    haze=(4300, 17000),
)
#: Maps are lit from the north-west; lit from the south, valleys look like ridges.
MAP_LIGHT = replace(CLEAR, sun=(-0.6, 0.6, -0.55), sunlight=(0.8, 0.74, 0.6), skylight=(0.5, 0.55, 0.64))
