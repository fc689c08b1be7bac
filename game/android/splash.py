"""The picture shown while the game starts. Panda3D's packages can hold no theme for Android to show one."""

from panda3d.core import CardMaker, Filename, NodePath, SamplerState, Texture

from game.engine.window import Window
from game.files.folders import ICONS
from game.widgets import theme


def show_splash(window: Window) -> NodePath:
    """Draws it at once. It stays until its node is removed."""
    splash = window.interface.attach_new_node("splash")
    card, picture = CardMaker("splash"), Texture()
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
    return splash
