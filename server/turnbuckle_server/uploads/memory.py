"""Refuses a picture that would take too much memory, before any of it is decoded."""

import math
from typing import NamedTuple

from PIL import Image

from turnbuckle_engine.play import Refusal
from turnbuckle_server.settings import MEGABYTE

Size = tuple[int, int]

INTERPRETER_MB = 56
# The rest are measured bytes for each pixel.
DECODED = 4
DECODERS = {"WEBP": 16, "AVIF": 12, "HEIF": 7, "TIFF": 8}
"""Those that keep copies of their own."""
DEEP_HEIF = 12
PROGRESSIVE_CHANNEL = 2
DOWNSCALING = 6
ENCODING, ENCODING_TRANSPARENCY = 9, 19


class Budget(NamedTuple):
    limit_mb: int
    upload_bytes: int


def require_room(image: Image.Image, stored: Size, kept: Size, budget: Budget) -> None:
    """A JPEG may be decoded at less than its stored size."""
    pixels, kept_pixels = math.prod(image.size), math.prod(kept)
    whole_file = math.prod(stored) * PROGRESSIVE_CHANNEL * len(image.getbands())
    steps = (
        pixels * _decoder(image) + (whole_file if image.info.get("progressive") else 0),
        pixels * DECODED + kept_pixels * DOWNSCALING,
        kept_pixels * (ENCODING_TRANSPARENCY if image.has_transparency_data else ENCODING),
    )
    needed = INTERPRETER_MB + math.ceil((max(steps) + budget.upload_bytes) / MEGABYTE)
    if needed > budget.limit_mb:
        width, height = stored
        raise Refusal(
            "picture_too_large", width=width, height=height, needed=needed, limit=budget.limit_mb
        )


def _decoder(image: Image.Image) -> int:
    if image.format == "HEIF" and (image.mode, image.info.get("bit_depth")) != ("RGB", 8):
        return DEEP_HEIF
    return DECODERS.get(image.format or "", DECODED)
