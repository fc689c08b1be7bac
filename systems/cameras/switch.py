"""Steps through the views, and keeps the eye's last pose for drawing between ticks."""

import esper

from components.actions import Actions
from components.camera import Camera
from components.hud import Restart
from systems.queries import any_of, the


class CameraSwitch(esper.Processor):
    def process(self) -> None:
        camera, restart = the(Camera), any_of(Restart)
        presses = the(Actions).pressed.count("camera")
        if presses:
            camera.view = camera.views[(camera.views.index(camera.view) + presses) % len(camera.views)]
        camera.before = camera.now
        camera.fresh = not camera.placed or (restart is not None and restart.just_reset)
        camera.placed = True
        camera.cut = camera.fresh or presses > 0
