import pytest

from android.staging import prepare_wheels
from freezing.toolbox import PANDA3D, tools_python


@pytest.fixture(scope="session")
def android_wheels(tmp_path_factory):
    """The folder of all that an APK is made from, but for Panda3D."""
    folder = tmp_path_factory.mktemp("wheels")
    prepare_wheels(tools_python("desktop", [PANDA3D]), ["arm64", "x86_64"], folder)
    return folder
