"""The yardsticks: Ursina as it comes, with none of the game in the process."""

import time

from game.application.bench.census import census
from game.application.bench.frames import SIZE, Figures, peak_megabytes, time_frames

_TERRAIN_POINTS = 257


def stock_window(frames: int, with_terrain: bool) -> Figures:
    from ursina import Ursina

    app = Ursina(size=SIZE, vsync=False)
    if with_terrain:
        _add_terrain_and_sky()
    app.step()
    return {
        "first_frame_at": time.time(),
        **time_frames(app.step, frames),
        "memory_mb": peak_megabytes(),
        **census(app.win)._asdict(),
    }


def _add_terrain_and_sky() -> None:
    """Rolling hills that fill the lower half of the picture, as the game's land does."""
    import numpy as np
    from ursina import Entity, Sky, Terrain, camera

    waves = np.sin(np.linspace(0, 6 * np.pi, _TERRAIN_POINTS))
    heights = 128 + 127 * np.outer(waves, waves)
    Entity(model=Terrain(height_values=heights.tolist()), scale=(400, 20, 400), texture="grass")
    Sky()
    camera.position = (0, 35, -190)
