import ctypes
import os
import shutil
import subprocess

import esper
import pytest
from shipping.standin import JNI_HEADER, compile_into


def pytest_configure():
    """Lists that are made while tests are collected must not see the developer's own files either."""
    os.environ["WINGOVER_HOME"] = os.devnull
    os.environ["WINGOVER_NETWORK"] = "loopback"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty user folder, with a name that is not ASCII."""
    folder = tmp_path / "运城 é"
    monkeypatch.setenv("WINGOVER_HOME", str(folder))
    return folder


@pytest.fixture
def empty_world():
    esper.switch_world("test")
    yield
    esper.switch_world("default")
    esper.delete_world("test")


@pytest.fixture(scope="session")
def require():
    """Skips a test whose program is missing, except in CI, where that is a failure."""

    def check(*programs):
        if missing := [program for program in programs if not shutil.which(program)]:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")

    return check


@pytest.fixture(scope="session")
def standin(require, tmp_path_factory):
    """The folder of the compiled stand-in for Android."""
    require("cc")
    if not JNI_HEADER.exists():
        require("android-libnativehelper-dev")  # No program of that name, so this skips or fails.
    return compile_into(tmp_path_factory.mktemp("standin"))


def start_x_server():
    # -terminate ends the server with its last client. This process is one, to the very end: a window
    # opened in it would take the process down if the server went first.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    name = f":{server.stdout.readline().strip()}"
    assert ctypes.CDLL("libX11.so.6").XOpenDisplay(name.encode()), f"Xvfb gave no display at {name}"
    return name


@pytest.fixture(scope="module")
def display(require):
    """An X server for each test file, so that no test types into the desktop or into another's window."""
    require("Xvfb", "xdotool")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name := start_x_server())
        yield name


@pytest.fixture(scope="session")
def lasting_display(require):
    require("Xvfb")
    return start_x_server()


@pytest.fixture
def heard(tmp_path, monkeypatch):
    """The file to which OpenAL writes what would be heard: 16-bit stereo at 44,100 Hz."""
    settings = "[general]\ndrivers=wave\nsample-type=int16\nchannels=stereo\nfrequency=44100\n[wave]\n"
    (tmp_path / "openal.conf").write_text(f"{settings}file={tmp_path / 'heard.wav'}\n")
    monkeypatch.setenv("ALSOFT_CONF", str(tmp_path / "openal.conf"))
    return tmp_path / "heard.wav"
