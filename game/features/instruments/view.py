"""Puts the instrument panel on a stage that is outdoors."""

from components.aerobatics import Tray
from components.hud import Hud
from components.motion import Pose
from components.seats import Screen
from components.terrain import HeightField
from game.features.instruments.panel import InstrumentPanel
from game.rendering.stage import Stage, View
from systems.resources import resource

#: Half the width, in metres.
_SMALLEST_MAP = 500


def _show(stage: Stage) -> None:
    assert stage.environment, "the map needs a ground that was shown with set_outdoors"
    ground = resource(HeightField)
    half_width = max(ground.half_width, ground.half_depth, _SMALLEST_MAP)
    panel = InstrumentPanel(stage, stage.environment.landscape.chart(half_width), half_width)
    stage.display(panel.show, Screen, Hud, Pose, Tray)
    stage.display(lambda: panel.show_goals([place for goals in stage.hints.map_goals for place in goals()]))
    if stage.setup.is_shared:
        stage.display(lambda: panel.show_players(stage.hints.map_players()))
    stage.hints.has_top_row = True


VIEW = View(hud=_show)
