"""OLAN against published figures: the Knowns' K, and the numbers that OpenAero 2026.1.1 gives."""

import random

import pytest
from support.sequences import random_sequence

from game.features.sequences.library import find_sequence
from systems.sequences.catalogue import BASES
from systems.sequences.geometry import exit_of
from systems.sequences.notation import OlanError
from systems.sequences.reading import read_sequence

KNOWNS = {
    "primary_2026": (58, "7 13 14 10 4 10"),
    "sportsman_2026": (127, "10 13 14 10 11 10 4 17 10 17 11"),
    "intermediate_2026": (180, "28 16 14 19 20 25 18 14 5 7 14"),
    "sportsman_2025": (115, "7 15 10 4 18 18 10 17 11 5"),
    "intermediate_2025": (174, "12 10 14 19 11 19 17 21 14 17 15 5"),
    "sportsman_2024": (129, "13 7 14 19 17 10 11 10 14 4 10"),
    "intermediate_2024": (171, "22 19 19 26 13 16 15 10 18 13"),
}
PRIMARY = "d iv6s c2 o 2j 1"


@pytest.mark.parametrize("name", KNOWNS)
def test_a_known_has_its_published_k(name):
    total, each = KNOWNS[name]
    known = find_sequence(name)
    assert [figure.k for figure in known.figures] == list(map(int, each.split()))
    assert known.k == total and "International Aerobatic Club" in known.credit


@pytest.mark.parametrize(
    ("text", "numbers", "k"),
    [
        ("cf-", "8.5.5.1 9.9.9.4", 23),
        ("of", "7.4.1.1 9.9.3.4", 21),
        ("mf-", "7.2.1.1 9.9.3.4", 17),
        ("bf", "8.4.1.1 9.9.5.4", 24),
        ("pbf", "8.4.3.1 9.9.10.4", 28),
        ("ivf", "1.1.6.3 9.9.10.4", 23),
        ("hf", "5.2.1.1 9.9.5.4", 28),
        ("hif", "5.2.1.1 9.10.5.4", 30),
        ("ivs,f", "1.1.6.3 9.11.1.4 9.9.5.4", 26),
        ("6s", "1.1.6.3 9.11.1.6", 13),
        ("-is", "1.1.7.4 9.12.1.4", 16),
        ("5sik", "1.2.6.3 9.11.1.5", 19),
        ("2fip4", "8.6.8.3 9.9.3.2 9.1.1.1", 29),
        ("p(f)", "8.6.5.1 9.9.3.4", 22),
        ("pf", "8.6.5.1 9.9.5.4", 22),
        ("dh(4)", "5.3.1.1 9.1.1.1", 24),
        ("dh4", "5.3.1.1 9.1.5.1", 20),
        ("dh()", "5.3.1.1", 18),
        ("4,4", "1.1.1.1 9.1.3.1 9.1.3.1", 6),
        ("1,2-", "1.1.1.3 9.1.3.4 9.1.3.2", 14),
        ("1;f", "1.1.1.1 9.1.3.4 9.9.3.4", 21),
        ("1.f", "1.1.1.1 9.1.3.4 9.9.3.4", 21),
        ("1f1", "1.1.1.1 9.9.3.4 9.1.3.4", 21),
        ("if", "1.1.1.1 9.10.8.4", 17),
        ("-if-", "1.1.1.2 9.10.3.4", 16),
        ("v168", "1.1.6.1 9.8.1.8", 43),
        ("8b4", "8.4.1.1 9.8.1.1 9.1.5.1", 22),
        ("28b", "8.4.1.1 9.8.1.1", 20),
        ("d42", "1.1.2.1 9.2.2.8", 25),
        ("d2", "1.1.5.1 9.1.2.2", 16),
        ("m----", "7.2.1.1", 6),
        ("j", "2.1.1.1", 3),
        ("jw", "", 8),
    ],
)
def test_a_figure_has_its_catalogue_numbers(text, numbers, k):
    (figure,) = read_sequence(text)
    assert (" ".join(figure.aresti), figure.k) == (numbers, k)


@pytest.mark.parametrize(
    ("text", "direction"),
    [
        ("h4", 270),
        ("h4^", 90),
        ("h4>", 270),
        ("h,4", 270),
        ("h4 5s", 180),
        ("b4 5s", 0),
        ("2fip4^ 5s", 0),
        ("4b4", 180),
        ("4b4>", 0),
        ("4b4^", 180),
        ("j", 270),
        ("j>", 90),
        ("3j^", 90),
        ("> 3> 2^ c2", 180),
        ("ed c2", 0),
        ("ej o", 270),
    ],
)
def test_a_sequence_ends_in_the_direction_that_olan_means(text, direction):
    assert read_sequence(text)[-1].exit.direction == direction


@pytest.mark.parametrize(
    "pasted",
    [
        "d iv`6s..'' .c.'2`+`` (-15,13) o 5% 2j+ 1",
        "d iv`6s..\u2019\u2019 .c.\u20192`+`` (-15, 13) o 1.5% 2j+ 1\u2026",
        '"the first" D IV6S\r\n\tc"|"2 [3,-4] /o / 2j~ -2% 1\n',
        "# Practice\n\u201cmind the height\u201d d iv6s\u00a0c2 3>o 2j 1",
    ],
)
def test_drawing_marks_and_typography_change_nothing(pasted):
    assert read_sequence(pasted) == read_sequence(PRIMARY)


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("x", "letters 'x'"),
        ("5j", "letters '5j'"),
        ("j1", "leading digit"),
        ("-2j", "begins inverted and ends upright"),
        ("c", "odd number of half turns"),
        ("m", "odd number of half turns"),
        ("2", "whole turns"),
        ("-24", "the figure before ends upright"),
        ("2;2", "opposite ways"),
        ("2.2", "opposite ways"),
        ("2,2,1", "two rotations at most"),
        ("hs", "level flight"),
        ("is", "entered inverted"),
        ("iv1,s", "must come first"),
        ("0", "without a roll"),
        ("1o", "no place for a roll before"),
        ("2d", "no place for a roll before"),
        ("h(4)", "no place for a roll in parentheses"),
        ("cc(2)(2)", "second pair"),
        ("v4f", "'4f'"),
        ("2s", "'2s'"),
        ("c(2", "not OLAN"),
        ("loop=0", "its K"),
    ],
)
def test_an_illegal_figure_is_refused_with_its_place_and_reason(word, reason):
    with pytest.raises(OlanError, match=r"^figure 2, ") as refusal:
        read_sequence(f"o (3,4) {word} o")
    assert reason in str(refusal.value)


def test_only_a_new_part_may_begin_either_way_up():
    assert len(read_sequence("m- // o")) == 2
    with pytest.raises(OlanError, match=r"figure 2.*ends inverted"):
        read_sequence("m- o")


def test_a_sequence_has_one_to_fifty_figures():
    assert len(read_sequence("o " * 50)) == 50
    for text in ("o " * 51, '"nothing" (1,2)'):
        with pytest.raises(OlanError, match="1 to 50"):
            read_sequence(text)


def test_random_sequences_end_each_figure_as_its_dashes_say():
    generator = random.Random(5)
    bases = set()
    for _ in range(40):
        for figure in read_sequence(random_sequence(generator, 12)):
            bases.update(figure.aresti[:1])
            assert exit_of(figure.elements, figure.entry).inverted == figure.olan.endswith("-"), figure.olan
    assert len(bases) > 0.9 * len(BASES)


def test_no_typing_loses_a_roll_or_raises_anything_else():
    generator = random.Random(1)
    read = 0
    for _ in range(6000):
        word = "".join(generator.choices("1122448--,;()fsihbcov.>", k=generator.randint(1, 6)))
        try:
            (figure,) = read_sequence(word)
        except OlanError:
            continue
        read += 1
        assert sum(number.startswith(("9.9", "9.10")) for number in figure.aresti) == word.count("f"), word
    assert read > 100
