"""`wingover shot`: the picture at one moment of a scripted round."""

from argparse import Namespace

from components.space import TICK
from game.application.arguments import scripted_session
from game.application.scene import Scene
from game.files.pictures import check_picture_path, save_picture
from game.files.settings import Settings
from game.input.bindings import controls_of
from game.input.labels import control_label
from game.rendering.engine.mixer import Mixer
from game.rendering.engine.window import Window
from game.rounds.script import tick_at


def run(options: Namespace) -> int:
    check_picture_path(options.output)
    settings = Settings(quality=options.quality or "medium")
    session = scripted_session(options, watched=True)
    size = options.size or (settings.window_width, settings.window_height)
    window = Window(size, options.mobile, smooth_edges=settings.quality == "high", audible=False)

    controls = controls_of(session.mode, session.setup.maneuvers, settings)
    keys = {control.action: control_label(control, "key", str).partition(" / ")[0] for control in controls}

    def key_for(action: str) -> str:
        return "" if window.mobile else keys.get(action, "")

    window.step()
    window.follow_size()
    scene = Scene(session, window, Mixer(None, settings), settings, key_for)
    for _ in range(max(tick_at(options.at), 1)):  # The first tick is what places the camera.
        session.tick()
    scene.draw(TICK, blend=1 if options.at else 0)
    save_picture(window.screenshot(), options.output)
    return 0
