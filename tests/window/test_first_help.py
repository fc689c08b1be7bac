import pytest

from components.hud import Hud
from components.seats import Resize, Screen
from game.interface.hud.gauges import below_hud_gauges
from game.interface.screens.controls import help_lines
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.interface.widgets.help import draw_help, first_help_layout
from game.modes import MODES
from systems.resources import resource


@pytest.mark.parametrize(
    ("mode", "options"),
    [*((name, []) for name in MODES), ("island", ["flight=real", "aircraft=aerobat"])],
    ids=str,
)
def test_on_any_screen_the_help_is_whole_and_covers_no_button(player, mode, options):
    app = player.app
    app.options_for(MODES[mode]).update(MODES[mode].parse_options(options))
    app.start_round(MODES[mode])
    player.wait()
    canvas = Canvas(app.window, app.window.interface)
    for aspect in (360 / 720, 9 / 16, 3 / 4, 1, 4 / 3, 16 / 9, 21 / 9):
        app.round.send([Resize(aspect, 1)])
        app.round.tick()
        for device in ("key", "touch"):
            app.devices.in_use = device
            lines = help_lines(app, app.round.mode, brief=True)
            free_from = below_hud_gauges(resource(Screen), app.round.seated(Hud))
            room, size = first_help_layout(len(lines), aspect, 1, device == "touch", (free_from, 1))
            with canvas.redraw():
                draw_help(canvas, room, lines, size, theme.GLASS)
            assert [line.text for line in canvas._lines] == [text for line in lines for text in line]
            assert min(line.size for line in canvas._lines) * 720 >= 10
            for button in resource(Screen).buttons:
                assert not button.rect.overlaps(room), (aspect, button.label)


@pytest.mark.slow
def test_the_help_makes_way_for_the_autopilots_panel(player):
    app = player.app
    app.options_for(MODES["island"]).update(MODES["island"].parse_options(["flight=real"]))
    app.start_round(MODES["island"])
    player.wait()
    player.wait()
    assert "Throttle up, down" in [line.text for line in player.loop.overlay._help._lines]
    player.press("key:3")
    player.wait(3)
    assert player.loop.overlay._help._lines == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("aspect", "device"),
    [(4 / 3, "key"), (16 / 9, "key"), (21 / 9, "key"), (9 / 16, "touch"), (3 / 4, "touch")],
)
def test_the_pause_lists_the_controls_beside_or_above_all_of_its_rows(player, aspect, device):
    app = player.app
    app.options_for(MODES["island"]).update(
        MODES["island"].parse_options(["flight=real", "aircraft=aerobat"])
    )
    app.start_round(MODES["island"])
    player.wait()
    app.pause()
    app.devices.in_use = device
    layout = player.menu.layout(aspect, 1)
    assert len(layout.rows) == len(player.menu.rows())
    assert not layout.help.overlaps(layout.panel)
    canvas = Canvas(app.window, app.window.interface)
    with canvas.redraw():
        draw_help(canvas, layout.help, player.menu.help(), 0.029 * layout.scale, theme.PANEL)
    wanted = {
        "key": {"Trim nose down, up", "Smoke", "Knife edge", "4 figures"},
        "touch": {"Throttle", "Aerobatics"},
    }
    assert wanted[device] <= {line.text for line in canvas._lines}


@pytest.mark.parametrize(
    "options", [[], ["course=tour"], ["flight=real"], ["flight=real", "course=tour"]], ids=str
)
def test_the_islands_main_choices_are_on_its_first_page(player, options):
    app = player.app
    app.options_for(MODES["island"]).update(MODES["island"].parse_options(options))
    app.open_options(MODES["island"])
    labels = [row.label for row in player.menu.rows()]
    first_page = {labels[at] for at in player.menu.layout(16 / 9, 1).rows}
    assert {"Course", "Flight", "Weather", "Time"} <= first_page
    assert not {"Ghost", "Aircraft", "Start"} & ({*labels} - first_page)
