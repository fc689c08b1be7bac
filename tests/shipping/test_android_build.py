"""The build script's checks, downloads, keys and last steps. The wheels and tools here are made up."""

import hashlib
import http.server
import json
import os
import struct
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import pytest
from support.rounds import ROOT

from android import downloads, packages, signing
from android.elf import read_library
from android.panda_wheels import Wheel, inspect_wheel
from android.staging import version_code
from game.errors import UserError

LIBRARIES = (
    "deploy_libs/libdeploy-stubw.so",
    "panda3d/libpandagles2.so",
    "panda3d/libp3openal_audio.so",
    "deploy_libs/libpython3.13.so",
    "deploy_libs/_codecs_jp.cpython-313.so",
    "deploy_libs/_codecs_kr.cpython-313.so",
)
ARM64_WHEEL = "panda3d-1.11.0-cp313-cp313-android_arm64.whl"
BUNDLETOOL = "bundletool-all-1.18.3.jar"


@pytest.fixture(autouse=True)
def own_log(tmp_path, monkeypatch):
    monkeypatch.setattr("freezing.toolbox.WORK", tmp_path)


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def library(machine=183, page=16384):
    return struct.pack("<16s2xH12xQ14xHH6xI44xQ", b"\x7fELF\x02", machine, 64, 56, 1, 1, page)


def wheel(folder, name="1.11.0-cp313-cp313", processor="arm64", is_old=False, without=None, **elf):
    """An old one is as Panda3D made them before November 2025."""
    files = {part: library(**elf) for part in LIBRARIES if part != without}
    files["deploy_libs/classes.dex"] = "" if is_old else "org.panda3d.android.BLOB_RESOURCE"
    files["direct/dist/_proto/config_pb2.py"] = "import _reflection" if is_old else "import _builder"
    return zipped(folder / f"panda3d-{name}-android_{processor}.whl", files)


def program(path, script=""):
    path.write_text(f'#!/bin/sh\necho "$@" >> "$0.calls"\n{script}')
    path.chmod(0o755)
    return path


def build(*arguments, path, **variables):
    command = [sys.executable, ROOT / "packaging/android/build.py", *arguments]
    environment = os.environ | {"PATH": str(path), "JAVA_HOME": "", "ANDROID_HOME": ""} | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture
def tools(tmp_path):
    """A PATH with all the programs that a build needs."""
    for name in ("java", "keytool", "jarsigner", "python3.13"):
        program(tmp_path / name)
    return tmp_path


@pytest.mark.parametrize(
    ("flaw", "told"),
    [
        ({"name": "1.10.16-cp313-cp313"}, "not 1.11"),
        ({"name": "1.11.0-cp312-cp312"}, "not for Python 3.13"),
        ({"machine": 62}, "not for arm64"),
        ({"without": LIBRARIES[1]}, "lacks panda3d/libpandagles2.so"),
    ],
)
def test_a_wheel_that_would_fail_on_a_phone_is_refused(tmp_path, flaw, told):
    (fault,) = inspect_wheel(wheel(tmp_path, **flaw), "arm64").faults
    assert told in fault


@pytest.mark.parametrize(("is_old", "protobuf"), [(True, ">=3.20"), (False, ">=6.33")])
def test_wheels_from_before_and_after_the_blob_resource_both_serve(tmp_path, is_old, protobuf):
    found = inspect_wheel(wheel(tmp_path, is_old=is_old), "arm64")
    assert (found.faults, found.code_in_resource) == ([], not is_old)
    assert protobuf in found.protobuf


def test_all_that_is_missing_is_told_at_once_and_nothing_is_made(tmp_path):
    wheel(tmp_path).write_text("a download that was cut short")
    arguments = ("--wheels", tmp_path, "--install", "--x86_64", "--keystore", ROOT / "LICENSE")
    done = build(*arguments, "--out", tmp_path / "out", path=tmp_path)
    missing = "\n".join(line for line in done.stdout.splitlines() if line.startswith("MISSING"))
    for what in ("damaged", "android_x86_64", "jarsigner", "bundletool", "adb", "repository"):
        assert what in missing
    assert (done.returncode, len(done.stderr.splitlines()), (tmp_path / "out").exists()) == (2, 1, False)
    assert build("--check", path=tmp_path).returncode == 1


def test_an_old_wheel_passes_with_a_warning_but_not_beside_a_new_one(tools):
    wheel(tools, is_old=True, page=4096)
    wheel(tools, name="1.10.16-cp313-cp313")  # Left over from an earlier try.
    wheel(tools, processor="x86_64", machine=62)
    zipped(tools / BUNDLETOOL, {})
    done = build("--wheels", tools, "--check", path=tools)
    assert (done.returncode, "MISSING" in done.stdout, "16 KB" in done.stdout) == (0, False, True)
    done = build("--wheels", tools, "--check", "--x86_64", path=tools)
    assert (done.returncode, "either side of 9 November 2025" in done.stdout) == (1, True)


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A server on loopback, which every download then goes to. It has `folder`, and notes what is `asked`."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=server.folder)

        def log_message(self, *arguments):
            server.asked.append(self.path)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.folder = tmp_path / "served"
        server.folder.mkdir()
        server.asked = []
        monkeypatch.setenv(downloads.MIRROR_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_downloads_are_named_with_their_source_and_checksum_and_kept(tools, mirror):
    served = [wheel(mirror.folder), zipped(mirror.folder / BUNDLETOOL, {"a": "b"})]
    for said in ("from your mirror", "kept from before"):
        done = build("--download", "--check", "--wheels", tools / "kept", path=tools)
        assert (done.returncode, done.stdout.count(said)) == (0, 2)
        for file in served:
            assert f"http://127.0.0.1:{mirror.server_port}/{file.name}" in done.stdout
            assert f"SHA-256 {hashlib.sha256(file.read_bytes()).hexdigest()}, NOT the known" in done.stdout
    assert mirror.asked == [f"/{ARM64_WHEEL}", f"/{BUNDLETOOL}"]


@pytest.mark.parametrize(
    ("content", "told"),
    [(None, "404"), (b"<html>Sign in to this network", "no archive"), (bytes(2_000_000), "limit of 1 MB")],
    ids=["absent", "a web page", "too large"],
)
def test_a_failed_download_names_its_cause_and_leaves_nothing(tmp_path, mirror, monkeypatch, content, told):
    monkeypatch.setattr(downloads, "MOST_MEGABYTES", 1)
    if content:
        (mirror.folder / ARM64_WHEEL).write_bytes(content)
    with pytest.raises(UserError, match=told):
        downloads.download_all(["arm64"], tmp_path / "kept")
    assert list((tmp_path / "kept").iterdir()) == []


@pytest.mark.downloads  # It needs a JDK, which ./check does not install.
def test_a_debug_key_is_made_once_and_a_users_key_signs(require, tmp_path, monkeypatch):
    require("keytool", "jarsigner")
    tools = {name: Path(name) for name in ("keytool", "jarsigner")}
    monkeypatch.setenv("HOME", str(tmp_path))
    store = signing.debug_key(tools).store
    made = store.read_bytes()
    assert signing.debug_key(tools).store.read_bytes() == made
    monkeypatch.setenv(signing.PASSWORD_VARIABLE, "wrong")
    with pytest.raises(UserError, match="password was incorrect"):
        signing.users_key(tools, store, None)
    monkeypatch.setenv(signing.PASSWORD_VARIABLE, "android")
    with pytest.raises(UserError, match="did you mean 'androiddebugkey'"):
        signing.users_key(tools, store, "androiddebug")
    bundle = zipped(tmp_path / "signed.zip", {"a": "b"})
    signing.sign_bundle(tools, bundle, signing.users_key(tools, store, None))
    assert "jar verified" in subprocess.check_output(["jarsigner", "-verify", bundle], text=True)


def check_bundle(folder, changes, lacking=None, is_old=False):
    """A whole bundle, but for `changes`, in which None leaves a file out."""
    libraries = ("wingover", "pandagles2", "p3android", "p3openal_audio", "py.math")
    parts = ("assets/assets.zip", "assets/assets-label.txt", "res/raw/wingover.so", "resources.pb")
    files = dict.fromkeys((*parts, "manifest/AndroidManifest.xml", "dex/classes.dex"), "")
    files |= {f"lib/arm64-v8a/lib{name}.so": library() for name in libraries} | changes
    bundle = zipped(
        folder / "a.aab", {f"base/{name}": data for name, data in files.items() if data is not None}
    )
    report = {"compiled": ["math"], "lacking": lacking or {}}
    (folder / "modules-android_arm64.json").write_text(json.dumps(report))
    packages.check_contents(bundle, folder, {"arm64": Wheel(folder, code_in_resource=not is_old)})
    return bundle


def test_a_whole_package_passes_the_check(tmp_path):
    assert check_bundle(tmp_path, {}).exists()
    assert check_bundle(tmp_path, {"res/raw/wingover.so": None}, is_old=True).exists()


@pytest.mark.parametrize(
    ("changes", "lacking", "told"),
    [
        ({"res/raw/wingover.so": None}, {}, "lacks res/raw/wingover.so"),
        ({"lib/arm64-v8a/libwingover.so": None}, {}, "lacks libwingover.so"),
        ({"lib/arm64-v8a/libpy.math.so": None}, {}, "lacks libpy.math.so"),
        ({"lib/arm64-v8a/libpy.math.so": library(machine=62)}, {}, "libpy.math.so is not for arm64"),
        ({}, {"_ctypes": "ctypes"}, "no wheel has _ctypes, which ctypes imports"),
    ],
    ids=["code", "launcher", "module", "processor", "wheel"],
)
def test_a_package_that_could_not_start_is_removed(tmp_path, changes, lacking, told):
    with pytest.raises(UserError, match=told):
        check_bundle(tmp_path, changes, lacking)
    assert not (tmp_path / "a.aab").exists()


def test_a_library_that_is_linked_to_must_be_carried_or_be_androids(tmp_path, standin):
    linked = (standin / "libp3android.so").read_bytes()
    assert set(read_library(linked).needs) == {"libandroid.so", "libc.so.6"}
    with pytest.raises(UserError, match=r"lacks libc\.so\.6, which libp3android\.so needs") as refusal:
        check_bundle(tmp_path, {"lib/arm64-v8a/libp3android.so": linked})
    assert "lacks libandroid.so" not in str(refusal.value)


def test_the_apk_is_taken_from_bundletool(tmp_path):
    apk_set = zipped(tmp_path / "set.zip", {"universal.apk": "made by bundletool"})
    script = f'for word; do case $word in --output=*) cp {apk_set} "${{word#*=}}";; esac; done'
    bundletool = program(tmp_path / "bundletool", script)
    key = signing.Key(tmp_path / "store", "mine", "hunter2")
    apk = packages.make_apk({"bundletool": bundletool}, tmp_path / "a.aab", key)
    assert apk.read_text() == "made by bundletool"
    assert "hunter2" not in (tmp_path / "bundletool.calls").read_text()


def test_version_codes_rise_with_versions():
    codes = [version_code(version) for version in ("0.1.0", "0.1.12", "0.2.0", "0.10.0", "1.0.0")]
    assert codes == sorted(set(codes))
