"""The light and the air that a scene is seen in."""

from dataclasses import dataclass, replace

import numpy as np

from components.space import Triple, Vector
from components.terrain import Floats
from game.world.mesh import Mesh, rgba, unit

_LAMPLIGHT = np.array((1, 0.8, 0.42))
_THIN_FOG = (900, 3000)


@dataclass(frozen=True)
class Weather:
    #: The direction that the light comes from: the sun's, or at night the moon's. It is never very low.
    sun: Triple
    sunlight: Triple
    skylight: Triple
    horizon: str
    zenith: str
    #: The distances at which haze has taken about two thirds of a colour, and all of it.
    haze: tuple[float, float] | None
    #: Where linear fog begins, and where it is total.
    fog: tuple[float, float] | None = None
    #: False under a deck with no gaps, where nothing casts a shadow.
    sunny: bool = True
    #: The colour of the sky around the sun, and how far along the horizon that spreads, from 0 to 1.
    glow: str = "#fff6dc"
    afterglow: float = 0
    #: Where the sun is seen, if that is not at `sun`; and the moon.
    true_sun: Triple | None = None
    moon: Triple | None = None
    #: From 0 by day to 1 at night. Lamps shine by it.
    darkness: float = 0
    #: What becomes of a colour that was chosen for daylight, such as that of smoke.
    tint: Triple = (1, 1, 1)
    #: Under a deck with no gaps: the weather on top of it.
    above: "Weather | None" = None

    @property
    def sun_vector(self) -> Vector:
        return Vector(*self.sun).normalized()

    @property
    def sun_seen(self) -> Triple:
        x, y, z = self.sun_vector
        return self.true_sun or (x, y, z)

    @property
    def mirrored_light(self) -> Triple:
        """The direction of what glints on water: the moon at night, and otherwise the sun."""
        return self.moon if self.moon and self.darkness == 1 else self.sun_seen

    @property
    def lamp_strength(self) -> float:
        return min(self.darkness * 1.6, 1)

    @property
    def level_light(self) -> Floats:
        return self.light_on(np.array((0, 1, 0)))

    def tinted(self, mesh: Mesh) -> Mesh:
        """For a mesh whose colours were chosen as they look by day."""
        return replace(mesh, colours=mesh.colours * np.array((*self.tint, 1), np.float32))

    def on_water(self, colours: Floats) -> Floats:
        """From water's RGBA on a clear day. Under a closed deck and at night it takes the sky's colour."""
        lit = colours.copy()
        lit[..., :3] *= self.level_light / CLEAR.level_light
        dullness = 0.6 if self.above else 0.55 * self.darkness**2
        lit[..., :3] += (rgba(self.horizon)[:3] * (0.42, 0.56, 0.58) - lit[..., :3]) * dullness
        return lit

    def hazed(self, haze: tuple[float, float] | None) -> "Weather":
        """With other distances for clear air's haze. Rain and fog keep their own, if that is thicker."""
        if self.above is None:
            return replace(self, haze=haze)
        thicker = self.haze and haze and (min(self.haze[0], haze[0]), min(self.haze[1], haze[1]))
        return replace(self, haze=thicker, above=self.above.hazed(haze))

    def for_gunnery(self) -> "Weather":
        """With any fog thinned, or a target would be past before it could be seen."""
        return replace(self, fog=_THIN_FOG) if self.fog else self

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
        if self.darkness:
            lit_within = colours[:, 0, 3] > 1
            colours[lit_within, :, :3] += (_LAMPLIGHT - colours[lit_within, :, :3]) * self.lamp_strength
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
