"""Draws the scene into a smaller picture, which is stretched under the interface."""

from panda3d.core import (
    ATS_none,
    CardMaker,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    SamplerState,
    Shader,
    Texture,
    TransparencyAttrib,
)

from systems.view.visibility import set_visible

_UNDER_ALL = -1000


class ScaledScene:
    def __init__(
        self, output: GraphicsOutput, region: DisplayRegion, interface: NodePath, shader: Shader
    ) -> None:
        """`region` is where the scene is drawn at full size."""
        self.output = output
        self.region = region
        self._buffer: GraphicsOutput | None = None
        self._size: tuple[int, int] | None = None
        card = CardMaker("scene")
        card.set_frame((-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0))
        self._card = interface.attach_new_node(card.generate(), _UNDER_ALL)
        self._card.set_shader(shader)
        self._card.set_transparency(TransparencyAttrib.M_none)
        self._card.hide()

    def fit(self, window_size: tuple[int, int], scale: float) -> None:
        """Call it before each frame. At a scale of 1 the scene is drawn straight into the window."""
        width, height = window_size
        size = (max(round(width * scale), 1), max(round(height * scale), 1)) if scale < 1 else None
        if size != self._size:
            self._resize(size)
            self._card.set_pos(width / height / 2, -0.5, 0)
            self._card.set_scale(width / height / 2, -0.5, 1)
        if self._buffer:
            self._buffer.set_clear_color(self.output.get_clear_color())

    def _resize(self, size: tuple[int, int] | None) -> None:
        if self._buffer:
            self.output.get_engine().remove_window(self._buffer)
        self._size = size
        self._buffer = self._make_buffer(size) if size else None
        self.region.set_active(self._buffer is None)
        set_visible(self._card, self._buffer)

    def _make_buffer(self, size: tuple[int, int]) -> GraphicsOutput | None:
        """None where the driver has no such buffer."""
        picture = Texture("scene")
        picture.set_auto_texture_scale(ATS_none)
        picture.set_minfilter(SamplerState.FT_linear)
        picture.set_magfilter(SamplerState.FT_linear)
        picture.set_wrap_u(SamplerState.WM_clamp)
        picture.set_wrap_v(SamplerState.WM_clamp)
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 0)
        wanted.set_depth_bits(24)
        buffer = self.output.make_texture_buffer("scene", *size, picture, False, wanted)
        if buffer:
            buffer.set_clear_color_active(True)
            buffer.make_display_region().set_camera(self.region.get_camera())
            self._card.set_texture(picture)
        return buffer
