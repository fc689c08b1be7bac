"""What the figure picker offers."""

import pytest

from systems.sequences.catalogue import BASES
from systems.sequences.reading import read_sequence
from systems.sequences.writing import rotations_for, word_for


@pytest.mark.parametrize("base", BASES, ids=lambda base: word_for(base, {}))
def test_every_rotation_on_offer_makes_a_legal_figure_of_that_base(base):
    plainest = {place: rotations_for(base, line)[0] for place, line in base.places.items()}
    choices = [{place: each} for place, line in base.places.items() for each in rotations_for(base, line)]
    for choice in choices or [{}]:
        (figure,) = read_sequence(word_for(base, plainest | choice))
        assert figure.aresti[: len(base.aresti)] == base.aresti
