"""What is drawn over every scene: the menu, the loading screen, first-play help and short notes."""

from collections.abc import Sequence

from game.interface.hud.banners import pill
from game.interface.loading import Loading
from game.interface.screens.menu import Menu
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.help import draw_help, first_help_layout
from game.interface.widgets.menus import draw_loading, draw_menu
from game.rendering.engine.window import Window


class Overlay:
    def __init__(self, window: Window) -> None:
        self._help, self._menu, self._card, self._loading, self._note = (
            Canvas(window, window.interface, n) for n in range(1, 6)
        )

    def draw(
        self,
        menu: Menu | None,
        loading: Loading | None,
        controls: Sequence[tuple[str, str]],
        note: str,
        scale: float,
        free: tuple[float, float] = (0, 1),
    ) -> None:
        """The help keeps between the two of `free`, which are in screen heights from the top."""
        draw_menu(self._menu, self._card, menu, scale)
        if loading:
            self._loading.root.show()
            draw_loading(self._loading, loading.title, loading.progress)
        else:
            self._loading.root.hide()
        window = self._help.window
        if self._help.is_stale(controls, scale, free):
            with self._help.redraw():
                if controls:
                    room, size = first_help_layout(len(controls), window.aspect, scale, window.mobile, free)
                    draw_help(self._help, room, controls, size, theme.GLASS)
        height = 0.9 if menu else 0.7  # There it covers the least of a menu.
        if self._note.is_stale(note, height):
            with self._note.redraw():
                if note:
                    pill(
                        self._note, note, height - 0.04 * min(len(note) // 40, 6), 0.03, theme.TEXT, theme.INK
                    )
