import struct
import zlib
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, PngImagePlugin

from bookmaker.errors import BookmakerError
from bookmaker.picture_files.load import load, thumbnail
from tests.imaging.pictures import CLEAR, agreement, cells, duck, saved

FLAT = duck().convert("RGB")
GREY = np.asarray(FLAT.convert("L"))


def turned(orientation, turn, kind="JPEG"):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved(FLAT.transpose(turn), kind, exif=exif)


FORMS = {
    "phone held upright": lambda: turned(6, Image.Transpose.ROTATE_90),
    "phone upside down": lambda: turned(3, Image.Transpose.ROTATE_180),
    "mirrored": lambda: turned(2, Image.Transpose.FLIP_LEFT_RIGHT, "WEBP"),
    "turned TIFF": lambda: turned(8, Image.Transpose.ROTATE_270, "TIFF"),
    "CMYK": lambda: saved(FLAT.convert("CMYK"), "JPEG"),
    "CMYK with a damaged profile": lambda: saved(FLAT.convert("CMYK"), "TIFF", icc_profile=b"nonsense"),
    "coarse JPEG": lambda: saved(FLAT, "JPEG", quality=20),
    "animated": lambda: saved(FLAT, "GIF", save_all=True, append_images=[FLAT.rotate(90)]),
    "BMP": lambda: saved(FLAT, "BMP"),
    "palette with transparency": lambda: saved(duck(background=CLEAR).quantize(4)),
    "grey with alpha": lambda: saved(duck(background=CLEAR).convert("LA")),
    "fax": lambda: saved(FLAT.convert("1"), "TIFF", compression="group4"),
    "16 bits": lambda: saved(Image.fromarray(GREY.astype(np.uint16) * 220 + 4000)),
    "12 bits of 16": lambda: saved(Image.fromarray(GREY.astype(np.uint16) * 16), "TIFF"),
    "floating point": lambda: saved(Image.fromarray(GREY.astype(np.float32) / 255), "TIFF"),
    "large palette": lambda: saved(FLAT.quantize(4).resize((3200, 2720))),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_way_of_saving_gives_the_same_puzzle(form):
    assert agreement(cells(FORMS[form](), size=20), cells(FLAT, size=20)) > 0.93


def test_a_large_photograph_is_decoded_small():
    picture = load(saved(FLAT.convert("L").resize((8000, 6000), Image.Resampling.NEAREST), "JPEG"), 500).picture
    assert picture.size == (500, 375)


def test_a_thumbnail_is_upright_rgba():
    picture = thumbnail(turned(6, Image.Transpose.ROTATE_90), 100)
    assert (picture.mode, picture.size) == ("RGBA", (100, 85))


@pytest.mark.parametrize("side", [11_000, 14_000, 100_000])
def test_a_huge_header_is_refused_with_the_limit(side):
    png = bytearray(saved(Image.new("L", (1, 1))))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    with pytest.raises(BookmakerError, match="120 megapixels"):
        load(bytes(png), 500)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "damaged"),
        (saved(FLAT, "JPEG")[:900], "cut short"),
        (b"<html>Not found</html>", "not a picture"),
        (saved(FLAT.resize((4, 4)), "EPS"), "not a picture"),
    ],
    ids=["empty", "signature only", "cut short", "web page", "PostScript"],
)
def test_a_file_that_is_no_picture_says_why(data, reason):
    with pytest.raises(BookmakerError, match=reason):
        load(data, 500)


@settings(max_examples=80)
@given(st.sampled_from(["PNG", "JPEG", "GIF", "WEBP"]), st.integers(12, 90), st.integers(0, 255))
def test_damage_gives_a_picture_or_a_message(kind, place, byte):
    data = bytearray(saved(FLAT.resize((40, 34)), kind))
    data[place] = byte
    try:
        assert load(bytes(data), 50).picture.mode == "RGBA"
    except BookmakerError as error:
        assert "picture" in str(error)


def test_heic_is_read():
    heic = Path(__file__).with_name("duck.heic").read_bytes()  # FLAT, saved by libheif
    assert agreement(cells(heic, size=20), cells(FLAT, size=20)) > 0.93


NOISY = Image.fromarray(np.random.default_rng(1).integers(0, 256, (60, 80, 3), np.uint8))
FILM = b"\0\0\0\x18ftypmp42" + np.random.default_rng(1).bytes(20_000)


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
@pytest.mark.parametrize("behind", [b"", FILM, bytes(99)], ids=["nothing", "a film", "zeros"])
def test_a_jpeg_that_lacks_only_its_end_marker_is_whole(options, behind):
    jpeg = saved(NOISY, "JPEG", **options)
    assert load(jpeg[:-2] + behind, 99).picture == load(jpeg, 99).picture


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
@pytest.mark.parametrize("share", [0.3, 0.6, 0.97])
def test_a_jpeg_that_lacks_more_is_refused(options, share):
    jpeg = saved(NOISY, "JPEG", **options)
    with pytest.raises(BookmakerError, match="cut short"):
        load(jpeg[: int(share * len(jpeg))], 99)


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")  # as the product does
@pytest.mark.parametrize("dpi", [(0, 0), (72, 72)])
@pytest.mark.parametrize(
    "exif",
    [b"<x/> is no TIFF", b"II", b"MM\0*\xff\xff\xff\xff", b"MM\0*\0\0\0\x08\0\1\x01\x12\0\2\0\0\0\3up\0\0\0\0\0\0"],
)
def test_bad_exif_is_passed_over(exif, dpi):
    jpeg = saved(NOISY, "JPEG", dpi=dpi)
    block = b"\xff\xe1" + struct.pack(">H", len(exif) + 8) + b"Exif\0\0" + exif
    assert load(jpeg[:20] + block + jpeg[20:], 99).picture == load(jpeg, 99).picture


def in_hdr(kind, levels, transfer):
    picture = Image.new("RGB", (32, 32), levels)
    if kind == "AVIF":
        start, mark, rest = saved(picture, kind, quality=100).partition(b"nclx")
        return start + mark + struct.pack(">HH", 9, transfer) + rest[4:]
    if kind == "PNG":
        (chunks := PngImagePlugin.PngInfo()).add(b"cICP", bytes([9, transfer, 0, 1]))
        return saved(picture, pnginfo=chunks)
    return saved(picture, kind, icc_profile=profile() + b"cicp\0\0\0\0" + bytes([9, transfer, 0, 1]))


# White is at 58% of PQ's signal and at 75% of HLG's. The red is sRGB's (221, 34, 34), in BT.2020.
@pytest.mark.parametrize("kind", ["AVIF", "PNG", "TIFF"])
@pytest.mark.parametrize(
    ("transfer", "levels", "shown"),
    [
        (16, (148, 148, 148), (255, 255, 255)),
        (16, (230, 230, 230), (255, 255, 255)),
        (16, (128, 82, 64), (221, 34, 34)),
        (18, (191, 191, 191), (255, 255, 255)),
        (18, (97, 97, 97), (101, 101, 101)),
    ],
)
def test_hdr_colours_are_converted(kind, transfer, levels, shown):
    assert middle(in_hdr(kind, levels, transfer))[:3] == pytest.approx(shown, abs=9)


def profile(swap=b""):
    """sRGB, with red and the given channel swapped."""
    data = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return (
        data.replace(b"rXYZ", b"?XYZ").replace(swap + b"XYZ", b"rXYZ", 1).replace(b"?XYZ", swap + b"XYZ")
        if swap
        else data
    )


def linear_grey_profile():
    white = b"XYZ \0\0\0\0" + struct.pack(">3I", 63190, 65536, 54061)
    curve = b"curv\0\0\0\0" + struct.pack(">IHH", 1, 256, 0)
    tags = struct.pack(">I4sII4sII", 2, b"wtpt", 156, len(white), b"kTRC", 176, len(curve)) + white + curve
    header = struct.pack(">I4xI12s12x4s28x12s48x", 128 + len(tags), 0x02100000, b"mntrGRAYXYZ ", b"acsp", white[8:])
    return header + tags


def middle(data):
    picture = thumbnail(data, 20)
    return picture.getpixel((picture.width // 2, picture.height // 2))


@pytest.mark.parametrize(
    ("kind", "mode"),
    [*product(["PNG", "TIFF", "WEBP", "AVIF"], ["RGB", "RGBA"]), ("JPEG", "RGB"), ("PNG", "P")],
)
def test_a_colour_profile_is_honoured(kind, mode):
    stored = Image.new("RGBA", (64, 64), (30, 200, 60, 140))
    stored = stored.convert("RGB").quantize(2) if mode == "P" else stored.convert(mode)
    shown = middle(saved(stored, kind, icc_profile=profile(b"g")))
    assert shown == pytest.approx((200, 30, 60, 140 if mode == "RGBA" else 255), abs=6)


@pytest.mark.parametrize(
    ("kind", "mode", "level"),
    [("PNG", "L", 55), ("JPEG", "L", 55), ("TIFF", "LA", (55, 255)), ("PNG", "I;16", 55 * 257)],
)
def test_a_grey_profile_is_honoured(kind, mode, level):
    stored = Image.new(mode, (64, 64), level)
    stored.putpixel((0, 0), 65535 if mode == "I;16" else level)
    assert middle(saved(stored, kind, icc_profile=linear_grey_profile())) == pytest.approx((128, 128, 128, 255), abs=2)


@pytest.mark.parametrize("data", [profile(), b"nonsense", linear_grey_profile()], ids=["sRGB", "damaged", "unsuited"])
def test_other_profiles_leave_colours_exactly(data):
    assert middle(saved(Image.new("RGB", (9, 9), (3, 201, 77)), icc_profile=data)) == (3, 201, 77, 255)


def test_a_pngs_gamma_is_honoured():
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    assert middle(saved(Image.new("L", (9, 9), 55), pnginfo=chunks))[0] == 127


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "BMP"])
@pytest.mark.parametrize(
    ("dpi", "size"),
    [((200, 100), (200, 200)), ((100, 300), (600, 100)), ((300, 301), (200, 100)), ((72, 1), (200, 100))],
)
def test_unequal_dpi_is_evened_out(kind, dpi, size):
    assert load(saved(Image.new("L", (200, 100)), kind, dpi=dpi), 500).picture.size == pytest.approx(size, abs=1)


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_unequal_dpi_turns_with_the_picture(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert load(saved(Image.new("L", (300, 100)), kind, dpi=(200, 100), exif=exif), 500).picture.size == (200, 300)


def test_a_tiffs_later_pages_are_counted():
    picture, (notice,) = load(saved(FLAT, "TIFF", save_all=True, append_images=[FLAT.rotate(90)] * 2), 500)
    assert (notice.code, notice.values) == ("later-pages", {"pages": 3})
    assert picture.convert("RGB").tobytes() == FLAT.tobytes()
    assert not load(saved(FLAT, "TIFF"), 500).notices
