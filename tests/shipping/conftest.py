import pytest
from shipping import standin as s

from android.staging import prepare_wheels
from freezing.toolbox import PANDA3D, tools_python
from game.android import ndk
from game.input.android.phone import Phone


@pytest.fixture(scope="session")
def android_wheels(tmp_path_factory):
    """The folder of all that an APK is made from, but for Panda3D."""
    folder = tmp_path_factory.mktemp("wheels")
    prepare_wheels(tools_python("desktop", [PANDA3D]), ["arm64", "x86_64"], folder)
    return folder


@pytest.fixture
def android(standin):
    return s.Android(standin)


@pytest.fixture
def phone(android):
    return Phone(*ndk.load())
