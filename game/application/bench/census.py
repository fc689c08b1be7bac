"""Counts what the last frame really drew: what was left after culling, in every layer."""

from typing import NamedTuple, cast

from panda3d.core import GeomNode, GraphicsOutput, NodePath


class Census(NamedTuple):
    draw_calls: int
    triangles: int


def census(window: GraphicsOutput) -> Census:
    results = (region.make_cull_result_graph() for region in window.get_active_display_regions())
    primitives = [
        primitive
        for result in results
        if result
        for path in NodePath(result).find_all_matches("**/+GeomNode")
        for geom in cast(GeomNode, path.node()).get_geoms()
        for primitive in geom.get_primitives()
    ]
    return Census(len(primitives), sum(primitive.get_num_faces() for primitive in primitives))
