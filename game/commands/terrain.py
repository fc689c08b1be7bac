"""`wingover terrain`: what an elevation file holds."""

import json
from argparse import Namespace

from game.files.pictures import check_picture_path, image_of, save_picture
from game.modes.mode import parse_options
from game.scenery.land.region import Region
from game.terrain.files import elevation_of, find_terrain, survey_of
from game.terrain.options import TERRAIN_OPTIONS

_MAP_PIXELS = 1200


def run(options: Namespace) -> int:
    if options.output:
        check_picture_path(options.output)
    sizes = parse_options({key: TERRAIN_OPTIONS[key] for key in ("width", "height")}, "terrain", options.set)
    file = find_terrain(options.file)
    survey, elevation = survey_of(file, sizes["width"], sizes["height"]), elevation_of(file)
    if options.output:
        region = Region(survey, elevation.footprint)
        save_picture(
            image_of(region.chart(survey.half_width, survey.half_depth, _MAP_PIXELS)), options.output
        )
    rows, columns = survey.heights.shape
    figures = {
        "rows": rows,
        "columns": columns,
        "min": survey.lowest,
        "max": survey.highest,
        "voids": elevation.voids,
        "width": 2 * survey.half_width,
        "depth": 2 * survey.half_depth,
    }
    print(json.dumps(figures))
    return 0
