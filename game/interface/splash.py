"""The picture shown while the game starts. Panda3D's packages can hold no theme for Android to show one."""

import sys
from typing import Any

from panda3d.core import CardMaker, Filename, NodePath, SamplerState, Texture

from game.android import FIRST_FRAME
from game.files.folders import ICONS
from game.interface.widgets import theme
from game.platform import ON_ANDROID
from game.rendering.engine.window import Window

#: Panda3D draws in a task whose sort is 50.
_AFTER_DRAWING = 51


def show_splash(window: Window) -> NodePath:
    """Draws it at once. It stays until its node is removed."""
    splash = window.interface.attach_new_node("splash")
    card = CardMaker("splash")
    picture = Texture()
    card.set_frame((-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0))
    if picture.read(Filename.from_os_specific(str(ICONS / "splash.png"))):
        picture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
        square = splash.attach_new_node(card.generate())
        square.set_shader(window.shader("map"))
        square.set_texture(picture)
        square.set_scale(0.5, -0.5, 1)
    splash.set_pos(window.aspect / 2, -0.5, 0)
    window.app.set_background_color(theme.INK)
    for _ in range(2):  # A frame is shown as the next one is drawn.
        window.step()
    if ON_ANDROID:
        window.app.taskMgr.add(_report_first_frame, extraArgs=[splash], appendTask=True, sort=_AFTER_DRAWING)
    return splash


def _report_first_frame(splash: NodePath, task: Any) -> int:
    """`build.py --install` waits for this line."""
    if not splash.is_empty():
        return task.cont
    print(FIRST_FRAME, file=sys.stderr)
    return task.done
