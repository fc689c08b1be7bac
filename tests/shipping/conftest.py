import pytest
from shipping.standin import JNI_HEADER, compile_into

from android.staging import prepare_wheels
from freezing.toolbox import PANDA3D, tools_python


@pytest.fixture(scope="session")
def standin(require, tmp_path_factory):
    """The folder of the compiled stand-in for Android."""
    require("cc")
    if not JNI_HEADER.exists():
        require("android-libnativehelper-dev")  # No program of that name, so this skips or fails.
    return compile_into(tmp_path_factory.mktemp("standin"))


@pytest.fixture(scope="session")
def android_wheels(tmp_path_factory):
    """The folder of all that an APK is made from, but for Panda3D."""
    folder = tmp_path_factory.mktemp("wheels")
    prepare_wheels(tools_python("desktop", [PANDA3D]), ["arm64", "x86_64"], folder)
    return folder
