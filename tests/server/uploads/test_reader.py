import subprocess
import sys
from functools import partial
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageChops, PngImagePlugin

from tests.support.maps import picture, places, universal
from turnbuckle_engine.play import Refusal
from turnbuckle_server.uploads import pictures, reader
from turnbuckle_server.uploads.memory import Budget

read_map = partial(reader.read_map, memory_mb=400)
read_portrait = partial(reader.read_portrait, memory_mb=400)


def shown(found):
    return Image.open(BytesIO(found["picture"]))


@pytest.mark.parametrize(
    ("format", "mode", "colour"),
    [
        ("PNG", "RGB", "grey"),
        ("PNG", "LA", (128, 255)),
        ("PNG", "P", (128, 128, 128)),
        ("PNG", "I;16", 32768),
        ("JPEG", "CMYK", (0, 0, 0, 127)),
        ("WEBP", "RGBA", "grey"),
        ("GIF", "P", (128, 128, 128)),
        ("AVIF", "RGB", "grey"),
        ("HEIF", "RGB", "grey"),
        ("BMP", "RGB", "grey"),
        ("TIFF", "I;16B", 32896),
    ],
)
def test_every_kind_of_picture_keeps_its_colour_and_shape(format, mode, colour):
    found = read_map(picture(format=format, mode=mode, colour=colour))
    assert found["scene"] == {"width": 40, "depth": 20}
    assert shown(found).getpixel((5, 5))[:3] == pytest.approx((128, 128, 128), abs=4)


@pytest.mark.parametrize("format", ["JPEG", "HEIF", "AVIF", "WEBP", "PNG", "TIFF"])
def test_a_phone_photo_is_turned_upright_and_loses_its_metadata(format):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Somebody"})
    found = read_map(picture(format=format, exif=exif.tobytes()))
    assert (shown(found).size, found["scene"]) == ((100, 200), {"width": 20, "depth": 40})
    assert b"Somebody" not in found["picture"]


def test_a_photo_with_a_malformed_tag_is_still_turned_upright():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "Camera"})
    make_as_text, resolution_as_text = b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02"
    photo = picture(format="JPEG", exif=exif.tobytes().replace(make_as_text, resolution_as_text))
    assert shown(read_map(photo)).size == (100, 200)


def long_history():
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", "<rdf:li/>" * 300_000, zip=True)
    return text


FLAWED = {
    "megabytes of XMP": picture(pnginfo=long_history()),
    "bad EXIF": picture(format="WEBP", exif=b"Exif\0\0nonsense"),
    "no end marker": picture(format="JPEG")[:-2],
    "progressive, with no end marker": picture(format="JPEG", progressive=True)[:-2],
    "a trailer": picture(format="JPEG") + b"a phone's video",
    "no last chunk": picture()[:-12],
    "an animation": picture(
        format="GIF", save_all=True, append_images=[Image.new("RGB", (200, 100), "blue")]
    ),
}


@pytest.mark.parametrize("flaw", FLAWED)
def test_what_a_browser_would_show_is_taken_whole(flaw):
    assert shown(read_map(FLAWED[flaw])).getpixel((199, 99)) == pytest.approx((255, 0, 0), abs=4)


def test_downscaling_in_bands_leaves_no_seam():
    slope = Image.linear_gradient("L").resize((60, 9001))
    file = BytesIO()
    slope.save(file, "PNG")
    small = pictures.upright(pictures.opened(file.getvalue()), 4096, Budget(400, 0))
    whole = slope.convert("RGB").resize(small.size)
    assert ImageChops.difference(small, whole).convert("L").getextrema()[1] <= 1


PEAK = """
import sys
from turnbuckle_server.uploads.reader import read_map
read_map(sys.stdin.buffer.read(), int(sys.argv[1]))
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


@pytest.mark.parametrize("format", ["PNG", "WEBP"])
def test_a_picture_takes_no_more_memory_than_its_refusal_says(format):
    data = picture((5000, 3000), format, method=0, compress_level=1)
    with pytest.raises(Refusal, match="picture_too_large") as refused:
        read_map(data, memory_mb=100)
    needed = refused.value.params["needed"]
    kilobytes = subprocess.check_output([sys.executable, "-c", PEAK, str(needed)], input=data)
    assert int(kilobytes) / 1024 <= needed


def test_a_large_picture_is_downscaled():
    assert shown(read_map(picture((8192, 64)))).size == (4096, 32)


def test_a_portrait_is_cropped_square():
    assert shown(read_portrait(picture((300, 900)))).size == (256, 256)


def test_walls_are_measured_from_the_origin_and_cut_at_the_edge():
    walls = [[(3, 13), (4, 13), (4, 30), (6, 30), (6, 14)], [(5, 15), (5, 15)], [(0, 0), (9, 0)]]
    pillar = [places((3, 15), (3, 16))]
    data = universal(walls, [[(7, 13), (8, 13)]], origin=(2, 12), objects_line_of_sight=pillar)
    assert read_map(data)["scene"] == {
        "width": 50,
        "depth": 40,
        "walls": [[(5, 5), (10, 5), (10, 40)], [(20, 40), (20, 10)], [(5, 15), (5, 20)]],
        "doors": [[(25, 5), (30, 5)]],
    }


def test_a_long_wall_is_split_without_a_gap():
    first, second = read_map(universal([[(n % 2, 1) for n in range(2500)]]))["scene"]["walls"]
    assert (len(first), len(second), first[-1]) == (2000, 501, second[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_universal_file_brings_its_picture_however_it_was_saved(encoding):
    data = universal(size=(10.0, 8.0), image=picture(format="WEBP")).decode().encode(encoding)
    assert shown(read_map(data)).size == (200, 100)


def test_a_path_in_place_of_the_picture_is_never_opened(tmp_path):
    (tmp_path / "map.png").write_bytes(picture())
    found = read_map(universal([[(1, 1), (2, 2)]], image=str(tmp_path / "map.png")))
    assert (found["picture"], len(found["scene"]["walls"])) == (None, 1)


BAD_FILES = {
    "text": (b"Dear GM", "not_a_map"),
    "a list": (b"[1, 2]", "not_a_map"),
    "deep nesting": (b"[" * 100_000, "not_a_map"),
    "PostScript": (picture(format="EPS"), "not_a_map"),
    "half a JPEG": (picture((999, 999), "JPEG")[:4000], "picture_damaged"),
    "half a HEIC": (picture(format="HEIF")[:-20], "picture_damaged"),
    "half an AVIF": (picture(format="AVIF")[:-20], "picture_damaged"),
    "half a PNG": (picture()[:150], "picture_damaged"),
    "half a WebP": (picture(format="WEBP")[:60], "picture_damaged"),
    "9,984 pixels square": (picture((9984, 9984), mode="1", colour=0), "picture_too_large"),
    "other JSON": (b'{"name": "x"}', "bad_universal_vtt.*resolution"),
    "half a map": (universal()[:50], "bad_universal_vtt.*JSON"),
    "no squares": (universal(size=(0, 5)), "bad_universal_vtt.*map_size"),
    "NaN": (universal([[(1, float("nan")), (2, 2)]]), "bad_universal_vtt.*line_of_sight"),
    "a bad picture": (universal(image=b"nonsense"), "bad_universal_vtt.*image"),
    "too many walls": (universal([[(1, 1), (2, 2)]] * 5001), "too_many_pieces"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause(name):
    data, cause = BAD_FILES[name]
    with pytest.raises(Refusal, match=cause):
        read_map(data)
