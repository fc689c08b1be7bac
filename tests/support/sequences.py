"""Legal sequences at random."""

import random

from game.features.sequences.library import usable_sequences
from systems.sequences import writing
from systems.sequences.catalogue import BASES

ROLLS = {
    "whole": ("", "", "1", "22", "44", "f", "2,2"),
    "curved": ("", "1", "22", "f"),
    "half": ("2", "2", "24", "6", "2f", "48"),
    "any": ("", "", "4", "2", "8", "24"),
    "spin": ("", "4", "s", "5s", "6s"),
}


def word_for(base, roll_for):
    rolls = {place: roll_for(line.takes) for place, line in base.places.items()}
    if base.starts_inverted:
        rolls = {place: roll.replace("s", "is") for place, roll in rolls.items()}
    if not base.letters:
        rolls["C"] = rolls["C"] or "1"
    return writing.word_for(base, rolls)


def plainest(base):
    return word_for(base, lambda takes: ROLLS[takes][0])


def random_known(generator, count):
    """The Knowns' own figures in any order, whether or not that suits the box."""
    figures = [figure for sequence in usable_sequences(print) for figure in sequence.figures]
    words = []
    inverted = False
    for _ in range(count):
        figure = generator.choice([each for each in figures if each.entry.inverted == inverted])
        words.append(figure.olan)
        inverted = figure.exit.inverted
    return " ".join(words)


def random_sequence(generator, count):
    words = []
    inverted = False
    for _ in range(count):
        base = generator.choice([base for base in BASES if base.starts_inverted == inverted])
        words.append(word_for(base, lambda takes: generator.choice(ROLLS[takes])))
        inverted = base.ends_inverted
    return " ".join(words)


def single_rotations():
    """Each figure with each roll, snap or spin that one of its places can take, in a fixed shuffled order."""
    words = []
    for base in BASES:
        plain = {place: ROLLS[line.takes][0] for place, line in base.places.items()}
        for place, line in base.places.items():
            rotations = filter(None, writing.rotations_for(base, line))
            words += [writing.word_for(base, plain | {place: rotation}) for rotation in rotations]
    random.Random(1).shuffle(words)
    return words
