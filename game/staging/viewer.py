"""The controls and the sound of a replay, in any mode."""

import esper

from components.aero import Airframe
from components.camera import Camera
from components.gunnery import Tally, Turret
from components.hud import Hud, Restart
from components.motion import Clock
from components.replay import Transport
from components.touch import Screen
from game.modes.mode import Setup
from game.staging.hud import show_buttons_and_messages
from game.staging.stage import Stage
from game.widgets.hud.transport import Timeline
from systems.queries import any_of
from systems.view.display import Display
from systems.view.sound import EngineSound, JetNoise, RealFlightSound, RotorSound


def show_viewer(stage: Stage, setup: Setup) -> None:
    sounds: dict[type, type] = {Restart: EngineSound, Airframe: RealFlightSound, Turret: JetNoise}
    heard: list[esper.Processor] = [sound(stage.mixer) for cause, sound in sounds.items() if any_of(cause)]
    stage.systems += [
        Display(Timeline(stage).show, Screen, Transport, Clock, Camera, Hud, Tally),
        RotorSound(stage.mixer),
        *heard,
    ]
    show_buttons_and_messages(stage, under_row=False)
