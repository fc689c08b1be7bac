"""`wingover shot`: the picture at one moment of a scripted round."""

from argparse import Namespace

from components.space import TICK
from game.application.arguments import scripted_session
from game.application.stills import still_scene
from game.files.pictures import check_picture_path, save_picture
from game.files.settings import Settings
from game.rendering.engine.window import Window
from game.rounds.script import tick_at


def run(options: Namespace) -> int:
    check_picture_path(options.output)
    settings = Settings(quality=options.quality or "medium")
    session = scripted_session(options, watched=True)
    size = options.size or (settings.window_width, settings.window_height)
    window = Window(size, options.mobile, smooth_edges=settings.quality == "high", audible=False)
    window.step()
    window.follow_size()
    scene = still_scene(session, window, settings)
    for _ in range(max(tick_at(options.at), 1)):  # The first tick is what places the camera.
        session.tick()
    scene.draw(TICK, blend=1 if options.at else 0)
    save_picture(window.screenshot(), options.output)
    return 0
