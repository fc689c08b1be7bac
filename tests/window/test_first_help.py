import pytest

from components.seats import Resize, Screen
from game.interface.screens.controls import help_lines
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.help import draw_help, first_help_layout
from game.modes import MODES
from systems.resources import resource


@pytest.mark.parametrize(
    ("mode", "options"), [*((name, []) for name in MODES), ("island", ["flight=real"])], ids=str
)
def test_on_a_narrow_screen_the_help_is_whole_and_covers_no_button(player, mode, options):
    app = player.app
    app.options_for(MODES[mode]).update(MODES[mode].parse_options(options))
    app.start_round(MODES[mode])
    player.wait()
    canvas = Canvas(app.window, app.window.interface)
    for aspect in (360 / 720, 9 / 16, 3 / 4, 1):
        app.round.send([Resize(aspect, 1)])
        app.round.tick()
        for device in ("key", "touch"):
            app.devices.in_use = device
            lines = help_lines(app, app.round.mode, brief=True)
            room, size = first_help_layout(len(lines), aspect, 1, mobile=device == "touch")
            with canvas.redraw():
                draw_help(canvas, room, lines, size, theme.GLASS)
            assert [line.text for line in canvas._lines] == [text for line in lines for text in line]
            assert min(line.size for line in canvas._lines) * 720 >= 10
            for button in resource(Screen).buttons:
                above = button.rect.top + button.rect.height <= room.top
                assert above or button.rect.left >= room.left + room.width
