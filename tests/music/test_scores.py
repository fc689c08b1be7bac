"""The scores as music, and what is said of a score that cannot be played."""

import itertools

import pytest
from support.rounds import ROOT

from game.errors import UserError
from game.rendering.music.arrangement import Arranger
from game.rendering.music.harmony import OPENING, lead_to
from game.rendering.music.notation import read_chords, read_line
from game.rendering.music.score import instruments, load_score

PIECES = ("title", "calm", "race", "combat")
#: The lowest and the highest note of the real instruments.
RANGES = {
    "flute": (60, 96),
    "oboe": (58, 91),
    "clarinet": (50, 91),
    "trumpet": (54, 86),
    "horn": (41, 77),
    "violins": (55, 100),
    "cellos": (36, 76),
}
SMALL_SCORE = """
tempo = 120
beats = 2
[themes.tune]
chords = "C | F G7/B"
melody = "E5:3 G5:1 | ~:2 D5"
[patterns]
low = "b:4"
[[section]]
theme = "tune"
transpose = 2
parts = [{ plays = "melody", on = ["flute", "oboe"] }, { plays = "low", on = "bass", above = 0.5 }]
"""


def bars_of(score, intensity, laps=1):
    arranger = Arranger(score)
    while arranger.sections_played < laps * len(score.sections):
        yield arranger.next_bar(intensity)


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(text)
        return load_score(tmp_path / "mine.toml")

    return write


def test_notation_gives_pitches_lengths_ties_and_rests():
    first, second = read_line("A4:2 r:1 C#5! | ~:.5 Bb3 r:3", 4)
    assert [(step.start, step.length, step.tone) for step in first] == [(0, 2, 69), (3, 1.5, 73)]
    assert [(step.start, step.length, step.tone) for step in second] == [(0.5, 0.5, 58)]
    assert read_chords("F#m7/E") == [[((6, 9, 1, 4), 4)]]


def test_a_score_is_transposed_follows_its_chords_and_changes_hands_as_it_repeats(written):
    score = written(SMALL_SCORE)
    first, second, again, _ = bars_of(score, 0.5, laps=2)
    assert [note[:4] for note in first if note.instrument == "flute"] == [
        ("flute", 78, 0, 3),
        ("flute", 81, 3, 3),
    ]
    bass = [(note.pitch % 12, note.start, note.length) for note in second if note.instrument == "bass"]
    assert bass == [(7, 0, 2), (1, 2, 2)]
    assert {note.instrument for note in again} == {"oboe", "bass"}
    assert {note.instrument for bar in bars_of(score, 0.49) for note in bar} == {"flute"}


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("E5:3", "E5:2", "themes.tune.melody: bar 1 has 3 eighth notes, not 4"),
        ("E5:3", "H5:3", "bar 1: 'H5:3' is not a note"),
        ("E5:3", "~:3", "bar 1: '~:3' is not a note"),
        ("G7/B", "Gx", "'Gx' is not a chord"),
        ("C | F", "C | C | F", "has 2 bars, and its chords 3"),
        ("chords", "cords", "themes.tune has no chords"),
        ('"oboe"', '"obo"', "did you mean 'oboe'"),
        ('plays = "low"', 'plays = "lo"', "did you mean 'low'"),
        ("tempo = 120", "tempo = 0", "tempo"),
    ],
)
def test_a_mistake_in_a_score_is_named(written, right, wrong, cause):
    with pytest.raises(UserError, match=f"mine.toml: .*{cause}"):
        written(SMALL_SCORE.replace(right, wrong))


def test_the_manuals_score_plays(written):
    example = (ROOT / "docs/music.md").read_text().partition("```toml")[2].partition("```")[0]
    assert len(list(bars_of(written(example), 1))) == 4


def test_a_scores_names_may_have_capitals(written):
    score = written(
        SMALL_SCORE.replace("tune", "Tune A")
        .replace("themes.Tune A", 'themes."Tune A"')
        .replace("low", "Low")
    )
    assert len(list(bars_of(score, 1))) == 2


@pytest.mark.parametrize("piece", PIECES)
def test_a_note_on_a_strong_beat_is_in_the_chord_or_steps_into_it(piece):
    score = load_score(piece)
    strong = (0, 4) if score.bar_length == 8 else (0,)
    clashes = []
    checked = 0
    for (name, theme), key in itertools.product(score.themes.items(), ("melody", "counter", "echo")):
        notes = [
            (bar * score.bar_length + step.start, step)
            for bar, steps in enumerate(theme.lines.get(key, ()))
            for step in steps
        ]
        for (start, step), (_, following) in itertools.pairwise(notes + notes[-1:]):
            for beat in range(int(start), int(start + step.length + 0.99)):
                bar, place = divmod(beat, score.bar_length)
                if place in strong and beat >= start:
                    chords = theme.chords[bar]
                    tones = chords[place * len(chords) // score.bar_length].tones
                    resolves = abs(following.tone - step.tone) <= 2 and following.tone % 12 in tones
                    checked += 1
                    if step.tone % 12 not in tones and not resolves:
                        clashes.append((name, key, bar + 1, place))
    assert checked > 100
    assert clashes == []


@pytest.mark.parametrize("piece", PIECES)
def test_the_voices_move_little_and_never_in_fifths_or_octaves(piece):
    for theme in load_score(piece).themes.values():
        chords = itertools.chain(*theme.chords)
        voicings = list(
            itertools.accumulate(chords, lambda last, chord: lead_to(chord, last), initial=OPENING)
        )
        for before, after in itertools.pairwise(voicings[1:]):
            assert {pitch % 12 for pitch in after.voices} == set(after.chord.tones)
            moves = list(zip(before.voices, after.voices, strict=True))
            assert all(abs(new - old) <= 7 for old, new in moves)
            for (low, new_low), (high, new_high) in itertools.combinations(moves, 2):
                assert not (low != new_low and high - low == new_high - new_low in (7, 12, 19))


@pytest.mark.parametrize("piece", PIECES)
def test_twice_through_is_long_varied_and_playable(piece):
    score = load_score(piece)
    bars = list(bars_of(score, 1, laps=2))
    assert len(bars) * score.bar_length * score.eighth_seconds > 8.5 * 60
    phrases = [repr(bars[at : at + 8]) for at in range(0, len(bars), 8)]
    assert len(set(phrases)) > 0.9 * len(phrases)
    for note in itertools.chain(*bars, *bars_of(score, 0, laps=2)):
        low, high = RANGES.get(note.instrument, (36, 100))
        assert low <= note.pitch <= high, note


@pytest.mark.parametrize("piece", ["calm", "race", "combat"])
def test_drums_come_in_with_intensity(piece):
    def hits(intensity):
        notes = itertools.chain(*bars_of(load_score(piece), intensity))
        return sum(bool(instruments()[note.instrument].hertz) for note in notes)

    assert hits(0) < hits(0.55) < hits(1)


@pytest.mark.parametrize(
    "quality", ["", "m", "6", "m6", "7", "m7", "maj7", "m7b5", "dim7", "sus4", "7sus4", "add9"]
)
def test_every_chord_can_be_voiced_on_every_root(quality):
    ((written,),) = read_chords(f"C{quality}")
    for chord in map(written.transposed, range(12)):
        assert {pitch % 12 for pitch in lead_to(chord, OPENING).voices} == set(chord.tones)
