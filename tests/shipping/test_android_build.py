"""The build script's checks, keys and last steps. The wheels and tools here are made up by the tests."""

import os
import platform
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support.rounds import ROOT

from android import packages, signing
from android.panda_wheels import wheel_faults
from android.staging import version_code
from game.mistakes import Mistake

LIBRARIES = (
    "deploy_libs/libdeploy-stubw.so",
    "deploy_libs/_ctypes.cpython-313.so",
    "panda3d/libpandagles2.so",
    "panda3d/libp3openal_audio.so",
    "deploy_libs/libpython3.13.so",
    "deploy_libs/_codecs_jp.cpython-313.so",
    "deploy_libs/_codecs_kr.cpython-313.so",
)


@pytest.fixture(autouse=True)
def own_log(tmp_path, monkeypatch):
    monkeypatch.setattr("freezing.toolbox.WORK", tmp_path)


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def wheel(folder, name="1.11.0.dev1-cp313-cp313", dex="BLOB_RESOURCE", machine=183, page=16384, without=None):
    header = struct.pack("<16s2xH12xQ14xHH6x", b"\x7fELF\x02", machine, 64, 56, 1)
    files = {library: header + struct.pack("<I44xQ", 1, page) for library in LIBRARIES if library != without}
    return zipped(folder / f"panda3d-{name}-android_arm64.whl", files | {"deploy_libs/classes.dex": dex})


def program(path, script=""):
    path.write_text(f'#!/bin/sh\necho "$@" >> "$0.calls"\n{script}')
    path.chmod(0o755)
    return path


def build(*arguments, path):
    command = [sys.executable, ROOT / "packaging/android/build.py", *arguments]
    environment = os.environ | {"PATH": str(path), "JAVA_HOME": "", "ANDROID_HOME": ""}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("flaw", "told"),
    [
        ({"name": "1.10.16-cp313-cp313"}, "not 1.11"),
        ({"name": "1.11.0-cp312-cp312"}, "not for Python 3.13"),
        ({"dex": "old"}, "before November 2025"),
        ({"machine": 62}, "not for arm64"),
        ({"page": 4096}, "16 KB"),
        ({"without": LIBRARIES[2]}, "lacks panda3d/libpandagles2.so"),
    ],
)
def test_a_wheel_that_would_fail_on_a_phone_is_refused(tmp_path, flaw, told):
    (fault,) = wheel_faults(wheel(tmp_path, **flaw), "arm64")
    assert told in fault


def test_all_that_is_missing_is_told_at_once_and_nothing_is_made(tmp_path):
    wheel(tmp_path).write_text("a download that was cut short")
    arguments = ("--wheels", tmp_path, "--install", "--x86_64", "--keystore", ROOT / "LICENSE")
    done = build(*arguments, "--out", tmp_path / "out", path=tmp_path)
    missing = "\n".join(line for line in done.stdout.splitlines() if line.startswith("MISSING"))
    for what in (
        "this computer",
        "damaged",
        "android_x86_64",
        "jarsigner",
        "bundletool",
        "adb",
        "repository",
    ):
        assert what in missing
    assert (done.returncode, len(done.stderr.splitlines()), (tmp_path / "out").exists()) == (2, 1, False)
    assert build("--check", path=tmp_path).returncode == 1


def test_the_check_passes_with_everything_in_place(tmp_path):
    wheel(tmp_path)
    wheel(tmp_path, name="1.10.16-cp313-cp313")  # Left over from an earlier try.
    host = f"panda3d-1.11.0.dev1-cp313-cp313-linux_{platform.machine()}.whl"
    zipped(tmp_path / host, {"direct/dist/commands.py": "BLOB_RESOURCE"})
    zipped(tmp_path / "bundletool-all-1.18.1.jar", {})
    for name in ("java", "keytool", "jarsigner", "python3.13"):
        program(tmp_path / name)
    done = build("--wheels", tmp_path, "--check", path=tmp_path)
    assert (done.returncode, "MISSING" in done.stdout) == (0, False)


@pytest.mark.downloads  # It needs a JDK, which ./check does not install.
def test_a_debug_key_is_made_once_and_a_users_key_signs(require, tmp_path, monkeypatch):
    require("keytool", "jarsigner")
    tools = {name: Path(name) for name in ("keytool", "jarsigner")}
    monkeypatch.setenv("HOME", str(tmp_path))
    store = signing.debug_key(tools).store
    made = store.read_bytes()
    assert signing.debug_key(tools).store.read_bytes() == made
    monkeypatch.setenv(signing.PASSWORD_VARIABLE, "wrong")
    with pytest.raises(Mistake, match="password was incorrect"):
        signing.users_key(tools, store, None)
    monkeypatch.setenv(signing.PASSWORD_VARIABLE, "android")
    with pytest.raises(Mistake, match="did you mean 'androiddebugkey'"):
        signing.users_key(tools, store, "androiddebug")
    bundle = zipped(tmp_path / "signed.zip", {"a": "b"})
    signing.sign_bundle(tools, bundle, signing.users_key(tools, store, None))
    assert "jar verified" in subprocess.check_output(["jarsigner", "-verify", bundle], text=True)


def test_an_incomplete_package_is_removed(tmp_path):
    bundle = zipped(tmp_path / "wingover.aab", {"base/resources.pb": ""})
    with pytest.raises(Mistake, match=r"lacked .*libwingover\.so"):
        packages.check_contents(bundle, ["arm64"])
    assert not bundle.exists()


def test_the_apk_is_taken_from_bundletool_and_started_by_adb(tmp_path):
    apk_set = zipped(tmp_path / "set.zip", {"universal.apk": "made by bundletool"})
    script = f'for word; do case $word in --output=*) cp {apk_set} "${{word#*=}}";; esac; done'
    bundletool, adb = program(tmp_path / "bundletool", script), program(tmp_path / "adb")
    key = signing.Key(tmp_path / "store", "mine", "hunter2")
    apk = packages.make_apk({"bundletool": bundletool}, tmp_path / "a.aab", key)
    assert apk.read_text() == "made by bundletool"
    assert "hunter2" not in (tmp_path / "bundletool.calls").read_text()
    packages.install(adb, apk)
    assert (tmp_path / "adb.calls").read_text().splitlines() == [
        f"install -r {apk}",
        "shell am start -n org.wingover.game/org.panda3d.android.PythonActivity",
    ]
    with pytest.raises(Mistake, match="Installing failed: Failure"):
        packages.install(program(adb, "echo Failure; exit 1"), apk)


def test_version_codes_rise_with_versions():
    codes = [version_code(version) for version in ("0.1.0", "0.1.12", "0.2.0", "0.10.0", "1.0.0")]
    assert codes == sorted(set(codes))
