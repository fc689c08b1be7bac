"""`wingover sequence`: the numbers and difficulty of a sequence in OLAN, and its card."""

import json
from argparse import Namespace

from game.features.sequences.library import find_sequence
from game.features.sequences.models import checked_models
from game.features.sequences.symbols import symbol_of
from game.files.pictures import check_picture_path, save_picture


def run(options: Namespace) -> int:
    if options.output:
        check_picture_path(options.output)
    sequence = find_sequence(" ".join(options.text))
    models = checked_models(sequence.figures)
    if options.output:
        from game.features.sequences.card import card_image

        symbols = [symbol_of(figure, models) for figure in sequence.figures]
        save_picture(card_image(sequence, symbols), options.output)
    figures = [{"olan": each.olan, "aresti": each.aresti, "k": each.k} for each in sequence.figures]
    print(json.dumps({"k": sequence.k, "figures": figures}))
    return 0
