"""`wingover terrain`: what an elevation file holds."""

import json
import sys
from argparse import Namespace

from game.files.options import parse_options
from game.files.pictures import check_picture_path, image_of, save_picture
from game.world.land.region import Region
from game.world.terrain.files import elevation_of, find_terrain
from game.world.terrain.options import FILE_OPTIONS, chosen_file, file_survey, terrain_notes

_MAP_PIXELS = 1200


def run(options: Namespace) -> int:
    if options.output:
        check_picture_path(options.output)
    chosen = parse_options(FILE_OPTIONS, "terrain", options.set) | {"terrain": find_terrain(options.file)}
    survey = file_survey(chosen)
    elevation = elevation_of(chosen_file(chosen))
    if options.output:
        region = Region(survey, elevation.footprint)
        save_picture(
            image_of(region.chart(survey.half_width, survey.half_depth, _MAP_PIXELS)), options.output
        )
    for note in terrain_notes(chosen):
        print(note, file=sys.stderr)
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
