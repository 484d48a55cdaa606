"""Turns an uploaded picture into a WebP that any browser can hold, without its metadata."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from struct import error as StructError

import pillow_heif
from PIL import ExifTags, Image, ImageOps, PngImagePlugin, UnidentifiedImageError

from turnbuckle_engine.play import Refusal
from turnbuckle_server.uploads.memory import Budget, require_room

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "HEIF", "BMP", "ICO", "TIFF")
MAP_PIXELS = 4096
"""The longest side. Past it, some phones draw nothing."""
PAGE_PIXELS = 2048
PORTRAIT_PIXELS = 256
BAND_PIXELS = 128
JPEG_START, JPEG_END = b"\xff\xd8", b"\xff\xd9"
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. Pillow's own turning fails on any other tag that a camera got wrong."""
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, StructError, TypeError)

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# `require_room` has its own limit, whose refusal can name the size.
Image.MAX_IMAGE_PIXELS = None
# Photoshop leaves megabytes of XMP in one chunk.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


def opened(data: bytes) -> Image.Image | None:
    """Reads only the header. None if it is not one of our formats."""
    with _decoding(), suppress(UnidentifiedImageError):
        image = Image.open(BytesIO(data), formats=FORMATS)
        if not data.startswith(JPEG_START) or data.endswith(JPEG_END):
            return image
        # The decoder reads a little past the last row, or to the end marker if it is progressive.
        ending = JPEG_END if image.info.get("progressive") else bytes(16)
        return Image.open(BytesIO(data + ending), formats=FORMATS)
    return None


def required(data: bytes) -> Image.Image:
    if (image := opened(data)) is None:
        raise Refusal("not_a_picture")
    return image


def upright(image: Image.Image, longest: int, budget: Budget) -> Image.Image:
    """Downscaled, and turned the way that the camera was held. It closes the original."""
    with _decoding():
        stored = image.size
        # A JPEG decodes at half size in a quarter of the memory, which is worth a few pixels.
        image.draft(None, _fitted(image, longest * 15 // 16))
        require_room(image, stored, _fitted(image, longest), budget)
        image.load()
        turn = TURNS.get(_orientation(image))
        small = _downscaled(image, _fitted(image, longest))
        image.close()
        return small if turn is None else small.transpose(turn)


def squared(image: Image.Image, budget: Budget) -> Image.Image:
    """Faces are more often near the top."""
    size = (PORTRAIT_PIXELS, PORTRAIT_PIXELS)
    return ImageOps.fit(upright(image, 4 * PORTRAIT_PIXELS, budget), size, centering=(0.5, 0.3))


def webp(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "WEBP", quality=80, method=2, icc_profile=image.info.get("icc_profile"))
    return out.getvalue()


def _fitted(image: Image.Image, longest: int) -> tuple[int, int]:
    scale = min(1, longest / max(image.size))
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _orientation(image: Image.Image) -> int:
    """A browser shows a picture whose EXIF is unreadable as it is stored."""
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except UNREADABLE:
        return 1


def _downscaled(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A band at a time, because converting or resizing it whole would copy it whole."""
    small = Image.new("RGBA" if image.has_transparency_data else "RGB", size)
    if image.mode in ("RGB", "RGBA", "P"):
        small.info["icc_profile"] = image.info.get("icc_profile")
    scale = image.height / small.height
    overlap = round(3 * scale)
    for row in range(0, small.height, BAND_PIXELS):
        rows = min(BAND_PIXELS, small.height - row)
        top, bottom = row * scale, min((row + rows) * scale, image.height)
        first, last = max(0, int(top) - overlap), min(image.height, int(bottom) + overlap)
        band = image.crop((0, first, image.width, last))
        if band.mode.startswith("I;16"):
            band = band.convert("I").point(lambda level: level / 256)
        box = (0, top - first, image.width, bottom - first)
        small.paste(band.convert(small.mode).resize((small.width, rows), box=box), (0, row))
    return small


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        raise Refusal("picture_damaged", problem=str(error)[:200]) from error
