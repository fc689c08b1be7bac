"""Text, shapes and puffs, as vertices. None of this needs a window."""

from array import array

import esper
import numpy as np
import pytest
from panda3d.core import GeomNode, NodePath, TextNode
from pytest import approx

from components.camera import Smoke
from components.effects import Effects
from components.view import Frame
from game.engine.lettering import Lettering, Line
from game.engine.nodes import node_of
from game.engine.puffs import PuffNode
from game.scenery.mesh import joined
from game.widgets.shapes import soft_polygon
from systems.view.effects import CLOUDS, EffectPuffs
from systems.view.trails import TrailPuffs

WHITE = (1, 1, 1, 1)


def drawn_by(system_type, seconds):
    """As seen from the origin, looking north."""
    batches = []
    system_type(batches.append).process(Frame(1, seconds, 0, 1, 60))
    return batches[0]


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


def test_a_puff_is_a_square_of_its_place_radius_and_colour():
    node = node_of(joined([]))
    PuffNode(node)(np.array([(0, 0, 0, 1, 0, 0, 0, 0), (1, 2, 3, 4, 1, 0.2, 0, 1)]))
    geom = node.node().get_geom(0)
    packed = geom.get_vertex_data().get_array(0).get_handle().get_data()
    last = np.frombuffer(packed, [("place", "f4", 3), ("normal", "f4", 3), ("colour", "u1", 4)])[4:]
    assert last["place"].tolist() == [[1, 2, 3]] * 4
    assert last["normal"].tolist() == [[-1, -1, 4], [1, -1, 4], [1, 1, 4], [-1, 1, 4]]
    assert last["colour"].tolist() == [[255, 51, 0, 255]] * 4
    assert list(geom.get_primitive(0).get_vertex_list())[6:] == [4, 5, 6, 4, 6, 7]


def test_an_empty_batch_is_drawn_once_to_compile_its_shader():
    node = node_of(joined([]))
    draw = PuffNode(node)
    draw(np.zeros((0, 8)))
    assert not node.is_hidden()
    assert node.node().get_geom(0).get_num_primitives() == 1
    draw(np.zeros((0, 8)))
    assert node.is_hidden()


@pytest.mark.parametrize("kind", CLOUDS)
def test_an_effect_is_left_out_only_if_all_of_it_is_behind_the_eye(kind, empty_world):
    effects = Effects()
    esper.create_entity(effects)
    for age in np.linspace(0, 0.99, 12) * max(cloud.seconds for cloud in CLOUDS[kind]):
        effects.recent[kind] = array("d", (0, 0, -500, 0, 2))
        puffs = drawn_by(EffectPuffs, age)
        assert len(puffs) == sum(cloud.puffs for cloud in CLOUDS[kind] if age < cloud.seconds)
        furthest = np.linalg.norm(puffs[:, :3] - (0, 0, -500), axis=1).max()
        effects.recent[kind][2] = furthest
        assert len(drawn_by(EffectPuffs, age))
        effects.recent[kind][2] = 500
        assert not len(drawn_by(EffectPuffs, age))


def test_trails_keep_their_own_colours_and_are_not_joined(empty_world):
    for east, length in ((-50, 40), (0, 0), (50, 3)):
        smoke = Smoke()
        smoke.puffs.extend(number for puff in range(length) for number in (east, 0, -100 - puff, 1))
        esper.create_entity(smoke)
    puffs = drawn_by(TrailPuffs, 1)
    assert len(puffs) > 43
    assert {(x, *colour) for x, _, _, _, *colour, _ in puffs.tolist()} == {
        (-50, 1, 1, 1),
        (50, 0.36, 0.62, 1),
    }
