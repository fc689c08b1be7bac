import pytest

from game.files.settings import SettingsFile

ACTIONS = {"flak": {"camera", "fire"}, "simulator": {"camera", "stick_x-"}}


def opened(home, text):
    home.mkdir()
    (home / "settings.toml").write_text(text)
    told = []
    return SettingsFile(home, told.append), told


@pytest.mark.parametrize(
    "text",
    [
        'bindings = {flak = {camera = ["key:v"]}}',
        'bindings.flak.camera = ["key:v"]\ntilt = true',
        'bindings.flak = {camera = "key:v"}',
        'bindings = {flak.camera = ["key:v"]}',
        '[bindings]\nflak = {camera = ["key:v"]}',
        '[bindings]\nflak.camera = ["key:v"]',
        '[bindings.heli]\n[Bindings.FLAK]\nCamera = [\n  "key:v",\n]',
        '[bindings.flak]\ncamera = ["key:v"]\n[bindings]\n[bindings.heli]',
        "quality = high\n[bindings.flak]\ncamera = key:v",
    ],
)
def test_rebinding_works_however_the_tables_are_written(home, text):
    file, told = opened(home, f"# mine\n{text}")
    file.rebind("flak", {"fire": ["key:f"]})
    file.rebind("simulator", {"stick_x-": ["key:a"]})
    file.change(curve=2.0)
    again = SettingsFile(home, told.append)
    assert again.values == file.values
    assert again.values.bindings == {
        "flak": {"camera": ["key:v"], "fire": ["key:f"]},
        "simulator": {"stick_x-": ["key:a"]},
    }
    again.rebind("flak", {"camera": None, "fire": None})
    assert SettingsFile(home, told.append).values.bindings == {"simulator": {"stick_x-": ["key:a"]}}
    assert told == []
    assert (home / "settings.toml").read_text().startswith("# mine\n")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ('[bindings.simulater]\ncamera = ["key:v"]', "unknown mode 'simulater'; did you mean 'simulator'?"),
        (
            '[bindings.flak]\ncamra = ["key:v"]',
            "bindings.flak: unknown action 'camra'; did you mean 'camera'?",
        ),
        ('[bindings.flak]\ncamera = ["v"]', 'bindings.flak.camera: it must be a list like ["key:k"]'),
    ],
)
def test_a_binding_that_can_do_nothing_gets_a_warning_and_stays_in_the_file(home, text, warning):
    file, told = opened(home, f'{text}\n[bindings.simulator]\n"stick_x-" = ["key:a"]')
    file.check_bindings(ACTIONS)
    file.change(tilt=True)
    (line,) = told
    assert warning in line
    assert text in (home / "settings.toml").read_text()


def test_a_binding_with_no_mode_costs_no_other(home):
    home.mkdir()
    (home / "settings.toml").write_text('[bindings]\ncamera = ["key:j"]\n[bindings.flak]\nfire = ["key:k"]')
    told = []
    assert SettingsFile(home, told.append).values.bindings == {"flak": {"fire": ["key:k"]}}
    assert "bindings.camera is passed over" in told[0]
