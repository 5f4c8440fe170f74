"""Every screen, reached by keys, against its approved picture. `make pictures` renews those."""

import pytest
from PIL import Image

from screens import sheets


def changed_scenes(pictures, approved, folder):
    """Saves each one that differs beside its approved picture, which is on the left."""
    changed = []
    for scene, picture in pictures.items():
        if picture.tobytes() != approved[scene].tobytes():
            pair = Image.new("RGB", (2 * picture.width + 8, picture.height), "grey")
            pair.paste(approved[scene], (0, 0))
            pair.paste(picture, (picture.width + 8, 0))
            pair.save(folder / f"{scene}.png")
            changed.append(scene)
    return changed


@pytest.mark.parametrize("subject", sheets.SUBJECTS)
def test_screens_look_as_approved(board, subject, tmp_path):
    pictures, approved = sheets.photograph(board, subject), sheets.approved(board, subject)
    assert list(pictures) == list(approved), "the scenes have changed: run `make pictures`"
    changed = changed_scenes(pictures, approved, tmp_path)
    assert not changed, f"{changed} differ: see {tmp_path}, and `make pictures` to approve them"


def test_one_wrong_pixel_names_its_scene_and_saves_a_picture(tmp_path):
    approved = sheets.approved("watchy", "cricket")
    pictures = {scene: picture.copy() for scene, picture in approved.items()}
    pictures["result"].putpixel((199, 199), (255, 0, 0))
    assert changed_scenes(pictures, approved, tmp_path) == ["result"]
    assert [path.name for path in tmp_path.iterdir()] == ["result.png"]
