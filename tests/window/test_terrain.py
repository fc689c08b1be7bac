import numpy as np
from support.ground import UTM, raster

from components.terrain import HeightField
from game.modes import MODES
from systems.resources import resource


def test_what_is_assumed_is_told_once_and_can_be_changed_in_the_menu(player, home, capsys):
    (home / "terrain").mkdir(parents=True)
    raster(home / "terrain" / "basin.tif", np.full((9, 9), -85, "i2"), **UTM)
    simulator = MODES["simulator"]
    player.app.open_options(simulator)
    assert "Sea" not in [row.label for row in player.menu.rows()]
    player.tap("Terrain", "Fly")
    player.app.start_round(simulator)
    player.wait()
    assert capsys.readouterr().err.count("basin.tif: its ground below 0 m is sea") == 1
    player.app.open_options(simulator)
    player.tap("Sea", "Sea", "Fly")
    player.app.scene.session.activate()
    assert resource(HeightField).surface_at(0, 0) == -85
