"""`wingover sequence`, its files and its card."""

import json

import numpy as np
import pytest
from PIL import Image
from support.sequences import plainest

from game.cli import main
from game.features.sequences.roll_symbols import Label, Stroke
from game.features.sequences.symbols import figure_symbol
from game.files.folders import user_folder
from systems.sequences.catalogue import BASES
from systems.sequences.reading import read_sequence


@pytest.fixture
def sequence(capsys):
    def run(*words):
        status = main(["sequence", *map(str, words)])
        out, error = capsys.readouterr()
        return json.loads(out) if status == 0 else (status, error)

    return run


def test_it_prints_each_figures_numbers(sequence):
    assert sequence("iv`6s.. (1,2) .c.'2") == {
        "k": 27,
        "figures": [
            {"olan": "iv6s", "aresti": ["1.1.6.3", "9.11.1.6"], "k": 13},
            {"olan": "c2", "aresti": ["8.5.6.1", "9.1.4.2"], "k": 14},
        ],
    }


@pytest.mark.parametrize(
    ("words", "k"), [(["-2j-"], 5), (["-o-"], 15), (["m-", "-24"], 13), (["-22- -2"], 18)]
)
def test_an_inverted_figure_is_not_taken_for_a_flag(sequence, words, k):
    assert sequence(*words)["k"] == k


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_users_file_is_found_by_name_and_by_path(sequence, encoding):
    path = user_folder() / "sequences" / "My Free.OLAN"
    path.parent.mkdir(parents=True)
    path.write_text("\u201cfor the caf\u00e9\u201d\r\no\u2019\u2019\r\nh\r\n", encoding=encoding)
    assert sequence("my_free")["k"] == sequence(path)["k"] == 27


def test_a_users_file_keeps_its_name_over_a_known(sequence):
    (user_folder() / "sequences").mkdir(parents=True)
    (user_folder() / "sequences" / "primary_2026.txt").write_text("o")
    assert sequence("primary_2026")["k"] == 10


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("o c", "figure 2, 'c'"),
        ("primary_2062", "did you mean 'primary_2026'"),
        ("lost.txt", "no file"),
        ("o barel_roll=9", "did you mean 'barrel_roll'"),
        ("o barrel_roll", "as in barrel_roll=12"),
        ("o" * 5000, "unknown sequence"),
    ],
)
def test_a_mistake_is_one_line(sequence, text, told):
    status, error = sequence(text)
    assert status == 2 and told in error and error.count("\n") == 1


def test_the_card_is_red_only_where_the_load_is_negative(sequence, tmp_path):
    def red_pixels(text):
        sequence(text, "-o", tmp_path / "card.png")
        red, green, _ = np.array(Image.open(tmp_path / "card.png").convert("RGB"), int).transpose(2, 0, 1)
        return (red > green + 100).sum()

    assert red_pixels("o h 2j barrel_roll=9") == 0
    assert red_pixels("-o-") > 300


@pytest.mark.parametrize(("text", "captions"), [("h4", ["1/4"]), ("24a44", ["2x4", "4"]), ("3j", ["270°"])])
def test_a_symbol_has_arestis_captions(text, captions):
    assert [mark.text for mark in figure_symbol(*read_sequence(text)) if isinstance(mark, Label)] == captions


def test_every_symbol_begins_dashed_only_if_its_figure_begins_inverted():
    for base in BASES:
        first = figure_symbol(*read_sequence(plainest(base)))[0]
        assert isinstance(first, Stroke) and first.negative == base.starts_inverted, plainest(base)
