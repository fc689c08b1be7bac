"""The licence folder follows what was built. `.ci/packages` makes it for a whole Linux archive."""

import zipfile
from pathlib import Path

import panda3d
import pytest
from panda3d.core import PandaSystem

from desktop.try_archive import check_licences
from freezing.licences import TEXTS, add_licences, known_libraries, licences_for, write_licences
from game.errors import UserError

ELF = b"\x7fELF"
PANDAS = "Copyright Carnegie Mellon University"
NUMPYS = "Copyright The OpenBLAS Project"


@pytest.fixture
def wheels(tmp_path):
    folder = tmp_path / "wheels"
    folder.mkdir()
    add_wheel(folder, "panda3d-1.0", {"panda3d/core.so": "", "panda3d-1.0.dist-info/LICENSE.txt": PANDAS})
    add_wheel(folder, "numpy-2.0", {"numpy/a.py": "", "numpy-2.0.dist-info/licenses/a/b": NUMPYS})
    return folder


def add_wheel(folder, name, files):
    with zipfile.ZipFile(folder / f"{name}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


def all_text(files, wheels):
    return b"".join(licences_for(files.items(), wheels).values()).decode()


@pytest.mark.parametrize(
    ("name", "start", "words"),
    [
        ("VCRUNTIME140_1.dll", b"MZ", "MICROSOFT VISUAL C++"),
        ("msvcp140-0e70a616186a640ed2eed9fda9f9a89f.dll", b"MZ", "MICROSOFT VISUAL C++"),
        ("api-ms-win-crt-heap-l1-1-0.dll", b"MZ", "MICROSOFT SOFTWARE LICENSE TERMS"),
        ("libbz2.so.1", ELF, "Julian R Seward"),
        ("liblzma-rasterio-c949e524.so.5.2.2", ELF, "XZ Utils Licensing"),
        ("libc++_shared-d523468d.so", ELF, "LLVM Exceptions"),
        ("libpython3.13.dylib", b"\xca\xfe\xba\xbe", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
        ("libp3openal_audio.dylib", b"\xcf\xfa\xed\xfe", "GNU LIBRARY GENERAL PUBLIC LICENSE"),
        ("libgeos_c-rasterio-167ab3e5.so.1.17.1", ELF, "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("libpy._bz2.so", ELF, "Julian R Seward"),
    ],
)
def test_a_shared_library_brings_its_text(name, start, words, wheels):
    assert words in all_text({name: start}, wheels)
    assert words not in all_text({}, wheels)


def test_a_library_that_is_linked_in_is_found_in_a_binary_and_not_in_other_files(wheels):
    message = b"\0libpng error: %s\0"
    assert "PNG Reference Library" in all_text({"panda3d.core.so": ELF + message}, wheels)
    assert "PNG Reference Library" not in all_text({"panda3d.core.so": ELF, "notes.txt": message}, wheels)


@pytest.mark.parametrize("name", ["libp3ffmpeg.so", "libreadline.so.6", "libselect.so", "scipy.special.so"])
def test_a_binary_with_no_text_fails_the_build_by_name(name, wheels):
    known = {"select.so": ELF, "libpy.numpy.random.mtrand.so": ELF}
    with pytest.raises(UserError, match=f"no licence text for {name};"):
        all_text(known | {name: ELF}, wheels)


def test_a_wheel_with_no_text_fails_the_build_unless_one_is_kept_for_it(wheels):
    add_wheel(wheels, "perlin_noise-1.13", {"perlin_noise-1.13.dist-info/METADATA": "License: MIT"})
    assert "Copyright (c) 2020 salaxieb" in all_text({}, wheels)
    add_wheel(wheels, "bare-1.0", {"bare-1.0.dist-info/METADATA": "License: MIT", "bare/license.py": ""})
    with pytest.raises(UserError, match=r"no licence text for bare-1\.0-py3-none-any\.whl;"):
        all_text({}, wheels)


def test_a_text_that_is_left_to_a_wheel_must_really_be_there(wheels):
    assert NUMPYS in all_text({"libscipy_openblas64_-56d6093b.so": ELF}, wheels)
    with pytest.raises(
        UserError, match=r"GCC runtime, in libgfortran\.so\.5: numpy's wheel does not have it"
    ):
        all_text({"libgfortran.so.5": ELF}, wheels)


def test_the_marks_find_all_that_the_installed_panda3d_says_it_was_built_with():
    titles = {
        "Freetype": "FreeType",
        "openexr": "OpenEXR",
        **{name: name for name in ("OpenSSL", "libjpeg", "libpng", "libtiff", "zlib")},
    }
    reported = {titles[system] for system in PandaSystem.get_global_ptr().systems if system in titles}
    folder = Path(panda3d.__file__).parent
    content = b"".join(
        path.read_bytes() for name in ("libpanda.*", "libpandaexpress.*") for path in folder.glob(name)
    )
    found = {title for title, library in known_libraries().items() if library.is_linked_into(content)}
    assert len(reported) >= 5
    assert reported <= found
    assert not found & {"GEOS", "Zstandard", "libwebp"}


def test_every_kept_text_is_used_is_kept_once_and_has_its_origin_stated():
    kept = {path.stem: path.read_bytes() for path in TEXTS.glob("*.txt")}
    libraries = known_libraries().values()
    assert {name for library in libraries for name in library.texts} == kept.keys()
    assert len(set(kept.values())) == len(kept)
    assert all(library.texts or library.within for library in libraries)
    origins = (TEXTS / "README.md").read_text(encoding="utf-8")
    assert [name for name in kept if f"`{name}.txt`" not in origins] == []


def test_an_android_bundle_gets_the_texts_among_its_assets(wheels, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.aab", "w") as bundle:
        bundle.writestr("base/lib/arm64-v8a/libc++_shared.so", ELF)
    add_licences(tmp_path / "a.aab", wheels)
    with zipfile.ZipFile(tmp_path / "a.aab") as bundle:
        assert b"LLVM Exceptions" in bundle.read("base/assets/licences/libc++.txt")
        assert b"In: libc++_shared.so" in bundle.read("base/assets/licences/README.txt")
        assert bundle.read("base/lib/arm64-v8a/libc++_shared.so") == ELF


def test_trying_an_archive_notices_a_text_that_has_gone(wheels, tmp_path):
    add_wheel(wheels, "ursina-8.0", {"ursina-8.0.dist-info/LICENSE": "MIT"})
    package = tmp_path / "package"
    (package / "Frameworks").mkdir(parents=True)
    (package / "wingover").write_bytes(ELF)
    (package / "Frameworks" / "libbz2.so.1").write_bytes(ELF)
    write_licences(package, wheels)
    check_licences(package)
    (package / "licences" / "bzip2.txt").write_text("")
    with pytest.raises(UserError, match=r"lacks the licence bzip2\.txt"):
        check_licences(package)
