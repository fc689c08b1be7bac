import io
import struct
import sys
import zipfile
import zlib

import numpy as np
import pytest
from PIL import Image
from pytest import approx
from support.ground import SLOPE, heights, refusal, report
from support.rounds import wingover

from game.world.terrain.files import find_terrain, survey_of
from game.world.terrain.voids import fill_voids


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(columns, rows, bits, colour_type, lines, extra=b""):
    """Pillow cannot write every kind."""
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", columns, rows, bits, colour_type, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + extra + chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b"")


def png16(pixels):
    rows, columns, channels = pixels.shape
    lines = b"".join(b"\0" + row.astype(">u2").tobytes() for row in pixels)
    return png(columns, rows, 16, {1: 0, 2: 4, 3: 2, 4: 6}[channels], lines)


@pytest.mark.parametrize("name", ["S34E151.hgt", "s34e151.SRTMGL3.HGT.zip"])
def test_a_tile_is_north_first_with_its_voids_filled(name, tmp_path, capsys):
    tile = np.repeat(np.arange(1300, 99, -1)[:, None], 1201, axis=1).astype(">i2")
    tile[500:540, 700:730] = -32768
    if name.endswith("zip"):
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("__MACOSX/._S34E151.hgt", "")
            archive.writestr("tiles/S34E151.hgt", tile.tobytes())
    else:
        tile.tofile(tmp_path / name)
    figures = report(capsys, tmp_path / name)
    assert [figures[key] for key in ("rows", "columns", "min", "max", "voids")] == [
        1201,
        1201,
        100,
        1300,
        1200,
    ]
    # A degree at 33.5 degrees, from the standard series for WGS 84.
    assert (figures["width"], figures["depth"]) == approx((92_924, 110_913), abs=5)
    assert heights(tmp_path / name)[:, 715] == approx(np.arange(1300, 99, -1), abs=8)


@pytest.mark.parametrize("channels", [1, 2, 3, 4])
def test_sixteen_bits_are_kept(channels, tmp_path):
    pixels = np.repeat(SLOPE[..., None] + 30_001, channels, axis=2)
    (tmp_path / "a.png").write_bytes(png16(pixels))
    assert heights(tmp_path / "a.png", height=65535) == approx(SLOPE + 30_001, abs=0.01)


@pytest.mark.parametrize(
    "suffix, mode",
    [(suffix, mode) for suffix in ("png", "bmp") for mode in ("L", "P", "RGB", "RGBA")]
    + [("JPG", "L"), ("jpeg", "RGB")],
)
def test_pictures_are_neither_mirrored_nor_turned(suffix, mode, tmp_path):
    grey = (SLOPE // 4).astype(np.uint8)
    picture = Image.fromarray(255 - grey if mode == "P" else grey).convert(mode)
    if mode == "P":  # An index is not a brightness.
        picture.putpalette([255 - at for at in range(256) for _ in range(3)])
    picture.save(tmp_path / f"a.{suffix}")
    assert heights(tmp_path / f"a.{suffix}", height=255) == approx(grey, abs=3 if suffix[0] in "jJ" else 1e-3)


def test_a_picture_takes_its_size_from_the_options(tmp_path, capsys):
    Image.fromarray(np.array([[0, 51, 255], [0, 0, 0]], np.uint8)).save(tmp_path / "a.png")
    figures = report(
        capsys, tmp_path / "a.png", "--set", "width=5000", "--set", "height=300", "-o", tmp_path / "m.png"
    )
    assert [figures[key] for key in ("width", "depth", "max")] == [5000, 2500, 300]
    assert Image.open(tmp_path / "m.png").size[0] == 1200


@pytest.mark.parametrize("z_up", [False, True])
@pytest.mark.parametrize("middle", [(450, 250), (310, 170)])
def test_a_mesh_gives_the_plane_that_it_lies_in(middle, z_up, tmp_path):
    points = [(x, 5 + 0.1 * x + 0.3 * z, z) for x, z in ((0, 0), (900, 0), (900, 500), (0, 500), middle)]
    lines = [f"v {x} {-z if z_up else y} {y if z_up else z}" for x, y, z in points]
    lines += ["vn 0 1 0", "f 1//1 2//1 5//1", "f 2 3 5", "f -3 -2 -5 -1"]
    (tmp_path / "a.obj").write_text("\r\n".join(lines).replace(".", ","), encoding="utf-16")
    survey = survey_of(find_terrain(str(tmp_path / "a.obj")), None, None)
    for x, z in ((100, 50), (800, 100), (500, 450)):
        assert survey.land_at(x - 450, z - 250) == approx(5 + 0.1 * x + 0.3 * z, abs=0.01)


def test_filling_changes_no_known_height_and_adds_no_peak_or_pit():
    generator = np.random.default_rng(1)
    for _ in range(60):
        ground = generator.uniform(-50, 900, generator.integers(2, 40, 2)).astype(np.float32)
        void = generator.random(ground.shape) < generator.random()
        void.flat[0] = False
        filled = np.where(void, np.nan, ground)
        fill_voids(filled, void)
        assert np.array_equal(filled[~void], ground[~void])
        assert ground[~void].min() - 1e-3 <= filled.min() and filled.max() <= ground[~void].max() + 1e-3


@pytest.mark.parametrize("suffix", ["hgt", "hgt.zip", "tif", "png", "bmp", "jpg", "obj"])
def test_an_empty_cut_or_foreign_file_is_refused_in_one_line(suffix, tmp_path, capfd):
    path, noise = (
        tmp_path / f"N10E010.{suffix}",
        np.random.default_rng(0).integers(0, 255, (90, 90), np.uint8),
    )
    if suffix == "hgt.zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("N10E010.hgt", bytes(2 * 1201**2))
    elif suffix in ("hgt", "obj"):
        path.write_bytes(bytes(2 * 1201**2) if suffix == "hgt" else b"v 0 0 0\nv 500 0 0\nv 0 0 500\nf 1 2 3")
    else:
        Image.fromarray(noise).save(path)
    whole = path.read_bytes()
    assert heights(path).size
    for content, cause in ((b"", "empty"), (whole[: len(whole) * 3 // 4], "cut short"), (b"Dear diary", "")):
        path.write_bytes(content)
        assert cause in refusal(path, capfd)


@pytest.mark.parametrize(
    "suffix, side", [("png", 9000), ("bmp", 9000), ("png", 60_000), ("bmp", 60_000), ("tif", 60_000)]
)
def test_a_header_past_the_limit_is_refused(suffix, side, tmp_path, capfd):
    saved = io.BytesIO()
    Image.new("L", (77, 77)).save(saved, suffix.replace("tif", "tiff"))
    form = ">I" if suffix == "png" else "<I"
    (tmp_path / f"a.{suffix}").write_bytes(
        saved.getvalue().replace(struct.pack(form, 77), struct.pack(form, side))
    )
    assert "limit" in refusal(tmp_path / f"a.{suffix}", capfd)


def test_a_build_without_a_reader_says_so_for_that_format_alone(tmp_path, monkeypatch, capfd):
    for suffix in ("png", "bmp", "tif"):
        Image.fromarray(SLOPE.astype(np.uint8)).save(tmp_path / f"a.{suffix}")
    for module in ("PIL", "PIL.Image", "rasterio"):
        monkeypatch.setitem(sys.modules, module, None)
    assert "Pillow" in refusal(tmp_path / "a.bmp", capfd)
    assert "rasterio" in refusal(tmp_path / "a.tif", capfd)
    assert heights(tmp_path / "a.png").shape == SLOPE.shape


def test_a_solid_block_saved_with_z_up_is_not_read_on_its_side(tmp_path):
    corners = [(0, 0), (900, 0), (900, 500), (0, 500)]
    lines = [f"v {x} {y} {z}" for z in (0, 60) for x, y in corners] + ["v 300 400 200", "f 4 3 2 1"]
    lines += [f"f {5 + at} {5 + (at + 1) % 4} 9" for at in range(4)]
    (tmp_path / "a.obj").write_text("\n".join(lines))
    survey = survey_of(find_terrain(str(tmp_path / "a.obj")), None, None)
    assert survey.land_at(-150, -150) == approx(200, abs=2)


@pytest.mark.parametrize("bits", [2, 4])
def test_a_transparent_shade_of_few_bits_is_a_void(bits, tmp_path, capsys):
    top = 2**bits - 1
    shades = [0, 1, top, 2] * 2
    row = int("".join(f"{shade:0{bits}b}" for shade in shades), 2).to_bytes(bits)
    (tmp_path / "a.png").write_bytes(png(8, 2, bits, 0, (b"\0" + row) * 2, chunk(b"tRNS", b"\0\2")))
    assert report(capsys, tmp_path / "a.png")["voids"] == 4
    assert heights(tmp_path / "a.png", height=top)[0, :3] == approx([0, 1, top], abs=0.01)


@pytest.mark.parametrize(
    "call",
    ["terrain F -o F", "sim island --seconds 1 --terrain F --record F", "shot flak --set terrain=F -o F"],
)
def test_no_output_overwrites_an_input(call, tmp_path, display):
    Image.fromarray(SLOPE.astype(np.uint8)).save(path := tmp_path / "a.png")
    before = path.read_bytes()
    done = wingover(*(word.replace("F", str(path)) for word in call.split()))
    assert done.returncode == 2 and "also an input" in done.stderr
    assert path.read_bytes() == before
