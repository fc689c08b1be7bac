"""Walks through a score, and says which notes each bar has at the intensity of the moment."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rendering.music.harmony import OPENING, Voicing, lead_to
from game.rendering.music.notation import Step
from game.rendering.music.score import Part, Score

#: How loudly everyone plays at no intensity, as a share of how they play at full.
_SOFTEST = 0.9


class Note(NamedTuple):
    instrument: str
    #: A MIDI note number.
    pitch: int
    #: In eighth notes, from the start of its bar.
    start: float
    length: float
    level: float


class Arranger:
    def __init__(self, score: Score, sections_played: int = 0) -> None:
        self.score = score
        #: It goes on counting as the piece repeats.
        self.sections_played = sections_played
        self._bar = 0
        self._voicing = OPENING

    def next_bar(self, intensity: float) -> list[Note]:
        lap, number = divmod(self.sections_played, len(self.score.sections))
        section = self.score.sections[number]
        theme = self.score.themes[section.theme]
        voicings = []
        for chord in theme.chords[self._bar]:
            self._voicing = lead_to(chord.transposed(section.transpose), self._voicing)
            voicings.append(self._voicing)
        loudness = self.score.level * (_SOFTEST + (1 - _SOFTEST) * intensity)
        notes = []
        for part in section.parts:
            if part.above <= intensity < part.below and self._bar in _bars_of(part, len(theme.chords)):
                line = theme.lines[part.plays]
                instrument = part.on[lap % len(part.on)]
                for step in line[self._bar % len(line)]:
                    level = loudness * part.level * step.stress
                    for pitch, start, length in self._realised(step, voicings, section.transpose):
                        notes.append(Note(instrument, pitch + 12 * part.octave, start, length, level))
        self._bar = (self._bar + 1) % len(theme.chords)
        if self._bar == 0:
            self.sections_played += 1
        return notes

    def _realised(
        self, step: Step, voicings: list[Voicing], transpose: int
    ) -> Iterator[tuple[int, float, float]]:
        """Pitches, starts and lengths. A pattern's note is played anew where the chord changes under it."""
        if isinstance(step.tone, int):
            yield step.tone + transpose, step.start, step.length
        elif step.tone == "x":
            yield voicings[0].bass, step.start, step.length
        else:
            span = self.score.bar_length / len(voicings)
            for place, voicing in enumerate(voicings):
                start = max(step.start, place * span)
                end = min(step.start + step.length, (place + 1) * span)
                if start < end:
                    yield from ((pitch, start, end - start) for pitch in voicing.pitches(step.tone))


def _bars_of(part: Part, count: int) -> range:
    return {
        "all": range(count),
        "first": range(1),
        "last": range(count - 1, count),
        "first_half": range(count // 2),
        "second_half": range(count // 2, count),
    }[part.bars]
