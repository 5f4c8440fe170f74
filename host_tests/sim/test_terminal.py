import json

from PIL import Image

from scoreband_sim.terminal import braille, lettering


def test_dots_mark_what_differs_from_the_paper():
    for paper, ink in ("black", "white"), ("white", "black"):
        picture = Image.new("RGB", (6, 4), paper)
        picture.paste(ink, (0, 0, 1, 4))
        picture.paste(ink, (5, 3, 6, 4))
        assert [cell[0] for cell in braille.cells(picture, 3, 1)[0]] == ["⡇", " ", "⢀"]


def test_names_can_be_read_at_80_by_24(make_watch, board):
    watch = make_watch(board, probe=lettering.PROBE)
    watch.send(json.dumps({"cmd": "new", "game": "ultimate", "teams": ["Reds", "Blues"]}))
    watch.settle()
    grid = lettering.lettered(*lettering.look(watch), 80, 22)
    assert len(grid) <= 22 and len(grid[0]) <= 80
    text = "\n".join("".join(cell[0] for cell in row) for row in grid)
    assert "Reds" in text and "Blues" in text
