"""What holds in any world: resources, events, messages, and freedom from entity numbers."""

import random
import subprocess
import sys
from dataclasses import dataclass, replace

import esper
import pytest
from support.replays import ROUNDS
from support.rounds import ROOT, run, session

from components.events import Events
from components.hud import Message, verbatim
from components.motion import Clock, Pose, Velocity
from components.seats import Screen
from game.modes import MODES
from game.rounds.feature import Feature
from game.rounds.mode import register_mode
from game.rounds.session import Session
from systems.events import EventExpiry, events, send
from systems.replays.recording import state_check
from systems.resources import ResourceError, add_resource, optional_resource, resource


def test_asking_for_a_resource_fails_with_none_and_with_two(empty_world):
    assert optional_resource(Clock) is None
    with pytest.raises(ResourceError, match="0 of Clock"):
        resource(Clock)
    add_resource(clock := Clock())
    assert resource(Clock) is clock
    with pytest.raises(ResourceError, match="already has a Clock"):
        add_resource(Clock())
    esper.create_entity(Clock())
    for ask in (resource, optional_resource):
        with pytest.raises(ResourceError, match="2 of Clock"):
            ask(Clock)


def test_an_event_is_read_by_its_type_until_the_next_tick(empty_world):
    @dataclass
    class Bang:
        size: int

    add_resource(Events())
    for event in (Bang(1), "other", Bang(2)):
        send(event)
    assert [bang.size for bang in events(Bang)] == [1, 2]
    EventExpiry().process()
    assert not events(Bang)


def test_a_message_takes_the_players_units_and_a_users_words_stay_as_they_are():
    wording = MODES["simulator"].wording
    refusal = Message("too_low", figure="The 100 m {dash}", needed=30.48)
    assert wording.text(refusal, "aviation").startswith("Too low: The 100 m {dash} needs 100 ft")
    assert wording.text(verbatim("Down 20 m"), "aviation") == "Down 20 m"


def test_a_modes_name_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="already a mode named 'flak'"):
        register_mode(replace(MODES["heli"], name="flak"))


@pytest.mark.parametrize("kind", ROUNDS)
def test_entities_that_a_view_or_a_mod_makes_change_nothing(kind):
    arguments, script = ROUNDS[kind]
    name, *flags = arguments.split()
    generator = random.Random(kind)

    def litter(setup=None):
        for _ in range(generator.randrange(1, 4)):
            esper.delete_entity(esper.create_entity(Pose(), Velocity()))

    with session(script, name, **dict(flag.split("=") for flag in flags[1::2])) as clean:
        expected = run(clean, 14), state_check()
    pairs = ((Feature(f"litter {at}", build=litter), each) for at, each in enumerate(clean.mode.features))
    features = tuple(feature for pair in pairs for feature in pair)
    with Session(replace(clean.mode, features=features), clean.setup, *clean.scripts) as littered:
        lines = [littered.trace()]
        for _ in range(14 * 60):
            litter()
            lines.append(run(littered, 1 / 60)[-1])
        assert (lines, state_check()) == expected


def test_a_run_without_a_window_imports_nothing_of_android_or_rendering(tmp_path):
    program = f"""
import sys
from game.cli import main
for mode in {list(MODES)}:
    assert main(["sim", mode, "--seconds", "0.1", "--record", "a.wgr"]) == 0
    assert main(["replay", "a.wgr", "--verify", "--acmi", "a.acmi"]) == 0
print(*sys.modules, file=sys.stderr)
"""
    command = [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r}){program}"]
    loaded = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr.split()
    barred = (
        "ursina",
        "direct",
        "game.android",
        "game.rendering",
        "game.interface",
        "game.input",
        "systems.view",
    )
    assert "game.rounds.session" in loaded
    assert [name for name in loaded if name.startswith(barred)] == []


def test_a_round_that_no_finger_reaches_lays_out_no_buttons_and_flies_the_same():
    with session("0 bank_left; 4 tray; 4.1 use") as usual:
        expected = run(usual, 6)
    with Session(usual.mode, replace(usual.setup, touchable=False), *usual.scripts) as bare:
        assert run(bare, 6) == expected
        assert bare.component(Screen).buttons == ()
