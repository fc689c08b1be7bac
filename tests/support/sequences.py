"""Legal sequences at random."""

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
    middle = f"({rolls['B']})" if rolls.get("B") else ""
    last = rolls.get("C", "") or ("" if base.letters else "1")
    word = f"{rolls.get('A', '')}{base.letters}{middle}{last}"
    return "-" * base.starts_inverted + word + "-" * base.ends_inverted


def plainest(base):
    return word_for(base, lambda takes: ROLLS[takes][0])


def random_sequence(generator, count):
    words = []
    inverted = False
    for _ in range(count):
        base = generator.choice([base for base in BASES if base.starts_inverted == inverted])
        words.append(word_for(base, lambda takes: generator.choice(ROLLS[takes])))
        inverted = base.ends_inverted
    return " ".join(words)
