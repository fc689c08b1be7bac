"""What a view can rely on of Ursina."""

import subprocess
import sys
from dataclasses import replace

import esper
import numpy as np
import pytest
from PIL import Image
from pytest import approx
from support.rounds import ROOT

from components.flak import Jet
from components.pilots import Pilot
from components.view import Model
from game.modes import MODES
from game.rounds.feature import Feature

CUBE_MODE = """
import sys
from dataclasses import replace
from game.cli import main
from game.modes import MODES
from game.rendering.stage import View
from game.rounds.feature import Feature
from game.rounds.mode import register_mode

def show(stage):
    from ursina import Entity, color

    # The gunner's eye is 72.4 m up, and looks north.
    Entity(model="cube", color=color.magenta, position=(10, 82.4, -55), scale=10)
    Entity(model="cube", color=color.cyan, position=(10, 82.4, -55), scale=8)

flak = MODES["flak"]
register_mode(replace(flak, name="cubes", features=(*flak.features, Feature("cube", view=View(world=show)))))
sys.exit(main(["shot", "cubes", "--size", "320x180", *sys.argv[1:]]))
"""


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ("--mobile",)], ids=["desktop", "mobile"])
def test_a_stock_cube_is_drawn_solid_lit_and_in_its_place(display, tmp_path, flags):
    subprocess.run([sys.executable, "-c", CUBE_MODE, "-o", tmp_path / "a.png", *flags], cwd=ROOT, check=True)
    red, green, blue = np.array(Image.open(tmp_path / "a.png").convert("RGB"), int).transpose(2, 0, 1)
    magenta = (red > green + 50) & (blue > green + 50)
    rows, columns = magenta.nonzero()
    # A pinhole camera of focal length 173 pixels. The near face is 50 m off, and the far one 60 m.
    assert (columns.min(), columns.max()) == approx((160 + 173 * 5 / 60, 160 + 173 * 15 / 50), abs=2)
    assert (rows.min(), rows.max()) == approx((90 - 173 * 15 / 50, 90 - 173 * 5 / 60), abs=2)
    assert magenta[45:70, 182:208].all(), "the cube inside it is hidden"
    assert np.ptp(red[magenta]) > 30, "its faces are lit differently"


def test_the_stock_models_normals_point_outward_so_that_a_machine_can_be_lit(window):
    from ursina import mesh_importer

    from game.rendering.engine.stock_models import provide_stock_models

    provide_stock_models()
    for name in ("cube", "sphere", "diamond"):
        mesh = mesh_importer.imported_meshes[name]
        outward = (np.array(mesh.vertices) * np.array(mesh.normals)).sum(axis=1)
        assert np.median(outward) > 0.25


def test_a_built_in_feature_may_name_its_models_function_as_text(player, monkeypatch):
    made = []
    monkeypatch.setattr(sys, "model_for_test", made.append, raising=False)
    marked = Feature("marked", models={Pilot: "sys:model_for_test"})
    mode = replace(MODES["airfield"], name="mine", features=(*MODES["airfield"].features, marked))
    monkeypatch.setitem(MODES, "mine", mode)
    monkeypatch.setitem(player.app.mods.modes, "mine", mode)
    player.app.start_round(mode)
    player.wait()
    player.wait(2)
    assert made == [Pilot(0)]


@pytest.mark.parametrize("name", MODES)
def test_land_sky_and_machines_are_ursinas_and_go_with_the_round(player, name):
    import ursina

    player.app.start_round(MODES[name])
    player.wait(2)
    cube = ursina.Entity(model="cube")
    paths = player.app.scene.stage.world.get_children()
    entities = [path.get_python_tag("Entity") for path in paths if path.has_python_tag("Entity")]
    assert sum(isinstance(entity, ursina.Sky) for entity in entities) == 1
    assert sum(isinstance(entity.model, ursina.Terrain) for entity in entities) == 1
    machines = [model.node for _, model in esper.get_component(Model)]
    assert all(isinstance(machine, ursina.Entity) for machine in machines)
    assert machines or name == "airfield"
    player.app.clear()
    assert all(entity.is_empty() for entity in (cube, *entities, *machines))


@pytest.mark.parametrize("how", ["deleted", "wrecked"])
def test_a_model_may_lose_its_entity_or_its_stage_between_ticks(player, how):
    player.app.start_round(MODES["flak"])
    player.wait()
    player.press("key:e")
    ((jet, _),) = esper.get_component(Jet)
    machine = esper.component_for_entity(jet, Model).node
    if how == "deleted":
        esper.delete_entity(jet)
    else:
        esper.remove_component(jet, Jet)
        player.app.scene.rebuild_stage()
    for seconds in (0, 0, 0.05):
        player.loop.frame(seconds)
    assert machine.is_empty()
