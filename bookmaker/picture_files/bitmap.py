"""Decode a bitmap, however it was saved, into upright RGBA of a modest size."""

from __future__ import annotations

import io
import warnings
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageOps

from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_MEGAPIXELS
from bookmaker.picture_files.hdr import from_hdr, hdr_signal
from bookmaker.picture_files.jpeg import with_its_end
from bookmaker.picture_files.profiles import from_inks, to_srgb

_MOST_PIXELS = MOST_MEGAPIXELS * 1_000_000
_TOO_LARGE = f"the picture is over the limit of {MOST_MEGAPIXELS} megapixels. Save a smaller copy and use that."
_STRIP_PIXELS = 4_000_000
_MOST_PAGES_COUNTED = 999
_STRETCHES = (1.02, 4.2)  # less is rounding, and more is a wrong header; a fax has 2.08
_ICON_SIDE = 64  # The pixels of so small a picture are cells, whatever its header says.
# A file is known by its first bytes, never by its name. Naming the formats keeps Pillow from its
# other decoders, one of which starts Ghostscript.
_SIGNATURES = (
    (0, b"\x89PNG", "PNG"),
    (0, b"\xff\xd8", "JPEG"),
    (0, b"GIF8", "GIF"),
    (0, b"BM", "BMP"),
    (0, b"II", "TIFF"),
    (0, b"MM", "TIFF"),
    (8, b"WEBP", "WEBP"),
    (4, b"ftypavi", "AVIF"),
    (4, b"ftyphe", "HEIF"),
    (4, b"ftypmif1", "HEIF"),
    (4, b"ftypmsf1", "HEIF"),
)

# Pillow warns of pictures that are within our limit, and of flaws in metadata that we never use.
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, _MOST_PIXELS)
warnings.filterwarnings("ignore", module=r"PIL\.(Image|TiffImagePlugin|JpegImagePlugin)$")


class Bitmap(NamedTuple):
    picture: Image.Image
    size: tuple[int, int]  # upright, before it was shrunk
    pixel_shape: float  # a pixel's width over its height
    pages: int

    def with_square_pixels(self) -> Image.Image:
        least, most = _STRETCHES
        if max(self.size) <= _ICON_SIDE or not least < max(self.pixel_shape, 1 / self.pixel_shape) < most:
            return self.picture
        width, height = self.picture.size
        size = round(width * max(1, self.pixel_shape)), round(height / min(1, self.pixel_shape))
        return self.picture.resize(size, Image.Resampling.HAMMING)


def kind_of(data: bytes) -> str | None:
    return next((name for at, mark, name in _SIGNATURES if data.startswith(mark, at)), None)


def read_bitmap(data: bytes, kind: str, side: int) -> Bitmap:
    """The first frame, in sRGB. A large one is shrunk, but not below `side` pixels on its long side."""
    if kind == "HEIF":
        import pi_heif

        pi_heif.register_heif_opener()
    try:
        return _mended_if_need_be(data, kind, side)
    except BookmakerError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BookmakerError(_TOO_LARGE) from None
    except Exception as error:  # Damage reaches us as almost any exception, depending on the decoder.
        raise BookmakerError(
            "the picture is damaged or cut short. Open it and save it again as PNG or JPEG."
        ) from error


def _mended_if_need_be(data: bytes, kind: str, side: int) -> Bitmap:
    try:
        return _decode(data, kind, side)
    except OSError:
        if kind != "JPEG":
            raise
    return _decode(with_its_end(data), kind, side)


def _decode(data: bytes, kind: str, side: int) -> Bitmap:
    picture = Image.open(io.BytesIO(data), formats=[kind])
    if picture.width * picture.height > _MOST_PIXELS:
        raise BookmakerError(_TOO_LARGE)
    # Read first, since loading a TIFF turns it upright and forgets that.
    is_sideways = _tag(picture, ExifTags.Base.Orientation) in (5, 6, 7, 8)
    shape, longest = _pixel_shape(picture), max(picture.size)
    if (factor := longest // side) > 1 and picture.format in ("JPEG", "MPO"):
        picture.draft(None, (max(1, picture.width // factor), max(1, picture.height // factor)))
    picture.load()
    small, signal = _shrunk(picture, max(1, max(picture.size) // side)), hdr_signal(picture, data)
    small = from_hdr(small, signal) if signal else to_srgb(small, picture)
    small.info = {}
    if (orientation := _tag(picture, ExifTags.Base.Orientation)) in range(2, 9):
        small.getexif()[ExifTags.Base.Orientation] = orientation
        ImageOps.exif_transpose(small, in_place=True)
    width, height = (round(each * longest / max(small.size)) for each in small.size)
    return Bitmap(small, (width, height), 1 / shape if is_sideways else shape, _pages(picture))


def _tag(picture: Image.Image, tag: int) -> object:
    with suppress(Exception):  # Damaged EXIF does not spoil the picture.
        return picture.getexif().get(tag)
    return None


def _pixel_shape(picture: Image.Image) -> float:
    densities: tuple[Any, ...] = (
        *(picture.info.get(key) for key in ("dpi", "jfif_density", "aspect")),
        (_tag(picture, ExifTags.Base.XResolution), _tag(picture, ExifTags.Base.YResolution)),
    )
    for density in densities:
        with suppress(TypeError, ValueError, ZeroDivisionError):
            across, down = map(float, density or ())
            if across > 0 and down > 0 and across != down:
                return down / across
    return 1


def _pages(picture: Image.Image) -> int:
    """How many pages a TIFF has, not counting previews and masks."""
    pages = 1
    with suppress(Exception):  # The end, or damage past the page that is used.
        for frame in range(1, _MOST_PAGES_COUNTED if picture.format == "TIFF" else 0):
            picture.seek(frame)
            pages += not picture.getexif().get(ExifTags.Base.NewSubfileType, 0) & 0b101
    return pages


def _shrunk(picture: Image.Image, factor: int) -> Image.Image:
    """Converted a strip at a time, so that a huge picture is never held twice."""
    white = _white_level(picture)
    if factor == 1:
        return _as_rgba(picture, white)
    width, height = picture.size
    small = Image.new("RGBA", (-(-width // factor), -(-height // factor)))
    rows = factor * max(1, _STRIP_PIXELS // (width * factor))
    for top in range(0, height, rows):
        strip = picture.crop((0, top, width, min(height, top + rows)))
        small.paste(_as_rgba(strip, white).reduce(factor), (0, top // factor))
    return small


def _white_level(picture: Image.Image) -> float | None:
    """What stands for white in a picture of more than 8 bits. Scanners often fill only 10, 12 or 14 of 16."""
    if not picture.mode.startswith(("I", "F")):
        return None
    brightest = float(np.nan_to_num(np.asarray(picture).max()))
    return next((level for level in (1, 255, 1023, 4095, 16383, 65535) if brightest <= level), brightest)


def _as_rgba(picture: Image.Image, white: float | None) -> Image.Image:
    if white is not None:
        levels = np.nan_to_num(np.asarray(picture, np.float32)).clip(0, white)
        picture = Image.fromarray((levels * (255 / white)).round().astype(np.uint8))
    elif picture.mode == "CMYK" and (profile := picture.info.get("icc_profile")):
        picture = from_inks(picture, profile)
    return picture.convert("RGBA")
