"""Text, shapes and puffs, as vertices. None of this needs a window."""

import random
from array import array

import esper
import numpy as np
import pytest
from panda3d.core import GeomNode, GeomVertexFormat, NodePath, TextNode
from pytest import approx

from components.effects import Effects
from components.motion import Pose
from components.pilots import Actor
from components.seats import Rect
from components.smoke import Smoke
from components.space import orientation_of
from components.view import Frame
from game.interface.widgets.shapes import rounded, soft_polygon
from game.rendering.engine.lettering import Lettering, Line
from game.rendering.engine.nodes import empty_node
from game.rendering.engine.puffs import PuffNode
from systems.view.effects import EMITTERS, EffectPuffs
from systems.view.smoke import TrailPuffs

WHITE = (1, 1, 1, 1)


@pytest.mark.parametrize(("text", "shown"), [(" 272°   +9°",) * 2, ("Zoë, Ждан",) * 2, ("Mǎ 运", "Ma ?")])
def test_a_line_is_set_as_panda3d_would_with_stand_ins_for_missing_letters(text, shown):
    lettering, ours, theirs = Lettering(detail=1), GeomNode("ours"), TextNode("theirs")
    lettering.fill(ours, [Line(text, 0, 0, 1, WHITE)])
    theirs.set_font(lettering.font)
    theirs.set_text(shown)
    extents = [
        sorted(end - start for start, end in zip(*NodePath(node).get_tight_bounds(), strict=True))
        for node in (ours, theirs.generate())
    ]
    assert extents[0] == approx(extents[1], abs=1e-4)
    assert lettering.width_of(text) == approx(theirs.calc_width(shown), abs=1e-4)


@pytest.mark.parametrize("way_round", [1, -1])
def test_a_shape_fades_outward_over_a_pixel(way_round):
    square = ((-1, -1), (1, -1), (1, 1), (-1, 1))[::way_round]
    corners = np.frombuffer(soft_polygon(square, WHITE, 100), [("place", "f4", 3), ("colour", "u1", 4)])
    solid = corners["colour"][:, 3] == 255
    assert np.abs(corners["place"][solid, :2]) == approx(1 - 0.0055)
    assert np.abs(corners["place"][~solid, :2]) == approx(1 + 0.0055)


def test_a_panel_is_solid_right_up_to_its_straight_sides():
    packed = soft_polygon(rounded(Rect(-1, -1, 2, 2), 0.2), WHITE, 100)
    corners = np.frombuffer(packed, [("place", "f4", 3), ("colour", "u1", 4)])
    assert np.abs(corners["place"][corners["colour"][:, 3] == 255]).max(axis=0) == approx((1, 1, 0))


def test_each_row_becomes_a_triangle_for_each_of_its_puffs():
    node = empty_node("puffs")
    draw = PuffNode(node, GeomVertexFormat.get_v3t2(), puffs=4)
    draw(array("f", range(20, 45)))
    draw(array("f", range(10)))
    assert node.node().get_geom(0).get_primitive(0).get_num_faces() == 8
    packed = node.node().get_geom(0).get_vertex_data().get_array(0).get_handle().get_data()
    assert (
        np.frombuffer(packed, "f4").reshape(-1, 5).tolist() == [[0, 1, 2, 3, 4]] * 12 + [[5, 6, 7, 8, 9]] * 12
    )
    draw(b"")
    assert node.node().get_num_geoms() == 0


def test_a_cloud_shows_just_the_effects_of_its_lifetime_however_time_jumps(empty_world):
    effects, shown, generator = Effects(), {}, random.Random(1)
    esper.create_entity(effects)
    system = EffectPuffs(
        lambda cloud: lambda rows: shown.update({cloud: np.frombuffer(rows, "f4")[3::5].tolist()})
    )
    for _ in range(200):
        now = generator.uniform(0, 12)
        begun = [second / 2 for second in range(12) if second / 2 <= now]
        effects.recent["explosion"] = array("d", [part for second in begun for part in (0, 0, 0, second, 1)])
        system.process(Frame(0, 1, now, 0, 1, 60))
        for cloud in EMITTERS["explosion"]:
            assert shown.get(cloud, []) == [second for second in begun if now - second < cloud.seconds]


def test_trails_keep_their_own_numbers_are_not_joined_and_follow_a_turning_eye(empty_world):
    for east, length in ((-50, 40), (0, 0), (50, 3)):
        smoke = Smoke()
        smoke.puffs.extend(number for puff in range(length) for number in (east, 0, -100 - puff, 1))
        esper.create_entity(smoke, Actor(east + 50, "pilot"))
    batches = []
    system = TrailPuffs(batches.append)
    for yaw in (180, 0):
        system.process(Frame(0, 1, 1, 0, 1, 60, eye=Pose(orientation=orientation_of(yaw))))
    away, toward = (np.frombuffer(rows, "f4").reshape(-1, 5) for rows in batches)
    assert (len(away), len(toward) > 43) == (0, True)
    assert {(x, trail) for x, *_, trail in toward.tolist()} == {(-50, 0), (50, 2)}
