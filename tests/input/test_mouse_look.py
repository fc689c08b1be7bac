import random
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from pytest import approx

from game.input.desktop import KeyboardAndPointer


class Pointer:
    """Every system here says that it has moved the pointer."""

    def __init__(self, moves):
        self.moves = moves
        self.real = self.shown = (900, 200)
        self.unsent = None

    def get_pointer(self, _):
        if self.unsent:
            self.real = self.shown = self.unsent
            self.unsent = None
        x, y = self.shown
        return SimpleNamespace(get_x=lambda: x, get_y=lambda: y, get_in_window=lambda: True)

    def move_pointer(self, _, *place):
        if self.moves == "sent with the next request":
            self.unsent = place
        if self.moves != "ignored":
            self.shown = place
        if self.moves == "obeyed":
            self.real = place
        return True

    def get_keyboard_map(self):
        return None

    def slide(self, right, down):
        if right or down:
            self.real = self.shown = (self.real[0] + right, self.real[1] + down)


def turned(moves, slides):
    """In pixels' worth, to the right and down, in each frame."""
    pointer = Pointer(moves)
    desktop = KeyboardAndPointer(MagicMock(output=pointer, size=(1280, 720)))
    desktop.capture(True)
    desktop.poll()
    turns = []
    for slide in slides:
        pointer.slide(*slide)
        looks = desktop.poll()
        turns += [sum(look.right for look in looks) / 0.12, sum(-look.up for look in looks) / 0.12]
    return turns, pointer


@pytest.mark.parametrize(
    "moves", ["obeyed", "ignored", "shown until the mouse moves", "sent with the next request"]
)
def test_the_view_turns_as_far_as_the_mouse_moves_and_rests_when_it_rests(moves):
    chance = random.Random(1)
    slides = [(chance.randint(-30, 30), chance.randint(-20, 20)) for _ in range(300)]
    slides = [step for slide in slides for step in (slide, *[(0, 0)] * chance.randrange(3))]
    assert turned(moves, slides)[0] == approx([part for slide in slides for part in slide])


def test_where_the_pointer_obeys_a_long_turn_and_a_fast_flick_lose_nothing():
    turns, pointer = turned("obeyed", [(20, 0)] * 100 + [(150, 0), (260, 0), (300, 0), (170, 0)])
    assert sum(turns) == approx(2880)
    assert pointer.real == (640, 360)


def test_a_steady_sweep_that_ends_each_frame_at_the_same_place_loses_nothing():
    turns, _ = turned("obeyed", [(20, 0)] * 30 + [(120, 0)] * 20)
    assert sum(turns) == approx(3000)
