import numpy as np
import pytest
from pytest import approx
from support.flight_tests import real
from support.gltf import Model, aeroplane
from support.rounds import ROOT, run

from components.liveries import Livery
from game.cli import main
from game.features.real_flight.aircraft import find_aircraft
from game.rounds.replays.replay import read_replay
from game.world.cache import clear_cache
from game.world.machines.catalogue import BUILT_IN, model_of

SAMPLE = (ROOT / "tests/samples/aircraft-1.toml").read_text().replace('model = "trainer"', "KEYS")
SIM = ["sim", "island", "--set", "flight=real", "--set", "aircraft=mine"]


@pytest.fixture
def folder(home):
    (home / "aircraft").mkdir(parents=True)
    return home / "aircraft"


@pytest.fixture
def save(folder):
    return lambda keys="", tables="": (folder / "mine.toml").write_text(SAMPLE.replace("KEYS", keys) + tables)


def points_in(mesh, colour):
    return mesh.corners[np.isclose(mesh.colours[..., :3], colour, atol=0.002).all(axis=2)]


@pytest.mark.parametrize(
    "typed",
    [
        '"#f80"',
        '"#FF8800"',
        "#ff8800",
        "#F80  # orange",
        "ff8800",
        '"#FF8800FF"',
        "[255, 136, 0]",
        "rgb(255,136,0)",
    ],
)
def test_a_colour_is_read_as_people_type_it(save, typed):
    save(tables=f"[Colors]\nBody = {typed}\nwings = Sky Blue\n")
    assert find_aircraft("mine").livery == Livery(body="#ff8800", wings="#87ceeb")


@pytest.mark.parametrize("model", BUILT_IN)
@pytest.mark.parametrize("part", Livery._fields)
def test_each_colour_paints_a_part_of_each_model_and_changes_no_shape(save, model, part):
    save(f"model = {model}", f"[colours]\n{part} = magenta")
    painted = model_of(find_aircraft("mine")).parked()
    assert 0 < len(points_in(painted, (1, 0, 1))) < 2 * len(painted.corners)
    assert np.array_equal(painted.corners, BUILT_IN[model](Livery()).parked().corners)


@pytest.mark.parametrize(("made_facing", "turn"), [(0, 0), (180, 180), (90, -90)])
def test_a_model_is_scaled_to_the_span_and_faces_forward(folder, save, made_facing, turn):
    model = aeroplane()
    half = np.radians(made_facing / 2)
    model.add("nodes", children=list(range(7)), rotation=[0, np.sin(half), 0, np.cos(half)], scale=[40] * 3)
    model.save(folder / "Plane.glb")
    save(f'model = "plane.GLB"\nturn = {turn}', "[colours]\nbody = lime")
    aircraft = model_of(find_aircraft("mine"))
    assert np.abs(aircraft.body.corners[..., 0]).max() == approx(10.7 / 2, abs=0.001)
    assert points_in(aircraft.body, (1, 0, 0))[:, 2].min() > 3  # The fin.
    assert len(points_in(aircraft.body, (0, 1, 0))) == 36
    assert aircraft.propeller_z < -3
    assert aircraft.propeller.corners.mean(axis=(0, 1)) == approx((0, 0, 0), abs=0.001)


@pytest.mark.parametrize(("tail_wheel", "pitch"), [(False, 0), (True, np.degrees(np.arctan(0.5 / 3.2)))])
def test_a_model_stands_on_its_wheels_and_takes_off(folder, save, tail_wheel, pitch):
    aeroplane(tail_wheel).save(folder / "plane.glb")
    save("model = plane.glb")
    with real("1 throttle 1", aircraft="mine", start="strip", assist="on") as round_:
        lines = run(round_, 18)
    parked = lines[50]
    assert parked["pitch"] == approx(pitch, abs=0.1)
    corners = model_of(find_aircraft("mine")).body.turned(parked["pitch"], "x").corners
    heights = corners[..., 1] + parked["y"] - parked["ground"]
    assert heights.min() == approx(0, abs=0.02)
    assert np.ptp(corners[heights < 0.03][:, 2]) > 3  # On the third wheel too.
    assert lines[-1]["y"] > 20


def test_a_replay_is_verified_and_drawn_without_the_model(folder, save, tmp_path):
    path = aeroplane(tail_wheel=True).save(folder / "plane.glb")
    save('model = "plane.glb"')
    replay = tmp_path / "flight.wgr"
    assert main([*SIM, "--set", "start=strip", "--seconds", "1", "--record", str(replay)]) == 0

    def drawn():
        clear_cache()
        return model_of(read_replay(replay).info.header.chosen()["aircraft"])

    own = drawn()
    assert len(own.body.corners) == 5 * 12
    for replace_it in (lambda: aeroplane().save(path), path.unlink):
        replace_it()
        assert len(drawn().body.corners) > 1000
        assert drawn().stance[1] == approx(own.stance[1])
    assert main(["replay", str(replay), "--verify"]) == 0


def _draco(folder):
    model = aeroplane()
    model.document["extensionsRequired"] = ["KHR_draco_mesh_compression"]
    model.save(folder / "a.glb")


def _huge(folder):
    with (folder / "a.glb").open("wb") as file:
        file.truncate(100_000_001)


def _cut_short(folder):
    path = aeroplane().save(folder / "a.glb")
    path.write_bytes(path.read_bytes()[:-40])


@pytest.mark.parametrize(
    ("keys", "make", "cause"),
    [
        ("colours = oragne", None, "did you mean 'orange'?"),
        ('colours = "#ff88f"', None, "'#ff88f' is no colour"),
        ("colours = [300, 0, 0]", None, "is no colour"),
        ("turn = 90", None, "glTF file"),
        ("model = a.fbx", None, "export it as a .glb"),
        ("model = a.glb", None, "there is no file 'a.glb'"),
        ("model = ../a.glb", lambda folder: aeroplane().save(folder.parent / "a.glb"), "outside"),
        ("model = a.glb", _draco, "a.glb: it needs the extension 'KHR_draco_mesh_compression'"),
        ("model = a.glb", _huge, "limit of 100 MB"),
        ("model = a.glb", _cut_short, "cut short"),
        ("model = a.glb", lambda folder: (folder / "a.glb").write_text("<html>"), "not a glTF"),
        ("model = a.glb", lambda folder: Model().save(folder / "a.glb"), "no triangles"),
        ("model = a.glb\ncolours.wings = red", lambda folder: aeroplane().save(folder / "a.glb"), "'wings'"),
    ],
)
def test_a_mistake_is_one_line_with_its_cause(folder, save, capsys, keys, make, cause):
    save(keys)
    if make:
        make(folder)
    assert main([*SIM, "--seconds", "0"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "mine.toml" in line
    assert cause in line
