"""`wingover sequence`: the numbers and difficulty of a sequence in OLAN, and its card."""

import json
from argparse import Namespace

from components.sequences import Custom, SequenceFigure
from game.application.maneuver_trials import one_maneuver
from game.errors import UserError
from game.features.sequences.library import find_sequence
from game.features.sequences.roll_symbols import Mark
from game.features.sequences.symbols import figure_symbol, path_symbol
from game.files.pictures import check_picture_path, save_picture
from systems.aerobatics.rehearsal import rehearse


def run(options: Namespace) -> int:
    if options.output:
        check_picture_path(options.output)
    sequence = find_sequence(" ".join(options.text))
    symbols = [_symbol_of(number, figure) for number, figure in enumerate(sequence.figures, 1)]
    if options.output:
        from game.features.sequences.card import draw_card

        save_picture(draw_card(sequence, symbols), options.output)
    figures = [{"olan": each.olan, "aresti": each.aresti, "k": each.k} for each in sequence.figures]
    print(json.dumps({"k": sequence.k, "figures": figures}))
    return 0


def _symbol_of(number: int, figure: SequenceFigure) -> list[Mark]:
    """A maneuver has no symbol, and is drawn as its path."""
    first = figure.elements[0]
    if not isinstance(first, Custom):
        return figure_symbol(figure)
    try:
        library, system = one_maneuver(first.name)
        track = rehearse(system, others=library.systems.values())
        if track.faults:
            raise UserError(track.faults[0])
    except UserError as error:
        raise UserError(f"figure {number}, {figure.olan!r}: {error}") from None
    return path_symbol([pose.position for pose in track.poses], figure.entry)
