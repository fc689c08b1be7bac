"""OpenAL writes what would be heard to a file, while the game's own sound system follows a jet past."""

import subprocess
import sys
from unittest.mock import MagicMock

import numpy as np
import pytest
from support.rounds import ROOT

from components.space import Vector
from game.files.settings import Settings
from game.rendering.engine.mixer import Mixer

FLY_BY = """
import os, sys, esper
from panda3d.core import AudioManager, load_prc_file_data
load_prc_file_data("", "audio-library-name p3openal_audio\\ncoordinate-system y-up-left")
from components.flak import Jet
from components.motion import Pose, Velocity
from components.space import Vector, orientation_of
from components.view import Frame
from game.rendering.engine.mixer import Mixer
from systems.view.flak import JetNoise
from game.files.settings import Settings
mixer, pose = Mixer(AudioManager.create_AudioManager(), Settings()), Pose()
esper.create_entity(Jet(0), pose, Velocity(Vector(120, 0, 0)))
frame = Frame(0, 1, 0, 0.01, 1, 55, eye=Pose(orientation=orientation_of(float(sys.argv[1]))))
for x in range(-900, 901, 150):
    pose.position = Vector(x, 40, -170)
    JetNoise(mixer).process(frame)
    mixer.end_frame()
    # The sound itself is the clock: the jet stays until a sixth of a second more has been written.
    enough = os.path.getsize(sys.argv[2]) + 30_000
    while os.path.getsize(sys.argv[2]) < enough:
        os.sched_yield()
"""


@pytest.mark.parametrize(("facing", "first_ear"), [(0, 0), (180, 1)])
def test_a_passing_jet_crosses_the_ears_peaks_and_drops_in_pitch(heard, facing, first_ear):
    subprocess.run([sys.executable, "-c", FLY_BY, str(facing), heard], cwd=ROOT, check=True, timeout=100)
    data = heard.read_bytes().partition(b"data")[2][4:]
    samples = np.frombuffer(data[: len(data) // 4 * 4], "<i2").reshape(-1, 2).astype(float)
    sounding = np.nonzero(np.abs(samples).max(axis=1) > 50)[0]
    parts = np.array_split(samples[sounding[0] : sounding[-1]], 7)
    coming, going = parts[0].std(axis=0), parts[-1].std(axis=0)
    assert coming[first_ear] > 1.5 * coming[1 - first_ear]
    assert going[1 - first_ear] > 1.5 * going[first_ear]
    assert np.argmax([part.std() for part in parts]) in (2, 3, 4)
    whine = [
        np.abs(np.fft.rfft(part.sum(axis=1)))[140:].argmax() * 5 + 700
        for part in (parts[0][-8820:], parts[-1][:8820])  # Clear of the first frame, whose length varies.
    ]
    assert whine == pytest.approx([1100 * 343 / (343 - 117), 1100 * 343 / (343 + 117)], rel=0.03)


@pytest.mark.parametrize(("jets", "metres", "volume"), [(1, 50, 1), (4, 50, 0.5), (4, 1000, 1)])
def test_a_formation_overhead_is_no_louder_than_one_jet(jets, metres, volume):
    """Noises add by their power, so four at half the volume are as loud as one."""
    mixer = Mixer(None, Settings(master_volume=1, engine_volume=1))
    mixer._manager = MagicMock(get_sound=lambda file, placed: MagicMock())
    for _ in range(2):
        for voice in range(jets):
            mixer.sustain_at("jet", voice, Vector(0, metres, 0), Vector(0))
        mixer.end_frame()
    assert [sound.set_volume.call_args.args[0] for sound in mixer.sounds.values()] == [volume] * jets
