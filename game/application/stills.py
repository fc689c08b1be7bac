"""A scene for pictures alone: the HUD with the default keys, and no sound."""

from game.application.scene import Scene
from game.files.settings import Settings
from game.input.bindings import controls_of
from game.input.labels import control_label, first_label
from game.rendering.engine.mixer import Mixer
from game.rendering.engine.window import Window
from game.rounds.session import Session


def still_scene(session: Session, window: Window, settings: Settings) -> Scene:
    controls = controls_of(session.mode, session.setup.maneuvers, settings)
    keys = {control.action: first_label(control_label(control, "key", str)) for control in controls}

    def key_for(action: str) -> str:
        return "" if window.mobile else keys.get(action, "")

    return Scene(session, window, Mixer(None, settings), settings, key_for)
