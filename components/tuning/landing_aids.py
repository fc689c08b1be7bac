"""The numbers of the glide slope and of the prompts for landing."""

from typing import NamedTuple


class SlopeTuning(NamedTuple):
    degrees: float
    aim: float
    near_step: float
    far_step: float
    beam_width: float
    beam_range: float


class PromptTuning(NamedTuple):
    begin_within: float
    steepest: float
    slow_margin: float
    approach_margin: float
    flare_seconds: float
    last_touchdown: float


class LandingAidTuning(NamedTuple):
    slope: SlopeTuning
    prompts: PromptTuning
