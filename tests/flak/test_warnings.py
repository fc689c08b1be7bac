"""The radar, the direction of damage, and the captions for what is heard."""

import math
import random

import pytest
from support.rounds import session

from components.hits import HitsTaken
from components.seats import Screen
from components.space import Vector
from game.interface.hud.radar import Contact, blip_of
from game.modes.flak.captions import caption_of
from game.modes.flak.threats import contacts, radar_place


@pytest.mark.parametrize(
    ("place", "motion", "blip"),
    [((100, 300, -550), (9, 0, 0), (0, 0.3, 90)), ((5000, 0, 50), (0, 5, -9), (90, 1, 0))],
)
def test_a_blip_has_its_bearing_range_and_course_and_stays_within_the_rim(place, motion, blip):
    assert blip_of(Contact(Vector(*place), Vector(*motion)), Vector(100, 0, 50), 2000) == pytest.approx(blip)


def test_whatever_hits_the_gun_was_a_threat_on_the_radar_and_is_pointed_at():
    with session(mode="flak", round="waves", wave=2) as round_:
        while round_.trace()["health"] == 100:
            round_.tick()
        line = round_.trace()
        gun = Vector(line["x"], line["y"], line["z"])
        jets = contacts(gun)
        (hit,) = round_.seated(HitsTaken).recent
    threats = [jet.place - gun for jet in jets if jet.threat]
    assert len(jets) == len(line["targets"]) > len(threats) > 0
    assert hit.second == pytest.approx(line["t"], abs=0.03)
    assert min(abs(hit.bearing - math.degrees(math.atan2(x, -z))) for x, _, z in threats) < 1


@pytest.mark.parametrize("size", [0.8, 1, 1.3])
@pytest.mark.parametrize("aspect", [9 / 16, 4 / 3, 21 / 9])
def test_the_radar_covers_no_button(aspect, size):
    with session(mode="flak", round="waves") as round_:
        screen = round_.seated(Screen)
        screen.aspect, screen.ui_scale = aspect, size
        round_.tick()
    radar = radar_place(screen)
    assert radar.width > 0.1
    for left, top, width, height in (button.rect for button in screen.buttons):
        assert left + width <= radar.left or top + height <= radar.top or top >= radar.top + radar.height


def test_a_caption_says_which_ear_hears_more_and_how_loud():
    assert caption_of("Jet", Vector(-160, 0, 0))[1:] == ("to the left", 5, 0)
    assert caption_of("Jet", Vector(640, 0, 0))[1:] == ("to the right", 0, 3)
    assert caption_of("Jet", Vector(0, 0, 9000))[1:] == ("ahead or behind", 1, 1)


def test_a_caption_gives_away_neither_height_nor_ahead_from_behind():
    chance = random.Random(1)
    for _ in range(200):
        x, y, z = (chance.uniform(-1500, 1500) for _ in range(3))
        places = ((x, y, z), (x, y, -z), (x, -y, z), (x, z, y))
        assert len({caption_of("Jet", Vector(*place)) for place in places}) == 1
