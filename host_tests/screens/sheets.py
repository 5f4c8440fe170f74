"""Photographs the scenes, and keeps a board's pictures of a subject on one contact sheet."""

import json
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from screens import cricket, lines, ultimate, watch
from wearer import Wearer

SUBJECTS = {
    "ultimate": ultimate.TOURS,
    "lines": lines.TOURS,
    "cricket": cricket.TOURS,
    "watch": watch.TOURS,
}
_APPROVED = Path(__file__).parent / "approved"
_COLUMNS, _GAP, _CAPTION = 4, 8, 14
_LIGHT_UP_MS = 300
_MOUNT = (90, 90, 90)


class _Hurried(Wearer):
    """Idle seconds between presses would take most of the tests' time."""

    def tap(self, key):
        self.push(key, 80)
        self.run(160)

    def hold(self, key):
        self.push(key, 700)
        self.run(780)


def photograph(board, subject):
    """Each scene's picture, by name.

    A tour starts on a new watch. At each scene it yields a name and some words of that screen,
    so that a tour that has lost its way cannot be approved.
    """
    pictures = {}
    for tour in SUBJECTS[subject]:
        with _Hurried(board) as wearer:
            for scene, words in tour(wearer):
                wearer.run(_LIGHT_UP_MS)
                wearer.settle()
                assert words in wearer.text() and not wearer.dark, f"{scene}: {wearer.text()}"
                assert scene not in pictures, f"two scenes are called {scene!r}"
                pictures[scene] = wearer.screen().convert("RGB")
    return pictures


def _path(board, subject):
    return _APPROVED / f"{board}-{subject}.png"


def _box(index, size):
    row, column = divmod(index, _COLUMNS)
    x, y = _GAP + column * (size[0] + _GAP), _CAPTION + row * (size[1] + _CAPTION + _GAP)
    return x, y, x + size[0], y + size[1]


def approve(board, subject, pictures):
    size = next(iter(pictures.values())).size
    corner = _box(_COLUMNS - 1, size)[2], _box(len(pictures) - 1, size)[3]
    sheet = Image.new("RGB", (corner[0] + _GAP, corner[1] + _GAP), _MOUNT)
    for index, (scene, picture) in enumerate(pictures.items()):
        x, y, _, _ = _box(index, size)
        sheet.paste(picture, (x, y))
        caption = scene[: size[0] // 6]
        font = ImageFont.load_default_imagefont()
        ImageDraw.Draw(sheet).text((x, y - _CAPTION + 1), caption, "white", font)
    index = PngInfo()
    index.add_text("scenes", json.dumps({"size": size, "names": list(pictures)}))
    sheet.quantize(len(sheet.getcolors()), Image.Quantize.MAXCOVERAGE).save(
        _path(board, subject), pnginfo=index, optimize=True
    )


def approved(board, subject):
    with Image.open(_path(board, subject)) as sheet:
        scenes, pixels = json.loads(sheet.text["scenes"]), sheet.convert("RGB")
    return {
        name: pixels.crop(_box(index, scenes["size"]))
        for index, name in enumerate(scenes["names"])
    }
