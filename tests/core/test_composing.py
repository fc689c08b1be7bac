"""Features in lists that no built-in mode has."""

from dataclasses import replace

import esper
import pytest
from pytest import approx
from support.rounds import run

from components.combat import Gun, Guns, Health, Hit, Weapon
from components.commands import Axis, Press
from components.discoveries import Explorer
from components.motion import Pose
from components.scoring import Score
from game.errors import UserError
from game.features.aerobatics import AEROBATICS
from game.features.arcade_flight import ARCADE_FLIGHT
from game.features.cameras import FOLLOW_CAMERAS
from game.features.combat import combat
from game.features.crashes import CRASHES
from game.features.formation import FORMATION
from game.features.real_flight import REAL_FLIGHT
from game.features.respawn import respawn
from game.features.walking import WALKING
from game.files.options import Option
from game.modes import MODES
from game.modes.heli.craft import box_hull
from game.modes.simulator.ground import LAKE_COUNTRY
from game.rounds.controls import Control
from game.rounds.feature import Feature
from game.rounds.mode import Mode, register_mode
from game.rounds.replays.playback import Playback
from game.rounds.replays.recorder import recording
from game.rounds.replays.replay import read_replay
from game.rounds.script import read_script
from game.rounds.session import Session
from game.rounds.setup import Entrant, Setup
from systems.events import send
from systems.phases import Phase, add_systems
from systems.pilots import equip, pilots
from systems.replays.channels import field_channel


@pytest.fixture
def start(monkeypatch):
    def session(*features, entrants=(Entrant(),), options=()):  # noqa: B008
        mode = Mode("mine", "Mine", "", features)
        monkeypatch.setitem(MODES, "mine", mode)
        return Session(mode, Setup(options=mode.parse_options(options), pilots=entrants))

    return session


@pytest.mark.parametrize("flight", [(ARCADE_FLIGHT, AEROBATICS), (REAL_FLIGHT,)], ids=["arcade", "real"])
def test_a_pilot_who_is_shot_down_falls_and_comes_back_whole(start, flight):
    class Sniper(esper.Processor):
        def process(self):
            if round_.clock.ticks == 30:
                send(Hit(round_.pilots[0], round_.pilots[1], 99))

    def arm(setup):
        for entity in pilots():
            equip(entity, Health(10, 10), box_hull(6, 2), Guns([Gun(Weapon(900, 1, 2, magazine=50), 3)]))
        add_systems(Phase.STEERING, Sniper())

    features = (LAKE_COUNTRY, *flight, CRASHES, respawn(), combat(), Feature("arms", build=arm))
    with start(*features, entrants=(Entrant(), Entrant(team=1)), options=["altitude=400"]) as round_:
        lines = run(round_, 2.6)
        assert (lines[40]["message"], lines[-1]["message"]) == ("Shot down", "")
        assert lines[0]["y"] - lines[140]["y"] > 15
        assert lines[-1]["y"] == approx(lines[0]["y"], abs=1)
        assert round_.component(Health).points == 10
        assert [round_.component(Guns, pilot).mounted[0].ammo for pilot in (0, 1)] == [50, 50]


def test_a_walker_stands_on_any_ground(start):
    with start(LAKE_COUNTRY, WALKING) as round_:
        round_.send([Axis("stick_y", 1)])
        first, *_, last = run(round_, 2)
    assert [line["y"] - line["ground"] for line in (first, last)] == approx([1.7, 1.7], abs=0.1)
    assert 2 < first["z"] - last["z"] < 12


@pytest.mark.parametrize(
    ("features", "told"),
    [
        ((ARCADE_FLIGHT, LAKE_COUNTRY), "'arcade_flight' needs 'ground' before it"),
        ((LAKE_COUNTRY, ARCADE_FLIGHT, FORMATION), "'formation' needs 'aerobatics'"),
        ((LAKE_COUNTRY, Feature("a", options={"altitude": Option(None)})), "option named 'altitude'"),
        ((LAKE_COUNTRY, CRASHES, CRASHES), "more than one feature named 'crashes'"),
        (
            (Feature("a", channels=(field_channel("view", Pose, "position", str, ""),)),),
            "channel named 'view'",
        ),
    ],
)
def test_a_list_that_cannot_work_is_refused_with_the_reason(start, features, told):
    with pytest.raises(ValueError, match=told):
        start(*features)


@pytest.mark.parametrize(
    ("name", "source", "told"),
    [
        ("MyMode", "key:f", "lower-case"),
        ("mine", "f", "must name its device"),
        ("mine", "kye:f", "must name its device"),
    ],
)
def test_what_could_never_be_typed_or_pressed_is_refused(name, source, told):
    with pytest.raises(ValueError, match=told):
        register_mode(Mode(name, "", "", (Feature("a", controls=(Control("pop", "Pop", (source,)),)),)))


@pytest.mark.parametrize(("key", "value"), [("challenge", "gate"), ("flight", "real")])
def test_a_feature_that_no_round_could_have_is_refused(key, value):
    with pytest.raises(ValueError, match=f"'crashes' is only for {key}={value}"):
        register_mode(Mode("mine", "", "", (LAKE_COUNTRY, CRASHES.only_if(key, value))))


@pytest.mark.parametrize(
    "kept",
    [{"recorded": (Explorer,)}, {"channels": (field_channel("found", Explorer, "found", list[int], []),)}],
    ids=["whole", "channel"],
)
def test_a_replay_follows_a_list_that_a_rule_changes_in_place(start, tmp_path, kept):
    log = Feature("log", pilot_components=(Explorer,), **kept)
    features = (LAKE_COUNTRY, ARCADE_FLIGHT, FOLLOW_CAMERAS, log)
    with start(*features) as round_, recording(round_, tmp_path / "a.wgr"):
        for number in range(3):
            run(round_, 1)
            round_.component(Explorer).found.append(number)
    replay = read_replay(tmp_path / "a.wgr")
    with Playback(replay, replay.info.setup(())) as playback:
        for seconds, found in ((2.5, [0, 1]), (1.5, [0]), (0.5, [])):
            playback.transport.seek = round(seconds * 60)
            playback.advance(0)
            assert playback.component(Explorer).found == found


@pytest.mark.parametrize("entrants", [(), (Entrant(),) * 65, (Entrant(team=-1),)], ids=["0", "65", "team"])
def test_a_round_that_no_replay_could_hold_is_refused(entrants):
    with pytest.raises(ValueError, match="64"):
        Setup(pilots=entrants)


def test_a_replay_is_of_its_first_seat_whichever_pilot_that_is(start, tmp_path):
    def score(setup):
        for number, entity in enumerate(pilots()):
            equip(entity, Score("mine", 1, [True], points=-10 * number))

    features = (LAKE_COUNTRY, ARCADE_FLIGHT, FOLLOW_CAMERAS, Feature("score", build=score))
    entrants = (Entrant(seated=False), Entrant())
    with start(*features, entrants=entrants) as round_, recording(round_, tmp_path / "a.wgr"):
        round_.send([Press("camera")], 1)
        run(round_, 1)
    replay = read_replay(tmp_path / "a.wgr")
    assert replay.info.result.points == -10
    with Playback(replay, replay.info.setup(())) as playback:
        playback.advance(0.25)
        assert playback.trace(1)["camera"] == "top"


def test_a_value_that_its_channel_cannot_hold_is_named_as_it_is_recorded(start, tmp_path):
    place = Feature("place", channels=(field_channel("place", Pose, "position", list[float], None),))
    round_ = start(LAKE_COUNTRY, place)
    with (
        pytest.raises(UserError, match="place must be a list"),
        round_,
        recording(round_, tmp_path / "a.wgr"),
    ):
        round_.tick()


def test_another_modes_axis_does_not_take_this_modes_button(monkeypatch, tmp_path):
    lever = Feature("lever", controls=(Control("fire+", "Fire", ()),))
    monkeypatch.setitem(MODES, "mine", replace(MODES["airfield"], name="mine", features=(lever,)))
    (tmp_path / "script").write_text("0 fire")
    assert read_script(tmp_path / "script", (), MODES["flak"]) == {0: [Press("fire")]}
