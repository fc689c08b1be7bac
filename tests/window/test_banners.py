from game.interface.hud.banners import pill
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rounds.wording import DOT


def lines_of(window, *parts):
    canvas = Canvas(window, window.interface)
    with canvas.redraw():
        pill(canvas, DOT.join(parts), 0, 0.042, theme.GLASS)
    canvas.root.remove_node()
    return [line.text for line in canvas._lines]


def test_a_long_objective_breaks_between_its_parts(window):
    assert lines_of(window, "Ring 1", "0:00") == [f"Ring 1{DOT}0:00"]
    assert lines_of(window, "Nose down a little", "Lower the flaps") == [
        "Nose down a little",
        "Lower the flaps",
    ]
