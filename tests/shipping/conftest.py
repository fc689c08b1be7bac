import pytest
from shipping.standin import JNI_HEADER, compile_into


@pytest.fixture(scope="session")
def standin(require, tmp_path_factory):
    """The folder of the compiled stand-in for Android."""
    require("cc")
    if not JNI_HEADER.exists():
        require("android-libnativehelper-dev")  # No program of that name, so this skips or fails.
    return compile_into(tmp_path_factory.mktemp("standin"))
