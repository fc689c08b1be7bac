"""Steps through the views, and keeps the eye's last pose for drawing between ticks."""

import esper

from components.cameras import Camera
from components.commands import Commands
from systems.respawn import has_spawned


class CameraSwitch(esper.Processor):
    def process(self) -> None:
        for entity, (camera, commands) in esper.get_components(Camera, Commands):
            presses = commands.pressed.count("camera")
            if presses:
                camera.view = camera.views[(camera.views.index(camera.view) + presses) % len(camera.views)]
            camera.before = camera.now
            camera.fresh = not camera.placed or has_spawned(entity)
            camera.placed = True
            camera.cut = camera.fresh or presses > 0
